use std::sync::Arc;
use std::time::Duration;

use slide2048_engine::{Board, Direction};

use crate::{Departure, Limits, Mistake, Run};

/// The judgement on a program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// Right on every board.
    Accepted,
    /// A wrong answer, or other output around a right one.
    WrongAnswer,
    /// Too much CPU time, or asleep for too long.
    TimeLimit,
    /// Too much memory.
    MemoryLimit,
    /// A crash, or an exit status other than 0.
    RuntimeError,
    /// A flood of output.
    OutputLimit,
    /// It does not compile.
    CompileError,
}

impl Verdict {
    /// The usual abbreviation.
    pub fn code(self) -> &'static str {
        match self {
            Self::Accepted => "AC",
            Self::WrongAnswer => "WA",
            Self::TimeLimit => "TLE",
            Self::MemoryLimit => "MLE",
            Self::RuntimeError => "RTE",
            Self::OutputLimit => "OLE",
            Self::CompileError => "CE",
        }
    }
}

/// The verdict and its evidence. [`Findings`](crate::Findings) holds this and more.
#[derive(Debug)]
pub struct Report {
    /// The judgement.
    pub verdict: Verdict,
    /// The tests run, up to and including the one that failed.
    pub tests_run: usize,
    /// The tests that there were to run.
    pub tests: usize,
    /// The limits of each run.
    pub limits: Limits,
    /// The most CPU time that a test took.
    pub slowest: Duration,
    /// What a real judge would refuse.
    pub notes: Vec<Note>,
    /// The compiler's words, on a compile error.
    pub compiler_message: String,
    /// A board that the program fails on.
    pub counterexample: Option<Counterexample>,
    /// The mistake, if a known one predicts every answer.
    pub diagnosis: Option<Diagnosis>,
    /// What the wrong answers have in common.
    pub symptoms: Option<Symptoms>,
}

impl Report {
    /// A verdict, with nothing to go with it yet.
    pub(crate) fn new(verdict: Verdict, limits: Limits) -> Self {
        Self {
            verdict,
            tests_run: 0,
            tests: 0,
            limits,
            slowest: Duration::ZERO,
            notes: Vec::new(),
            compiler_message: String::new(),
            counterexample: None,
            diagnosis: None,
            symptoms: None,
        }
    }
}

/// Something that works here, and that a real judge would refuse.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Note {
    /// It reads this file instead of standard input.
    ReadsFile(String),
    /// Its Java class has this name instead of `Main`.
    NotMain(String),
    /// Its Java class is in this package.
    Package(String),
    /// It calls `system`, as for `pause`, which does nothing here.
    CallsSystem,
}

/// A board and the program's failure on it.
#[derive(Debug)]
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

/// The wrong answers seen, for when no known mistake fits.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Symptoms {
    /// Boards on which the program ran to its end.
    pub boards: usize,
    /// Answers above the right one.
    pub too_high: usize,
    /// Answers below it.
    pub too_low: usize,
    /// Wrong answers that are no power of two, or no number at all.
    pub not_a_tile: usize,
    /// The side of the smallest failing board.
    pub smallest_size: usize,
    /// Boards smaller than that, all of which it got right.
    pub smaller_boards: usize,
}
