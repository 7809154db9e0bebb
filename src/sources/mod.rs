//! From the arguments of `check` to the programs that they stand for.

mod wildcards;

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::{fs, io};

use slide2048_source::{Language, Source};
use walkdir::{DirEntry, FilterEntry, IntoIter, WalkDir};

pub use wildcards::expand;

/// A member who writes in one of these gets a row that says so, and is not passed over in silence.
const NOT_JUDGED: [&str; 10] =
    ["kt", "swift", "go", "cs", "rb", "ts", "scala", "dart", "php", "ipynb"];
/// Editors and packages have these, and they are never programs.
const NO_PROGRAMS: [&str; 3] = ["__init__.py", "module-info.java", "package-info.java"];
/// Tools put sources of their own in folders with these names, or with one of these files.
const BUILD_FOLDERS: [&str; 4] = ["build", "target", "node_modules", "CMakeFiles"];
const BUILD_MARKS: [&str; 3] = ["pyvenv.cfg", "CMakeCache.txt", "conda-meta"];

/// What gets a row.
pub enum Entry {
    File(PathBuf),
    EmptyFolder(PathBuf),
    UnreadableFolder(PathBuf, io::Error),
}

impl Entry {
    pub fn path(&self) -> &Path {
        match self {
            Self::File(path) | Self::EmptyFolder(path) | Self::UnreadableFolder(path, _) => path,
        }
    }
}

#[derive(Default)]
pub struct Found {
    /// In the order of the arguments, and by name inside a folder. No file comes twice.
    pub entries: Vec<Entry>,
    /// Sources that were left out, since they are parts of other programs.
    pub modules: Vec<PathBuf>,
    /// Folders that were left out. Hidden ones are not listed.
    pub folders: Vec<PathBuf>,
}

/// A file that is named is always judged. A folder is searched for programs.
pub fn find(arguments: &[PathBuf]) -> Found {
    let mut found = Found::default();
    for path in arguments {
        if !path.is_dir() {
            found.entries.push(Entry::File(path.clone()));
            continue;
        }
        let mut entries = walk(path, &mut found.folders);
        let modules = modules_among(&entries);
        entries.retain(|entry| !modules.iter().any(|module| module == entry.path()));
        if entries.is_empty() {
            entries.push(Entry::EmptyFolder(path.clone()));
        }
        found.entries.extend(entries);
        found.modules.extend(modules);
    }
    let mut seen = HashSet::new();
    found.entries.retain(|entry| seen.insert(real(entry.path())));
    found.modules.retain(|module| seen.insert(real(module)));
    found
}

fn walk(folder: &Path, skipped: &mut Vec<PathBuf>) -> Vec<Entry> {
    let (mut entries, mut walker) = (Vec::new(), visible(folder, usize::MAX));
    while let Some(found) = walker.next() {
        let found = match found {
            Ok(found) => found,
            Err(error) => {
                let path = shown(error.path().unwrap_or(folder), folder);
                entries.extend(error.into_io_error().map(|why| Entry::UnreadableFolder(path, why)));
                continue;
            }
        };
        let path = shown(found.path(), folder);
        let is_named = |names: &[&str]| names.iter().any(|name| path.ends_with(name));
        if path.is_dir() {
            // A link may lead round in a circle, or out to programs that nobody meant to run.
            if found.path_is_symlink() {
                skipped.push(path);
            } else if is_named(&BUILD_FOLDERS)
                || BUILD_MARKS.iter().any(|mark| path.join(mark).exists())
            {
                walker.skip_current_dir();
                skipped.push(path);
            }
        // Opening a named pipe would wait for ever. A broken link gets a row.
        } else if is_source(&path) && !is_named(&NO_PROGRAMS) && (path.is_file() || !path.exists())
        {
            entries.push(Entry::File(path));
        }
    }
    entries
}

/// What a folder holds, down to a depth, by name and without hidden files.
fn visible(folder: &Path, depth: usize) -> FilterEntry<IntoIter, fn(&DirEntry) -> bool> {
    let walker = WalkDir::new(folder).min_depth(1).max_depth(depth).sort_by_file_name();
    walker.into_iter().filter_entry(|found| !found.file_name().as_encoded_bytes().starts_with(b"."))
}

/// What is found in the current folder has no `./` before it.
fn shown(path: &Path, folder: &Path) -> PathBuf {
    let inside = path.strip_prefix(".").ok().filter(|_| folder == Path::new(".") && path != folder);
    inside.unwrap_or(path).to_owned()
}

/// Those of the files that are modules of the others.
///
/// To pass over a solution is worse than to judge a module. So a file is left out only if another
/// one imports it, and it also cannot be a solution by itself.
fn modules_among(entries: &[Entry]) -> Vec<PathBuf> {
    // In C and C++ it is the header that is imported, and so only the name before the ending counts.
    let key = |path: &Path, language: Language| match language.is_c_or_cpp() {
        true => real(path).with_extension(""),
        false => real(path),
    };
    let (mut imported, mut parts) = (HashSet::new(), Vec::new());
    for path in entries.iter().map(Entry::path) {
        let Some(Ok(source)) = Language::of_file(path).map(|one| Source::read(one, path)) else {
            continue;
        };
        let own = key(path, source.language);
        let modules =
            source.modules.iter().map(|one| key(&source.folder.join(&one.path), source.language));
        imported.extend(modules.filter(|module| *module != own));
        parts.extend((!source.may_be_program()).then_some((own, path)));
    }
    parts
        .into_iter()
        .filter(|(key, _)| imported.contains(key))
        .map(|(_, path)| path.into())
        .collect()
}

fn real(path: &Path) -> PathBuf {
    fs::canonicalize(path).unwrap_or_else(|_| path.to_owned())
}

/// Whether a name is that of a source, in any language that a member may write.
pub fn is_source(path: &Path) -> bool {
    Language::of_file(path).is_some() || has_ending(path, &NOT_JUDGED) || is_saved_as_text(path)
}

/// As in `main.cpp.txt`. Notepad adds that ending, and Windows then hides it.
pub fn is_saved_as_text(path: &Path) -> bool {
    has_ending(path, &["txt"]) && Language::of_file(&path.with_extension("")).is_some()
}

fn has_ending(path: &Path, endings: &[&str]) -> bool {
    path.extension().is_some_and(|its| endings.iter().any(|one| its.eq_ignore_ascii_case(one)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_language_that_is_said_not_to_be_judged_is_not() {
        let language = |ending: &str| Language::of_file(&Path::new("a").with_extension(ending));
        assert!(NOT_JUDGED.into_iter().all(|ending| language(ending).is_none()));
        let judged = ["py", "c", "cpp", "cc", "cxx", "c++", "java", "js", "cjs", "mjs", "rs"];
        assert!(judged.into_iter().all(|ending| language(ending).is_some()));
    }
}
