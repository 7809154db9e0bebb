//! Small pieces of text that are the same in every language.

use slide2048_engine::Direction;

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

/// `L U D`.
pub(crate) fn letters(moves: &[Direction]) -> String {
    Vec::from_iter(moves.iter().map(Direction::to_string)).join(" ")
}
