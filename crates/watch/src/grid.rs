//! A square of numbers as a program holds it, and its eight orientations.

use std::hash::{BuildHasher, Hash, Hasher};
use std::sync::Arc;

use rustc_hash::FxBuildHasher;
use slide2048_engine::{Board, Direction};

/// Rows of numbers. Unlike a [`Board`] it may hold numbers that are no tiles.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Grid {
    cells: Arc<[i64]>,
    width: usize,
    /// The same grids are looked up again and again.
    hash: u64,
}

impl Hash for Grid {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        hasher.write_u64(self.hash);
    }
}

/// One of the eight ways to rotate and mirror a square. Its bits are the three below.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Symmetry(pub usize);

impl Symmetry {
    pub const NONE: Self = Self(0);
    const FLIPS_ROWS: usize = 1;
    const FLIPS_COLUMNS: usize = 2;
    const TRANSPOSES: usize = 4;

    pub fn all() -> impl Iterator<Item = Self> {
        (0..8).map(Self)
    }

    /// Where a cell goes, counted row by row.
    pub fn cell(self, index: usize, side: usize) -> usize {
        let (row, column) = (index / side, index % side);
        let has = |bit: usize| self.0 & bit != 0;
        let (row, column) = if has(Self::TRANSPOSES) { (column, row) } else { (row, column) };
        let mirror = |bit: usize, at: usize| if has(bit) { side - 1 - at } else { at };
        mirror(Self::FLIPS_ROWS, row) * side + mirror(Self::FLIPS_COLUMNS, column)
    }

    pub fn direction(self, direction: Direction) -> Direction {
        // The middle of each wall of a 3×3 square.
        const WALLS: [usize; 4] = [1, 7, 3, 5];
        let wall = self.cell(WALLS[direction as usize], 3);
        Direction::ALL.into_iter().find(|&other| WALLS[other as usize] == wall).unwrap_or(direction)
    }
}

impl Grid {
    /// Its rows, from the top.
    pub fn to_rows(&self) -> Vec<Vec<i64>> {
        self.cells.chunks(self.side()).map(<[i64]>::to_vec).collect()
    }

    /// The board with these tiles, if all are tiles.
    pub fn to_board(&self) -> Option<Board> {
        let tiles: Option<Vec<u64>> = self.cells.iter().map(|&cell| cell.try_into().ok()).collect();
        Board::from_rows(tiles?.chunks(self.side()).map(<[u64]>::to_vec)).ok()
    }

    pub(crate) fn cells(&self) -> &[i64] {
        &self.cells
    }

    pub(crate) fn side(&self) -> usize {
        self.width
    }

    pub(crate) fn sum(&self) -> i128 {
        self.cells.iter().map(|&cell| i128::from(cell)).sum()
    }

    pub(crate) fn tiles(&self) -> usize {
        self.cells.iter().filter(|&&cell| cell != 0).count()
    }

    pub(crate) fn turned(&self, symmetry: Symmetry) -> Self {
        let (mut cells, side) = (vec![0; self.cells.len()], self.side());
        for (index, &cell) in self.cells.iter().enumerate() {
            cells[symmetry.cell(index, side)] = cell;
        }
        Self::of_cells(cells)
    }

    /// The grid that this is, once it has been [`turned`](Self::turned).
    pub(crate) fn turned_back(&self, symmetry: Symmetry) -> Self {
        let cells = 0..self.cells.len();
        Self::of_cells(cells.map(|index| self.cells[symmetry.cell(index, self.side())]))
    }

    pub(crate) fn turns_into(&self, other: &Self, symmetry: Symmetry) -> bool {
        let side = self.side();
        let fits = |(index, cell)| other.cells.get(symmetry.cell(index, side)) == Some(cell);
        self.cells.len() == other.cells.len() && self.cells.iter().enumerate().all(fits)
    }

    /// Whether the two are the same but for their orientation.
    pub(crate) fn is_like(&self, other: &Self) -> bool {
        Symmetry::all().any(|symmetry| self.turns_into(other, symmetry))
    }

    /// The same for all grids that are alike.
    pub(crate) fn canonical(&self) -> Self {
        Symmetry::all().map(|symmetry| self.turned(symmetry)).fold(self.clone(), Ord::min)
    }

    /// The cells of each line, starting at the wall that a move pushes to.
    pub(crate) fn lines(&self, direction: Direction) -> Vec<Vec<usize>> {
        let side = self.side();
        let cell = |line: usize, at: usize| match direction {
            Direction::Up => at * side + line,
            Direction::Down => (side - 1 - at) * side + line,
            Direction::Left => line * side + at,
            Direction::Right => line * side + side - 1 - at,
        };
        (0..side).map(|line| (0..side).map(|at| cell(line, at)).collect()).collect()
    }

    /// The numbers in some cells, without the empty ones.
    pub(crate) fn tiles_in(&self, cells: &[usize]) -> Vec<i64> {
        cells.iter().map(|&cell| self.cells[cell]).filter(|&tile| tile != 0).collect()
    }

    /// A square.
    pub(crate) fn of_cells(cells: impl IntoIterator<Item = i64>) -> Self {
        let cells = Arc::<[i64]>::from_iter(cells);
        Self { width: cells.len().isqrt(), hash: FxBuildHasher.hash_one(&cells), cells }
    }
}

impl From<&Board> for Grid {
    fn from(board: &Board) -> Self {
        Self { width: board.width(), ..Self::of_cells(board.cells().map(|tile| tile as i64)) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn turning_a_board_turns_its_moves() {
        let grid = Grid::of_cells([2, 2, 4, 0, 8, 4, 2, 0, 16]);
        for symmetry in Symmetry::all() {
            let turned = grid.turned(symmetry);
            assert_eq!(turned.turned_back(symmetry), grid);
            assert_eq!(
                (turned == grid, turned.canonical()),
                (symmetry == Symmetry::NONE, grid.canonical())
            );
            for direction in Direction::ALL {
                let moved =
                    |grid: &Grid, direction| Grid::from(&grid.to_board().unwrap().slide(direction));
                assert_eq!(
                    moved(&grid, direction).turned(symmetry),
                    moved(&turned, symmetry.direction(direction))
                );
            }
        }
    }
}
