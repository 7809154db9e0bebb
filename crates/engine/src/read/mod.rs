//! Reading boards as people write them. `docs/input.md` gives the grammar.
//!
//! Bytes become [`lines`]. [`line`](mod@line) takes the [`labels`] off each, and finds in its
//! [`tokens`] either [`prose`] or rows of [`cells`], which [`brackets`] may spread over lines.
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
mod prose;
mod spot;
mod tokens;

use std::borrow::Cow;
use std::io::BufRead;
use std::str::FromStr;

use crate::{Board, decode};
use assemble::Assembler;
pub use error::{Fault, Place, ReadError};
use lines::Lines;
use spot::Spot;

/// The longest text that [`read_boards`] accepts.
pub const MAX_INPUT_BYTES: usize = 64 << 20;
const MAX_LINE_BYTES: usize = 1 << 20;

/// Something that [`read_boards`] found. Lines count from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Item {
    /// A board.
    Board {
        /// The board.
        board: Board,
        /// The line where it starts.
        line: usize,
    },
    /// An answer claimed for the latest board, as in `=> 16`.
    Claim {
        /// The number claimed.
        answer: u64,
        /// Its line.
        line: usize,
    },
    /// Text between boards, or a remark after a row, that holds a number, and so might have been meant as data.
    Skipped(Place),
}

/// Finds the boards in text, reading no further than it needs to.
///
/// A board is a size line and that many rows, or rows of equal length up to a blank line. Spaces,
/// tabs, commas and semicolons separate cells; line ends, brackets and `/` separate rows. The
/// iterator ends after its first error, and input without a board is an error.
///
/// Each line goes through [`decode`], so it may be UTF-8 or in a Windows code page. UTF-16 is
/// [`Fault::NotText`]: decode it first.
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
    read(input, decode)
}

/// [`read_boards`] for a string. A program that needs no more is smaller without the code pages.
pub fn read_boards_in(text: &str) -> impl Iterator<Item = Result<Item, ReadError>> {
    read(text.as_bytes(), |line| {
        String::from_utf8_lossy(line.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(line))
    })
}

type Decode = fn(&[u8]) -> Cow<'_, str>;

fn read(input: impl BufRead, decode: Decode) -> impl Iterator<Item = Result<Item, ReadError>> {
    let (mut lines, mut assembler, mut ended) = (Lines::new(input), Assembler::default(), false);
    std::iter::from_fn(move || {
        while assembler.items.is_empty() && !ended {
            match step(&mut lines, decode, &mut assembler) {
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
fn step(
    lines: &mut Lines<impl BufRead>,
    decode: Decode,
    assembler: &mut Assembler,
) -> Result<bool, ReadError> {
    let more = lines.advance();
    let refusal = |fault| {
        Err(Spot::whole_line(lines.number, &String::from_utf8_lossy(&lines.bytes)).error(fault))
    };
    match more {
        Ok(true) if lines.bytes.contains(&0) => refusal(Fault::NotText),
        Ok(true) => {
            let line = Spot::whole_line(lines.number, &decode(&lines.bytes));
            // The letters that were lost may have claimed this number as the answer.
            if line.text().contains(char::REPLACEMENT_CHARACTER) && line.has_digit() {
                return Err(line.error(Fault::NotText));
            }
            assembler.read_line(&line).map(|()| true)
        }
        Ok(false) => assembler.finish().map(|()| false),
        Err(Fault::LineTooLong) => refusal(Fault::LineTooLong),
        Err(fault) => Err(ReadError { fault, place: None }),
    }
}

impl FromStr for Board {
    type Err = ReadError;

    /// Reads text with exactly one board, in any form that [`read_boards`] knows.
    fn from_str(text: &str) -> Result<Self, ReadError> {
        let mut found = None;
        for item in read_boards_in(text) {
            if let Item::Board { board, .. } = item?
                && found.replace(board).is_some()
            {
                return Err(ReadError { fault: Fault::SeveralBoards, place: None });
            }
        }
        found.ok_or(ReadError { fault: Fault::NoBoard, place: None })
    }
}
