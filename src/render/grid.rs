//! Boards on a terminal.

use anstyle::{Ansi256Color, Style};
use slide2048_engine::{Board, Direction};
use slide2048_report::Picture;
use slide2048_watch::Grid;

use crate::messages::{Say, locale};
use crate::terminal::{BAD, BOLD, DIM, pad, paint, table, width};

/// For 2, 4, 8 and so on. All are legible on light and on dark backgrounds.
const COLORS: [u8; 11] = [244, 137, 172, 208, 202, 196, 178, 70, 36, 33, 135];
const COLUMNS: usize = 80;

/// A board under a heading.
pub struct Panel {
    heading: String,
    rows: Vec<Vec<i64>>,
    merged: Vec<(usize, usize)>,
    wrong: Vec<(usize, usize)>,
}

impl Panel {
    pub fn new(heading: String, board: &Board) -> Self {
        Self { heading, rows: Grid::from(board).to_rows(), merged: Vec::new(), wrong: Vec::new() }
    }

    pub fn of(picture: &Picture) -> Self {
        let Picture { label, rows, wrong, .. } = picture.clone();
        Self { heading: label, rows, merged: Vec::new(), wrong }
    }

    /// The board after a move, with its merged tiles marked.
    pub fn after(heading: String, board: &Board, direction: Direction) -> Self {
        let merged = board.motions(direction).into_iter().filter(|motion| motion.merges);
        Self {
            merged: merged.map(|motion| motion.to).collect(),
            ..Self::new(heading, &board.slide(direction))
        }
    }

    /// The start, then the board after each move.
    pub fn series(
        board: &Board,
        moves: &[Direction],
        heading: impl Fn(usize, Direction) -> String,
    ) -> Vec<Self> {
        let (mut panels, mut board) = (vec![Self::new(Say.start(), board)], board.clone());
        for (index, &direction) in moves.iter().enumerate() {
            panels.push(Self::after(heading(index + 1, direction), &board, direction));
            board = board.slide(direction);
        }
        panels
    }

    fn rows(&self, digits: usize) -> Vec<String> {
        let cell = |row, column, tile: i64| {
            let merged = self.merged.contains(&(row, column));
            let shown = if tile == 0 { ".".to_owned() } else { tile.to_string() };
            let style = match tile.checked_ilog2() {
                _ if self.wrong.contains(&(row, column)) => BAD,
                None => DIM,
                Some(power) => Style::new()
                    .fg_color(Some(Ansi256Color(COLORS[(power as usize + 10) % 11]).into())),
            };
            paint(
                if merged { style.bold() } else { style },
                format!("{shown:>digits$}{}", if merged { '*' } else { ' ' }),
            )
        };
        let line = |(row, tiles): (usize, &Vec<i64>)| {
            Vec::from_iter(tiles.iter().enumerate().map(|(column, &tile)| cell(row, column, tile)))
                .join(" ")
        };
        self.rows.iter().enumerate().map(line).collect()
    }
}

fn digits(panels: &[Panel]) -> usize {
    let numbers = panels.iter().flat_map(|panel| panel.rows.iter().flatten());
    numbers.map(|number| number.to_string().len()).max().unwrap_or(1)
}

/// Drops the padding at the end of a line, which may sit inside its last colour.
fn trim(line: &str) -> String {
    let reset = format!("{BOLD:#}");
    match line.trim_end().strip_suffix(&reset) {
        Some(coloured) => format!("{}{reset}\n", coloured.trim_end()),
        None => format!("{}\n", line.trim_end()),
    }
}

/// Panels of one size in rows, as many abreast as fit.
pub fn abreast(panels: &[Panel], indent: usize) -> String {
    const GAP: usize = 3;
    let digits = digits(panels);
    let blocks: Vec<_> = panels
        .iter()
        .map(|panel| [vec![paint(DIM, &panel.heading)], panel.rows(digits)].concat())
        .collect();
    let columns = blocks.iter().flatten().map(|line| width(line)).max().unwrap_or(0) + GAP;
    let band = |blocks: &[Vec<String>]| -> String {
        let line = |index: usize| {
            blocks.iter().map(|block| pad(&block[index], columns)).collect::<String>()
        };
        (0..blocks[0].len()).map(|index| trim(&format!("{:indent$}{}", "", line(index)))).collect()
    };
    Vec::from_iter(blocks.chunks(((COLUMNS + GAP - indent) / columns).max(1)).map(band)).join("\n")
}

/// What `--steps` prints.
pub fn steps(board: &Board, moves: &[Direction]) -> String {
    let panels = Panel::series(board, moves, |number, direction| locale().step(number, direction));
    let (digits, mut text) = (digits(&panels), String::new());
    for panel in &panels {
        text += &format!("{}\n", paint(BOLD, &panel.heading));
        text.extend(panel.rows(digits).iter().map(|row| trim(&format!("  {row}"))));
        text += "\n";
    }
    if panels.iter().any(|panel| !panel.merged.is_empty()) {
        text += &format!("{}\n", paint(DIM, Say.merged_mark()));
    }
    let largest = board.play(moves).largest();
    text + &table(&[
        (Say.moves(), Say.move_letters(moves)),
        (Say.largest_tile(), largest.to_string()),
    ])
}
