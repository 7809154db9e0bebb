//! A program that was written for another problem, or for another judge.

use slide2048_engine::{Board, Solver};
use slide2048_judge::{Findings, Format, Pattern, Problem};

use crate::{Block, Locale, Section};

/// How linkers, rustc and java say that there is no `main`. Java's are the same in any language.
const NO_MAIN: [&str; 11] = [
    "undefined reference to `main'",
    "undefined reference to `WinMain",
    "undefined symbol: main\n",
    "undefined symbol: WinMain",
    "--export not found: main\n",
    "\"_main\", referenced from",
    "entry point (_main) undefined",
    "LNK1561",
    "error[E0601]",
    "ClassNotFoundException: Main\n",
    "\n   public static void main(String[] args)",
];

/// The number of moves that the answers are right for.
pub(crate) fn other_problem(findings: &Findings, locale: Locale) -> Option<Section> {
    let (other, allowed) = (findings.other_problem?, findings.problem.moves());
    let (moves, number) = (other.moves(), if other == Problem::FiveMoves { 12100 } else { 12094 });
    let switch =
        if findings.in_browser { locale.choose_moves(moves) } else { locale.use_flag(moves) };
    let advice = format!("{switch} {}", locale.or_change_depth(allowed));
    let blocks = [locale.other_problem_seen(moves, number, allowed), advice].map(Block::Paragraph);
    Some(Section::finding(locale.other_problem(moves), blocks.into()))
}

/// Why the program cannot answer any board as it is given.
pub(crate) fn mismatch(findings: &Findings, locale: Locale) -> Option<Section> {
    let (heading, seen) = match findings.format {
        Some(Format::CountFirst) => (locale.other_format(), locale.count_first()),
        Some(Format::TwoSizes) => (locale.other_format(), locale.two_sizes()),
        Some(Format::NoSize) => (locale.other_format(), locale.no_size()),
        _ if has_no_main(findings) => {
            (locale.no_main(), format!("{} {}", locale.no_main_seen(), locale.whole_program()))
        }
        _ => return None,
    };
    Some(Section::finding(heading, vec![Block::Paragraph(seen)]))
}

pub(crate) fn has_no_main(findings: &Findings) -> bool {
    let said = match (&findings.pattern, &findings.report.counterexample) {
        (Some(Pattern::SameCrash { .. }), Some(found)) => &found.run.stderr,
        _ => &findings.report.compiler_message,
    };
    let said = said.replace("\r\n", "\n");
    NO_MAIN.iter().any(|words| said.contains(words))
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
