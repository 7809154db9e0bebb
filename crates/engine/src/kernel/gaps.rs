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

use super::cell::Cell;
use super::scratch::Scratch;
use super::word::Word;

/// One cell of a line whose pairs are merged.
#[derive(Clone, Copy)]
pub struct Slot<W, const BITS: usize> {
    /// It may hold anything on the boards of `gap`.
    pub tile: Cell<W, BITS>,
    pub gap: W,
}

pub struct Gaps<W, const BITS: usize> {
    slots: Scratch<Slot<W, BITS>>,
    /// For each cell, the boards that have a tile there once the gaps are closed.
    filled: Scratch<W>,
}

impl<W: Word, const BITS: usize> Gaps<W, BITS> {
    #[inline(always)]
    pub fn new() -> Self {
        Self { slots: Scratch::new(), filled: Scratch::new() }
    }

    /// Closes the gaps among `length` slots, at least one, which `slot` gives in order.
    ///
    /// Gives for each cell its tile and the boards that have one there. On the other boards the
    /// tile may hold anything. With `as_before`, each board must have as many gaps as in the last
    /// call, which saves some work.
    #[inline(always)]
    pub fn close(
        &mut self,
        length: usize,
        as_before: bool,
        mut slot: impl FnMut(usize) -> Slot<W, BITS>,
    ) -> impl Iterator<Item = (Cell<W, BITS>, W)> {
        let mut near = slot(0);
        let mut odd = near.gap;
        let (slots, filled) = (self.slots.first(length, near), self.filled.first(length, odd));

        // The round for 1 takes the slots as they come, which saves writing them down first.
        for index in 1..length {
            let far = slot(index);
            slots[index - 1] = Slot { tile: near.tile.replaced(odd, far.tile), gap: near.gap };
            (near, odd) = (Slot { tile: far.tile, gap: odd & far.gap }, odd ^ far.gap);
        }
        slots[length - 1] = near;
        if !as_before {
            filled[length - 1] = odd.splat(u64::MAX);
            shorten(filled, 1, odd);
        }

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
            if !as_before {
                shorten(filled, distance, odd);
            }
            distance *= 2;
            if distance >= 8 && marks_left.is_zero() {
                if !as_before {
                    filled[..length.saturating_sub(distance)].fill(odd.splat(u64::MAX));
                }
                break;
            }
        }
        slots.iter().zip(&*filled).map(|(slot, &filled)| (slot.tile, filled))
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
