//! The ceiling: no move changes the sum of the tiles, so no tile can be larger than that sum.

use crate::Board;
use crate::board::{Rank, rank_of};

/// The highest rank that any number of moves could make.
pub fn of(board: &Board) -> Rank {
    rank_of(board.sum())
}
