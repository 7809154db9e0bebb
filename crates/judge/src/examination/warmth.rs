//! Warm runs: those in a process that other runs have used.
//!
//! A warm run never decides against a program. One that does not end well is made again fresh at
//! once. So is the first that does, and any other before a report shows it. If the two ever differ,
//! all warm runs are forgotten, and the work is done again with fresh ones.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

use slide2048_engine::Board;

use super::{Budget, Examination, Trial};
use crate::{Job, Limits, Problem, Unfinished};

/// A warm run gets one part in so many of the time limit. A slower one gains little by being warm.
const SHARE_OF_THE_LIMIT: u32 = 5;

#[derive(Default)]
pub(super) struct Warmth {
    /// The side from which boards run fresh.
    too_large: AtomicUsize,
    was_compared: AtomicBool,
    has_misled: AtomicBool,
}

impl Warmth {
    /// The largest boards decide time and memory, so they always run fresh.
    pub fn allowed() -> Self {
        Self { too_large: Problem::MAX_SIZE.into(), ..Self::default() }
    }

    pub fn has_misled(&self) -> bool {
        self.has_misled.load(Relaxed)
    }

    fn compare(&self, warm: &Trial, fresh: &Trial) {
        let result = |trial: &Trial| (trial.has_finished(), trial.answer, trial.is_untidy());
        self.has_misled.fetch_or(result(warm) != result(fresh), Relaxed);
    }
}

impl Examination<'_> {
    /// A 1×1 board runs fresh, since it shows how long a start takes.
    pub fn may_run_warm(&self, board: &Board) -> bool {
        (2..self.warmth.too_large.load(Relaxed)).contains(&board.width())
    }

    /// The first run to make of a board.
    pub fn cheapest_job(&self, board: &Board) -> Job {
        let (limits, is_warm) = (self.runner.limits(), self.may_run_warm(board));
        let cpu = if is_warm { limits.cpu / SHARE_OF_THE_LIMIT } else { limits.cpu };
        Job { is_warm, ..Job::usual(board, Limits { cpu, ..limits }) }
    }

    /// The trial of a board, warm if that will do.
    pub(super) fn run_cheaply(
        &self,
        board: &Board,
        worker: usize,
        unneeded: &dyn Fn() -> bool,
    ) -> Option<Result<Trial, Unfinished>> {
        let (job, warmth) = (&self.cheapest_job(board), &self.warmth);
        let warm = match job.is_warm.then(|| self.run(board, Some(job), worker, unneeded)) {
            Some(None) => return None,
            Some(Some(Ok(warm))) => Some(warm),
            // If the trouble is not with warm runs alone, a fresh one meets it too.
            Some(Some(Err(_))) => {
                warmth.too_large.store(0, Relaxed);
                None
            }
            None => None,
        };
        let Some(warm) = warm else { return self.run(board, None, worker, unneeded) };
        if warm.has_finished() && warmth.was_compared.swap(true, Relaxed) {
            return Some(Ok(warm));
        }
        // Nothing would compare the two again, if this run were dropped.
        let unneeded = &|| !warm.has_finished() && unneeded();
        Some(self.run(board, None, worker, unneeded)?.map(|fresh| {
            if warm.has_finished() {
                warmth.compare(&warm, &fresh);
            } else if warm.run.ending.is_stall() {
                warmth.too_large.fetch_min(board.width(), Relaxed);
            } else if fresh.has_finished() {
                warmth.too_large.store(0, Relaxed);
            }
            Trial { has_stalled_warm: warm.run.ending.is_stall(), ..fresh }
        }))
    }

    /// The fresh trial of a board, in the place of a warm one. There is none if the check stops first.
    pub fn confirm(&mut self, trial: Trial) -> Option<Trial> {
        if !trial.is_warm {
            return Some(trial);
        }
        let fresh = self.run_again(&trial.board)?;
        self.warmth.compare(&trial, &fresh);
        self.record(&fresh);
        Some(fresh)
    }

    /// Does some work, and does it again with only fresh runs if a warm one has misled it.
    pub fn beyond_doubt<T>(&mut self, mut work: impl FnMut(&mut Self) -> T) -> T {
        let result = work(self);
        if !self.warmth.has_misled() {
            return result;
        }
        (self.warmth, self.budget) = (Warmth::default(), Budget::new(self.runner, self.problem()));
        self.place_in_log.clear();
        let log = std::mem::take(&mut self.log);
        log.iter().filter(|trial| !trial.is_warm).for_each(|trial| self.record(trial));
        work(self)
    }
}
