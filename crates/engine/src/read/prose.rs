//! Lines with words in them: text to skip, or a row with a typo.

use super::error::{Fault, ReadError};
use super::spot::Spot;
use super::tokens::{Kind, Token};

/// What programs print for a missing value. It is a cell, and never a title.
const MISSING: [&str; 5] = ["nan", "none", "null", "nil", "undefined"];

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
    words: usize,
    longest_run: usize,
}

impl Text {
    /// A line is text if it has a real word and is not mostly tiles. Otherwise it is a row with a
    /// typo. After the number of a list item, any word will do.
    pub fn of(line: &Spot, tokens: &[Token<'_>], is_numbered: bool) -> Result<Self, ReadError> {
        let words = Vec::from_iter(tokens.iter().filter(|t| t.is_word() || t.is_number()));
        let is_odd = |token: &&Token<'_>| matches!(token.kind, Kind::Word | Kind::Equals);
        let odd = tokens.iter().find(is_odd).map_or(line.clone(), |token| line.at(token.span()));
        let tiles = words.iter().filter(|token| token.is_tile()).count();
        let first_tiles = words.iter().take_while(|token| token.is_tile()).count();
        let has_number = tokens.iter().any(|token| token.text.contains(char::is_numeric));

        let has_pair = words.windows(2).any(|pair| pair[0].is_tile() && pair[1].is_tile());
        let is_mostly_tiles = 2 * tiles + usize::from(has_pair) > words.len();
        let is_harmless = !has_number && (words.len() <= 1 || are_column_letters(&words));
        let is_title = is_numbered && words.first().is_some_and(|first| first.is_word());
        let has_word = is_title || words.iter().any(|token| is_real_word(token.text));
        if !is_harmless && (is_mostly_tiles || !has_word) {
            return Err(odd.error(Fault::NotANumber));
        }

        let runs = tokens.split(|token| token.is_word() || token.kind == Kind::Equals);
        let longest_run =
            runs.map(|run| run.iter().filter(|token| token.is_number()).count()).max();
        Ok(Self {
            line: line.clone(),
            has_number: has_number || is_numbered,
            is_ornament: !line.text().contains(char::is_alphanumeric),
            is_start: matches!(words[..], [word] if matches!(word.text, "Start" | "시작")),
            odd,
            first_tiles,
            words: words.len(),
            longest_run: longest_run.unwrap_or(0),
        })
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
        && !MISSING.iter().any(|missing| missing.eq_ignore_ascii_case(word))
}

fn are_column_letters(words: &[&Token<'_>]) -> bool {
    let is_letter =
        |(word, letter): (&&Token<'_>, u8)| word.text.as_bytes().eq_ignore_ascii_case(&[letter]);
    words.len() <= 26 && words.iter().zip(b'a'..=b'z').all(is_letter)
}
