//! Counts, for each board, how many words have its bit set. Those words are the *marks*.

use super::lanes::{Counts, Lanes};
use super::scratch::Scratch;
use super::word::Word;
use crate::Board;

/// The binary digits of the largest count.
const DIGITS: usize = (Board::MAX_SIDE * Board::MAX_SIDE).ilog2() as usize + 1;
/// Marks are added in bundles, so that few carries reach the high digits.
const BUNDLE_DIGITS: usize = 3;
const BUNDLE: usize = 1 << BUNDLE_DIGITS;

pub type Marks<W> = Scratch<W, { 2 * BUNDLE + Board::MAX_SIDE }>;

/// `SHARED` marks in a row count as one, which is quicker. It is 1 or 2:
///
/// - With 1, the [`room`](Self::room) starts as zeros.
/// - With 2, all of it must be written. No board may have two marks in a row, or the first one.
///   That holds for the cells of a line at which a pair ends.
pub struct Tally<'a, W, const SHARED: usize> {
    marks: &'a mut [W],
    /// How many of the marks are taken, but not added yet.
    pending: usize,
    total: Number<W>,
}

impl<'a, W: Word, const SHARED: usize> Tally<'a, W, SHARED> {
    /// A tally at zero, which takes up to `most` marks at a time. `room` must be new, or last used
    /// by a tally that has finished.
    #[inline(always)]
    pub fn new(zero: W, room: &'a mut Marks<W>, most: usize) -> Self {
        let marks = room.first(SHARED * BUNDLE + most, zero);
        Self { marks, pending: 0, total: Number([zero; DIGITS]) }
    }

    /// Room for the next marks. It is the same room until they are [taken](Self::take).
    #[inline(always)]
    pub fn room(&mut self, count: usize) -> &mut [W] {
        &mut self.marks[self.pending..][..count]
    }

    /// Counts the next marks, which must include all that were written.
    #[inline(always)]
    pub fn take(&mut self, count: usize) {
        self.pending += count;
        while self.pending >= SHARED * BUNDLE {
            self.pending -= SHARED * BUNDLE;
            let bundle = &mut self.marks[self.pending..][..SHARED * BUNDLE];
            let mut carries = [bundle[0]; BUNDLE];
            for index in 0..BUNDLE {
                carries[index] = bundle[SHARED * index] | bundle[SHARED * index + SHARED - 1];
                if SHARED == 1 {
                    bundle[index] = bundle[index].splat(0);
                }
            }
            // Two marks and a digit make a new digit and one carry, so each digit halves them.
            for (place, digit) in self.total.0[..BUNDLE_DIGITS].iter_mut().enumerate() {
                for index in 0..BUNDLE >> (place + 1) {
                    (*digit, carries[index]) =
                        add(carries[2 * index], carries[2 * index + 1], *digit);
                }
            }
            let mut carry = carries[0];
            for digit in &mut self.total.0[BUNDLE_DIGITS..] {
                (*digit, carry) = (*digit ^ carry, *digit & carry);
                if carry.is_zero() {
                    break;
                }
            }
        }
    }

    /// The count of the marks that were taken.
    #[inline(always)]
    pub fn finish(&mut self) -> Number<W> {
        let (zero, missing) = (self.marks[0].splat(0), SHARED * BUNDLE - self.pending);
        self.room(missing).fill(zero);
        self.take(missing);
        self.total
    }
}

/// The sum of three bits: its low digit, and its carry.
#[inline(always)]
fn add<W: Word>(a: W, b: W, c: W) -> (W, W) {
    (a ^ b ^ c, (a & b) | ((a ^ b) & c))
}

/// A number for each board of a group, from the lowest digit up.
#[derive(Clone, Copy)]
pub struct Number<W>([W; DIGITS]);

impl<W: Word> Number<W> {
    #[inline(always)]
    pub fn plus(mut self, other: &Self) -> Self {
        let mut carry = self.0[0].splat(0);
        for (digit, &other) in self.0.iter_mut().zip(&other.0) {
            (*digit, carry) = add(*digit, other, carry);
        }
        self
    }

    #[inline(always)]
    pub fn max(mut self, other: &Self) -> Self {
        let mut less = self.0[0].splat(0);
        for (&digit, &other) in self.0.iter().zip(&other.0) {
            less = (!digit & other) | (!(digit ^ other) & less);
        }
        for (digit, &other) in self.0.iter_mut().zip(&other.0) {
            *digit = (*digit & !less) | (other & less);
        }
        self
    }

    /// Writes it into the lanes of its group, which must be zero.
    #[inline(always)]
    pub fn write(&self, counts: &mut Counts, group: usize) {
        let mut used = DIGITS;
        while used > 0 && self.0[used - 1].is_zero() {
            used -= 1;
        }
        if counts.0.len() < used {
            counts.0.resize(used, Lanes::NONE);
        }
        for (digit, lanes) in self.0.iter().zip(&mut counts.0) {
            digit.write(&mut lanes.0[group * W::LEN..]);
        }
    }
}
