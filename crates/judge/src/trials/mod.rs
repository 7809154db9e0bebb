//! The record of what the program did on each board. No board is run twice unless that is asked.
//!
//! Workers may start boards past the one that ends a search. Those runs are dropped, so the log is
//! the same for any number of workers.

mod in_order;
mod trial;

use std::io;
use std::sync::Arc;
use std::time::Duration;

use rustc_hash::FxHashMap;
use slide2048_engine::Board;

use crate::boards::answer;
use crate::output::Spot;
use crate::{Ending, Error, Problem, Run, Runner, Settings, Stage};
use in_order::in_order;
pub(crate) use trial::Trial;

pub(crate) struct Trials<'a> {
    pub runner: &'a dyn Runner,
    settings: &'a Settings,
    news: &'a (dyn Fn(Stage) + Sync),
    /// Where the answer is in the program's output.
    spot: Spot,
    log: Vec<Trial>,
    place_in_log: FxHashMap<Board, usize>,
    /// Whether a run that was needed gave no result.
    cut_short: bool,
}

impl<'a> Trials<'a> {
    pub fn new(
        runner: &'a dyn Runner,
        settings: &'a Settings,
        news: &'a (dyn Fn(Stage) + Sync),
    ) -> Self {
        let (log, place_in_log) = Default::default();
        Self { runner, settings, news, spot: Spot::Last, log, place_in_log, cut_short: false }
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

    /// Whether the check was cancelled. From then on nothing more is run.
    pub fn is_interrupted(&self) -> bool {
        self.cut_short || self.settings.cancel.is_cancelled()
    }

    /// The trials of `boards` in order, up to and including the first that `is_last`, or as many
    /// as were done before an interruption.
    pub fn until(
        &mut self,
        boards: &[Board],
        is_last: impl Fn(&Trial) -> bool + Sync,
    ) -> Result<Vec<Trial>, Error> {
        let known_last = boards.iter().position(|board| self.logged(board).is_some_and(&is_last));
        let count = known_last.map_or(boards.len(), |index| index + 1);
        let new = boards[..count].iter().filter(|board| self.logged(board).is_none());
        self.runner.expect(&Vec::from_iter(new));
        let task = |index: usize, worker, unneeded: &dyn Fn() -> bool| {
            let known = self.logged(&boards[index]).cloned().map(Ok);
            known.or_else(|| self.run(&boards[index], worker, unneeded).transpose())
        };
        let ends = |result: &Result<Trial, Error>| result.as_ref().map_or(true, &is_last);
        let done = in_order(count, self.settings.jobs, task, ends);
        let done = done.into_iter().collect::<Result<Vec<_>, _>>()?;

        self.cut_short |= done.len() < count && !done.last().is_some_and(&is_last);
        done.iter().for_each(|trial| self.record(trial));
        Ok(done)
    }

    /// Runs a board once more, with no other run beside it, and leaves the log as it is.
    pub fn run_again(&mut self, board: &Board) -> Result<Option<Trial>, Error> {
        let trial = self.run(board, 0, &|| false)?;
        self.cut_short |= trial.is_none();
        Ok(trial)
    }

    /// Like [`run_again`](Self::run_again), but the new run takes the place of the old.
    pub fn replace_by_a_new_run(&mut self, board: &Board) -> Result<(), Error> {
        self.run_again(board)?.iter().for_each(|trial| self.record(trial));
        Ok(())
    }

    /// Like [`replace_by_a_new_run`](Self::replace_by_a_new_run), but the run may go on past the
    /// limit, to show how long it needs. It is then out of time all the same.
    pub fn run_past_the_limit(&mut self, board: &Board) -> Result<(), Error> {
        if !self.runner.counts_cpu_time() {
            return self.replace_by_a_new_run(board);
        }
        let (limit, input) = (self.runner.limits().cpu, format!("{board:#}"));
        for mut trial in self.aside(&[(board, input)], patience(limit))? {
            if trial.run.cpu > limit {
                trial.is_late = trial.has_finished();
                (Arc::make_mut(&mut trial.run).ending, trial.answer) = (Ending::OutOfTime, None);
            }
            self.record(&trial);
        }
        Ok(())
    }

    /// Runs the program on texts that stand for boards, each for so much `cpu` time, and leaves the
    /// log as it is. Gives no trials if the runner cannot do that, or the check is cancelled.
    pub fn aside(
        &mut self,
        texts: &[(&Board, String)],
        cpu: Duration,
    ) -> Result<Vec<Trial>, Error> {
        if self.is_interrupted() {
            return Ok(Vec::new());
        }
        let task = |index: usize, worker, unneeded: &dyn Fn() -> bool| {
            let (board, text) = &texts[index];
            let abandon = || unneeded() || self.is_interrupted();
            let run = self.runner.run_text(text, cpu, worker, &abandon).transpose()?;
            Some(run.map(|run| self.trial(board, run)))
        };
        let done = in_order(texts.len(), self.settings.jobs, task, Result::is_err);
        match done.into_iter().collect::<Result<Vec<_>, _>>() {
            Err(Error::Io(error)) if error.kind() == io::ErrorKind::Unsupported => Ok(Vec::new()),
            Ok(done) if done.len() < texts.len() => {
                self.cut_short = true;
                Ok(Vec::new())
            }
            all => all,
        }
    }

    /// The least CPU time of a run that ended well. Starting the program takes no more than that.
    pub fn quickest(&self) -> Option<Duration> {
        let ended = self.log.iter().filter(|trial| trial.has_finished() || trial.is_late);
        ended.map(|trial| trial.run.cpu).min()
    }

    /// Takes this number as the answer, in the runs so far and in those to come.
    pub fn read_answers_at(&mut self, spot: Spot) {
        self.spot = spot;
        self.log.iter_mut().for_each(|trial| trial.answer = spot.answer_of(&trial.run));
    }

    fn record(&mut self, trial: &Trial) {
        let place = *self.place_in_log.entry(trial.board.clone()).or_insert(self.log.len());
        match self.log.get_mut(place) {
            Some(old) => old.clone_from(trial),
            None => self.log.push(trial.clone()),
        }
    }

    fn run(
        &self,
        board: &Board,
        worker: usize,
        unneeded: &dyn Fn() -> bool,
    ) -> Result<Option<Trial>, Error> {
        if self.is_interrupted() {
            return Ok(None);
        }
        let run = self.runner.run(board, worker, &|| unneeded() || self.is_interrupted())?;
        Ok(run.map(|run| self.trial(board, run)))
    }

    fn trial(&self, board: &Board, run: Run) -> Trial {
        (self.news)(Stage::Ran);
        let expected = answer(board, self.problem().moves());
        let answer = self.spot.answer_of(&run);
        Trial { board: board.clone(), expected, run: Arc::new(run), answer, is_late: false }
    }
}

/// How long a run may go on when it is known to break this limit.
pub(crate) fn patience(limit: Duration) -> Duration {
    let extra = limit.saturating_mul(9).clamp(Duration::from_secs(5), Duration::from_secs(20));
    limit.saturating_add(extra)
}

/// About `count` boards of a suite, evenly from those up to a size.
pub(crate) fn spread(suite: &[Board], size: usize, count: usize) -> Vec<Board> {
    let small = &suite[..suite.partition_point(|board| board.width() <= size)];
    small.iter().step_by(small.len().div_ceil(count)).cloned().collect()
}
