//! The page that `--html` writes: one file, with no request to the network.
//!
//! Everything that it shows goes in as JSON, and its script sets it as text. The script knows no
//! rule of the game: each frame says where every tile goes.

mod frames;

use std::path::{Path, PathBuf};
use std::{fs, io};

use serde_json::{Value, json};
use slide2048_engine::{Board, Direction};
use slide2048_judge::{Departure, Parting, Report, Verdict};

use super::report;
use crate::messages::{self as m, judge as j};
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
        paragraphs: Vec<String>,
    ) {
        self.boards += 1;
        if self.boards <= MAX_BOARDS {
            let facts = [
                (m::largest_tile(), board.play(moves).largest().to_string()),
                (m::moves(), moves.len().to_string()),
            ];
            self.sections.push(json!({
                "heading": m::page_board(line),
                "facts": facts,
                "paragraphs": paragraphs,
                "replay": true_replay(board, moves),
                "board": format!("{board:#}"),
            }));
        }
    }

    pub fn add_report(&mut self, program: &str, report: &Report, allowed: u16) {
        let (name, tests) = report::headline(report);
        self.title = name;
        self.subtitle =
            [terminal::safe(program)].into_iter().chain(tests).collect::<Vec<_>>().join(" · ");
        self.tone = if report.verdict == Verdict::Accepted { "good" } else { "bad" };
        if !report.notes.is_empty() {
            self.sections.push(
                json!({ "paragraphs": Vec::from_iter(report.notes.iter().map(report::note)) }),
            );
        }
        let found = report.counterexample.as_ref();
        if let Some(found) = found {
            let heading = if found.minimal { j::smallest_board() } else { j::failing_board() };
            self.sections.push(json!({
                "heading": heading.trim_end_matches(':'),
                "facts": report::answers(found),
                "paragraphs": Vec::from_iter(report::trouble(report, found)),
                "board": format!("{:#}", found.board),
            }));
        }
        for (heading, text) in report::quotations(report) {
            let text = Vec::from_iter(text.trim_end().lines().map(terminal::safe)).join("\n");
            self.sections
                .push(json!({ "heading": heading.trim_end_matches(':'), "quotation": text }));
        }

        let mut shown_moves = None;
        if let Some(diagnosis) = &report.diagnosis {
            for index in 0..diagnosis.mistakes.len() {
                let [heading, what, fix] = report::mistake(diagnosis, index, allowed);
                let departure = if index == diagnosis.culprit {
                    &diagnosis.departure
                } else {
                    &diagnosis.other_example
                };
                let sentence =
                    departure.as_ref().map(|departure| match index == diagnosis.culprit {
                        true => report::parting(departure),
                        false => j::for_example(m::direction(departure.moves[0])),
                    });
                let paragraphs = Vec::from_iter([what, fix].into_iter().chain(sentence));
                let replay = departure.as_ref().map(|departure| paired_replay(departure, allowed));
                self.sections.push(
                    json!({ "heading": heading, "paragraphs": paragraphs, "replay": replay }),
                );
            }
            self.sections.push(json!({ "paragraphs": [report::evidence(diagnosis)] }));
            shown_moves = diagnosis.departure.as_ref().map(|departure| &departure.moves);
        } else if let Some(seen) = &report.symptoms {
            self.sections.push(
                json!({ "heading": j::no_known_mistake(), "paragraphs": [report::symptoms(seen)] }),
            );
        }
        let is_news = |moves: &Vec<Direction>| {
            shown_moves.is_none_or(|shown| shown != moves && !moves.is_empty())
        };
        if let Some(found) = found.filter(|found| is_news(&found.moves)) {
            self.sections.push(json!({ "heading": j::right_moves(), "replay": true_replay(&found.board, &found.moves) }));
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
                "keys": m::page_keys(), "parts": j::parts_here(),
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

/// The rules and the program side by side, on the same moves.
fn paired_replay(departure: &Departure, allowed: u16) -> Value {
    let Departure { start, moves, boards, agreed, parting } = departure;
    let legal = &moves[..moves.len().min(allowed.into())];
    json!({
        "moves": move_list(moves),
        "partsAt": (*parting != Parting::NotCounted).then_some(agreed + 1),
        "tracks": [
            { "label": j::by_the_rules(), "ended": j::not_allowed(), "frames": frames::by_the_rules(start, legal) },
            { "label": j::by_your_program(), "ended": j::not_made(), "frames": frames::observed(start, moves, boards) },
        ],
    })
}
