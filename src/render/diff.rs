//! A change to a source file, drawn on a terminal.

use anstyle::{AnsiColor, Style};
use slide2048_report::{Change, Diff, DiffLine};

use super::listing::location;
use crate::terminal::{DIM, paint};

pub fn text(diff: &Diff, indent: usize) -> String {
    let last = diff.hunks.iter().flatten().filter_map(|line| line.number).max();
    let columns = indent + last.unwrap_or(0).to_string().len();
    let hunk = |lines: &Vec<DiffLine>| {
        let (number, column) = start(lines).unwrap_or((1, 1));
        let drawn = String::from_iter(lines.iter().map(|one| line(one, columns)));
        location(&diff.file, number, column, columns) + &drawn
    };
    diff.hunks.iter().map(hunk).collect()
}

/// The line and column of a hunk's first change. For new code, it is the line above.
fn start(lines: &[DiffLine]) -> Option<(usize, usize)> {
    let first = lines.iter().position(|line| line.change != Change::Kept)?;
    lines[..=first].iter().rev().find_map(|line| Some((line.number?, line.column)))
}

fn line(DiffLine { change, number, text, differs, .. }: &DiffLine, columns: usize) -> String {
    let number = number.map_or(String::new(), |number| number.to_string());
    let style = match change {
        Change::Kept => Style::new(),
        Change::Removed => AnsiColor::Red.on_default(),
        Change::Added => AnsiColor::Green.on_default(),
    };
    let sign = if *change == Change::Kept { paint(DIM, '|') } else { paint(style, change.sign()) };
    let pieces = [
        (style, &text[..differs.start]),
        (style.bold().underline(), &text[differs.clone()]),
        (style, &text[differs.end..]),
    ];
    let pieces = pieces.into_iter().filter(|(_, piece)| !piece.is_empty());
    let code = String::from_iter(pieces.map(|(style, piece)| paint(style, piece)));
    let line = format!("{} {sign} {code}", paint(DIM, format!("{number:>columns$}")));
    format!("{}\n", line.trim_end())
}
