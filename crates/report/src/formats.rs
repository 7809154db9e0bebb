//! A program that was written for another problem, another judge or another compiler.

use slide2048_engine::{Board, Solver};
use slide2048_judge::{Complaint, Findings, Format, Problem, UnlikeGcc};

use crate::{Block, Locale, Section};

/// The number of moves that the answers are right for.
pub(crate) fn other_problem(findings: &Findings, other: Problem, locale: Locale) -> Section {
    let allowed = findings.problem.moves();
    let (moves, number) = (other.moves(), if other == Problem::FiveMoves { 12100 } else { 12094 });
    let switch =
        if findings.in_browser { locale.choose_moves(moves) } else { locale.use_flag(moves) };
    let advice = format!("{switch} {}", locale.or_change_depth(allowed));
    let blocks = [locale.other_problem_seen(moves, number, allowed), advice].map(Block::Paragraph);
    Section::finding(locale.other_problem(moves), blocks.into())
}

pub(crate) fn other_format(format: Format, locale: Locale) -> Section {
    let seen = match format {
        Format::CountFirst => locale.count_first(),
        Format::TwoSizes => locale.two_sizes(),
        Format::NoSize => locale.no_size(),
        Format::OneMove => locale.one_move_seen(),
    };
    let heading =
        if format == Format::OneMove { locale.one_move_heading() } else { locale.other_format() };
    Section::finding(heading, vec![Block::Paragraph(seen)])
}

pub(crate) fn no_main(locale: Locale) -> Section {
    let seen = format!("{} {}", locale.no_main_seen(), locale.whole_program());
    Section::finding(locale.no_main(), vec![Block::Paragraph(seen)])
}

/// Errors that clang gives for C++, and the judge's GCC did not.
pub(crate) fn unlike_gcc(complaint: &Complaint, locale: Locale) -> Option<Section> {
    let hints = Vec::from_iter(complaint.unlike_gcc.iter().map(|unlike| match unlike {
        UnlikeGcc::SizedAtRunTime => locale.sized_at_run_time(),
        UnlikeGcc::UntypedMain => locale.untyped_main(),
        UnlikeGcc::Name(name) => locale.only_in_gcc(name),
        UnlikeGcc::Clash(name) => locale.taken_by_clang(name),
    }));
    let blocks = |hints| vec![Block::Paragraph(locale.clang_is_not_gcc()), Block::List(hints)];
    (!hints.is_empty()).then(|| Section::finding(locale.only_clang(), blocks(hints)))
}

/// What this problem's input and output look like.
pub(crate) fn example(problem: Problem, locale: Locale) -> Vec<Section> {
    let Ok(board) = Board::from_rows([[2, 0, 2], [0, 4, 0], [0, 0, 8]]) else { return Vec::new() };
    let answer = Solver::new(problem.moves()).threads(1).solve(&board).largest;
    vec![
        Section::evidence(locale.input_looks(), vec![Block::Input(board)]),
        Section::evidence(locale.output_looks(), vec![Block::Quotation(answer.to_string())]),
    ]
}
