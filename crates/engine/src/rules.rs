//! The plain rules. Every kernel and every pruning rule is tested against them.

use crate::{Board, Direction};

/// Where one tile goes in a move. Cells are `(row, column)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Motion {
    /// The cell that the tile leaves.
    pub from: (usize, usize),
    /// The cell where it stops, which may be the same.
    pub to: (usize, usize),
    /// Whether it merges into an equal tile that stopped there first.
    pub merges: bool,
}

impl Board {
    /// Where every tile goes in one move.
    pub fn motions(&self, direction: Direction) -> Vec<Motion> {
        let (lines, length) = match direction {
            Direction::Up | Direction::Down => (self.width(), self.height()),
            Direction::Left | Direction::Right => (self.height(), self.width()),
        };
        // The cells of a line are counted from the wall that tiles move towards.
        let cell = |line: usize, from_wall: usize| match direction {
            Direction::Up => (from_wall, line),
            Direction::Down => (length - 1 - from_wall, line),
            Direction::Left => (line, from_wall),
            Direction::Right => (line, length - 1 - from_wall),
        };
        let mut motions = Vec::with_capacity(lines * length);
        for line in 0..lines {
            let mut filled = 0;
            // The tile that stopped last, unless it has merged already.
            let mut waiting = None;
            for from_wall in 0..length {
                let from = cell(line, from_wall);
                let rank = self.ranks[self.index(from)];
                if rank == 0 {
                    continue;
                }
                let merges = waiting == Some(rank);
                if merges {
                    waiting = None;
                } else {
                    waiting = Some(rank);
                    filled += 1;
                }
                motions.push(Motion { from, to: cell(line, filled - 1), merges });
            }
        }
        motions
    }

    /// The board after one move.
    ///
    /// ```
    /// # use slide2048_engine::{Board, Direction};
    /// let row = Board::from_rows([[2, 2, 4, 0]])?;
    /// assert_eq!(row.slide(Direction::Left).to_rows(), [[4, 4, 0, 0]]);
    /// # Ok::<(), slide2048_engine::BoardError>(())
    /// ```
    #[must_use]
    pub fn slide(&self, direction: Direction) -> Self {
        let mut after = self.clone();
        after.ranks.fill(0);
        for Motion { from, to, merges } in self.motions(direction) {
            after.ranks[self.index(to)] = self.ranks[self.index(from)] + u8::from(merges);
        }
        after
    }

    /// The board after several moves.
    #[must_use]
    pub fn play(&self, moves: &[Direction]) -> Self {
        moves.iter().fold(self.clone(), |board, &direction| board.slide(direction))
    }

    fn index(&self, (row, column): (usize, usize)) -> usize {
        row * self.width() + column
    }
}
