//! Puts the pieces of successive lines together into boards.

use std::collections::VecDeque;
use std::mem::{replace, take};

use super::count::Count;
use super::draft::{Draft, flat_square};
use super::error::{Fault, Place, ReadError};
use super::labels::is_comment;
use super::line::{Awaited, LineReader};
use super::outcome::{Invariants, Lead};
use super::piece::{Piece, Row};
use super::prose::Text;
use super::spot::{Cell, Spot};
use super::titles::may_belong_to;
use super::tokens::tokens;
use crate::Board;

/// Something that [`read_boards`](crate::read_boards) found. Lines count from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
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
    Text(Box<Text>, bool),
    /// A claim in a remark on the line above.
    Interruption(Spot),
    /// An arrow or a heading that still lacks its number.
    ClaimMark(Spot),
    /// Such a mark, and the number on the line above that was taken for its answer.
    ClaimBelow(Spot, u64),
}

#[derive(Default)]
pub struct Assembler {
    pub items: VecDeque<Item>,
    reader: LineReader,
    draft: Option<Draft>,
    /// The board just before the draft, if only blank lines separate them.
    follows: Option<Shape>,
    before: Before,
    /// The latest board, and whether it stood in a comment.
    latest: Option<(Invariants, bool)>,
    /// Words since then that may lead to the same board after moves.
    lead: Option<Lead>,
    awaits_count: bool,
    count: Option<Count>,
    /// Whether a number in a comment has turned out to be no size.
    pub has_skipped_number: bool,
}

impl Assembler {
    /// Takes the first number for a count of boards, and fails as soon as it cannot be one.
    pub fn with_count() -> Self {
        Self { awaits_count: true, ..Self::default() }
    }

    pub fn count(&self) -> Option<&Count> {
        self.count.as_ref()
    }

    pub fn has_board(&self) -> bool {
        self.latest.is_some()
    }

    pub fn is_between_boards(&self) -> bool {
        self.draft.is_none()
    }

    pub fn read_line(&mut self, line: &Spot) -> Result<(), ReadError> {
        let awaited = match (self.size(), &self.before) {
            (Some(width), _) => Awaited::Row(width),
            (None, Before::ClaimMark(_)) => Awaited::Number,
            _ if self.draft.as_ref().is_some_and(|draft| draft.width() == 1) => Awaited::Number,
            _ => Awaited::Anything,
        };
        let pieces = self.reader.pieces(line, awaited)?;
        // A note holds a copy of its line, so one for each line must do.
        let mut is_noted = false;
        for piece in pieces {
            match piece {
                Piece::Remark(remark) if !remark.has_digit() || replace(&mut is_noted, true) => {}
                piece => self.read_piece(piece)?,
            }
        }
        Ok(())
    }

    pub fn finish(&mut self) -> Result<(), ReadError> {
        self.reader.finish()?;
        self.skip_commented_number(None);
        self.close()?;
        self.count.as_ref().map_or(Ok(()), Count::finish)?;
        self.move_on(Before::Nothing);
        if self.has_board() {
            Ok(())
        } else {
            Err(ReadError { fault: Fault::NoBoard, place: None })
        }
    }

    /// The size of the board that still awaits rows.
    fn size(&self) -> Option<usize> {
        self.draft.as_ref()?.size
    }

    /// A lone number in a comment is a size only if what comes next may belong to its board.
    fn skip_commented_number(&mut self, next: Option<&Piece>) {
        let Some(draft) = self.draft.as_ref().filter(|draft| draft.rows.is_empty()) else { return };
        // Where the boards stand in comments, the mark sets nothing apart.
        if !is_comment(&draft.start) || matches!(self.latest, Some((_, true))) {
            return;
        }
        if !next.is_some_and(|next| may_belong_to(draft, next)) {
            self.items.push_back(Item::Skipped(draft.start.place()));
            (self.draft, self.has_skipped_number) = (None, true);
        }
    }

    fn read_piece(&mut self, piece: Piece) -> Result<(), ReadError> {
        self.skip_commented_number(Some(&piece));
        match piece {
            Piece::Lead(lead) => self.lead = Some(lead),
            Piece::Row(row) => self.read_row(row)?,
            Piece::Text(text) => self.read_text(text)?,
            Piece::Remark(remark) => self.items.push_back(Item::Skipped(remark.place())),
            Piece::Interruption(remark) => self.before = Before::Interruption(remark),
            Piece::Claim(answer) => self.claim(&answer)?,
            Piece::ClaimMark(mark) => {
                self.close()?;
                self.move_on(Before::ClaimMark(mark));
            }
            // Only its size says where a board with one ends.
            _ if self.size().is_some() => {}
            Piece::Numbered(label) if self.draft.as_ref().is_some_and(Draft::is_lone_row) => {
                return Err(label.error(Fault::NumberedRowsOrBoards));
            }
            Piece::Title | Piece::Numbered(_) => {
                self.close()?;
                self.lead.take_if(|lead| lead.is_apart || !lead.asks_for_board);
                self.move_on(Before::Nothing);
            }
            Piece::Blank | Piece::Boundary => {
                self.close()?;
                if let Some(lead) = &mut self.lead {
                    lead.is_apart |= matches!(piece, Piece::Blank);
                }
                self.before = match (take(&mut self.before), piece) {
                    (Before::Board(shape, _), Piece::Blank) => Before::Board(shape, true),
                    (mark @ Before::ClaimMark(_), _) => mark,
                    _ => Before::Nothing,
                };
            }
        }
        Ok(())
    }

    /// A heading that got no answer may have held it, as `Sample Output 16` would.
    fn move_on(&mut self, next: Before) {
        if let Before::ClaimMark(mark) = replace(&mut self.before, next)
            && mark.has_digit()
        {
            self.items.push_back(Item::Skipped(mark.place()));
        }
    }

    fn claim(&mut self, answer: &Cell) -> Result<(), ReadError> {
        self.close()?;
        if !self.has_board() {
            return Err(answer.spot.error(Fault::ClaimWithoutBoard));
        }
        self.items.push_back(Item::Claim { answer: answer.value, line: answer.spot.number });
        (self.before, self.lead) = (Before::Nothing, None);
        Ok(())
    }

    fn read_text(&mut self, mut text: Box<Text>) -> Result<(), ReadError> {
        if self.count.as_ref().is_some_and(|count| !count.has_size && !count.allows(&text)) {
            return Err(text.line.error(Fault::TextInBoard));
        }
        if let Some(answer) = self.draft.take_if(|draft| text.is_start && draft.rows.is_empty()) {
            self.items.push_back(Item::Skipped(answer.start.place()));
        }
        if let Some(draft) = &self.draft {
            draft.check_size()?;
            if draft.size.is_some() {
                return Err(if text.may_be_row(draft.width()) || text.is_numeric {
                    text.odd.error(Fault::NotANumber)
                } else {
                    text.line.error(Fault::TextInBoard)
                });
            }
            text.check_beside(&draft.start, draft.width())?;
            if text.is_ornament && text.line.text().matches('|').count() > 2 {
                // In a table that was typed, a row of empty fields is a row.
                return Err(text.line.error(Fault::EmptyField));
            }
        }
        if matches!(self.before, Before::ClaimMark(_)) && text.is_ornament {
            return Ok(());
        }
        let after_rows = self.draft.is_some() || matches!(self.before, Before::Text(_, true));
        let note = text.has_number.then(|| Item::Skipped(text.line.place()));
        self.close()?;
        let earlier = match &self.before {
            Before::ClaimMark(mark) => {
                Some(Lead::bare(mark.clone())).filter(|_| !text.gives_answer)
            }
            // More words may go on with a lead, but after a blank line or with a number they are a title.
            _ => self
                .lead
                .take()
                .filter(|lead| text.is_ornament || !(lead.is_apart || text.has_number)),
        };
        self.lead = text.lead.take().or(earlier);
        self.move_on(Before::Text(text, after_rows));
        self.items.extend(note);
        Ok(())
    }

    fn read_row(&mut self, row: Row) -> Result<(), ReadError> {
        if take(&mut self.awaits_count) {
            let no_count = || Spot::of(&row.cells).error(Fault::SizeOrCount);
            self.count = Some(Count::of(&row).ok_or_else(no_count)?);
        } else if let Some(draft) = &mut self.draft {
            if let [Cell { spot, .. }] = &row.cells[..]
                && draft.size.is_none()
                && draft.width() > 1
                && is_comment(spot)
                && !is_comment(&draft.start)
            {
                return self.read_text(Text::numeric(spot, &tokens(spot, false)));
            }
            // A list may give each answer as a bare number, which reads as a size.
            if self.latest.is_some()
                && draft.rows.is_empty()
                && draft.width() > 1
                && row.cells.len() == 1
            {
                draft.check_size()?;
                return Err(draft
                    .start
                    .error(Fault::SizeWithoutRow { next: row.cells[0].spot.number }));
            }
            draft.push(row)?;
        } else {
            self.start_board(row)?;
        }
        let is_complete =
            |draft: &Draft| !draft.rows.is_empty() && draft.size == Some(draft.rows.len());
        if self.draft.as_ref().is_some_and(is_complete) { self.close() } else { Ok(()) }
    }

    fn start_board(&mut self, row: Row) -> Result<(), ReadError> {
        let (cells, square) = (&row.cells[..], flat_square(&row.cells));
        // 4 and 16 more cells could also be the first of several rows, so `Draft::settled` decides.
        let is_square = square.is_some_and(|size| size != 4 || self.count.is_some());
        let has_size = row.depth == 0 && (cells.len() == 1 || is_square);
        self.confirm_count(cells, has_size)?;
        self.follows = None;
        match (take(&mut self.before), cells) {
            (Before::ClaimMark(mark), [answer]) if row.depth < 2 => {
                self.claim(answer)?;
                self.before = Before::ClaimBelow(mark, answer.value);
                return Ok(());
            }
            (Before::ClaimMark(mark), _) => return Err(mark.error(Fault::BoardForAnswer)),
            _ if has_size => {
                self.draft = Some(Draft::with_size(cells)?);
                return Ok(());
            }
            (Before::ClaimBelow(mark, size), _) if size == cells.len() as u64 => {
                return Err(mark.error(Fault::BoardForAnswer));
            }
            (Before::Board(shape, false), _) if square.is_none() => {
                return Err(Spot::of(cells).error(Fault::ExtraRow { size: shape.width }));
            }
            (Before::Board(shape, _), _) => self.follows = Some(shape),
            (Before::Text(text, after_rows), _) => {
                text.check_beside(&cells[0].spot, cells.len())?;
                if after_rows {
                    return Err(text.line.error(Fault::TextInBoard));
                }
            }
            (Before::Interruption(spot), _) => return Err(spot.error(Fault::TextInBoard)),
            _ => {}
        }
        self.draft.insert(Draft::without_size(Spot::of(cells))).push(row)
    }

    /// Only a size under it tells a count from a size that is wrong.
    fn confirm_count(&mut self, first: &[Cell], has_size: bool) -> Result<(), ReadError> {
        let Some(count) = self.count.as_mut().filter(|count| !count.has_size) else {
            return Ok(());
        };
        let may_be_row = first.len() > 1 && first.len() == count.expected;
        if !has_size || may_be_row || first[0].value > Board::MAX_SIDE as u64 {
            return Err(count.spot.error(Fault::SizeOrCount));
        }
        count.has_size = true;
        // `# 1` above a board that is no comment is a title.
        if is_comment(&count.spot) && !is_comment(&first[0].spot) {
            self.items.push_front(Item::Skipped(count.spot.place()));
            self.count = None;
        }
        Ok(())
    }

    /// Hands in the current board, if there is one.
    fn close(&mut self) -> Result<(), ReadError> {
        let Some(draft) = self.draft.take().map(Draft::settled).transpose()? else { return Ok(()) };
        let board = draft.board()?;
        let shape =
            Shape { line: draft.start.number, width: draft.width(), lone_row: draft.is_lone_row() };
        if let Some(previous) = self.follows.filter(|previous| previous.could_join(shape))
            && draft.size.is_none()
        {
            return Err(draft.start.error(Fault::RowOrBoard { previous: previous.line }));
        }
        if let Some(lead) = self.lead.take_if(|lead| !lead.follows(&draft)) {
            lead.check(self.latest.map(|latest| latest.0), &draft)?;
        }
        self.count.as_mut().map_or(Ok(()), |count| count.add_board(&draft.start))?;
        self.items.push_back(Item::Board { board, line: shape.line });
        self.latest = Some((draft.invariants(), is_comment(&draft.start)));
        self.before = Before::Board(shape, false);
        Ok(())
    }
}

impl Shape {
    /// Whether the blank line before `next` might only space out the lines of one board.
    fn could_join(self, next: Self) -> bool {
        let fits = self.width == next.width;
        // `[1]` may be the title of the next.
        (self.lone_row && (next.lone_row || fits || self.width == 1)) || (fits && next.lone_row)
    }
}
