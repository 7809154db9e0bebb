//! Faults in the input: the line, quoted, with a pointer at the cell.

use slide2048_engine::{Fault, Place, ReadError};
use slide2048_report::Misread;

use crate::messages::{Say, locale};
use crate::terminal::{BAD, paint, width};

pub fn describe(error: &ReadError, file: Option<&str>) -> String {
    if let Fault::Io(error) = &error.fault {
        return Say
            .cannot_read(file.map_or_else(|| Say.input(), str::to_owned), Say.io_error(error));
    }
    let Misread { cause, quoted, hint, .. } = Misread::new(error, locale());
    let (Some(place), Some([before, piece, after])) = (&error.place, quoted) else {
        return file.map_or(cause.clone(), |file| format!("{file}: {cause}"));
    };
    let (number, pointer) = (place.line.to_string(), paint(BAD, "^".repeat(width(&piece).max(1))));
    let (margin, indent) = (" ".repeat(number.len()), " ".repeat(width(&before)));
    let lines = [
        format!("{}{}: {cause}", in_file(file), locale().line(place.line)),
        format!("  {number} | {before}{piece}{after}"),
        format!("  {margin} | {indent}{pointer}"),
    ];
    Vec::from_iter(lines.into_iter().chain(hint)).join("\n")
}

pub fn skipped(place: &Place, file: Option<&str>) -> String {
    in_file(file) + &locale().skipped_line(place)
}

fn in_file(file: Option<&str>) -> String {
    file.map_or(String::new(), |file| format!("{file}, "))
}
