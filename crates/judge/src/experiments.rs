//! The runs that follow a failure. They share one budget, so explaining cannot take long.

use std::time::Duration;

use slide2048_engine::Board;

use crate::trials::{Trial, Trials};
use crate::{Error, Problem};

/// The work allowed, in the units of [`work`]: 240 runs at 4×4, or 35 at 20×20.
const WORK: usize = 16_000;
/// How many times as much a quick program gets.
const QUICK: usize = 2;

/// A stand-in for the time of a run that is the same on every machine. Starting a program costs
/// about as much as searching a board of 50 cells.
fn work(board: &Board) -> usize {
    50 + board.cells().len()
}

/// Why an experiment has no result.
pub(crate) enum Halt {
    /// The budget is used up, or the check was cancelled.
    NoMoreRuns,
    Error(Error),
}

impl From<Error> for Halt {
    fn from(error: Error) -> Self {
        Self::Error(error)
    }
}

/// The result of an experiment, or `None` if it could not be finished.
pub(crate) fn if_finished<T>(result: Result<T, Halt>) -> Result<Option<T>, Error> {
    match result {
        Ok(value) => Ok(Some(value)),
        Err(Halt::NoMoreRuns) => Ok(None),
        Err(Halt::Error(error)) => Err(error),
    }
}

pub(crate) struct Experiments<'t, 'a> {
    trials: &'t mut Trials<'a>,
    work_allowed: usize,
    work_done: usize,
    /// Runs that hang or crash can take any time on any board, so they are charged by time too.
    time_allowed: Duration,
    time_lost: Duration,
}

impl<'t, 'a> Experiments<'t, 'a> {
    pub fn new(trials: &'t mut Trials<'a>) -> Self {
        // At ten moves even compiled programs take their time.
        let quick = trials.runner.is_quick() && trials.problem() == Problem::FiveMoves;
        Self {
            work_allowed: if quick { QUICK * WORK } else { WORK },
            work_done: 0,
            time_allowed: trials.runner.limits().cpu.max(Duration::from_secs(1)),
            time_lost: Duration::ZERO,
            trials,
        }
    }

    pub fn trials(&self) -> &Trials<'a> {
        self.trials
    }

    pub fn is_spent(&self) -> bool {
        self.is_out_of_time() || self.trials.is_interrupted()
    }

    pub fn is_half_spent(&self) -> bool {
        2 * self.work_done > self.work_allowed || self.is_spent()
    }

    fn is_out_of_time(&self) -> bool {
        self.time_lost >= self.time_allowed
    }

    /// Tries all the boards.
    pub fn sample(&mut self, boards: &[Board]) -> Result<(), Halt> {
        self.first(boards, |_| false).map(drop)
    }

    /// The index of the first board whose trial is `wanted`.
    pub fn first(
        &mut self,
        boards: &[Board],
        wanted: impl Fn(&Trial) -> bool + Sync,
    ) -> Result<Option<usize>, Halt> {
        let mut tried = 0;
        while tried < boards.len() {
            let batch = self.affordable(&boards[tried..]);
            let (known, allowed) = (self.trials.log().len(), self.time_allowed);
            // A batch ends at a slow failure, so that it is charged before more can follow.
            let is_last = |trial: &Trial| wanted(trial) || lost(trial, allowed) > allowed / 20;
            let done = self.trials.until(batch, is_last)?;
            for trial in &self.trials.log()[known..] {
                self.work_done += work(&trial.board);
                self.time_lost += lost(trial, allowed);
            }
            tried += done.len();
            if wanted(done.last().ok_or(Halt::NoMoreRuns)?) {
                return Ok(Some(tried - 1));
            }
        }
        Ok(None)
    }

    /// The first of `boards`, as many as the budget has room for. Known boards are free.
    fn affordable<'b>(&self, boards: &'b [Board]) -> &'b [Board] {
        let mut total = self.work_done;
        let fits = |board: &&Board| {
            self.trials.logged(board).is_some() || {
                total += work(board);
                total <= self.work_allowed && !self.is_out_of_time()
            }
        };
        &boards[..boards.iter().take_while(fits).count()]
    }

    /// Runs a board again, up to `times` if it is cheap, and gives a run with another result.
    /// It always runs once, whatever is left of the budget.
    pub fn other_result(&mut self, trial: &Trial, times: usize) -> Result<Option<Trial>, Error> {
        let result = |trial: &Trial| (trial.has_finished(), trial.answer);
        for _ in 0..times.min(WORK / 32 / work(&trial.board)).max(1) {
            let Some(again) = self.trials.run_again(&trial.board)? else { break };
            self.time_lost += lost(&again, self.time_allowed);
            if result(&again) != result(trial) && !again.run.ending.may_be_bad_luck() {
                return Ok(Some(again));
            } else if self.is_out_of_time() {
                break;
            }
        }
        Ok(None)
    }
}

/// The time that a run took without coming to its end. One that hangs takes all that is `allowed`.
fn lost(trial: &Trial, allowed: Duration) -> Duration {
    if trial.has_finished() {
        Duration::ZERO
    } else if trial.run.ending.is_stall() {
        allowed
    } else {
        trial.run.cpu
    }
}
