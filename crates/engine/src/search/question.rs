//! What the threads share while they answer one question.

use std::sync::atomic::{AtomicU8, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};

use web_time::Instant;

use super::progress::Reporter;
use super::storage::{Budget, Pile};
use super::{Moves, Solver, Stats, Stop};
use crate::board::{Rank, tile_of};
use crate::kernel::Format;
use crate::{Board, Direction};

/// Which is the highest rank, above `known` and up to `goal`, that `moves` can reach?
pub struct Question<'a> {
    pub board: &'a Board,
    pub moves: u32,
    /// No tile on the board is higher.
    pub known: Rank,
    /// The search ends when it finds this rank, since none higher can be made or is wanted.
    pub goal: Rank,
}

pub struct Answer {
    /// The highest rank found, and moves that make it at their end.
    pub found: Option<(Rank, Vec<Direction>)>,
    pub stopped: Option<Stop>,
}

/// A search for the answer to one question.
pub struct Search<'a> {
    pub solver: &'a Solver,
    pub question: Question<'a>,
    pub format: Format,
    pub budget: Budget,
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
        // The search ends at the goal, so no board that holds it is stored.
        let format = Format::new(question.board, question.goal - 1);
        let lanes = solver.kernel.lanes();
        let budget = match solver.moves {
            Moves::AtMost(_) => Budget::depth_first(solver.memory, format, lanes, question.moves),
            Moves::Unlimited => Budget::beams(solver.memory, format, lanes),
        };
        Self {
            solver,
            format,
            budget,
            deadline: solver.time_limit.and_then(|limit| started.checked_add(limit)),
            target: AtomicU8::new(question.known + 1),
            found: Mutex::default(),
            outcome: OnceLock::new(),
            stats: Mutex::default(),
            question,
        }
    }

    pub fn root(&self) -> Pile {
        Pile::root(self.question.board, self.format, self.question.moves)
    }

    /// The rank above the best one found.
    pub fn target(&self) -> Rank {
        self.target.load(Relaxed)
    }

    /// Notes moves that make a tile of `rank`.
    pub fn record(&self, rank: Rank, moves: Vec<Direction>) {
        let mut found = lock(&self.found);
        if rank >= self.target() {
            *found = Some((rank, moves));
            if rank == self.question.goal {
                self.end(None);
            } else {
                self.target.store(rank + 1, Relaxed);
            }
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
    pub fn poll(&self, counts: &Stats, reporter: Option<&mut Reporter<'_>>) -> u64 {
        let nodes = {
            let mut stats = lock(&self.stats);
            stats.absorb(counts);
            stats.nodes
        };
        if let Some(reporter) = reporter {
            let best = || lock(&self.found).clone().map(|(rank, moves)| (tile_of(rank), moves));
            reporter.report(nodes, best);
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
