//! Lets the benchmark time one move. It is not part of the API.

use super::{Batch, Format, Kernel, LANES, Lanes, Move, Turn};
use crate::Board;
use crate::board::rank_of;

/// A batch of boards, ready to move.
pub struct Workload {
    kernel: Kernel,
    from: Batch,
    into: Batch,
    stored: Vec<u64>,
}

impl Workload {
    /// Boards that one call works on.
    pub const LANES: usize = LANES;

    /// The boards are repeated to fill the batch. They must be of one size, and the first must
    /// hold the smallest tile.
    pub fn new(kernel: Kernel, boards: &[Board]) -> Self {
        let largest = boards.iter().map(Board::largest).fold(0, u64::max);
        let format = Format::new(&boards[0], rank_of(largest) + 1);
        let [mut from, into] = [(); 2].map(|()| Batch::new(format));
        let stored: Vec<_> =
            boards.iter().cycle().take(LANES).flat_map(|board| format.store(board)).collect();
        kernel.load(&stored, 1, &mut from);
        Self { kernel, from, into, stored }
    }

    /// Makes each of the four moves on every board, and counts the moves that merged anything.
    pub fn slide_four_ways(&mut self) -> usize {
        let merged = |step| self.kernel.slide(&self.from, Turn::Same(step), &mut self.into).met_two;
        Move::ALL.map(merged).into_iter().map(Lanes::len).sum()
    }

    /// Copies every board four times.
    pub fn copy_four_times(&mut self) {
        for _ in 0..4 {
            std::hint::black_box(self.into.memory_mut())[..self.stored.len()]
                .copy_from_slice(&self.stored);
        }
    }

    /// Takes every board out of the batch, and puts it back.
    pub fn store_and_load(&mut self) {
        self.kernel.store(&self.from, &Lanes::ALL.to_vec(), &mut self.stored);
        self.kernel.load(&self.stored, 1, &mut self.from);
    }
}
