//! Checking one program, with a line that shows how far the check is.

use std::sync::Mutex;

use slide2048_judge::{Findings, Settings, Show, Stage, Submission, Unfinished};

use crate::messages::Say;
use crate::progress::{ProgressLine, bar};

/// Hears what is sure before a check has ended.
pub type Early<'a> = &'a (dyn Fn(&Findings) + Sync);

/// The line starts with `label`. It is gone when this returns, and while `early` is called.
pub fn examine(
    submission: &Submission<'_>,
    settings: &Settings,
    label: &str,
    early: Early<'_>,
) -> Result<Findings, Unfinished> {
    let meter = Mutex::new(Meter { label, show: settings.show, ..Meter::default() });
    slide2048_judge::examine(submission, settings, &|stage| {
        meter.lock().into_iter().for_each(|mut meter| meter.hear(stage, early))
    })
}

#[derive(Default)]
struct Meter<'a> {
    label: &'a str,
    show: Show,
    line: ProgressLine,
    is_repairing: bool,
    is_watching: bool,
    /// How many tests there are, while they run.
    tests: Option<usize>,
    runs: usize,
}

impl Meter<'_> {
    fn hear(&mut self, stage: Stage<'_>, early: Early<'_>) {
        let is_more_of_the_same =
            matches!(stage, Stage::Ran) || (matches!(stage, Stage::Repairing) && self.is_repairing);
        (self.tests, self.runs) = match stage {
            Stage::Building => return self.show(&Say.building()),
            Stage::Testing(tests) => (Some(tests), 0),
            Stage::Explaining | Stage::Rechecking => (None, 0),
            Stage::Watching => {
                self.is_watching = true;
                (None, 0)
            }
            Stage::Explained(findings) if findings.counterexample.is_some() => return,
            Stage::Repairing if self.is_repairing => (None, self.runs),
            Stage::Repairing => {
                self.is_repairing = true;
                (None, 0)
            }
            Stage::Found(findings) | Stage::Explained(findings) => {
                self.line = ProgressLine::default();
                early(findings);
                (None, self.runs)
            }
            Stage::Ran => (self.tests, self.runs + 1),
        };
        if !is_more_of_the_same || self.line.is_stale() {
            self.show(&match self.tests {
                Some(tests) => format!("{} {}", Say.testing(), bar(self.runs, tests)),
                None => format!("{} ({})", self.task(), self.runs),
            });
        }
    }

    /// What is done after the tests.
    fn task(&self) -> String {
        match self.show {
            _ if self.is_repairing => Say.repairing(),
            _ if self.is_watching => Say.watching(),
            Show::Verdict => Say.testing(),
            Show::Board => Say.shrinking(),
            Show::Cause | Show::Line | Show::Fix => Say.explaining(),
        }
    }

    fn show(&mut self, text: &str) {
        self.line.show(&format!("{}{text}", self.label));
    }
}
