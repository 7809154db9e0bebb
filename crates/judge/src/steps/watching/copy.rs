//! Running a probed copy.

use std::time::Duration;

use slide2048_watch::{Batch, Probed, Request, Unseen};

use super::Watcher;
use crate::examination::{Examination, in_order};
use crate::output::is_one_number;
use crate::{Built, Counterexample, Ending, Job, Limits, Purpose, Run, Runner, Stage};

/// The CPU time of one run.
const RUN_TIME: Duration = Duration::from_secs(3);
/// The probe needs memory of its own.
const PROBED_MEMORY: u64 = 1 << 30;
/// About how fast a trace is analysed.
const BYTES_READ_PER_MILLI: u64 = 10_000;

pub(super) struct ProbedCopy<'a> {
    watcher: &'a Watcher<'a>,
    built: Built<'a>,
}

impl<'a> ProbedCopy<'a> {
    pub fn new(watcher: &'a Watcher<'a>, purpose: Purpose) -> Result<Self, Unseen> {
        let built =
            watcher.program.copy(watcher.code.probed(), purpose).or(Err(Unseen::NotBuilt))?;
        Ok(Self { watcher, built })
    }

    /// One run, and its trace.
    pub fn run(&self, request: &Request, worker: usize) -> Result<(Run, String), Unseen> {
        self.run_job(&*self.built.runner, &self.job(request), worker)
    }

    pub fn run_all(
        &self,
        exam: &mut Examination<'_>,
        requests: &[Request],
        found: &Counterexample,
    ) -> Batch {
        self.built.runner.expect(&Vec::from_iter(requests.iter().map(|one| self.job(one))));
        let task = |index: usize, worker, _: &dyn Fn() -> bool| {
            Some(match self.run(&requests[index], worker) {
                Ok((run, trace)) => {
                    let reading = Duration::from_millis(trace.len() as u64 / BYTES_READ_PER_MILLI);
                    let printed = self.printed(exam, &requests[index], &run, found, worker);
                    (run.cpu + reading, printed.map(|printed| Probed { trace, printed }))
                }
                Err(unseen) => (Duration::ZERO, Err(unseen)),
            })
        };
        let done = in_order(requests.len(), self.watcher.settings.jobs, task, |_| false);
        let (costs, runs): (Vec<Duration>, _) = done.into_iter().unzip();
        Batch { runs, has_time: exam.budget.spend_on_watching(costs.into_iter().sum()) }
    }

    /// For runs that are stopped early, and so have no answers.
    pub fn run_starts(&self, requests: &[Request]) -> Batch {
        self.built.runner.expect(&Vec::from_iter(requests.iter().map(|one| self.job(one))));
        let task = |index: usize, worker, _: &dyn Fn() -> bool| {
            Some(
                self.run(&requests[index], worker)
                    .map(|(_, trace)| Probed { trace, printed: None }),
            )
        };
        Batch {
            runs: in_order(requests.len(), self.watcher.settings.jobs, task, |_| false),
            has_time: true,
        }
    }

    /// The answer of a run. It counts only if the copy did what the program itself does on that board.
    fn printed(
        &self,
        exam: &Examination<'_>,
        request: &Request,
        run: &Run,
        found: &Counterexample,
        worker: usize,
    ) -> Result<Option<i64>, Unseen> {
        let (program, board, answer) =
            (self.watcher.program, &request.board, exam.spot().answer_of(run));
        if run.ending.is_stall() {
            return Err(Unseen::TooLong);
        } else if request.is_only_start() {
            return Ok(found.answer.filter(|_| *board == found.board));
        } else if !request.is_plain() {
            return Ok(answer);
        }
        // Debug output may differ from run to run, as when it has a time or an address.
        let is_same = |plain: &Run| {
            let has_same_answer =
                found.noisy && answer.is_some() && answer == exam.spot().answer_of(plain);
            (run.stdout == plain.stdout || has_same_answer)
                && [run.ending, plain.ending] == [Ending::Exited(0); 2]
        };
        if *board == found.board {
            return is_same(&found.run).then_some(found.answer).ok_or(Unseen::Disturbed);
        }
        let plain = |is_warm| {
            let usual = Job::usual(board, Limits { cpu: RUN_TIME, ..program.build.limits });
            Ok(self.run_job(program.runner(), &Job { is_warm, ..usual }, worker)?.0)
        };
        // The copy ran fresh, so a warm run that does just the same is confirmed.
        let warm = exam.may_run_warm(board).then(|| plain(true).ok()).flatten().filter(is_same);
        let plain: Run = warm.map_or_else(|| plain(false), Ok)?;
        is_same(&plain)
            .then_some(answer.filter(|_| is_one_number(&plain.stdout)))
            .ok_or(Unseen::Disturbed)
    }

    fn job(&self, request: &Request) -> Job {
        let memory = self.watcher.program.build.limits.memory.max(PROBED_MEMORY);
        let usual = Job::usual(&request.board, Limits { cpu: RUN_TIME, memory });
        Job { trace: Some(request.header()), ..usual }
    }

    fn run_job(
        &self,
        runner: &dyn Runner,
        job: &Job,
        worker: usize,
    ) -> Result<(Run, String), Unseen> {
        let ran = runner.run_job(job, worker, &|| self.watcher.settings.cancel.is_cancelled());
        (self.watcher.news)(Stage::Ran);
        let outcome = ran.or(Err(Unseen::NotBuilt))?.ok_or(Unseen::TooLong)?;
        match (&job.trace, outcome.trace) {
            (Some(_), None) => Err(Unseen::Disturbed),
            (_, trace) => Ok((outcome.run, trace.unwrap_or_default())),
        }
    }
}
