//! Lets the benchmark time one move. It is not part of the API.

use super::{Axis, Batch, Block, Kernel, LANES, blocks_of};
use crate::Board;

/// A batch of boards, ready to move.
pub struct Workload {
    kernel: Kernel,
    from: Batch,
    into: Batch,
    stored: Vec<Block>,
}

impl Workload {
    /// Boards that one call works on.
    pub const BOARDS: usize = LANES;

    /// The boards must be of one size.
    pub fn new(kernel: Kernel, boards: &[Board; LANES]) -> Self {
        let [mut from, into] = [(); 2].map(|()| Batch::for_size_of(&boards[0]));
        let stored: Vec<_> = boards.iter().flat_map(blocks_of).collect();
        kernel.gather(&stored, &mut from);
        Self { kernel, from, into, stored }
    }

    /// Makes each of the four moves on every board, and returns the highest rank merged.
    pub fn slide_four_ways(&mut self) -> u8 {
        let moves = Axis::BOTH.into_iter().flat_map(|axis| [(axis, false), (axis, true)]);
        moves.fold(0, |made, (axis, to_end)| {
            made.max(self.kernel.slide(&self.from, axis, to_end, &mut self.into)[0])
        })
    }

    /// Copies every board four times.
    pub fn copy_four_times(&mut self) {
        for _ in 0..4 {
            std::hint::black_box(&mut self.into.cells).copy_from_slice(&self.from.cells);
        }
    }

    /// Takes every board out of the batch, and puts it back.
    pub fn store_and_load(&mut self) {
        self.kernel.scatter(&self.from, &mut self.stored);
        self.kernel.gather(&self.stored, &mut self.from);
    }
}
