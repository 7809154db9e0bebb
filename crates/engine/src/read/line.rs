//! What each line is: rows, a label, a claimed answer, or text.

use super::brackets::Brackets;
use super::cells::cells;
use super::error::{Fault, ReadError};
use super::labels::{
    Heading, after_list_number, is_border, is_comment, is_fence, name_length, without_margin,
};
use super::outcome::{Lead, is_unit_of_moves};
use super::piece::{Piece, Row};
use super::prose::{Text, is_real_word};
use super::spot::{Cell, Spot};
use super::titles::only_looks_like_row;
use super::tokens::{Kind, Token, tokens};

/// What the lines above call for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Awaited {
    Anything,
    /// A row as wide as a size line has announced.
    Row(usize),
    /// An answer, or the next cell of a single column.
    Number,
}

/// Cuts lines into pieces. It remembers only what changes the meaning of a line.
#[derive(Default)]
pub struct LineReader {
    brackets: Brackets,
    /// Whether the line that opened the brackets is commented out.
    opened_in_comment: bool,
    /// The number in the latest heading such as `Input 2`.
    sample: Option<u64>,
}

impl LineReader {
    pub fn pieces(&mut self, line: &Spot, awaited: Awaited) -> Result<Vec<Piece>, ReadError> {
        let (body, is_commented) = without_margin(line);
        if self.brackets.are_open() {
            if is_commented && !self.opened_in_comment {
                return Ok(vec![Piece::Remark(line.clone())]);
            }
            let holds_cells = self.brackets.hold_cells();
            match self.data(&body, &tokens(&body, true)) {
                Err(error) if !matches!(error.fault, Fault::NotANumber) => return Err(error),
                // The bracket was one of prose or of code.
                Err(_) if !holds_cells => self.brackets = Brackets::default(),
                Err(_) if !line.has_digit() => return Err(line.error(Fault::TextInBoard)),
                pieces => return pieces,
            }
        }
        self.opened_in_comment = is_commented;
        if is_border(body.text()) {
            Ok(Vec::new())
        } else if is_fence(body.text()) {
            Ok(vec![Piece::Boundary])
        } else {
            self.labelled(line, body, awaited)
        }
    }

    pub fn finish(&self) -> Result<(), ReadError> {
        self.brackets.finish()
    }

    /// A line outside brackets: any labels, and then data or else text.
    fn labelled(
        &mut self,
        line: &Spot,
        body: Spot,
        awaited: Awaited,
    ) -> Result<Vec<Piece>, ReadError> {
        let item = after_list_number(&body);
        let (is_numbered, item) = (item.is_some(), item.unwrap_or(body.clone()));
        let heading = Heading::of(&item, self.sample);
        let text = || {
            let tokens = tokens(&item, false);
            let mut text = Text::of(line, &tokens, is_numbered)?;
            text.lead = Lead::of(line, &tokens, heading.as_ref().is_some_and(|h| h.is_answer));
            Ok(vec![Piece::Text(text)])
        };
        let rest = match &heading {
            Some(heading) if heading.is_answer => {
                return claim(&item, heading)?.map_or_else(text, |claim| Ok(vec![claim]));
            }
            Some(heading) => {
                self.sample = heading.sample;
                &heading.rest
            }
            None => &item,
        };
        let tokens = tokens(rest, false);
        let (name, data) = tokens.split_at(name_length(&tokens));
        let is_labelled = is_numbered || heading.is_some() || !name.is_empty();
        let lead = name.last().and_then(|last| {
            Lead::of(&line.at(name[0].start..last.span().end), name, false).map(Piece::Lead)
        });
        let Some(first) = data.first() else {
            let piece = if is_labelled { Piece::Title } else { Piece::Blank };
            return Ok([piece].into_iter().chain(lead).collect());
        };

        let mut pieces = match self.data(line, data) {
            Err(error) if matches!(error.fault, Fault::NotANumber) => {
                self.brackets = Brackets::default();
                match row_with_words(line, data, awaited) {
                    Some(pieces) => pieces,
                    None if is_meant_as_data(data) => return Err(error),
                    None => return text(),
                }
            }
            pieces => pieces?,
        };
        if let Some(Piece::Row(row)) = pieces.first()
            && awaited == Awaited::Anything
            && name.is_empty()
            && !self.brackets.are_open()
            && only_looks_like_row(row, data, is_comment(line))
        {
            return Ok(vec![Piece::Text(Text::numeric(line, data))]);
        }
        // A spreadsheet's empty row must not pass for the end of a board.
        if pieces.is_empty() && !self.brackets.are_open() {
            let is_blank = data.iter().all(|token| matches!(token.kind, Kind::Tab | Kind::Slash));
            return if is_blank && !is_labelled { Ok(vec![Piece::Blank]) } else { text() };
        }
        if let Some(lead) = lead {
            pieces.insert(0, lead);
        }
        // A name without `=`, as in `deque([2, 4])`, may stand before every row.
        if is_numbered || name.iter().any(|token| token.kind == Kind::Equals) {
            let label = body.text()[..first.start - body.span.start].trim_end();
            let label = line.at(body.span.start..body.span.start + label.len());
            // C lets `int a[2][2] = {2, 4, 8, 2}` fill one row after another.
            if let Some(Piece::Row(Row { cells, depth: 1 })) =
                pieces.iter().find(|piece| !matches!(piece, Piece::Lead(_)))
                && cells.len() > 1
                && label.text().contains("][")
            {
                return Err(Spot::of(cells).error(Fault::JoinedRows));
            }
            pieces.insert(0, if label.has_digit() { Piece::Numbered(label) } else { Piece::Title });
        }
        if heading.is_some() {
            pieces.insert(0, Piece::Title);
        }
        Ok(pieces)
    }

    /// Rows, and after them a claim or remarks.
    fn data(&mut self, line: &Spot, tokens: &[Token<'_>]) -> Result<Vec<Piece>, ReadError> {
        let is_remark = |token: &Token<'_>| token.kind == Kind::Remark;
        // Most lines have no remark, and need no copy.
        let (remarks, others): (Vec<_>, Vec<_>) = if tokens.iter().any(is_remark) {
            tokens.iter().copied().partition(is_remark)
        } else {
            Default::default()
        };
        let tokens = if remarks.is_empty() { tokens } else { &others };
        let mut pieces = Vec::new();
        let tail = self.brackets.read(line, tokens, &mut pieces)?;
        if let Some(token) = tail {
            let tail = line.at(token.start..line.span.end);
            let heading = Heading::of(&tail, None).filter(|_| token.kind == Kind::Claim);
            match heading.map(|heading| claim(&tail, &heading)).transpose()?.flatten() {
                Some(claim) => pieces.push(claim),
                None => {
                    pieces.extend(self.remark(&tail)?);
                    let words =
                        Vec::from_iter(tokens.iter().copied().filter(|t| t.start >= token.start));
                    let lead = Lead::of(&tail, &words, true).filter(|_| token.kind == Kind::Claim);
                    pieces.extend(lead.map(Piece::Lead));
                }
            }
        }
        for remark in remarks.iter().filter(|remark| tail.is_none_or(|t| remark.start < t.start)) {
            pieces.extend(self.remark(&line.at(remark.span()))?);
        }
        Ok(pieces)
    }

    /// A remark may claim the answer. One of cells alone may as well be the next row.
    fn remark(&self, remark: &Spot) -> Result<Vec<Piece>, ReadError> {
        let is_mark = |c: char| c.is_whitespace() || "#/*%;—←※".contains(c);
        let words = remark.text().trim_start_matches(is_mark);
        let words = ["<--", "<-", "<=", "-- ", "- "]
            .iter()
            .find_map(|m| words.strip_prefix(m))
            .unwrap_or(words);
        let words = remark.ending(words);
        if !self.brackets.are_open() {
            let heading = Heading::of(&words, None).filter(|heading| heading.is_answer);
            if let Some(Ok(Some(claim @ Piece::Claim(_)))) = heading.map(|h| claim(&words, &h)) {
                return Ok(vec![claim, Piece::Interruption(remark.clone())]);
            }
            let tokens = tokens(&words, false);
            let tiles = tokens.iter().filter(|token| token.is_tile()).count();
            if tiles > 1 && !tokens.iter().any(Token::is_word) {
                return Err(remark.error(Fault::RowOrRemark));
            }
        }
        Ok(vec![Piece::Remark(remark.clone())])
    }
}

/// Reads what follows an arrow or the heading of an answer. `None` if it is only text.
fn claim(whole: &Spot, heading: &Heading) -> Result<Option<Piece>, ReadError> {
    // A Korean sentence has no space between the number and its ending.
    let Spot { span, .. } = &heading.rest;
    let korean = Some(heading.rest.text()).filter(|text| !text.is_ascii());
    let length =
        korean.and_then(|text| ["입니다", "이다"].iter().find_map(|ending| text.find(ending)));
    let rest = whole.at(span.start..length.map_or(span.end, |length| span.start + length));
    let tokens = tokens(&rest, false);
    let mut words = tokens.iter().filter(|token| token.kind == Kind::Word || token.is_number());
    let Some(first) = words.next() else { return Ok(Some(Piece::ClaimMark(whole.clone()))) };
    let spot = whole.at(first.span());
    match (first.kind, words.next()) {
        // A remark may follow the number, but not the rest of a row.
        (Kind::Number(_), Some(next)) if next.is_number() => {
            Err(whole.at(first.start..next.span().end).error(Fault::NotANumber))
        }
        // `=> 2 moves later` claims no answer.
        (Kind::Number(_), Some(next))
            if is_unit_of_moves(next) && is_spaced(&rest, first, next) =>
        {
            Ok(None)
        }
        (Kind::Number(value), _) if spot.has_digit() => {
            Ok(Some(Piece::Claim(Cell { value, spot })))
        }
        _ if first.text.starts_with(|c: char| !c.is_alphabetic()) && spot.has_digit() => {
            Err(spot.error(Fault::NotANumber))
        }
        _ if spot.has_digit() && !is_real_word(first.text) => Err(spot.error(Fault::NotANumber)),
        _ => Ok(None),
    }
}

/// Whether nothing but spaces stands between two tokens.
fn is_spaced(line: &Spot, one: &Token<'_>, next: &Token<'_>) -> bool {
    line.at(one.span().end..next.start).text().trim().is_empty()
}

/// Whether a line with a fault is surely no text: it has rows in a board, or else only a claim.
fn is_meant_as_data(tokens: &[Token<'_>]) -> bool {
    let opens = |token: &Token<'_>| token.kind == Kind::Open;
    let is_nested = opens(&tokens[0]) && tokens.windows(2).any(|pair| pair.iter().all(opens));
    (is_nested && tokens.iter().any(Token::is_number))
        || tokens.iter().find(|token| token.is_word()).is_some_and(|word| word.kind == Kind::Claim)
}

/// A row with words after it but no mark. Only a size line shows that they are no cell.
fn row_with_words(line: &Spot, tokens: &[Token<'_>], awaited: Awaited) -> Option<Vec<Piece>> {
    let Awaited::Row(width) = awaited else { return None };
    let ends_row =
        |token: &Token<'_>| token.is_word() || matches!(token.kind, Kind::Equals | Kind::Open);
    let (row, words) = tokens.split_at(tokens.iter().position(ends_row)?);
    let cells = cells(line, row).ok().filter(|cells| cells.len() == width)?;
    words.iter().find(|word| word.is_word() && is_real_word(word.text))?;
    let remark = Piece::Remark(line.at(words[0].start..line.span.end));
    Some(vec![Piece::Row(Row { cells, depth: 0 }), remark])
}
