//! Watching a program that has failed. Whatever goes wrong here costs only the observation.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::thread::Scope;
use std::time::Duration;

use slide2048_engine::{Board, Cancel};
use slide2048_watch::{
    Cause, Code, Fault, Language, Observation, Probed, Subject, Unseen, crash, endless_recursion,
    trace_header, watch,
};

use super::Purpose;
use crate::output::{Spot, is_one_number};
use crate::{
    Counterexample, Ending, Findings, Interruption, Limits, Pattern, Run, Stage, Unfinished,
    Verdict, Watched,
};

/// The CPU time of one probed run.
const RUN_TIME: Duration = Duration::from_secs(3);
/// After this much CPU time in all, no more runs are spent on making a wrong move smaller. A busy
/// computer then shows the same move as an idle one.
const TIME: Duration = Duration::from_secs(3);
/// About how fast a trace is analysed.
const BYTES_READ_PER_MILLI: u64 = 10_000;
/// A limit that is broken on a board of this size at most may be broken by endless recursion.
const SMALL: usize = 5;

/// Something that builds and runs probed copies of one program.
pub trait Copies: Sync {
    /// A probed copy that is ready to run.
    type Built: Sync;

    /// The limits of the program itself.
    fn limits(&self) -> Limits;

    fn build(&self, probed: &str, purpose: Purpose) -> Result<Self::Built, Unseen>;

    /// One run of a copy whose trace starts as `header`, and all of its trace.
    fn run(
        &self,
        copy: &Self::Built,
        board: &Board,
        header: String,
        limits: Limits,
        worker: usize,
    ) -> Result<(Run, String), Unseen>;

    /// Like [`Runner::expect`](crate::Runner::expect), with the header of each board's trace.
    fn expect(&self, _copy: &Self::Built, _runs: Vec<(&Board, String)>, _limits: Limits) {}

    /// One run of the program itself.
    fn run_plain(&self, board: &Board, limits: Limits, worker: usize) -> Result<Run, Unseen>;
}

pub struct Watcher<'a, C> {
    pub syntax: Language,
    /// The name and the text of the source file.
    pub name: &'a str,
    pub text: &'a str,
    pub copies: &'a C,
    pub jobs: usize,
    pub news: &'a (dyn Fn(Stage) + Sync),
}

/// The counterexample, if it has a wrong number or a crash.
fn wrong_result(findings: &Findings) -> Option<&Counterexample> {
    let found = findings.report.counterexample.as_ref()?;
    let is_wrong = matches!(findings.report.verdict, Verdict::WrongAnswer | Verdict::RuntimeError);
    (is_wrong && found.answer != Some(found.expected as i64)).then_some(found)
}

pub fn without_probe(findings: &Findings) -> Option<Watched> {
    let (file, source) = Default::default();
    wrong_result(findings).map(|_| Watched { file, source, seen: Err(Unseen::NoProbe), also: None })
}

/// Watching that was cut short may have seen nothing, or too little.
pub fn unless_cancelled(findings: Findings, cancel: &Cancel) -> Result<Findings, Unfinished> {
    if !cancel.is_cancelled() || findings.watched.is_none() {
        return Ok(findings);
    }
    let (passed, tests) = (findings.report.tests_run.saturating_sub(1), findings.report.tests);
    Err(Unfinished::Interrupted(Box::new(Interruption { passed, tests, found: Some(findings) })))
}

impl<C: Copies> Watcher<'_, C> {
    /// Adds what is seen to the findings, and drops a diagnosis that does not agree with it.
    pub fn watch(&self, findings: &mut Findings) {
        findings.watched = self.watched(findings);
        if let Some(fault) = findings.observation().map(|seen| seen.fault.clone()) {
            let diagnosis = findings.report.diagnosis.take();
            findings.report.diagnosis = diagnosis.and_then(|one| one.agreeing_with(&fault));
        }
    }

    fn watched(&self, findings: &Findings) -> Option<Watched> {
        let found = findings.report.counterexample.as_ref()?;
        let is_over_limit = !matches!(found.run.ending, Ending::Exited(_) | Ending::Signal(_));
        if wrong_result(findings).is_none() && !(is_over_limit && found.board.width() <= SMALL) {
            return None;
        }
        (self.news)(Stage::Explaining);
        let code = &Code::new(self.syntax, self.text);
        let (seen, also) = if is_over_limit {
            (Ok(self.recursion(code, &found.board)?), None)
        } else if found.run.ending != Ending::Exited(0) {
            (self.crash(code, found), None)
        } else {
            self.wrong_answer(code, findings, found)
        };
        Some(Watched { file: self.name.to_owned(), source: self.text.to_owned(), seen, also })
    }

    fn is_native(&self) -> bool {
        matches!(self.syntax, Language::C | Language::Cpp)
    }

    fn wrong_answer(
        &self,
        code: &Code,
        findings: &Findings,
        found: &Counterexample,
    ) -> (Result<Observation, Unseen>, Option<Observation>) {
        let watched = || {
            // No trace can be trusted to be of the run that failed.
            if matches!(findings.pattern, Some(Pattern::Unsteady { .. })) {
                return Err(Unseen::Disturbed);
            }
            let copy = &self.build(code, Purpose::Watching)?;
            let seen = watch(
                code,
                &Runs { watcher: self, copy, found, spent_millis: AtomicU64::new(0) },
                &found.board,
                findings.problem.moves(),
            )?;
            // It may have printed the right number, in a form that we cannot read.
            let is_unread = matches!(seen.fault, Fault::LostAnswer { .. })
                && found.answer.is_none()
                && found.run.stdout.contains(&found.expected.to_string());
            if is_unread { Err(Unseen::NothingWrong) } else { Ok(seen) }
        };
        let checked = || self.is_native().then(|| self.checked(code, &found.board).ok()).flatten();
        let (seen, hazard) = std::thread::scope(|scope| {
            let checking = beside(scope, checked);
            (watched(), checking().flatten())
        });
        match (seen, hazard) {
            (Ok(seen), Some(hazard)) if !is_worse(&hazard) => (Ok(seen), Some(hazard)),
            (_, Some(hazard)) => (Ok(hazard), None),
            (seen, None) => (seen, None),
        }
    }

    fn crash(&self, code: &Code, found: &Counterexample) -> Result<Observation, Unseen> {
        if self.is_native() {
            return self.checked(code, &found.board);
        }
        let said = crash(code, &found.board, self.name, &found.run.stderr, "");
        said.or_else(|| self.recursion(code, &found.board)).ok_or(Unseen::NothingWrong)
    }

    /// What the checks of a C or C++ toolchain find.
    fn checked(&self, code: &Code, board: &Board) -> Result<Observation, Unseen> {
        let (run, trace) = self.run(&self.build(code, Purpose::Checking)?, board, 0, true)?;
        crash(code, board, self.name, &run.stderr, &trace).ok_or(Unseen::NothingWrong)
    }

    fn recursion(&self, code: &Code, board: &Board) -> Option<Observation> {
        let (_, trace) =
            self.run(&self.build(code, Purpose::Watching).ok()?, board, 0, true).ok()?;
        endless_recursion(code, board, &trace)
    }

    fn build(&self, code: &Code, purpose: Purpose) -> Result<C::Built, Unseen> {
        self.copies.build(code.probed(), purpose)
    }

    /// One run of the copy, and its trace.
    fn run(
        &self,
        copy: &C::Built,
        board: &Board,
        worker: usize,
        is_silent: bool,
    ) -> Result<(Run, String), Unseen> {
        let limits = self.limits_of_a_copy();
        let ran = self.copies.run(copy, board, trace_header(board, is_silent), limits, worker);
        (self.news)(Stage::Ran);
        ran
    }

    fn limits_of_a_copy(&self) -> Limits {
        // The probe needs memory of its own.
        Limits { cpu: RUN_TIME, memory: self.copies.limits().memory.max(1 << 30) }
    }

    fn run_plain(&self, board: &Board, worker: usize) -> Result<Run, Unseen> {
        let run =
            self.copies.run_plain(board, Limits { cpu: RUN_TIME, ..self.copies.limits() }, worker);
        (self.news)(Stage::Ran);
        run
    }
}

/// Starts a task on a thread, and gives a function that waits for it. Where no thread can be
/// started, as in a browser, that function does the task itself.
fn beside<'scope, T: Send + 'scope>(
    scope: &'scope Scope<'scope, '_>,
    task: impl Fn() -> T + Copy + Send + 'scope,
) -> impl FnOnce() -> Option<T> {
    let thread = std::thread::Builder::new().spawn_scoped(scope, task);
    move || thread.map_or_else(|_| Some(task()), |thread| thread.join().ok())
}

/// Whether a check found something that is surely not harmless, as a read past an array may be.
fn is_worse(hazard: &Observation) -> bool {
    matches!(hazard.fault, Fault::Crash { cause: Cause::Empty | Cause::NoReturn, .. })
}

struct Runs<'a, C: Copies> {
    watcher: &'a Watcher<'a, C>,
    copy: &'a C::Built,
    found: &'a Counterexample,
    spent_millis: AtomicU64,
}

impl<C: Copies> Runs<'_, C> {
    fn one(&self, board: &Board, worker: usize) -> Result<Probed, Unseen> {
        let (run, trace) = self.watcher.run(self.copy, board, worker, false)?;
        self.spent_millis.fetch_add(
            run.cpu.as_millis() as u64 + trace.len() as u64 / BYTES_READ_PER_MILLI,
            Relaxed,
        );
        if run.ending.is_stall() {
            return Err(Unseen::TooLong);
        }
        let (plain, printed) = if *board == self.found.board {
            (Run::clone(&self.found.run), self.found.answer)
        } else {
            let plain = self.watcher.run_plain(board, worker)?;
            let printed = Spot::Last.answer_of(&plain).filter(|_| is_one_number(&plain.stdout));
            (plain, printed)
        };
        let is_same =
            run.stdout == plain.stdout && [run.ending, plain.ending] == [Ending::Exited(0); 2];
        is_same.then(|| Probed::new(trace, printed)).ok_or(Unseen::Disturbed)
    }
}

impl<C: Copies> Subject for Runs<'_, C> {
    fn has_time(&self) -> bool {
        self.spent_millis.load(Relaxed) < TIME.as_millis() as u64
    }

    fn run(&self, boards: &[Board]) -> Vec<Result<Probed, Unseen>> {
        let runs = boards.iter().map(|board| (board, trace_header(board, false))).collect();
        self.watcher.copies.expect(self.copy, runs, self.watcher.limits_of_a_copy());
        let at_once = |boards: &[Board]| {
            std::thread::scope(|scope| {
                let start = |(worker, board)| beside(scope, move || self.one(board, worker));
                let started = Vec::from_iter(boards.iter().enumerate().map(start));
                Vec::from_iter(
                    started.into_iter().map(|end| end().unwrap_or(Err(Unseen::NotBuilt))),
                )
            })
        };
        boards.chunks(self.watcher.jobs.max(1)).flat_map(at_once).collect()
    }
}
