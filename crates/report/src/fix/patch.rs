//! A fix as a unified diff of the file as it was saved.

use slide2048_engine::decode;
use slide2048_judge::Fix;

use super::Change;
use super::diff::{Row, hunks, rows};

/// The lines on each side of a change, where they can be written.
const CONTEXT: usize = 3;
const BYTE_ORDER_MARK: &str = "\u{FEFF}";

/// All steps of a fix, for `patch`. It is not [`printable`](crate::printable).
///
/// Written as UTF-8, it applies to a file in UTF-8, and to one in a code page such as CP949 if all
/// the lines that it changes are ASCII.
pub fn unified_diff(fix: &Fix) -> String {
    let has_mark = fix.saved.starts_with(BYTE_ORDER_MARK.as_bytes());
    let mark = if has_mark { BYTE_ORDER_MARK } else { "" };
    let (old, new) = (format!("{mark}{}", decode(&fix.saved)), format!("{mark}{}", fix.changed));
    let rows = rows(&old, &new);

    // In a code page only ASCII has the same bytes. `patch` wants equal context on both sides.
    let is_utf8 = old.as_bytes() == fix.saved;
    let matches = |hunk: &&[Row<'_>]| is_utf8 || hunk.iter().all(|row| row.text.is_ascii());
    let fits = |&context: &usize| hunks(&rows, context).iter().all(matches);
    let context = (0..=CONTEXT).rev().find(fits).unwrap_or(CONTEXT);

    let header = format!("--- {}\n+++ {}\n", path("a", &fix.file), path("b", &fix.file));
    header + &String::from_iter(hunks(&rows, context).into_iter().map(hunk))
}

/// `patch` ends a name at a space, unless it is quoted as in C.
fn path(folder: &str, file: &str) -> String {
    let is_special = |one: char| one.is_ascii_control() || ['"', '\\'].contains(&one);
    if !file.contains(|one| one == ' ' || is_special(one)) {
        return format!("{folder}/{file}");
    }
    let escaped = |one: char| match is_special(one) {
        true => format!("\\{:03o}", u32::from(one)),
        false => one.to_string(),
    };
    format!("\"{folder}/{}\"", String::from_iter(file.chars().map(escaped)))
}

fn hunk(rows: &[Row<'_>]) -> String {
    // An empty range is given by the line above it.
    let range = |side: usize, absent: Change| {
        let count = rows.iter().filter(|row| row.change != absent).count();
        format!("{},{count}", rows[0].before[side] + count.min(1))
    };
    let line = |row: &Row<'_>| {
        let end = if row.text.ends_with('\n') { "" } else { "\n\\ No newline at end of file\n" };
        format!("{}{}{end}", row.change.sign(), row.text)
    };
    let header = format!("@@ -{} +{} @@\n", range(0, Change::Added), range(1, Change::Removed));
    header + &String::from_iter(rows.iter().map(line))
}
