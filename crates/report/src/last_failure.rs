//! What has become of the board that an earlier check failed on.

use std::sync::Arc;

use slide2048_engine::Board;
use slide2048_judge::{Findings, Pattern, Problem, Run, Show};

use crate::{Locale, failure};

/// The counterexample of one check, kept for the next.
#[derive(Clone, Debug)]
pub struct LastFailure {
    /// The next check must have it as its first case.
    pub board: Board,
    expected: u64,
    run: Arc<Run>,
    answer: Option<i64>,
    is_unsteady: bool,
}

impl LastFailure {
    /// That of a check, if it has a counterexample that can be a case.
    pub fn of(findings: &Findings) -> Option<Self> {
        let found = findings.counterexample.as_ref().filter(|it| Problem::admits(&it.board))?;
        Some(Self {
            board: found.board.clone(),
            expected: found.expected,
            run: found.run.clone(),
            answer: found.answer,
            is_unsteady: matches!(findings.pattern, Some(Pattern::Unsteady { .. })),
        })
    }

    /// What the next check saw on the board. There is nothing to say if it never ran on it.
    pub fn news(&self, next: &Findings, locale: Locale) -> Option<String> {
        let now = next.report.first_case.as_ref()?;
        let is_hidden = next.show < Show::Board;
        let board = if is_hidden { locale.last_test() } else { locale.last_board() };
        let is_right = now.answer == Some(self.expected as i64);
        if is_right && !now.is_untidy {
            return Some(match self.is_unsteady {
                true => locale.passed_this_time(board),
                false => locale.passes_now(board),
            });
        }
        let before = failure::result(&self.run, self.answer, locale);
        let result = failure::result(&now.run, now.answer, locale);
        let detail = match is_right {
            _ if is_hidden => return Some(locale.still_fails(board)),
            true => locale.only_untidy(),
            false if result == before => locale.as_before(result),
            false => locale.result_changed(before, result, self.expected),
        };
        Some(format!("{} {detail}", locale.still_fails(board)))
    }
}
