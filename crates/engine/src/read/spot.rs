//! A place in the input that is cheap to keep, since a fault may show only some lines later.

use std::ops::Range;
use std::sync::Arc;

use super::error::{Fault, Place, ReadError};

#[derive(Clone)]
pub struct Spot {
    pub number: usize,
    pub line: Arc<str>,
    pub span: Range<usize>,
}

/// A number and where it stands.
#[derive(Clone)]
pub struct Cell {
    pub value: u64,
    pub spot: Spot,
}

impl Spot {
    pub fn whole_line(number: usize, text: &str) -> Self {
        Self { number, line: text.into(), span: 0..text.len() }
    }

    /// From the first cell to the last one on the same line.
    pub fn of(cells: &[Cell]) -> Self {
        let first = &cells[0].spot;
        let last = cells.iter().rfind(|cell| cell.spot.number == first.number);
        first.at(first.span.start..last.map_or(first, |cell| &cell.spot).span.end)
    }

    /// Another span of the same line.
    pub fn at(&self, span: Range<usize>) -> Self {
        Self { span, ..self.clone() }
    }

    /// The end of this span, where `rest` is its text.
    pub fn ending(&self, rest: &str) -> Self {
        self.at(self.span.end - rest.len()..self.span.end)
    }

    pub fn text(&self) -> &str {
        &self.line[self.span.clone()]
    }

    pub fn has_digit(&self) -> bool {
        self.text().contains(char::is_numeric)
    }

    pub fn place(&self) -> Place {
        Place { line: self.number, text: self.line.to_string(), span: self.span.clone() }
    }

    pub fn error(&self, fault: Fault) -> ReadError {
        ReadError { fault, place: Some(self.place()) }
    }
}
