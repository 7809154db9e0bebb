//! Boards to test with: named families, and the suites.

mod climb;
mod dice;
mod family;
mod recipe;
mod spare_moves;
mod suite;
mod timing;
mod unchosen;

pub(crate) use dice::Dice;
pub use family::{Family, NoSuchBoard};
pub use recipe::build_suite;
#[cfg(test)]
pub(crate) use recipe::exposes;
pub use suite::Problem;
pub(crate) use suite::from_digits;
pub(crate) use timing::{Hardest, TWINS, swinging, twins};
pub(crate) use unchosen::more_random;

use slide2048_engine::{Board, Solver};

/// The right answer. Callers run in parallel themselves, so it takes one thread.
pub(crate) fn answer(board: &Board, moves: u16) -> u64 {
    Solver::new(moves).threads(1).solve(board).largest
}

/// The square board of these cells, which must be legal.
pub(crate) fn square(cells: &[u64]) -> Board {
    Board::from_rows(cells.chunks(cells.len().isqrt())).expect("a square of small tiles")
}

/// The board, and then what one, two and three quarter turns make of it.
pub(crate) fn turns(board: Board) -> impl Iterator<Item = Board> {
    let turned = |board: &Board| {
        let rows = board.to_rows();
        let column = |index: usize| rows.iter().rev().map(move |row| row[index]);
        Some(square(&Vec::from_iter((0..rows.len()).flat_map(column))))
    };
    std::iter::successors(Some(board), turned).take(4)
}

/// The one order of "smaller": by side, then by number of tiles, then by their sum.
pub(crate) fn bulk(board: &Board) -> (usize, usize, u64) {
    (board.width(), board.cells().filter(|&tile| tile > 0).count(), board.sum())
}
