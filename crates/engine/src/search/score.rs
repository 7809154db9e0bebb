//! A guess at which boards lead to large tiles. It orders the search, and never cuts it.

use super::question::Search;
use super::storage::Pile;

/// A score, and the place of its board.
type Scored = (u32, u32);

/// The memory that [`best_boards`] takes for each board.
pub const BYTES_PER_BOARD: usize = size_of::<(Scored, bool)>();

/// Says for each board of the piles whether it is among the best `count`. Also gives the best score.
pub fn best_boards(search: &Search<'_>, piles: &[Pile], count: usize) -> (Vec<bool>, u32) {
    let mut is_best = vec![true; piles.iter().map(Pile::len).sum()];
    let mut scores: Vec<Scored> = Vec::with_capacity(is_best.len());
    scores
        .extend(piles.iter().flat_map(Pile::iter).map(|(_, board)| score(search, board)).zip(0..));
    let (worst, ..) = scores.select_nth_unstable(is_best.len().saturating_sub(count));
    worst.iter().for_each(|&(_, place)| is_best[place as usize] = false);
    (is_best, scores.iter().map(|&(score, _)| score).fold(0, u32::max))
}

/// About the sum of tile^1.125, which grows with every merge and most with those of large tiles.
/// Only the order of the scores means anything.
fn score(search: &Search<'_>, board: &[u64]) -> u32 {
    // Adding 2^23 to a float's bits doubles it, so this needs no table and no power function.
    const PER_DOUBLING: u32 = (1 << 23) + (1 << 20);
    let weight = |code| f32::from_bits(code * PER_DOUBLING);
    search.solver.kernel.sum(search.format, board, weight).to_bits()
}
