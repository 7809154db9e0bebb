//! The mass bound, and how merges change the mass.
//!
//! **Claim.** To make the tile T within k moves, the tiles of value at least T/2^k must sum to
//! at least T. They are the *useful* tiles, and their sum is the board's *mass*.
//!
//! **Proof.** T is the sum of the tiles that merged into it. A tile merges at most once a move,
//! so each of them doubled at most k times, and was worth at least T/2^k. ∎

use super::ceiling;
use crate::Board;
use crate::board::{Rank, tile_of};
use crate::kernel::{Counts, Lanes};

/// The lowest rank that can still become part of `target`, or 0 if every tile can.
fn lowest_useful(target: Rank, moves: u32) -> Rank {
    u32::from(target).saturating_sub(moves) as Rank
}

/// The highest rank that the mass bound allows within `moves`.
pub fn upper_bound(board: &Board, moves: u32) -> Rank {
    let allowed = |&target: &Rank| {
        let useful = board.ranks.iter().filter(|&&rank| rank >= lowest_useful(target, moves));
        useful.map(|&rank| tile_of(rank)).sum::<u64>() >= tile_of(target)
    };
    (1..=ceiling::of(board)).rev().find(allowed).unwrap_or(0)
}

/// The mass that each board of a batch would have when only `moves_left` are left, if nothing
/// merged until then.
///
/// The tiles just below the useful ones are the *growing* tiles. **Each pair of them that merges
/// adds one unit, and nothing else changes this mass.** Two useful tiles merge into one of the same
/// sum, and two tiles below the growing ones into one that is not useful yet.
#[derive(Clone)]
pub struct Mass {
    /// In units of the smallest useful tile, T/2^k. So T is 2^k units.
    units: Counts,
    target: Rank,
    moves_left: u32,
}

impl Mass {
    /// With no move left, on boards whose tiles are all below `target`.
    pub fn none(target: Rank) -> Self {
        Self { units: Counts::default(), target, moves_left: 0 }
    }

    /// The rank of the growing tiles.
    pub fn growing(&self) -> Rank {
        lowest_useful(self.target, self.moves_left + 1)
    }

    /// The mass with one more move left, which makes the `growing` tiles useful.
    pub fn with_one_more_move(&self, growing: &Counts) -> Self {
        let mut units = self.units.doubled();
        units.add(growing, Lanes::ALL);
        Self { units, target: self.target, moves_left: self.moves_left + 1 }
    }

    /// Adds `pairs` of growing tiles on the boards of `lanes`.
    pub fn add(&mut self, pairs: &Counts, lanes: Lanes) {
        self.units.add(pairs, lanes);
    }

    /// The boards that cannot reach the target, unless growing tiles merge in time.
    pub fn too_small(&self) -> Lanes {
        !self.units.reach_power(self.moves_left)
    }

    /// The boards on which so many `pairs` of growing tiles are not enough.
    pub fn too_small_with(&self, pairs: &Counts) -> Lanes {
        !self.units.reach_power_with(pairs, self.moves_left)
    }
}
