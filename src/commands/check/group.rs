//! The table of several programs.
//!
//! They are judged one after another, so that none slows another, and all on the same boards. No
//! saved counterexample is run and none is saved, since it would be one member's.

use std::collections::BTreeSet;
use std::path::PathBuf;

use slide2048_judge::{Findings, Settings, Submission};
use slide2048_page::Sheet;
use slide2048_report::{Report, Summary, confinement_note};

use super::consent::Consent;
use super::settings;
use super::unfinished::{self, Reason};
use crate::args::Check;
use crate::cases::Saved;
use crate::messages::{Say, locale};
use crate::render::json;
use crate::render::page::Page;
use crate::render::table::Table;
use crate::sources::{self, Entry, Found};
use crate::status::{Failure, Status};
use crate::{interrupt, terminal};

/// The columns of a name in the progress line, which could not rewrite itself if it wrapped.
const NAME_IN_PROGRESS: usize = 20;

type Outcome = Result<Findings, Reason>;

pub fn run(args: &Check, paths: &[PathBuf]) -> Result<Status, Failure> {
    let own = [Some(&args.directory), args.cases.as_ref(), args.output.html.as_ref()];
    let found = sources::find(paths, &Vec::from_iter(own.into_iter().flatten().map(AsRef::as_ref)));
    let inputs = found.entries.iter().map(|entry| entry.path().to_owned());
    let inputs = Vec::from_iter(inputs.chain(args.cases.clone()));
    let page = Page::create(args.output.html.as_deref(), &inputs)?;
    note_left_out(&found);
    if let ([Entry::NoSources(folder, _)], [argument]) = (&found.entries[..], paths)
        && folder == argument
    {
        return Err(Say.no_sources(terminal::path(folder)).into());
    }
    let names = sources::row_names(&found.entries, paths);
    let names = Vec::from_iter(names.iter().map(|name| terminal::path(name)));
    let mut settings = settings(args, Saved::LeftOut)?;
    let outcomes = interrupt::cancellable(|cancel| {
        settings.cancel = cancel.clone();
        judge_all(args, &settings, &found.entries, &names)
    })?;

    let mut rows = Vec::from_iter(outcomes.iter().map(summary));
    let is_cut_short = outcomes.iter().flatten().any(|findings| findings.is_repair_stopped);
    let is_interrupted =
        is_cut_short || (rows.len() < names.len() && settings.cancel.is_cancelled());
    print_errors(&outcomes);
    let notes = outcomes.iter().flatten().filter_map(|one| confinement_note(one, locale()));
    BTreeSet::from_iter(notes).iter().for_each(|note| terminal::note(note));
    if is_interrupted {
        terminal::aside(&Say.group_interrupted(rows.len(), names.len()));
    } else if rows.len() == names.len() {
        terminal::aside(&format!("\n{}", Summary::tally(&rows, locale())));
        if page.is_none()
            && !args.output.json
            && rows.iter().any(|row| status(row) == Status::Rejected)
        {
            terminal::aside(terminal::wrap(&Say.full_reports(), 0).trim_end());
        }
    }
    let status = rows.iter().map(status).fold(Status::Fine, Status::and);
    if let Some(mut page) = page.filter(|_| !rows.is_empty()) {
        rows.resize(names.len(), Summary::not_judged(&Say.brief_interrupted(), locale()));
        page.sheet = sheet(&names, &rows, &outcomes, args.problem.moves());
        page.write()?;
    }
    Ok(if is_interrupted { Status::Interrupted } else { status })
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
fn judge_all(
    args: &Check,
    settings: &Settings,
    entries: &[Entry],
    names: &[String],
) -> Result<Vec<Outcome>, Failure> {
    let (table, seed) = (Table::new(names), (args.rounds > 0).then_some(settings.seed));
    let is_wanted = |text: &str| match terminal::print(text).map_err(Failure::from) {
        Err(Failure::ClosedPipe) => Ok(args.output.html.is_some()),
        printed => printed.map(|()| true),
    };
    let (mut outcomes, mut consent) = (Vec::new(), Consent::default());
    if !args.output.json && !is_wanted(&table.headings())? {
        return Ok(outcomes);
    }
    for (entry, name) in entries.iter().zip(names) {
        let short = terminal::last_columns(name, NAME_IN_PROGRESS);
        let label = format!("{}/{} {short}: ", outcomes.len() + 1, entries.len());
        let outcome = judge(entry, settings, &label, &mut consent);
        if outcome.is_err() && settings.cancel.is_cancelled() {
            break;
        }
        let text = match &outcome {
            _ if !args.output.json => table.row(name, &summary(&outcome)),
            Ok(findings) => json::findings(Some(entry.path()), findings, seed),
            Err(reason) => json::not_judged(entry.path(), reason.id, seed),
        };
        outcomes.push(outcome);
        if !is_wanted(&text)? || settings.cancel.is_cancelled() {
            break;
        }
    }
    Ok(outcomes)
}

fn judge(entry: &Entry, settings: &Settings, label: &str, consent: &mut Consent) -> Outcome {
    match entry {
        Entry::File(path) => consent
            .examine(&Submission::Source(path.clone()), settings, label, &|_| {})
            .map_err(unfinished::explain),
        Entry::NoSources(path, instead) => Err(Reason::no_sources(path, instead)),
        Entry::UnreadableFolder(path, error) => Err(Reason::unreadable(path, error)),
    }
}

fn summary(outcome: &Outcome) -> Summary {
    match outcome {
        Ok(findings) => Summary::new(findings, locale()),
        Err(reason) => Summary::not_judged(&reason.brief, locale()),
    }
}

fn status(row: &Summary) -> Status {
    match row.accepted() {
        Some(true) => Status::Fine,
        Some(false) => Status::Rejected,
        None => Status::BadInput,
    }
}

/// They come after the table, so as not to break it. A missing compiler is named once.
fn print_errors(outcomes: &[Outcome]) {
    let mut said = Vec::new();
    for Reason { message, .. } in outcomes.iter().filter_map(|outcome| outcome.as_ref().err()) {
        if said.is_empty() {
            terminal::aside("");
        }
        if !said.contains(&message) {
            terminal::error(message);
            said.push(message);
        }
    }
}

fn sheet(names: &[String], rows: &[Summary], outcomes: &[Outcome], moves: u16) -> Sheet {
    let report = |at: usize| Some(Report::of_row(outcomes.get(at)?.as_ref().ok()?, locale()));
    let reports = Vec::from_iter((0..rows.len()).map(report));
    let programs = (0..rows.len()).map(|at| (&names[at][..], &rows[at], reports[at].as_ref()));
    Sheet::of_group(programs, moves, locale())
}
