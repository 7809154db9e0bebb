//! What a page shows.

use std::collections::BTreeMap;

use serde::Serialize;
use slide2048_engine::{Board, Direction, Moves, Solution};
use slide2048_report::{Claim, Locale, Report, Role, printable};

use crate::blocks::{Block, block};
use crate::group::Group;
use crate::replay;
use crate::words::Words;

/// A report, a table of reports, or boards with moves on them.
///
/// As JSON it is the data for the player of the same release. That form may change in any other.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Sheet {
    pub(crate) title: String,
    pub(crate) subtitle: String,
    pub(crate) tone: &'static str,
    pub(crate) words: BTreeMap<String, String>,
    pub(crate) sections: Vec<Section>,
    pub(crate) group: Option<Group>,
    #[serde(skip)]
    pub(crate) locale: Locale,
    /// How many were added, with those that are left out.
    #[serde(skip)]
    pub(crate) boards: usize,
}

#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Section {
    heading: Option<String>,
    is_finding: bool,
    blocks: Vec<Block>,
}

impl Sheet {
    /// Boards past this many are left out, and the sheet says so.
    pub const MAX_BOARDS: usize = 50;

    /// A sheet with no boards yet.
    pub fn new(locale: Locale) -> Self {
        let (title, words) = (Words(locale).title(), Words(locale).of_the_player());
        Self { title, tone: "plain", words, locale, ..Self::default() }
    }

    /// The report on a program.
    pub fn of_report(program: &str, report: &Report, locale: Locale) -> Self {
        let about = [printable(program)].into_iter().chain(report.subtitle.clone());
        let blocks = Vec::from_iter(report.notes.iter().cloned().map(Block::Paragraph));
        let notes =
            (!blocks.is_empty()).then_some(Section { heading: None, is_finding: false, blocks });
        let sections = report.sections.iter().map(|section| Section {
            heading: section.heading.clone(),
            is_finding: section.role == Role::Finding,
            blocks: section.blocks.iter().map(block).collect(),
        });
        Self {
            title: report.title.clone(),
            subtitle: Vec::from_iter(about).join(" · "),
            tone: if report.accepted { "good" } else { "bad" },
            sections: notes.into_iter().chain(sections).collect(),
            ..Self::new(locale)
        }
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
        let remark = remark.or(needs_no_move.then(|| Words(self.locale).no_move()));
        self.add_board(line, board, &solution.moves, Some(allowed), remark);
    }

    /// Says, under the latest board's answer, whether an answer claimed for it is right.
    pub fn add_claim(&mut self, answer: u64, claim: &Claim) {
        let said = match claim {
            Claim::Right => Block::Paragraph(Words(self.locale).claim_right(answer)),
            Claim::Open(text) => Block::Paragraph(text.clone()),
            Claim::Wrong(text) => Block::Warning(text.clone()),
        };
        let latest = self.boards.checked_sub(1).and_then(|last| self.sections.get_mut(last));
        if let Some(Section { blocks, .. }) = latest {
            // The replay and the board to copy stay last.
            blocks.insert(blocks.len().saturating_sub(2), said);
        }
    }

    /// Whether more than [`MAX_BOARDS`](Self::MAX_BOARDS) were added.
    pub fn has_left_out(&self) -> bool {
        self.boards > Self::MAX_BOARDS
    }

    fn add_board(
        &mut self,
        line: usize,
        board: &Board,
        moves: &[Direction],
        allowed: Option<Moves>,
        remark: Option<String>,
    ) {
        let words = Words(self.locale);
        self.boards += 1;
        if self.has_left_out() {
            self.subtitle = words.left_out(Self::MAX_BOARDS);
            return;
        }
        let mut facts = vec![(words.largest_tile(), board.play(moves).largest().to_string())];
        facts.extend(allowed.map(|allowed| (words.allowed(), self.locale.allowed(allowed))));
        facts.push((words.moves(), moves.len().to_string()));
        let mut blocks = vec![Block::Figures(facts)];
        blocks.extend(remark.map(Block::Paragraph));
        blocks.push(Block::Replay(replay::of_moves(board, moves)));
        blocks.push(Block::Board(format!("{board:#}")));
        self.sections.push(Section {
            heading: Some(words.board_on_line(line)),
            is_finding: false,
            blocks,
        });
    }
}
