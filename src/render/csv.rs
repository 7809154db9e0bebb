//! The table as a CSV file, in the form that Excel opens rightly.

use std::io;

use csv::{QuoteStyle, Terminator, WriterBuilder};
use slide2048_report::{Locale, Summary};

use crate::sources::composed;

/// Without it Excel takes the file to be in the system's code page, and Korean is garbled.
const BYTE_ORDER_MARK: &str = "\u{FEFF}";
/// Excel reads the full-width forms as the plain ones where the system is East Asian.
const FORMULA_STARTS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

/// The whole file, from each row's name and summary.
pub fn table<'a>(
    rows: impl IntoIterator<Item = (&'a str, &'a Summary)>,
    locale: Locale,
) -> io::Result<Vec<u8>> {
    let mut writer = WriterBuilder::new()
        .terminator(Terminator::CRLF)
        .quote_style(QuoteStyle::NonNumeric)
        .from_writer(Vec::from(BYTE_ORDER_MARK));
    writer.write_record(Summary::spreadsheet_headings(locale))?;
    for (name, summary) in rows {
        let [verdict, seconds, mebibytes, stopped, trouble] = summary.spreadsheet_cells(locale);
        writer.write_record([
            as_text(name),
            verdict,
            seconds,
            mebibytes,
            stopped,
            as_text(&trouble),
        ])?;
    }
    writer.into_inner().map_err(csv::IntoInnerError::into_error)
}

/// Whether a file that starts so has our headings, and no column of the user's own.
pub fn is_ours(start: &[u8]) -> bool {
    let has_headings =
        |locale| table([], locale).is_ok_and(|headings| start.starts_with(&headings));
    [Locale::English, Locale::Korean].into_iter().any(has_headings)
}

/// Puts an apostrophe before whatever a spreadsheet would compute, or turn into a number or a date.
fn as_text(text: &str) -> String {
    let text = composed(text);
    let guarded = |piece: &str| format!("{}{piece}", if may_be_formula(piece) { "'" } else { "" });
    // Where the decimal mark is a comma, Excel starts a new cell at each semicolon.
    let text = Vec::from_iter(text.split(';').map(guarded)).join(";");
    let has_digit_first = text.trim_start().starts_with(|first: char| first.is_numeric());
    let is_number = text.trim().parse::<f64>().is_ok() || !text.contains(char::is_alphabetic);
    if has_digit_first && is_number { format!("'{text}") } else { text }
}

/// A spreadsheet may drop spaces, quotes and unseen characters before it looks for a formula.
fn may_be_formula(text: &str) -> bool {
    let mut start = text.chars().take_while(|one| !one.is_alphanumeric() && *one != '\'');
    start.any(|one| FORMULA_STARTS.contains(&one) || one.is_control())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_text_can_start_a_formula() {
        let starts =
            ["=", "+", "-", "@", "\t", "\r", "  =", "\u{3000}＝", "＋", "－", "＠", "\u{200B}\"="];
        for text in starts.map(|start| format!("{start}SUM(1)")) {
            assert_eq!(as_text(&text), format!("'{text}"));
        }
        assert_eq!(as_text("a.c: error: x;=1+1; y"), "a.c: error: x;'=1+1; y");
    }

    #[test]
    fn a_name_stays_a_name() {
        assert_eq!(["007", "3-1", "1e5"].map(as_text), ["'007", "'3-1", "'1e5"]);
        for text in ["", "kim-2.py", "12100.py", "[BOJ] a+b.c", "김철수/main.py"] {
            assert_eq!(as_text(text), text);
        }
    }
}
