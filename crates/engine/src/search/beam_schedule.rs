//! When a beam runs, and how wide it is. None of this changes an answer.

use super::Rule;
use super::beam::beam;
use super::depth_first::Visitor;
use super::progress::Reporter;
use super::question::Search;
use super::storage::Budget;

/// The width of the first beam where there is no dive.
const FIRST_WIDTH: usize = 32;
/// After a dive, the first beam must be wider than that.
const WIDTH_AFTER_DIVE: usize = 256;
/// Each beam is this many times as wide as the one before.
const WIDENING: usize = 4;
/// Between two beams, the depth-first search visits this many boards for each board of the second.
const SHORT_PAUSE: u64 = 4;
const LONG_PAUSE: u64 = 64;
/// A search that ends within this many boards would lose more by a beam than it could win.
const SHORT_SEARCH: u64 = 16_000;
/// With more moves than this, a large board cannot be searched to the end, and a small one is
/// settled by a wide beam. So beams get half of the work, and there is no dive.
const MANY_MOVES: u32 = 24;
/// With this many moves left, a board is nearly at the end.
const FEW_MOVES: u32 = 3;

/// Whether a search of limited moves starts with a dive.
pub fn dives(search: &Search<'_>) -> bool {
    search.solver.rules.has(Rule::Beam) && search.question.moves <= MANY_MOVES
}

/// The beams for which a depth-first search breaks off now and then.
pub struct Beams {
    /// The next beam is due when the search has visited this many boards.
    pub due: u64,
    width: usize,
}

impl Beams {
    pub fn new(search: &Search<'_>) -> Self {
        let (due, width) =
            if dives(search) { (SHORT_SEARCH, WIDTH_AFTER_DIVE) } else { (0, FIRST_WIDTH) };
        let due = if search.solver.rules.has(Rule::Beam) { due } else { u64::MAX };
        Self { due, width: fitting(search, width) }
    }

    pub fn run_next(
        &mut self,
        search: &Search<'_>,
        visitor: &mut Visitor<'_>,
        reporter: &mut Reporter<'_>,
    ) {
        let before = visitor.report(None);
        let Ok(fewest_left) = beam(search, self.width, visitor, reporter) else {
            self.due = u64::MAX;
            return;
        };
        let after = visitor.report(None);
        let next_cost = WIDENING as u64 * (after - before).max(self.width as u64);
        self.due = if search.question.moves > MANY_MOVES {
            after + next_cost
        } else if fewest_left <= FEW_MOVES {
            // The bounds let this beam come close to the target, so a wider one may reach it.
            after + SHORT_PAUSE * next_cost
        } else {
            after + LONG_PAUSE * next_cost
        };
        self.width = self.width.saturating_mul(WIDENING);
    }
}

/// Without a limit on moves only a beam can finish, so they widen until one drops nothing.
pub fn widen_until_certain(search: &Search<'_>, reporter: &mut Reporter<'_>) {
    let has_beams = search.solver.rules.has(Rule::Beam);
    let mut width = if has_beams { fitting(search, FIRST_WIDTH) } else { usize::MAX };
    let mut visitor = Visitor::new(search);
    while !search.is_over() {
        if let Err(stop) = beam(search, width, &mut visitor, reporter) {
            search.end(Some(stop));
        }
        width = width.saturating_mul(WIDENING * WIDENING);
    }
}

/// The `width`, or less if a layer and its children would take more than half of the memory.
fn fitting(search: &Search<'_>, width: usize) -> usize {
    let fitting = search.budget.beam / 2 / (5 * Budget::board_bytes(search.format));
    fitting.clamp(1, width)
}
