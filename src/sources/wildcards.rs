//! `*` and `?` in arguments, which the shells of Windows pass on as they are.

use std::ffi::OsStr;
use std::path::{Component, Path, PathBuf};

use super::visible;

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
                paths = paths.iter().flat_map(|folder| visible(folder)).flatten().collect();
                paths.retain(|path| matches(pattern, path.file_name().unwrap_or_default()));
            }
            name => paths.iter_mut().for_each(|path| path.push(name)),
        }
    }
    paths.retain(|path| path.symlink_metadata().is_ok());
    if paths.is_empty() { vec![argument.to_owned()] } else { paths }
}

/// Case does not count, as on Windows.
fn matches(pattern: &OsStr, name: &OsStr) -> bool {
    let letters = |text: &OsStr| Vec::from_iter(text.to_string_lossy().to_lowercase().chars());
    let name = letters(name);
    // The lengths of the starts of the name that match the pattern so far, shortest first.
    let mut lengths = vec![0];
    for wanted in letters(pattern) {
        lengths = match (wanted, lengths.first()) {
            ('*', Some(&shortest)) => (shortest..=name.len()).collect(),
            _ => {
                let fits =
                    |at: &usize| name.get(*at).is_some_and(|&c| wanted == '?' || c == wanted);
                lengths.into_iter().filter(fits).map(|at| at + 1).collect()
            }
        };
    }
    lengths.last() == Some(&name.len())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pattern_covers_the_whole_name() {
        let fits = |pattern: &str, name: &str| matches(pattern.as_ref(), name.as_ref());
        assert!(fits("*.py", "a.py.PY") && fits("김??.*", "김철수.c") && fits("a**b*", "ab"));
        assert!(!fits("*.py", "a.pyc") && !fits("?.c", ".c") && !fits("b*", "ab"));
    }
}
