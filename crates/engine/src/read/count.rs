//! A first number that counts the boards, as in a file of several test cases.

use super::error::{Fault, MAX_INPUT_BYTES, ReadError};
use super::labels::is_comment;
use super::piece::Row;
use super::prose::Text;
use super::spot::{Cell, Spot};

/// A board and its size take four bytes at least.
const MAX_COUNT: u64 = MAX_INPUT_BYTES as u64 / 4;

pub struct Count {
    pub spot: Spot,
    pub expected: usize,
    pub found: usize,
    /// Whether the size of the first board has come.
    pub has_size: bool,
}

impl Count {
    pub fn of(row: &Row) -> Option<Self> {
        let [Cell { value: value @ 1..=MAX_COUNT, spot }] = &row.cells[..] else { return None };
        let count =
            Self { spot: spot.clone(), expected: *value as usize, found: 0, has_size: false };
        (row.depth == 0).then_some(count)
    }

    /// Whether text under the number is surely a title, and no mistyped row of a board of that size.
    pub fn allows(&self, text: &Text) -> bool {
        let is_cell = self.expected == 1 && text.words < 2 && !is_comment(&text.line);
        !(is_cell || text.is_start || text.may_be_row(self.expected))
    }

    /// Whether a fault in the first board shows that the number was that board's size after all.
    pub fn is_refuted_by(&self, fault: &Fault) -> bool {
        let fits_size = match *fault {
            Fault::BadSize | Fault::MissingRows { found: 0, .. } => true,
            Fault::MissingRows { found, expected } => [found + 1, expected] == [self.expected; 2],
            Fault::RowLength { found, .. } => found == self.expected,
            _ => false,
        };
        self.found == 0 && (fits_size || !self.has_size)
    }

    pub fn add_board(&mut self, start: &Spot) -> Result<(), ReadError> {
        self.found += 1;
        let fault = Fault::ExtraBoard { count: self.expected, set_by: self.spot.number };
        if self.found > self.expected { Err(start.error(fault)) } else { Ok(()) }
    }

    pub fn finish(&self) -> Result<(), ReadError> {
        let fault = Fault::MissingBoards { found: self.found, expected: self.expected };
        if self.found < self.expected { Err(self.spot.error(fault)) } else { Ok(()) }
    }
}
