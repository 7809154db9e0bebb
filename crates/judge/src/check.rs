//! The whole check: build, test, explain, shrink.

use std::io;
use std::num::NonZero;
use std::path::PathBuf;
use std::time::Duration;

use slide2048_engine::{Board, Cancel, Solver};

use crate::boards::bulk;
use crate::explain::{explain, spread, symptoms};
use crate::program::{Built, Program};
use crate::trials::{Executor, Trial, Trials};
use crate::{Counterexample, Ending, Limits, Problem, Report, Submission, Verdict};

/// Fresh boards are made this many at a time, so that an early failure saves making the rest.
const ROUNDS_AT_ONCE: usize = 64;

/// How to check.
#[derive(Clone, Debug)]
pub struct Settings {
    /// The problem to judge by.
    pub problem: Problem,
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
    /// Ends the check with [`Error::Cancelled`], leaving no process or file behind.
    pub cancel: Cancel,
}

impl Settings {
    /// The suite alone, with the default limits, on all cores.
    pub fn new(problem: Problem) -> Self {
        Self {
            problem,
            cpu_limit: None,
            memory_limit: None,
            jobs: std::thread::available_parallelism().map_or(1, NonZero::get),
            cases: Vec::new(),
            rounds: 0,
            seed: 0,
            cancel: Cancel::new(),
        }
    }
}

/// News from a check under way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// The source is being compiled.
    Building,
    /// This many tests begin.
    Testing(usize),
    /// A test failed, and the search for its cause and a smaller board begins.
    Explaining,
    /// One more run has ended.
    Ran,
}

/// Why a check could not be made.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The source file cannot be read.
    #[error("cannot read {0}: {1}")]
    Unreadable(PathBuf, io::Error),
    /// The file's ending is not that of a known language.
    #[error("cannot tell the language of {0}")]
    UnknownLanguage(PathBuf),
    /// None of these programs, any of which would do, is installed.
    #[error("not installed: {}", .0.join(", "))]
    MissingToolchain(&'static [&'static str]),
    /// The shell could not start the command; this is what it said.
    #[error("the command could not be started: {0}")]
    BadCommand(String),
    /// The scratch folder or a process could not be set up.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// The check was cancelled.
    #[error("cancelled")]
    Cancelled,
}

/// Judges a program. It runs with the caller's rights: this is not a sandbox.
///
/// # Errors
/// When the program cannot be built or started for a reason that is not its own fault.
pub fn check(
    submission: &Submission,
    settings: &Settings,
    news: &(dyn Fn(Stage) + Sync),
) -> Result<Report, Error> {
    news(Stage::Building);
    match Program::build(submission, settings)? {
        Built::Ready(program) => {
            let report = judge(&program, program.limits, settings, news)?;
            Ok(Report { notes: program.notes, ..report })
        }
        Built::Refused(compiler_message, limits) => {
            Ok(Report { compiler_message, ..blank_report(Verdict::CompileError, limits) })
        }
    }
}

fn blank_report(verdict: Verdict, limits: Limits) -> Report {
    let (notes, compiler_message, counterexample, diagnosis, symptoms) = Default::default();
    Report {
        verdict,
        tests_run: 0,
        tests: 0,
        limits,
        slowest: Duration::ZERO,
        notes,
        compiler_message,
        counterexample,
        diagnosis,
        symptoms,
    }
}

pub(crate) fn judge(
    executor: &dyn Executor,
    limits: Limits,
    settings: &Settings,
    news: &(dyn Fn(Stage) + Sync),
) -> Result<Report, Error> {
    let on_trial = || news(Stage::Ran);
    let mut trials = Trials::new(executor, settings, &on_trial);
    let suite = settings.problem.suite();
    let mut report = blank_report(Verdict::Accepted, limits);
    report.tests = settings.cases.len() + suite.len() + settings.rounds;
    news(Stage::Testing(report.tests));

    let failure = first_failure(&mut trials, settings, &suite, &mut report.tests_run)?;
    report.slowest = trials.log.iter().map(|trial| trial.run.cpu).max().unwrap_or_default();
    let noisy =
        trials.log.iter().filter(|trial| trial.is_noisy()).min_by_key(|trial| bulk(&trial.board));
    let verdict = failure.as_ref().map(Trial::verdict);
    let (trial, minimal, inquiry) = match (failure, noisy) {
        (Some(failure), _)
            if matches!(verdict, Some(Verdict::WrongAnswer | Verdict::RuntimeError)) =>
        {
            news(Stage::Explaining);
            explain(&mut trials, settings.problem, &suite, &failure)?
        }
        // Debug output is also the likely cause of a later flood or time-out.
        (_, Some(noisy)) => (noisy.clone(), false, None),
        (Some(failure), None) => (failure, false, None),
        (None, None) => return Ok(report),
    };

    let moves = Solver::new(trials.moves()).shortest(true).solve(&trial.board).moves;
    report.verdict = if trial.has_finished() { Verdict::WrongAnswer } else { trial.verdict() };
    report.diagnosis =
        inquiry.and_then(|inquiry| inquiry.conclude(&trials.log, &trial.board, &moves));
    report.symptoms = (trial.verdict() == Verdict::WrongAnswer).then(|| symptoms(&trials.log));
    let noisy = trial.is_noisy();
    let Trial { board, expected, run, answer } = trial;
    report.counterexample =
        Some(Counterexample { board, expected, moves, run, answer, noisy, minimal });
    Ok(report)
}

/// Runs the tests in order, overlooking output around a right answer.
fn first_failure(
    trials: &mut Trials<'_>,
    settings: &Settings,
    suite: &[Board],
    tests_run: &mut usize,
) -> Result<Option<Trial>, Error> {
    let rounds = (0..settings.rounds).step_by(ROUNDS_AT_ONCE).map(|first| {
        let indices = (first..settings.rounds)
            .take(ROUNDS_AT_ONCE)
            .take_while(|_| !settings.cancel.is_cancelled());
        indices.map(|index| settings.problem.fresh_board(settings.seed, index as u64)).collect()
    });
    let mut answer_located = false;
    for boards in [[&settings.cases, suite].concat()].into_iter().chain(rounds) {
        let mut rest = &boards[..];
        while let Some((index, mut trial)) =
            trials.find(rest, |trial| trial.verdict() != Verdict::Accepted)?
        {
            if trial.is_noisy() && !std::mem::replace(&mut answer_located, true) {
                trials.locate_answer(&spread(suite, 4, 16))?;
                continue;
            }
            if trial.run.ending == Ending::OutOfTime {
                // Runs that share a core or a cache are charged more time than they need.
                trial = trials.retry_alone(&trial.board)?;
            }
            *tests_run += index + 1;
            rest = &rest[index + 1..];
            if trial.verdict() != Verdict::Accepted {
                return Ok(Some(trial));
            }
        }
        *tests_run += rest.len();
    }
    Ok(None)
}
