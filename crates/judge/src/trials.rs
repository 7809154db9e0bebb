//! Running a program on many boards at once, with results that do not depend on how many.
//!
//! Workers take boards in order, and a search ends at the first that meets its condition. Runs
//! past that one may have started; they fill the cache but never enter the log or the budget.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;

use rustc_hash::{FxHashMap, FxHashSet};
use slide2048_engine::Board;

use crate::boards::answer;
use crate::output::{Spot, is_one_number};
use crate::{Ending, Error, Run, Settings, Verdict};

/// Something that answers boards: a process, or in tests a model.
pub(crate) trait Executor: Sync {
    /// Runs on one board. No two runs at a time have the same `worker`. Gives `None` if it stops
    /// because `abandon` came true.
    fn run(
        &self,
        board: &Board,
        worker: usize,
        abandon: &dyn Fn() -> bool,
    ) -> Result<Option<Run>, Error>;

    /// Whether a run takes only milliseconds, so that many more can be afforded.
    fn is_quick(&self) -> bool;
}

#[derive(Clone)]
pub(crate) struct Trial {
    pub board: Board,
    pub expected: u64,
    pub run: Arc<Run>,
    /// The number taken as the answer of a run that ended well.
    pub answer: Option<i64>,
}

impl Trial {
    /// The verdict if other output around the answer is overlooked.
    pub fn verdict(&self) -> Verdict {
        match self.run.ending {
            Ending::Exited(0) if self.answer == Some(self.expected as i64) => Verdict::Accepted,
            Ending::Exited(0) => Verdict::WrongAnswer,
            Ending::Exited(_) | Ending::Signal(_) => Verdict::RuntimeError,
            Ending::OutOfTime | Ending::Asleep => Verdict::TimeLimit,
            Ending::OutOfMemory => Verdict::MemoryLimit,
            Ending::Flood => Verdict::OutputLimit,
        }
    }

    pub fn has_finished(&self) -> bool {
        self.run.ending == Ending::Exited(0)
    }

    pub fn is_noisy(&self) -> bool {
        self.has_finished()
            && !self.run.stdout.trim().is_empty()
            && !is_one_number(&self.run.stdout)
    }

    /// A stand-in for its time that is the same on every machine.
    fn cost(&self) -> usize {
        let stalled = matches!(self.verdict(), Verdict::TimeLimit | Verdict::MemoryLimit);
        1 + self.board.cells().len() / 50 + if stalled { 50 } else { 0 }
    }
}

pub(crate) struct Trials<'a> {
    executor: &'a dyn Executor,
    settings: &'a Settings,
    on_trial: &'a (dyn Fn() + Sync),
    cache: Mutex<FxHashMap<Board, (u64, Arc<Run>)>>,
    logged: FxHashSet<Board>,
    spot: Spot,
    /// Every board tried, once each.
    pub log: Vec<Trial>,
    /// The cost of the log.
    pub spent: usize,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl<'a> Trials<'a> {
    pub fn new(
        executor: &'a dyn Executor,
        settings: &'a Settings,
        on_trial: &'a (dyn Fn() + Sync),
    ) -> Self {
        let (cache, logged, log) = Default::default();
        Self { executor, settings, on_trial, cache, logged, spot: Spot::Last, log, spent: 0 }
    }

    pub fn moves(&self) -> u16 {
        self.settings.problem.moves()
    }

    pub fn is_quick(&self) -> bool {
        // At ten moves even compiled programs take their time.
        self.executor.is_quick() && self.moves() <= 5
    }

    /// Tries boards in order until one meets `wanted`, and returns that one and its index.
    pub fn find(
        &mut self,
        boards: &[Board],
        wanted: impl Fn(&Trial) -> bool + Sync,
    ) -> Result<Option<(usize, Trial)>, Error> {
        let (next, end) = (AtomicUsize::new(0), AtomicUsize::new(boards.len()));
        let results = Mutex::new(Vec::new());
        let work = |worker| {
            while let index = next.fetch_add(1, Relaxed)
                && index < end.load(Relaxed)
            {
                let abandon = || index >= end.load(Relaxed) || self.settings.cancel.is_cancelled();
                let Some(trial) = self.try_board(&boards[index], worker, &abandon).transpose()
                else {
                    return;
                };
                if trial.as_ref().map_or(true, &wanted) {
                    end.fetch_min(index + 1, Relaxed);
                }
                lock(&results).push((index, trial));
                (self.on_trial)();
            }
        };
        thread::scope(|scope| {
            for worker in 1..self.settings.jobs.min(boards.len()) {
                scope.spawn(move || work(worker));
            }
            work(0);
        });
        if self.settings.cancel.is_cancelled() {
            return Err(Error::Cancelled);
        }

        let mut results = std::mem::take(&mut *lock(&results));
        results.sort_by_key(|&(index, _)| index);
        for (index, trial) in results {
            let trial = trial?;
            if self.logged.insert(trial.board.clone()) {
                self.spent += trial.cost();
                self.log.push(trial.clone());
            }
            if wanted(&trial) {
                return Ok(Some((index, trial)));
            }
        }
        Ok(None)
    }

    /// Tries all the boards, unless the program stalls on one.
    pub fn sample(&mut self, boards: &[Board]) -> Result<(), Error> {
        self.find(boards, |trial| trial.verdict() == Verdict::TimeLimit).map(drop)
    }

    fn try_board(
        &self,
        board: &Board,
        worker: usize,
        abandon: &dyn Fn() -> bool,
    ) -> Result<Option<Trial>, Error> {
        let cached = lock(&self.cache).get(board).cloned();
        let (expected, run) = match cached {
            Some(known) => known,
            None => {
                let Some(run) = self.executor.run(board, worker, abandon)? else { return Ok(None) };
                let known = (answer(board, self.moves()), Arc::new(run));
                lock(&self.cache).insert(board.clone(), known.clone());
                known
            }
        };
        let answer = self.spot.read(&run.stdout).filter(|_| run.ending == Ending::Exited(0));
        Ok(Some(Trial { board: board.clone(), expected, run, answer }))
    }

    /// Runs a board again, with no other run to slow it down.
    pub fn retry_alone(&mut self, board: &Board) -> Result<Trial, Error> {
        lock(&self.cache).remove(board);
        self.logged.remove(board);
        self.log.retain(|trial| trial.board != *board);
        let found = self.find(std::slice::from_ref(board), |_| true)?;
        found.map(|(_, trial)| trial).ok_or(Error::Cancelled)
    }

    /// Decides where a noisy program puts its answer: at the spot that is right most often.
    pub fn locate_answer(&mut self, boards: &[Board]) -> Result<(), Error> {
        self.sample(boards)?;
        let hits = |spot: &Spot| {
            self.log
                .iter()
                .filter(|trial| spot.read(&trial.run.stdout) == Some(trial.expected as i64))
                .count()
        };
        // A number that is right only now and then is more likely a cell of a printed board.
        let reliable = |spot: &Spot| 4 * hits(spot) >= 3 * self.log.len();
        let spot =
            Spot::ALL.into_iter().rev().filter(reliable).max_by_key(hits).unwrap_or(self.spot);
        self.spot = spot;
        for trial in self.log.iter_mut().filter(|trial| trial.has_finished()) {
            trial.answer = spot.read(&trial.run.stdout);
        }
        Ok(())
    }
}
