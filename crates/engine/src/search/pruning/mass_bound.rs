//! The mass bound, and the child bound that follows from it.
//!
//! **Claim.** To make the tile T within k moves, the tiles of value at least T/2^k must sum to
//! at least T. They are the *useful* tiles, and their sum is the board's *mass*.
//!
//! **Proof.** T is the sum of the tiles that merged into it. A tile merges at most once a move,
//! so each of them doubled at most k times, and was worth at least T/2^k. ∎

use super::ceiling;
use crate::Board;
use crate::board::{Rank, tile_of};
use crate::kernel::{Axis, Batch, Counts, Kernel, Lanes};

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

/// The mass of each board of a batch.
pub struct Mass {
    /// In units of the smallest useful tile, T/2^k. So T is 2^k units.
    units: Counts,
    target: Rank,
    pub moves_left: u32,
}

impl Mass {
    /// With no move left, on boards whose tiles are all below `target`.
    pub fn none(target: Rank) -> Self {
        Self { units: Counts::default(), target, moves_left: 0 }
    }

    /// The mass of the same boards with one more move left, which makes one more rank useful.
    pub fn with_one_more_move(self, kernel: Kernel, boards: &Batch) -> Self {
        let moves_left = self.moves_left + 1;
        let smallest = kernel.count(boards, lowest_useful(self.target, moves_left));
        Self { units: self.units.doubled().plus(&smallest), target: self.target, moves_left }
    }

    /// The rank of the smallest useful tile.
    pub fn lowest_useful(&self) -> Rank {
        lowest_useful(self.target, self.moves_left)
    }

    /// The boards that cannot reach the target.
    pub fn too_small(&self) -> Lanes {
        !self.units.reach_power(self.moves_left)
    }

    /// The mass after a move that leaves `strays` tiles of the lowest useful rank unmerged.
    ///
    /// **Proof.** After the move the lowest useful rank is one higher, so a unit is twice as large.
    /// Larger tiles still count, merged or not. Smaller ones still do not, even if they merge. Of
    /// the lowest rank itself, exactly the strays drop out. A run of n equal tiles leaves n mod 2
    /// strays from whichever end it is paired, so opposite moves leave the same mass. ∎
    pub fn after(&self, strays: &Counts) -> Self {
        let units = self.units.minus(strays).halved();
        Self { units, target: self.target, moves_left: self.moves_left - 1 }
    }

    /// The mass after either move along `axis`.
    pub fn after_moving(&self, kernel: Kernel, boards: &Batch, axis: Axis) -> Self {
        self.after(&kernel.strays(boards, axis, self.lowest_useful()))
    }
}
