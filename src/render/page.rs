//! The file that `--html` writes.

use std::fs;
use std::io;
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
        if let Ok(existing) = fs::metadata(path) {
            // A link is judged by the file that it leads to.
            let real = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
            let is_page = real.extension().is_some_and(|ending| {
                ["html", "htm"].iter().any(|html| ending.eq_ignore_ascii_case(html))
            });
            let is_input =
                inputs.iter().any(|input| fs::canonicalize(input).is_ok_and(|one| one == real));
            let is_kept = is_input || sources::is_source(&real) || existing.len() > 0 && !is_page;
            if existing.is_dir() {
                return Err(Failure::unwritable(path, &io::ErrorKind::IsADirectory.into()));
            } else if existing.is_file() && is_kept {
                return Err(Say.would_overwrite(terminal::path(path)).into());
            }
        } else if path.to_string_lossy().ends_with(std::path::is_separator) {
            return Err(Failure::unwritable(path, &io::ErrorKind::IsADirectory.into()));
        } else if let Some(folder) = path.parent().filter(|folder| !folder.as_os_str().is_empty()) {
            fs::metadata(folder).map_err(|error| Failure::unwritable(path, &error))?;
        }
        Ok(Some(Self { path: path.to_owned(), sheet: Sheet::new(locale()) }))
    }

    pub fn write(self) -> Result<(), Failure> {
        if self.sheet.has_left_out() {
            terminal::note(&Say.page_full(Sheet::MAX_BOARDS));
        }
        let mut html = Vec::new();
        let written =
            self.sheet.write_html(&mut html).and_then(|()| files::replace(&self.path, &html));
        written.map_err(|error| Failure::unwritable(&self.path, &error))
    }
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
