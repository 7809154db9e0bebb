//! Counts the strays that a move would leave for the move after it, without making either.
//!
//! That needs only a *sketch* of the first move: which cells get a tile, and which get the wanted
//! one. So one bit of each tile moves, and the two opposite moves share the comparing of tiles.

use super::batch::{Axis, Batch, Line};
use super::cell::Cell;
use super::count::next_stray;
use super::gaps::{Gaps, Slot};
use super::lanes::Counts;
use super::scratch::Scratch;
use super::tally::Tally;
use super::word::Word;

/// The strays on a board after a move.
#[derive(Default)]
pub struct StraysAfter {
    /// For a second move along the same axis.
    pub along: Counts,
    /// For a second move along the other axis.
    pub across: Counts,
}

/// See [`Kernel::strays_after`](super::Kernel::strays_after).
#[inline(always)]
pub fn strays_after<W: Word, const BITS: usize>(
    zero: W,
    from: &Batch,
    axis: Axis,
    code: u8,
) -> [StraysAfter; 2] {
    let (mut facts, mut gaps) = (Scratch::new(), Gaps::new());
    // The counters borrow their parts, which are too large to move cheaply.
    let (along, across, waiting) =
        (&mut Tally::new(zero), &mut Tally::new(zero), &mut Scratch::new());
    let mut to_start = Counter { zero, along, across, waiting_across: waiting, places: 0 };
    let (along, across, waiting) =
        (&mut Tally::new(zero), &mut Tally::new(zero), &mut Scratch::new());
    let mut to_end = Counter { zero, along, across, waiting_across: waiting, places: 0 };
    for group in from.groups::<W>() {
        for line in from.shape.lines(axis).filter(|line| line.used > 0) {
            let facts = read_facts::<W, BITS>(zero, from.cells::<W>(group), line, code, &mut facts);
            to_start.add_line(line.used, sketch::<W, false>(facts, &mut gaps));
            to_end.add_line(line.used, sketch::<W, true>(facts, &mut gaps));
        }
        to_start.finish(group);
        to_end.finish(group);
    }
    [to_start.take(), to_end.take()]
}

/// All that a sketch needs to know of a cell.
#[derive(Clone, Copy)]
struct Facts<W> {
    has_tile: W,
    /// Whether its tile equals the tile before it in the line.
    repeats: W,
    is_wanted: W,
    /// Whether a merge would make it the wanted tile.
    is_half: W,
}

#[inline(always)]
fn read_facts<'a, W: Word, const BITS: usize>(
    zero: W,
    cells: &[u64],
    line: Line,
    code: u8,
    room: &'a mut Scratch<Facts<W>>,
) -> &'a [Facts<W>] {
    let (wanted, half) = (Cell::<W, BITS>::splat(zero, code), Cell::splat(zero, code - 1));
    let blank = Facts { has_tile: zero, repeats: zero, is_wanted: zero, is_half: zero };
    let (all, mut previous) = (room.first(line.used, blank), Cell([zero; BITS]));
    for (index, facts) in all.iter_mut().enumerate() {
        let cell = Cell::read(zero, cells, line.at(index));
        *facts = Facts {
            has_tile: cell.has_tile(),
            repeats: cell.equals(previous),
            is_wanted: cell.equals(wanted),
            is_half: cell.equals(half),
        };
        previous = cell.with(previous.only(!facts.has_tile));
    }
    all
}

/// The move of `moves.rs`, where all that is kept of a tile is whether it is the wanted one.
/// The sketch to the end must follow the one to the start.
#[inline(always)]
fn sketch<'a, W: Word, const TO_END: bool>(
    line: &'a [Facts<W>],
    gaps: &'a mut Gaps<W, 1>,
) -> impl Iterator<Item = (Cell<W, 1>, W)> {
    let last = line.len() - 1;
    let Facts { has_tile: mut waiting, mut repeats, mut is_wanted, .. } =
        line[if TO_END { last } else { 0 }];
    gaps.close(
        line.len(),
        // Opposite moves merge equally many pairs.
        TO_END,
        #[inline(always)]
        move |index| {
            if index == last {
                return Slot { tile: Cell([is_wanted]), gap: !waiting };
            }
            let next = line[if TO_END { last - index - 1 } else { index + 1 }];
            let done = waiting & next.has_tile;
            // Of two neighbours, the one nearer to the end knows whether they are equal.
            let merged = done & if TO_END { repeats } else { next.repeats };
            let tile = Cell([is_wanted]).replaced(merged, Cell([next.is_half]));
            repeats = (repeats & !next.has_tile) | (next.repeats & next.has_tile);
            is_wanted = (is_wanted & !next.has_tile) | next.is_wanted;
            waiting = (waiting | next.has_tile) & !merged;
            Slot { tile, gap: !done }
        },
    )
}

/// Counts the strays of a sketch, line by line.
struct Counter<'a, W> {
    zero: W,
    along: &'a mut Tally<W>,
    across: &'a mut Tally<W>,
    /// Across, each place is a line of its own, in which a wanted tile may be waiting.
    waiting_across: &'a mut Scratch<W>,
    places: usize,
}

impl<W: Word> Counter<'_, W> {
    #[inline(always)]
    fn add_line(&mut self, length: usize, cells: impl Iterator<Item = (Cell<W, 1>, W)>) {
        let (along, last) = self.along.marks(length + 1).split_at_mut(length);
        let across =
            self.across.marks(length).iter_mut().zip(self.waiting_across.first(length, self.zero));
        let mut waiting = self.zero;
        for (((Cell([wanted]), has_tile), along), (across, waiting_across)) in
            cells.zip(along).zip(across)
        {
            *along = next_stray(&mut waiting, has_tile, wanted & has_tile);
            *across = next_stray(waiting_across, has_tile, wanted & has_tile);
        }
        last[0] = waiting;
        self.places = self.places.max(length);
    }

    #[inline(always)]
    fn finish(&mut self, group: usize) {
        let waiting = self.waiting_across.first(self.places, self.zero);
        self.across.marks(self.places).copy_from_slice(waiting);
        waiting.fill(self.zero);
        self.along.finish(group);
        self.across.finish(group);
    }

    fn take(&mut self) -> StraysAfter {
        StraysAfter { along: self.along.take(), across: self.across.take() }
    }
}
