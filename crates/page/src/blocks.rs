//! The blocks of a report, as `player/sheet.js` takes them.

use serde_json::{Value, json};
use slide2048_report::{Block, Line, Picture};

use crate::replay;

#[deny(clippy::wildcard_enum_match_arm, reason = "a new kind of block must be drawn")]
pub fn block(block: &Block) -> Value {
    match block {
        Block::Paragraph(text) => json!({ "paragraph": text }),
        Block::List(items) => json!({ "list": items }),
        Block::Facts(facts) => json!({ "facts": facts }),
        Block::Quotation(text) => json!({ "quotation": text }),
        Block::Input(board) => json!({ "board": format!("{board:#}") }),
        Block::Solution(board, moves) => json!({ "replay": replay::of_moves(board, moves) }),
        Block::Comparison(comparison) => json!({ "replay": replay::of_comparison(comparison) }),
        Block::Boards(pictures) => {
            json!({ "pictures": Vec::from_iter(pictures.iter().map(picture)) })
        }
        Block::Source(listing) => {
            json!({ "listing": { "file": listing.file, "lines": Vec::from_iter(listing.lines.iter().map(line)) } })
        }
        _ => json!({}),
    }
}

fn picture(picture: &Picture) -> Value {
    let width = picture.rows.len();
    let wrong = Vec::from_iter(picture.wrong.iter().map(|(row, column)| row * width + column));
    json!({ "label": picture.label, "width": width, "cells": picture.rows.concat(), "wrong": wrong })
}

/// A line in three pieces: before, in and after what is marked.
fn line(line: &Line) -> Value {
    let marked = line
        .marks
        .iter()
        .map(|(bytes, _)| bytes.clone())
        .reduce(|a, b| a.start.min(b.start)..a.end.max(b.end))
        .unwrap_or_default();
    let pieces = [&line.text[..marked.start], &line.text[marked.clone()], &line.text[marked.end..]];
    let labels = Vec::from_iter(line.marks.iter().map(|(_, label)| label));
    json!({ "number": line.number, "pieces": pieces, "labels": labels })
}
