//! Reading boards as people write them. `docs/input.md` gives the grammar.
//!
//! Bytes become [`lines`]. [`line`](mod@line) takes the [`labels`] off each, and finds in its
//! [`tokens`] each [`piece`]: [`prose`], or a row of [`cells`], which [`brackets`] may spread over lines.
//! [`assemble`] gathers the rows in a [`draft`], and that is a board unless its [`layout`] leaves doubt.
//! [`titles`] may look like rows, and a board may be the [`outcome`] of moves and no case. [`readings`]
//! finds out whether the first number is a size or a [`count`].

mod assemble;
mod brackets;
mod cells;
mod count;
mod draft;
mod error;
mod labels;
mod layout;
mod line;
mod lines;
mod outcome;
mod piece;
mod prose;
mod readings;
mod spot;
mod titles;
mod tokens;

use std::io::BufRead;
use std::str::FromStr;

use crate::Board;
pub use assemble::Item;
pub use error::{Fault, MAX_INPUT_BYTES, Place, ReadError};
use lines::Lines;
use readings::Readings;
use spot::Spot;

/// Finds the boards in text, reading no further than it needs to.
///
/// A board is a size line and that many rows, or rows of equal length up to a blank line. Spaces,
/// tabs, commas and semicolons separate cells; line ends, brackets and `/` separate rows. The
/// number of boards may come first. The iterator ends after its first error, and input without a
/// board is an error.
///
/// The input is UTF-8. [`decode`](crate::decode) makes that of a file in any usual encoding.
///
/// ```
/// use slide2048_engine::{Item, read_boards};
///
/// let text = "Example\n2\n2 2\n4 8\n=> 16\nboard = [[2, 0], [0, 2]]";
/// let items = read_boards(text.as_bytes()).collect::<Result<Vec<_>, _>>()?;
/// assert!(matches!(
///     items[..],
///     [Item::Board { line: 2, .. }, Item::Claim { answer: 16, .. }, Item::Board { line: 6, .. }]
/// ));
/// # Ok::<(), slide2048_engine::ReadError>(())
/// ```
pub fn read_boards(input: impl BufRead) -> impl Iterator<Item = Result<Item, ReadError>> {
    let (mut lines, mut readings, mut ended) = (Lines::new(input), Readings::new(), false);
    std::iter::from_fn(move || {
        loop {
            let item = readings.pop();
            if item.is_some() || ended {
                return item.map(Ok);
            }
            match step(&mut lines, &mut readings) {
                Ok(more) => ended = !more,
                Err(error) => {
                    (readings, ended) = (Readings::new(), true);
                    return Some(Err(error));
                }
            }
        }
    })
}

/// Reads one line. False at the end of the input.
fn step(lines: &mut Lines<impl BufRead>, readings: &mut Readings) -> Result<bool, ReadError> {
    let more = lines.advance();
    // Files that were joined may each start with a byte order mark.
    let text = String::from_utf8_lossy(&lines.bytes);
    let line = Spot::whole_line(lines.number, text.strip_prefix('\u{FEFF}').unwrap_or(&text));
    // The letters that were lost may have claimed a number as the answer.
    let is_lost = text.contains(char::REPLACEMENT_CHARACTER) && line.has_digit();
    match more {
        Ok(true) if is_lost || text.contains('\0') => Err(line.error(Fault::NotText)),
        Ok(true) => readings.read_line(&line).map(|()| true),
        Ok(false) => readings.finish().map(|()| false),
        Err(Fault::LineTooLong) => Err(line.error(Fault::LineTooLong)),
        Err(fault) => Err(ReadError { fault, place: None }),
    }
}

impl FromStr for Board {
    type Err = ReadError;

    /// Reads text with exactly one board, in any form that [`read_boards`] knows.
    fn from_str(text: &str) -> Result<Self, ReadError> {
        let mut found = None;
        for item in read_boards(text.as_bytes()) {
            if let Item::Board { board, .. } = item?
                && found.replace(board).is_some()
            {
                return Err(ReadError { fault: Fault::SeveralBoards, place: None });
            }
        }
        found.ok_or(ReadError { fault: Fault::NoBoard, place: None })
    }
}
