//! Going on without a sandbox, which only the person at the terminal can allow.

use std::io::{self, IsTerminal};

use slide2048_judge::{Findings, Settings, Submission, Unfinished};

use super::meter::{self, Early};
use super::unfinished;
use crate::messages::Say;
use crate::{interrupt, terminal};

/// The answer, once it has been asked for. It holds for each program that cannot be confined.
#[derive(Default)]
pub struct Consent {
    answer: Option<bool>,
    is_for_every_save: bool,
}

impl Consent {
    /// Its question says that the answer holds for later checks too.
    pub fn for_every_save() -> Self {
        Self { answer: None, is_for_every_save: true }
    }

    /// Checks one program. `label` starts its line of progress.
    pub fn examine(
        &mut self,
        submission: &Submission<'_>,
        settings: &Settings,
        label: &str,
        early: Early<'_>,
    ) -> Result<Findings, Unfinished> {
        let result = meter::examine(submission, settings, label, early);
        let Err(Unfinished::Unconfinable(why)) = &result else { return result };
        let ask = || is_given(&unfinished::why_unconfinable(why), self.is_for_every_save);
        if !*self.answer.get_or_insert_with(ask) {
            return result;
        }
        meter::examine(
            submission,
            &Settings { is_confined: false, ..settings.clone() },
            label,
            early,
        )
    }
}

fn is_given(reason: &str, is_for_every_save: bool) -> bool {
    if !io::stdin().is_terminal() || !io::stderr().is_terminal() {
        return false;
    }
    terminal::note(reason);
    terminal::aside(terminal::wrap(&Say.what_unconfined_means(), 0).trim_end());
    if is_for_every_save {
        terminal::aside(&Say.holds_for_every_save());
    }
    let answer = interrupt::at_once(|| terminal::ask(&Say.run_unconfined()));
    // ㅛ is the key of y, on a keyboard that is set to Korean.
    ["y", "yes", "ㅛ", "예", "네"].contains(&&answer.trim().to_lowercase()[..])
}
