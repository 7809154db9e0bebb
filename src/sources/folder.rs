//! All that a folder holds, read once.

use std::io;
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, FilterEntry, IntoIter, WalkDir};

use super::kind::Kind;
use super::names;

/// Tools put sources of their own in folders with these names, or with one of these files.
const BUILD_FOLDERS: [&str; 4] = ["build", "target", "node_modules", "CMakeFiles"];
const BUILD_MARKS: [&str; 3] = ["pyvenv.cfg", "CMakeCache.txt", "conda-meta"];
/// Systems leave these about, and mean them to be hidden.
const LITTER: [&str; 7] = [
    "Thumbs.db",
    "desktop.ini",
    "$RECYCLE.BIN",
    "System Volume Information",
    "Icon\r",
    "__MACOSX",
    "__pycache__",
];

pub struct Item {
    pub path: PathBuf,
    pub content: Content,
}

pub enum Content {
    File(Kind),
    /// By name.
    Folder(Vec<Item>),
    Unreadable(io::Error),
    /// A build folder, or a link to a folder.
    NotSearched,
}

impl Item {
    pub fn folder(path: &Path) -> Self {
        let mut items = Vec::new();
        for found in visible(path) {
            match found {
                Ok(found) => items.extend(Self::read(shown(found.path(), path), &found)),
                Err(error) => {
                    let error = error.into_io_error().unwrap_or(io::ErrorKind::Other.into());
                    return Self { path: path.to_owned(), content: Content::Unreadable(error) };
                }
            }
        }
        Self { path: path.to_owned(), content: Content::Folder(items) }
    }

    fn read(path: PathBuf, found: &DirEntry) -> Option<Self> {
        let content = if !path.is_dir() {
            // Opening a named pipe would wait for ever. A broken link counts as a file.
            (path.is_file() || !path.exists()).then(|| Content::File(Kind::of(&path)))?
        // A link may lead round in a circle, or out to programs that nobody meant to run.
        } else if found.path_is_symlink()
            || BUILD_FOLDERS.iter().any(|name| path.ends_with(name))
            || BUILD_MARKS.iter().any(|mark| path.join(mark).exists())
        {
            Content::NotSearched
        } else {
            return Some(Self::folder(&path));
        };
        Some(Self { path, content })
    }

    pub fn children(&self) -> &[Self] {
        match &self.content {
            Content::Folder(items) => items,
            _ => &[],
        }
    }

    /// Itself, and all that is in it at any depth.
    pub fn all(&self) -> Vec<&Self> {
        [self].into_iter().chain(self.children().iter().flat_map(Self::all)).collect()
    }

    pub fn kind(&self) -> Option<Kind> {
        match self.content {
            Content::File(kind) => Some(kind),
            _ => None,
        }
    }

    /// A folder's name has no ending, even with a dot in it.
    pub fn stem(&self) -> String {
        match self.content {
            Content::File(_) => names::stem(&self.path),
            _ => names::comparable(self.path.file_name().unwrap_or_default()),
        }
    }

    pub fn sources(&self) -> Vec<&Path> {
        let sources = self.all().into_iter().filter(|item| item.kind() == Some(Kind::Source));
        sources.map(|item| item.path.as_path()).collect()
    }
}

/// What is directly in a folder, by name and without hidden files.
pub fn visible(folder: &Path) -> FilterEntry<IntoIter, fn(&DirEntry) -> bool> {
    let walker = WalkDir::new(folder).min_depth(1).max_depth(1).sort_by_file_name();
    walker.into_iter().filter_entry(|found| !is_hidden(&found.file_name().to_string_lossy()))
}

/// Office marks a document that is open with a file whose name starts with `~$`.
fn is_hidden(name: &str) -> bool {
    name.starts_with('.')
        || name.starts_with("~$")
        || LITTER.iter().any(|litter| litter.eq_ignore_ascii_case(name))
}

/// What is found in the current folder has no `./` before it.
pub fn shown(path: &Path, folder: &Path) -> PathBuf {
    let inside = path.strip_prefix(".").ok().filter(|_| folder == Path::new(".") && path != folder);
    inside.unwrap_or(path).to_owned()
}
