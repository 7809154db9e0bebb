//! Reading boards as people write them. `docs/input.md` gives the grammar.
//!
//! Bytes become [`lines`]. [`line`](mod@line) takes the [`labels`] off each, and finds in its
//! [`tokens`] each [`piece`]: [`prose`], or a row of [`cells`], which [`brackets`] may spread over lines.
//! [`assemble`] gathers the rows in a [`draft`], and that is a board unless its [`layout`] leaves doubt.

mod assemble;
mod brackets;
mod cells;
mod draft;
mod error;
mod labels;
mod layout;
mod line;
mod lines;
mod piece;
mod prose;
mod spot;
mod tokens;

use std::io::BufRead;
use std::str::FromStr;

use crate::Board;
use assemble::Assembler;
pub use assemble::Item;
pub use error::{Fault, MAX_INPUT_BYTES, Place, ReadError};
use lines::Lines;
use spot::Spot;

/// Finds the boards in text, reading no further than it needs to.
///
/// A board is a size line and that many rows, or rows of equal length up to a blank line. Spaces,
/// tabs, commas and semicolons separate cells; line ends, brackets and `/` separate rows. The
/// iterator ends after its first error, and input without a board is an error.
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
    let (mut lines, mut assembler, mut ended) = (Lines::new(input), Assembler::default(), false);
    std::iter::from_fn(move || {
        while assembler.items.is_empty() && !ended {
            match step(&mut lines, &mut assembler) {
                Ok(more) => ended = !more,
                Err(error) => {
                    ended = true;
                    assembler.items.clear();
                    return Some(Err(error));
                }
            }
        }
        assembler.items.pop_front().map(Ok)
    })
}

/// Reads one line. False at the end of the input.
fn step(lines: &mut Lines<impl BufRead>, assembler: &mut Assembler) -> Result<bool, ReadError> {
    let more = lines.advance();
    // Files that were joined may each start with a byte order mark.
    let text = String::from_utf8_lossy(&lines.bytes);
    let line = Spot::whole_line(lines.number, text.strip_prefix('\u{FEFF}').unwrap_or(&text));
    // The letters that were lost may have claimed a number as the answer.
    let is_lost = text.contains(char::REPLACEMENT_CHARACTER) && line.has_digit();
    match more {
        Ok(true) if is_lost || text.contains('\0') => Err(line.error(Fault::NotText)),
        Ok(true) => assembler.read_line(&line).map(|()| true),
        Ok(false) => assembler.finish().map(|()| false),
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
