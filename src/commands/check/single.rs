//! The report on one program.

use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};

use slide2048_judge::{Findings, Pattern, Show, Submission, Unfinished};
use slide2048_page::Sheet;
use slide2048_report::Report;

use super::consent::Consent;
use super::in_parts::InParts;
use super::{settings, unfinished};
use crate::args::Check;
use crate::cases::{self, Saved};
use crate::messages::{Say, locale};
use crate::render::page::Page;
use crate::render::{json, report};
use crate::status::{Failure, Status};
use crate::{interrupt, terminal};

/// With no `file`, the program is the command of the arguments.
pub fn run(args: &Check, file: Option<&PathBuf>) -> Result<Status, Failure> {
    let line = args.command.clone().unwrap_or_default();
    let (submission, name) = &match file {
        Some(path) => (Submission::Source(path.clone()), path.to_string_lossy().into_owned()),
        None => (Submission::Command(line.clone()), line),
    };
    let inputs = Vec::from_iter(file.into_iter().chain(&args.cases).cloned());
    let page = Page::create(args.output.html.as_deref(), &inputs)?;
    let mut settings = settings(args, Saved::First)?;
    settings.measures_effort = true;
    let parts = Mutex::new(InParts::default());
    let parts = || parts.lock().unwrap_or_else(PoisonError::into_inner);
    let early = &|so_far: &Findings| {
        if !args.output.json {
            // What cannot be printed now is tried again at the end.
            let _ = parts().print(&Report::so_far(so_far, locale()));
        }
    };
    let result = interrupt::cancellable(|cancel| {
        settings.cancel = cancel.clone();
        Consent::default().examine(submission, &settings, "", early)
    });
    let findings = match result {
        Ok(findings) => findings,
        Err(unfinished) => return end_early(unfinished, &parts()),
    };

    // The report matters more than its copies, so it goes out first and they can fail alone.
    let report = Report::new(&findings, locale());
    let printed = if args.output.json {
        parts().print_notes(&report);
        let seed = (args.rounds > 0).then_some(settings.seed);
        terminal::print(&json::findings(file.map(AsRef::as_ref), &findings, seed))
    } else {
        parts().print(&report)
    };
    // For the verdict alone the board was not shrunk, and is not to be seen.
    if !args.no_save && args.show >= Show::Board {
        save(args, &findings);
    }
    if let Some(mut page) = page {
        page.sheet = Sheet::of_report(name, &report, locale());
        page.write()?;
    }
    match printed.map_err(Failure::from) {
        Ok(()) | Err(Failure::ClosedPipe) if findings.is_repair_stopped => Ok(Status::Interrupted),
        Ok(()) | Err(Failure::ClosedPipe) if report.accepted => Ok(Status::Fine),
        Ok(()) | Err(Failure::ClosedPipe) => Ok(Status::Rejected),
        Err(failure) => Err(failure),
    }
}

fn save(args: &Check, findings: &Findings) {
    let Some(found) = &findings.counterexample else { return };
    // Such a command may never have reached the program.
    if args.command.is_some() && matches!(findings.pattern, Some(Pattern::SameCrash { .. })) {
        return terminal::note(&Say.check_command());
    }
    let moves = findings.problem.moves();
    match cases::save_counterexample(&args.directory, &found.board, found.expected, moves) {
        Ok(path) => terminal::note(&Say.saved(terminal::path(&path))),
        Err(Failure::Message(message)) => terminal::note(&message),
        Err(Failure::ClosedPipe) => {}
    }
}

/// Says why the check did not end. None of it is on standard output, where it might pass for a verdict.
fn end_early(unfinished: Unfinished, printed: &InParts) -> Result<Status, Failure> {
    let text = match unfinished {
        Unfinished::Interrupted(so_far) => {
            let mut report = Report::interrupted(&so_far, locale());
            report.sections.retain(|_| !printed.has_sections);
            report::text(&report)
        }
        Unfinished::Cancelled => Say.interrupted_early(),
        other => return Err(unfinished::explain(other).message.into()),
    };
    terminal::aside(text.trim_end());
    Ok(Status::Interrupted)
}
