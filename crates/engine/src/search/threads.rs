//! Sharing the work. Every thread runs the same depth-first search, on one stack and one table.
//! The calling thread also runs the beams and reports the progress.

use std::num::NonZero;
use std::thread::{self, Scope};

use super::Stop;
use super::beam::Beams;
use super::depth_first::Visitor;
use super::progress::Reporter;
use super::question::Search;
use super::storage::{SharedStack, Table};

/// Helpers start when this many full piles wait. A smaller search would end before they paid for
/// their start.
const BACKLOG_FOR_HELPERS: usize = 2;

/// Searches a limited number of moves to the end. Returns how many threads took part.
pub fn run(search: &Search<'_>, reporter: &mut Reporter<'_>) -> usize {
    let stack = SharedStack::new(search.root(), search.budget);
    let table = Table::new(search.budget.table);
    let (mut visitor, mut beams) = (Visitor::new(search), Beams::new(search));
    let help = || _ = Visitor::new(search).depth_first(&stack, &table, |_| false, None);
    let mut helpers = None;
    thread::scope(|scope| {
        // If the progress callback panics, the helpers must not search on.
        let _guard = EndOnDrop(search);
        loop {
            let needs_help = || helpers.is_none() && stack.backlog() >= BACKLOG_FOR_HELPERS;
            let pauses = |nodes| nodes >= beams.due || needs_help();
            let nodes = visitor.depth_first(&stack, &table, pauses, Some(reporter));
            if search.is_over() {
                break;
            } else if nodes >= beams.due {
                beams.run_next(search, &stack, &mut visitor, reporter);
            } else {
                helpers = Some(start_helpers(search, scope, &help));
            }
        }
    });
    1 + helpers.unwrap_or(0)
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
