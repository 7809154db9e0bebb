//! The two judge problems and their suites.
//!
//! Finding the chosen boards takes minutes, so they are stored: one board a line, one hexadecimal
//! digit a cell, 0 for a gap and n for the tile 2^n. [`build_suite`](super::build_suite) makes them.

use slide2048_engine::Board;

use super::{Dice, Family, spare_moves, square, unchosen};

/// An online judge starts a process for each test, and seldom has more than this.
const MOST_FOR_A_JUDGE: usize = 200;

/// A judge problem.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Problem {
    /// BOJ 12100.
    FiveMoves,
    /// BOJ 12094.
    TenMoves,
}

impl Problem {
    /// The largest side of a board.
    pub const MAX_SIZE: usize = 20;

    /// The moves allowed.
    pub fn moves(self) -> u16 {
        match self {
            Self::FiveMoves => 5,
            Self::TenMoves => 10,
        }
    }

    /// The problem that allows this many moves.
    pub fn with_moves(moves: u16) -> Option<Self> {
        [Self::FiveMoves, Self::TenMoves].into_iter().find(|problem| problem.moves() == moves)
    }

    /// Whether the judge could give this board: a square up to 20×20, with tiles from 2 to 1024.
    pub fn admits(board: &Board) -> bool {
        board.height() == board.width()
            && board.width() <= Self::MAX_SIZE
            && (2..=1024).contains(&board.largest())
            && board.cells().all(|tile| tile != 1)
    }

    /// The boards that `check` runs: the chosen ones, then 2×2 patterns, then random ones. In each
    /// group the small come first.
    pub fn suite(self) -> Vec<Board> {
        [self.chosen(), spare_moves::with_a_still_answer(), self.unchosen()].concat()
    }

    /// As much of the suite as an online judge can run.
    pub fn short_suite(self) -> Vec<Board> {
        let chosen = [self.chosen(), spare_moves::with_a_still_answer()].concat();
        let room = MOST_FOR_A_JUDGE - chosen.len();
        [chosen, spare_moves::most_varied(self.unchosen(), self.moves(), room)].concat()
    }

    fn unchosen(self) -> Vec<Board> {
        let (chosen, mut patterns) = (self.chosen(), unchosen::patterns());
        patterns.retain(|board| !chosen.contains(board));
        [patterns, unchosen::random()].concat()
    }

    /// The boards of the suite that were chosen for the faults that they show, small first.
    pub(crate) fn chosen(self) -> Vec<Board> {
        let stored = match self {
            Self::FiveMoves => include_str!("suite-5.txt"),
            Self::TenMoves => include_str!("suite-10.txt"),
        };
        stored.lines().map(from_digits).collect()
    }

    /// Fresh board number `index` of a seed: one that needs every move or one more, and of a size at which any
    /// sound solution is quick.
    pub(crate) fn fresh_board(self, seed: u64, index: u64) -> Board {
        let dice = &mut Dice::new(!seed, index);
        let size = dice.within(4..=10);
        let (family, moves) = match (self, dice.below(8)) {
            (_, 0) => (Family::OneMoveShort, self.moves()),
            (Self::FiveMoves, _) => (Family::Tight, 5),
            // It still needs all ten moves, and is far quicker to find than a tight one.
            (Self::TenMoves, _) => (Family::OneMoveShort, 9),
        };
        family.board(size, moves, seed, index).unwrap_or_else(|_| {
            let mix = dice.mix();
            square(&dice.cells(size, &mix))
        })
    }
}

/// The board that one line of a suite stands for.
pub(crate) fn from_digits(line: &str) -> Board {
    let tile = |digit: char| digit.to_digit(16).map(|power| (1 << power) & !1);
    square(&Vec::from_iter(line.chars().filter_map(tile)))
}
