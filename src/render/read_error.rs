//! Faults in the input: the line, quoted, with a pointer at the cell.

use slide2048_engine::{Fault, Place, ReadError};
use slide2048_report::printable;

use crate::messages as m;
use crate::terminal::{BAD, head, paint, width};

/// Characters quoted on each side of the fault, and of the fault itself.
const CONTEXT: usize = 32;

pub fn describe(error: &ReadError, file: Option<&str>) -> String {
    let piece = error
        .place
        .as_ref()
        .map_or(String::new(), |place| head(&place.text[place.span.clone()], CONTEXT));
    let cause = match error.fault {
        Fault::Io(ref error) => {
            return m::cannot_read(file.map_or_else(m::input, str::to_owned), m::io_error(error));
        }
        Fault::NoBoard => m::no_board(),
        Fault::InputTooLong => m::input_too_long(),
        Fault::LineTooLong => m::line_too_long(),
        Fault::BadSize => m::bad_size(&piece),
        Fault::TooLarge => m::too_large(),
        Fault::TooHeavy => m::too_heavy(),
        Fault::NotANumber => m::not_a_number(&piece),
        Fault::NotATile => m::not_a_tile(&piece),
        Fault::EmptyField => m::empty_field(),
        Fault::RowLength { found, expected, set_by } => m::row_length(found, expected, set_by),
        Fault::MissingRows { found, expected } => m::missing_rows(found, expected),
        Fault::ExtraRow { size } => m::extra_row(size),
        Fault::TextInBoard => m::text_in_board(),
        Fault::ClaimWithoutBoard => m::claim_without_board(),
        Fault::RowOrBoard { previous } => m::row_or_board(previous),
        Fault::CellsOrRows => m::cells_or_rows(),
        ref other => other.to_string(),
    };
    let Some(place) = &error.place else {
        return file.map_or(cause.clone(), |file| format!("{file}: {cause}"));
    };
    let mut text = format!("{}: {cause}\n{}", location(place, file), quote(place, &piece));
    let lone_number = matches!(error.fault, Fault::BadSize | Fault::MissingRows { found: 0, .. });
    if lone_number && place.line > 1 && piece.parse().is_ok_and(u64::is_power_of_two) {
        text += &format!("\n{}", m::if_an_answer(&piece));
    }
    text
}

pub fn skipped(place: &Place, file: Option<&str>) -> String {
    format!("{}: {}", location(place, file), m::skipped(head(place.text.trim(), 2 * CONTEXT)))
}

fn location(place: &Place, file: Option<&str>) -> String {
    file.map_or(String::new(), |file| format!("{file}, ")) + &m::line(place.line)
}

fn quote(place: &Place, piece: &str) -> String {
    let before = &place.text[..place.span.start];
    let before = match before.char_indices().nth_back(CONTEXT) {
        Some((cut, _)) => format!("…{}", printable(&before[cut..])),
        None => printable(before),
    };
    let after = head(&place.text[place.span.end..], CONTEXT);
    let (number, pointer) = (place.line.to_string(), paint(BAD, "^".repeat(width(piece).max(1))));
    let (margin, indent) = (" ".repeat(number.len()), " ".repeat(width(&before)));
    format!("  {number} | {before}{piece}{after}\n  {margin} | {indent}{pointer}")
}
