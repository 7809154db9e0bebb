//! Standard output and standard error, and keeping other people's text harmless on them.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;

use anstream::ColorChoice;
use anstyle::{AnsiColor, Style};
use unicode_width::UnicodeWidthStr;

use crate::messages as m;
use crate::status::Failure;

pub const BOLD: Style = Style::new().bold();
pub const DIM: Style = Style::new().dimmed();
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
const NOTICE: Style = AnsiColor::Yellow.on_default().bold();

pub fn choose_color(choice: Option<&str>) {
    match choice {
        Some("always") => ColorChoice::Always.write_global(),
        Some("never") => ColorChoice::Never.write_global(),
        _ => {}
    }
}

pub fn paint(style: Style, text: impl Display) -> String {
    format!("{style}{text}{style:#}")
}

/// Writes results. Colour is dropped unless standard output can show it.
pub fn print(text: &str) -> Result<(), Failure> {
    let mut out = anstream::stdout().lock();
    out.write_all(text.as_bytes()).and_then(|()| out.flush()).map_err(|error| match error.kind() {
        io::ErrorKind::BrokenPipe => Failure::ClosedPipe,
        _ => Failure::unwritable(Path::new("stdout"), &error),
    })
}

/// Writes a line on standard error. If that fails there is nowhere left to say so.
pub fn aside(text: &str) {
    let _ = anstream::stderr().write_all(format!("{text}\n").as_bytes());
}

pub fn note(text: &str) {
    aside(&format!("{} {text}", paint(NOTICE, m::note())));
}

pub fn error(text: &str) {
    aside(&format!("{} {text}", paint(BAD, m::error())));
}

/// One line of someone else's text, with control and direction characters spelt out.
pub fn safe(text: &str) -> String {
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

pub fn path(path: &Path) -> String {
    safe(&path.to_string_lossy())
}

/// The columns that text takes, colour aside. A Hangul syllable takes two.
pub fn width(text: &str) -> usize {
    anstream::adapter::strip_str(text).map(UnicodeWidthStr::width).sum()
}

pub fn pad(text: &str, columns: usize) -> String {
    format!("{text}{}", " ".repeat(columns.saturating_sub(width(text))))
}

/// Labels and values in two columns.
pub fn table(rows: &[(String, String)]) -> String {
    let columns = rows.iter().map(|(label, _)| width(label)).max().unwrap_or(0);
    rows.iter().map(|(label, value)| format!("{}  {value}\n", pad(label, columns))).collect()
}

/// Breaks a paragraph at spaces, to fit an ordinary terminal.
pub fn wrap(text: &str, indent: usize) -> String {
    const COLUMNS: usize = 80;
    let mut lines = vec![String::new()];
    for word in text.split(' ') {
        match lines.last_mut() {
            Some(line) if line.is_empty() => line.push_str(word),
            Some(line) if indent + width(line) + 1 + width(word) <= COLUMNS => {
                *line += &format!(" {word}")
            }
            _ => lines.push(word.to_owned()),
        }
    }
    lines.iter().map(|line| format!("{:indent$}{line}\n", "")).collect()
}
