//! The file that `--html` writes.

use std::path::{Path, PathBuf};

use slide2048_page::Sheet;

use crate::messages::{Say, locale};
use crate::status::Failure;
use crate::{files, sources, terminal};

pub struct Page {
    path: PathBuf,
    pub sheet: Sheet,
}

impl Page {
    /// Refuses a bad path now, before any long work. Only a page or an empty file is ever
    /// overwritten, and never a source or one of the `inputs`.
    pub fn create(path: Option<&Path>, inputs: &[PathBuf]) -> Result<Option<Self>, Failure> {
        let Some(path) = path else { return Ok(None) };
        files::check_target(path, inputs, |file| {
            sources::has_ending(file, "html htm")
                || file.metadata().is_ok_and(|file| file.len() == 0)
                || is_ours(&files::start_of(file))
        })?;
        Ok(Some(Self { path: path.to_owned(), sheet: Sheet::new(locale()) }))
    }

    /// An empty page for the same file.
    pub fn blank(&self) -> Self {
        Self { path: self.path.clone(), sheet: Sheet::new(locale()) }
    }

    pub fn write(self) -> Result<(), Failure> {
        if self.sheet.has_left_out() {
            terminal::note(&Say.page_full(Sheet::MAX_BOARDS));
        }
        write(&self.sheet, &self.path)
    }
}

pub fn write(sheet: &Sheet, path: &Path) -> Result<(), Failure> {
    let mut html = Vec::new();
    let written = sheet.write_html(&mut html).and_then(|()| files::replace(path, &html));
    written.map_err(|error| Failure::unwritable(path, &error))
}

/// Whether a file that starts so is a page of ours.
pub fn is_ours(start: &[u8]) -> bool {
    let start = String::from_utf8_lossy(start);
    start.starts_with("<!doctype html>") && start.contains("<title>slide2048</title>")
}

/// Whether the work may end, given how printing went. When nobody reads the output any more, a page
/// is still wanted, until it has no room for more boards.
pub fn is_done(printed: Result<(), Failure>, page: Option<&Page>) -> Result<bool, Failure> {
    match (printed, page) {
        (Err(Failure::ClosedPipe), Some(page)) => Ok(page.sheet.has_left_out()),
        (printed, _) => printed.map(|()| false),
    }
}
