//! What explaining a failure may cost, so that it cannot take long.

use std::time::Duration;

use slide2048_engine::Board;

use super::Trial;
use crate::{Problem, Runner};

/// The work allowed, in the units of [`work`]: 240 runs at 4×4, or 35 at 20×20.
const WORK: usize = 16_000;
/// How many times as much a quick program gets.
const QUICK: usize = 2;
/// Where runs are cheap, the last shrinking gets this much more work, so that it can finish.
const FINISHING: usize = 3 * WORK;
/// Up to this side, a warm run is cheap in any language.
const SMALL: usize = 8;
/// The work that repeating one board may take, beside all the rest.
const REPEATING: usize = WORK / 32;
/// After this much CPU time of watching, no more runs are spent on making a wrong move smaller. A
/// busy computer then shows the same move as an idle one.
const WATCHING: Duration = Duration::from_secs(3);

/// A stand-in for the time of a run that is the same on every machine. Starting a program costs
/// about as much as searching a board of 50 cells.
fn work(board: &Board) -> usize {
    50 + board.cells().len()
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Budget {
    is_quick: bool,
    work_allowed: usize,
    work_done: usize,
    /// Runs that hang or crash can take any time on any board, so they are charged by time too.
    time_allowed: Duration,
    time_lost: Duration,
    time_watched: Duration,
}

impl Budget {
    pub fn new(runner: &dyn Runner, problem: Problem) -> Self {
        // At ten moves even compiled programs take their time.
        let is_quick = runner.runtime().is_quick && problem == Problem::FiveMoves;
        Self {
            is_quick,
            work_allowed: if is_quick { QUICK * WORK } else { WORK },
            time_allowed: runner.limits().cpu.max(Duration::from_secs(1)),
            ..Self::default()
        }
    }

    pub fn is_out_of_time(&self) -> bool {
        self.time_lost >= self.time_allowed
    }

    /// Allows the work to finish shrinking a board, if its runs are cheap.
    pub fn allow_finishing(&mut self, board: &Board, is_warm: bool) {
        if self.is_quick || (is_warm && board.width() <= SMALL) {
            self.work_allowed = self.work_done + FINISHING;
        }
    }

    pub fn is_half_done(&self) -> bool {
        2 * self.work_done > self.work_allowed
    }

    /// Charges the work of a run, and says whether there was room for it.
    pub fn spend_work(&mut self, board: &Board) -> bool {
        self.work_done += work(board);
        self.work_done <= self.work_allowed && !self.is_out_of_time()
    }

    pub fn spend_time(&mut self, trial: &Trial) {
        self.time_lost += self.lost(trial);
    }

    /// Says whether time for watching is left.
    pub fn spend_on_watching(&mut self, time: Duration) -> bool {
        self.time_watched += time;
        self.time_watched < WATCHING
    }

    /// How often a board is cheap enough to be repeated.
    pub fn repeats(board: &Board) -> usize {
        REPEATING / work(board)
    }

    /// Whether a few more runs like this one would use up the time.
    pub fn is_slow_failure(&self, trial: &Trial) -> bool {
        self.lost(trial) > self.time_allowed / 20
    }

    /// The time that a run took without coming to its end. One that hangs takes all that is allowed.
    fn lost(&self, trial: &Trial) -> Duration {
        if trial.has_finished() {
            Duration::ZERO
        } else if trial.run.ending.is_stall() {
            self.time_allowed
        } else {
            trial.run.cpu
        }
    }
}
