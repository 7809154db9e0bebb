//! Closing the gaps of one line on many boards, each of which has its gaps in other places.
//!
//! Each tile must move towards the start by the number of gaps before it. It does so one binary
//! digit of that number at a time: by 1 if the number is odd, then by 2, by 4, and so on.
//!
//! ```text
//! gaps before:  0     2     4
//!               a . . b . . c      no number is odd
//!               a b . . c . .      after the round for 2
//!               a b c . . . .      after the round for 4
//! ```
//!
//! Gaps are *marks*. A round asks "is the number of marks so far odd?", and then keeps every second
//! mark, so the next round reads the next digit. A tile may ask where it now stands: it has passed
//! too few gaps to change the digits that are left.

use arrayvec::ArrayVec;

use super::cell::Cell;
use super::scratch::Scratch;
use super::word::Word;
use crate::Board;

/// The binary digits of the most gaps in a line.
const ROUNDS: usize = Board::MAX_SIDE.ilog2() as usize + 1;

/// One cell of a line whose pairs are merged.
#[derive(Clone, Copy)]
pub struct Slot<W, const BITS: usize> {
    /// It may hold anything on the boards of `gap`.
    pub tile: Cell<W, BITS>,
    pub gap: W,
}

/// A line whose gaps are closed.
pub struct Closed<'a, W, const BITS: usize> {
    /// A tile may hold anything on the boards that are not `filled` there.
    pub slots: &'a [Slot<W, BITS>],
    /// For each cell, the boards that have a tile there.
    pub filled: &'a [W],
    /// How many gaps each board had, in binary digits from the lowest up.
    pub gaps: &'a [W],
}

pub struct Gaps<W, const BITS: usize> {
    slots: Scratch<Slot<W, BITS>, { Board::MAX_SIDE + 1 }>,
    filled: Scratch<W>,
    digits: ArrayVec<W, ROUNDS>,
}

impl<W: Word, const BITS: usize> Gaps<W, BITS> {
    #[inline(always)]
    pub fn new() -> Self {
        Self { slots: Scratch::new(), filled: Scratch::new(), digits: ArrayVec::new() }
    }

    /// Starts on a line of `length` slots, at least one.
    #[inline(always)]
    pub fn line(&mut self, zero: W, length: usize) -> Closing<'_, W, BITS> {
        let near = Cell([zero; BITS]);
        let slots = self.slots.first(length + 1, Slot { tile: near, gap: zero });
        let filled = self.filled.first(length, zero);
        Closing { slots, filled, digits: &mut self.digits, near, odd: zero }
    }
}

/// A line in the round for 1, which takes the slots as they come. That saves writing them down.
pub struct Closing<'a, W, const BITS: usize> {
    /// A spare one, and then those of the line.
    slots: &'a mut [Slot<W, BITS>],
    filled: &'a mut [W],
    digits: &'a mut ArrayVec<W, ROUNDS>,
    near: Cell<W, BITS>,
    odd: W,
}

impl<'a, W: Word, const BITS: usize> Closing<'a, W, BITS> {
    /// Takes the slot at `index`, after all before it.
    #[inline(always)]
    pub fn put(&mut self, index: usize, far: Slot<W, BITS>) {
        self.slots[index + 1].gap = self.odd & far.gap;
        self.slots[index].tile = self.near.replaced(self.odd, far.tile);
        (self.near, self.odd) = (far.tile, self.odd ^ far.gap);
    }

    /// Takes the last slot, and makes the other rounds.
    #[inline(always)]
    pub fn close(mut self, last: Slot<W, BITS>) -> Closed<'a, W, BITS> {
        let length = self.filled.len();
        self.put(length - 1, last);
        let Self { slots, filled, digits, near, mut odd } = self;
        let slots = &mut slots[1..][..length];
        slots[length - 1].tile = near;
        filled[length - 1] = odd.splat(u64::MAX);
        shorten(filled, 1, odd);
        digits.clear();
        digits.push(odd);

        let mut distance = 2;
        while distance <= length {
            // No earlier slot can have a mark left.
            odd = slots[distance - 1].gap;
            let mut marks_left = odd.splat(0);
            for far in distance..length {
                let Slot { tile, gap } = slots[far];
                slots[far - distance].tile = slots[far - distance].tile.replaced(odd, tile);
                marks_left = marks_left | (odd & gap);
                (slots[far].gap, odd) = (odd & gap, odd ^ gap);
            }
            shorten(filled, distance, odd);
            digits.push(odd);
            distance *= 2;
            if distance >= 8 && marks_left.is_zero() {
                filled[..length.saturating_sub(distance)].fill(odd.splat(u64::MAX));
                break;
            }
        }
        Closed { slots, filled, gaps: digits }
    }
}

/// Takes `gaps` more cells off the end of the line on `boards`. The rounds before took off fewer
/// than that, so only the last `gaps` cells are written yet, and all others count as filled.
#[inline(always)]
fn shorten<W: Word>(filled: &mut [W], gaps: usize, boards: W) {
    for far in filled.len() - gaps..filled.len() {
        if far >= gaps {
            filled[far - gaps] = filled[far] | !boards;
        }
        filled[far] = filled[far] & !boards;
    }
}
