//! The beam: a breadth-first walk that keeps only the best boards after each move. They are a
//! *layer*, and the most that it keeps is its *width*.
//!
//! It finds large tiles early, and a high target makes every bound cut more. While it drops boards
//! it proves nothing. But a beam that never drops one has seen everything that can be reached,
//! cycles included, and that is a proof.

use super::Stop;
use super::depth_first::Visitor;
use super::progress::Reporter;
use super::question::Search;
use super::score::{self, best_boards};
use super::storage::{Node, Pile, Seen};

/// A beam gives up after this many moves without a better board.
const MAX_STALL: u32 = 48;

/// Runs one beam, and ends the search if it left out no board. Returns the moves that its last
/// layer had left, or fails if the memory is full.
pub fn beam(
    search: &Search<'_>,
    width: usize,
    visitor: &mut Visitor<'_>,
    reporter: &mut Reporter<'_>,
) -> Result<u32, Stop> {
    let (mut piles, mut seen) = (vec![search.root()], Seen::default());
    let (mut has_seen_all, mut fewest_left) = (true, u32::MAX);
    let (mut best_score, mut stall) = (0, 0);
    while !piles.is_empty() && stall <= MAX_STALL {
        // 1. Keep the best boards of the layer.
        let count: usize = piles.iter().map(Pile::len).sum();
        has_seen_all &= count <= width;
        if !has_seen_all {
            let (is_best, best) = best_boards(search, &piles, width);
            (best_score, stall) =
                if best > best_score { (best, 0) } else { (best_score, stall + 1) };
            if count > width {
                let (mut kept, mut is_best) = (Layer::new(search, width), is_best.into_iter());
                for pile in piles {
                    kept.add(pile.moves_left, pile.iter().filter(|_| is_best.next() == Some(true)));
                }
                piles = kept.piles;
            }
        }

        // 2. Their children are the next layer.
        let mut next = Layer::new(search, count.min(width).saturating_mul(4));
        let mut bytes: usize = piles.iter().map(Pile::bytes).sum();
        for pile in piles {
            visitor
                .visit(&pile, &mut seen, |children| next.add(children.moves_left, children.iter()));
            (bytes, fewest_left) = (bytes - pile.bytes(), pile.moves_left);
            visitor.report(Some(reporter));
            if search.is_over() {
                return Ok(fewest_left);
            }
            if bytes + next.bytes + seen.bytes > search.budget.beam {
                return Err(Stop::Memory);
            }
        }
        piles = next.piles;
    }
    if has_seen_all {
        search.end(None);
    }
    Ok(fewest_left)
}

/// Boards in piles, all but the last of which are full.
struct Layer<'a> {
    search: &'a Search<'a>,
    pile_size: usize,
    piles: Vec<Pile>,
    /// With what it will take to score them.
    bytes: usize,
}

impl<'a> Layer<'a> {
    fn new(search: &'a Search<'a>, most_boards: usize) -> Self {
        let pile_size = search.budget.batch_size.min(most_boards);
        Self { search, pile_size, piles: Vec::new(), bytes: 0 }
    }

    fn add<'b>(&mut self, moves_left: u32, boards: impl Iterator<Item = (&'b Node, &'b [u64])>) {
        for (node, board) in boards {
            match self.piles.last_mut().filter(|pile| pile.len() < self.pile_size) {
                Some(pile) => pile.push(node, board),
                None => {
                    let mut pile = Pile::empty(moves_left);
                    pile.make_room(self.pile_size, self.search.format);
                    pile.push(node, board);
                    self.bytes += pile.bytes() + self.pile_size * score::BYTES_PER_BOARD;
                    self.piles.push(pile);
                }
            }
        }
    }
}
