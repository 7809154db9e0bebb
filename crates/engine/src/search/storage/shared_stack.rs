//! The stack, for threads that all take their piles from it.

use std::sync::{Condvar, Mutex};
use std::time::Duration;

use super::budget::Budget;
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
}

impl SharedStack {
    pub fn new(root: Pile, budget: Budget) -> Self {
        let mut stack = Stack::new(budget);
        stack.push(root);
        Self { state: Mutex::new(State { stack, taken: 0 }), changed: Condvar::new() }
    }

    /// The next pile, which [`put_children`](Self::put_children) must follow. If there is none for
    /// now, this waits a little. When memory is short, only one thread at a time gets a pile.
    pub fn take(&self) -> Option<Pile> {
        let mut state = lock(&self.state);
        if (state.taken == 0 || !state.stack.is_crowded())
            && let Some(pile) = state.stack.pop()
        {
            state.taken += 1;
            return Some(pile);
        }
        drop(self.changed.wait_timeout(state, PATIENCE));
        None
    }

    /// How many full piles wait.
    #[cfg(test)]
    pub fn backlog(&self) -> usize {
        lock(&self.state).stack.backlog()
    }

    /// A copy of the pile that would be taken next, unless it has forgotten its boards.
    pub fn copy_of_next(&self) -> Option<Pile> {
        lock(&self.state).stack.next().filter(|pile| !pile.boards.is_empty()).cloned()
    }

    /// Returns whether any work is left, here or with another thread.
    pub fn put_children(&self, children: Vec<Pile>) -> bool {
        let mut state = lock(&self.state);
        children.into_iter().for_each(|pile| state.stack.push(pile));
        state.taken -= 1;
        self.changed.notify_all();
        state.taken > 0 || !state.stack.is_empty()
    }
}
