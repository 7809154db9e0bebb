//! Puts the pieces of successive lines together into boards.

use std::collections::VecDeque;

use super::line::{Cell, Piece, Span, Text, pieces};
use super::{Fault, Item, Place, ReadError};
use crate::Board;

/// A board whose rows are still coming.
struct Draft {
    start: Place,
    /// From the size line, if there was one.
    size: Option<usize>,
    rows: Vec<Vec<u64>>,
    sum: u64,
    bracketed: bool,
    /// The board just before, if only blank lines part them.
    follows: Option<Shape>,
}

#[derive(Clone, Copy)]
struct Shape {
    line: usize,
    width: usize,
    lone_row: bool,
}

/// What stands between the last row and the current piece.
#[derive(Default)]
enum Before {
    #[default]
    Nothing,
    /// A board, and whether a blank line came after it.
    Board(Shape, bool),
    /// Text on the line above, and whether it came straight after rows without a size.
    Text(Place, Text, bool),
    /// An arrow or answer word that still lacks its number.
    ClaimMark,
}

#[derive(Default)]
pub struct Assembler {
    pub items: VecDeque<Item>,
    draft: Option<Draft>,
    before: Before,
    /// Open brackets, and the most that were open at once since none was.
    depth: usize,
    deepest: usize,
    has_board: bool,
}

/// The line being read.
#[derive(Clone, Copy)]
struct Line<'a>(usize, &'a str);

impl Line<'_> {
    fn place(self, span: Span) -> Place {
        Place { line: self.0, text: self.1.to_owned(), span }
    }

    fn error(self, fault: Fault, span: Span) -> ReadError {
        error_at(fault, self.place(span))
    }
}

fn error_at(fault: Fault, place: Place) -> ReadError {
    ReadError { fault, place: Some(place) }
}

fn span_of(cells: &[Cell]) -> Span {
    cells[0].1.start..cells[cells.len() - 1].1.end
}

/// N, if the cells are N ≥ 3 and then N² more.
fn flat_square(cells: impl ExactSizeIterator<Item = u64>) -> Option<usize> {
    let size = cells.len().checked_sub(1)?.isqrt();
    (size >= 3 && cells.len() == size * size + 1 && cells.take(1).eq([size as u64])).then_some(size)
}

impl Assembler {
    pub fn read_line(&mut self, number: usize, text: &str) -> Result<(), ReadError> {
        let line = Line(number, text);
        let pieces = pieces(text).map_err(|(fault, span)| line.error(fault, span))?;
        if pieces.is_empty() && self.depth == 0 && !self.awaits_rows() {
            self.close()?;
            match &mut self.before {
                Before::Board(_, blank) => *blank = true,
                Before::Text(..) => self.before = Before::Nothing,
                Before::Nothing | Before::ClaimMark => {}
            }
        }
        pieces.into_iter().try_for_each(|piece| self.read_piece(line, piece))
    }

    pub fn finish(&mut self) -> Result<(), ReadError> {
        self.close()?;
        if self.has_board { Ok(()) } else { Err(ReadError { fault: Fault::NoBoard, place: None }) }
    }

    fn awaits_rows(&self) -> bool {
        self.draft.as_ref().is_some_and(|draft| draft.size.is_some())
    }

    fn read_piece(&mut self, line: Line<'_>, piece: Piece) -> Result<(), ReadError> {
        match piece {
            Piece::Row(cells) => return self.read_row(line, &cells),
            Piece::Text(text) => return self.read_text(line, text),
            Piece::Open => {
                self.depth += 1;
                self.deepest = self.deepest.max(self.depth);
            }
            Piece::Close => {
                self.depth = self.depth.saturating_sub(1);
                if self.depth == 0 && std::mem::take(&mut self.deepest) > 1 {
                    self.end_board()?;
                }
            }
            Piece::Label => self.end_board()?,
            Piece::Claim(span, answer) => {
                self.close()?;
                self.before = Before::ClaimMark;
                if let Some(answer) = answer {
                    self.claim(line, (answer, span))?;
                }
            }
        }
        Ok(())
    }

    /// Ends a board without a size beyond doubt.
    fn end_board(&mut self) -> Result<(), ReadError> {
        if !self.awaits_rows() {
            self.close()?;
            self.before = Before::Nothing;
        }
        Ok(())
    }

    fn claim(&mut self, line: Line<'_>, (answer, span): Cell) -> Result<(), ReadError> {
        if !self.has_board {
            return Err(line.error(Fault::ClaimWithoutBoard, span));
        }
        self.items.push_back(Item::Claim { answer, line: line.0 });
        self.before = Before::Nothing;
        Ok(())
    }

    fn read_text(&mut self, line: Line<'_>, text: Text) -> Result<(), ReadError> {
        let place = line.place(0..line.1.len());
        if let Some(draft) = &self.draft {
            if let Some((_, odd)) = text.as_row.clone().filter(|row| row.0 == draft.width()) {
                return Err(line.error(Fault::NotANumber, odd));
            }
            if draft.size.is_some() || self.depth > 0 {
                return Err(error_at(Fault::TextInBoard, place));
            }
        }
        let after_rows = self.draft.is_some() || matches!(self.before, Before::Text(_, _, true));
        self.close()?;
        if text.has_number {
            self.items.push_back(Item::Skipped(place.clone()));
        }
        self.before = Before::Text(place, text, after_rows);
        Ok(())
    }

    fn read_row(&mut self, line: Line<'_>, cells: &[Cell]) -> Result<(), ReadError> {
        let mut draft = match self.draft.take() {
            Some(draft) => draft,
            None => {
                let before = std::mem::take(&mut self.before);
                let bracketed = self.depth > 0;
                let start = line.place(span_of(cells));
                let mut draft =
                    Draft { start, size: None, rows: Vec::new(), sum: 0, bracketed, follows: None };
                // 4 and 16 more cells could also be the first of several rows, so `close` decides.
                let square = flat_square(cells.iter().map(|cell| cell.0)).filter(|&size| size != 4);
                if let ([cell], Before::ClaimMark) = (cells, &before) {
                    return self.claim(line, cell.clone());
                } else if !bracketed && (cells.len() == 1 || square.is_some()) {
                    return self.read_size(line, cells, draft);
                }
                draft.follows = check_first_row(line, cells, before)?;
                draft
            }
        };
        draft.push(line, cells)?;
        let complete = draft.size == Some(draft.rows.len());
        self.draft = Some(draft);
        if complete { self.close() } else { Ok(()) }
    }

    /// Starts a board at its size, which its cells may follow on the same line.
    fn read_size(&mut self, line: Line<'_>, cells: &[Cell], draft: Draft) -> Result<(), ReadError> {
        let (size, span) = cells[0].clone();
        if !(1..=Board::MAX_SIDE as u64).contains(&size) {
            return Err(line.error(Fault::BadSize, span));
        }
        self.draft = Some(Draft { size: Some(size as usize), ..draft });
        cells[1..].chunks(size as usize).try_for_each(|row| self.read_row(line, row))
    }

    /// Hands in the current board, if there is one.
    fn close(&mut self) -> Result<(), ReadError> {
        let Some(mut draft) = self.draft.take() else { return Ok(()) };
        if let ([row], None, false) = (&draft.rows[..], draft.size, draft.bracketed)
            && let Some(size) = flat_square(row.iter().copied())
        {
            (draft.rows, draft.size) =
                (row[1..].chunks(size).map(<[u64]>::to_vec).collect(), Some(size));
        }
        let (found, sized) = (draft.rows.len(), draft.size.is_some());
        if let Some(expected) = draft.size.filter(|&size| size != found) {
            return Err(error_at(Fault::MissingRows { found, expected }, draft.start));
        }
        let shape =
            Shape { line: draft.start.line, width: draft.width(), lone_row: !sized && found == 1 };
        if let Some(previous) =
            draft.follows.filter(|previous| !sized && previous.could_join(shape))
        {
            return Err(error_at(Fault::RowOrBoard { previous: previous.line }, draft.start));
        }
        // `Draft::push` has already refused, at its cell, everything that this could refuse.
        let board =
            Board::from_rows(&draft.rows).map_err(|_| error_at(Fault::TooLarge, draft.start))?;
        self.items.push_back(Item::Board { board, line: shape.line });
        (self.has_board, self.before) = (true, Before::Board(shape, false));
        Ok(())
    }
}

/// Checks that a row may start a board without a size. Returns the board that it may belong to.
fn check_first_row(
    line: Line<'_>,
    cells: &[Cell],
    before: Before,
) -> Result<Option<Shape>, ReadError> {
    let square = flat_square(cells.iter().map(|cell| cell.0)).is_some();
    match before {
        Before::Board(shape, false) if !square => {
            Err(line.error(Fault::ExtraRow { size: shape.width }, span_of(cells)))
        }
        Before::Board(shape, _) => Ok(Some(shape)),
        Before::Text(place, Text { as_row: Some((width, span)), .. }, _)
            if width == cells.len() =>
        {
            Err(error_at(Fault::NotANumber, Place { span, ..place }))
        }
        Before::Text(place, _, true) => Err(error_at(Fault::TextInBoard, place)),
        _ => Ok(None),
    }
}

impl Shape {
    /// Whether the blank line before `next` might only space out the rows of one board.
    fn could_join(self, next: Self) -> bool {
        let fits = self.width == next.width;
        (self.lone_row && next.lone_row) || (fits && (self.lone_row || next.lone_row))
    }
}

impl Draft {
    fn width(&self) -> usize {
        self.size.or(self.rows.first().map(Vec::len)).unwrap_or(0)
    }

    fn push(&mut self, line: Line<'_>, cells: &[Cell]) -> Result<(), ReadError> {
        let (found, expected) = (cells.len(), self.width());
        if expected > 0 && found != expected {
            let fault = Fault::RowLength { found, expected, set_by: self.start.line };
            return Err(line.error(fault, span_of(cells.get(expected..).unwrap_or(cells))));
        }
        if found > Board::MAX_SIDE {
            return Err(line.error(Fault::TooLarge, cells[Board::MAX_SIDE].1.clone()));
        }
        if self.rows.len() == Board::MAX_SIDE {
            return Err(line.error(Fault::TooLarge, span_of(cells)));
        }
        for (value, span) in cells {
            self.sum = self.sum.saturating_add(*value);
            if *value <= Board::MAX_SUM && value.count_ones() > 1 {
                return Err(line.error(Fault::NotATile, span.clone()));
            } else if self.sum > Board::MAX_SUM {
                return Err(line.error(Fault::TooHeavy, span.clone()));
            }
        }
        self.rows.push(cells.iter().map(|cell| cell.0).collect());
        Ok(())
    }
}
