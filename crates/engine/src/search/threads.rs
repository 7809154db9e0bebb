//! Sharing the work. Every thread runs the same depth-first search, on one stack and one table.
//! The calling thread also runs the beams and reports the progress.

use std::num::NonZero;
use std::thread::{self, Scope};

use super::Stop;
use super::beam_schedule::Beams;
use super::depth_first::Visitor;
use super::progress::Reporter;
use super::question::Search;
use super::storage::{SharedStack, Table};

/// Helpers start when the boards visited have this many cells in all. That takes a few
/// milliseconds, and a shorter search would end before they paid for their start.
const CELLS_BEFORE_HELPERS: usize = 4_000_000;

/// Searches a limited number of moves to the end. Returns how many threads took part.
pub fn run(search: &Search<'_>, reporter: &mut Reporter<'_>) -> usize {
    let stack = SharedStack::new(search.root(), search.budget);
    let table = Table::new(search.budget.table);
    let (mut visitor, mut beams) = (Visitor::new(search), Beams::new(search));
    let help = || _ = Visitor::new(search).depth_first(&stack, &table, u64::MAX, None);
    let mut helpers_due = (CELLS_BEFORE_HELPERS / search.format.cells()) as u64;
    let mut helpers = 0;
    thread::scope(|scope| {
        // If the progress callback panics, the helpers must not search on.
        let _guard = EndOnDrop(search);
        loop {
            let until = beams.due.min(helpers_due);
            let nodes = visitor.depth_first(&stack, &table, until, Some(reporter));
            if search.is_over() {
                break;
            } else if nodes >= helpers_due {
                (helpers, helpers_due) = (start_helpers(search, scope, &help), u64::MAX);
            } else {
                beams.run_next(search, &stack, &mut visitor, reporter);
            }
        }
    });
    1 + helpers
}

/// Returns how many started. A system that refuses a thread only makes the search slower.
fn start_helpers<'a>(
    search: &Search<'_>,
    scope: &'a Scope<'a, '_>,
    help: &'a (impl Fn() + Sync),
) -> usize {
    let wanted = search.solver.threads.or_else(|| thread::available_parallelism().ok());
    let threads = wanted.map_or(1, NonZero::get).min(search.budget.threads);
    let start =
        |_: &usize| !search.is_over() && thread::Builder::new().spawn_scoped(scope, help).is_ok();
    (1..threads).take_while(start).count()
}

struct EndOnDrop<'a>(&'a Search<'a>);

impl Drop for EndOnDrop<'_> {
    fn drop(&mut self) {
        self.0.end(Some(Stop::Cancelled));
    }
}
