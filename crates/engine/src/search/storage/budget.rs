//! How one search divides its memory.

use super::node::Node;
use crate::kernel::{Batch, Format};

/// With less, a search of the largest board could not make one move.
const LEAST_MEMORY: usize = 1 << 20;

/// About what the kernels touch of a thread's call stack.
const CALL_STACK: usize = 96 << 10;

/// All are in bytes, except the last four.
#[derive(Clone, Copy)]
pub struct Budget {
    pub table: usize,
    pub beam: usize,
    pub stack: usize,
    /// The most boards that a thread can visit at once.
    pub batch_size: usize,
    /// The most boards in a pile on the stack. It is less when the stack must be very deep.
    pub pile_size: usize,
    /// Whether the stack has room for piles of each kind, which takes up to three times as many.
    pub can_sort: bool,
    /// The most threads that have room to work.
    pub threads: usize,
}

impl Budget {
    /// For a depth-first search of `moves`, with its beams. The threads and the table each get a
    /// quarter, and the beam and the stack an eighth. The last quarter is for freed memory that the
    /// allocator keeps, which is much when threads free each other's piles.
    pub fn depth_first(memory: usize, format: Format, lanes: usize, moves: u32) -> Self {
        let memory = memory.max(LEAST_MEMORY);
        let work = (memory / 4).max(Self::thread_bytes(format, 1));
        let eighth = (memory - work) / 6;
        // A thread leaves up to four piles on the stack for each move, except for about eight moves:
        // the first give few boards, and the bounds cut the last.
        let fitting = eighth / (4 * (moves.max(11) as usize - 8) * Self::board_bytes(format));
        let batch_size = Self::batch_size(format, lanes, work);
        let (pile_size, threads) =
            (fitting.clamp(1, batch_size), work / Self::thread_bytes(format, batch_size));
        Self {
            table: 2 * eighth,
            beam: eighth,
            stack: eighth,
            batch_size,
            pile_size,
            can_sort: fitting >= 3 * batch_size,
            threads,
        }
    }

    /// For beams alone.
    pub fn beams(memory: usize, format: Format, lanes: usize) -> Self {
        let memory = memory.max(LEAST_MEMORY);
        let batch_size = Self::batch_size(format, lanes, memory / 8);
        // An eighth is left for what is not counted: long paths, and freed memory that the
        // allocator keeps.
        let beam = (memory - memory / 8).saturating_sub(Self::thread_bytes(format, batch_size));
        Self { table: 0, beam, stack: 0, batch_size, pile_size: 1, can_sort: false, threads: 1 }
    }

    pub fn board_bytes(format: Format) -> usize {
        size_of::<Node>() + format.size() * size_of::<u64>()
    }

    /// The most boards that a thread can visit at once in `memory`.
    fn batch_size(format: Format, lanes: usize, memory: usize) -> usize {
        let sizes = std::iter::successors(Some(lanes), |size| Some(size / 2));
        sizes
            .take_while(|&size| size > 1)
            .find(|&size| Self::thread_bytes(format, size) <= memory)
            .unwrap_or(1)
    }

    /// A visit has three batches, the parents, the children of a turn, and up to four piles that they join.
    fn thread_bytes(format: Format, boards: usize) -> usize {
        CALL_STACK + 3 * Batch::bytes(format, boards) + 6 * boards * Self::board_bytes(format)
    }
}
