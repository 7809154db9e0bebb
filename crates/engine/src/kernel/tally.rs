//! Counts, for each board, how many words have its bit set. Those words are the *marks*.

use super::lanes::{Counts, Lanes};
use super::scratch::Scratch;
use super::word::Word;
use crate::Board;

/// The binary digits of the largest count.
const DIGITS: usize = (Board::MAX_SIDE * Board::MAX_SIDE).ilog2() as usize + 1;
/// Marks are added in bundles, so that few carries reach the high digits.
const BUNDLE_DIGITS: usize = 4;
const BUNDLE: usize = 1 << BUNDLE_DIGITS;

pub struct Tally<W> {
    zero: W,
    marks: Scratch<W, { BUNDLE + Board::MAX_SIDE }>,
    /// How many of the marks are not added yet.
    pending: usize,
    /// The counts of the current group, from the lowest digit up.
    digits: [W; DIGITS],
    finished: Vec<Lanes>,
}

impl<W: Word> Tally<W> {
    #[inline(always)]
    pub fn new(zero: W) -> Self {
        let finished = vec![Lanes::NONE; DIGITS];
        Self { zero, marks: Scratch::new(), pending: 0, digits: [zero; DIGITS], finished }
    }

    /// Room for more marks, all of which must be written: at most one more than a line has cells.
    #[inline(always)]
    pub fn marks(&mut self, count: usize) -> &mut [W] {
        self.add_bundles();
        self.pending += count;
        &mut self.marks.first(self.pending, self.zero)[self.pending - count..]
    }

    #[inline(always)]
    fn add_bundles(&mut self) {
        while let Some(&(mut carries)) =
            self.marks.first(self.pending, self.zero).last_chunk::<BUNDLE>()
        {
            self.pending -= BUNDLE;
            // Two marks and a digit make a new digit and one carry, so each digit halves them.
            for (place, digit) in self.digits[..BUNDLE_DIGITS].iter_mut().enumerate() {
                for index in 0..BUNDLE >> (place + 1) {
                    let (a, b) = (carries[2 * index], carries[2 * index + 1]);
                    carries[index] = (a & (b | *digit)) | (b & *digit);
                    *digit = a ^ b ^ *digit;
                }
            }
            let mut carry = carries[0];
            for digit in &mut self.digits[BUNDLE_DIGITS..] {
                (*digit, carry) = (*digit ^ carry, *digit & carry);
                if carry.is_zero() {
                    break;
                }
            }
        }
    }

    /// Writes down the counts of a group, and starts again from zero.
    #[inline(always)]
    pub fn finish(&mut self, group: usize) {
        let (zero, missing) = (self.zero, BUNDLE - self.pending % BUNDLE);
        self.marks(missing).fill(zero);
        self.add_bundles();
        for (digit, lanes) in self.digits.iter_mut().zip(&mut self.finished) {
            std::mem::replace(digit, zero).write(&mut lanes.0[group * W::LEN..]);
        }
    }

    /// The counts of all finished groups.
    pub fn take(&mut self) -> Counts {
        Counts::trimmed(std::mem::take(&mut self.finished))
    }
}
