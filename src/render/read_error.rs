//! Faults in the input: the line, quoted, with a pointer at the cell.

use std::io;

use slide2048_engine::{Fault, Place, ReadError};
use slide2048_report::Misread;

use crate::messages as m;
use crate::terminal::{BAD, paint, width};

pub fn describe(error: &ReadError, file: Option<&str>) -> String {
    if let Fault::Io(error) = &error.fault {
        return unreadable(error, file);
    }
    let Misread { cause, quoted, hint, .. } = Misread::new(error, m::locale());
    let (Some(place), Some([before, piece, after])) = (&error.place, quoted) else {
        return file.map_or(cause.clone(), |file| format!("{file}: {cause}"));
    };
    let (number, pointer) = (place.line.to_string(), paint(BAD, "^".repeat(width(&piece).max(1))));
    let (margin, indent) = (" ".repeat(number.len()), " ".repeat(width(&before)));
    let lines = [
        format!("{}{}: {cause}", in_file(file), m::locale().line(place.line)),
        format!("  {number} | {before}{piece}{after}"),
        format!("  {margin} | {indent}{pointer}"),
    ];
    Vec::from_iter(lines.into_iter().chain(hint)).join("\n")
}

pub fn unreadable(error: &io::Error, file: Option<&str>) -> String {
    m::cannot_read(file.map_or_else(m::input, str::to_owned), m::io_error(error))
}

pub fn skipped(place: &Place, file: Option<&str>) -> String {
    in_file(file) + &m::locale().skipped_line(place)
}

fn in_file(file: Option<&str>) -> String {
    file.map_or(String::new(), |file| format!("{file}, "))
}
