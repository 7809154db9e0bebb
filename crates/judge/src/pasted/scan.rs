//! Fences, special spaces and curly quotes, outside comments and strings.
//!
//! A syntax tree cannot say where those are: these very things spoil it, and Rust has none here.

use std::ops::Range;

use slide2048_source::Language;

use super::{StrayKind, Suspect};

/// It looks like a space, but Unicode calls it a letter.
const HANGUL_FILLER: char = '\u{3164}';
/// Of a raw string in C++.
const LONGEST_DELIMITER: usize = 16;

pub(super) fn find(language: Language, text: &str) -> Vec<Suspect> {
    let mut scanner = Scanner { language, text, at: 0, found: Vec::new() };
    while let Some(next) = scanner.rest().chars().next() {
        let length = scanner.step(next);
        scanner.at += length;
    }
    let starts = Vec::from_iter(text.match_indices('\n').map(|(at, _)| at + 1));
    let placed = |(kind, bytes, replacement): Found| {
        let above = starts.partition_point(|&start| start <= bytes.start);
        let start = starts[..above].last().unwrap_or(&0);
        Suspect {
            kind,
            line: above + 1,
            bytes: bytes.start - start..bytes.end - start,
            replacement,
        }
    };
    scanner.found.into_iter().map(placed).collect()
}

/// A kind, its bytes in the whole text, and what to put there.
type Found = (StrayKind, Range<usize>, &'static str);

struct Scanner<'a> {
    language: Language,
    text: &'a str,
    /// It is never inside a comment or a string.
    at: usize,
    found: Vec<Found>,
}

impl<'a> Scanner<'a> {
    fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    fn rest_of_line(&self) -> &'a str {
        self.rest().lines().next().unwrap_or_default()
    }

    /// Reads the next piece, and gives its length.
    fn step(&mut self, next: char) -> usize {
        let length = self.fence().or_else(|| self.comment()).or_else(|| self.pattern());
        let length = length.or_else(|| self.word()).or_else(|| self.string(next));
        length.unwrap_or_else(|| {
            self.suspect(self.at, next);
            next.len_utf8()
        })
    }

    fn suspect(&mut self, at: usize, character: char) {
        let (kind, replacement) = match character {
            _ if character.is_ascii() => return,
            _ if straight(character) == '"' => (StrayKind::CurlyQuote, "\""),
            _ if straight(character) == '\'' => (StrayKind::CurlyQuote, "'"),
            _ if self.language == Language::JavaScript && is_javascripts_space(character) => return,
            _ if character.is_whitespace() || character == HANGUL_FILLER => {
                (StrayKind::SpecialSpace, " ")
            }
            _ if has_no_width(character) => (StrayKind::InvisibleCharacter, ""),
            _ => return,
        };
        self.found.push((kind, at..at + character.len_utf8(), replacement));
    }

    fn fence(&mut self) -> Option<usize> {
        self.rest().strip_prefix("```")?;
        let before =
            self.text[..self.at].trim_end_matches(|c: char| c != '\n' && c.is_whitespace());
        before.chars().next_back().is_none_or(|last| last == '\n').then_some(())?;
        let line = self.rest_of_line();
        let is_of_a_name = |c: char| c.is_ascii_alphanumeric() || c == '+';
        line.trim_start_matches('`').trim().chars().all(is_of_a_name).then_some(())?;
        let length = line.len();
        self.found.push((StrayKind::Fence, self.at..self.at + length, ""));
        Some(length)
    }

    fn comment(&self) -> Option<usize> {
        let (rest, is_python) = (self.rest(), self.language == Language::Python);
        if rest.starts_with(if is_python { "#" } else { "//" }) {
            return Some(self.rest_of_line().len());
        }
        rest.strip_prefix("/*").filter(|_| !is_python)?;
        let (mut depth, mut at) = (1, 2);
        while depth > 0 && at < rest.len() {
            (depth, at) = match rest.as_bytes()[at..] {
                [b'*', b'/', ..] => (depth - 1, at + 2),
                [b'/', b'*', ..] if self.language == Language::Rust => (depth + 1, at + 2),
                _ => (depth, at + 1),
            };
        }
        Some(at)
    }

    /// A regular expression of JavaScript. It stands where a value is due.
    fn pattern(&self) -> Option<usize> {
        let inside =
            self.rest().strip_prefix('/').filter(|_| self.language == Language::JavaScript)?;
        let last = self.text[..self.at].trim_end().chars().next_back();
        last.is_none_or(|last| "(,=:[!&|?{};>".contains(last)).then_some(())?;
        Some(
            closing(inside, "/", false, |c| c)
                .map_or_else(|| self.rest_of_line().len(), |it| 1 + it.end),
        )
    }

    /// A name or a number, with the raw string that it may start.
    fn word(&self) -> Option<usize> {
        let rest = self.rest();
        // C++ may write 1'000.
        let has_marks =
            self.language == Language::Cpp && rest.starts_with(|c: char| c.is_ascii_digit());
        let after = rest.trim_start_matches(|c: char| {
            c.is_ascii_alphanumeric() || c == '_' || (has_marks && c == '\'')
        });
        let word = &rest[..rest.len() - after.len()];
        let end = match (self.language, word) {
            (_, "") => return None,
            (Language::Cpp, "R" | "LR" | "uR" | "UR" | "u8R") => {
                after.strip_prefix('"').and_then(|inside| {
                    let length =
                        inside.bytes().take(LONGEST_DELIMITER + 1).position(|byte| byte == b'(')?;
                    Some(format!("){}\"", &inside[..length]))
                })
            }
            (Language::Rust, "r" | "br") => {
                let hashes = &after[..after.len() - after.trim_start_matches('#').len()];
                after[hashes.len()..].starts_with('"').then(|| format!("\"{hashes}"))
            }
            _ => None,
        };
        // The opening quote is passed over, since it could be taken for the closing one.
        let raw = end.map_or(0, |end| {
            let start = after.find('"').unwrap_or_default() + 1;
            after[start..].find(&end).map_or(after.len(), |at| start + at + end.len())
        });
        Some(word.len() + raw)
    }

    /// A string or a character, whose quotes may be curly.
    fn string(&mut self, first: char) -> Option<usize> {
        let (rest, language) = (self.rest(), self.language);
        let ahead = || rest.chars().map(straight);
        let is_triple = ahead().take(3).eq([straight(first); 3]);
        let (quotes, spans_lines) = match (straight(first), language) {
            ('"', Language::Python | Language::Java) if is_triple => ("\"\"\"", true),
            ('\'', Language::Python) if is_triple => ("'''", true),
            ('"', _) => ("\"", language == Language::Rust),
            // A lifetime has no second quote.
            ('\'', Language::Rust)
                if ahead().nth(1) != Some('\\') && ahead().nth(2) != Some('\'') =>
            {
                return None;
            }
            ('\'', _) => ("'", false),
            ('`', Language::JavaScript) => ("`", true),
            _ => return None,
        };
        let start: usize = rest.chars().take(quotes.len()).map(char::len_utf8).sum();
        // A curly quote ends a string that began straight only if nothing else does.
        let strict =
            || closing(&rest[start..], quotes, spans_lines, |c| c).filter(|_| first.is_ascii());
        let Some(end) = strict().or_else(|| closing(&rest[start..], quotes, spans_lines, straight))
        else {
            self.suspect(self.at, first);
            return Some(if spans_lines { rest } else { self.rest_of_line() }.len());
        };
        for bytes in [0..start, start + end.start..start + end.end] {
            for (at, quote) in rest[bytes.clone()].char_indices() {
                self.suspect(self.at + bytes.start + at, quote);
            }
        }
        Some(start + end.end)
    }
}

/// Where the `quotes` that end a string are, if each character is taken as `read` gives it.
fn closing(
    inside: &str,
    quotes: &str,
    spans_lines: bool,
    read: fn(char) -> char,
) -> Option<Range<usize>> {
    let mut characters = inside.char_indices();
    while let Some((at, character)) = characters.next() {
        let ahead = || inside[at..].chars().take(quotes.len());
        match character {
            '\\' if inside[at..].starts_with("\\\r\n") => _ = characters.nth(1),
            '\\' => _ = characters.next(),
            '\n' if !spans_lines => break,
            _ if ahead().map(read).eq(quotes.chars()) => {
                return Some(at..at + ahead().map(char::len_utf8).sum::<usize>());
            }
            _ => {}
        }
    }
    None
}

fn straight(character: char) -> char {
    match character {
        '‘' | '’' | '‚' | '‛' | '′' => '\'',
        '“' | '”' | '„' | '‟' | '″' => '"',
        _ => character,
    }
}

fn has_no_width(character: char) -> bool {
    matches!(
        character,
        '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}'..='\u{2069}' | '\u{FEFF}'
    )
}

fn is_javascripts_space(character: char) -> bool {
    (character.is_whitespace() && character != '\u{85}') || character == '\u{FEFF}'
}
