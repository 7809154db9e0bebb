//! A report, drawn on a terminal.

use slide2048_report::{Block, Comparison, Picture, Play, Report, Role, Section};

use super::grid::{Panel, abreast};
use super::{diff, listing};
use crate::messages::locale;
use crate::terminal::{BAD, BOLD, GOOD, excerpt, paint, quotation, table, wrap};

/// Larger boards are not worked by hand, so their steps are left to `--html`.
const LARGEST_DRAWN: usize = 8;

pub fn text(report: &Report) -> String {
    let title = paint(if report.accepted { GOOD } else { BAD }, &report.title);
    let subtitle = report.subtitle.as_ref().map_or(String::new(), |text| format!(" ({text})"));
    let sections = report.sections.iter().map(section);
    Vec::from_iter([format!("{title}{subtitle}\n")].into_iter().chain(sections)).join("\n")
}

fn section(section: &Section) -> String {
    let stands_out = section.role == Role::Finding;
    let heading = match &section.heading {
        Some(heading) if stands_out => format!("{}\n", paint(BOLD, heading)),
        Some(heading) => format!("{heading}:\n"),
        None => String::new(),
    };
    let is_dense = !section
        .blocks
        .iter()
        .any(|one| matches!(one, Block::Boards(_) | Block::Play(_) | Block::Source(_)));
    let (indent, gap) =
        (if stands_out { 2 } else { 0 }, if stands_out && is_dense { "" } else { "\n" });
    let blocks = section.blocks.iter().filter_map(|one| block(one, indent));
    heading + &Vec::from_iter(blocks).join(gap)
}

fn block(block: &Block, indent: usize) -> Option<String> {
    Some(match block {
        Block::Paragraph(text) | Block::NextHint(_, text) => wrap(text, indent),
        Block::List(items) => {
            let item = |text: &String| wrap(text, indent + 2).trim_start().to_owned();
            items.iter().map(|text| format!("{:indent$}- {}", "", item(text))).collect()
        }
        Block::Facts(facts) => table(facts),
        Block::Quotation(text) => excerpt(text),
        Block::Output(text) => quotation(text.lines()),
        Block::Input(board) => {
            format!("{board:#}").lines().map(|line| format!("{:indent$}  {line}\n", "")).collect()
        }
        Block::Solution(board, _) if board.width() > LARGEST_DRAWN => return None,
        Block::Solution(board, moves) => {
            let heading = |number, direction| format!("{number}: {direction}");
            abreast(&Panel::series(board, moves, heading), indent + 2)
        }
        Block::Comparison(comparison) => abreast(&panels(comparison), indent + 2),
        Block::Play(play) => move_by_move(play, indent + 2),
        Block::Boards(pictures) => {
            abreast(&Vec::from_iter(pictures.iter().map(Panel::of)), indent + 2)
        }
        Block::Source(lines) => listing::text(lines, indent),
        Block::Diff(change) => diff::text(change, indent),
    })
}

fn move_by_move(Play { moves, boards, differs_at, .. }: &Play, indent: usize) -> String {
    let one = |(index, pictures): (usize, &[Picture; 2])| {
        let pointer = differs_at.as_ref().filter(|(at, _)| *at == index);
        let pointer = pointer.map(|(_, words)| format!("  {}", paint(BAD, format!("<- {words}"))));
        let heading = paint(BOLD, locale().step(index + 1, moves[index]));
        let panels = abreast(&pictures.each_ref().map(Panel::of), indent + 2);
        format!("{:indent$}{heading}{}\n{panels}", "", pointer.unwrap_or_default())
    };
    Vec::from_iter(boards.iter().enumerate().map(one)).join("\n")
}

/// The one move that matters, or else the board at the end.
fn panels(comparison: &Comparison) -> Vec<Panel> {
    let Comparison { start, moves, right, wrong, .. } = comparison;
    let Some(index) = comparison.differs_at else {
        return vec![Panel::new(wrong.label.clone(), wrong.boards.last().unwrap_or(start))];
    };
    let before = Panel::new(comparison.before.clone(), &start.play(&moves[..index]));
    let afters = [right, wrong]
        .into_iter()
        .filter_map(|track| Some(Panel::new(track.label.clone(), track.boards.get(index)?)));
    [before].into_iter().chain(afters).collect()
}
