//! Subtrees that wait for a thread.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Condvar, Mutex};
use std::time::Duration;

use crate::search::question::lock;
use crate::search::storage::Stack;

pub enum Offer {
    Task(Stack),
    /// Nothing yet, but other threads are still at work.
    Wait,
    /// Every task is finished.
    Drained,
}

pub struct Pool {
    state: Mutex<State>,
    changed: Condvar,
    hungry: AtomicBool,
}

struct State {
    tasks: Vec<Stack>,
    running: usize,
}

/// How long a thread waits for work before it looks at the clock again.
const PATIENCE: Duration = Duration::from_millis(5);

impl Pool {
    pub fn new(root: Stack) -> Self {
        Self {
            state: Mutex::new(State { tasks: vec![root], running: 0 }),
            changed: Condvar::new(),
            hungry: AtomicBool::new(false),
        }
    }

    /// Whether some thread is waiting for a task.
    pub fn is_hungry(&self) -> bool {
        self.hungry.load(Relaxed)
    }

    pub fn give(&self, task: Stack) {
        lock(&self.state).tasks.push(task);
        self.hungry.store(false, Relaxed);
        self.changed.notify_one();
    }

    /// Takes the newest task, which [`finish`](Self::finish) must follow.
    pub fn take(&self) -> Offer {
        let mut state = lock(&self.state);
        if let Some(task) = state.tasks.pop() {
            state.running += 1;
            return Offer::Task(task);
        }
        if state.running == 0 {
            return Offer::Drained;
        }
        self.hungry.store(true, Relaxed);
        drop(self.changed.wait_timeout(state, PATIENCE));
        Offer::Wait
    }

    pub fn finish(&self) {
        let mut state = lock(&self.state);
        state.running -= 1;
        if state.running == 0 {
            self.changed.notify_all();
        }
    }
}
