//! The words and marks of one line.

use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Too large a number reads as `u64::MAX`.
    Number(u64),
    Word,
    /// An arrow or a word that announces an answer.
    Claim,
    Comma,
    Semicolon,
    Tab,
    Open,
    Close,
    /// Parts rows without a bracket.
    Slash,
    /// `=` or `:`.
    Equals,
}

#[derive(Clone, Debug)]
pub struct Token {
    pub kind: Kind,
    pub span: Range<usize>,
}

const ARROWS: [&str; 6] = ["-->", "==>", "->", "=>", "→", "⇒"];
const ANSWER_WORDS: [&str; 4] = ["답", "정답", "ans", "answer"];

/// The mark at the start of `text`, and its length. A mark without a kind is as good as a space.
fn mark(text: &str) -> Option<(Option<Kind>, usize)> {
    let first = text.chars().next()?;
    let kind = match first {
        // Digits are most of the input, so they skip the tests below.
        '0'..='9' => return None,
        ',' => Some(Kind::Comma),
        ';' => Some(Kind::Semicolon),
        '\t' => Some(Kind::Tab),
        '[' | '{' | '(' => Some(Kind::Open),
        ']' | '}' | ')' => Some(Kind::Close),
        // Comment marks are made of the first three; the rest end lines in some editors.
        '/' | '#' | '*' | '\x0B' | '\x0C' | '\u{85}' | '\u{2028}' | '\u{2029}' => Some(Kind::Slash),
        '"' | '\'' | '\u{200B}' | '\u{FEFF}' => None,
        _ if first.is_whitespace() => None,
        _ => match ARROWS.iter().find(|arrow| text.starts_with(**arrow)) {
            Some(arrow) => return Some((Some(Kind::Claim), arrow.len())),
            None if matches!(first, '=' | ':') => Some(Kind::Equals),
            None => return None,
        },
    };
    Some((kind, first.len_utf8()))
}

fn word(text: &str) -> Kind {
    // Spreadsheets and data frames write 4 as 4.0.
    let digits = text.strip_suffix(".0").unwrap_or(text);
    if !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit()) {
        Kind::Number(digits.parse().unwrap_or(u64::MAX))
    } else if ANSWER_WORDS.iter().any(|word| word.eq_ignore_ascii_case(text)) {
        Kind::Claim
    } else {
        Kind::Word
    }
}

pub fn tokens(line: &str) -> Vec<Token> {
    let (mut tokens, mut start) = (Vec::new(), 0);
    while start < line.len() {
        let rest = &line[start..];
        let (kind, length) = mark(rest).unwrap_or_else(|| {
            let mut places = rest.char_indices().map(|(at, _)| at);
            let length = places.find(|&at| mark(&rest[at..]).is_some()).unwrap_or(rest.len());
            (Some(word(&rest[..length])), length)
        });
        tokens.extend(kind.map(|kind| Token { kind, span: start..start + length }));
        start += length;
    }
    tokens
}
