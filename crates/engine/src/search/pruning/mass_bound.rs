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

/// What no move changes.
pub struct Mass {
    sum: u64,
    /// No tile has a lower rank. While this rank is useful, every tile counts.
    pub smallest: Rank,
}

impl Mass {
    pub fn of(input: &Board) -> Self {
        let smallest = input.ranks.iter().copied().filter(|&rank| rank > 0).min();
        Self { sum: input.sum(), smallest: smallest.unwrap_or(1) }
    }

    /// The slack of a board that came from the input, and has `count` tiles of each rank.
    pub fn slack(&self, target: Rank, lowest: Rank, count: impl Fn(Rank) -> u16) -> i64 {
        let useless = (self.smallest..lowest).map(|rank| tile_of(rank) * u64::from(count(rank)));
        (self.sum - useless.sum::<u64>()) as i64 - tile_of(target) as i64
    }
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
    let (mass, mut counts) = (Mass::of(board), [0; 64]);
    board.ranks.iter().for_each(|&rank| counts[usize::from(rank)] += 1);
    let count = |rank| counts[usize::from(rank)];
    let allowed = |&target: &Rank| mass.slack(target, lowest_useful(target, moves), count) >= 0;
    (1..=ceiling(board)).rev().find(allowed).unwrap_or(0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_tiles_that_can_double_up_to_the_target_count() {
        let board: Board = "64 16 8 8 4 4 4 4 4 4 4 4 0".parse().unwrap();
        let count = |rank| board.ranks.iter().filter(|&&held| held == rank).count() as u16;
        let target = rank_of(128);
        let slack = |moves| Mass::of(&board).slack(target, lowest_useful(target, moves), count);
        assert_eq!([0, 1, 3, 4, 5, 99].map(slack), [-128, -64, -48, -32, 0, 0]);
        assert_eq!([0, 4, 5].map(|moves| tile_of(upper_bound(&board, moves))), [64, 64, 128]);
        assert_eq!((tile_of(ceiling(&board)), tile_of(Mass::of(&board).smallest)), (128, 4));
    }

    #[test]
    fn fatal_strays_are_the_fewest_that_make_the_slack_negative() {
        let eight = rank_of(8);
        for slack in [0, 8, 24, 2032] {
            let fatal = fatal_strays(slack, eight).unwrap();
            assert_eq!([fatal - 1, fatal].map(|strays| slack_after(slack, eight, strays)), [0, -8]);
        }
        assert_eq!(fatal_strays(2040, eight), None);
    }
}
