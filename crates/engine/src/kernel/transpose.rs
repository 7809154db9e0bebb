//! Between stored boards and a batch.
//!
//! The same `u64` of 64 stored boards is a *square* of 64×64 bits. Swapping its rows and columns,
//! *transposing* it, gives 64 words of the batch. A vector holds several squares side by side.

use std::slice::{ChunksExact, ChunksExactMut};

use super::batch::Batch;
use super::cell::Cell;
use super::lanes::LANES;
use super::turn::Axis;
use super::word::Word;

/// The squares of one group.
#[repr(align(64))]
struct Squares([u64; LANES]);

// These two stay outside the kernels. With AVX-512 the compiler would use gather and scatter
// instructions for them, which are slower than plain copies on many CPUs.
impl Squares {
    /// Takes the `u64` at `index` of each board to its place.
    #[inline(never)]
    fn fill(&mut self, boards: ChunksExact<'_, u64>, index: usize, places: &[usize]) {
        for (board, &place) in boards.zip(places) {
            self.0[place % LANES] = board[index];
        }
    }

    /// The opposite of [`fill`](Self::fill).
    #[inline(never)]
    fn copy_to(&self, boards: ChunksExactMut<'_, u64>, index: usize, places: &[usize]) {
        for (board, &place) in boards.zip(places) {
            board[index] = self.0[place % LANES];
        }
    }
}

/// Where the `u64` of a lane lies in the squares of its group.
#[inline(always)]
fn place<W: Word>(lane: usize) -> usize {
    lane % 64 * W::LEN + lane / 64 % W::LEN
}

/// Where the words for a stored `u64` start in a group.
#[inline(always)]
fn first_word<const BITS: usize>(index: usize) -> usize {
    index * (64 / BITS * BITS)
}

/// See [`Kernel::load`](super::Kernel::load).
#[inline(always)]
pub fn load<W: Word, const BITS: usize>(zero: W, stored: &[u64], copies: usize, into: &mut Batch) {
    let size = into.shape.format.size();
    for (group, boards) in stored.chunks(64 * W::LEN / copies * size).enumerate() {
        let (cells, mut squares) = (into.cells_mut::<W>(group), Squares([0; LANES]));
        let lanes = (0..boards.len() / size).map(|board| board * copies);
        let places = Vec::from_iter(lanes.map(place::<W>));
        for index in 0..size {
            squares.fill(boards.chunks_exact(size), index, &places);
            // Words past the last cell of this `u64` are overwritten by the next, or never read.
            let words = &mut cells[first_word::<BITS>(index) * W::LEN..];
            transpose(zero, &squares.0, words, u64::MAX);
        }
        if copies > 1 {
            // Each board is in the first of its four lanes, and 15 is 1111 in binary.
            cells.iter_mut().for_each(|lanes| *lanes = lanes.wrapping_mul(15));
        }
        measure::<W, BITS>(zero, into, group);
    }
}

/// Widens the shape of a batch to hold the tiles of a group.
#[inline(always)]
fn measure<W: Word, const BITS: usize>(zero: W, batch: &mut Batch, group: usize) {
    let (cells, mut shape) = (batch.cells::<W>(group), batch.shape);
    for axis in Axis::BOTH {
        for (n, line) in batch.shape.lines(axis).enumerate() {
            for index in (line.used..line.length).rev() {
                if !Cell::<W, BITS>::read(zero, cells, line.at(index)).has_tile().is_zero() {
                    shape.widen(axis, n, index + 1);
                    break;
                }
            }
        }
    }
    batch.shape = shape;
}

/// See [`Kernel::store`](super::Kernel::store).
#[inline(always)]
pub fn store<W: Word, const BITS: usize>(
    zero: W,
    from: &Batch,
    lanes: &[usize],
    mut stored: &mut [u64],
) {
    let (format, mut squares) = (from.shape.format, Squares([0; LANES]));
    let (size, group_of) = (format.size(), |lane: &usize| lane / (64 * W::LEN));
    for lanes in lanes.chunk_by(|a, b| group_of(a) == group_of(b)) {
        let cells = from.cells::<W>(group_of(&lanes[0]));
        let places = Vec::from_iter(lanes.iter().map(|&lane| place::<W>(lane)));
        let boards;
        (boards, stored) = stored.split_at_mut(lanes.len() * size);
        for index in 0..size {
            let first = first_word::<BITS>(index);
            let used = (format.cells() * BITS - first).min(first_word::<BITS>(1));
            transpose(zero, &cells[first * W::LEN..], &mut squares.0, u64::MAX >> (64 - used));
            squares.copy_to(boards.chunks_exact_mut(size), index, &places);
        }
    }
}

/// Reads 64 words and writes them transposed, with only the bits of `kept`.
///
/// It swaps the top right and bottom left quarters of the square, then those of each quarter, and
/// so on. Three such steps at a time work on eight words, which fit in registers.
#[inline(always)]
fn transpose<W: Word>(zero: W, from: &[u64], to: &mut [u64], kept: u64) {
    let (from, to, kept) = (&from[..64 * W::LEN], &mut to[..64 * W::LEN], zero.splat(kept));
    for first in 0..8 {
        let mut words = [zero; 8];
        for index in 0..8 {
            words[index] = zero.read(&from[(first + 8 * index) * W::LEN..]);
        }
        words = swap_quarters::<W, 8>(words);
        for index in 0..8 {
            words[index].write(&mut to[(first + 8 * index) * W::LEN..]);
        }
    }
    for eight in to.chunks_exact_mut(8 * W::LEN) {
        let mut words = [zero; 8];
        for index in 0..8 {
            words[index] = zero.read(&eight[index * W::LEN..]);
        }
        words = swap_quarters::<W, 1>(words);
        for index in 0..8 {
            (words[index] & kept).write(&mut eight[index * W::LEN..]);
        }
    }
}

/// Three steps, on words that lie `APART` in the square.
#[inline(always)]
fn swap_quarters<W: Word, const APART: u32>([a, b, c, d, e, f, g, h]: [W; 8]) -> [W; 8] {
    let side = 4 * APART;
    let ([a, e], [b, f], [c, g], [d, h]) =
        (swap(a, e, side), swap(b, f, side), swap(c, g, side), swap(d, h, side));
    let side = 2 * APART;
    let ([a, c], [b, d], [e, g], [f, h]) =
        (swap(a, c, side), swap(b, d, side), swap(e, g, side), swap(f, h, side));
    let side = APART;
    let ([a, b], [c, d], [e, f], [g, h]) =
        (swap(a, b, side), swap(c, d, side), swap(e, f, side), swap(g, h, side));
    [a, b, c, d, e, f, g, h]
}

#[inline(always)]
fn swap<W: Word>(upper: W, lower: W, side: u32) -> [W; 2] {
    // Alternately `side` ones and `side` zeros.
    let left = upper.splat(u64::MAX / ((1 << side) + 1));
    let differ = ((upper >> side) ^ lower) & left;
    [upper ^ (differ << side), lower ^ differ]
}
