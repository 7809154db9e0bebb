//! A move on every board of a batch. Nothing here branches on a tile, since each board has other
//! tiles. Compare it with `rules.rs`, which does the same on one board.

use super::batch::{Batch, Move};
use super::cell::Cell;
use super::gaps::{Gaps, Slot};
use super::lanes::Lanes;
use super::word::Word;

/// See [`Kernel::slide`](super::Kernel::slide).
#[inline(always)]
pub fn slide<W: Word, const BITS: usize>(
    zero: W,
    from: &Batch,
    step: Move,
    into: &mut Batch,
) -> Lanes {
    into.reshape(from.shape.after(step.axis));
    let (mut gaps, mut lanes) = (Gaps::<W, BITS>::new(), Lanes::NONE);
    for group in from.groups::<W>() {
        let (before, after) = (from.cells::<W>(group), into.cells_mut::<W>(group));
        let mut any_merged = zero;
        for line in from.shape.lines(step.axis) {
            for index in line.used..line.length {
                Cell([zero; BITS]).write(after, line.at(index));
            }
            if line.used == 0 {
                continue;
            }
            let from_wall = if step.to_end { line.reversed() } else { line };
            // A tile waits until the next one shows whether they merge, and gets its slot then.
            let mut previous = Cell::read(zero, before, from_wall.at(0));
            let mut waiting = previous.has_tile();
            let moved = gaps.close(
                line.used,
                false,
                #[inline(always)]
                |index| {
                    if index + 1 == line.used {
                        return Slot { tile: previous, gap: !waiting };
                    }
                    let next = Cell::read(zero, before, from_wall.at(index + 1));
                    let (has_tile, merged) = (next.has_tile(), waiting & next.equals(previous));
                    let slot = Slot { tile: previous.doubled(merged), gap: !(waiting & has_tile) };
                    previous = next.with(previous.only(!has_tile));
                    waiting = (waiting | has_tile) & !merged;
                    any_merged = any_merged | merged;
                    slot
                },
            );
            for (index, (tile, has_tile)) in moved.enumerate() {
                tile.only(has_tile).write(after, line.at(index));
            }
        }
        any_merged.write(&mut lanes.0[group * W::LEN..]);
    }
    lanes
}
