//! Counting tiles on every board of a batch.

use super::batch::{Axis, Batch};
use super::cell::Cell;
use super::lanes::Counts;
use super::tally::Tally;
use super::word::Word;

/// See [`Kernel::count`](super::Kernel::count).
#[inline(always)]
pub fn tiles<W: Word, const BITS: usize>(zero: W, batch: &Batch, code: u8) -> Counts {
    let (wanted, mut tally) = (Cell::<W, BITS>::splat(zero, code), Tally::new(zero));
    for group in batch.groups::<W>() {
        let cells = batch.cells::<W>(group);
        for line in batch.shape.lines(Axis::Horizontal) {
            for (index, mark) in tally.marks(line.used).iter_mut().enumerate() {
                *mark = Cell::read(zero, cells, line.at(index)).equals(wanted);
            }
        }
        tally.finish(group);
    }
    tally.take()
}

/// See [`Kernel::strays`](super::Kernel::strays).
#[inline(always)]
pub fn strays<W: Word, const BITS: usize>(zero: W, batch: &Batch, axis: Axis, code: u8) -> Counts {
    let (wanted, mut tally) = (Cell::<W, BITS>::splat(zero, code), Tally::new(zero));
    for group in batch.groups::<W>() {
        let cells = batch.cells::<W>(group);
        for line in batch.shape.lines(axis) {
            let Some((last, marks)) = tally.marks(line.used).split_last_mut() else { continue };
            let mut waiting = Cell::read(zero, cells, line.at(0)).equals(wanted);
            for (index, mark) in marks.iter_mut().enumerate() {
                let cell = Cell::read(zero, cells, line.at(index + 1));
                *mark = next_stray(&mut waiting, cell.has_tile(), cell.equals(wanted));
            }
            *last = waiting;
        }
        tally.finish(group);
    }
    tally.take()
}

/// Reads the next cell of a line. A wanted tile waits for its twin, and is a stray if another tile
/// comes first, or if it still waits at the end.
#[inline(always)]
pub fn next_stray<W: Word>(waiting: &mut W, has_tile: W, is_wanted: W) -> W {
    let stray = *waiting & has_tile & !is_wanted;
    *waiting = (*waiting & !has_tile) | (is_wanted & !*waiting);
    stray
}
