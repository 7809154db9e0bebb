//! Standard output and standard error, and laying text out on them.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;

use anstream::ColorChoice;
use anstyle::{AnsiColor, Style};
use slide2048_report::{printable, shortened};
use textwrap::WordSplitter;
use unicode_width::UnicodeWidthStr;

use crate::messages::Say;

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

/// Standard output could not be written.
pub struct NotPrinted(pub io::Error);

/// Writes results. Colour is dropped unless standard output can show it.
pub fn print(text: &str) -> Result<(), NotPrinted> {
    let mut out = anstream::stdout().lock();
    out.write_all(text.as_bytes()).and_then(|()| out.flush()).map_err(NotPrinted)
}

/// Writes a line on standard error. If that fails there is nowhere left to say so.
pub fn aside(text: &str) {
    let _ = anstream::stderr().write_all(format!("{text}\n").as_bytes());
}

/// The line that is typed after a question, which is empty if none can be read.
pub fn ask(question: &str) -> String {
    let _ = anstream::stderr().write_all(format!("{} ", paint(BOLD, question)).as_bytes());
    io::stdin().lines().next().and_then(Result::ok).unwrap_or_default()
}

pub fn note(text: &str) {
    aside(&format!("{} {text}", paint(NOTICE, Say.note())));
}

pub fn error(text: &str) {
    aside(&format!("{} {text}", paint(BAD, Say.error())));
}

/// The first and last lines of someone else's text.
pub fn excerpt(text: &str) -> String {
    const EACH_END: usize = 8;
    let mut lines: Vec<_> = text.trim_end().lines().collect();
    if lines.len() > 2 * EACH_END + 1 {
        lines.splice(EACH_END..lines.len() - EACH_END, ["…"]);
    }
    quotation(lines.iter().map(|line| shortened(line, 160 + path_length(line))))
}

/// Someone else's lines, which must be printable.
pub fn quotation(lines: impl Iterator<Item = impl Display>) -> String {
    lines.map(|line| format!("  {} {line}\n", paint(DIM, "|"))).collect()
}

/// The characters before `:line:column`. A long path must not push the message out of an excerpt.
fn path_length(line: &str) -> usize {
    const LONGEST: usize = 260;
    let parts = Vec::from_iter(line.split(':'));
    let is_location = |pair: &[&str]| {
        pair[0].parse::<usize>().is_ok() && pair[1].starts_with(|one: char| one.is_ascii_digit())
    };
    let path = &parts[..parts.windows(2).position(is_location).unwrap_or(0)];
    path.join(":").chars().count().min(LONGEST)
}

pub fn path(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

/// The columns that text takes, colour aside. A Hangul syllable takes two.
pub fn width(text: &str) -> usize {
    anstream::adapter::strip_str(text).map(UnicodeWidthStr::width).sum()
}

pub fn pad(text: &str, columns: usize) -> String {
    format!("{text}{}", " ".repeat(columns.saturating_sub(width(text))))
}

/// Plain text, with its start cut off if it is wider than `columns`.
pub fn last_columns(text: &str, columns: usize) -> String {
    if width(text) <= columns {
        return text.to_owned();
    }
    let mut ends = text.char_indices().map(|(at, _)| &text[at..]);
    format!("…{}", ends.find(|end| width(end) < columns).unwrap_or_default())
}

/// Labels and values in two columns.
pub fn table(rows: &[(String, String)]) -> String {
    let columns = rows.iter().map(|(label, _)| width(label)).max().unwrap_or(0);
    rows.iter().map(|(label, value)| format!("{}  {value}\n", pad(label, columns))).collect()
}

/// Breaks a paragraph at spaces, to fit an ordinary terminal.
pub fn wrap(text: &str, indent: usize) -> String {
    const COLUMNS: usize = 80;
    let margin = " ".repeat(indent);
    let options =
        textwrap::Options::new(COLUMNS).initial_indent(&margin).subsequent_indent(&margin);
    textwrap::fill(text, options.break_words(false).word_splitter(WordSplitter::NoHyphenation))
        + "\n"
}
