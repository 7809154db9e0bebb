//! Rows that make a board, but by their layout may mean something else.
//!
//! A size line or nested brackets leave no such doubt, so this is only for boards with neither.

use super::error::{Fault, ReadError};
use super::labels::without_margin;
use super::piece::Row;
use super::spot::{Cell, Spot};
use super::tokens::colour_length;

pub fn check(rows: &[Row]) -> Result<(), ReadError> {
    let is_bare = rows.iter().all(|row| row.depth == 0);
    let doubts = [
        (Fault::NumberedCells, is_bare.then(|| numbering(rows)).flatten()),
        (Fault::EmptyField, is_bare.then(|| empty_edge(rows)).flatten()),
        (Fault::SideBySide, is_bare.then(|| seam(rows)).flatten()),
        (Fault::OneBoardOrSeveral, second_line_of_boards(rows)),
        (Fault::RowOrRemark, commented_row(rows)),
    ];
    doubts.into_iter().find_map(|(fault, spot)| Some(spot?.error(fault))).map_or(Ok(()), Err)
}

/// Whether the marked gaps cut a row into equal groups of two or more cells.
pub fn makes_groups(gaps: &[bool]) -> bool {
    let Some(size) = gaps.iter().position(|&marked| marked).map(|at| at + 1) else { return false };
    size > 1
        && (gaps.len() + 1).is_multiple_of(size)
        && gaps.iter().zip(1_usize..).all(|(&marked, cells)| marked == cells.is_multiple_of(size))
}

/// Whether two or more cells count up from 0 or 1.
pub fn count_up<'a>(cells: impl IntoIterator<Item = &'a Cell>) -> bool {
    let values = Vec::from_iter(cells.into_iter().map(|cell| cell.value));
    values.len() > 1 && values[0] <= 1 && values.iter().zip(values[0]..).all(|(&a, b)| a == b)
}

/// A first row or column that counts, on a board with no other tile of 1. But 1 is a tile too, so
/// the rest must be a square, or else the whole must be a table that is no square.
fn numbering(rows: &[Row]) -> Option<Spot> {
    let has_header = rows.len() > 1 && count_up(&rows[0].cells);
    let body = &rows[usize::from(has_header)..];
    let has_index = count_up(body.iter().map(|row| &row.cells[0]));
    let mut tiles = body.iter().flat_map(|row| &row.cells[usize::from(has_index)..]);
    let (first, last) = (&rows[0].cells[0].spot, &rows[rows.len() - 1].cells[0].spot);
    let (width, is_table) = (rows[0].cells.len(), first.line.contains([',', '\t', '|']));
    let has_shape =
        body.len() == width - usize::from(has_index) || (is_table && rows.len() != width);
    let may_be_numbered = (has_header || has_index) && has_shape && first.number != last.number;
    (may_be_numbered && tiles.all(|cell| cell.value != 1))
        .then(|| Spot::of(if has_header { &rows[0].cells } else { &rows[0].cells[..1] }))
}

/// A spreadsheet's empty cells at the ends of its rows. Tabs there may also indent a row, and a comma
/// may end it. So they count only if they change from row to row, or would make the board a square.
fn empty_edge(rows: &[Row]) -> Option<Spot> {
    let edges = |row: &Row| {
        let (first, second) = (&row.cells[0].spot, &row.cells.get(1)?.spot);
        let (line, end) = (&first.line, row.cells[row.cells.len() - 1].spot.span.end);
        let is_field = |text: &str| text.trim_matches(' ').len() == 1;
        let between =
            Some(&line[first.span.end..second.span.start]).filter(|text| is_field(text))?;
        let mark = between.chars().find(|c| "\t,;".contains(*c))?;
        let before = line[..first.span.start].chars().take_while(|&c| c == mark).count();
        let after = line[end..].chars().take_while(|&c| c == mark).count();
        Some((before, after, first.at(if before > 0 { 0..1 } else { end..end + after })))
    };
    let edges: Vec<_> = rows.iter().map(edges).collect::<Option<_>>()?;
    let (before, after, spot) = edges[0].clone();
    let is_table = before + after > 0 && edges.iter().all(|edge| edge.0 + edge.1 == before + after);
    let is_square = rows.len() == rows[0].cells.len() + before + after;
    (is_table && (is_square || edges.iter().any(|edge| edge.0 != before))).then_some(spot)
}

/// The columns between two cells of a line: from end to start, end to end, and start to start.
struct Step {
    gap: usize,
    right: usize,
    left: usize,
}

/// The steps along a row, if no table's bars hold it together.
fn steps(row: &Row) -> Option<Vec<Step>> {
    let step = |pair: &[Cell]| {
        let (one, next) = (&pair[0].spot, &pair[1].spot);
        let between = &one.line[one.span.end..next.span.start];
        let gap = (!between.contains(['|', '│', '┃', '║'])).then(|| columns(between))?;
        Some(Step { gap, right: gap + next.span.len(), left: gap + one.span.len() })
    };
    row.cells.windows(2).map(step).collect()
}

fn columns(mut text: &str) -> usize {
    let mut count = 0;
    while let Some(first) = text.chars().next() {
        let colour = colour_length(text);
        count += if first == '\t' { 3 } else { usize::from(colour.is_none()) };
        text = &text[colour.unwrap_or(first.len_utf8())..];
    }
    count
}

/// The start of a second board to the right: a wider gap, at the same place in every row.
fn seam(rows: &[Row]) -> Option<Spot> {
    let width = Some(rows[0].cells.len()).filter(|&width| width >= 4)?;
    steps(&rows[0]).filter(|steps| steps.iter().any(|step| step.gap > 1))?;
    let steps: Vec<_> = rows.iter().map(steps).collect::<Option<_>>()?;
    let wider = |measure: fn(&Step) -> usize, by: usize, least_gap: usize| {
        let usual = steps.iter().flatten().map(measure).min().unwrap_or(0);
        let is_wide = |step: &Step| step.gap >= least_gap && measure(step) >= usual + by;
        Vec::from_iter((0..width - 1).map(|at| steps.iter().all(|row| is_wide(&row[at]))))
    };
    let is_even = |measure: fn(&Step) -> usize| {
        steps.iter().flatten().all(|step| measure(step) == measure(&steps[0][0]))
    };
    // We draw cells flush right at one distance. By hand, people just leave more spaces.
    let drawn = wider(|step| step.right, 2, 4);
    let [narrow, wide] = [1, 2].map(|by| wider(|step| step.gap, by, 0));
    let gaps = if makes_groups(&drawn) {
        drawn
    } else if is_even(|step| step.right) || is_even(|step| step.left) {
        return None;
    } else if rows.len() > 1 {
        if makes_groups(&narrow) { narrow } else { wide }
    } else {
        Some(wide).filter(|wide| makes_groups(wide))?
    };
    let last_cell = (1..width - 2).find(|&at| gaps[at])?;
    Some(Spot::of(&rows[0].cells[last_cell + 1..]))
}

/// Lines that each hold the same number of rows, two or more, may each be a board.
fn second_line_of_boards(rows: &[Row]) -> Option<Spot> {
    let line = |row: &Row| row.cells[0].spot.number;
    let breaks = Vec::from_iter(rows.windows(2).map(|pair| line(&pair[0]) != line(&pair[1])));
    let second = rows.iter().find(|row| line(row) != line(&rows[0]))?;
    makes_groups(&breaks).then(|| Spot::of(&second.cells))
}

/// A row that is commented out while others are not.
fn commented_row(rows: &[Row]) -> Option<Spot> {
    let is_commented = |row: &&Row| {
        let spot = &row.cells[0].spot;
        without_margin(&spot.at(0..spot.span.start)).1
    };
    rows.iter().find(|row| row.cells[0].spot.number != rows[0].cells[0].spot.number)?;
    rows.iter().find(|row| !is_commented(row))?;
    rows.iter().find(is_commented).map(|row| Spot::of(&row.cells))
}
