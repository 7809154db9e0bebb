//! Rows in brackets, however they are nested and spread over lines.
//!
//! An innermost bracket is a row, the one round it is a board, and any further ones only list
//! boards. A bracket with `name: value` in it is a record, such as a JSON object.

use super::cells::cells;
use super::error::{Fault, ReadError};
use super::piece::{Piece, Row};
use super::spot::{Cell, Spot};
use super::tokens::{ANSWER_WORDS, Kind, Token};
use crate::Board;

const MAX_DEPTH: usize = 32;
/// What the names of lists have in them, as `np.array`, `vec!` and `listOf` do.
const LIST_NAMES: [&str; 6] = ["array", "list", "vec", "deque", "tensor", "matrix"];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Content {
    Nothing,
    Row,
    Boards,
}

/// A bracket that is still open.
struct Frame {
    opening: Spot,
    /// The cells directly inside, by line, and whether a comma follows them.
    runs: Vec<(Vec<Cell>, bool)>,
    /// What the brackets inside have held, and how many they are.
    children: Option<(Content, usize)>,
    is_record: bool,
    /// A word inside. A record may list words, but not among cells.
    word: Option<Spot>,
    claim: Option<Cell>,
    boards_before: usize,
}

#[derive(Default)]
pub struct Brackets {
    frames: Vec<Frame>,
    boards: usize,
    /// Whether a cell has come since the outermost bracket opened.
    has_cells: bool,
}

impl Brackets {
    pub fn are_open(&self) -> bool {
        !self.frames.is_empty()
    }

    pub fn hold_cells(&self) -> bool {
        self.are_open() && self.has_cells
    }

    pub fn finish(&self) -> Result<(), ReadError> {
        match self.frames.last() {
            Some(frame) if self.has_cells => Err(frame.opening.error(Fault::UnpairedBracket)),
            _ => Ok(()),
        }
    }

    /// Reads the rows of a line, in brackets or not. Stops at a claim or an aside, and returns it.
    pub fn read<'a>(
        &mut self,
        line: &Spot,
        tokens: &'a [Token<'a>],
        pieces: &mut Vec<Piece>,
    ) -> Result<Option<&'a Token<'a>>, ReadError> {
        let (mut start, has_numbers) = (0, tokens.iter().any(Token::is_number));
        for (index, token) in tokens.iter().enumerate() {
            let run = &tokens[start..index];
            if !self.are_open() && (token.kind == Kind::Claim || starts_aside(tokens, index)) {
                return self.read_run(line, run, pieces).map(|()| Some(token));
            }
            match token.kind {
                Kind::Open => {
                    self.read_run(line, without_list_name(run, token), pieces)?;
                    self.open(line.at(token.span()))?;
                }
                Kind::Close => {
                    self.read_run(line, run, pieces)?;
                    // Code round a board leaves `}` on a line alone, and `)` after the board.
                    let ends_call = token.text == ")" && run.is_empty();
                    match self.frames.pop() {
                        Some(frame) => self.close(frame, line.at(token.span()), pieces)?,
                        None if ends_call || !has_numbers => pieces.push(Piece::Boundary),
                        None => return Err(line.at(token.span()).error(Fault::UnpairedBracket)),
                    }
                }
                Kind::Slash => self.read_run(line, run, pieces)?,
                _ => continue,
            }
            start = index + 1;
        }
        self.read_run(line, &tokens[start..], pieces).map(|()| None)
    }

    fn open(&mut self, opening: Spot) -> Result<(), ReadError> {
        if self.frames.len() == MAX_DEPTH {
            return Err(opening.error(Fault::UnevenBrackets));
        }
        self.has_cells &= self.are_open();
        self.frames.push(Frame {
            opening,
            runs: Vec::new(),
            children: None,
            is_record: false,
            word: None,
            claim: None,
            boards_before: self.boards,
        });
        Ok(())
    }

    /// Reads tokens with no bracket, slash or line end among them.
    fn read_run(
        &mut self,
        line: &Spot,
        run: &[Token<'_>],
        pieces: &mut Vec<Piece>,
    ) -> Result<(), ReadError> {
        let in_record = self.frames.iter().any(|frame| frame.is_record);
        let Some(frame) = self.frames.last_mut() else {
            let cells = cells(line, run)?;
            pieces.extend((!cells.is_empty()).then_some(Piece::Row(Row { cells, depth: 0 })));
            return Ok(());
        };
        frame.is_record |=
            run.iter().any(|token| token.kind == Kind::Equals) && frame.takes_fields();
        if frame.is_record {
            return frame.read_fields(line, run);
        }
        if let Some(word) = run.iter().find(|token| token.is_word()).filter(|_| in_record) {
            frame.word.get_or_insert(line.at(word.span()));
            if !run.iter().any(Token::is_number) {
                return Ok(());
            }
        }
        let first = run.iter().find(|token| token.is_number() || token.is_word());
        if let Some(number) = first.filter(|first| first.is_number() && frame.children.is_some()) {
            return Err(line.at(number.span()).error(Fault::UnevenBrackets));
        }
        let cells = cells(line, run)?;
        if cells.is_empty() {
            return Ok(());
        } else if frame.runs.len() == Board::MAX_SIDE {
            return Err(Spot::of(&cells).error(Fault::TooLarge));
        } else if let Some(cell) = cells.get(Board::MAX_SIDE) {
            return Err(cell.spot.error(Fault::TooLarge));
        }
        frame.runs.push((cells, run.last().is_some_and(|token| token.kind == Kind::Comma)));
        self.has_cells = true;
        Ok(())
    }

    fn close(
        &mut self,
        mut frame: Frame,
        closing: Spot,
        pieces: &mut Vec<Piece>,
    ) -> Result<(), ReadError> {
        let content = match (frame.runs.first(), frame.children) {
            (Some((cells, _)), Some(_)) => return Err(Spot::of(cells).error(Fault::UnevenBrackets)),
            // A flat list in a record is something else: line numbers, or a shape.
            (Some((cells, _)), None) if self.frames.last().is_some_and(|outer| outer.is_record) => {
                pieces.push(Piece::Remark(Spot::of(cells)));
                Content::Nothing
            }
            (Some(_), None) => self.hand_in_rows(&mut frame, pieces)?,
            (None, Some((content, 1))) if frame.is_call() => content,
            (None, Some((Content::Row, _))) => {
                pieces.push(Piece::Boundary);
                self.boards += 1;
                Content::Boards
            }
            (None, Some((content, _))) => content,
            (None, None) => Content::Nothing,
        };
        if self.boards == frame.boards_before + 1 {
            pieces.extend(frame.claim.map(Piece::Claim));
        }
        let Some(outer) = self.frames.last_mut() else { return Ok(()) };
        let (others, count) = outer.children.unwrap_or((content, 0));
        if outer.is_record && content != Content::Row {
            return Ok(());
        } else if (others == Content::Row) != (content == Content::Row) {
            return Err(closing.error(Fault::UnevenBrackets));
        }
        outer.children = Some((content, count + 1));
        Ok(())
    }

    /// Decides whether the line ends in an innermost bracket only wrap one row.
    fn hand_in_rows(
        &mut self,
        frame: &mut Frame,
        pieces: &mut Vec<Piece>,
    ) -> Result<Content, ReadError> {
        if let Some(word) = &frame.word {
            return Err(word.error(Fault::NotANumber));
        }
        let (runs, depth) = (std::mem::take(&mut frame.runs), self.frames.len() + 1);
        let (full, (last, _)) = (&runs[..runs.len() - 1], &runs[runs.len() - 1]);
        let (has_commas, width) = (full.iter().all(|run| run.1), runs[0].0.len());
        let is_column = runs.iter().all(|run| run.0.len() == 1);
        let is_wrapped = full.iter().all(|run| run.0.len() == width) && last.len() < width;
        let has_slash =
            runs.windows(2).any(|two| two[0].0[0].spot.number == two[1].0[0].spot.number);
        let is_one_row = match depth {
            _ if has_slash => false,
            1 => full.is_empty() || (is_column && has_commas),
            _ if has_commas || is_column || is_wrapped => true,
            _ => return Err(Spot::of(&runs[1].0).error(Fault::WrappedRowOrRows)),
        };
        let runs = runs.into_iter().map(|run| run.0);
        if is_one_row {
            let board = self.frames.iter().rfind(|outer| !outer.is_call());
            pieces.extend(board.filter(|board| board.children.is_none()).map(|_| Piece::Boundary));
            pieces.push(Piece::Row(Row { cells: runs.flatten().collect(), depth }));
            return Ok(Content::Row);
        }
        pieces.push(Piece::Boundary);
        pieces.extend(runs.map(|cells| Piece::Row(Row { cells, depth: depth + 1 })));
        pieces.push(Piece::Boundary);
        self.boards += 1;
        Ok(Content::Boards)
    }
}

impl Frame {
    /// As in `array(…)`, which with one list in it is only that list.
    fn is_call(&self) -> bool {
        let Spot { line, span, .. } = &self.opening;
        self.opening.text() == "(" && line[..span.start].ends_with(char::is_alphanumeric)
    }

    fn takes_fields(&self) -> bool {
        let is_new = self.children.is_none() && self.opening.text() == "{";
        self.runs.is_empty() && (is_new || self.is_call())
    }

    /// Passes over names and plain values, but keeps the answer that they claim.
    fn read_fields(&mut self, line: &Spot, run: &[Token<'_>]) -> Result<(), ReadError> {
        let is_equals = |index: usize| run.get(index).is_some_and(|t| t.kind == Kind::Equals);
        for (index, token) in run.iter().enumerate() {
            let Kind::Number(value) = token.kind else { continue };
            let spot = line.at(token.span());
            if index >= 2 && is_equals(index - 1) {
                let name = run[index - 2].text.trim_matches(['"', '\'']).to_lowercase();
                // Beside `expected`, the others are what some program printed.
                let is_answer =
                    matches!(&name[..], "output" | "result") || ANSWER_WORDS.contains(&&name[..]);
                if name == "expected" || (is_answer && self.claim.is_none()) {
                    self.claim = Some(Cell { value, spot });
                }
            } else if !is_equals(index + 1) {
                return Err(spot.error(Fault::NotANumber));
            }
        }
        Ok(())
    }
}

/// Drops the words that name the list which `opening` starts: `new int` or `np.array`.
fn without_list_name<'a>(run: &'a [Token<'a>], opening: &Token<'_>) -> &'a [Token<'a>] {
    let words = run.iter().rev().take_while(|token| token.kind == Kind::Word).count();
    let names_list = |name: &Token<'_>| {
        let name = name.text.to_lowercase();
        opening.text == "{" || LIST_NAMES.iter().any(|known| name.contains(known))
    };
    if words > 0 && names_list(&run[run.len() - 1]) { &run[..run.len() - words] } else { run }
}

/// Whether words in parentheses start here, and end the line after a row.
fn starts_aside(tokens: &[Token<'_>], index: usize) -> bool {
    let follows_row = |last: &Token<'_>| last.is_number() || matches!(last.text, "]" | "}");
    let (before, rest) = tokens.split_at(index);
    rest[0].text == "("
        && before.last().is_some_and(follows_row)
        && rest.iter().position(|token| token.kind == Kind::Close) == Some(rest.len() - 1)
        && rest.iter().any(Token::is_word)
}
