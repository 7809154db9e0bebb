//! Boards to test with: named families, and the suites.

mod climb;
mod dice;
mod family;
mod recipe;
mod suite;

pub(crate) use dice::Dice;
pub use family::{Family, NoSuchBoard};
pub use recipe::build_suite;
pub use suite::Problem;
#[cfg(test)]
pub(crate) use {climb::distance, recipe::exposes};

use slide2048_engine::{Board, Solver};

/// The right answer. Callers run in parallel themselves, so it takes one thread.
pub(crate) fn answer(board: &Board, moves: u16) -> u64 {
    Solver::new(moves).threads(1).solve(board).largest
}

/// The square board of these cells, which must be legal.
pub(crate) fn square(cells: &[u64]) -> Board {
    Board::from_rows(cells.chunks(cells.len().isqrt())).expect("a square of small tiles")
}

/// The one order of "smaller": by side, then by number of tiles, then by their sum.
pub(crate) fn bulk(board: &Board) -> (usize, usize, u64) {
    (board.width(), board.cells().filter(|&tile| tile > 0).count(), board.sum())
}
