//! Working room on the call stack.

use arrayvec::ArrayVec;

use crate::Board;

/// Room for a line of the largest board. Only as much as is asked for is ever cleared, since
/// clearing all of it would take longer than a move on a small board.
pub struct Scratch<T, const MOST: usize = { Board::MAX_SIDE }> {
    items: ArrayVec<T, MOST>,
}

impl<T: Copy, const MOST: usize> Scratch<T, MOST> {
    #[inline(always)]
    pub fn new() -> Self {
        Self { items: ArrayVec::new() }
    }

    /// The first `count` items. Those that were never asked for before are `blank`.
    #[inline(always)]
    pub fn first(&mut self, count: usize, blank: T) -> &mut [T] {
        if self.items.len() < count {
            self.items.extend(std::iter::repeat_n(blank, count - self.items.len()));
        }
        &mut self.items[..count]
    }
}
