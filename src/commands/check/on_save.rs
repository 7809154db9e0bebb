//! `--on-save`: one check after another, each when the source has been saved.

use std::path::{Path, PathBuf};

use slide2048_judge::{Findings, Unfinished};
use slide2048_report::LastFailure;

use super::consent::Consent;
use super::saves::Saves;
use super::single::{self, OneCheck};
use super::unfinished;
use crate::args::Check;
use crate::interrupt;
use crate::messages::Say;
use crate::render::json;
use crate::render::page::Page;
use crate::status::{Failure, Status};
use crate::terminal::{self, BOLD, DIM, paint};

pub fn run(args: &Check, paths: &[PathBuf]) -> Result<Status, Failure> {
    let file = match paths {
        [path] if path.is_dir() => {
            return Err(Say.on_save_needs_a_file(terminal::path(path)).into());
        }
        [file] => file,
        _ => return Err(Say.on_save_needs_one_file(paths.len()).into()),
    };
    let (page, consent) = (single::page(args, Some(file))?, Consent::for_every_save());
    let mut checks = Checks { args, file, page, consent, last: None, has_judged: false };
    let mut saves = Saves::of(file);
    while !interrupt::has_come() {
        terminal::aside(&paint(BOLD, Say.checking(terminal::path(file))));
        match checks.check(&mut saves) {
            // An error before any verdict is seldom one that a save could mend.
            Err(Failure::Message(message)) if checks.has_judged => terminal::error(&message),
            result => result?,
        }
        if !interrupt::has_come() {
            let why = if saves.is_outdated() { Say.superseded() } else { Say.waiting_for_a_save() };
            terminal::aside(&format!("\n{}\n", paint(DIM, why)));
            saves.wait();
        }
    }
    Ok(Status::Interrupted)
}

/// What one check leaves for the next.
struct Checks<'a> {
    args: &'a Check,
    file: &'a Path,
    page: Option<Page>,
    consent: Consent,
    last: Option<LastFailure>,
    has_judged: bool,
}

impl Checks<'_> {
    fn check(&mut self, saves: &mut Saves<'_>) -> Result<(), Failure> {
        let check = OneCheck::new(self.args, Some(self.file), self.last.clone())?;
        let examine = |_: &_| saves.during(|cancel| check.examine(&mut self.consent, cancel));
        let result = interrupt::cancellable(examine);
        if saves.is_outdated() && !interrupt::has_come() {
            let so_far = match &result {
                Err(Unfinished::Interrupted(so_far)) => so_far.found.as_ref(),
                other => other.as_ref().ok(),
            };
            // The board on the screen is the one that the user will take for the last.
            so_far.filter(|_| check.has_shown_a_board()).inspect(|found| self.remember(found));
            return Ok(());
        }
        match result {
            Ok(findings) => {
                self.has_judged = true;
                self.remember(&findings);
                check.publish(&findings, self.page.as_ref().map(Page::blank))
            }
            Err(unfinished) if interrupt::has_come() => check.end_early(unfinished).map(drop),
            Err(unfinished) => {
                let reason = unfinished::explain(unfinished);
                if self.args.output.json {
                    terminal::print(&json::not_judged(self.file, reason.id, check.seed()))?;
                }
                Err(reason.message.into())
            }
        }
    }

    /// A program that does not compile has run on no board, so the last one is still open.
    fn remember(&mut self, findings: &Findings) {
        if findings.complaint.is_none() {
            self.last = LastFailure::of(findings);
        }
    }
}
