//! When a beam runs, and how wide it is. None of this changes an answer.

use super::Rule;
use super::beam::beam;
use super::depth_first::Visitor;
use super::progress::Reporter;
use super::question::Search;
use super::storage::{Budget, SharedStack};

/// The width of the first beam. It starts when the search has visited as many boards.
const FIRST_WIDTH: usize = 32;
/// Each beam is this many times as wide as the one before.
const WIDENING: usize = 4;
/// Between two beams, the depth-first search visits this many boards for each board of the second.
const SHORT_PAUSE: u64 = 4;
const LONG_PAUSE: u64 = 64;
/// A search that ends within this many boards would lose more by a second beam than it could win.
const SHORT_SEARCH: u64 = 16_000;
/// With more moves than this, a large board cannot be searched to the end, and a small one is
/// settled by a wide beam. So beams get half of the work.
const MANY_MOVES: u32 = 24;
/// This many moves are nearly the end: too few to start a beam for.
const FEW_MOVES: u32 = 3;

/// The beams for which a depth-first search breaks off now and then.
pub struct Beams {
    /// The next beam is due when the search has visited this many boards.
    pub due: u64,
    width: usize,
    is_first: bool,
}

impl Beams {
    pub fn new(search: &Search<'_>) -> Self {
        let due = if search.solver.rules.has(Rule::Beam) { FIRST_WIDTH as u64 } else { u64::MAX };
        Self { due, width: first_width(search), is_first: true }
    }

    pub fn run_next(
        &mut self,
        search: &Search<'_>,
        stack: &SharedStack,
        visitor: &mut Visitor<'_>,
        reporter: &mut Reporter<'_>,
    ) {
        // The first beam goes on from where the search stands. A short search would otherwise
        // spend much of its time on making its first moves twice.
        let start = if std::mem::take(&mut self.is_first) {
            stack.copy_of_next()
        } else {
            Some(search.root())
        };
        let before = visitor.report(None);
        let mut fewest_left = u32::MAX;
        if let Some(start) = start.filter(|pile| pile.moves_left > FEW_MOVES) {
            let Ok(left) = beam(search, start, self.width, visitor, reporter) else {
                self.due = u64::MAX;
                return;
            };
            fewest_left = left;
        }
        let after = visitor.report(None);
        let next_cost = WIDENING as u64 * (after - before).max(self.width as u64);
        self.due = if search.question.moves > MANY_MOVES {
            after + next_cost
        } else if fewest_left <= FEW_MOVES {
            // The bounds let this beam come close to the target, so a wider one may reach it.
            (after + SHORT_PAUSE * next_cost).max(SHORT_SEARCH)
        } else {
            after + LONG_PAUSE * next_cost
        };
        self.width = self.width.saturating_mul(WIDENING);
    }
}

/// Without a limit on moves only a beam can finish, so they widen until one drops nothing.
pub fn widen_until_certain(search: &Search<'_>, reporter: &mut Reporter<'_>) {
    let has_beams = search.solver.rules.has(Rule::Beam);
    let mut width = if has_beams { first_width(search) } else { usize::MAX };
    let mut visitor = Visitor::new(search);
    while !search.is_over() {
        if let Err(stop) = beam(search, search.root(), width, &mut visitor, reporter) {
            search.end(Some(stop));
        }
        width = width.saturating_mul(WIDENING * WIDENING);
    }
}

/// It is narrower if a layer and its children would take more than half of the memory.
fn first_width(search: &Search<'_>) -> usize {
    let fitting = search.budget.beam / 2 / (5 * Budget::board_bytes(search.format));
    fitting.clamp(1, FIRST_WIDTH)
}
