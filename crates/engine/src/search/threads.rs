//! Sharing the work. Every thread runs the same depth-first search, on one stack and one table.
//! The calling thread also makes the dive, runs the beams and reports the progress.

use std::num::NonZero;
use std::thread;

use super::beam_schedule::{Beams, dives};
use super::depth_first::Visitor;
use super::dive::dive;
use super::progress::Reporter;
use super::question::Search;
use super::storage::{SharedStack, Stack, Table};
use super::{Rule, Stop};

/// Searches a limited number of moves to the end. Returns how many threads took part.
pub fn run(search: &Search<'_>, reporter: &mut Reporter<'_>) -> usize {
    let has_table = search.solver.rules.has(Rule::Table);
    let table = Table::new(if has_table { search.budget.table } else { 0 });
    let mut stack = Stack::new(search.root(), search.format, search.budget);
    let mut visitor = Visitor::new(search);
    if dives(search) {
        dive(search, &mut stack, &table, &mut visitor);
    }

    let stack = SharedStack::new(stack);
    let help = || _ = Visitor::new(search).depth_first(&stack, &table, u64::MAX, None);
    let (mut beams, mut helpers) = (Beams::new(search), Helpers::new(search));
    thread::scope(|scope| {
        // If the progress callback panics, the helpers must not search on.
        let _guard = EndOnDrop(search);
        loop {
            let until = beams.due.min(helpers.due);
            let nodes = visitor.depth_first(&stack, &table, until, Some(reporter));
            if search.is_over() {
                break;
            } else if nodes >= helpers.due {
                let start = || thread::Builder::new().spawn_scoped(scope, help).is_ok();
                helpers.start_if_it_pays(nodes, stack.backlog(), start);
            } else {
                beams.run_next(search, &mut visitor, reporter);
            }
        }
    });
    1 + helpers.started
}

/// When helpers start: one at a time, and each only if the search will last long enough to pay.
struct Helpers<'a> {
    search: &'a Search<'a>,
    started: usize,
    /// To count the cores takes time too, so it waits for the first helper.
    most: Option<usize>,
    /// The next may start when the search has visited this many boards.
    due: u64,
    boards_per_millisecond: u64,
}

impl<'a> Helpers<'a> {
    /// A system may take this long to give a new thread a core of its own.
    const MILLISECONDS_FOR_FIRST: u64 = 12;
    const MILLISECONDS_FOR_NEXT: u64 = 3;

    fn new(search: &'a Search<'a>) -> Self {
        // Only the size of this matters: a board takes as long as 50 more cells would.
        let boards_per_millisecond = (700_000 / (search.format.cells() + 50)) as u64;
        let due = 2 * boards_per_millisecond;
        Self { search, started: 0, most: None, due, boards_per_millisecond }
    }

    /// A system that refuses a thread only makes the search slower.
    fn start_if_it_pays(&mut self, nodes: u64, backlog: u64, start: impl Fn() -> bool) {
        self.due = nodes + self.boards_per_millisecond;
        let needed =
            Self::MILLISECONDS_FOR_FIRST + self.started as u64 * Self::MILLISECONDS_FOR_NEXT;
        if backlog < needed * self.boards_per_millisecond {
            return;
        }
        let Search { solver, budget, .. } = self.search;
        let most = *self.most.get_or_insert_with(|| {
            let wanted = solver.threads.or_else(|| thread::available_parallelism().ok());
            wanted.map_or(1, NonZero::get).min(budget.threads).saturating_sub(1)
        });
        if self.started < most && start() {
            self.started += 1;
        } else {
            self.due = u64::MAX;
        }
    }
}

struct EndOnDrop<'a>(&'a Search<'a>);

impl Drop for EndOnDrop<'_> {
    fn drop(&mut self) {
        self.0.end(Some(Stop::Cancelled));
    }
}
