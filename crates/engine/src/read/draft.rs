//! A board whose rows are still coming.

use super::error::{Fault, ReadError};
use super::labels::is_comment;
use super::layout;
use super::outcome::Invariants;
use super::piece::Row;
use super::spot::{Cell, Spot};
use crate::Board;

pub struct Draft {
    pub start: Spot,
    /// From the size line, if there was one.
    pub size: Option<usize>,
    pub rows: Vec<Row>,
    sum: u64,
}

/// N, if the cells are N ≥ 3 and then N² more.
pub fn flat_square(cells: &[Cell]) -> Option<usize> {
    let size = (cells.len() - 1).isqrt();
    (size >= 3 && cells.len() == size * size + 1 && cells[0].value == size as u64).then_some(size)
}

impl Draft {
    pub fn without_size(start: Spot) -> Self {
        Self { start, size: None, rows: Vec::new(), sum: 0 }
    }

    /// Starts at a size, which the board's cells may follow on the same line.
    pub fn with_size(cells: &[Cell]) -> Result<Self, ReadError> {
        let size = usize::try_from(cells[0].value).unwrap_or(usize::MAX);
        let mut draft = Self { size: Some(size), ..Self::without_size(cells[0].spot.clone()) };
        // A lone tile may yet turn out to be the answer above our own steps, and a number in
        // a comment to be only that.
        if cells.len() > 1 || (size.count_ones() > 1 && !is_comment(&draft.start)) {
            draft.check_size()?;
        }
        for row in cells[1..].chunks(size.max(1)) {
            draft.push(Row { cells: row.to_vec(), depth: 0 })?;
        }
        Ok(draft)
    }

    pub fn width(&self) -> usize {
        self.size.or(self.rows.first().map(|row| row.cells.len())).unwrap_or(0)
    }

    pub fn is_lone_row(&self) -> bool {
        self.size.is_none() && self.rows.len() == 1
    }

    pub fn invariants(&self) -> Invariants {
        Invariants { sides: (self.rows.len(), self.width()), sum: self.sum }
    }

    pub fn check_size(&self) -> Result<(), ReadError> {
        match self.size {
            Some(size) if size == 0 || size > Board::MAX_SIDE => {
                Err(self.start.error(Fault::BadSize))
            }
            _ => Ok(()),
        }
    }

    pub fn push(&mut self, row: Row) -> Result<(), ReadError> {
        self.check_size()?;
        let (cells, expected) = (&row.cells[..], self.width());
        let found = cells.len();
        if expected > 0 && found != expected {
            // A data frame has column numbers above, and a row number before each row.
            if self.is_lone_row() && found == expected + 1 && layout::count_up(&self.rows[0].cells)
            {
                return Err(self.start.error(Fault::NumberedCells));
            }
            let surplus = if found > expected { &cells[expected..] } else { cells };
            let fault = Fault::RowLength { found, expected, set_by: self.start.number };
            return Err(Spot::of(surplus).error(fault));
        }
        if let Some(cell) = cells.get(Board::MAX_SIDE) {
            return Err(cell.spot.error(Fault::TooLarge));
        } else if self.rows.len() == Board::MAX_SIDE {
            return Err(Spot::of(cells).error(Fault::TooLarge));
        }
        for Cell { value, spot } in cells {
            self.sum = self.sum.saturating_add(*value);
            if *value <= Board::MAX_SUM && value.count_ones() > 1 {
                return Err(spot.error(Fault::NotATile));
            } else if self.sum > Board::MAX_SUM {
                return Err(spot.error(Fault::TooHeavy));
            }
        }
        self.rows.push(row);
        Ok(())
    }

    /// No more rows come, so a single line of a size and its cells is known for one.
    pub fn settled(self) -> Result<Self, ReadError> {
        match (&self.rows[..], self.size) {
            ([Row { cells, depth: 0 }], None) if flat_square(cells).is_some() => {
                Self::with_size(cells)
            }
            _ => Ok(self),
        }
    }

    pub fn board(&self) -> Result<Board, ReadError> {
        self.check_size()?;
        match (self.size, self.rows.len()) {
            (Some(expected), found) if found != expected => {
                return Err(self.start.error(Fault::MissingRows { found, expected }));
            }
            (None, _) if self.rows[0].depth < 2 => layout::check(&self.rows)?,
            _ => {}
        }
        let rows =
            self.rows.iter().map(|row| Vec::from_iter(row.cells.iter().map(|cell| cell.value)));
        // `push` has already refused, at its cell, everything that this could refuse.
        Board::from_rows(rows).map_err(|_| self.start.error(Fault::TooLarge))
    }
}
