//! The files that a table is written to: `--html`, `--csv` and `--reports`.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use slide2048_page::Sheet;

use super::reports::Reports;
use super::row::Row;
use crate::args::Check;
use crate::messages::{Say, locale};
use crate::render::csv;
use crate::render::page::Page;
use crate::status::{Failure, Status};
use crate::{files, sources, terminal};

pub struct Exports<'a> {
    args: &'a Check,
    page: Option<Page>,
    reports: Option<Reports>,
}

impl<'a> Exports<'a> {
    /// The paths that were asked for.
    pub fn paths(args: &Check) -> Vec<&Path> {
        [&args.output.html, &args.csv, &args.reports]
            .into_iter()
            .filter_map(Option::as_deref)
            .collect()
    }

    /// Refuses a bad path now, before any long work. `names` are those of the rows.
    pub fn create(args: &'a Check, names: &[String], inputs: &[PathBuf]) -> Result<Self, Failure> {
        // It comes first, since the others may go into its folder.
        let reports = args.reports.as_ref().map(|folder| Reports::create(folder, names, inputs));
        let reports = reports.transpose()?;
        let page = Page::create(args.output.html.as_deref(), inputs)?;
        if let Some(path) = &args.csv {
            check_csv(path, inputs)?;
            files::check_writable(path)?;
        }
        let pages = reports.iter().flat_map(|reports| &reports.pages);
        let mut taken = HashSet::new();
        for path in pages.chain(&args.output.html).chain(&args.csv) {
            if !taken.insert(files::real(path).to_string_lossy().to_lowercase()) {
                return Err(Say.written_twice(terminal::path(path)).into());
            }
        }
        Ok(Self { args, page, reports })
    }

    /// Writes as many as it can, and says which it could not.
    pub fn write(self, rows: &[Row<'_>]) -> Status {
        let mut failures = Vec::new();
        if let Some(mut page) = self.page {
            page.sheet = sheet(rows, self.args.problem.moves());
            failures.extend(page.write().err());
        }
        failures.extend(self.args.csv.iter().filter_map(|path| write_csv(path, rows).err()));
        failures.extend(self.reports.iter().flat_map(|reports| reports.write(rows)));
        failures.into_iter().map(Failure::report).fold(Status::Fine, Status::and)
    }
}

fn check_csv(path: &Path, inputs: &[PathBuf]) -> Result<(), Failure> {
    let is_empty = |file: &Path| file.metadata().is_ok_and(|file| file.len() == 0);
    files::check_target(path, inputs, |file| {
        is_empty(file) || csv::is_ours(&files::start_of(file))
    })?;
    // The next check would judge it.
    if sources::is_source(path) {
        return Err(Say.named_like_a_source(terminal::path(path)).into());
    }
    Ok(())
}

fn write_csv(path: &Path, rows: &[Row<'_>]) -> Result<(), Failure> {
    // The judging was long, and the user may have saved a table of their own there.
    check_csv(path, &[])?;
    let summaries = Vec::from_iter(rows.iter().map(Row::summary));
    csv::table(rows.iter().map(|row| row.name).zip(&summaries), locale())
        .and_then(|bytes| files::replace(path, &bytes))
        .map_err(|error| Failure::unwritable(path, &error))
}

fn sheet(rows: &[Row<'_>], moves: u16) -> Sheet {
    let parts = Vec::from_iter(rows.iter().map(|row| (row.name, row.summary(), row.report().ok())));
    let programs = parts.iter().map(|(name, summary, report)| (*name, summary, report.as_ref()));
    Sheet::of_group(programs, moves, locale())
}
