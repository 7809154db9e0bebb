//! The folder of `--reports`: a page for each row, which only its author is to see.

use std::fs;
use std::path::{Path, PathBuf};

use slide2048_page::Sheet;
use slide2048_report::{Block, Report, Role, Section};

use super::page_names::page_names;
use super::row::Row;
use crate::messages::{Say, locale};
use crate::render::{page, report};
use crate::status::Failure;
use crate::{files, sources, terminal};

pub struct Reports {
    /// One for each row.
    pub pages: Vec<PathBuf>,
    /// The folders that were made for them, the deepest first.
    made: Vec<PathBuf>,
}

impl Reports {
    /// Makes the folder, and refuses now if any page could not be written.
    pub fn create(folder: &Path, names: &[String], inputs: &[PathBuf]) -> Result<Self, Failure> {
        let reports = Self {
            pages: page_names(names).iter().map(|name| folder.join(name)).collect(),
            made: folder.ancestors().take_while(|one| !one.exists()).map(Path::to_owned).collect(),
        };
        fs::create_dir_all(folder).map_err(|error| Failure::unwritable(folder, &error))?;
        for path in &reports.pages {
            check_target(path, inputs)?;
            files::check_writable(path)?;
        }
        Ok(reports)
    }

    /// Gives what went wrong. A page that fails does not stop the others.
    pub fn write(&self, rows: &[Row<'_>]) -> Vec<Failure> {
        let write = |(row, path): (&Row<'_>, &PathBuf)| {
            // The judging was long, and something else may have come there.
            check_target(path, &[])?;
            page::write(&Sheet::of_report(row.name, &private_report(row, rows), locale()), path)
        };
        rows.iter().zip(&self.pages).map(write).filter_map(Result::err).collect()
    }
}

impl Drop for Reports {
    /// A folder can be removed only while it is empty, as after an early error.
    fn drop(&mut self) {
        self.made.iter().for_each(|folder| drop(fs::remove_dir(folder)));
    }
}

fn check_target(path: &Path, inputs: &[PathBuf]) -> Result<(), Failure> {
    // A link could make two members' pages one, and a pipe would wait.
    if path.symlink_metadata().is_ok_and(|existing| !existing.is_file()) {
        return Err(Say.would_overwrite(terminal::path(path)).into());
    }
    files::check_target(path, inputs, |file| page::is_ours(&files::start_of(file)))
}

/// A program that imports another row's file may fail inside it, and its report then quotes that.
fn private_report(row: &Row<'_>, all: &[Row<'_>]) -> Report {
    let whole = match row.report() {
        Ok(report) => report,
        Err(reason) => return saying(Report::not_judged(locale()), reason.to_owned()),
    };
    let text = report::text(&whole);
    let quotes_another = sources::imported_by(row.path).iter().any(|file| {
        file.file_name().is_some_and(|name| text.contains(&*name.to_string_lossy()))
            && all.iter().any(|other| other.path != row.path && files::real(other.path) == *file)
    });
    if !quotes_another {
        return whole;
    }
    terminal::note(&Say.page_has_only_verdict(row.name));
    saying(whole, Say.quotes_another())
}

fn saying(report: Report, text: String) -> Report {
    let section =
        Section { role: Role::Evidence, heading: None, blocks: vec![Block::Paragraph(text)] };
    Report { sections: vec![section], ..report }
}
