//! Counting tiles and pairs on every board of a batch.

use super::batch::Batch;
use super::cell::Cell;
use super::lanes::Counts;
use super::tally::{Marks, Tally};
use super::turn::Axis;
use super::word::Word;

/// See [`Kernel::count`](super::Kernel::count).
#[inline(always)]
pub fn tiles<W: Word, const BITS: usize>(zero: W, batch: &Batch, code: u8) -> Counts {
    let wanted = Cell::<W, BITS>::splat(zero, code);
    let (mut room, mut counts) = (Marks::new(), Counts::default());
    for group in batch.groups::<W>() {
        let cells = batch.cells::<W>(group);
        let mut tally = Tally::<W, 1>::new(zero, &mut room, batch.shape.format.width);
        for line in batch.shape.lines(Axis::Horizontal) {
            for (index, mark) in tally.room(line.used).iter_mut().enumerate() {
                *mark = Cell::read(zero, cells, line.at(index)).equals(wanted);
            }
            tally.take(line.used);
        }
        tally.finish().write(&mut counts, group);
    }
    counts
}

/// See [`Kernel::pairs`](super::Kernel::pairs).
#[inline(always)]
pub fn pairs<W: Word, const BITS: usize>(zero: W, batch: &Batch, axis: Axis, code: u8) -> Counts {
    let wanted = Cell::<W, BITS>::splat(zero, code);
    let (mut room, mut counts) = (Marks::new(), Counts::default());
    for group in batch.groups::<W>() {
        let cells = batch.cells::<W>(group);
        let mut tally = Tally::<W, 2>::new(zero, &mut room, batch.shape.format.longest_side());
        for line in batch.shape.lines(axis) {
            let mut waiting = zero;
            for (index, mark) in tally.room(line.used).iter_mut().enumerate() {
                let cell = Cell::read(zero, cells, line.at(index));
                *mark = next_pair(&mut waiting, cell.has_tile(), cell.equals(wanted));
            }
            tally.take(line.used);
        }
        tally.finish().write(&mut counts, group);
    }
    counts
}

/// Reads the next cell of a line, and says where it ends a pair. A wanted tile waits for its twin
/// until another tile comes.
#[inline(always)]
pub fn next_pair<W: Word>(waiting: &mut W, has_tile: W, is_wanted: W) -> W {
    let pair = *waiting & is_wanted;
    *waiting = (*waiting & !has_tile) | (is_wanted & !*waiting);
    pair
}
