//! Counts the pairs of one rank, the *wanted* one, that two moves could merge. It makes neither.
//!
//! That needs only a *sketch* of the first move: which cells get a tile, and which of those may get
//! a wanted one. So one bit of each tile moves.
//!
//! One sketch serves both moves along an axis. They leave the same tiles in the same order, except
//! that in an odd run of equal tiles a different one stays single. The sketch marks both choices:
//!
//! ```text
//! the line        4 4 4 2 8 8 8      8 is wanted
//! to the start    8 4 2 16 8
//! to the end      4 8 2 8 16
//! the sketch      x x . x x
//! ```
//!
//! **Proof that no count is too low.** A run of n tiles leaves n/2 tiles, rounded up, from either
//! end, so the runs around it get the same places. If its tiles are half of the wanted one and
//! n > 1, all that it leaves are marked. If they are wanted and n is odd, the first and the last
//! are, and one of those is the single. No other run leaves a wanted tile. So after either move
//! every wanted tile has a mark. A run of marks counts as the most pairs that fit in it, so more
//! marks never give fewer pairs. ∎

use super::batch::{Batch, Line};
use super::cell::Cell;
use super::count::next_pair;
use super::gaps::{Closed, Gaps, Slot};
use super::lanes::Counts;
use super::scratch::Scratch;
use super::tally::{Marks, Number, Tally};
use super::turn::Axis;
use super::word::Word;

/// See [`Kernel::pairs_in_two_moves`](super::Kernel::pairs_in_two_moves).
#[inline(always)]
pub fn pairs_in_two_moves<W: Word, const BITS: usize>(
    zero: W,
    from: &Batch,
    axis: Axis,
    code: u8,
) -> Counts {
    let (side, mut counts) = (from.shape.format.longest_side(), Counts::default());
    let tiles = [Cell::<W, BITS>::splat(zero, code), Cell::splat(zero, code - 1)];
    let (mut gaps, mut reversed) = (Gaps::new(), Scratch::<W>::new());
    // The counters borrow their room, which is too large to move cheaply.
    let (first_room, along_room) = (&mut Marks::new(), &mut Marks::new());
    let (start_marks, start_waiting) = (&mut Marks::new(), &mut Scratch::new());
    let (end_marks, end_waiting) = (&mut Marks::new(), &mut Scratch::new());
    for group in from.groups::<W>() {
        let cells = from.cells::<W>(group);
        let mut first = Tally::<W, 2>::new(zero, first_room, side);
        let mut along = Tally::<W, 2>::new(zero, along_room, side);
        let mut to_start = Across::new(zero, start_marks, start_waiting, side);
        let mut to_end = Across::new(zero, end_marks, end_waiting, side);
        for line in from.shape.lines(axis).filter(|line| line.used > 0) {
            let length = line.used;
            let Closed { slots, filled, gaps } =
                sketch(zero, cells, line, tiles, first.room(length), &mut gaps);
            first.take(length);

            let reversed = reversed.first(length, zero);
            let (pairs, mut waiting) = (along.room(length), zero);
            let (waiting_across, across) = to_start.places(length);
            for index in 0..length {
                let wanted = slots[index].tile.0[0] & filled[index];
                (pairs[index], waiting) = (waiting & wanted, wanted & !waiting);
                across[index] =
                    across[index] | next_pair(&mut waiting_across[index], filled[index], wanted);
                reversed[length - 1 - index] = wanted;
            }
            along.take(length);
            to_start.end_line(length);

            skip(reversed, gaps);
            let (waiting_across, across) = to_end.places(length);
            for index in 0..length {
                let wanted = reversed[index] & filled[index];
                across[index] =
                    across[index] | next_pair(&mut waiting_across[index], filled[index], wanted);
            }
            to_end.end_line(length);
        }
        let second = along.finish().max(&to_start.finish()).max(&to_end.finish());
        second.plus(&first.finish()).write(&mut counts, group);
    }
    counts
}

/// The move of `moves.rs`, where all that is kept of a tile is its mark. The wanted pairs that it
/// merges go to `merges`.
#[inline(always)]
fn sketch<'a, W: Word, const BITS: usize>(
    zero: W,
    cells: &[u64],
    line: Line,
    [wanted, half]: [Cell<W, BITS>; 2],
    merges: &mut [W],
    gaps: &'a mut Gaps<W, 1>,
) -> Closed<'a, W, 1> {
    // A tile or a pair gets its slot when the next one starts.
    let mut previous = Cell::read(zero, cells, line.at(0));
    let mut mark = previous.equals(wanted);
    let (mut started, mut waiting) = (previous.has_tile(), previous.has_tile());
    let mut sketch = gaps.line(zero, line.used);
    for index in 0..line.used - 1 {
        let next = Cell::read(zero, cells, line.at(index + 1));
        let (has_tile, is_wanted) = (next.has_tile(), next.equals(wanted));
        let repeats = has_tile & next.equals(previous);
        let merged = waiting & repeats;
        let tile = Cell([mark | (is_wanted & repeats)]);
        sketch.put(index, Slot { tile, gap: merged | !(started & has_tile) });
        merges[index + 1] = is_wanted & merged;
        mark = (mark & !has_tile) | (is_wanted & !merged) | (next.equals(half) & repeats);
        previous = next.with(previous.only(!has_tile));
        (started, waiting) = (started | has_tile, (waiting | has_tile) & !merged);
    }
    merges[0] = zero;
    sketch.close(Slot { tile: Cell([mark]), gap: !started })
}

/// Moves a line towards its start by a number of cells, which is given in binary digits.
#[inline(always)]
fn skip<W: Word>(line: &mut [W], digits: &[W]) {
    for (place, &boards) in digits.iter().enumerate() {
        let distance = 1 << place;
        for far in distance..line.len() {
            line[far - distance] = (line[far - distance] & !boards) | (line[far] & boards);
        }
    }
}

/// Counts the pairs of a second move across the lines. For it, each place is a line of its own.
struct Across<'a, W> {
    tally: Tally<'a, W, 1>,
    /// At each place, the boards on which a wanted tile waits for its twin.
    waiting: &'a mut [W],
    /// The length of the last line, if its marks are not taken yet. Two lines share their marks.
    shared: Option<usize>,
}

impl<'a, W: Word> Across<'a, W> {
    #[inline(always)]
    fn new(zero: W, marks: &'a mut Marks<W>, waiting: &'a mut Scratch<W>, side: usize) -> Self {
        let waiting = waiting.first(side, zero);
        waiting.fill(zero);
        Self { tally: Tally::new(zero, marks, side), waiting, shared: None }
    }

    /// What waits at each place, and its mark.
    #[inline(always)]
    fn places(&mut self, length: usize) -> (&mut [W], &mut [W]) {
        (&mut self.waiting[..length], self.tally.room(length))
    }

    #[inline(always)]
    fn end_line(&mut self, length: usize) {
        match self.shared.take() {
            Some(other) => self.tally.take(length.max(other)),
            None => self.shared = Some(length),
        }
    }

    #[inline(always)]
    fn finish(&mut self) -> Number<W> {
        self.end_line(0);
        self.tally.finish()
    }
}
