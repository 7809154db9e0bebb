//! The page that `--html` writes: one file, with no request to the network.
//!
//! Everything that it shows goes in as JSON, and its script sets it as text. The script knows no
//! rule of the game: each frame says where every tile goes.

mod frames;

use std::path::{Path, PathBuf};
use std::{fs, io};

use serde_json::{Value, json};
use slide2048_engine::{Board, Direction};
use slide2048_report::{Block, Comparison, Line, Picture, Report, printable};

use crate::messages as m;
use crate::status::Failure;
use crate::terminal;

const MAX_BOARDS: usize = 50;

pub struct Page {
    path: PathBuf,
    title: String,
    subtitle: String,
    tone: &'static str,
    sections: Vec<Value>,
    boards: usize,
}

impl Page {
    /// Refuses a bad path now, before any long work. Only a page is ever overwritten.
    pub fn create(path: Option<&Path>, input: Option<&Path>) -> Result<Option<Self>, Failure> {
        let Some(path) = path else { return Ok(None) };
        if let Ok(existing) = fs::metadata(path) {
            let is_page = path.extension().is_some_and(|ending| {
                ["html", "htm"].iter().any(|html| ending.eq_ignore_ascii_case(html))
            });
            let is_input = input
                .is_some_and(|input| fs::canonicalize(input).ok() == fs::canonicalize(path).ok());
            if existing.is_dir() {
                return Err(Failure::unwritable(path, &io::ErrorKind::IsADirectory.into()));
            } else if existing.len() > 0 && (is_input || !is_page) {
                return Err(m::would_overwrite(terminal::path(path)).into());
            }
        } else if let Some(folder) = path.parent().filter(|folder| !folder.as_os_str().is_empty()) {
            fs::metadata(folder).map_err(|error| Failure::unwritable(path, &error))?;
        }
        let (subtitle, sections) = Default::default();
        Ok(Some(Self {
            path: path.to_owned(),
            title: m::page_title(),
            subtitle,
            tone: "plain",
            sections,
            boards: 0,
        }))
    }

    /// A board from the input, and moves on it.
    pub fn add_moves(
        &mut self,
        line: usize,
        board: &Board,
        moves: &[Direction],
        remark: Option<String>,
    ) {
        self.boards += 1;
        if self.boards <= MAX_BOARDS {
            let facts = [
                (m::largest_tile(), board.play(moves).largest().to_string()),
                (m::moves(), moves.len().to_string()),
            ];
            let mut blocks = vec![json!({ "facts": facts })];
            blocks.extend(remark.map(|text| json!({ "paragraph": text })));
            blocks.push(json!({ "replay": true_replay(board, moves) }));
            blocks.push(json!({ "board": format!("{board:#}") }));
            self.sections.push(json!({ "heading": m::page_board(line), "blocks": blocks }));
        }
    }

    pub fn add_report(&mut self, program: &str, report: &Report) {
        self.title.clone_from(&report.title);
        self.subtitle =
            Vec::from_iter([printable(program)].into_iter().chain(report.subtitle.clone()))
                .join(" · ");
        self.tone = if report.accepted { "good" } else { "bad" };
        if !report.notes.is_empty() {
            let notes = report.notes.iter().map(|note| json!({ "paragraph": note }));
            self.sections.push(json!({ "blocks": Vec::from_iter(notes) }));
        }
        for section in &report.sections {
            let blocks = Vec::from_iter(section.blocks.iter().map(block));
            self.sections.push(json!({ "heading": section.heading, "blocks": blocks }));
        }
    }

    pub fn write(self) -> Result<(), Failure> {
        if self.boards > MAX_BOARDS {
            terminal::note(&m::page_full(MAX_BOARDS));
        }
        let data = json!({
            "title": self.title,
            "subtitle": self.subtitle,
            "tone": self.tone,
            "sections": self.sections,
            "words": {
                "start": m::start(), "first": m::page_first(), "back": m::page_back(), "next": m::page_next(),
                "play": m::page_play(), "pause": m::page_pause(), "copy": m::page_copy(), "copied": m::page_copied(),
                "keys": m::page_keys(), "parts": m::page_differs(),
            },
        });
        let html = format!(
            include_str!("page.html"),
            language = if m::is_korean() { "ko" } else { "en" },
            style = include_str!("page.css"),
            // Without a `<`, no text can close the script element or open a comment in it.
            data = data.to_string().replace('<', "\\u003c"),
            script = include_str!("page.js"),
        );
        fs::write(&self.path, html).map_err(|error| Failure::unwritable(&self.path, &error))
    }
}

fn move_list(moves: &[Direction]) -> Value {
    let describe = |(index, &direction): (usize, &Direction)| {
        let arrow = ["↑", "↓", "←", "→"][direction as usize];
        json!({ "short": format!("{arrow} {direction}"), "long": m::step(index + 1, direction, m::direction(direction)) })
    };
    moves.iter().enumerate().map(describe).collect()
}

fn true_replay(board: &Board, moves: &[Direction]) -> Value {
    json!({ "moves": move_list(moves), "tracks": [{ "frames": frames::by_the_rules(board, moves) }] })
}

fn paired_replay(comparison: &Comparison) -> Value {
    let Comparison { start, moves, differs_at, right, wrong, .. } = comparison;
    let legal = &moves[..right.boards.len()];
    json!({
        "moves": move_list(moves),
        "partsAt": differs_at.map(|index| index + 1),
        "tracks": [
            { "label": right.label, "ended": right.ended, "frames": frames::by_the_rules(start, legal) },
            { "label": wrong.label, "ended": wrong.ended, "frames": frames::observed(start, moves, &wrong.boards) },
        ],
    })
}

#[deny(clippy::wildcard_enum_match_arm, reason = "a new kind of block must be drawn")]
fn block(block: &Block) -> Value {
    match block {
        Block::Paragraph(text) => json!({ "paragraph": text }),
        Block::List(items) => json!({ "list": items }),
        Block::Facts(facts) => json!({ "facts": facts }),
        Block::Quotation(text) => json!({ "quotation": text }),
        Block::Input(board) => json!({ "board": format!("{board:#}") }),
        Block::Solution(board, moves) => json!({ "replay": true_replay(board, moves) }),
        Block::Comparison(comparison) => json!({ "replay": paired_replay(comparison) }),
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
