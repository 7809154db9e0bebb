//! What a check gives.

use std::time::Duration;

use slide2048_watch::Observation;
use strum::IntoStaticStr;

use crate::{
    Complaint, Confinement, Counterexample, Diagnosis, Effort, Ending, FirstCase, Fix, Format,
    Limits, OneRun, Pasted, Pattern, Problem, Recheck, Repair, Settings, Show, Slowness, Symptoms,
    Watched,
};

/// All that a check found out. [`cause`](Self::cause) says which of it explains the failure.
#[derive(Debug)]
pub struct Findings {
    /// The problem that the program was judged by.
    pub problem: Problem,
    /// How far the check was asked to go. What lies beyond was not sought.
    pub show: Show,
    /// The verdict, and the tests behind it.
    pub report: TestReport,
    /// Whether it ran in a browser, which cannot measure CPU time or memory as a judge does.
    pub in_browser: bool,
    /// What it was kept from doing, if it ran as a process.
    pub confinement: Option<Confinement>,
    /// What it failed for want of.
    pub denied: Option<Denied>,
    /// What a real judge would refuse.
    pub notes: Vec<Note>,
    /// Why it does not compile.
    pub complaint: Option<Complaint>,
    /// What is in the source that is not code, if that was shown to stop it.
    pub pasted: Option<Pasted>,
    /// The compiler's warnings, of those kinds that can change what a program does.
    pub warnings: String,
    /// A board that the program fails on.
    pub counterexample: Option<Counterexample>,
    /// For each other way in which the program was seen to fail, the smallest board. A wrong
    /// number is never among them, and they are not shrunk.
    pub other_failures: Vec<Counterexample>,
    /// What the wrong answers have in common.
    pub symptoms: Option<Symptoms>,
    /// What the runs show by themselves. With a pattern there is no diagnosis.
    pub pattern: Option<Pattern>,
    /// The mistake, if a known one predicts every answer.
    pub diagnosis: Option<Diagnosis>,
    /// What was seen inside the program, if its failure called for that.
    pub watched: Option<Watched>,
    /// What came of the search for a fix, if one was made and came to its end.
    pub repair: Option<Repair>,
    /// Whether the check was cancelled when only a fix was left to seek, or moves to count.
    pub is_cut_short: bool,
    /// How much work it does, if it is accepted and that was asked for.
    pub effort: Option<Effort>,
    /// Its run, if the settings gave one board. Then no cause was sought.
    pub one_run: Option<OneRun>,
    /// What the compiler's checks found after it had passed every test in a browser.
    pub recheck: Option<Recheck>,
    /// For a program that is out of time at ten moves: by how much, and why.
    pub slowness: Option<Slowness>,
    /// The other problem, if all of the program's answers are right for that one.
    pub other_problem: Option<Problem>,
    /// Another input format, if the program was seen to answer rightly in that one.
    pub format: Option<Format>,
}

impl Findings {
    /// Those of a program that has not failed yet.
    pub(crate) fn new(settings: &Settings, limits: Limits) -> Self {
        let (tests_run, tests, slowest, peak_memory) = Default::default();
        let (verdict, first_case) = (Verdict::Accepted, None);
        Self {
            problem: settings.problem,
            show: settings.show,
            report: TestReport {
                verdict,
                tests_run,
                tests,
                limits,
                slowest,
                peak_memory,
                first_case,
            },
            in_browser: false,
            confinement: None,
            denied: None,
            notes: Vec::new(),
            complaint: None,
            pasted: None,
            warnings: String::new(),
            counterexample: None,
            other_failures: Vec::new(),
            symptoms: None,
            pattern: None,
            diagnosis: None,
            watched: None,
            repair: None,
            is_cut_short: false,
            effort: None,
            one_run: None,
            recheck: None,
            slowness: None,
            other_problem: None,
            format: None,
        }
    }

    /// What the program was seen to do wrong, if anything sure was seen.
    pub fn observation(&self) -> Option<&Observation> {
        self.watched.as_ref()?.seen.as_ref().ok()
    }

    /// The changes that were proved, if there are any.
    pub fn fix(&self) -> Option<&Fix> {
        match self.repair.as_ref()? {
            Repair::Proved(fix) => Some(fix),
            Repair::OutOfTime | Repair::NotFound { .. } => None,
        }
    }
}

/// As much as an online judge reports.
#[derive(Debug)]
pub struct TestReport {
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
    /// The most bytes of memory that a run was seen to use, where that can be measured.
    pub peak_memory: Option<u64>,
    /// What the program did on the first of [`Settings::cases`], if it ran on that.
    pub first_case: Option<FirstCase>,
}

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
    pub(crate) fn of_a_failure(ending: Ending) -> Self {
        match ending {
            Ending::Exited(0) => Self::WrongAnswer,
            Ending::Exited(_) | Ending::Signal(_) => Self::RuntimeError,
            Ending::OutOfTime | Ending::Asleep => Self::TimeLimit,
            Ending::OutOfMemory => Self::MemoryLimit,
            Ending::Flood => Self::OutputLimit,
        }
    }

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

/// What a program was kept from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Denied {
    /// It failed with this line, which says that it was refused.
    Said(String),
    /// It did not find this file, which the user has, but which was not copied with the source.
    NotCopied(String),
    /// Its source has these full paths, and a copy with files of its own in their place gives
    /// another result.
    Paths(String),
}

impl Denied {
    /// The line, or the path.
    pub fn text(&self) -> &str {
        let (Self::Said(text) | Self::NotCopied(text) | Self::Paths(text)) = self;
        text
    }
}

/// Something that works here, and that a real judge would refuse. As a string, it is its name in
/// JSON.
#[derive(Clone, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Note {
    /// It reads this file instead of standard input.
    ReadsFile(String),
    /// Its Java class has this name instead of `Main`.
    NotMain(String),
    /// Its Java class is in this package.
    Package(String),
    /// It calls `system`, as for `pause`, which does nothing here.
    CallsSystem,
    /// This is its first line with a space that clang takes and GCC does not, as a no-break one.
    SpecialSpace(usize),
}
