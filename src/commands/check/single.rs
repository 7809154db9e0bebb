//! The report on one program.

use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use slide2048_engine::Cancel;
use slide2048_judge::{Findings, Pattern, Settings, Show, Submission, Unfinished, Verdict};
use slide2048_page::Sheet;
use slide2048_report::{LastFailure, Report};
use slide2048_source::{Language, Source};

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
    let file = file.map(PathBuf::as_path);
    let page = page(args, file)?;
    let check = OneCheck::new(args, file, None)?;
    match interrupt::cancellable(|cancel| check.examine(&mut Consent::default(), cancel)) {
        Ok(findings) => match check.publish(&findings, page) {
            Ok(()) | Err(Failure::ClosedPipe) => Ok(status(&findings)),
            Err(failure) => Err(failure),
        },
        Err(unfinished) => check.end_early(unfinished),
    }
}

pub fn page(args: &Check, file: Option<&Path>) -> Result<Option<Page>, Failure> {
    let inputs = Vec::from_iter(file.map(Path::to_owned).into_iter().chain(args.cases.clone()));
    Page::create(args.output.html.as_deref(), &inputs)
}

/// The source as it is now. A pipe can be read only once, so that is left to the judge.
pub fn read(file: &Path) -> Option<Source> {
    Source::read(Language::of_file(file).filter(|_| file.is_file())?, file).ok()
}

fn status(findings: &Findings) -> Status {
    match findings.report.verdict {
        _ if findings.is_cut_short => Status::Interrupted,
        Verdict::Accepted => Status::Fine,
        _ => Status::Rejected,
    }
}

/// One check, and what it has printed.
pub struct OneCheck<'a> {
    args: &'a Check,
    file: Option<&'a Path>,
    source: Option<Source>,
    settings: Settings,
    last: Option<LastFailure>,
    parts: Mutex<InParts>,
}

impl<'a> OneCheck<'a> {
    /// The `last` failure runs first, and the report opens with what has become of it.
    pub fn new(
        args: &'a Check,
        file: Option<&'a Path>,
        last: Option<LastFailure>,
    ) -> Result<Self, Failure> {
        let mut settings = Settings { measures_effort: true, ..settings(args, Saved::First)? };
        if let Some(LastFailure { board, .. }) = &last {
            settings.cases.retain(|case| case != board);
            settings.cases.insert(0, board.clone());
        }
        let (source, parts) = (file.and_then(read), Mutex::default());
        Ok(Self { args, file, source, settings, last, parts })
    }

    /// Prints each part of the report as soon as it is sure.
    pub fn examine(&self, consent: &mut Consent, cancel: &Cancel) -> Result<Findings, Unfinished> {
        let submission = match self.file {
            Some(path) => Submission::Source(path.to_owned()),
            None => Submission::Command(self.name()),
        };
        let early = &|so_far: &Findings| {
            if !self.args.output.json {
                let report = self.located(Report::so_far(so_far, locale()), so_far);
                // What cannot be printed now is tried again at the end.
                let _ = self.parts().print(&self.opening(so_far), &report);
            }
        };
        let settings = Settings { cancel: cancel.clone(), ..self.settings.clone() };
        consent.examine(&submission, &settings, "", early)
    }

    /// The report matters more than its copies, so it goes out first and they can fail alone.
    pub fn publish(&self, findings: &Findings, page: Option<Page>) -> Result<(), Failure> {
        let (args, report) = (self.args, self.located(Report::new(findings, locale()), findings));
        let printed = if args.output.json {
            self.news(findings).inspect(|news| terminal::aside(news));
            self.parts().print_notes(&report);
            terminal::print(&json::findings(self.file, findings, self.seed()))
        } else {
            self.parts().print(&self.opening(findings), &report)
        };
        // For the verdict alone the board was not shrunk, and is not to be seen.
        if !args.no_save && args.show >= Show::Board {
            save(args, findings);
        }
        if let Some(mut page) = page {
            page.sheet = Sheet::of_report(&self.name(), &report, locale());
            page.write()?;
        }
        Ok(printed?)
    }

    /// Says why the check did not end. None of it is on standard output, where it might pass for a verdict.
    pub fn end_early(&self, unfinished: Unfinished) -> Result<Status, Failure> {
        let text = match unfinished {
            Unfinished::Interrupted(so_far) => {
                let mut report = Report::interrupted(&so_far, locale());
                report.sections.retain(|_| !self.has_shown_a_board());
                report::text(&match &so_far.found {
                    Some(found) => self.located(report, found),
                    None => report,
                })
            }
            Unfinished::Cancelled => Say.interrupted_early(),
            other => return Err(unfinished::explain(other).message.into()),
        };
        terminal::aside(text.trim_end());
        Ok(Status::Interrupted)
    }

    /// Whether more than the verdict was printed while it ran.
    pub fn has_shown_a_board(&self) -> bool {
        self.parts().has_sections
    }

    pub fn seed(&self) -> Option<u64> {
        (self.args.rounds > 0).then_some(self.settings.seed)
    }

    fn name(&self) -> String {
        let path = self.file.map(|file| file.to_string_lossy().into_owned());
        path.or_else(|| self.args.command.clone()).unwrap_or_default()
    }

    fn located(&self, report: Report, findings: &Findings) -> Report {
        match self.file.zip(self.source.as_ref()) {
            Some((path, source)) => report.located(findings, path, source),
            None => report,
        }
    }

    fn news(&self, findings: &Findings) -> Option<String> {
        self.last.as_ref()?.news(findings, locale())
    }

    fn opening(&self, findings: &Findings) -> String {
        self.news(findings).map_or(String::new(), |news| terminal::wrap(&news, 0) + "\n")
    }

    fn parts(&self) -> MutexGuard<'_, InParts> {
        self.parts.lock().unwrap_or_else(PoisonError::into_inner)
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
