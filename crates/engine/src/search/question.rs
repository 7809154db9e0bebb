//! What the threads share while they answer one question.

use std::sync::atomic::{AtomicU8, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};

use web_time::Instant;

use super::depth_first::Visitor;
use super::progress::Reporter;
use super::{Solver, Stats, Stop};
use crate::board::{Rank, tile_of};
use crate::search::storage::Path;
use crate::search::storage::Stack;
use crate::{Board, Direction};

/// Which is the highest rank, above `known` and up to `goal`, that `moves` can reach?
pub struct Question<'a> {
    pub board: &'a Board,
    pub moves: u32,
    /// No tile on the board is higher.
    pub known: Rank,
    pub goal: Rank,
}

pub struct Answer {
    /// The highest rank found, and moves that make it at their end.
    pub found: Option<(Rank, Vec<Direction>)>,
    pub stopped: Option<Stop>,
}

pub struct Search<'a> {
    pub solver: &'a Solver,
    pub question: Question<'a>,
    deadline: Option<Instant>,
    target: AtomicU8,
    found: Mutex<Option<(Rank, Vec<Direction>)>>,
    /// Set once: to `None` when the answer is certain, else to what stopped the search.
    outcome: OnceLock<Option<Stop>>,
    stats: Mutex<Stats>,
}

/// A poisoned lock means that a panic is already on its way to the caller.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl<'a> Search<'a> {
    pub fn new(solver: &'a Solver, question: Question<'a>, started: Instant) -> Self {
        Self {
            solver,
            deadline: solver.time_limit.and_then(|limit| started.checked_add(limit)),
            target: AtomicU8::new(question.known + 1),
            found: Mutex::default(),
            outcome: OnceLock::new(),
            stats: Mutex::default(),
            question,
        }
    }

    pub fn root(&self) -> Stack {
        Stack::root(self.question.board, self.question.moves)
    }

    pub fn visitor(&self) -> Visitor {
        Visitor::new(self.question.board, self.solver.kernel, self.solver.rules)
    }

    /// The rank above the best one found.
    pub fn target(&self) -> Rank {
        self.target.load(Relaxed)
    }

    pub fn record(&self, reached: Option<(Rank, Path)>) {
        let Some((rank, path)) = reached else { return };
        let mut found = lock(&self.found);
        if rank >= self.target() {
            *found = Some((rank, path.to_vec()));
            self.target.store(rank + 1, Relaxed);
        }
        if rank >= self.question.goal {
            self.end(None);
        }
    }

    /// The first call decides the outcome.
    pub fn end(&self, stopped: Option<Stop>) {
        self.outcome.get_or_init(|| stopped);
    }

    pub fn is_over(&self) -> bool {
        self.outcome.get().is_some()
    }

    /// Hands in a thread's counts and checks the limits. Returns the nodes of all threads.
    pub fn poll(&self, visitor: &mut Visitor, reporter: Option<&mut Reporter<'_>>) -> u64 {
        let nodes = {
            let mut stats = lock(&self.stats);
            stats.absorb(&visitor.take_stats());
            stats.nodes
        };
        if let Some(reporter) = reporter {
            reporter.report(tile_of(self.target() - 1), nodes);
        }
        if self.solver.cancel.is_cancelled() {
            self.end(Some(Stop::Cancelled));
        } else if self.deadline.is_some_and(|deadline| Instant::now() >= deadline) {
            self.end(Some(Stop::TimeLimit));
        }
        nodes
    }

    pub fn finish(self, stats: &mut Stats) -> Answer {
        stats.absorb(&lock(&self.stats));
        Answer { found: lock(&self.found).take(), stopped: self.outcome.get().copied().flatten() }
    }
}
