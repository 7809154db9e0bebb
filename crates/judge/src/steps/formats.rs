//! Programs that were written for another judge's input.

use std::time::Duration;

use slide2048_engine::Board;
use strum::{IntoStaticStr, VariantArray};

use crate::boards::square;
use crate::examination::Examination;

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
}

impl Format {
    fn text(self, board: &Board) -> String {
        let usual = format!("{board:#}");
        match self {
            Self::CountFirst => format!("1\n{usual}"),
            Self::TwoSizes => format!("{} {usual}", board.height()),
            Self::NoSize => usual.split_inclusive('\n').skip(1).collect(),
        }
    }
}

/// The format in which the program answers some boards rightly, though it fails the first in ours.
pub(crate) fn wanted(exam: &mut Examination<'_>) -> Option<Format> {
    if exam.log().iter().filter(|trial| trial.is_right()).count() > LUCKY_TESTS {
        return None;
    }
    let boards = BOARDS.map(|cells| square(&cells));
    let mut are_right = |boards: &[Board], text: &dyn Fn(&Board) -> String| {
        let texts = Vec::from_iter(boards.iter().map(|board| (board, text(board))));
        exam.aside(&texts, TIME).iter().filter(|trial| trial.is_right()).count() == boards.len()
    };
    if are_right(&boards[..1], &|board| format!("{board:#}")) {
        return None;
    }
    Format::VARIANTS.iter().copied().find(|format| {
        let text = |board: &Board| format.text(board);
        are_right(&boards[..1], &text) && are_right(&boards[1..], &text)
    })
}
