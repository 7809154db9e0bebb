//! The words and marks of one line.

use std::ops::Range;

use super::spot::Spot;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Too large a number reads as `u64::MAX`.
    Number(u64),
    Word,
    /// An arrow or a word that announces an answer.
    Claim,
    Comma,
    Semicolon,
    /// The border between the cells of a table.
    Bar,
    Tab,
    Open,
    Close,
    /// Separates rows without a bracket.
    Slash,
    /// `=` or `:`.
    Equals,
    /// A whole comment, with its mark.
    Remark,
}

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    pub start: usize,
}

impl Token<'_> {
    pub fn span(&self) -> Range<usize> {
        self.start..self.start + self.text.len()
    }

    pub fn is_number(&self) -> bool {
        matches!(self.kind, Kind::Number(_))
    }

    pub fn is_tile(&self) -> bool {
        matches!(self.kind, Kind::Number(value) if value.count_ones() <= 1)
    }

    pub fn is_word(&self) -> bool {
        matches!(self.kind, Kind::Word | Kind::Claim)
    }
}

pub const ANSWER_WORDS: [&str; 4] = ["답", "정답", "answer", "ans"];

/// A kind and a length in bytes. Without a kind, the text is as good as a space.
type Lexeme = (Option<Kind>, usize);

/// The tokens of a spot. Once a bracket has opened, a quoted string is one word.
pub fn tokens(spot: &Spot, mut in_brackets: bool) -> Vec<Token<'_>> {
    let (line, mut start) = (&spot.line[..spot.span.end], spot.span.start);
    let mut tokens: Vec<Token<'_>> = Vec::new();
    while start < line.len() {
        let (before, rest) = line.split_at(start);
        let previous = tokens.last().map(|token| token.kind);
        let (kind, length) = plain(rest)
            .or_else(|| in_brackets.then(|| string(rest, previous)).flatten())
            .or_else(|| remark(before, rest, previous?))
            .or_else(|| mark(before, rest))
            .unwrap_or_else(|| word(line, start));
        in_brackets |= kind == Some(Kind::Open);
        tokens.extend(kind.map(|kind| Token { kind, text: &rest[..length], start }));
        start += length;
    }
    tokens
}

/// A space, or digits that plainly end. These are most of the input, so they skip the other tests.
fn plain(rest: &str) -> Option<Lexeme> {
    let digits = rest.bytes().take_while(u8::is_ascii_digit).count();
    match (digits, rest.as_bytes().get(digits)) {
        (0, Some(b' ')) => Some((None, 1)),
        (1.., None | Some(b' ' | b',')) => {
            Some((number(&rest[..digits]).map(Kind::Number), digits))
        }
        _ => None,
    }
}

/// A quoted string, unless it only wraps cells.
fn string(rest: &str, previous: Option<Kind>) -> Option<Lexeme> {
    let quote = rest.bytes().next().filter(|byte| b"\"'".contains(byte))?;
    let mut escaped = false;
    let inside = rest.bytes().skip(1).position(|byte| {
        let ends = byte == quote && !escaped;
        escaped = byte == b'\\' && !escaped;
        ends
    });
    let text = inside.map_or(rest, |inside| &rest[..inside + 2]);
    let is_text = text.contains(char::is_alphabetic) || previous == Some(Kind::Equals);
    (text.contains('\\') || (inside.is_some() && is_text)).then_some((Some(Kind::Word), text.len()))
}

fn remark(before: &str, rest: &str, previous: Kind) -> Option<Lexeme> {
    let before_words = |mark| {
        let after = rest.strip_prefix(mark).and_then(|after| after.strip_prefix(' '));
        after.is_some_and(|after| after.starts_with(char::is_alphabetic))
    };
    let is_remark = match rest.chars().next()? {
        '/' if rest.starts_with("/*") => {
            return Some((
                Some(Kind::Remark),
                rest[2..].find("*/").map_or(rest.len(), |at| at + 4),
            ));
        }
        '/' => rest.starts_with("//"),
        '<' => rest.starts_with("<-") || rest.starts_with("<="),
        '←' | '※' => true,
        // Neither `Case #1` nor a spreadsheet's `#N/A` is a comment.
        '#' => {
            let is_field = before.ends_with([',', ';', '\t', '|']);
            rest.starts_with("# ") || !(is_field || previous == Kind::Word)
        }
        '-' | '—' | '%' | ';' => {
            before.ends_with(' ') && ["--", "-", "—", "%", ";"].into_iter().any(before_words)
        }
        _ => false,
    };
    is_remark.then_some((Some(Kind::Remark), rest.len()))
}

fn mark(before: &str, rest: &str) -> Option<Lexeme> {
    let first = rest.chars().next()?;
    let kind = match first {
        ',' => Some(Kind::Comma),
        ';' => Some(Kind::Semicolon),
        '|' | '│' | '┃' | '║' => Some(Kind::Bar),
        '\t' => Some(Kind::Tab),
        '[' if is_array_type(before, rest) => return Some((None, 2)),
        '[' | '{' | '(' => Some(Kind::Open),
        ']' | '}' | ')' => Some(Kind::Close),
        // All but the first end lines in some editors.
        '/' | '\x0B' | '\x0C' | '\u{85}' | '\u{2028}' | '\u{2029}' => Some(Kind::Slash),
        '*' => return Some(stars(before, rest)),
        ':' if rest.starts_with("::") => return Some((None, 2)),
        '\x1B' => return colour_length(rest).map(|length| (None, length)),
        '"' | '\'' | '`' | '“' | '”' | '‘' | '’' | '\u{200B}' | '\u{FEFF}' => None,
        _ if first.is_whitespace() => None,
        _ => match arrow_length(rest) {
            Some(length) => return Some((Some(Kind::Claim), length)),
            None if matches!(first, '=' | ':') => Some(Kind::Equals),
            None => return None,
        },
    };
    Some((kind, first.len_utf8()))
}

/// The `[]` of `int[]` or `[]int`.
fn is_array_type(before: &str, rest: &str) -> bool {
    rest.strip_prefix("[]").is_some_and(|after| {
        before.ends_with(|c: char| c.is_alphabetic() || c == ']')
            || after.starts_with(|c: char| c.is_alphabetic() || c == '[')
    })
}

/// Stars may end a comment, mark a merged tile (`4*`) or make text bold. In `[0] * 4` they count.
fn stars(before: &str, rest: &str) -> Lexeme {
    let after = rest.trim_start_matches('*');
    let length = rest.len() - after.len();
    if after.starts_with('/') {
        return (Some(Kind::Slash), length + 1);
    }
    let is_operand = |c: char| c.is_alphanumeric() || "[]()".contains(c);
    let closes = before.ends_with(|c: char| c.is_alphanumeric() || c == ':')
        && !after.starts_with(is_operand);
    let opens = length > 1 && after.starts_with(is_operand) && !before.ends_with(is_operand);
    let is_ornament = closes || opens || after.trim_start().is_empty();
    ((!is_ornament).then_some(Kind::Word), length)
}

/// The length of the terminal's colour code that starts the text.
pub fn colour_length(text: &str) -> Option<usize> {
    let code = text.strip_prefix("\x1B[")?;
    let after = code.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';');
    after.starts_with('m').then(|| text.len() - after.len() + 1)
}

/// The length of the arrow that starts the text.
pub fn arrow_length(text: &str) -> Option<usize> {
    let shaft = text.bytes().take(8).take_while(|byte| b"-=".contains(byte)).count();
    let after = match text[shaft..].strip_prefix(['→', '⇒', '⟶', '⟹', '⇨', '➔', '➜', '➡'])
    {
        Some(after) => after.trim_start_matches('\u{FE0F}'),
        None if shaft > 0 => text[shaft..].strip_prefix('>')?.trim_start_matches('>'),
        None => return None,
    };
    Some(text.len() - after.len())
}

fn word(line: &str, start: usize) -> Lexeme {
    let rest = &line[start..];
    let ends_word = |&(at, c): &(usize, char)| {
        let (before, after) = line.split_at(start + at);
        let after_number = before.ends_with(|c: char| c.is_ascii_digit());
        (after_number && (matches!(c, '#' | '←') || after.starts_with("<-")))
            || mark(before, after).is_some()
    };
    let text = &rest[..rest.char_indices().skip(1).find(ends_word).map_or(rest.len(), |end| end.0)];
    if let Some(value) = number(text) {
        (Some(Kind::Number(value)), text.len())
    } else if ANSWER_WORDS.iter().any(|word| word.eq_ignore_ascii_case(text)) {
        (Some(Kind::Claim), text.len())
    } else {
        numpy_number(text, &rest[text.len()..]).unwrap_or((Some(Kind::Word), text.len()))
    }
}

/// `4`, or `4.0`, `4.` or `4e+00` as spreadsheets and NumPy write it. `.` is our own empty cell.
fn number(text: &str) -> Option<u64> {
    if text.bytes().all(|byte| byte.is_ascii_digit()) {
        return (!text.is_empty()).then(|| text.parse().unwrap_or(u64::MAX));
    } else if text == "." {
        return Some(0);
    }
    let is_decimal = text.starts_with(|c: char| c.is_ascii_digit()) && text.contains(['.', '+']);
    let value: f64 = text.parse().ok().filter(|_| is_decimal)?;
    (value.fract() == 0.0).then_some(value as u64)
}

/// `np.int64(4)`, which is how a cell of an array prints in a list.
fn numpy_number(name: &str, after: &str) -> Option<Lexeme> {
    ["np.int", "np.uint", "np.float"].iter().find(|prefix| name.starts_with(**prefix))?;
    let inside = after.strip_prefix('(')?;
    let length = inside.find(|c: char| !c.is_ascii_digit() && c != '.')?;
    let value = number(&inside[..length]).filter(|_| inside[length..].starts_with(')'))?;
    Some((Some(Kind::Number(value)), name.len() + length + 2))
}
