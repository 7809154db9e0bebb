//! The first number may be a size or a count of boards. Both readings run until one of them fails.
//!
//! That takes a line or two, so the rest of the input is read once.

use super::assemble::{Assembler, Item};
use super::error::{Fault, ReadError};
use super::spot::Spot;

pub struct Readings {
    /// It takes the number for a size, unless that reading has failed.
    chosen: Assembler,
    /// The reading with a count, while both hold.
    counted: Option<Assembler>,
    /// The first number, once `counted` has met it.
    number: Option<Spot>,
    /// Whether a board has been given out, so that it is too late to change readings.
    is_committed: bool,
    /// Why the number is no size.
    size_error: Option<ReadError>,
}

impl Readings {
    pub fn new() -> Self {
        Self {
            chosen: Assembler::default(),
            counted: Some(Assembler::with_count()),
            number: None,
            is_committed: false,
            size_error: None,
        }
    }

    /// The next item that no later line can take back.
    pub fn pop(&mut self) -> Option<Item> {
        if self.is_open() { None } else { self.chosen.items.pop_front() }
    }

    pub fn read_line(&mut self, line: &Spot) -> Result<(), ReadError> {
        let had_board = self.chosen.has_board();
        self.advance(|assembler| assembler.read_line(line))?;
        // On a terminal, a blank line after `1` and `2` must bring the answer.
        self.is_committed |= had_board && self.chosen.is_between_boards();
        Ok(())
    }

    pub fn finish(&mut self) -> Result<(), ReadError> {
        self.advance(Assembler::finish)?;
        match (self.counted.take(), &self.number) {
            (Some(_), Some(number)) => Err(number.error(Fault::SizeOrCount)),
            _ => Ok(()),
        }
    }

    fn is_open(&self) -> bool {
        self.counted.is_some() && self.number.is_some() && !self.is_committed
    }

    fn advance(
        &mut self,
        step: impl Fn(&mut Assembler) -> Result<(), ReadError>,
    ) -> Result<(), ReadError> {
        let result = step(&mut self.chosen);
        let Some(counted) = &mut self.counted else {
            return result.map_err(|error| self.likelier(error));
        };
        if step(counted).is_err() || self.chosen.has_skipped_number {
            self.counted = None;
            return result;
        }
        if self.number.is_none() {
            self.number = counted.count().map(|count| count.spot.clone());
        }
        if self.number.is_none() || self.is_committed {
            // These come from `chosen`.
            counted.items.clear();
        }
        match result {
            Err(error) if self.is_open() => {
                self.chosen = self.counted.take().unwrap_or_default();
                self.size_error = Some(error);
                Ok(())
            }
            result => result,
        }
    }

    /// Both readings have failed. The error to show is that of the one which the writer meant.
    fn likelier(&mut self, error: ReadError) -> ReadError {
        let is_size = self.chosen.count().is_some_and(|count| count.is_refuted_by(&error.fault));
        self.size_error.take().filter(|_| is_size).unwrap_or(error)
    }
}
