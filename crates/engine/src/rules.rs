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
        let mut motions = Vec::new();
        for line in self.lines(direction) {
            let mut filled = 0;
            // The tile that stopped last, unless it has merged already.
            let mut waiting = None;
            for &from in &line {
                let tile = self.get(from.0, from.1);
                if tile == Some(0) {
                    continue;
                }
                let merges = tile == waiting;
                if merges {
                    waiting = None;
                } else {
                    waiting = tile;
                    filled += 1;
                }
                motions.push(Motion { from, to: line[filled - 1], merges });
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
        let index = |(row, column)| row * self.width() + column;
        let mut after = self.clone();
        after.ranks.fill(0);
        for Motion { from, to, merges } in self.motions(direction) {
            after.ranks[index(to)] = self.ranks[index(from)] + u8::from(merges);
        }
        after
    }

    /// The board after several moves.
    #[must_use]
    pub fn play(&self, moves: &[Direction]) -> Self {
        moves.iter().fold(self.clone(), |board, &direction| board.slide(direction))
    }

    /// The lines that tiles move along, each listed from the wall that they move towards.
    fn lines(&self, direction: Direction) -> Vec<Vec<(usize, usize)>> {
        let (rows, columns) = (|| 0..self.height(), || 0..self.width());
        match direction {
            Direction::Up => columns().map(|c| rows().map(|r| (r, c)).collect()).collect(),
            Direction::Down => columns().map(|c| rows().rev().map(|r| (r, c)).collect()).collect(),
            Direction::Left => rows().map(|r| columns().map(|c| (r, c)).collect()).collect(),
            Direction::Right => rows().map(|r| columns().rev().map(|c| (r, c)).collect()).collect(),
        }
    }
}
