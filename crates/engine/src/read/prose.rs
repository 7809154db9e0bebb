//! Lines with words in them: text to skip, or a row with a typo.

use super::error::{Fault, ReadError};
use super::labels::is_comment;
use super::outcome::{Lead, gives_answer};
use super::spot::Spot;
use super::titles::needs_no_words;
use super::tokens::{Kind, Token};

/// What programs print for a missing value. It is a cell, and never a title.
const MISSING: [&str; 5] = ["nan", "none", "null", "nil", "undefined"];
/// What a spreadsheet shows after `#` in a cell that it cannot compute.
pub const FAILED_CELLS: [&str; 7] = ["DIV/0!", "N/A", "NAME?", "NULL!", "NUM!", "REF!", "VALUE!"];

pub struct Text {
    pub line: Spot,
    pub has_number: bool,
    /// Whether it has neither a letter nor a digit, as `-----`.
    pub is_ornament: bool,
    /// The heading of our own steps, which the answer stands above.
    pub is_start: bool,
    /// The first thing in it that is no number.
    pub odd: Spot,
    /// How many tiles it starts with.
    pub first_tiles: usize,
    /// Whether it is mostly numbers, and so a title only where no row can be meant.
    pub is_numeric: bool,
    pub gives_answer: bool,
    pub lead: Option<Lead>,
    pub words: usize,
    longest_run: usize,
}

impl Text {
    /// A line is text if it has a real word and is not mostly tiles. Otherwise it is a row with a
    /// typo. After the number of a list item, any word will do.
    pub fn of(
        line: &Spot,
        tokens: &[Token<'_>],
        is_numbered: bool,
    ) -> Result<Box<Self>, ReadError> {
        let words = Vec::from_iter(tokens.iter().filter(|t| t.is_word() || t.is_number()));
        let tiles = words.iter().filter(|token| token.is_tile()).count();
        let mut text = Self::numeric(line, tokens);
        let has_pair = words.windows(2).any(|pair| pair[0].is_tile() && pair[1].is_tile());
        let is_mostly_tiles = 2 * tiles + usize::from(has_pair) > words.len();
        let is_harmless = !text.has_number && (words.len() <= 1 || are_column_letters(&words));
        let is_title = is_numbered && words.first().is_some_and(|first| first.is_word());
        let has_word = is_title || words.iter().any(|token| is_real_word(token.text));
        let is_numeric = !is_harmless && (is_mostly_tiles || !has_word);
        if is_numeric && !needs_no_words(tokens, is_comment(line)) {
            return Err(text.odd.error(Fault::NotANumber));
        }
        text.has_number |= is_numbered;
        text.is_start = matches!(words[..], [word] if matches!(word.text, "Start" | "시작"));
        text.is_numeric = is_numeric;
        Ok(text)
    }

    /// A line that is known for a title or a comment, though it is mostly numbers.
    pub fn numeric(line: &Spot, tokens: &[Token<'_>]) -> Box<Self> {
        let words = || tokens.iter().filter(|token| token.is_word() || token.is_number());
        let is_odd = |token: &&Token<'_>| matches!(token.kind, Kind::Word | Kind::Equals);
        let runs = tokens.split(|token| token.is_word() || token.kind == Kind::Equals);
        let longest_run =
            runs.map(|run| run.iter().filter(|token| token.is_number()).count()).max();
        Box::new(Self {
            line: line.clone(),
            has_number: tokens.iter().any(|token| token.text.contains(char::is_numeric)),
            is_ornament: !line.text().contains(char::is_alphanumeric),
            is_start: false,
            odd: tokens.iter().find(is_odd).map_or(line.clone(), |token| line.at(token.span())),
            first_tiles: words().take_while(|token| token.is_tile()).count(),
            is_numeric: true,
            gives_answer: gives_answer(tokens),
            lead: None,
            words: words().count(),
            longest_run: longest_run.unwrap_or(0),
        })
    }

    /// Refuses text that may be one more row of a board without a size. `row` is a place in that board.
    pub fn check_beside(&self, row: &Spot, width: usize) -> Result<(), ReadError> {
        let is_row = match (is_comment(&self.line), is_comment(row)) {
            // Its mark sets it apart from the rows, unless it holds a whole one.
            (true, false) => self.longest_run == width && self.may_be_row(width),
            (true, true) if self.is_numeric => true,
            _ if row.number < self.line.number && (self.is_numeric || self.first_tiles > 0) => true,
            _ => self.may_be_row(width),
        };
        match (is_row, self.is_numeric) {
            (false, _) => Ok(()),
            (true, true) => Err(self.line.error(Fault::TitleOrRow)),
            (true, false) => Err(self.odd.error(Fault::NotANumber)),
        }
    }

    /// Whether it may be a row this wide, with a typo in it or with words beside it.
    pub fn may_be_row(&self, width: usize) -> bool {
        (self.first_tiles > 0 && self.words == width)
            || self.first_tiles > 1
            || (self.longest_run == width && width > 1)
    }
}

/// Two letters running, or a Hangul syllable. A single letter is more likely a slip of the finger.
pub fn is_real_word(word: &str) -> bool {
    let is_letter = |c: char| c.is_alphabetic() || c == char::REPLACEMENT_CHARACTER;
    let has_letters =
        word.chars().zip(word.chars().skip(1)).any(|(a, b)| is_letter(a) && is_letter(b));
    (has_letters || word.contains(|c| ('가'..='힣').contains(&c)))
        && !FAILED_CELLS.contains(&word.trim_start_matches('#'))
        && !MISSING.iter().any(|missing| missing.eq_ignore_ascii_case(word))
}

fn are_column_letters(words: &[&Token<'_>]) -> bool {
    let is_letter =
        |(word, letter): (&&Token<'_>, u8)| word.text.as_bytes().eq_ignore_ascii_case(&[letter]);
    words.len() <= 26 && words.iter().zip(b'a'..=b'z').all(is_letter)
}
