//! The objects of `--json`. Their keys are stable, and the same in every language.

use serde_json::{Value, json};
use slide2048_engine::{Board, Direction, Solution};
use slide2048_judge::{Findings, Mistake, Note, Pattern};

pub fn letters(moves: &[Direction]) -> String {
    moves.iter().map(|direction| direction.letter()).collect()
}

pub fn solution(solution: &Solution) -> Value {
    json!({
        "largest": solution.largest,
        "moves": letters(&solution.moves),
        "proven": solution.proven,
        "shortest": solution.shortest,
        "upper_bound": solution.upper_bound,
    })
}

/// The board after each move.
pub fn steps(board: &Board, moves: &[Direction]) -> Value {
    let after = |board: &mut Board, &direction: &Direction| {
        *board = board.slide(direction);
        Some(board.to_rows())
    };
    moves.iter().scan(board.clone(), after).collect()
}

pub fn findings(findings: &Findings, seed: Option<u64>) -> String {
    let report = &findings.report;
    let ids = |mistakes: &[Mistake]| Vec::from_iter(mistakes.iter().map(|mistake| mistake.id()));
    let (diagnosis, found) = (report.diagnosis.as_ref(), report.counterexample.as_ref());
    let alternatives = diagnosis.iter().flat_map(|diagnosis| &diagnosis.alternatives);
    let note_id = |note: &Note| match note {
        Note::ReadsFile(_) => "reads-file",
        Note::NotMain(_) => "not-main",
        Note::Package(_) => "package",
        Note::CallsSystem => "calls-system",
    };
    let object = json!({
        "verdict": report.verdict.code(),
        "tests_run": report.tests_run,
        "mistakes": diagnosis.map_or(Vec::new(), |diagnosis| ids(&diagnosis.mistakes)),
        "alternatives": Vec::from_iter(alternatives.map(|mistakes| ids(mistakes))),
        "counterexample": found.map(|found| json!({
            "board": found.board.to_rows(),
            "expected": found.expected,
            "output": found.run.stdout.trim_ascii(),
            "moves": letters(&found.moves),
            "answer": found.answer,
            "extra_output": found.noisy,
            "minimal": found.minimal,
        })),
        "boards_predicted": diagnosis.map_or(0, |diagnosis| diagnosis.boards),
        "message": found.map_or(&report.compiler_message, |found| &found.run.stderr),
        "notes": Vec::from_iter(report.notes.iter().map(note_id)),
        "seed": seed,
        "pattern": findings.pattern.as_ref().map(Pattern::id),
        "warnings": findings.warnings,
    });
    // JSON escapes only the controls below space, and a terminal obeys the others too.
    let escape =
        |c: char| if c.is_control() { format!("\\u{:04x}", c as u32) } else { c.to_string() };
    object.to_string().chars().map(escape).collect()
}
