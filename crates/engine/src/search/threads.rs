//! Who does what, and when: the leading thread, its helpers and the beams.

use std::num::NonZero;
use std::thread;

use super::beam::{Coverage, beam};
use super::depth_first::{Visitor, descend};
use super::progress::Reporter;
use super::{Moves, Rule, Solver, Stats, Stop};
use crate::kernel::LANES;
use crate::search::question::{Answer, Question, Search};
use crate::search::storage::Table;
use crate::search::storage::{Offer, Pool};

/// Room for this many boards at first: growing would copy them, and touch twice the pages.
const STACK_ROOM: usize = 1024;
/// A search of fewer nodes ends before a helper would pay for its start.
const HELPERS_AFTER_NODES: u64 = 2000;
/// Each beam is this many times as wide as the one before.
const WIDENING: usize = 4;

pub fn answer(
    solver: &Solver,
    question: Question<'_>,
    reporter: &mut Reporter<'_>,
    stats: &mut Stats,
) -> Answer {
    if question.moves == 0 || question.known >= question.goal {
        return Answer { found: None, stopped: None };
    }
    let search = Search::new(solver, question, reporter.started);
    reporter.known.nodes = stats.nodes;
    match solver.moves {
        Moves::AtMost(_) => stats.threads = stats.threads.max(Threads::new(&search).lead(reporter)),
        Moves::Unlimited => widen_until_certain(&search, reporter),
    }
    search.finish(stats)
}

/// Without a limit on moves only a beam can finish, so they widen until one drops nothing.
fn widen_until_certain(search: &Search<'_>, reporter: &mut Reporter<'_>) {
    let mut width = if search.solver.rules.has(Rule::Beam) { LANES } else { usize::MAX };
    let mut visitor = search.visitor();
    while !search.is_over() {
        if beam(search, width, search.solver.memory, &mut visitor, reporter)
            == Coverage::OutOfMemory
        {
            search.end(Some(Stop::Memory));
        }
        width = width.saturating_mul(WIDENING * WIDENING);
    }
}

struct Threads<'a> {
    search: &'a Search<'a>,
    pool: Pool,
    table: Option<Table>,
    /// The table and a beam each get half.
    memory: usize,
}

impl<'a> Threads<'a> {
    fn new(search: &'a Search<'a>) -> Self {
        let memory = search.solver.memory / 2;
        let table = search.solver.rules.has(Rule::Table);
        let table = table.then(|| Table::new(memory, search.question.moves));
        Self { search, pool: Pool::new(search.root().with_room(STACK_ROOM)), table, memory }
    }

    /// The calling thread's work: search, start the helpers once the job proves large, and break
    /// off for ever wider beams. Returns how many threads ran.
    fn lead(&self, reporter: &mut Reporter<'_>) -> usize {
        let Self { search, memory, .. } = *self;
        // Nodes searched for each node of a beam. Past two dozen moves a proof is out of reach
        // on a large board, and comes from a beam on a small one.
        let share = if search.question.moves > 24 { 1 } else { 32 };
        let mut beam_due = match search.question.moves {
            _ if !search.solver.rules.has(Rule::Beam) => u64::MAX,
            ..=12 => 1 << 13,
            _ => 0,
        };
        let (mut width, mut helpers_due, mut threads) = (2 * LANES, HELPERS_AFTER_NODES, 1);
        let mut visitor = search.visitor();
        thread::scope(|scope| {
            // If the progress callback panics, the helpers must not search on.
            let _guard = EndOnDrop(search);
            let mut nodes = 0;
            while !search.is_over() {
                if nodes >= beam_due {
                    beam_due = match beam(search, width, memory, &mut visitor, reporter) {
                        Coverage::Partly { nodes: cost } => nodes + WIDENING as u64 * cost * share,
                        Coverage::Everything | Coverage::OutOfMemory => u64::MAX,
                    };
                    width = width.saturating_mul(WIDENING);
                } else if nodes >= helpers_due {
                    helpers_due = u64::MAX;
                    let wanted =
                        search.solver.threads.or_else(|| thread::available_parallelism().ok());
                    let help = || self.work(&mut search.visitor(), u64::MAX, None);
                    // A system that refuses a thread only makes the search slower.
                    threads += (1..wanted.map_or(1, NonZero::get))
                        .take_while(|_| {
                            !search.is_over()
                                && thread::Builder::new().spawn_scoped(scope, help).is_ok()
                        })
                        .count();
                } else {
                    nodes = self.work(&mut visitor, beam_due.min(helpers_due), Some(reporter));
                }
            }
        });
        threads
    }

    /// Takes tasks until the search is over or has visited `until` nodes. Returns its nodes.
    fn work(
        &self,
        visitor: &mut Visitor,
        until: u64,
        mut reporter: Option<&mut Reporter<'_>>,
    ) -> u64 {
        let Self { search, pool, .. } = self;
        let mut nodes = search.poll(visitor, reporter.as_deref_mut());
        let goes_on = |nodes| nodes < until && !search.is_over();
        while goes_on(nodes) {
            let mut stack = match pool.take() {
                Offer::Task(stack) => stack,
                Offer::Wait => {
                    nodes = search.poll(visitor, reporter.as_deref_mut());
                    continue;
                }
                Offer::Drained => {
                    search.end(None);
                    break;
                }
            };
            while !stack.is_empty() && goes_on(nodes) {
                descend(search, self.table.as_ref(), &mut stack, visitor, nodes);
                nodes = search.poll(visitor, reporter.as_deref_mut());
                if pool.is_hungry() && stack.len() > 1 {
                    pool.give(stack.split_oldest(LANES.min(stack.len() / 2)));
                }
            }
            if !stack.is_empty() {
                pool.give(stack);
            }
            pool.finish();
        }
        nodes
    }
}

struct EndOnDrop<'a>(&'a Search<'a>);

impl Drop for EndOnDrop<'_> {
    fn drop(&mut self) {
        self.0.end(Some(Stop::Cancelled));
    }
}
