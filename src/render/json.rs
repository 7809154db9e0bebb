//! The objects of `--json`. Their keys are stable, and the same in every language.

use std::path::Path;

use serde_json::{Value, json};
use slide2048_engine::{Board, Direction, Solution};
use slide2048_judge::{
    Findings, Format, Mistake, Note, Pattern, Presence, Problem, Slowness, Verdict,
};
use slide2048_watch::{Fault, Grid, Observation};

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

fn observed(seen: &Observation) -> Value {
    let after = |path: &[Direction]| Some(Grid::from(&seen.input.play(path)));
    let (before, direction, after) = match &seen.fault {
        Fault::Move(wrong) => {
            (Some(Grid::from(&wrong.before)), wrong.direction, Some(wrong.after.clone()))
        }
        Fault::OtherBoard { reached, used, .. } => (Some(reached.into()), None, Some(used.clone())),
        Fault::UnusedMove { before, direction, .. } => {
            (Some(before.into()), Some(*direction), Some(before.into()))
        }
        Fault::NeverPlayed { path, direction, .. } => (after(path), Some(*direction), None),
        Fault::NoMoves { direction, .. } => (after(&[]), Some(*direction), None),
        Fault::TooManyMoves { path, allowed, .. } => {
            let allowed = usize::from(*allowed);
            (after(&path[..allowed]), Some(path[allowed]), after(&path[..=allowed]))
        }
        Fault::LostAnswer { path, .. } => (after(path), None, None),
        _ => (None, None, None),
    };
    let place = seen.place.as_ref();
    json!({
        "stage": seen.fault.stage(),
        "kind": seen.fault.id(),
        "function": place.and_then(|place| place.function.as_ref()),
        "first_line": place.map(|place| place.first_line),
        "last_line": place.map(|place| place.last_line),
        "marked_lines": Vec::from_iter(place.iter().flat_map(|place| &place.marks).map(|mark| mark.line)),
        "input": seen.input.to_rows(),
        "before": before.map(|grid| grid.to_rows()),
        "direction": direction.map(|direction| direction.letter()),
        "after": after.map(|grid| grid.to_rows()),
    })
}

/// The line of a program that was judged. A command has no `file`.
pub fn findings(file: Option<&Path>, findings: &Findings, seed: Option<u64>) -> String {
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
    let has_run = report.verdict != Verdict::CompileError;
    line(&json!({
        "file": file.map(Path::to_string_lossy),
        "verdict": report.verdict.code(),
        "tests_run": report.tests_run,
        "tests": report.tests,
        "cpu_seconds": has_run.then(|| report.slowest.as_micros() as f64 / 1e6),
        "memory_mib": findings.peak_memory.map(|bytes| bytes.div_ceil(1 << 20)),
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
        "observed": findings.observation().map(observed),
        "unobserved": findings.watched.as_ref().and_then(|watched| watched.seen.as_ref().err()).map(|unseen| unseen.id()),
        "slowness": findings.slowness.as_ref().map(slowness),
        "right_for_moves": findings.other_problem.map(Problem::moves),
        "input_format": findings.format.map(Format::id),
        "error": null,
    }))
}

fn slowness(slow: &Slowness) -> Value {
    let has = |seen| (seen != Presence::Unknown).then_some(seen == Presence::Present);
    json!({
        "cpu_seconds": slow.cpu.as_micros() as f64 / 1e6,
        "ended": slow.ended,
        "cuts": Value::from_iter(slow.cuts.iter().map(|&(cut, seen)| (cut.id(), has(seen)))),
        "cpython": slow.in_cpython,
    })
}

/// The line of a file that got no verdict. It has the same keys, so a script needs no second case.
pub fn not_judged(file: &Path, error: &str, seed: Option<u64>) -> String {
    line(&json!({
        "file": file.to_string_lossy(),
        "verdict": null,
        "tests_run": 0,
        "tests": 0,
        "cpu_seconds": null,
        "memory_mib": null,
        "mistakes": [],
        "alternatives": [],
        "counterexample": null,
        "boards_predicted": 0,
        "message": "",
        "notes": [],
        "seed": seed,
        "pattern": null,
        "warnings": "",
        "observed": null,
        "unobserved": null,
        "slowness": null,
        "right_for_moves": null,
        "input_format": null,
        "error": error,
    }))
}

fn line(object: &Value) -> String {
    // JSON escapes only the controls below space, and a terminal obeys the others too.
    let escape =
        |c: char| if c.is_control() { format!("\\u{:04x}", c as u32) } else { c.to_string() };
    object.to_string().chars().map(escape).collect::<String>() + "\n"
}
