//! Watching a program that has failed. Whatever goes wrong here costs only the observation.

use std::time::Duration;

use slide2048_engine::Board;
use slide2048_watch::{
    Batch, Code, CrashKind, Fault, Observation, Probed, Unseen, crash, endless_recursion,
    trace_header, watch,
};

use super::building::Program;
use crate::examination::{Examination, in_order};
use crate::output::{Spot, is_one_number};
use crate::{
    Built, Counterexample, Ending, Findings, Job, Limits, Pattern, Purpose, Run, Runner, Settings,
    Stage, Watched,
};

/// The CPU time of one run.
const RUN_TIME: Duration = Duration::from_secs(3);
/// The probe needs memory of its own.
const PROBED_MEMORY: u64 = 1 << 30;
/// About how fast a trace is analysed.
const BYTES_READ_PER_MILLI: u64 = 10_000;
/// A limit that is broken on a board of this size at most may be broken by endless recursion.
const SMALL: usize = 5;

/// What is seen inside the program, if its failure calls for a look.
pub(crate) fn watched(
    exam: &mut Examination<'_>,
    program: Option<&Program<'_>>,
    findings: &Findings,
) -> Option<Watched> {
    let found = findings.counterexample.as_ref().filter(|found| !found.has_right_value())?;
    let is_over_limit = !matches!(found.run.ending, Ending::Exited(_) | Ending::Signal(_));
    let Some(program) = program.filter(|program| program.build.source.tree.is_some()) else {
        let (file, source) = Default::default();
        let watched = Watched { file, source, seen: Err(Unseen::NoProbe), also: None };
        return (!is_over_limit).then_some(watched);
    };
    if is_over_limit && found.board.width() > SMALL {
        return None;
    }
    (exam.news)(Stage::Explaining);
    let source = program.build.source;
    let code = &Code::new(source.language, &source.text);
    let watcher = Watcher { program, code, found, settings: exam.settings, news: exam.news };
    let (seen, also) = if is_over_limit {
        (Ok(watcher.recursion()?), None)
    } else if found.run.ending != Ending::Exited(0) {
        (watcher.crash(), None)
    } else {
        watcher.wrong_answer(exam, matches!(findings.pattern, Some(Pattern::Unsteady { .. })))
    };
    Some(Watched { file: source.name.clone(), source: source.text.clone(), seen, also })
}

struct Watcher<'a> {
    program: &'a Program<'a>,
    code: &'a Code,
    found: &'a Counterexample,
    settings: &'a Settings,
    news: &'a (dyn Fn(Stage) + Sync),
}

impl Watcher<'_> {
    /// Also gives what the checks of C and C++ find besides.
    fn wrong_answer(
        &self,
        exam: &mut Examination<'_>,
        is_unsteady: bool,
    ) -> (Result<Observation, Unseen>, Option<Observation>) {
        let is_c = self.program.build.source.language.is_c_or_cpp();
        let check = || is_c.then(|| self.checked().ok()).flatten();
        let (seen, hazard) = std::thread::scope(|scope| {
            let thread = std::thread::Builder::new().spawn_scoped(scope, check);
            // No trace of an unsteady program can be trusted to be of the run that failed.
            let seen = if is_unsteady { Err(Unseen::Disturbed) } else { self.traced(exam) };
            // Where no thread can be started, as in a browser, the two take turns.
            (seen, thread.map_or_else(|_| check(), |thread| thread.join().ok().flatten()))
        });
        match (seen, hazard) {
            (Ok(seen), Some(hazard)) if may_be_harmless(&hazard) => (Ok(seen), Some(hazard)),
            (_, Some(hazard)) => (Ok(hazard), None),
            (seen, None) => (seen, None),
        }
    }

    /// What the traces of a few boards show.
    fn traced(&self, exam: &mut Examination<'_>) -> Result<Observation, Unseen> {
        let (copy, found) = (&*self.copy(Purpose::Watching)?.runner, self.found);
        let seen = watch(self.code, &found.board, self.settings.problem.moves(), &mut |boards| {
            let jobs = Vec::from_iter(boards.iter().map(|board| self.probed_job(board, false)));
            copy.expect(&jobs);
            let task = |index: usize, worker, _: &dyn Fn() -> bool| {
                Some(match self.run(copy, &jobs[index], worker) {
                    Ok((run, trace)) => {
                        let reading =
                            Duration::from_millis(trace.len() as u64 / BYTES_READ_PER_MILLI);
                        let board = &boards[index];
                        let is_warm = exam.may_run_warm(board);
                        (run.cpu + reading, self.undisturbed(board, &run, trace, is_warm, worker))
                    }
                    Err(unseen) => (Duration::ZERO, Err(unseen)),
                })
            };
            let done = in_order(jobs.len(), self.settings.jobs, task, |_| false);
            let (costs, runs): (Vec<Duration>, _) = done.into_iter().unzip();
            Batch { runs, has_time: exam.budget.spend_on_watching(costs.into_iter().sum()) }
        })?;
        // It may have printed the right number, in a form that we cannot read.
        let is_unread = matches!(seen.fault, Fault::LostAnswer { .. })
            && found.answer.is_none()
            && found.run.stdout.contains(&found.expected.to_string());
        if is_unread { Err(Unseen::NothingWrong) } else { Ok(seen) }
    }

    /// A trace counts only if the copy did what the program itself does on that board.
    fn undisturbed(
        &self,
        board: &Board,
        run: &Run,
        trace: String,
        may_run_warm: bool,
        worker: usize,
    ) -> Result<Probed, Unseen> {
        if run.ending.is_stall() {
            return Err(Unseen::TooLong);
        }
        let is_same = |plain: &Run| {
            run.stdout == plain.stdout && [run.ending, plain.ending] == [Ending::Exited(0); 2]
        };
        let (plain, printed) = if *board == self.found.board {
            (Run::clone(&self.found.run), self.found.answer)
        } else {
            let plain = |is_warm| {
                let usual =
                    Job::usual(board, Limits { cpu: RUN_TIME, ..self.program.build.limits });
                Ok(self.run(self.program.runner(), &Job { is_warm, ..usual }, worker)?.0)
            };
            // The copy ran fresh, so a warm run that does just the same is confirmed.
            let warm = may_run_warm.then(|| plain(true).ok()).flatten().filter(is_same);
            let plain: Run = warm.map_or_else(|| plain(false), Ok)?;
            let printed = Spot::Last.answer_of(&plain).filter(|_| is_one_number(&plain.stdout));
            (plain, printed)
        };
        is_same(&plain).then_some(Probed { trace, printed }).ok_or(Unseen::Disturbed)
    }

    fn crash(&self) -> Result<Observation, Unseen> {
        let source = self.program.build.source;
        if source.language.is_c_or_cpp() {
            return self.checked();
        }
        let said = crash(self.code, &self.found.board, &source.name, &self.found.run.stderr, "");
        said.or_else(|| self.recursion()).ok_or(Unseen::NothingWrong)
    }

    /// What the checks of a C or C++ toolchain find.
    fn checked(&self) -> Result<Observation, Unseen> {
        let (mut run, mut trace) = self.run_silently(Purpose::Checking)?;
        // The sanitizer of Apple's clang 17 can hang before `main`. A browser has no such library.
        if run.ending.is_stall() && !self.program.runner().runtime().in_browser {
            (run, trace) = self.run_silently(Purpose::Trapping)?;
        }
        let (board, name) = (&self.found.board, &self.program.build.source.name);
        crash(self.code, board, name, &run.stderr, &trace).ok_or(Unseen::NothingWrong)
    }

    fn recursion(&self) -> Option<Observation> {
        let (_, trace) = self.run_silently(Purpose::Watching).ok()?;
        endless_recursion(self.code, &self.found.board, &trace)
    }

    fn copy(&self, purpose: Purpose) -> Result<Built<'_>, Unseen> {
        self.program.copy(self.code.probed(), purpose).or(Err(Unseen::NotBuilt))
    }

    /// A run on the counterexample whose trace says only how it ended.
    fn run_silently(&self, purpose: Purpose) -> Result<(Run, String), Unseen> {
        self.run(&*self.copy(purpose)?.runner, &self.probed_job(&self.found.board, true), 0)
    }

    fn probed_job(&self, board: &Board, is_silent: bool) -> Job {
        let memory = self.program.build.limits.memory.max(PROBED_MEMORY);
        let usual = Job::usual(board, Limits { cpu: RUN_TIME, memory });
        Job { trace: Some(trace_header(board, is_silent)), ..usual }
    }

    /// One run, and its trace if the job has one.
    fn run(&self, runner: &dyn Runner, job: &Job, worker: usize) -> Result<(Run, String), Unseen> {
        let ran = runner.run_job(job, worker, &|| self.settings.cancel.is_cancelled());
        (self.news)(Stage::Ran);
        let outcome = ran.or(Err(Unseen::NotBuilt))?.ok_or(Unseen::TooLong)?;
        match (&job.trace, outcome.trace) {
            (Some(_), None) => Err(Unseen::Disturbed),
            (_, trace) => Ok((outcome.run, trace.unwrap_or_default())),
        }
    }
}

/// A read past an array may do no harm. An empty container or a missing `return` surely does.
fn may_be_harmless(hazard: &Observation) -> bool {
    !matches!(hazard.fault, Fault::Crash { cause: CrashKind::Empty | CrashKind::NoReturn, .. })
}
