//! Stopping a search from outside, and hearing how it goes.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use web_time::Instant;

use crate::Direction;

/// A handle that stops a search from another thread. Clones share one flag, which stays set.
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    /// A handle that is not cancelled.
    pub fn new() -> Self {
        Self::default()
    }

    /// Stops every search that has this handle, now and later.
    pub fn cancel(&self) {
        self.0.store(true, Relaxed);
    }

    /// Whether [`cancel`](Self::cancel) was called.
    pub fn is_cancelled(&self) -> bool {
        self.0.load(Relaxed)
    }
}

/// Cancels once the flag is set, as a signal handler can do.
impl From<Arc<AtomicBool>> for Cancel {
    fn from(flag: Arc<AtomicBool>) -> Self {
        Self(flag)
    }
}

/// What ended a search early.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    /// The time limit passed.
    TimeLimit,
    /// The [`Cancel`] handle was used.
    Cancelled,
    /// A search of unlimited moves filled its memory.
    Memory,
}

/// A search under way.
#[derive(Clone, Debug, Default)]
pub struct Progress {
    /// The largest tile found so far.
    pub largest: u64,
    /// Moves that reach it.
    pub moves: Vec<Direction>,
    /// No tile above this can be reached. When it equals `largest`, only the shortest moves are
    /// still being sought.
    pub upper_bound: u64,
    /// Boards visited so far.
    pub nodes: u64,
    /// The time since the start.
    pub elapsed: Duration,
}

const REPORT_EVERY: Duration = Duration::from_millis(100);

/// Calls the progress callback at a steady pace.
pub(super) struct Reporter<'a> {
    pub started: Instant,
    /// What was known when the current search began.
    pub known: Progress,
    due: Duration,
    callback: &'a mut dyn FnMut(&Progress),
}

impl<'a> Reporter<'a> {
    pub fn new(callback: &'a mut dyn FnMut(&Progress)) -> Self {
        Self { started: Instant::now(), known: Progress::default(), due: REPORT_EVERY, callback }
    }

    /// `best` gives the largest tile that the current search has found, and its moves.
    pub fn report(&mut self, nodes: u64, best: impl FnOnce() -> Option<(u64, Vec<Direction>)>) {
        let elapsed = self.started.elapsed();
        if elapsed >= self.due {
            self.due = elapsed + REPORT_EVERY;
            // A search for shorter moves finds the known tile again, and from another board.
            let better = best().filter(|&(largest, _)| largest > self.known.largest);
            let (largest, moves) =
                better.unwrap_or_else(|| (self.known.largest, self.known.moves.clone()));
            let nodes = nodes + self.known.nodes;
            (self.callback)(&Progress { largest, moves, nodes, elapsed, ..self.known });
        }
    }
}
