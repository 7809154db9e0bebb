use std::sync::Arc;

use slide2048_engine::{Board, Solver};

use crate::output::{is_one_number, is_plain_number};
use crate::{Counterexample, Ending, Problem, Run, Verdict};

/// A board, its right answer, and what the program did on it.
#[derive(Clone)]
pub(crate) struct Trial {
    pub board: Board,
    pub expected: u64,
    pub run: Arc<Run>,
    /// The number taken as the answer of a run that ended well.
    pub answer: Option<i64>,
    /// Whether it is out of time, but was left to run and came to its end.
    pub is_late: bool,
    /// Whether its process had run other boards. Then no report may show it.
    pub is_warm: bool,
    /// Whether it is fresh because a warm run took too long.
    pub has_stalled_warm: bool,
}

impl Trial {
    /// The verdict, if the way in which the answer is written is overlooked.
    pub fn verdict(&self) -> Verdict {
        match self.answer == Some(self.expected as i64) {
            true => Verdict::Accepted,
            false => Verdict::of_a_failure(self.run.ending),
        }
    }

    pub fn is_right(&self) -> bool {
        self.verdict() == Verdict::Accepted
    }

    pub fn has_finished(&self) -> bool {
        self.run.ending == Ending::Exited(0)
    }

    /// Whether it printed something, and not just one number.
    pub fn is_noisy(&self) -> bool {
        self.has_finished()
            && !self.run.stdout.trim().is_empty()
            && !is_one_number(&self.run.stdout)
    }

    /// Whether it has an answer, but with other output or in a form such as `2.0`.
    pub fn is_untidy(&self) -> bool {
        self.answer.is_some() && !is_plain_number(&self.run.stdout)
    }

    pub fn counterexample(&self, problem: Problem) -> Counterexample {
        Counterexample {
            board: self.board.clone(),
            expected: self.expected,
            moves: Solver::new(problem.moves()).shortest(true).solve(&self.board).moves,
            run: self.run.clone(),
            answer: self.answer,
            noisy: self.is_noisy(),
            minimal: false,
        }
    }
}
