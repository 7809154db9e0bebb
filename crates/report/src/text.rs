//! Small pieces of text that are the same in every language.

use slide2048_engine::Direction;

use slide2048_watch::Place;

use crate::Locale;

/// `28-34`, or `28`.
pub(crate) fn span(Place { first_line, last_line, .. }: &Place) -> String {
    if first_line == last_line {
        first_line.to_string()
    } else {
        format!("{first_line}-{last_line}")
    }
}

/// "four moves, not five".
pub(crate) fn move_count(made: usize, allowed: u16, locale: Locale) -> String {
    const WORDS: [[&str; 2]; 11] = [
        ["two", "두"],
        ["three", "세"],
        ["four", "네"],
        ["five", "다섯"],
        ["six", "여섯"],
        ["seven", "일곱"],
        ["eight", "여덟"],
        ["nine", "아홉"],
        ["ten", "열"],
        ["eleven", "열한"],
        ["twelve", "열두"],
    ];
    let word = |count: usize| match WORDS.get(count.wrapping_sub(2)) {
        Some(words) => words[usize::from(locale == Locale::Korean)].to_owned(),
        None => count.to_string(),
    };
    match made {
        1 => locale.one_move(word(allowed.into())),
        _ => locale.move_count(word(made), word(allowed.into())),
    }
}

/// One line of someone else's text, with control and direction characters spelt out.
///
/// ```
/// assert_eq!(slide2048_report::printable("\x1b[2J"), "\\u{1b}[2J");
/// ```
pub fn printable(text: &str) -> String {
    let mut line = String::new();
    for character in text.chars() {
        match character {
            '\t' => line.push_str("    "),
            '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}' => {
                line.extend(character.escape_default())
            }
            _ if character.is_control() => line.extend(character.escape_default()),
            _ => line.push(character),
        }
    }
    line
}

/// At most `count` characters of someone else's line, made [`printable`].
pub fn shortened(text: &str, count: usize) -> String {
    match text.char_indices().nth(count) {
        Some((cut, _)) => format!("{}…", printable(&text[..cut])),
        None => printable(text),
    }
}

/// A sentence, and the next if there is one.
pub(crate) fn and_maybe(first: String, next: Option<String>) -> String {
    Vec::from_iter([first].into_iter().chain(next)).join(" ")
}

/// `L U D`.
pub(crate) fn letters(moves: &[Direction]) -> String {
    Vec::from_iter(moves.iter().map(Direction::to_string)).join(" ")
}
