use std::fmt;

/// A tile in one byte: 0 is an empty cell, and rank `r` is the tile 2^(r-1). A merge adds one.
pub(crate) type Rank = u8;

pub(crate) const fn tile_of(rank: Rank) -> u64 {
    (1 << rank) >> 1
}

/// The rank of the largest tile that is at most `value`.
pub(crate) const fn rank_of(value: u64) -> Rank {
    (u64::BITS - value.leading_zeros()) as Rank
}

/// A rectangle of cells, each empty (0) or a power of two.
///
/// Every `Board` is legal: its sides are 1 to [`MAX_SIDE`](Self::MAX_SIDE), and its tiles sum
/// to at most [`MAX_SUM`](Self::MAX_SUM). Moves keep the sum, so they keep a board legal.
///
/// `Display` writes the rows. The alternate form `{:#}` always parses back to the same board: it
/// is the judge's format for a square, and has brackets round the rows of any other shape.
///
/// ```
/// # use slide2048_engine::Board;
/// let board = Board::from_rows([[2, 0], [4, 8]])?;
/// assert_eq!(format!("{board}"), "2 0\n4 8\n");
/// assert_eq!(format!("{board:#}"), "2\n2 0\n4 8\n");
/// assert_eq!(board, "2 0/4 8".parse()?);
/// assert!(Board::from_rows([[2, 6]]).is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Board {
    width: usize,
    /// Row by row.
    pub(crate) ranks: Box<[Rank]>,
}

/// Why some rows are not a [`Board`]. Rows and columns count from 0, and from 1 in the message.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BoardError {
    /// There are no cells.
    #[error("a board needs at least one cell")]
    Empty,
    /// There are more than [`Board::MAX_SIDE`] rows or columns.
    #[error("a board has at most {} rows and columns", Board::MAX_SIDE)]
    TooLarge,
    /// A row is not as long as the first.
    #[error("row {} is not as long as the first", row + 1)]
    Ragged {
        /// The row.
        row: usize,
    },
    /// A value is neither 0 nor a power of two.
    #[error("row {}, column {} is neither 0 nor a power of two", row + 1, column + 1)]
    NotATile {
        /// The cell's row.
        row: usize,
        /// The cell's column.
        column: usize,
    },
    /// The tiles sum to more than [`Board::MAX_SUM`].
    #[error("the tiles sum to more than 2^52")]
    TooHeavy,
}

impl Board {
    /// The most rows, and the most columns.
    pub const MAX_SIDE: usize = 64;
    /// The largest sum of all tiles: 2^52, so that every tile is exact as a JSON number.
    pub const MAX_SUM: u64 = 1 << 52;

    /// Builds a board from its rows, top to bottom.
    ///
    /// # Errors
    /// When the rows are not a legal board.
    pub fn from_rows(
        rows: impl IntoIterator<Item = impl AsRef<[u64]>>,
    ) -> Result<Self, BoardError> {
        let (mut ranks, mut width, mut sum) = (Vec::new(), None, 0u64);
        for (row, tiles) in rows.into_iter().enumerate() {
            let tiles = tiles.as_ref();
            if row == Self::MAX_SIDE || tiles.len() > Self::MAX_SIDE {
                return Err(BoardError::TooLarge);
            }
            if *width.get_or_insert(tiles.len()) != tiles.len() {
                return Err(BoardError::Ragged { row });
            }
            for (column, &tile) in tiles.iter().enumerate() {
                if tile.count_ones() > 1 {
                    return Err(BoardError::NotATile { row, column });
                }
                sum = sum.saturating_add(tile);
                ranks.push(rank_of(tile));
            }
        }
        match width {
            None | Some(0) => Err(BoardError::Empty),
            Some(_) if sum > Self::MAX_SUM => Err(BoardError::TooHeavy),
            Some(width) => Ok(Self { width, ranks: ranks.into() }),
        }
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.ranks.len() / self.width
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.width
    }

    /// The tile in a cell, 0 if it is empty, or `None` outside the board.
    pub fn get(&self, row: usize, column: usize) -> Option<u64> {
        (row < self.height() && column < self.width)
            .then(|| tile_of(self.ranks[row * self.width + column]))
    }

    /// Every cell, row by row.
    pub fn cells(&self) -> impl ExactSizeIterator<Item = u64> + '_ {
        self.ranks.iter().copied().map(tile_of)
    }

    /// The rows, top to bottom.
    pub fn to_rows(&self) -> Vec<Vec<u64>> {
        self.ranks
            .chunks(self.width)
            .map(|row| row.iter().copied().map(tile_of).collect())
            .collect()
    }

    /// The largest tile, or 0 on a board without tiles.
    pub fn largest(&self) -> u64 {
        tile_of(self.ranks.iter().copied().fold(0, Rank::max))
    }

    /// The sum of the tiles, which no move changes.
    pub fn sum(&self) -> u64 {
        self.cells().sum()
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let square = self.height() == self.width;
        if f.alternate() && square {
            writeln!(f, "{}", self.width)?;
        }
        let (open, close) = if f.alternate() && !square { ("[", "]\n") } else { ("", "\n") };
        for (index, tile) in self.cells().enumerate() {
            let before = if index % self.width == 0 { open } else { " " };
            let after = if (index + 1) % self.width == 0 { close } else { "" };
            write!(f, "{before}{tile}{after}")?;
        }
        Ok(())
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board({})", self.to_string().trim_end().replace('\n', "/"))
    }
}
