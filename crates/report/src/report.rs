//! The shape of a report.

use slide2048_engine::{Board, Direction};
use slide2048_judge::Show;
use slide2048_watch::Grid;

use crate::{Diff, Listing, printable};

/// All that is said about one check. Text from the program has been made [`printable`], but a page
/// must still set it as text.
#[derive(Clone, Debug, PartialEq)]
pub struct Report {
    /// Whether the program was accepted.
    pub accepted: bool,
    /// The verdict.
    pub title: String,
    /// The tests behind it.
    pub subtitle: Option<String>,
    /// Things that work here, and that a real judge would refuse, and what the sandbox left open.
    pub notes: Vec<String>,
    /// The rest, in reading order.
    pub sections: Vec<Section>,
}

/// One topic of a report.
#[derive(Clone, Debug, PartialEq)]
pub struct Section {
    /// What it is for.
    pub role: Role,
    /// Its heading, with no colon at the end.
    pub heading: Option<String>,
    /// Its contents, in reading order.
    pub blocks: Vec<Block>,
}

/// What a section is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// It shows what happened. The heading leads into the first block.
    Evidence,
    /// It says what to make of that, and should stand out.
    Finding,
}

/// One thing to draw.
#[derive(Clone, Debug, PartialEq)]
pub enum Block {
    /// Sentences.
    Paragraph(String),
    /// Items of equal standing, each of some sentences.
    List(Vec<String>),
    /// Labels, each with its value.
    Facts(Vec<(String, String)>),
    /// Lines that a program or a compiler printed.
    Quotation(String),
    /// The same, where none may be left out.
    Output(String),
    /// A board to copy, in the judge's format.
    Input(Board),
    /// A board, and the moves that reach its answer.
    Solution(Board, Vec<Direction>),
    /// The rules beside a mistake.
    Comparison(Comparison),
    /// The rules beside the program's own code, move by move.
    Play(Play),
    /// Boards of one size, side by side.
    Boards(Vec<Picture>),
    /// Lines of the program.
    Source(Listing),
    /// A change to the program.
    Diff(Diff),
    /// The offer of a higher level: a sentence with its flag, or on the site the label of a button.
    NextHint(Show, String),
}

/// One board to draw. A wrong program's may hold numbers that are no tiles.
#[derive(Clone, Debug, PartialEq)]
pub struct Picture {
    /// Its name.
    pub label: String,
    /// Its numbers, with 0 for an empty cell.
    pub rows: Vec<Vec<i64>>,
    /// The row and column of each cell that is wrong.
    pub wrong: Vec<(usize, usize)>,
}

impl Picture {
    pub(crate) fn of(label: String, board: &Board) -> Self {
        Self::of_grid(label, &Grid::from(board))
    }

    pub(crate) fn of_grid(label: String, grid: &Grid) -> Self {
        Self { label, rows: grid.to_rows(), wrong: Vec::new() }
    }

    pub(crate) fn against(self, right: &Grid) -> Self {
        let (right, side) = (right.to_rows(), self.rows.len());
        let cells = (0..side).flat_map(|row| (0..side).map(move |column| (row, column)));
        let wrong =
            cells.filter(|&(row, column)| self.rows[row][column] != right[row][column]).collect();
        Self { wrong, ..self }
    }
}

/// The same moves, made by the rules and with a mistake.
#[derive(Clone, Debug, PartialEq)]
pub struct Comparison {
    /// The board that both start from.
    pub start: Board,
    /// The moves.
    pub moves: Vec<Direction>,
    /// The index of the first move on which they differ. With none, the last board is the point.
    pub differs_at: Option<usize>,
    /// The label of the board before that move.
    pub before: String,
    /// What the rules give.
    pub right: Track,
    /// What the mistake gives.
    pub wrong: Track,
}

/// The same moves, made by the rules and by a program's own code.
#[derive(Clone, Debug, PartialEq)]
pub struct Play {
    /// The board that both start from.
    pub start: Board,
    /// The moves that the program was seen to make.
    pub moves: Vec<Direction>,
    /// After each move, the board of the rules and the program's. Each side keeps its label.
    pub boards: Vec<[Picture; 2]>,
    /// The index of the first move after which they differ, and the words that point at it.
    pub differs_at: Option<(usize, String)>,
}

/// One side of a [`Comparison`].
#[derive(Clone, Debug, PartialEq)]
pub struct Track {
    /// Its name.
    pub label: String,
    /// The board after each move, as far as this side makes them.
    pub boards: Vec<Board>,
    /// Why it has no board for a later move.
    pub ended: String,
}

impl Section {
    pub(crate) fn evidence(heading: impl Into<Option<String>>, blocks: Vec<Block>) -> Self {
        Self { role: Role::Evidence, heading: heading.into(), blocks }
    }

    pub(crate) fn finding(heading: String, blocks: Vec<Block>) -> Self {
        Self { role: Role::Finding, heading: Some(heading), blocks }
    }

    /// A paragraph with no heading.
    pub(crate) fn remark(text: String) -> Self {
        Self::evidence(None, vec![Block::Paragraph(text)])
    }

    /// Someone else's words, if there are any.
    pub(crate) fn quoting(heading: String, text: &str) -> Option<Self> {
        (!text.trim().is_empty()).then(|| Self::evidence(heading, vec![Block::quoting(text)]))
    }
}

impl Block {
    pub(crate) fn quoting(text: &str) -> Self {
        Self::Quotation(printable_lines(text))
    }

    pub(crate) fn output(text: &str) -> Self {
        Self::Output(printable_lines(text))
    }
}

pub(crate) fn printable_lines(text: &str) -> String {
    Vec::from_iter(text.trim_end().lines().map(printable)).join("\n")
}
