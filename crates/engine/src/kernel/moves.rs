//! Moves on a batch. Each lane of a vector follows one board, so nothing here branches on a tile.

use fearless_simd::{prelude::*, u8x32};

use super::batch::{Axis, Batch, Cell, LANES, Lanes};
use crate::Board;

/// Cells that `close_gaps` keeps in registers.
const WINDOW: usize = 10;

#[inline(always)]
fn load<S: Simd>(simd: S, cell: &Cell) -> u8x32<S> {
    u8x32::load_array_ref(simd, &cell.0)
}

/// 0xFF in the lanes that are equal, 0 in the others. Subtracting it adds one.
#[inline(always)]
pub(super) fn equal<S: Simd>(a: u8x32<S>, b: u8x32<S>) -> u8x32<S> {
    a.simd_eq(b).to_vector().bitcast()
}

/// Finds how much of each line is used.
#[inline(always)]
pub fn measure<S: Simd>(simd: S, batch: &mut Batch) {
    batch.packed = None;
    for axis in Axis::BOTH {
        let lines = batch.lines(axis);
        for line in 0..lines.count {
            let mut used = lines.length;
            while used > 0 {
                let cell = &batch.cells[line * lines.spacing + (used - 1) * lines.stride];
                if load(simd, cell).simd_eq(0).any_false() {
                    break;
                }
                used -= 1;
            }
            batch.used[axis as usize][line] = used as u8;
        }
    }
}

/// See [`Kernel::slide`](super::Kernel::slide).
#[inline(always)]
pub fn slide<S: Simd>(simd: S, from: &Batch, axis: Axis, to_end: bool, into: &mut Batch) -> Lanes {
    let zero = u8x32::splat(simd, 0);
    let lines = from.lines(axis);
    let target = &mut into.cells[..];
    let mut scratch = [Cell::default(); Board::MAX_SIDE + WINDOW];
    let mut merged = zero;
    for (line, &used) in from.used[axis as usize][..lines.count].iter().enumerate() {
        let (start, used) = (line * lines.spacing, usize::from(used));
        if used > 0 {
            let mut pairing = Pairing::new(simd, from, axis, line, to_end);
            let (last, rest) = scratch[..used].split_last_mut().unwrap_or_else(|| unreachable!());
            for cell in rest {
                let (tile, pair) = pairing.advance();
                tile.store_array(&mut cell.0);
                merged = merged.max(pair);
            }
            pairing.waiting.store_array(&mut last.0);
            scratch[used..][..WINDOW].fill(Cell::default());
            // A window's tiles lie no further beyond it than there are gaps.
            let reach =
                if used > 2 * WINDOW { WINDOW + most_gaps(simd, &scratch[..used]) } else { used };
            for first in (0..used).step_by(WINDOW) {
                close_gaps(simd, &mut scratch[first..], reach.min(used - first));
            }
        }
        for (index, cell) in scratch[..used].iter().enumerate() {
            target[start + index * lines.stride] = *cell;
        }
        for index in used..lines.length {
            target[start + index * lines.stride] = Cell::default();
        }
    }

    into.packed = Some(axis);
    into.used[axis as usize] = from.used[axis as usize];
    let across = &mut into.used[axis.other() as usize];
    let mut reached = 0;
    for (line, &used) in from.used[axis as usize][..lines.count].iter().enumerate().rev() {
        while reached < usize::from(used) {
            across[reached] = line as u8 + 1;
            reached += 1;
        }
    }
    across[reached..].fill(0);
    ((merged + 1) & !equal(merged, zero)).to_array()
}

/// Reads one line from the wall outwards and merges its pairs. A tile waits until the next one
/// shows whether they merge, and comes out then.
pub(super) struct Pairing<'a, S: Simd> {
    cells: &'a [Cell],
    at: usize,
    step: usize,
    /// After the last cell, this is the last tile to come out.
    pub waiting: u8x32<S>,
}

impl<'a, S: Simd> Pairing<'a, S> {
    /// Reads the first cell of a line that is in use.
    #[inline(always)]
    pub fn new(simd: S, batch: &'a Batch, axis: Axis, line: usize, from_end: bool) -> Self {
        let lines = batch.lines(axis);
        let (mut at, mut step) = (line * lines.spacing, lines.stride);
        if from_end {
            at += (usize::from(batch.used[axis as usize][line]) - 1) * step;
            step = step.wrapping_neg();
        }
        Self { cells: &batch.cells, at, step, waiting: load(simd, &batch.cells[at]) }
    }

    /// Reads the next cell. Returns the tile that comes out and the rank that merged, or zeros.
    #[inline(always)]
    pub fn advance(&mut self) -> (u8x32<S>, u8x32<S>) {
        let (simd, waiting) = (self.waiting.simd, self.waiting);
        self.at = self.at.wrapping_add(self.step);
        let tile = load(simd, &self.cells[self.at]);
        let (gap, pair) = (equal(tile, u8x32::splat(simd, 0)), equal(tile, waiting));
        self.waiting = (waiting & gap) | (tile & !pair);
        ((waiting - pair) & !gap, tile & pair)
    }
}

#[inline(always)]
fn most_gaps<S: Simd>(simd: S, line: &[Cell]) -> usize {
    let zero = u8x32::splat(simd, 0);
    let mut gaps = zero;
    for cell in line {
        gaps -= equal(load(simd, cell), zero);
    }
    gaps.reduce_max().into()
}

/// Brings the first `WINDOW` tiles of a line to its start, and keeps the rest after them in order.
///
/// Tiles are pushed, last first, on a stack of `WINDOW` registers; a gap pushes nothing. What
/// falls off the stack is written back for the next window.
#[inline(always)]
fn close_gaps<S: Simd>(simd: S, line: &mut [Cell], used: usize) {
    let zero = u8x32::splat(simd, 0);
    let mut stack = [zero; WINDOW];
    let spilling = used.saturating_sub(WINDOW);
    let line = &mut line[..spilling + WINDOW];
    // The first pushes cannot reach the bottom of the stack, which saves half of their work.
    for pushed in 0..WINDOW {
        let tile = load(simd, &line[spilling + WINDOW - 1 - pushed]);
        push(&mut stack[..=pushed], tile);
    }
    for index in (0..spilling).rev() {
        let tile = load(simd, &line[index]);
        (stack[WINDOW - 1] & !equal(tile, zero)).store_array(&mut line[index + WINDOW].0);
        push(&mut stack, tile);
    }
    for index in 0..WINDOW {
        stack[index].store_array(&mut line[index].0);
    }
}

#[inline(always)]
fn push<S: Simd>(stack: &mut [u8x32<S>], tile: u8x32<S>) {
    let gap = tile.simd_eq(0);
    for depth in (1..WINDOW).rev() {
        if depth < stack.len() {
            stack[depth] = gap.select(stack[depth], stack[depth - 1]);
        }
    }
    stack[0] = gap.select(stack[0], tile);
}

/// See [`Kernel::count`](super::Kernel::count).
#[inline(always)]
pub fn count<S: Simd>(simd: S, batch: &Batch, rank: u8) -> [u16; LANES] {
    let mut totals = [0; LANES];
    for cells in batch.cells.chunks(u8::MAX.into()) {
        let mut counts = u8x32::splat(simd, 0);
        for cell in cells {
            counts -= equal(load(simd, cell), u8x32::splat(simd, rank));
        }
        for (total, count) in totals.iter_mut().zip(counts.to_array()) {
            *total += u16::from(count);
        }
    }
    totals
}

/// See [`Kernel::strays`](super::Kernel::strays).
#[inline(always)]
pub fn strays<S: Simd>(simd: S, batch: &Batch, ranks: &Lanes) -> [Lanes; 2] {
    let ranks = u8x32::load_array_ref(simd, ranks);
    let mut counts = [Lanes::default(); 2];
    for axis in Axis::BOTH {
        counts[axis as usize] = if batch.packed == Some(axis) {
            strays_along::<S, false>(batch, axis, ranks)
        } else {
            strays_along::<S, true>(batch, axis, ranks)
        };
    }
    counts
}

#[inline(always)]
fn strays_along<S: Simd, const GAPS: bool>(batch: &Batch, axis: Axis, ranks: u8x32<S>) -> Lanes {
    let zero = u8x32::splat(ranks.simd, 0);
    let lines = batch.lines(axis);
    let mut total = zero;
    for (line, &used) in batch.used[axis as usize][..lines.count].iter().enumerate() {
        let (mut tiles, mut groups, mut waiting) = (zero, zero, zero);
        for index in 0..usize::from(used) {
            let tile = load(ranks.simd, &batch.cells[line * lines.spacing + index * lines.stride]);
            let found = equal(tile, ranks);
            let starts_group = found & !waiting;
            tiles -= found;
            groups -= starts_group;
            waiting =
                if GAPS { (waiting & equal(tile, zero)) | starts_group } else { starts_group };
        }
        // tiles = 2 pairs + strays, and groups = pairs + strays.
        total = total.saturating_add(groups + groups - tiles);
    }
    total.to_array()
}
