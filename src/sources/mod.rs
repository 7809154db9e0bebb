//! From the arguments of `check` to the programs that they stand for.

mod modules;
mod wildcards;

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::{fs, io};

pub use wildcards::expand;

/// The endings that the judge knows, a language a line. C and C++ can include each other.
const JUDGED: [&[&str]; 5] =
    [&["py"], &["c", "cpp", "cc", "cxx", "c++"], &["java"], &["js", "cjs", "mjs"], &["rs"]];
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
        let mut entries = Vec::new();
        walk(path, &mut entries, &mut found.folders);
        let modules = modules::among(&Vec::from_iter(entries.iter().map(Entry::path)));
        entries.retain(|entry| !modules.iter().any(|module| module == entry.path()));
        if entries.is_empty() {
            entries.push(Entry::EmptyFolder(path.clone()));
        }
        found.entries.extend(entries);
        found.modules.extend(modules);
    }
    let real = |path: &Path| fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let mut seen = HashSet::new();
    found.entries.retain(|entry| seen.insert(real(entry.path())));
    found.modules.retain(|module| seen.insert(real(module)));
    found
}

fn walk(folder: &Path, entries: &mut Vec<Entry>, skipped: &mut Vec<PathBuf>) {
    let paths = match visible(folder) {
        Ok(paths) => paths,
        Err(error) => return entries.push(Entry::UnreadableFolder(folder.to_owned(), error)),
    };
    for path in paths {
        let is_named = |names: &[&str]| names.iter().any(|name| path.ends_with(name));
        if path.is_dir() {
            // A link may lead round in a circle, or out to programs that nobody meant to run.
            let is_built =
                is_named(&BUILD_FOLDERS) || BUILD_MARKS.iter().any(|mark| path.join(mark).exists());
            if path.is_symlink() || is_built {
                skipped.push(path);
            } else {
                walk(&path, entries, skipped);
            }
        } else if is_source(&path) && !is_named(&NO_PROGRAMS) {
            // Opening a named pipe would wait for ever. A broken link gets a row.
            if path.is_file() || !path.exists() {
                entries.push(Entry::File(path));
            }
        }
    }
}

/// What a folder holds, by name, without hidden files.
fn visible(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let is_here = folder.components().all(|name| name == std::path::Component::CurDir);
    let mut paths = Vec::new();
    for entry in fs::read_dir(if is_here { Path::new(".") } else { folder })? {
        let name = entry?.file_name();
        if !name.as_encoded_bytes().starts_with(b".") {
            paths.push(if is_here { name.into() } else { folder.join(name) });
        }
    }
    paths.sort();
    Ok(paths)
}

/// Whether a name is that of a source, in any language that a member may write.
pub fn is_source(path: &Path) -> bool {
    language(path).is_some() || has_ending(path, &NOT_JUDGED) || is_saved_as_text(path)
}

/// As in `main.cpp.txt`. Notepad adds that ending, and Windows then hides it.
pub fn is_saved_as_text(path: &Path) -> bool {
    has_ending(path, &["txt"]) && language(&path.with_extension("")).is_some()
}

/// The usual ending of a file's language.
fn language(path: &Path) -> Option<&'static str> {
    JUDGED.iter().find(|endings| has_ending(path, endings)).map(|endings| endings[0])
}

fn has_ending(path: &Path, endings: &[&str]) -> bool {
    path.extension().is_some_and(|its| endings.iter().any(|one| its.eq_ignore_ascii_case(one)))
}

#[cfg(test)]
mod tests {
    use slide2048_judge::{Error, Problem, Settings, Submission, check};

    use super::*;

    #[test]
    fn the_endings_are_those_of_the_judge() {
        let is_known = |ending: &&str| {
            let missing = Submission::Source(format!("no-such-file.{ending}").into());
            let result = check(&missing, &Settings::new(Problem::FiveMoves), &|_| {});
            !matches!(result, Err(Error::UnknownLanguage(_)))
        };
        assert!(JUDGED.concat().iter().all(is_known) && !NOT_JUDGED.iter().any(is_known));
    }
}
