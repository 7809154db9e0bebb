//! How boards lie in memory. A cell is one byte.
//!
//! A board that waits is *stored*: its cells row by row, padded to whole blocks. Boards that move
//! are a *batch*, where one vector holds the same cell of 32 boards:
//!
//! ```text
//!             board 0  board 1  ...  board 31
//! cell (0,0) |   2    |   0    | ... |   8    |   one vector
//! cell (0,1) |   2    |   4    | ... |   0    |
//! ```
//!
//! So a kernel reads like the scalar loop over one line, rows and columns cost the same, and no
//! lane is wasted whatever the size of the board.

use crate::Board;
use crate::board::Rank;

/// Boards in a batch.
pub(crate) const LANES: usize = 32;
/// One byte for each board of a batch.
pub(crate) type Lanes = [u8; LANES];

pub(super) const BLOCK: usize = 16;
/// Consecutive cells of one stored board.
pub(crate) type Block = [Rank; BLOCK];

pub(crate) fn blocks_of(board: &Board) -> Vec<Block> {
    let mut blocks = vec![Block::default(); board.ranks.len().div_ceil(BLOCK)];
    blocks.as_flattened_mut()[..board.ranks.len()].copy_from_slice(&board.ranks);
    blocks
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Axis {
    Vertical,
    Horizontal,
}

impl Axis {
    pub const BOTH: [Self; 2] = [Self::Vertical, Self::Horizontal];

    pub(super) fn other(self) -> Self {
        Self::BOTH[1 - self as usize]
    }
}

#[derive(Clone, Copy, Default)]
#[repr(align(32))]
pub(super) struct Cell(pub Lanes);

/// The lines along one axis. Cell `i` of line `n` is at `n * spacing + i * stride`.
#[derive(Clone, Copy)]
pub(super) struct Lines {
    pub count: usize,
    pub length: usize,
    pub spacing: usize,
    pub stride: usize,
}

pub(crate) struct Batch {
    pub(super) cells: Vec<Cell>,
    /// For each axis and line, a length past which it is empty on every board. Tiles gather in
    /// one corner as they merge, and kernels skip the rest.
    pub(super) used: [[u8; Board::MAX_SIDE]; 2],
    /// The axis along which no line has a gap.
    pub(super) packed: Option<Axis>,
    height: usize,
    width: usize,
}

impl Batch {
    /// An empty batch for boards of the size of `board`.
    pub fn for_size_of(board: &Board) -> Self {
        Self {
            cells: vec![Cell::default(); board.ranks.len().next_multiple_of(BLOCK)],
            used: [[0; Board::MAX_SIDE]; 2],
            packed: None,
            height: board.height(),
            width: board.width(),
        }
    }

    /// The blocks that one of its boards takes when stored.
    #[inline(always)]
    pub fn blocks(&self) -> usize {
        self.cells.len() / BLOCK
    }

    #[inline(always)]
    pub(super) fn lines(&self, axis: Axis) -> Lines {
        let Self { height, width, .. } = *self;
        match axis {
            Axis::Vertical => Lines { count: width, length: height, spacing: 1, stride: width },
            Axis::Horizontal => Lines { count: height, length: width, spacing: width, stride: 1 },
        }
    }
}
