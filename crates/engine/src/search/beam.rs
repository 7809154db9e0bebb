//! The beam: a breadth-first walk that keeps only the best boards of each move, at most its *width*.
//!
//! It finds large tiles early, and a high target makes every bound cut more. While it drops boards
//! it proves nothing. But a beam that never drops one has seen everything that can be reached,
//! cycles included, and that is a proof.

use super::depth_first::Visitor;
use super::progress::Reporter;
use super::question::Search;
use super::storage::{Budget, Pile, Seen, SharedStack};
use super::{Rule, Stop};
use crate::kernel::Format;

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
/// A beam gives up after this many moves without a better board.
const MAX_STALL: u32 = 48;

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

/// Runs one beam, and ends the search if it left out no board. Returns the moves that its last
/// layer had left, or fails if the memory is full.
fn beam(
    search: &Search<'_>,
    start: Pile,
    width: usize,
    visitor: &mut Visitor<'_>,
    reporter: &mut Reporter<'_>,
) -> Result<u32, Stop> {
    let mut has_seen_all = start.moves_left == search.question.moves;
    let (mut layer, mut seen) = (vec![start], Seen::default());
    let mut fewest_left = u32::MAX;
    let (mut best_score, mut stall) = (0, 0);
    while !layer.is_empty() && stall <= MAX_STALL {
        // 1. Keep the best boards of the layer.
        let count = layer.iter().map(Pile::len).sum();
        let mut kept = vec![true; count];
        has_seen_all &= count <= width;
        if !has_seen_all {
            let best = drop_worst(search.format, &layer, &mut kept, count.saturating_sub(width));
            (best_score, stall) =
                if best > best_score { (best, 0) } else { (best_score, stall + 1) };
        }
        let parents = regroup(search, std::mem::take(&mut layer), &kept, count.min(width));

        // 2. Their children are the next layer.
        let mut bytes: usize = parents.iter().map(Pile::bytes).sum();
        for pile in parents {
            let children = visitor
                .visit(&pile, |boards| boards.iter().map(|&board| seen.insert(board)).collect());
            bytes -= pile.bytes();
            fewest_left = pile.moves_left;
            for pile in children {
                bytes += pile.bytes() + pile.len() * size_of::<(Scored, bool)>();
                layer.push(pile);
            }
            visitor.report(Some(reporter));
            if search.is_over() {
                return Ok(fewest_left);
            }
            if bytes + seen.bytes > search.budget.beam {
                return Err(Stop::Memory);
            }
        }
    }
    if has_seen_all {
        search.end(None);
    }
    Ok(fewest_left)
}

/// A score, and the place of its board in the layer.
type Scored = (u32, u32);

/// Marks the `count` boards with the lowest scores as not `kept`. Returns the highest score.
fn drop_worst(format: Format, layer: &[Pile], kept: &mut [bool], count: usize) -> u32 {
    let mut scores: Vec<Scored> = Vec::with_capacity(kept.len());
    scores
        .extend(layer.iter().flat_map(Pile::iter).map(|(_, board)| score(format, board)).zip(0..));
    let (worst, ..) = scores.select_nth_unstable(count);
    worst.iter().for_each(|&(_, place)| kept[place as usize] = false);
    scores.iter().map(|&(score, _)| score).fold(0, u32::max)
}

/// The `count` boards that are `kept`, in full piles.
fn regroup(search: &Search<'_>, piles: Vec<Pile>, kept: &[bool], count: usize) -> Vec<Pile> {
    let pile_size = search.budget.pile_size.min(count);
    let (mut full, mut kept) = (Vec::<Pile>::new(), kept.iter());
    for old in piles {
        for (node, board) in old.iter().filter(|_| kept.next() == Some(&true)) {
            let pile = full.pop_if(|pile| pile.len() < pile_size);
            let mut pile =
                pile.unwrap_or_else(|| Pile::with_room(pile_size, search.format, old.moves_left));
            pile.push(node.clone(), board);
            full.push(pile);
        }
    }
    full
}

/// A guess at which boards lead to large tiles: about the sum of tile^1.125, which grows with every
/// merge and most with those of large tiles. Only the order of the scores means anything.
fn score(format: Format, board: &[u64]) -> u32 {
    // Adding 2^23 to a float's bits doubles it, so this needs no table and no power function.
    const PER_DOUBLING: u32 = (1 << 23) + (1 << 20);
    format.sum(board, |code| f32::from_bits(code * PER_DOUBLING)).to_bits()
}
