//! Trying many texts in the simulator, within a budget that is the same on every computer.

use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::thread;

use slide2048_simulator::{Observer, Program, Run, Simulator};

use crate::{Change, changed};

/// To read a text takes about as long as this much fuel does, for each of its bytes.
const FUEL_PER_BYTE: u64 = 3;
/// In bytes. The simulator calls itself as deeply as the program does.
const STACK: usize = 32 << 20;

pub struct Bench<'a> {
    pub text: &'a str,
    simulator: Simulator,
    jobs: usize,
    spent: AtomicU64,
}

impl<'a> Bench<'a> {
    pub fn new(text: &'a str, simulator: Simulator, jobs: usize) -> Self {
        Self { text, simulator, jobs, spent: 0.into() }
    }

    /// The fuel that has been used.
    pub fn spent(&self) -> u64 {
        self.spent.load(Relaxed)
    }

    pub fn read<'c>(&self, changes: impl IntoIterator<Item = &'c Change>) -> Option<Program> {
        self.spent.fetch_add(FUEL_PER_BYTE * self.text.len() as u64, Relaxed);
        self.simulator.read(&changed(self.text, changes))
    }

    /// The same, from outside of [`each`](Self::each).
    pub fn read_alone(&self, changes: &[Change]) -> Option<Program> {
        self.one(|| self.read(changes))
    }

    pub fn run(
        &self,
        program: &Program,
        input: &str,
        fuel: u64,
        observer: &mut dyn Observer,
    ) -> Run {
        let run = program.run(input, fuel, observer);
        self.spent.fetch_add(run.fuel, Relaxed);
        run
    }

    /// The result for each item, in order. All runs must be made in here, for the sake of the stack.
    pub fn each<T: Sync, R: Send>(&self, items: &[T], work: impl Fn(&T) -> R + Sync) -> Vec<R> {
        let next = AtomicUsize::new(0);
        let take = || {
            let numbered = std::iter::from_fn(|| {
                Some(next.fetch_add(1, Relaxed)).filter(|&at| at < items.len())
            });
            Vec::from_iter(numbered.map(|at| (at, work(&items[at]))))
        };
        let mut done = thread::scope(|scope| {
            let start = |_| thread::Builder::new().stack_size(STACK).spawn_scoped(scope, take).ok();
            let threads = Vec::from_iter((0..self.jobs.min(items.len())).map_while(start));
            // No thread can be started in a browser.
            let own = if threads.is_empty() { take() } else { Vec::new() };
            let others = threads.into_iter().flat_map(|one| {
                one.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
            });
            Vec::from_iter(others.chain(own))
        });
        done.sort_by_key(|&(at, _)| at);
        done.into_iter().map(|(_, result)| result).collect()
    }

    pub fn one<R: Send>(&self, work: impl Fn() -> R + Sync) -> R {
        self.each(&[()], |()| work()).remove(0)
    }
}
