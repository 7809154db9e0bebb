//! From the arguments of `check` to the programs that they stand for.

mod folder;
mod imports;
mod kind;
mod names;
mod row_names;
mod sorting;
mod wildcards;

use std::collections::HashSet;
use std::io;
use std::path::{Path, PathBuf};

use crate::files::real;
use folder::Item;
use sorting::Sorter;

pub use imports::imported_by;
pub use kind::{Kind, has_ending, is_saved_as_text, is_source};
pub use names::composed;
pub use row_names::row_names;
pub use wildcards::expand;

/// What gets a row.
pub enum Entry {
    File(PathBuf),
    /// A folder with nothing to judge, and the files that were handed in instead.
    NoSources(PathBuf, Vec<PathBuf>),
    UnreadableFolder(PathBuf, io::Error),
}

impl Entry {
    pub fn path(&self) -> &Path {
        match self {
            Self::File(path) | Self::NoSources(path, _) | Self::UnreadableFolder(path, _) => path,
        }
    }
}

#[derive(Default)]
pub struct Found {
    /// In the order of the arguments, and by name inside a folder. No file comes twice.
    pub entries: Vec<Entry>,
    /// Sources that were left out, since they are parts of other programs.
    pub modules: Vec<PathBuf>,
    /// Folders that were not searched. Hidden ones are not listed.
    pub folders: Vec<PathBuf>,
    /// What could hold a solution, but seems to go with a source, or to be the group's.
    pub others: Vec<PathBuf>,
}

impl Found {
    /// All that may be a member's work.
    pub fn files(&self) -> impl Iterator<Item = &Path> {
        let instead = self.entries.iter().flat_map(|entry| match entry {
            Entry::NoSources(_, files) => &files[..],
            Entry::File(_) | Entry::UnreadableFolder(..) => &[],
        });
        let left_out = instead.chain(&self.modules).chain(&self.others).map(PathBuf::as_path);
        self.entries.iter().map(Entry::path).chain(left_out)
    }
}

/// A file that is named is always judged. A folder is searched for programs. `own` are the paths of
/// the cases, and of what the check will write.
pub fn find(arguments: &[PathBuf], own: &[&Path]) -> Found {
    let (mut found, own) = (Found::default(), Vec::from_iter(own.iter().map(|path| real(path))));
    for path in arguments {
        let rows = found.entries.len();
        if path.is_dir() {
            Sorter::sort(&Item::folder(path), &own, &mut found);
        } else {
            found.entries.push(Entry::File(path.clone()));
        }
        if found.entries.len() == rows {
            found.entries.push(Entry::NoSources(path.clone(), Vec::new()));
        }
    }
    let mut seen = HashSet::new();
    found.entries.retain(|entry| seen.insert(real(entry.path())));
    found.modules.retain(|module| seen.insert(real(module)));
    found.others.retain(|other| seen.insert(real(other)));
    found
}
