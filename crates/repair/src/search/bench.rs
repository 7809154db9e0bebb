//! Trying many texts in the simulator, within a budget that is the same on every computer.

use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::thread;

use slide2048_simulator::{Observer, Program, Run, Simulator};

use crate::change::moved;
use crate::code::Code;
use crate::{Change, changed};

/// To read a text takes about as long as this much fuel does, for each of its bytes.
const FUEL_PER_BYTE: u64 = 3;
/// In bytes. The simulator calls itself as deeply as the program does.
const STACK: usize = 32 << 20;

/// No function has such a name.
pub fn region_name(index: usize) -> String {
    format!("#{index}")
}

pub struct Bench<'a> {
    pub text: &'a str,
    pub simulator: Simulator,
    /// Where the first and the last statement of each region start.
    regions: Vec<[usize; 2]>,
    jobs: usize,
    spent: AtomicU64,
}

impl<'a> Bench<'a> {
    pub fn new(code: Code<'a>, jobs: usize) -> Self {
        let (text, simulator) = (code.text(), Simulator::new(code.root.outline()));
        let regions = code
            .regions()
            .iter()
            .map(|all| [all[0], all[all.len() - 1]].map(|one| one.bytes().start))
            .collect();
        Self { text, simulator, regions, jobs, spent: 0.into() }
    }

    /// The fuel that has been used.
    pub fn spent(&self) -> u64 {
        self.spent.load(Relaxed)
    }

    pub fn read<'c>(
        &self,
        changes: impl IntoIterator<Item = &'c Change> + Clone,
    ) -> Option<Program> {
        self.spent.fetch_add(FUEL_PER_BYTE * self.text.len() as u64, Relaxed);
        let text = changed(self.text, changes.clone());
        let line = |byte| {
            1 + text.bytes().take(moved(byte, changes.clone())).filter(|&it| it == b'\n').count()
        };
        let mut program = self.simulator.read(&text)?;
        for (index, region) in self.regions.iter().enumerate() {
            program.observe_region(region_name(index), region.map(line));
        }
        Some(program)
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
