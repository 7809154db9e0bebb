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
use super::storage::{Pile, Seen};
use crate::kernel::Format;

/// A beam gives up after this many moves without a better board.
const MAX_STALL: u32 = 48;

/// Runs one beam, and ends the search if it left out no board. Returns the moves that its last
/// layer had left, or fails if the memory is full.
pub fn beam(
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
    let pile_size = search.budget.batch_size.min(count);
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
