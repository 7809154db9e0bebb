//! A move on every board of a batch. Nothing here branches on a tile, since each board has other
//! tiles. Compare it with `rules.rs`, which does the same on one board.

use super::batch::{Batch, Line};
use super::cell::Cell;
use super::gaps::{Closed, Gaps, Slot};
use super::runs::Runs;
use super::turn::{Axis, Move};
use super::word::Word;

/// [`Kernel::slide`](super::Kernel::slide), with the same move on every board.
#[inline(always)]
pub fn same<W: Word, const BITS: usize>(
    zero: W,
    from: &Batch,
    step: Move,
    into: &mut Batch,
) -> Runs {
    into.reshape(from.shape.after(&[step.axis]));
    let (mut gaps, mut lanes) = (Gaps::<W, BITS>::new(), Runs::NONE);
    for group in from.groups::<W>() {
        let (before, after) = (from.cells::<W>(group), into.cells_mut::<W>(group));
        let mut runs = Runs::all(zero);
        for line in from.shape.lines(step.axis) {
            for index in line.used..line.length {
                Cell([zero; BITS]).write(after, line.at(index));
            }
            if line.used == 0 {
                continue;
            }
            let from_wall = if step.to_end { line.reversed() } else { line };
            let moved = slide_line(
                line.used,
                #[inline(always)]
                |index| Cell::read(zero, before, from_wall.at(index)),
                &mut gaps,
                &mut runs,
            );
            let mut previous = Cell([zero; BITS]);
            for index in 0..line.used {
                let tile = moved.slots[index].tile.only(moved.filled[index]);
                runs.left_two = runs.left_two | (moved.filled[index] & tile.equals(previous));
                tile.write(after, line.at(index));
                previous = tile;
            }
        }
        lanes.write(group, runs);
    }
    lanes
}

/// [`Kernel::slide`](super::Kernel::slide) for a mixed turn. Column n and row n move together: each
/// lane reads the one of its move, from the wall of its move.
#[inline(always)]
pub fn mixed<W: Word, const BITS: usize>(zero: W, from: &Batch, into: &mut Batch) -> Runs {
    into.reshape(from.shape.after(&Axis::BOTH));
    let (mut gaps, mut lanes) = (Gaps::<W, BITS>::new(), Runs::NONE);
    let [up, down, left, right] = Move::ALL.map(Move::mixed_lanes);
    let (vertical, horizontal) =
        ([zero.splat(up), zero.splat(down)], [zero.splat(left), zero.splat(right)]);
    for group in from.groups::<W>() {
        let (before, after) = (from.cells::<W>(group), into.cells_mut::<W>(group));
        after.fill(0);
        let mut runs = Runs::all(zero);
        let [mut columns, mut rows] = Axis::BOTH.map(|axis| from.shape.lines(axis));
        for _ in 0..columns.len().max(rows.len()) {
            let (column, row) =
                (columns.next().unwrap_or_default(), rows.next().unwrap_or_default());
            if column.used == 0 && row.used == 0 {
                continue;
            }
            let moved = slide_line(
                column.used.max(row.used),
                #[inline(always)]
                |index| {
                    let of_column = from_walls(zero, before, column, index, vertical);
                    of_column.with(from_walls(zero, before, row, index, horizontal))
                },
                &mut gaps,
                &mut runs,
            );
            for index in 1..moved.slots.len() {
                let repeats = moved.slots[index].tile.equals(moved.slots[index - 1].tile);
                runs.left_two = runs.left_two | (moved.filled[index] & repeats);
            }
            for (line, [to_start, to_end]) in [(column, vertical), (row, horizontal)] {
                for index in 0..line.used {
                    let tile =
                        moved.slots[index].tile.only(moved.filled[index] & (to_start | to_end));
                    Cell::read(zero, after, line.at(index)).with(tile).write(after, line.at(index));
                }
            }
        }
        lanes.write(group, runs);
    }
    lanes
}

/// A cell of a line, counted from its start on some boards and from its end on others.
#[inline(always)]
fn from_walls<W: Word, const BITS: usize>(
    zero: W,
    cells: &[u64],
    line: Line,
    index: usize,
    [to_start, to_end]: [W; 2],
) -> Cell<W, BITS> {
    if index >= line.used {
        return Cell([zero; BITS]);
    }
    let from_end = Cell::read(zero, cells, line.reversed().at(index)).only(to_end);
    Cell::read(zero, cells, line.at(index)).only(to_start).with(from_end)
}

/// Moves `length` cells, at least one, towards the first. Adds what it meets to `runs`.
#[inline(always)]
fn slide_line<'a, W: Word, const BITS: usize>(
    length: usize,
    cell: impl Fn(usize) -> Cell<W, BITS>,
    gaps: &'a mut Gaps<W, BITS>,
    runs: &mut Runs<W>,
) -> Closed<'a, W, BITS> {
    // A tile waits until the next one shows whether they merge, and gets its slot then.
    let mut previous = cell(0);
    let mut waiting = previous.has_tile();
    let mut line = gaps.line(waiting.splat(0), length);
    for index in 0..length - 1 {
        let next = cell(index + 1);
        let has_tile = next.has_tile();
        let repeats = has_tile & next.equals(previous);
        let merged = waiting & repeats;
        runs.met_two = runs.met_two | repeats;
        runs.met_three = runs.met_three | (repeats & !waiting);
        line.put(index, Slot { tile: previous.doubled(merged), gap: !(waiting & has_tile) });
        previous = next.with(previous.only(!has_tile));
        waiting = (waiting | has_tile) & !merged;
    }
    line.close(Slot { tile: previous, gap: !waiting })
}
