//! The decisions of the analysis, on traces that are written here and need no other language.

mod counting;
mod faults;
mod marks;
mod playing;
pub(crate) mod probe;
pub(crate) mod program;
mod runaway;
mod shapes;
mod unseen;

use slide2048_engine::{Board, Direction};

use crate::{Code, Grid, Note, Observation};

/// A square, from its rows with `/` between them.
pub(crate) fn grid(rows: &str) -> Grid {
    Grid::of_cells(rows.split([' ', '/']).filter_map(|cell| cell.parse().ok()))
}

pub(crate) fn board(rows: &str) -> Board {
    grid(rows).to_board().unwrap()
}

/// The rules.
pub(crate) fn slid(grid: &Grid, direction: Direction) -> Grid {
    grid.to_board().map_or(grid.clone(), |board| Grid::from(&board.slide(direction)))
}

/// Boards that all differ, and that every move changes in its own way.
pub(crate) fn numbered(number: usize) -> Grid {
    Grid::of_cells([2, 2, 4, 0, 8, 4, 2 << (number / 10 * 4), 0, 16 << (number % 10)])
}

/// The grid with the first of its tiles gone, which no move gives.
pub(crate) fn spoilt(grid: &Grid) -> Grid {
    let first = grid.cells().iter().position(|&tile| tile != 0);
    let cells = grid.cells().iter().enumerate();
    Grid::of_cells(cells.map(|(cell, &tile)| if Some(cell) == first { 0 } else { tile }))
}

pub(crate) fn line(code: &Code, number: usize) -> &str {
    code.source.lines().nth(number - 1).unwrap().trim()
}

/// The first and the last line that are shown.
fn shown<'a>(code: &'a Code, seen: &Observation) -> [&'a str; 2] {
    let place = seen.place.as_ref().unwrap();
    [place.first_line, place.last_line].map(|number| line(code, number))
}

fn marked<'a>(code: &'a Code, seen: &Observation) -> Vec<(&'a str, Note)> {
    let marks = &seen.place.as_ref().unwrap().marks;
    marks.iter().map(|mark| (line(code, mark.line), mark.note.clone())).collect()
}
