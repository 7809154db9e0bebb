//! The pieces of evidence that the steps of a check find.

use std::sync::Arc;

use slide2048_engine::{Board, Direction};
use slide2048_watch::{Observation, Unseen};
use strum::IntoStaticStr;

use crate::{Departure, Mistake, Run};

/// A board and the program's failure on it.
#[derive(Clone, Debug)]
pub struct Counterexample {
    /// The board.
    pub board: Board,
    /// The right answer.
    pub expected: u64,
    /// The shortest moves to it.
    pub moves: Vec<Direction>,
    /// What the program did.
    pub run: Arc<Run>,
    /// The number taken as the program's answer.
    pub answer: Option<i64>,
    /// Whether it printed anything besides one number.
    pub noisy: bool,
    /// Whether removing any tile, or any row with any column, is known to end the failure.
    pub minimal: bool,
}

impl Counterexample {
    /// Whether all that is wrong is the way in which the answer is printed.
    pub fn has_right_value(&self) -> bool {
        self.answer == Some(self.expected as i64)
    }
}

/// What the program did on the first of the caller's own boards, whether it passed or not.
#[derive(Debug)]
pub struct FirstCase {
    /// The run.
    pub run: Arc<Run>,
    /// The number taken as the program's answer.
    pub answer: Option<i64>,
    /// Whether the answer came with other output, or in a form such as `2.0`.
    pub is_untidy: bool,
}

/// One or two mistakes that together predict all that the program printed.
#[derive(Debug)]
pub struct Diagnosis {
    /// The mistakes.
    pub mistakes: Vec<Mistake>,
    /// For each, whether its directions or number are certain, not just its kind.
    pub exact: Vec<bool>,
    /// Explanations of other kinds, as short, that no board tried tells from it.
    pub alternatives: Vec<Vec<Mistake>>,
    /// The boards on which it predicted the answer.
    pub boards: usize,
    /// Those of them that the program got wrong.
    pub failing: usize,
    /// Where the program leaves the rules on the counterexample.
    pub departure: Option<Departure>,
    /// Which of the mistakes is at work there.
    pub culprit: usize,
    /// One move that shows the other mistake, if it is one in the move.
    pub other_example: Option<Departure>,
}

impl Diagnosis {
    /// Whether a mistake is in every explanation. Only then may it be named alone.
    pub fn is_sure_of(&self, mistake: Mistake) -> bool {
        self.alternatives.iter().all(|others| others.iter().any(|other| other.id() == mistake.id()))
    }
}

/// The wrong answers seen, for when no known mistake fits.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Symptoms {
    /// Boards on which the program ran to its end.
    pub boards: usize,
    /// Answers above the right one.
    pub too_high: usize,
    /// Answers below it.
    pub too_low: usize,
    /// Wrong answers that are no power of two.
    pub not_a_tile: usize,
    /// Runs that ended well and printed no whole number.
    pub unanswered: usize,
}

/// Something that was seen in the program's runs, with no model of its code.
#[derive(Clone, Debug, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Pattern {
    /// Run again on the counterexample, it gave another result.
    Unsteady {
        /// That run.
        again: Arc<Run>,
        /// The number taken as its answer.
        answer: Option<i64>,
    },
    /// It printed the same as on the counterexample, which may be nothing, on all boards or nearly
    /// all, though their right answers differ.
    SameOutput {
        /// On how many it did so.
        same: usize,
        /// On how many it ran to its end.
        boards: usize,
    },
    /// It crashed on every board, always in the same way.
    SameCrash {
        /// On how many.
        boards: usize,
    },
    /// It fails on a large board that is nearly empty, and passed every smaller board.
    LargeBoards {
        /// How many smaller boards it passed.
        smaller: usize,
    },
}

impl Pattern {
    /// The name in JSON.
    pub fn id(&self) -> &'static str {
        self.into()
    }
}

/// What came of watching a program run.
#[derive(Debug)]
pub struct Watched {
    /// The name of its source file, or an empty string for a command.
    pub file: String,
    /// The text of that file.
    pub source: String,
    /// What goes wrong, or why we could not tell.
    pub seen: Result<Observation, Unseen>,
    /// Other faults, which need not be why the answer is wrong: something that C or C++ does not
    /// allow, and output besides the answer.
    pub also: Vec<Observation>,
}
