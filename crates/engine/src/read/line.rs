//! What one line is, taken by itself: rows, a claimed answer, text, or a row with a typo.

use std::ops::Range;

use super::Fault;
use super::tokens::{Kind, Token, tokens};

pub type Span = Range<usize>;
/// A number and where it stands.
pub type Cell = (u64, Span);

pub enum Piece {
    Row(Vec<Cell>),
    Open,
    Close,
    /// A name before a bracket, as in `board = [`.
    Label,
    /// An arrow or answer word, with its number unless that is on a later line.
    Claim(Span, Option<u64>),
    Text(Text),
}

pub struct Text {
    pub has_number: bool,
    /// If it starts like a row: its number of cells, and the first that is not a number.
    pub as_row: Option<(usize, Span)>,
}

/// The pieces of a line; none if it is blank.
pub fn pieces(line: &str) -> Result<Vec<Piece>, (Fault, Span)> {
    let tokens = tokens(line);
    let label = label_length(line, &tokens);
    let rest = &tokens[label..];
    let claim_at = rest.iter().position(|token| token.kind == Kind::Claim).unwrap_or(rest.len());
    let (body, tail) = rest.split_at(claim_at);
    if body.iter().any(|token| matches!(token.kind, Kind::Word | Kind::Equals)) {
        return text(line, &tokens).map(|text| vec![text]);
    }

    let mut pieces = rows(body)?;
    if label > 0 {
        pieces.insert(0, Piece::Label);
    }
    if !tail.is_empty() {
        match claim(line, tail)? {
            Some(claim) => pieces.push(claim),
            None => return text(line, &tokens).map(|text| vec![text]),
        }
    } else if pieces.is_empty()
        && body.iter().any(|t| matches!(t.kind, Kind::Comma | Kind::Semicolon))
    {
        // A spreadsheet's empty row must not pass for the end of a board.
        pieces.push(Piece::Text(Text { has_number: false, as_row: None }));
    }
    Ok(pieces)
}

/// How many tokens name the board that a bracket opens: `int a[3][3] =` or `a = np.array`.
fn label_length(line: &str, tokens: &[Token]) -> usize {
    let Some(equals) = tokens.iter().position(|token| token.kind == Kind::Equals) else { return 0 };
    let is_name = |token: &Token| token.kind == Kind::Word && !has_digit(&line[token.span.clone()]);
    let rest = &tokens[equals + 1..];
    let names = rest.iter().take_while(|token| is_name(token) || token.kind == Kind::Tab).count();
    let named = tokens.iter().find(|token| !matches!(token.kind, Kind::Slash | Kind::Tab));
    let opens = rest.get(names).is_some_and(|token| token.kind == Kind::Open);
    if opens && named.is_some_and(|token| token.kind == Kind::Word) {
        equals + 1 + names
    } else {
        0
    }
}

fn rows(tokens: &[Token]) -> Result<Vec<Piece>, (Fault, Span)> {
    let mut pieces = Vec::new();
    let parts_rows = |token: &Token| matches!(token.kind, Kind::Open | Kind::Close | Kind::Slash);
    for part in tokens.split_inclusive(parts_rows) {
        let cells = cells(part)?;
        pieces.extend((!cells.is_empty()).then_some(Piece::Row(cells)));
        match part.last().map(|token| token.kind) {
            Some(Kind::Open) => pieces.push(Piece::Open),
            Some(Kind::Close) => pieces.push(Piece::Close),
            _ => {}
        }
    }
    Ok(pieces)
}

fn cells(tokens: &[Token]) -> Result<Vec<Cell>, (Fault, Span)> {
    let (mut cells, mut gap_start) = (Vec::new(), 0);
    let (mut semicolon, mut other_separator) = (None, false);
    for (index, token) in tokens.iter().enumerate() {
        let Kind::Number(value) = token.kind else { continue };
        let gap = &tokens[gap_start..index];
        let mut marks = gap.iter().filter(|token| token.kind != Kind::Tab);
        let first_mark = marks.next();
        let surplus = match (cells.is_empty(), first_mark) {
            // Tabs before the first cell only indent it.
            (true, _) => first_mark,
            (false, Some(_)) => marks.next(),
            (false, None) => gap.get(1),
        };
        if let Some(surplus) = surplus {
            return Err((Fault::EmptyField, surplus.span.clone()));
        }
        match first_mark {
            Some(mark) if mark.kind == Kind::Semicolon => semicolon = semicolon.or(Some(mark)),
            _ => other_separator |= !cells.is_empty(),
        }
        cells.push((value, token.span.clone()));
        gap_start = index + 1;
    }
    match semicolon {
        Some(mark) if other_separator => Err((Fault::CellsOrRows, mark.span.clone())),
        _ => Ok(cells),
    }
}

/// Reads what starts with an arrow or an answer word. `None` if it is only text.
fn claim(line: &str, tokens: &[Token]) -> Result<Option<Piece>, (Fault, Span)> {
    let mut words = tokens.iter().filter(|token| is_word(token));
    let Some(first) = words.next() else {
        return Ok(Some(Piece::Claim(tokens[0].span.clone(), None)));
    };
    let digits = |token: &Token| has_digit(&line[token.span.clone()]);
    match first.kind {
        Kind::Number(value) => match words.next().filter(|next| next.kind != Kind::Word) {
            // A remark may follow the number, but not the rest of a row.
            Some(next) => Err((Fault::NotANumber, first.span.start..next.span.end)),
            None => Ok(Some(Piece::Claim(first.span.clone(), Some(value)))),
        },
        _ if digits(first) => Err((Fault::NotANumber, first.span.clone())),
        _ => Ok(None),
    }
}

/// A line is text if it has a real word and is not mostly tiles. Otherwise it is a row with a typo.
fn text(line: &str, tokens: &[Token]) -> Result<Piece, (Fault, Span)> {
    let words: Vec<_> = tokens.iter().filter(|t| is_word(t) || t.kind == Kind::Claim).collect();
    let is_tile =
        |token: &Token| matches!(token.kind, Kind::Number(value) if value.count_ones() <= 1);
    let tiles = words.iter().filter(|token| is_tile(token)).count();
    let odd = tokens.iter().find(|token| matches!(token.kind, Kind::Word | Kind::Equals));
    let odd = odd.map_or(0..line.len(), |token| token.span.clone());
    let has_number = has_digit(line);
    let is_ornament = !has_number && words.len() <= 1;
    let has_run = words.windows(2).any(|pair| is_tile(pair[0]) && is_tile(pair[1]));
    let mostly_tiles = 2 * tiles + usize::from(has_run) > words.len();
    if !is_ornament && (mostly_tiles || !has_real_word(line)) {
        return Err((Fault::NotANumber, odd));
    }
    let as_row = words.first().is_some_and(|token| is_tile(token)).then_some((words.len(), odd));
    Ok(Piece::Text(Text { has_number, as_row }))
}

fn is_word(token: &Token) -> bool {
    matches!(token.kind, Kind::Word | Kind::Number(_))
}

fn has_digit(text: &str) -> bool {
    text.chars().any(char::is_numeric)
}

/// Two letters running, or a Hangul syllable. A single letter is more likely a slip of the finger.
/// Text in another encoding arrives as replacement characters, which count as letters.
fn has_real_word(text: &str) -> bool {
    let is_letter = |c: char| c.is_alphabetic() || c == char::REPLACEMENT_CHARACTER;
    text.contains(|c| ('가'..='힣').contains(&c))
        || text.chars().zip(text.chars().skip(1)).any(|(a, b)| is_letter(a) && is_letter(b))
}
