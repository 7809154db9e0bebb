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

use std::ops::Range;

use super::format::Format;
use super::lanes::LANES;
use super::transpose::Rows;
use super::word::Word;
use crate::Board;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    Vertical,
    Horizontal,
}

impl Axis {
    pub const BOTH: [Self; 2] = [Self::Vertical, Self::Horizontal];

    pub fn other(self) -> Self {
        Self::BOTH[1 - self as usize]
    }
}

/// A move on a stored board, which may be a mirror image of the real one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub axis: Axis,
    /// Whether the tiles go towards the end of their lines, and not the start.
    pub to_end: bool,
}

impl Move {
    pub fn along(axis: Axis) -> [Self; 2] {
        [false, true].map(|to_end| Self { axis, to_end })
    }
}

/// A row or column.
#[derive(Clone, Copy)]
pub(super) struct Line {
    start: usize,
    stride: usize,
    pub length: usize,
    /// Past this length it is empty on every board.
    pub used: usize,
}

impl Line {
    /// Where a cell of the line lies in the board.
    #[inline(always)]
    pub fn at(self, index: usize) -> usize {
        self.start.wrapping_add(index.wrapping_mul(self.stride))
    }

    /// The used cells, of which there must be some, from last to first.
    #[inline(always)]
    pub fn reversed(self) -> Self {
        let (start, stride) = (self.at(self.used - 1), self.stride.wrapping_neg());
        Self { start, stride, length: self.used, used: self.used }
    }
}

/// What a kernel needs to know of a batch, beside its cells.
#[derive(Clone, Copy)]
pub(super) struct Shape {
    pub format: Format,
    pub boards: usize,
    /// Each [`Line::used`], by axis. Tiles gather in one corner, and kernels skip the rest.
    pub used: [[u8; Board::MAX_SIDE]; 2],
}

impl Shape {
    /// The shape of stored boards.
    pub fn of(format: Format, stored: &[u64]) -> Self {
        let together = overlay(&overlay(stored, 8 * format.size()), format.size());
        let mut used = [[0; Board::MAX_SIDE]; 2];
        let mut codes = format.codes(&together);
        for row in 0..format.height {
            for (column, code) in codes.by_ref().take(format.width).enumerate() {
                if code != 0 {
                    used[Axis::Vertical as usize][column] = row as u8 + 1;
                    used[Axis::Horizontal as usize][row] = column as u8 + 1;
                }
            }
        }
        Self { format, boards: stored.len() / format.size(), used }
    }

    /// The shape after a move along `axis`.
    pub fn after(mut self, axis: Axis) -> Self {
        let (along, mut across) = (self.used[axis as usize], [0; Board::MAX_SIDE]);
        let mut reached = 0;
        for (line, &used) in along.iter().enumerate().rev() {
            while reached < usize::from(used) {
                across[reached] = line as u8 + 1;
                reached += 1;
            }
        }
        self.used[axis.other() as usize] = across;
        self
    }

    #[inline(always)]
    pub fn lines(&self, axis: Axis) -> impl Iterator<Item = Line> {
        let Format { height, width, .. } = self.format;
        let (count, length, spacing, stride) = match axis {
            Axis::Vertical => (width, height, 1, width),
            Axis::Horizontal => (height, width, width, 1),
        };
        let used = self.used[axis as usize][..count].iter().enumerate();
        used.map(move |(n, &used)| Line { start: n * spacing, stride, length, used: used.into() })
    }

    /// The lanes that a batch of this shape has room for.
    pub fn lanes(&self) -> usize {
        lanes_for(self.boards)
    }

    /// The `u64`s of a group, with some to spare at its end.
    #[inline(always)]
    fn group_size<W: Word>(&self) -> usize {
        self.format.size() * 64 * W::LEN
    }
}

/// All pieces of `size`, laid over each other. Long pieces are faster, so [`Shape::of`] starts
/// with eight boards at a time.
fn overlay(bits: &[u64], size: usize) -> Vec<u64> {
    let mut together = vec![0; size.min(bits.len())];
    for piece in bits.chunks(size) {
        together.iter_mut().zip(piece).for_each(|(all, bits)| *all |= bits);
    }
    together
}

pub struct Batch {
    pub(super) shape: Shape,
    memory: Vec<u64>,
}

/// A cache line in `u64`s. A vector that lies across two is slow to read.
const ALIGNMENT: usize = 8;

impl Batch {
    pub fn new(format: Format) -> Self {
        let shape = Shape { format, boards: 0, used: [[0; Board::MAX_SIDE]; 2] };
        Self { shape, memory: Vec::new() }
    }

    /// The most memory that a batch of up to `boards` takes. It is enough for their [`Rows`] too.
    pub fn bytes(format: Format, boards: usize) -> usize {
        (format.size() * Rows::length(lanes_for(boards)) + ALIGNMENT) * size_of::<u64>()
    }

    /// Whether a `u64` holds all boards. A vector would do the same work, in more memory.
    pub(super) fn is_narrow(&self) -> bool {
        self.shape.lanes() == 64
    }

    /// Makes room for boards of this shape. Every cell must then be written.
    pub(super) fn reshape(&mut self, shape: Shape) {
        let needed = Self::bytes(shape.format, shape.boards) / size_of::<u64>();
        if self.memory.len() < needed {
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
    if boards <= 64 { 64 } else { LANES }
}
