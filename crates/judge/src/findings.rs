use std::sync::Arc;

use slide2048_watch::{Observation, Unseen};

use crate::{Counterexample, Format, Problem, Report, Run, Slowness};

/// All that a check found out.
#[derive(Debug)]
#[non_exhaustive]
pub struct Findings {
    /// The problem that the program was judged by.
    pub problem: Problem,
    /// The verdict, the counterexample and the diagnosis.
    pub report: Report,
    /// What the runs show by themselves. With a pattern there is no diagnosis.
    pub pattern: Option<Pattern>,
    /// For each other way in which the program was seen to fail, the smallest board. A wrong
    /// number is never among them, and they are not shrunk.
    pub other_failures: Vec<Counterexample>,
    /// Runs that ended well and printed no whole number. [`Symptoms`](crate::Symptoms) counts
    /// them as not a tile.
    pub unanswered: usize,
    /// The compiler's warnings, of those kinds that can change what a program does.
    pub warnings: String,
    /// What was seen inside the program, if its failure called for that.
    pub watched: Option<Watched>,
    /// Whether it ran in a browser, which cannot measure CPU time or memory as a judge does.
    pub in_browser: bool,
    /// The most bytes of memory that a run was seen to use, where that can be measured.
    pub peak_memory: Option<u64>,
    /// For a program that is out of time at ten moves: by how much, and why.
    pub slowness: Option<Slowness>,
    /// The other problem, if all of the program's answers are right for that one.
    pub other_problem: Option<Problem>,
    /// Another input format, if the program was seen to answer rightly in that one.
    pub format: Option<Format>,
}

/// What came of watching a program run.
#[derive(Debug)]
#[non_exhaustive]
pub struct Watched {
    /// The name of its source file, or an empty string for a command.
    pub file: String,
    /// The text of that file.
    pub source: String,
    /// What goes wrong, or why we could not tell.
    pub seen: Result<Observation, Unseen>,
    /// Something else that C or C++ does not allow. It need not be why the answer is wrong.
    pub also: Option<Observation>,
}

impl Findings {
    pub(crate) fn new(problem: Problem, report: Report) -> Self {
        Self {
            problem,
            report,
            pattern: None,
            other_failures: Vec::new(),
            unanswered: 0,
            warnings: String::new(),
            watched: None,
            in_browser: false,
            peak_memory: None,
            slowness: None,
            other_problem: None,
            format: None,
        }
    }

    /// What the program was seen to do wrong, if anything sure was seen.
    pub fn observation(&self) -> Option<&Observation> {
        self.watched.as_ref()?.seen.as_ref().ok()
    }
}

/// Something that was seen in the program's runs, with no model of its code.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Pattern {
    /// Run again on the counterexample, it gave another result.
    #[non_exhaustive]
    Unsteady {
        /// That run.
        again: Arc<Run>,
        /// The number taken as its answer.
        answer: Option<i64>,
    },
    /// It printed the same as on the counterexample, which may be nothing, on all boards or nearly
    /// all, though their right answers differ.
    #[non_exhaustive]
    SameOutput {
        /// On how many it did so.
        same: usize,
        /// On how many it ran to its end.
        boards: usize,
    },
    /// It crashed on every board, always in the same way.
    #[non_exhaustive]
    SameCrash {
        /// On how many.
        boards: usize,
    },
    /// It fails on a large board that is nearly empty, and passed every smaller board.
    #[non_exhaustive]
    LargeBoards {
        /// How many smaller boards it passed.
        smaller: usize,
    },
}

impl Pattern {
    /// The name in JSON.
    pub fn id(&self) -> &'static str {
        match self {
            Self::Unsteady { .. } => "unsteady",
            Self::SameOutput { .. } => "same-output",
            Self::SameCrash { .. } => "same-crash",
            Self::LargeBoards { .. } => "large-boards",
        }
    }
}
