//! The table of several programs.
//!
//! They are judged one after another, so that none slows another, and all on the same boards. No
//! saved counterexample is run and none is saved, since it would be one member's.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use slide2048_judge::{Findings, Settings, Submission, Unfinished};
use slide2048_report::{Summary, confinement_note};

use super::consent::Consent;
use super::exports::Exports;
use super::row::Row;
use super::settings;
use super::unfinished::{self, Reason};
use crate::args::Check;
use crate::cases::Saved;
use crate::messages::{Say, locale};
use crate::render::json;
use crate::render::table::Table;
use crate::sources::{self, Entry, Found};
use crate::status::{Failure, Status};
use crate::{interrupt, terminal};

/// The columns of a name in the progress line, which could not rewrite itself if it wrapped.
const NAME_IN_PROGRESS: usize = 20;

pub fn run(args: &Check, paths: &[PathBuf]) -> Result<Status, Failure> {
    let found = sources::find(paths, &own_paths(args));
    let names = sources::row_names(&found.entries, paths);
    let names = Vec::from_iter(names.iter().map(|name| terminal::path(name)));
    let inputs = Vec::from_iter(found.files().chain(args.cases.as_deref()).map(Path::to_owned));
    let exports = Exports::create(args, &names, &inputs)?;
    note_left_out(&found);
    if let ([Entry::NoSources(folder, _)], [argument]) = (&found.entries[..], paths)
        && folder == argument
    {
        return Err(Say.no_sources(terminal::path(folder)).into());
    }
    let mut settings = settings(args, Saved::LeftOut)?;
    let mut rows = interrupt::cancellable(|cancel| {
        settings.cancel = cancel.clone();
        judge_all(args, &settings, &found.entries, &names)
    })?;

    let judged = || rows.iter().filter_map(|row| row.outcome.as_ref().ok());
    let is_interrupted = judged().any(|findings| findings.is_cut_short)
        || (rows.len() < names.len() && settings.cancel.is_cancelled());
    print_errors(&rows);
    let notes = judged().filter_map(|findings| confinement_note(findings, locale()));
    BTreeSet::from_iter(notes).iter().for_each(|note| terminal::note(note));
    if is_interrupted {
        terminal::aside(&Say.group_interrupted(rows.len(), names.len()));
    } else if rows.len() == names.len() {
        print_tally(args, &rows);
    }
    let status = rows.iter().map(Row::status).fold(Status::Fine, Status::and);
    if !rows.is_empty() {
        for (entry, name) in found.entries.iter().zip(&names).skip(rows.len()) {
            let outcome = Err(unfinished::explain(Unfinished::Cancelled));
            rows.push(Row { path: entry.path(), name, outcome });
        }
        if let failed @ Status::BadInput = exports.write(&rows) {
            return Ok(failed);
        }
    }
    Ok(if is_interrupted { Status::Interrupted } else { status })
}

/// What is no member's, though it may be in their folder. An export that holds something already
/// is not among them: it is known by its contents if it is ours, and else may be a member's.
fn own_paths(args: &Check) -> Vec<&Path> {
    let mut paths = Exports::paths(args);
    paths.retain(|path| !path.metadata().is_ok_and(|file| file.is_file() && file.len() > 0));
    paths.extend([args.directory.as_path()].into_iter().chain(args.cases.as_deref()));
    paths
}

fn note_left_out(found: &Found) {
    let list = |paths: &[PathBuf]| {
        Vec::from_iter(paths.iter().map(|path| terminal::path(path))).join(", ")
    };
    if !found.folders.is_empty() {
        terminal::note(&Say.folders_skipped(list(&found.folders)));
    }
    if !found.modules.is_empty() {
        terminal::note(&Say.modules_skipped(list(&found.modules)));
    }
    if !found.others.is_empty() {
        terminal::note(&Say.others_skipped(list(&found.others)));
    }
}

/// Prints each result as it comes. Ends early at Ctrl-C, or when nobody wants the rest.
fn judge_all<'a>(
    args: &Check,
    settings: &Settings,
    entries: &'a [Entry],
    names: &'a [String],
) -> Result<Vec<Row<'a>>, Failure> {
    let (table, seed) = (Table::new(names), (args.rounds > 0).then_some(settings.seed));
    let is_wanted = |text: &str| match terminal::print(text).map_err(Failure::from) {
        Err(Failure::ClosedPipe) => Ok(!Exports::paths(args).is_empty()),
        printed => printed.map(|()| true),
    };
    let (mut rows, mut consent) = (Vec::new(), Consent::default());
    if !args.output.json && !is_wanted(&table.headings())? {
        return Ok(rows);
    }
    for (entry, name) in entries.iter().zip(names) {
        let short = terminal::last_columns(name, NAME_IN_PROGRESS);
        let label = format!("{}/{} {short}: ", rows.len() + 1, entries.len());
        let outcome = judge(entry, settings, &label, &mut consent);
        if outcome.is_err() && settings.cancel.is_cancelled() {
            break;
        }
        let row = Row { path: entry.path(), name, outcome };
        let text = match &row.outcome {
            _ if !args.output.json => table.row(name, &row.summary()),
            Ok(findings) => json::findings(Some(row.path), findings, seed),
            Err(reason) => json::not_judged(row.path, reason.id, seed),
        };
        rows.push(row);
        if !is_wanted(&text)? || settings.cancel.is_cancelled() {
            break;
        }
    }
    Ok(rows)
}

fn judge(
    entry: &Entry,
    settings: &Settings,
    label: &str,
    consent: &mut Consent,
) -> Result<Findings, Reason> {
    match entry {
        Entry::File(path) => consent
            .examine(&Submission::Source(path.clone()), settings, label, &|_| {})
            .map_err(unfinished::explain),
        Entry::NoSources(path, instead) => Err(Reason::no_sources(path, instead)),
        Entry::UnreadableFolder(path, error) => Err(Reason::unreadable(path, error)),
    }
}

/// They come after the table, so as not to break it. A missing compiler is named once.
fn print_errors(rows: &[Row<'_>]) {
    let mut said = Vec::new();
    for Reason { message, .. } in rows.iter().filter_map(|row| row.outcome.as_ref().err()) {
        if said.is_empty() {
            terminal::aside("");
        }
        if !said.contains(&message) {
            terminal::error(message);
            said.push(message);
        }
    }
}

fn print_tally(args: &Check, rows: &[Row<'_>]) {
    let summaries = Vec::from_iter(rows.iter().map(Row::summary));
    terminal::aside(&format!("\n{}", Summary::tally(&summaries, locale())));
    let has_reports = args.output.json || args.output.html.is_some() || args.reports.is_some();
    if !has_reports && rows.iter().any(|row| row.status() == Status::Rejected) {
        terminal::aside(terminal::wrap(&Say.full_reports(), 0).trim_end());
    }
}
