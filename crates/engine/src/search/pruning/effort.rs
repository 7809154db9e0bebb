//! How many boards must be at risk before a bound is asked. It takes as long for one board as for
//! all, and to keep a board is always safe. These were the fastest on 20×20 boards.

use crate::kernel::{Batch, Lanes, Turn};

/// The next bound includes this one, so it pays only if it may leave no board for that.
pub fn for_one_move(boards: Lanes) -> usize {
    boards.len().div_ceil(3)
}

/// Where a few boards are at risk, most of the others turn out to be dead ends too.
pub const FOR_TWO_MOVES: usize = 2;

/// This costs nearly as much as a visit, which would have a full batch. And a search that has only
/// small piles is too short to pay for the memory of one more batch.
pub fn for_three_moves(turn: Turn, children: &Batch) -> usize {
    match turn {
        Turn::Same(_) => children.lanes() * 3 / 5,
        Turn::Mixed => usize::MAX,
    }
}
