//! What the caller says to a check, and hears from it.

use std::num::NonZero;
use std::time::Duration;

use slide2048_engine::{Board, Cancel};
use slide2048_source::Language;
use strum::{EnumString, IntoStaticStr};

use crate::{Findings, Limits, OneBoard, Problem};

/// How to check.
#[derive(Clone, Debug)]
pub struct Settings {
    /// The problem to judge by.
    pub problem: Problem,
    /// How much to find out. No time is spent on more.
    pub show: Show,
    /// CPU time for each run, instead of the language's default.
    pub cpu_limit: Option<Duration>,
    /// Bytes of memory for each run, instead of the language's default.
    pub memory_limit: Option<u64>,
    /// Runs at a time.
    pub jobs: usize,
    /// Boards to try before the suite. [`Problem::admits`] must hold for each.
    pub cases: Vec<Board>,
    /// Fresh boards to try after the suite.
    pub rounds: usize,
    /// The seed of the fresh boards.
    pub seed: u64,
    /// Whether to count the moves of a program that is accepted, from [`Show::Cause`] up.
    pub measures_effort: bool,
    /// A board to run the program on, once, in the place of all tests.
    pub one_board: Option<OneBoard>,
    /// Whether processes run in a sandbox. If so and there is none, nothing is run.
    pub is_confined: bool,
    /// Ends the check early, leaving no process or file behind.
    pub cancel: Cancel,
}

impl Settings {
    /// The suite alone, with the default limits, on all cores.
    pub fn new(problem: Problem) -> Self {
        Self {
            problem,
            show: Show::default(),
            cpu_limit: None,
            memory_limit: None,
            jobs: std::thread::available_parallelism().map_or(1, NonZero::get),
            cases: Vec::new(),
            rounds: 0,
            seed: 0,
            measures_effort: false,
            one_board: None,
            is_confined: true,
            cancel: Cancel::new(),
        }
    }

    /// The limits that were asked for, or else the usual ones.
    pub(crate) fn limits(&self, language: Option<Language>) -> Limits {
        let Limits { cpu, memory } = usual_limits(language);
        Limits { cpu: self.cpu_limit.unwrap_or(cpu), memory: self.memory_limit.unwrap_or(memory) }
    }
}

/// The hints, from the least to the most. Each includes those before it.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, EnumString, IntoStaticStr,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Show {
    /// Whether the program is accepted.
    Verdict,
    /// The smallest board that it fails on.
    Board,
    /// What goes wrong.
    Cause,
    /// The line to change, and why.
    #[default]
    Line,
    /// The change itself. It is found with the line, so only the report differs.
    Fix,
}

impl Show {
    /// All of them, in order.
    pub const ALL: [Self; 5] = [Self::Verdict, Self::Board, Self::Cause, Self::Line, Self::Fix];

    /// Its name on the command line and on the site.
    pub fn id(self) -> &'static str {
        self.into()
    }
}

/// The problem's own limits, with an allowance for a language that starts or runs slowly.
pub fn usual_limits(language: Option<Language>) -> Limits {
    let (seconds, mebibytes) = match language {
        None | Some(Language::C | Language::Cpp | Language::Rust) => (1, 512),
        Some(Language::Java) => (3, 1024),
        Some(Language::JavaScript) => (5, 1024),
        Some(Language::Python) => (10, 1024),
    };
    Limits { cpu: Duration::from_secs(seconds), memory: mebibytes << 20 }
}

/// News from a check under way.
#[derive(Clone, Copy, Debug)]
pub enum Stage<'a> {
    /// The source is being compiled.
    Building,
    /// This many tests begin.
    Testing(usize),
    /// A test failed, and the search for its cause and a smaller board begins.
    Explaining,
    /// The verdict is sure, and so is the counterexample if there is one yet. Its cause is not.
    Found(&'a Findings),
    /// Only a fix is left to seek, or moves to count. These are the findings if that is stopped.
    Explained(&'a Findings),
    /// The search for a fix begins, or goes on.
    Repairing,
    /// All tests passed in a browser, and they are run again with the compiler's checks.
    Rechecking,
    /// A copy is run, to count its moves or to see those that were asked for.
    Watching,
    /// One more run has ended.
    Ran,
}
