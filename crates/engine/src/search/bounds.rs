//! The mass bound.
//!
//! **Claim.** To make the tile T within k moves, the tiles of value at least T/2^k must sum to
//! at least T.
//!
//! **Proof.** T is the sum of the tiles that merged into it. A tile merges at most once a move,
//! so each of them doubled at most k times, and was worth at least T/2^k. ∎
//!
//! The *slack* is that sum minus T. A board with negative slack cannot reach T.

use crate::Board;
use crate::board::{Rank, rank_of, tile_of};

/// The lowest rank that can still become part of `target`, or 0 if moves are to spare.
pub fn lowest_useful(target: Rank, moves: u32) -> Rank {
    u32::from(target).saturating_sub(moves) as Rank
}

pub fn slack(ranks: &[Rank], target: Rank, moves: u32) -> i64 {
    let lowest = lowest_useful(target, moves);
    let mass: u64 = ranks.iter().map(|&rank| if rank >= lowest { tile_of(rank) } else { 0 }).sum();
    mass as i64 - tile_of(target) as i64
}

/// The slack after a move that leaves `strays` tiles of the lowest useful rank unmerged.
///
/// **Proof.** After the move the lowest useful rank is one higher. Larger tiles still count,
/// merged or not. Smaller ones still do not, even if they merge. Of the lowest rank itself,
/// exactly the strays drop out. A run of n equal tiles leaves n mod 2 strays from whichever end
/// it is paired, so opposite moves have the same slack. ∎
///
/// Counting too few strays only leaves more slack, so a count may stop at 255.
pub fn slack_after(slack: i64, lowest: Rank, strays: u8) -> i64 {
    slack - tile_of(lowest) as i64 * i64::from(strays)
}

/// The fewest strays of the lowest useful rank that use up a slack, if that is at most 255.
pub fn fatal_strays(slack: i64, lowest: Rank) -> Option<u8> {
    u8::try_from((slack >> (lowest - 1)) + 1).ok()
}

/// The highest rank that any number of moves could make: no tile outweighs the whole board.
pub fn ceiling(board: &Board) -> Rank {
    rank_of(board.sum())
}

/// The highest rank that the mass bound allows within `moves`.
pub fn upper_bound(board: &Board, moves: u32) -> Rank {
    let allowed = |&target: &Rank| slack(&board.ranks, target, moves) >= 0;
    (1..=ceiling(board)).rev().find(allowed).unwrap_or(0)
}
