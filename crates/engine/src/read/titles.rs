//! Titles and comments that are mostly numbers, and how they differ from a row with a typo.

use super::draft::Draft;
use super::labels::is_comment;
use super::piece::{Piece, Row};
use super::prose::is_real_word;
use super::spot::Cell;
use super::tokens::{Kind, Token};

/// The name of the game, which is a tile too.
const GAME: u64 = 2048;

/// Whether a line that reads as a row, but as no valid one, is a title: `12100 2048 (Easy)`.
pub fn only_looks_like_row(row: &Row, tokens: &[Token<'_>], in_comment: bool) -> bool {
    let first = row.cells[0].value;
    let is_game = first == GAME && row.cells.len() == 1 && row.depth == 0;
    if (first.count_ones() <= 1 && !is_game) || tokens.iter().any(|t| t.kind == Kind::Claim) {
        return false;
    }
    let others = Vec::from_iter(tokens.iter().filter(|token| token.is_number()).skip(1));
    if is_game {
        others.is_empty() && tokens.iter().any(|t| t.kind == Kind::Word && is_real_word(t.text))
    } else if in_comment {
        is_serial(first) || (!others.is_empty() && !others.iter().any(|token| token.is_tile()))
    } else {
        // A number with nothing beside it is a size or a count.
        let has_brackets = tokens.iter().any(|token| token.kind == Kind::Open);
        is_serial(first)
            && others.first().map_or(has_brackets, |t| t.kind == Kind::Number(GAME))
            && others.len() <= 1
    }
}

/// Whether a line with too few words for text is a title all the same: `Q1`, a date, `# 4x4`.
pub fn needs_no_words(tokens: &[Token<'_>], in_comment: bool) -> bool {
    let words = Vec::from_iter(tokens.iter().filter(|t| t.is_word() || t.is_number()));
    if !in_comment {
        return matches!(words[..], [word] if is_short_label(word.text) || is_date(word.text));
    }
    let real_words = words.iter().filter(|word| is_real_word(word.text)).count();
    let is_prose = real_words > 1 || words.first().is_some_and(|word| is_real_word(word.text));
    let has_row = words.windows(3).any(|three| three.iter().all(|word| word.is_tile()));
    (is_prose && !has_row) || !words.iter().any(|word| word.is_tile())
}

/// Whether the piece after a lone number in a comment leaves it possible that the number is a size.
pub fn may_belong_to(draft: &Draft, next: &Piece) -> bool {
    match next {
        Piece::Row(Row { cells, .. }) => {
            let is_next_size = cells.len() == 1 && cells[0].value.count_ones() > 1;
            is_comment(&cells[0].spot) || (cells.len() == draft.width() && !is_next_size)
        }
        Piece::Text(text) => {
            draft.check_size().is_ok() && (is_comment(&text.line) || text.may_be_row(draft.width()))
        }
        Piece::Claim(Cell { spot, .. }) | Piece::ClaimMark(spot) => {
            spot.number == draft.start.number
        }
        _ => true,
    }
}

/// Whether it may number a problem or a post: it is long, and no slip makes it out of tiles.
fn is_serial(number: u64) -> bool {
    let digits = number.to_string();
    let is_tile = |text: &str| text.parse().is_ok_and(|value: u64| value.count_ones() <= 1);
    (4..=8).contains(&digits.len())
        && !(1..digits.len()).any(|at| is_tile(&digits[..at]) && is_tile(&digits[at..]))
        && !(0..30).any(|rank| is_one_slip(digits.as_bytes(), (1 << rank).to_string().as_bytes()))
}

/// Whether at most one digit is wrong, missing or extra, or two neighbours have changed places.
fn is_one_slip(typed: &[u8], meant: &[u8]) -> bool {
    match (typed, meant) {
        ([a, typed @ ..], [b, meant @ ..]) | ([typed @ .., a], [meant @ .., b]) if a == b => {
            is_one_slip(typed, meant)
        }
        ([a, b], [c, d]) => (a, b) == (d, c),
        _ => typed.len() <= 1 && meant.len() <= 1,
    }
}

/// `Q1`, `T2` or `P3`.
fn is_short_label(word: &str) -> bool {
    word.strip_prefix(['Q', 'T', 'P']).is_some_and(|rest| is_digits(rest.trim_matches('.')))
}

/// `2024-03-01` or `2024.3.1.`.
fn is_date(word: &str) -> bool {
    let parts = Vec::from_iter(word.trim_end_matches('.').split(['-', '.']));
    matches!(parts[..], [year, month, day] if year.len() == 4 && month.len() <= 2 && day.len() <= 2)
        && parts.into_iter().all(is_digits)
}

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}
