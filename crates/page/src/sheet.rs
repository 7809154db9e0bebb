//! What a page shows.

use serde_json::{Value, json};
use slide2048_engine::{Board, Direction, Moves, Solution};
use slide2048_report::{Claim, Locale, Report, Role, printable};

use crate::blocks::block;
use crate::{replay, words};

/// A report, a table of reports, or boards with moves on them.
#[derive(Clone, Debug)]
pub struct Sheet {
    pub(crate) locale: Locale,
    /// The data, in the form of `Sheet` in `player/sheet.js`.
    pub(crate) data: Value,
    boards: usize,
}

impl Sheet {
    /// Boards past this many are left out, and the sheet says so.
    pub const MAX_BOARDS: usize = 50;

    /// A sheet with no boards yet.
    pub fn new(locale: Locale) -> Self {
        let data = json!({
            "title": words::TITLE.of(locale),
            "subtitle": "",
            "tone": "plain",
            "words": words::of_the_player(locale),
            "sections": [],
        });
        Self { locale, data, boards: 0 }
    }

    /// The report on a program.
    pub fn of_report(program: &str, report: &Report, locale: Locale) -> Self {
        let mut sheet = Self::new(locale);
        let about = [printable(program)].into_iter().chain(report.subtitle.clone());
        sheet.data["title"] = report.title.as_str().into();
        sheet.data["subtitle"] = Vec::from_iter(about).join(" · ").into();
        sheet.data["tone"] = if report.accepted { "good" } else { "bad" }.into();
        if !report.notes.is_empty() {
            let notes = report.notes.iter().map(|note| json!({ "paragraph": note }));
            sheet.add_section(None, Role::Evidence, notes.collect());
        }
        for section in &report.sections {
            let blocks = section.blocks.iter().map(block).collect();
            sheet.add_section(section.heading.as_deref(), section.role, blocks);
        }
        sheet
    }

    /// Adds the board from a line of the input, and some moves on it.
    pub fn add_moves(&mut self, line: usize, board: &Board, moves: &[Direction]) {
        self.add_board(line, board, moves, None, None);
    }

    /// Adds the board from a line of the input, and what a search within `allowed` moves found.
    pub fn add_solution(
        &mut self,
        line: usize,
        board: &Board,
        allowed: Moves,
        solution: &Solution,
        remark: Option<String>,
    ) {
        let needs_no_move = solution.proven && solution.moves.is_empty() && board.largest() > 0;
        let remark = remark.or(needs_no_move.then(|| words::NO_MOVE.of(self.locale).to_owned()));
        self.add_board(line, board, &solution.moves, Some(allowed), remark);
    }

    /// Says, under the latest board's answer, whether an answer claimed for it is right.
    pub fn add_claim(&mut self, answer: u64, claim: &Claim) {
        let said = match claim {
            Claim::Right => json!({ "paragraph": words::CLAIM_RIGHT.with(answer, self.locale) }),
            Claim::Open(text) => json!({ "paragraph": text }),
            Claim::Wrong(text) => json!({ "warning": text }),
        };
        let latest =
            self.boards.checked_sub(1).and_then(|last| self.data["sections"].get_mut(last));
        if let Some(blocks) = latest.and_then(|section| section["blocks"].as_array_mut()) {
            // The replay and the board to copy stay last.
            blocks.insert(blocks.len().saturating_sub(2), said);
        }
    }

    /// Whether more than [`MAX_BOARDS`](Self::MAX_BOARDS) were added.
    pub fn has_left_out(&self) -> bool {
        self.boards > Self::MAX_BOARDS
    }

    /// The data for the player of the same release. Its form may change in any other.
    pub fn to_json(&self) -> String {
        self.data.to_string()
    }

    fn add_board(
        &mut self,
        line: usize,
        board: &Board,
        moves: &[Direction],
        allowed: Option<Moves>,
        remark: Option<String>,
    ) {
        let locale = self.locale;
        self.boards += 1;
        if self.has_left_out() {
            self.data["subtitle"] = words::LEFT_OUT.with(Self::MAX_BOARDS, locale).into();
            return;
        }
        let mut facts = vec![(words::LARGEST.of(locale), board.play(moves).largest().to_string())];
        facts.extend(allowed.map(|allowed| (words::ALLOWED.of(locale), locale.allowed(allowed))));
        facts.push((words::MOVES.of(locale), moves.len().to_string()));
        let mut blocks = vec![json!({ "figures": facts })];
        blocks.extend(remark.map(|text| json!({ "paragraph": text })));
        blocks.push(Value::from_iter([("replay", replay::of_moves(board, moves))]));
        blocks.push(json!({ "board": format!("{board:#}") }));
        self.add_section(Some(&words::BOARD.with(line, locale)), Role::Evidence, blocks);
    }

    fn add_section(&mut self, heading: Option<&str>, role: Role, blocks: Vec<Value>) {
        let mut section = json!({ "heading": heading, "isFinding": role == Role::Finding });
        section["blocks"] = blocks.into();
        if let Some(sections) = self.data["sections"].as_array_mut() {
            sections.push(section);
        }
    }
}
