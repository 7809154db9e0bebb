//! `*` and `?` in arguments, which the shells of Windows pass on as they are.

use std::ffi::OsStr;
use std::path::{Component, Path, PathBuf};

use glob::Pattern;

use super::folder::{shown, visible};

/// The paths that an argument stands for. As in bash, one that matches nothing stands for itself.
pub fn expand(argument: &Path) -> Vec<PathBuf> {
    let is_pattern = |name: &OsStr| name.to_string_lossy().contains(['*', '?']);
    if !is_pattern(argument.as_os_str()) || argument.exists() {
        return vec![argument.to_owned()];
    }
    let mut paths = vec![PathBuf::new()];
    for component in argument.components() {
        match component {
            Component::Normal(pattern) if is_pattern(pattern) => {
                paths = paths.iter().flat_map(|folder| listed(folder)).collect();
                paths.retain(|path| matches(pattern, path.file_name().unwrap_or_default()));
            }
            name => paths.iter_mut().for_each(|path| path.push(name)),
        }
    }
    paths.retain(|path| path.symlink_metadata().is_ok());
    if paths.is_empty() { vec![argument.to_owned()] } else { paths }
}

/// The library's own search panics on a name that is not UTF-8.
fn listed(folder: &Path) -> Vec<PathBuf> {
    let folder = if folder == Path::new("") { Path::new(".") } else { folder };
    visible(folder).flatten().map(|found| shown(found.path(), folder)).collect()
}

/// As on Windows, case does not count, and brackets and a second `*` mean nothing special.
fn matches(pattern: &OsStr, name: &OsStr) -> bool {
    let [mut pattern, name] = [pattern, name].map(|text| text.to_string_lossy().to_lowercase());
    while pattern.contains("**") {
        pattern = pattern.replace("**", "*");
    }
    Pattern::new(&pattern.replace('[', "[[]")).is_ok_and(|pattern| pattern.matches(&name))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pattern_covers_the_whole_name() {
        let fits = |pattern: &str, name: &str| matches(pattern.as_ref(), name.as_ref());
        assert!(fits("*.py", "a.py.PY") && fits("김??.*", "김철수.c") && fits("a**b*", "ab"));
        assert!(fits("[boj]*", "[BOJ]12100.py") && !fits("[boj]*", "b.py"));
        assert!(!fits("*.py", "a.pyc") && !fits("?.c", ".c") && !fits("b*", "ab"));
    }
}
