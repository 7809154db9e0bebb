//! Programs that were written for another judge's input.

use std::time::Duration;

use slide2048_engine::{Board, Direction};
use strum::{IntoStaticStr, VariantArray};

use crate::Show;
use crate::boards::square;
use crate::examination::{Examination, Trial};

/// A program in the wrong format may pass a test or two by luck, but not more.
const LUCKY_TESTS: usize = 3;
/// The CPU time for each try. A program in the wrong format may loop for ever.
const TIME: Duration = Duration::from_secs(2);
/// Their answers differ, none is a tile of the input, and each takes at most four moves.
const BOARDS: [[u64; 16]; 3] = [
    [2, 0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 4, 0, 0, 8],
    [0, 64, 0, 0, 0, 0, 0, 0, 0, 2, 0, 0, 0, 0, 0, 64],
    [8, 8, 8, 8, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0],
];

/// An input format that is not this problem's. As a string, it is its name in JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Format {
    /// The number of boards comes first.
    CountFirst,
    /// The first line has both the height and the width.
    TwoSizes,
    /// There are only the rows.
    NoSize,
    /// A count of boards comes first, each board has a direction, and the answer is the board after
    /// that one move.
    OneMove,
}

impl Format {
    fn is_answered(self, trial: &Trial) -> bool {
        if self != Self::OneMove {
            return trial.is_right();
        }
        let cells =
            Vec::from_iter(trial.board.slide(Direction::Left).cells().map(|tile| tile.to_string()));
        Vec::from_iter(trial.run.stdout.split_whitespace().map(String::from)).ends_with(&cells)
    }

    fn text(self, board: &Board) -> String {
        let usual = format!("{board:#}");
        match self {
            Self::CountFirst => format!("1\n{usual}"),
            Self::TwoSizes => format!("{} {usual}", board.height()),
            Self::NoSize => usual.split_inclusive('\n').skip(1).collect(),
            Self::OneMove => format!("1\n{}", usual.replacen('\n', " left\n", 1)),
        }
    }
}

/// The format in which the program answers some boards rightly, though it fails the first in ours.
///
/// A format is a cause, and so a hint. That the program solves another problem is not.
pub(crate) fn wanted(exam: &mut Examination<'_>) -> Option<Format> {
    if exam.log().iter().filter(|trial| trial.is_right()).count() > LUCKY_TESTS {
        return None;
    }
    let boards = BOARDS.map(|cells| square(&cells));
    let formats =
        if exam.settings.show >= Show::Cause { Format::VARIANTS } else { &[Format::OneMove] };
    let mut are_right = |boards: &[Board], format: Option<Format>| {
        let text = |board| format.map_or_else(|| format!("{board:#}"), |one| one.text(board));
        let texts = Vec::from_iter(boards.iter().map(|board| (board, text(board))));
        let is_right =
            |trial: &&Trial| format.map_or(trial.is_right(), |one| one.is_answered(trial));
        exam.aside(&texts, TIME).iter().filter(is_right).count() == boards.len()
    };
    if are_right(&boards[..1], None) {
        return None;
    }
    let mut formats = formats.iter().copied();
    formats.find(|&one| are_right(&boards[..1], Some(one)) && are_right(&boards[1..], Some(one)))
}
