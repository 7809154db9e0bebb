//! Who does what, and when: the depth-first search, its helper threads and the beams.

use std::num::NonZero;
use std::thread;

use super::expand::Expander;
use super::frontier::Frontier;
use super::hunt::{Answer, Hunt, Question};
use super::pool::{Offer, Pool};
use super::sweep::{Swept, sweep};
use super::table::Table;
use super::watch::Reporter;
use super::{Moves, Rule, Solver, Stats, Stop};
use crate::kernel::LANES;

/// Batches that a thread expands between looks at the clock and at the other threads.
const POLL_BATCHES: usize = 2;
/// A stack this large advances one board at a time, which bounds its growth with depth.
const STACK_BYTES: usize = 4 << 20;
/// Room for this many boards at first: growing would copy them, and touch twice the pages.
const STACK_ROOM: usize = 1024;
/// The first nodes are taken most promising first, so the first dive is a beam at no extra cost.
const ORDERED_NODES: u64 = 300;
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
    let hunt = Hunt::new(solver, question, reporter.started);
    reporter.known.nodes = stats.nodes;
    match solver.moves {
        Moves::AtMost(_) => {
            stats.threads = stats.threads.max(DepthFirst::new(&hunt).lead(reporter))
        }
        Moves::Unlimited => sweep_until_certain(&hunt, reporter),
    }
    hunt.finish(stats)
}

/// Without a limit on moves only a sweep can finish, so they widen until one drops nothing.
fn sweep_until_certain(hunt: &Hunt<'_>, reporter: &mut Reporter<'_>) {
    let mut width = if hunt.solver.rules.has(Rule::Beam) { LANES } else { usize::MAX };
    let mut expander = hunt.expander();
    while !hunt.is_over() {
        if sweep(hunt, width, hunt.solver.memory, &mut expander, reporter) == Swept::OutOfMemory {
            hunt.end(Some(Stop::Memory));
        }
        width = width.saturating_mul(WIDENING * WIDENING);
    }
}

struct DepthFirst<'a> {
    hunt: &'a Hunt<'a>,
    pool: Pool,
    table: Option<Table>,
    /// The table and a beam each get half.
    memory: usize,
}

impl<'a> DepthFirst<'a> {
    fn new(hunt: &'a Hunt<'a>) -> Self {
        let memory = hunt.solver.memory / 2;
        let table = hunt.solver.rules.has(Rule::Table);
        let table = table.then(|| Table::new(memory, hunt.question.moves));
        Self { hunt, pool: Pool::new(hunt.root().with_room(STACK_ROOM)), table, memory }
    }

    /// The calling thread's work: search, start the helpers once the job proves large, and break
    /// off for ever wider beams. Returns how many threads ran.
    fn lead(&self, reporter: &mut Reporter<'_>) -> usize {
        let Self { hunt, memory, .. } = *self;
        // Nodes searched for each node of a beam. Past two dozen moves a proof is out of reach
        // on a large board, and comes from a sweep on a small one.
        let share = if hunt.question.moves > 24 { 1 } else { 32 };
        let mut beam_due = match hunt.question.moves {
            _ if !hunt.solver.rules.has(Rule::Beam) => u64::MAX,
            ..=12 => 1 << 13,
            _ => 0,
        };
        let (mut width, mut helpers_due, mut threads) = (2 * LANES, HELPERS_AFTER_NODES, 1);
        let mut expander = hunt.expander();
        thread::scope(|scope| {
            // If the progress callback panics, the helpers must not search on.
            let _guard = EndOnDrop(hunt);
            let mut nodes = 0;
            while !hunt.is_over() {
                if nodes >= beam_due {
                    beam_due = match sweep(hunt, width, memory, &mut expander, reporter) {
                        Swept::Partly { nodes: cost } => nodes + WIDENING as u64 * cost * share,
                        Swept::Everything | Swept::OutOfMemory => u64::MAX,
                    };
                    width = width.saturating_mul(WIDENING);
                } else if nodes >= helpers_due {
                    helpers_due = u64::MAX;
                    let wanted =
                        hunt.solver.threads.or_else(|| thread::available_parallelism().ok());
                    let help = || self.work(&mut hunt.expander(), u64::MAX, None);
                    // A system that refuses a thread only makes the search slower.
                    threads += (1..wanted.map_or(1, NonZero::get))
                        .take_while(|_| {
                            !hunt.is_over()
                                && thread::Builder::new().spawn_scoped(scope, help).is_ok()
                        })
                        .count();
                } else {
                    nodes = self.work(&mut expander, beam_due.min(helpers_due), Some(reporter));
                }
            }
        });
        threads
    }

    /// Takes tasks until the hunt is over or has visited `until` nodes. Returns its nodes.
    fn work(
        &self,
        expander: &mut Expander,
        until: u64,
        mut reporter: Option<&mut Reporter<'_>>,
    ) -> u64 {
        let Self { hunt, pool, .. } = self;
        let mut nodes = hunt.poll(expander, reporter.as_deref_mut());
        let goes_on = |nodes| nodes < until && !hunt.is_over();
        while goes_on(nodes) {
            let mut stack = match pool.take() {
                Offer::Task(stack) => stack,
                Offer::Wait => {
                    nodes = hunt.poll(expander, reporter.as_deref_mut());
                    continue;
                }
                Offer::Drained => {
                    hunt.end(None);
                    break;
                }
            };
            while !stack.is_empty() && goes_on(nodes) {
                self.descend(&mut stack, expander, nodes);
                nodes = hunt.poll(expander, reporter.as_deref_mut());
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

    /// The search itself: replace the newest boards by their children, a few times over.
    fn descend(&self, stack: &mut Frontier, expander: &mut Expander, nodes: u64) {
        let Self { hunt, table, .. } = self;
        let ordered = nodes < ORDERED_NODES && hunt.solver.rules.has(Rule::Beam);
        if let Some(table) = table {
            table.grow_for(nodes);
        }
        for _ in 0..POLL_BATCHES {
            if stack.is_empty() || hunt.is_over() {
                return;
            }
            let count = if stack.bytes() < STACK_BYTES { LANES } else { 1 };
            expander.load(stack, count, hunt.target());
            let first_child = stack.len();
            let claim = |board, moves| table.as_ref().is_none_or(|table| table.claim(board, moves));
            hunt.record(expander.expand(stack, claim));
            if ordered && stack.len() - first_child > LANES {
                stack.promote(LANES, &mut stack.promises(first_child).collect::<Vec<_>>());
            }
        }
    }
}

struct EndOnDrop<'a>(&'a Hunt<'a>);

impl Drop for EndOnDrop<'_> {
    fn drop(&mut self) {
        self.0.end(Some(Stop::Cancelled));
    }
}
