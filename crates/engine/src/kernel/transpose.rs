//! Between stored boards and a batch, in two steps:
//!
//! ```text
//! stored boards  <- copy ->  rows  <- transpose ->  batch
//! ```
//!
//! *Row* i holds `u64` number i of every board. Sixty-four of those are a square of 64×64 bits, and
//! swapping its rows and columns gives 64 words of the batch. A vector holds several squares side
//! by side, so a row has the boards in the order 0, 64, 128, ... and then 1, 65, 129, ...

use super::batch::Batch;
use super::lanes::LANES;
use super::word::Word;

pub struct Rows<'a> {
    bits: &'a mut [u64],
    /// The squares in a row.
    squares: usize,
}

impl<'a> Rows<'a> {
    /// The `u64`s in a row. The spare ones keep rows from competing for one place in the cache.
    pub const fn length(lanes: usize) -> usize {
        lanes + 8
    }

    /// Rows for the boards of `batch`, in the memory of another batch.
    pub fn new(batch: &Batch, room: &'a mut Batch) -> Self {
        room.reshape(batch.shape);
        let lanes = batch.shape.lanes();
        let bits = &mut room.memory_mut()[..batch.shape.format.size() * Self::length(lanes)];
        Self { bits, squares: lanes / 64 }
    }

    #[inline(always)]
    fn place(&self, lane: usize) -> usize {
        lane % 64 * self.squares + lane / 64
    }

    pub fn fill(&mut self, stored: &[u64], size: usize) {
        let (boards, length) = (stored.len() / size, Self::length(64 * self.squares));
        for lane in (0..64).flat_map(|first| (first..boards).step_by(64)) {
            let mut at = self.place(lane);
            for &bits in &stored[lane * size..][..size] {
                self.bits[at] = bits;
                at += length;
            }
        }
    }

    pub fn copy_to(&self, lanes: &[usize], stored: &mut Vec<u64>) {
        let length = Self::length(64 * self.squares);
        for &lane in lanes {
            let place = self.place(lane);
            stored.extend(self.bits.chunks_exact(length).map(|row| row[place]));
        }
    }
}

/// See [`Kernel::load`](super::Kernel::load).
#[inline(always)]
pub fn to_batch<W: Word, const BITS: usize>(zero: W, rows: &Rows<'_>, into: &mut Batch) {
    let (mut square, squares) = ([zero; 64], squares::<W>());
    for group in into.groups::<W>() {
        let cells = into.cells_mut::<W>(group);
        for (index, row) in rows.bits.chunks_exact(Rows::length(64 * squares)).enumerate() {
            // Words past the last cell of this `u64` are overwritten by the next, or never read.
            let words = &mut cells[index * (64 / BITS * BITS) * W::LEN..];
            transpose(&mut square, (&row[group * W::LEN..], squares), (words, W::LEN), u64::MAX);
        }
    }
}

/// See [`Kernel::store`](super::Kernel::store).
#[inline(always)]
pub fn to_rows<W: Word, const BITS: usize>(zero: W, from: &Batch, rows: &mut Rows<'_>) {
    let (mut square, squares) = ([zero; 64], squares::<W>());
    for group in from.groups::<W>() {
        for (index, row) in rows.bits.chunks_exact_mut(Rows::length(64 * squares)).enumerate() {
            let first = index * (64 / BITS * BITS);
            let used = (from.shape.format.cells() * BITS - first).min(64 / BITS * BITS);
            let words = &from.cells::<W>(group)[first * W::LEN..];
            transpose(
                &mut square,
                (words, W::LEN),
                (&mut row[group * W::LEN..], squares),
                u64::MAX >> (64 - used),
            );
        }
    }
}

/// [`Rows::squares`], which the word settles.
const fn squares<W: Word>() -> usize {
    if W::LEN == 1 { 1 } else { LANES / 64 }
}

/// Reads 64 words, each `from_step` after the last, and writes them transposed, with only the
/// bits of `kept`.
///
/// It swaps the top right and bottom left quarters of the square, then those of each quarter, and
/// so on. Three such steps at a time work on eight words, which fit in registers.
#[inline(always)]
fn transpose<W: Word>(
    square: &mut [W; 64],
    (from, from_step): (&[u64], usize),
    (to, to_step): (&mut [u64], usize),
    kept: u64,
) {
    let (from, to) = (&from[..63 * from_step + W::LEN], &mut to[..63 * to_step + W::LEN]);
    let (any, kept) = (square[0], square[0].splat(kept));
    for first in 0..8 {
        let mut words = [any; 8];
        for index in 0..8 {
            words[index] = any.read(&from[(first + 8 * index) * from_step..]);
        }
        words = swap_quarters::<W, 8>(words);
        for index in 0..8 {
            square[first + 8 * index] = words[index];
        }
    }
    for (first, &words) in square.as_chunks().0.iter().enumerate() {
        let words = swap_quarters::<W, 1>(words);
        for index in 0..8 {
            (words[index] & kept).write(&mut to[(8 * first + index) * to_step..]);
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
