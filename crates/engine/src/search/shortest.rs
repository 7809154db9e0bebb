//! From some moves that make a tile to the shortest, and of those the first in U, D, L, R order.
//!
//! That sequence is a fact about the board, so it is the same on every CPU and thread count.

use super::Stop;
use crate::{Board, Direction};

/// Improves `moves`, which make the tile at their last move and go on doing so after a stop.
/// `reach` finds moves, at most so many, that make the tile on a board that lacks it.
pub fn shorten(
    board: &Board,
    moves: &mut Vec<Direction>,
    mut reach: impl FnMut(&Board, usize) -> Result<Option<Vec<Direction>>, Stop>,
) -> Result<(), Stop> {
    // 1. Shorten until one move fewer is impossible.
    while moves.len() > 1
        && let Some(shorter) = reach(board, moves.len() - 1)?
    {
        *moves = shorter;
    }

    // 2. Fix each letter: only those before the one that is known to work need a search.
    let tile = board.play(moves).largest();
    let mut board = board.clone();
    for index in 0..moves.len() {
        for &earlier in &Direction::ALL[..moves[index] as usize] {
            let after = board.slide(earlier);
            let rest = if after.largest() == tile {
                Some(Vec::new())
            } else if after == board {
                None
            } else {
                reach(&after, moves.len() - index - 1)?
            };
            if let Some(rest) = rest {
                moves.splice(index.., [earlier].into_iter().chain(rest));
                break;
            }
        }
        board = board.slide(moves[index]);
    }
    Ok(())
}
