//! The one owner of the log of runs and of the budget, from the first test to the last step. No
//! board is run twice unless that is asked.
//!
//! Workers may start boards past the one that ends a search. Those runs are dropped, so the log is
//! the same for any number of workers.

mod budget;
mod experiments;
mod in_order;
mod trial;
mod warmth;

use std::io;
use std::sync::Arc;
use std::time::Duration;

use rustc_hash::FxHashMap;
use slide2048_engine::Board;

use crate::boards::answer;
use crate::output::Spot;
use crate::{Ending, Job, Limits, Problem, Run, Runner, Settings, Stage, Unfinished};
use budget::Budget;
pub(crate) use experiments::Spent;
pub(crate) use in_order::in_order;
pub(crate) use trial::Trial;
use warmth::Warmth;

/// The bytes of each end of an output that the user asked to see. Nobody reads more than 1 MiB.
const KEPT_FOR_READING: usize = 512 << 10;

pub(crate) struct Examination<'a> {
    pub runner: &'a dyn Runner,
    pub settings: &'a Settings,
    pub news: &'a (dyn Fn(Stage) + Sync),
    chosen: Vec<Board>,
    pub budget: Budget,
    warmth: Warmth,
    /// Where the answer is in the program's output.
    spot: Spot,
    log: Vec<Trial>,
    place_in_log: FxHashMap<Board, usize>,
    /// Why a run that was needed gave no result. From then on nothing is run, so every step soon
    /// comes to its end, and none has to pass an error on.
    trouble: Option<Unfinished>,
}

impl<'a> Examination<'a> {
    pub fn new(
        runner: &'a dyn Runner,
        settings: &'a Settings,
        news: &'a (dyn Fn(Stage) + Sync),
    ) -> Self {
        let (chosen, budget) = (settings.problem.chosen(), Budget::new(runner, settings.problem));
        let (log, place_in_log, trouble) = Default::default();
        let warmth = runner.runtime().has_warm_runs.then(Warmth::allowed).unwrap_or_default();
        let spot = Spot::Last;
        Self { runner, settings, news, chosen, budget, warmth, spot, log, place_in_log, trouble }
    }

    pub fn problem(&self) -> Problem {
        self.settings.problem
    }

    /// Every board tried, once each, the oldest first.
    pub fn log(&self) -> &[Trial] {
        &self.log
    }

    pub fn logged(&self, board: &Board) -> Option<&Trial> {
        self.place_in_log.get(board).map(|&place| &self.log[place])
    }

    /// Whether the check was cancelled, the program could not be run, or a warm run has misled us.
    pub fn has_stopped(&self) -> bool {
        self.trouble.is_some() || self.settings.cancel.is_cancelled() || self.warmth.has_misled()
    }

    /// Why it has stopped, if it has.
    pub fn end(self) -> Option<Unfinished> {
        self.trouble.or(self.settings.cancel.is_cancelled().then_some(Unfinished::Cancelled))
    }

    /// About `count` of the chosen boards, evenly from those up to a size.
    pub fn spread(&self, size: usize, count: usize) -> Vec<Board> {
        let small = &self.chosen[..self.chosen.partition_point(|board| board.width() <= size)];
        small.iter().step_by(small.len().div_ceil(count)).cloned().collect()
    }

    /// The trials of `boards` in order, up to and including the first that `is_last`, or as many
    /// as were done before the check stopped.
    pub fn until(
        &mut self,
        boards: &[Board],
        is_last: impl Fn(&Trial) -> bool + Sync,
    ) -> Vec<Trial> {
        let known_last = boards.iter().position(|board| self.logged(board).is_some_and(&is_last));
        let count = known_last.map_or(boards.len(), |index| index + 1);
        let new = boards[..count].iter().filter(|board| self.logged(board).is_none());
        self.runner.expect(&Vec::from_iter(new.map(|board| self.cheapest_job(board))));
        let task = |index: usize, worker, unneeded: &dyn Fn() -> bool| {
            let known = self.logged(&boards[index]).cloned().map(Ok);
            known.or_else(|| self.run_cheaply(&boards[index], worker, unneeded))
        };
        let (results, is_whole) = self.in_parallel(count, task, &is_last);
        let done = self.accept(results, is_whole);
        done.iter().for_each(|trial| self.record(trial));
        done
    }

    /// The results of some tasks in order, up to an error or a trial that `is_last`. Also says whether
    /// none is missing.
    fn in_parallel(
        &self,
        count: usize,
        task: impl Fn(usize, usize, &dyn Fn() -> bool) -> Option<Result<Trial, Unfinished>> + Sync,
        is_last: impl Fn(&Trial) -> bool + Sync,
    ) -> (Vec<Result<Trial, Unfinished>>, bool) {
        let ends = |result: &Result<Trial, _>| result.as_ref().map_or(true, &is_last);
        let results = in_order(count, self.settings.jobs, task, ends);
        let is_whole = results.len() == count || results.last().is_some_and(ends);
        (results, is_whole)
    }

    /// Runs a board once more, fresh and with no other run beside it, and leaves the log as it is.
    fn run_again(&mut self, board: &Board) -> Option<Trial> {
        self.run_alone(board, None)
    }

    fn run_alone(&mut self, board: &Board, job: Option<&Job>) -> Option<Trial> {
        let result = self.run(board, job, 0, &|| false);
        let is_whole = result.is_some();
        self.accept(Vec::from_iter(result), is_whole).pop()
    }

    /// Runs a board fresh, and keeps far more of its output than usual. Leaves the log as it is.
    pub fn run_keeping_output(&mut self, board: &Board) -> Option<Trial> {
        let job = &Job { kept: KEPT_FOR_READING, ..Job::usual(board, self.runner.limits()) };
        self.run_alone(board, Some(job))
    }

    /// Runs a board once more, with no other run beside it, in the place of its last run.
    pub fn replace_by_a_new_run(&mut self, board: &Board) {
        self.run_again(board).iter().for_each(|trial| self.record(trial));
    }

    /// Like [`replace_by_a_new_run`](Self::replace_by_a_new_run), but the run may go on past the
    /// limit, to show how long it needs. It is then out of time all the same.
    pub fn run_past_the_limit(&mut self, board: &Board, cpu: Duration) {
        let (limit, input) = (self.runner.limits().cpu, format!("{board:#}"));
        for mut trial in self.aside(&[(board, input)], cpu) {
            if trial.run.cpu > limit {
                trial.is_late = trial.has_finished();
                (Arc::make_mut(&mut trial.run).ending, trial.answer) = (Ending::OutOfTime, None);
            }
            self.record(&trial);
        }
    }

    /// Runs the program on texts that stand for boards, each for so much `cpu` time, and leaves the
    /// log as it is. Gives no trials if the runner cannot do that, or the check stops.
    pub fn aside(&mut self, texts: &[(&Board, String)], cpu: Duration) -> Vec<Trial> {
        let limits = Limits { cpu, ..self.runner.limits() };
        let task = |index: usize, worker, unneeded: &dyn Fn() -> bool| {
            let (board, input) = texts[index].clone();
            self.run(board, Some(&Job { input, ..Job::usual(board, limits) }), worker, unneeded)
        };
        let (results, is_whole) = self.in_parallel(texts.len(), task, |_| false);
        if let Some(Err(Unfinished::Io(error))) = results.last()
            && error.kind() == io::ErrorKind::Unsupported
        {
            return Vec::new();
        }
        Some(self.accept(results, is_whole)).filter(|_| self.trouble.is_none()).unwrap_or_default()
    }

    /// The least CPU time of a fresh run that ended well. Starting the program takes no more than that.
    pub fn quickest(&self) -> Option<Duration> {
        let fresh = self.log.iter().filter(|trial| !trial.is_warm);
        let ended = fresh.filter(|trial| trial.has_finished() || trial.is_late);
        ended.map(|trial| trial.run.cpu).min()
    }

    /// Where the answer is in what the program prints.
    pub fn spot(&self) -> Spot {
        self.spot
    }

    /// Takes this number as the answer, in the runs so far and in those to come.
    pub fn read_answers_at(&mut self, spot: Spot) {
        self.spot = spot;
        self.log.iter_mut().for_each(|trial| trial.answer = spot.answer_of(&trial.run));
    }

    /// The trials among some results. An error stops the check, and so does a missing result.
    fn accept(&mut self, results: Vec<Result<Trial, Unfinished>>, is_whole: bool) -> Vec<Trial> {
        let mut done = Vec::new();
        for result in results {
            match result {
                Ok(trial) => done.push(trial),
                Err(error) => _ = self.trouble.get_or_insert(error),
            }
        }
        if !is_whole && !self.warmth.has_misled() {
            self.trouble.get_or_insert(Unfinished::Cancelled);
        }
        done
    }

    fn record(&mut self, trial: &Trial) {
        let place = *self.place_in_log.entry(trial.board.clone()).or_insert(self.log.len());
        match self.log.get_mut(place) {
            Some(old) => old.clone_from(trial),
            None => self.log.push(trial.clone()),
        }
    }

    /// One run of a board: the usual one, or a job that stands for it.
    fn run(
        &self,
        board: &Board,
        job: Option<&Job>,
        worker: usize,
        unneeded: &dyn Fn() -> bool,
    ) -> Option<Result<Trial, Unfinished>> {
        let abandon = &|| unneeded() || self.has_stopped();
        let run = match job {
            _ if self.has_stopped() => return None,
            Some(job) => self.runner.run_job(job, worker, abandon).transpose()?.map(|it| it.run),
            None => self.runner.run(board, worker, abandon).transpose()?,
        };
        Some(run.map(Run::with_memory_errors).map(|run| {
            (self.news)(Stage::Ran);
            let (expected, answer) =
                (answer(board, self.problem().moves()), self.spot.answer_of(&run));
            Trial {
                board: board.clone(),
                expected,
                run: Arc::new(run),
                answer,
                is_late: false,
                is_warm: job.is_some_and(|job| job.is_warm),
                has_stalled_warm: false,
            }
        }))
    }
}

/// How long a run may go on when it is known to break this limit.
pub(crate) fn patience(limit: Duration) -> Duration {
    let extra = limit.saturating_mul(9).clamp(Duration::from_secs(5), Duration::from_secs(20));
    limit.saturating_add(extra)
}
