//! The same cell of many boards.

use super::word::Word;

/// Word `i` holds bit `i` of each board's code. A question about the cell is answered by a word:
/// its bit is 1 for each board where the answer is yes.
#[derive(Clone, Copy)]
pub struct Cell<W, const BITS: usize>(pub [W; BITS]);

impl<W: Word, const BITS: usize> Cell<W, BITS> {
    /// The same code on every board.
    #[inline(always)]
    pub fn splat(zero: W, code: u8) -> Self {
        let mut cell = [zero; BITS];
        for (bit, word) in cell.iter_mut().enumerate() {
            *word = zero.splat(u64::from(code >> bit & 1).wrapping_neg());
        }
        Self(cell)
    }

    /// Where a cell lies in its group. The short index shows the compiler that nothing overflows.
    #[inline(always)]
    fn range(index: u16) -> std::ops::Range<usize> {
        let start = usize::from(index) * BITS * W::LEN;
        start..start + BITS * W::LEN
    }

    #[inline(always)]
    pub fn read(zero: W, cells: &[u64], index: u16) -> Self {
        let (mut cell, words) = ([zero; BITS], &cells[Self::range(index)]);
        for (bit, word) in cell.iter_mut().enumerate() {
            *word = zero.read(&words[bit * W::LEN..]);
        }
        Self(cell)
    }

    #[inline(always)]
    pub fn write(self, cells: &mut [u64], index: u16) {
        let words = &mut cells[Self::range(index)];
        for (bit, word) in self.0.iter().enumerate() {
            word.write(&mut words[bit * W::LEN..]);
        }
    }

    #[inline(always)]
    pub fn has_tile(self) -> W {
        let mut any = self.0[0];
        for bit in 1..BITS {
            any = any | self.0[bit];
        }
        any
    }

    #[inline(always)]
    pub fn equals(self, other: Self) -> W {
        let mut differs = self.0[0] ^ other.0[0];
        for bit in 1..BITS {
            differs = differs | (self.0[bit] ^ other.0[bit]);
        }
        !differs
    }

    /// The tiles of `boards`. The cell is empty on the others.
    #[inline(always)]
    pub fn only(mut self, boards: W) -> Self {
        for word in &mut self.0 {
            *word = *word & boards;
        }
        self
    }

    /// The tiles of both cells. No board may have a tile in each.
    #[inline(always)]
    pub fn with(mut self, other: Self) -> Self {
        for bit in 0..BITS {
            self.0[bit] = self.0[bit] | other.0[bit];
        }
        self
    }

    /// This cell, but `other` on `boards`.
    #[inline(always)]
    pub fn replaced(self, boards: W, other: Self) -> Self {
        self.only(!boards).with(other.only(boards))
    }

    /// Doubles the tile of `boards`, which adds one to its code.
    #[inline(always)]
    pub fn doubled(mut self, boards: W) -> Self {
        let mut carry = boards;
        for word in &mut self.0 {
            (*word, carry) = (*word ^ carry, *word & carry);
        }
        self
    }
}
