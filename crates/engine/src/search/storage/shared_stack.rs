//! The stack, for threads that all take their piles from it.

use std::sync::{Condvar, Mutex, PoisonError};
use std::time::Duration;

use super::pile::Pile;
use super::stack::Stack;
use crate::search::question::lock;

/// How long a thread waits for work before it looks at the clock again.
const PATIENCE: Duration = Duration::from_millis(5);

pub struct SharedStack {
    state: Mutex<State>,
    changed: Condvar,
}

struct State {
    stack: Stack,
    /// Piles that are taken, and whose children are not here yet.
    taken: usize,
    /// Threads that wait for a pile. To wake none would still be a call to the system.
    waiting: usize,
}

pub enum Next {
    /// [`SharedStack::done`] must follow.
    Pile(Pile),
    NotYet,
    /// No work is left, here or with another thread.
    Finished,
}

impl SharedStack {
    pub fn new(stack: Stack) -> Self {
        Self { state: Mutex::new(State { stack, taken: 0, waiting: 0 }), changed: Condvar::new() }
    }

    /// The next pile. If there is none for now, this waits a little. When memory is short, only
    /// one thread at a time gets a pile.
    pub fn take(&self) -> Next {
        let mut state = lock(&self.state);
        if (state.taken == 0 || !state.stack.is_crowded())
            && let Some(pile) = state.stack.pop()
        {
            state.taken += 1;
            return Next::Pile(pile);
        }
        if state.taken == 0 {
            return Next::Finished;
        }
        state.waiting += 1;
        let woken = self.changed.wait_timeout(state, PATIENCE);
        woken.unwrap_or_else(PoisonError::into_inner).0.waiting -= 1;
        Next::NotYet
    }

    #[cfg(test)]
    pub fn full_piles(&self) -> usize {
        lock(&self.state).stack.full_piles()
    }

    /// See [`Stack::backlog`].
    pub fn backlog(&self) -> u64 {
        lock(&self.state).stack.backlog()
    }

    pub fn push(&self, children: &Pile) {
        self.change(|state| state.stack.push(children));
    }

    /// Says that a pile which was taken has all its children on the stack.
    pub fn done(&self) {
        self.change(|state| state.taken -= 1);
    }

    fn change(&self, change: impl FnOnce(&mut State)) {
        let mut state = lock(&self.state);
        change(&mut state);
        if state.waiting > 0 {
            self.changed.notify_all();
        }
    }
}
