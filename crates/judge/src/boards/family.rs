use slide2048_engine::Board;

use super::climb::climb;
use super::dice::{Dice, Mix};
use super::square;

/// A kind of square board. All have at least one tile, and tiles from 2 to 1024.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    /// Every cell is one of 2 to 1024.
    Dense,
    /// Every cell is 2, 4 or 8.
    Low,
    /// About half of the cells are empty.
    Half,
    /// About nine cells in ten are empty.
    Sparse,
    /// Every cell is one of 2 to 16, but for a single 1024.
    Spike,
    /// The answer needs every move, and only two sequences reach it.
    Tight,
    /// One more move would make a larger tile.
    OneMoveShort,
    /// No move changes the board.
    Stuck,
    /// Every cell has the same tile.
    AllEqual,
    /// Every cell is 1024 or, now and then, 512.
    AtTheLimits,
}

/// Why a family has no board to give.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NoSuchBoard {
    /// None exists, or a long search found none.
    #[error("no such board was found at this size and number of moves")]
    NotFound,
    /// Searching for one would take too long at this many moves.
    #[error("this family is limited to {} moves", Family::MAX_SEARCHED_MOVES)]
    TooManyMoves,
}

impl Family {
    /// Every family.
    pub const ALL: [Self; 10] = [
        Self::Dense,
        Self::Low,
        Self::Half,
        Self::Sparse,
        Self::Spike,
        Self::Tight,
        Self::OneMoveShort,
        Self::Stuck,
        Self::AllEqual,
        Self::AtTheLimits,
    ];

    /// The most moves for the families that are found by search.
    pub const MAX_SEARCHED_MOVES: u16 = 12;

    /// The name on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Dense => "dense",
            Self::Low => "low",
            Self::Half => "half",
            Self::Sparse => "sparse",
            Self::Spike => "spike",
            Self::Tight => "tight",
            Self::OneMoveShort => "one-move-short",
            Self::Stuck => "stuck",
            Self::AllEqual => "all-equal",
            Self::AtTheLimits => "at-the-limits",
        }
    }

    /// Board number `index` of a seed, the same on every platform.
    ///
    /// # Errors
    /// When the family has no board of this size for this many moves.
    pub fn board(
        self,
        size: usize,
        moves: u16,
        seed: u64,
        index: u64,
    ) -> Result<Board, NoSuchBoard> {
        if !(1..=Board::MAX_SIDE).contains(&size) {
            return Err(NoSuchBoard::NotFound);
        }
        let dice = &mut Dice::new(seed, index);
        let mut draw = |gaps, powers| dice.cells(size, &Mix { gaps, powers });
        let cells = match self {
            Self::Dense => draw(0, 1..=10),
            Self::Low => draw(0, 1..=3),
            Self::Half => draw(5, 1..=10),
            Self::Sparse => draw(9, 1..=10),
            Self::Spike => {
                let mut cells = draw(0, 1..=4);
                cells[dice.below(size * size)] = 1024;
                cells
            }
            Self::Stuck => stuck(size, dice),
            Self::AllEqual => vec![1 << dice.within(1..=10); size * size],
            Self::AtTheLimits => {
                (0..size * size).map(|_| if dice.below(8) == 0 { 512 } else { 1024 }).collect()
            }
            Self::Tight | Self::OneMoveShort => {
                if moves > Self::MAX_SEARCHED_MOVES {
                    return Err(NoSuchBoard::TooManyMoves);
                }
                let tight = self == Self::Tight;
                let needed = moves + u16::from(!tight);
                let found = (size > 1 && needed > 0).then(|| climb(size, needed, tight, dice));
                return found.flatten().ok_or(NoSuchBoard::NotFound);
            }
        };
        Ok(square(&cells))
    }
}

fn stuck(size: usize, dice: &mut Dice) -> Vec<u64> {
    let mut cells = Vec::new();
    while cells.len() < size * size {
        let (tile, at) = (1 << dice.within(1..=10), cells.len());
        let touches =
            (at % size > 0 && cells[at - 1] == tile) || (at >= size && cells[at - size] == tile);
        if !touches {
            cells.push(tile);
        }
    }
    cells
}
