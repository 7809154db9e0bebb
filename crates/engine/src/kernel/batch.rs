//! Boards that move are a *batch*. It is laid out so that one word holds the same bit of the same
//! cell of many boards:
//!
//! ```text
//!                    board 0  board 1  board 2  ...
//! cell (0,0), bit 0 |   1    |   0    |   1    | ... |   one word
//! cell (0,0), bit 1 |   1    |   0    |   0    | ... |
//! ...
//! cell (0,1), bit 0 |   0    |   1    |   1    | ... |
//! ```
//!
//! So a kernel reads like the loop over one line of one board, with `&` and `|` in place of `if`.
//! If the boards do not all fit in a word, the next *group* of them follows in the same layout.

use std::cell::RefCell;
use std::ops::Range;

use super::format::Format;
use super::lanes::LANES;
use super::turn::Axis;
use super::word::Word;
use crate::Board;

/// The lanes that a batch can have. It has the fewest that hold its boards, since its time and
/// its memory follow its lanes.
pub const NARROW: usize = 64;
pub const MEDIUM: usize = 256;

/// A row or column.
#[derive(Clone, Copy, Default)]
pub(super) struct Line {
    start: u16,
    stride: u16,
    pub length: usize,
    /// Past this length it is empty on every board.
    pub used: usize,
}

impl Line {
    /// Where a cell of the line lies in the board.
    #[inline(always)]
    pub fn at(self, index: usize) -> u16 {
        self.start.wrapping_add((index as u16).wrapping_mul(self.stride))
    }

    /// The used cells, from last to first.
    #[inline(always)]
    pub fn reversed(self) -> Self {
        let (start, stride) = (self.at(self.used.wrapping_sub(1)), self.stride.wrapping_neg());
        Self { start, stride, length: self.used, used: self.used }
    }
}

/// What a kernel needs to know of a batch, beside its cells.
#[derive(Clone, Copy)]
pub(super) struct Shape {
    pub format: Format,
    pub boards: usize,
    /// Each [`Line::used`], by axis. Tiles gather in one corner, and kernels skip the rest.
    used: [[u8; Board::MAX_SIDE]; 2],
}

impl Shape {
    /// A shape with no tile in any line.
    pub fn empty(format: Format, boards: usize) -> Self {
        Self { format, boards, used: [[0; Board::MAX_SIDE]; 2] }
    }

    /// The shape after moves along `axes`, one on each board.
    pub fn after(&self, axes: &[Axis]) -> Self {
        let mut after = Self::empty(self.format, self.boards);
        for &axis in axes {
            let mut reached = 0;
            for (n, line) in self.lines(axis).enumerate().rev() {
                after.widen(axis, n, line.used);
                while reached < line.used {
                    after.widen(axis.other(), reached, n + 1);
                    reached += 1;
                }
            }
        }
        after
    }

    /// Notes that line `n` along `axis` uses at least `length` cells.
    #[inline(always)]
    pub fn widen(&mut self, axis: Axis, n: usize, length: usize) {
        let used = &mut self.used[axis as usize][n];
        *used = (*used).max(length as u8);
    }

    #[inline(always)]
    pub fn lines(&self, axis: Axis) -> impl DoubleEndedIterator<Item = Line> + ExactSizeIterator {
        let Format { height, width, .. } = self.format;
        let (count, length, spacing, stride) = match axis {
            Axis::Vertical => (width, height, 1, width),
            Axis::Horizontal => (height, width, width, 1),
        };
        let used = self.used[axis as usize][..count].iter().enumerate();
        used.map(move |(n, &used)| Line {
            start: (n * spacing) as u16,
            stride: stride as u16,
            length,
            used: used.into(),
        })
    }

    /// The `u64`s of a group, with some to spare at its end.
    #[inline(always)]
    fn group_size<W: Word>(&self) -> usize {
        self.format.size() * 64 * W::LEN
    }
}

pub struct Batch {
    pub(super) shape: Shape,
    memory: Vec<u64>,
}

/// A cache line in `u64`s. A vector that lies across two is slow to read.
const ALIGNMENT: usize = 8;

thread_local! {
    /// The memory of this thread's last batches. To get it from the system again would be a fifth
    /// of a short search.
    static SPARE: RefCell<Vec<Vec<u64>>> = const { RefCell::new(Vec::new()) };
}

/// Larger batches belong to longer searches, and are not kept.
const MOST_SPARE_BYTES: usize = 128 << 10;

impl Drop for Batch {
    fn drop(&mut self) {
        if size_of_val(&self.memory[..]) <= MOST_SPARE_BYTES {
            // This fails only while the thread ends.
            _ = SPARE.try_with(|spare| spare.borrow_mut().push(std::mem::take(&mut self.memory)));
        }
    }
}

impl Batch {
    pub fn new(format: Format) -> Self {
        let spare = SPARE.try_with(|spare| spare.borrow_mut().pop());
        Self { shape: Shape::empty(format, 0), memory: spare.ok().flatten().unwrap_or_default() }
    }

    /// The memory that a batch of `boards` takes.
    pub fn bytes(format: Format, boards: usize) -> usize {
        (format.size() * lanes_for(boards) + ALIGNMENT) * size_of::<u64>()
    }

    /// The boards that it has room for. Its kernels take as long for that many.
    pub fn lanes(&self) -> usize {
        lanes_for(self.shape.boards)
    }

    /// Makes room for boards of this shape. Every cell must then be written.
    pub(super) fn reshape(&mut self, shape: Shape) {
        let needed = Self::bytes(shape.format, shape.boards) / size_of::<u64>();
        if self.memory.len() < needed {
            // The old memory goes first, so that the new can take its place.
            self.memory = Vec::new();
            self.memory = vec![0; needed];
        }
        self.shape = shape;
    }

    #[inline(always)]
    fn padding(&self) -> usize {
        (self.memory.as_ptr().addr() / size_of::<u64>()).wrapping_neg() % ALIGNMENT
    }

    #[inline(always)]
    pub(super) fn memory_mut(&mut self) -> &mut [u64] {
        let padding = self.padding();
        &mut self.memory[padding..]
    }

    #[inline(always)]
    pub(super) fn groups<W: Word>(&self) -> Range<usize> {
        0..self.shape.boards.div_ceil(64 * W::LEN)
    }

    #[inline(always)]
    pub(super) fn cells<W: Word>(&self, group: usize) -> &[u64] {
        let size = self.shape.group_size::<W>();
        &self.memory[self.padding() + group * size..][..size]
    }

    #[inline(always)]
    pub(super) fn cells_mut<W: Word>(&mut self, group: usize) -> &mut [u64] {
        let size = self.shape.group_size::<W>();
        &mut self.memory_mut()[group * size..][..size]
    }
}

fn lanes_for(boards: usize) -> usize {
    [NARROW, MEDIUM].into_iter().find(|&lanes| boards <= lanes).unwrap_or(LANES)
}
