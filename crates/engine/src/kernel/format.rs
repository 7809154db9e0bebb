//! How the search writes a board. A cell is a *code*: 0 if it is empty, 1 for the smallest tile of
//! the input, 2 for twice that, and so on. Fewer bits are less work, so a code has four if it can.
//!
//! A board that waits is *stored*: its codes row by row, as many in each `u64` as fit.

use crate::Board;
use crate::board::Rank;

/// The bits of a code: enough for 15 different tiles, or for all.
pub const FEW_BITS: usize = 4;
pub const MANY_BITS: usize = 6;

#[derive(Clone, Copy)]
pub struct Format {
    pub(super) height: usize,
    pub(super) width: usize,
    pub(super) bits: usize,
    size: usize,
    /// No tile has a lower rank.
    smallest: Rank,
}

impl Format {
    /// For the boards that come from `input`, with tiles up to the rank `highest`.
    pub fn new(input: &Board, highest: Rank) -> Self {
        let smallest = input.ranks.iter().copied().filter(|&rank| rank > 0).min().unwrap_or(1);
        let few = highest.saturating_sub(smallest) + 1 < 1 << FEW_BITS;
        let bits = if few { FEW_BITS } else { MANY_BITS };
        let size = input.ranks.len().div_ceil(64 / bits);
        Self { height: input.height(), width: input.width(), bits, size, smallest }
    }

    /// 0 for a rank that is too low to be on any board.
    pub(super) fn code(self, rank: Rank) -> u8 {
        (rank + 1).saturating_sub(self.smallest)
    }

    pub fn cells(self) -> usize {
        self.height * self.width
    }

    pub(super) fn longest_side(self) -> usize {
        self.height.max(self.width)
    }

    /// The `u64`s of a stored board.
    pub fn size(self) -> usize {
        self.size
    }

    pub fn store(self, board: &Board) -> Vec<u64> {
        let pack = |bits: u64, &rank: &Rank| bits << self.bits | u64::from(self.code(rank));
        let chunks = board.ranks.chunks(64 / self.bits);
        chunks.map(|ranks| ranks.iter().rev().fold(0, pack)).collect()
    }

    /// The sum of `weight` over the codes of a stored board, and over some zeros.
    #[inline(always)]
    pub(super) fn sum(self, stored: &[u64], weight: impl Fn(u32) -> f32) -> f32 {
        // With constant bits, and eight halves of `u64`s at a time, the loops run on vectors.
        #[inline(always)]
        fn sum<const BITS: usize>(stored: &[u64], weight: impl Fn(u32) -> f32) -> f32 {
            let (cells, (whole, rest)) = (32 / BITS, stored.as_chunks());
            let (last, mut sums) =
                (std::array::from_fn(|n| rest.get(n).copied().unwrap_or(0)), [0f32; 8]);
            for four in whole.iter().chain([&last]) {
                let four: &[u64; 4] = four;
                let halves: [u32; 8] =
                    std::array::from_fn(|n| (four[n / 2] >> (n % 2 * cells * BITS)) as u32);
                let mut part = [0f32; 8];
                for cell in 0..cells {
                    for n in 0..8 {
                        part[n] += weight(halves[n] >> (cell * BITS) & ((1 << BITS) - 1));
                    }
                }
                for n in 0..8 {
                    sums[n] += part[n];
                }
            }
            sums.iter().sum()
        }
        match self.bits {
            FEW_BITS => sum::<FEW_BITS>(stored, weight),
            _ => sum::<MANY_BITS>(stored, weight),
        }
    }
}
