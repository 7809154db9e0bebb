//! The blocks of a section, as `player/sheet.js` takes them.

use std::ops::Range;

use serde::Serialize;
use slide2048_report as report;

use crate::replay::{self, Replay};

#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Block {
    Paragraph(String),
    Warning(String),
    List(Vec<String>),
    Facts(Vec<(String, String)>),
    Figures(Vec<(String, String)>),
    Quotation(String),
    Board(String),
    Replay(Replay),
    Pictures(Vec<Picture>),
    Listing { file: String, lines: Vec<Line> },
    Diff { file: String, hunks: Vec<Vec<DiffLine>> },
    NextHint { level: &'static str, text: String },
}

#[derive(Clone, Debug, Serialize)]
pub struct Picture {
    label: String,
    width: usize,
    cells: Vec<i64>,
    wrong: Vec<usize>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Line {
    number: usize,
    /// Before, in and after what is marked.
    pieces: [String; 3],
    labels: Vec<String>,
}

#[derive(Clone, Debug, Serialize)]
pub struct DiffLine {
    sign: char,
    number: Option<usize>,
    /// Before, in and after what differs.
    pieces: [String; 3],
}

pub fn block(block: &report::Block) -> Block {
    use report::Block as In;
    match block.clone() {
        In::Paragraph(text) => Block::Paragraph(text),
        In::List(items) => Block::List(items),
        In::Facts(facts) => Block::Facts(facts),
        In::Quotation(text) | In::Output(text) => Block::Quotation(text),
        In::Input(board) => Block::Board(format!("{board:#}")),
        In::Solution(board, moves) => Block::Replay(replay::of_moves(&board, &moves)),
        In::Comparison(comparison) => Block::Replay(replay::of_comparison(&comparison)),
        In::Play(play) => Block::Replay(replay::of_play(&play)),
        In::Boards(pictures) => Block::Pictures(pictures.into_iter().map(picture).collect()),
        In::Source(report::Listing { file, lines }) => {
            Block::Listing { file, lines: lines.into_iter().map(line).collect() }
        }
        In::Diff(report::Diff { file, hunks }) => {
            let hunk = |lines: Vec<_>| lines.into_iter().map(diff_line).collect();
            Block::Diff { file, hunks: hunks.into_iter().map(hunk).collect() }
        }
        In::NextHint(show, text) => Block::NextHint { level: show.id(), text },
    }
}

fn picture(report::Picture { label, rows, wrong }: report::Picture) -> Picture {
    let width = rows.len();
    let wrong = wrong.iter().map(|(row, column)| row * width + column).collect();
    Picture { label, width, cells: rows.concat(), wrong }
}

fn line(report::Line { number, text, marks, .. }: report::Line) -> Line {
    let (spans, labels): (Vec<_>, _) = marks.into_iter().unzip();
    let marked = spans.into_iter().reduce(|a, b| a.start.min(b.start)..a.end.max(b.end));
    Line { number, pieces: pieces(&text, marked.unwrap_or_default()), labels }
}

fn diff_line(report::DiffLine { change, number, text, differs, .. }: report::DiffLine) -> DiffLine {
    DiffLine { sign: change.sign(), number, pieces: pieces(&text, differs) }
}

fn pieces(text: &str, middle: Range<usize>) -> [String; 3] {
    [&text[..middle.start], &text[middle.clone()], &text[middle.end..]].map(str::to_owned)
}
