//! Programs that were written for another judge's input.

use std::time::Duration;

use slide2048_engine::Board;

use crate::boards::square;
use crate::trials::{Trial, Trials};
use crate::{Error, Verdict};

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

/// An input format that is not this problem's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// The number of boards comes first.
    CountFirst,
    /// The first line has both the height and the width.
    TwoSizes,
    /// There are only the rows.
    NoSize,
}

impl Format {
    const ALL: [Self; 3] = [Self::CountFirst, Self::TwoSizes, Self::NoSize];

    /// The name in JSON.
    pub fn id(self) -> &'static str {
        match self {
            Self::CountFirst => "count-first",
            Self::TwoSizes => "two-sizes",
            Self::NoSize => "no-size",
        }
    }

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
pub(crate) fn wanted(trials: &mut Trials<'_>, failure: &Trial) -> Result<Option<Format>, Error> {
    let passed = trials.log().iter().filter(|trial| trial.is_right()).count();
    let may_misread = matches!(failure.verdict(), Verdict::WrongAnswer | Verdict::RuntimeError);
    if !may_misread || passed > LUCKY_TESTS {
        return Ok(None);
    }
    let boards = BOARDS.map(|cells| square(&cells));
    let mut count_right = |boards: &[Board], text: &dyn Fn(&Board) -> String| {
        let texts = Vec::from_iter(boards.iter().map(|board| (board, text(board))));
        let done = trials.aside(&texts, TIME)?;
        Ok::<_, Error>(done.iter().filter(|trial| trial.is_right()).count())
    };
    if count_right(&boards[..1], &|board| format!("{board:#}"))? == 1 {
        return Ok(None);
    }
    for format in Format::ALL {
        let text = |board: &Board| format.text(board);
        if count_right(&boards[..1], &text)? == 1 && count_right(&boards[1..], &text)? == 2 {
            return Ok(Some(format));
        }
    }
    Ok(None)
}
