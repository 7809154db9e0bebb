//! The objects of `--json`. Their keys are stable, and the same in every language.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::time::Duration;

use serde::Serialize;
use slide2048_engine::{Board, Direction, Solution};
use slide2048_judge::{
    self as judge, Confinement, Denied, Findings, Mistake, Pattern, Presence, Problem, Proof, Show,
};
use slide2048_report::unified_diff;
use slide2048_watch::{Fault, Grid, Observation};

type Rows<Cell = u64> = Vec<Vec<Cell>>;
type Id = &'static str;

#[derive(Serialize)]
struct Solved {
    largest: u64,
    moves: String,
    proven: bool,
    shortest: bool,
    upper_bound: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    steps: Option<Vec<Rows>>,
}

#[derive(Serialize)]
struct Played {
    board: Rows,
    largest: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    steps: Option<Vec<Rows>>,
}

/// A file that got no verdict has the same keys, so a script needs no second case.
#[derive(Default, Serialize)]
struct Checked<'a> {
    file: Option<String>,
    verdict: Option<Id>,
    tests_run: usize,
    tests: usize,
    cpu_seconds: Option<f64>,
    memory_mib: Option<u64>,
    mistakes: Vec<Id>,
    alternatives: Vec<Vec<Id>>,
    counterexample: Option<Counterexample<'a>>,
    boards_predicted: usize,
    message: &'a str,
    pasted: Vec<Stray<'a>>,
    notes: Vec<Id>,
    seed: Option<u64>,
    pattern: Option<Id>,
    warnings: &'a str,
    observed: Option<Observed<'a>>,
    unobserved: Option<Id>,
    fix: Option<Fix>,
    slowness: Option<Slowness>,
    effort: Option<Effort>,
    right_for_moves: Option<u16>,
    input_format: Option<Id>,
    sandbox: Option<Id>,
    denied: Option<&'a str>,
    error: Option<Id>,
}

#[derive(Serialize)]
struct Stray<'a> {
    kind: Id,
    lines: &'a [usize],
}

#[derive(Serialize)]
struct Counterexample<'a> {
    board: Rows,
    expected: u64,
    output: &'a str,
    moves: String,
    answer: Option<i64>,
    extra_output: bool,
    minimal: bool,
}

#[derive(Serialize)]
struct Observed<'a> {
    stage: Id,
    kind: Id,
    function: Option<&'a str>,
    first_line: Option<usize>,
    last_line: Option<usize>,
    marked_lines: Vec<usize>,
    input: Rows,
    before: Option<Rows<i64>>,
    direction: Option<char>,
    after: Option<Rows<i64>>,
}

#[derive(Serialize)]
struct Fix {
    complete: bool,
    diff: Option<String>,
    steps: Vec<Step>,
}

#[derive(Serialize)]
struct Step {
    kind: Id,
    lines: BTreeSet<usize>,
    proof: Option<Id>,
}

#[derive(Serialize)]
struct Slowness {
    cpu_seconds: f64,
    ended: bool,
    cuts: BTreeMap<Id, Option<bool>>,
    cpython: bool,
}

#[derive(Serialize)]
struct Effort {
    moves: Option<usize>,
    cuts: BTreeMap<Id, Option<bool>>,
}

pub fn letters(moves: &[Direction]) -> String {
    moves.iter().map(|direction| direction.letter()).collect()
}

pub fn solved(board: &Board, solution: &Solution, with_steps: bool) -> String {
    let Solution { largest, ref moves, proven, shortest, upper_bound, .. } = *solution;
    let steps = with_steps.then(|| steps(board, moves));
    line(&Solved { largest, moves: letters(moves), proven, shortest, upper_bound, steps })
}

pub fn played(board: &Board, moves: &[Direction], with_steps: bool) -> String {
    let (after, steps) = (board.play(moves), with_steps.then(|| steps(board, moves)));
    line(&Played { board: after.to_rows(), largest: after.largest(), steps })
}

/// The line of a program that was judged. A command has no `file`.
pub fn findings(file: Option<&Path>, findings: &Findings, seed: Option<u64>) -> String {
    let Findings { report, complaint, diagnosis, watched, show, .. } = findings;
    let found = findings.counterexample.as_ref().filter(|_| *show >= Show::Board);
    let ids = |mistakes: &Vec<Mistake>| Vec::from_iter(mistakes.iter().map(|one| one.id()));
    let said = found.map(|found| &found.run.stderr);
    let strays = findings.pasted.iter().flat_map(|pasted| &pasted.strays);
    line(&Checked {
        file: file.map(|file| file.to_string_lossy().into()),
        verdict: Some(report.verdict.code()),
        tests_run: report.tests_run,
        tests: report.tests,
        cpu_seconds: complaint.is_none().then(|| seconds(report.slowest)),
        memory_mib: report.peak_memory.map(|bytes| bytes.div_ceil(1 << 20)),
        mistakes: diagnosis.iter().flat_map(|one| ids(&one.mistakes)).collect(),
        alternatives: diagnosis.iter().flat_map(|one| &one.alternatives).map(ids).collect(),
        counterexample: found.map(counterexample),
        boards_predicted: diagnosis.as_ref().map_or(0, |diagnosis| diagnosis.boards),
        message: said.or(complaint.as_ref().map(|one| &one.message)).map_or("", |text| text),
        pasted: strays.map(|one| Stray { kind: one.kind.into(), lines: &one.lines }).collect(),
        notes: findings.notes.iter().map(Id::from).collect(),
        seed,
        pattern: findings.pattern.as_ref().map(Pattern::id),
        warnings: &findings.warnings,
        observed: findings.observation().map(observed),
        unobserved: watched.as_ref().and_then(|one| one.seen.as_ref().err()).map(Id::from),
        fix: findings.fix().map(|one| fix(one, *show)),
        slowness: findings.slowness.as_ref().map(slowness),
        effort: findings.effort.as_ref().map(effort),
        right_for_moves: findings.other_problem.map(Problem::moves),
        input_format: findings.format.map(Id::from),
        sandbox: findings.confinement.map(Confinement::id),
        denied: findings.denied.as_ref().map(Denied::text),
        error: None,
    })
}

pub fn not_judged(file: &Path, error: Id, seed: Option<u64>) -> String {
    let file = Some(file.to_string_lossy().into());
    line(&Checked { file, seed, error: Some(error), ..Checked::default() })
}

/// The board after each move.
fn steps(board: &Board, moves: &[Direction]) -> Vec<Rows> {
    let after = |board: &mut Board, &direction: &Direction| {
        *board = board.slide(direction);
        Some(board.to_rows())
    };
    moves.iter().scan(board.clone(), after).collect()
}

fn counterexample(found: &judge::Counterexample) -> Counterexample<'_> {
    Counterexample {
        board: found.board.to_rows(),
        expected: found.expected,
        output: found.run.stdout.trim_ascii(),
        moves: letters(&found.moves),
        answer: found.answer,
        extra_output: found.noisy,
        minimal: found.minimal,
    }
}

fn observed(seen: &Observation) -> Observed<'_> {
    let after = |path: &[Direction]| Some(Grid::from(&seen.input.play(path)));
    let (before, direction, after) = match &seen.fault {
        Fault::Move(wrong) => {
            (Some(Grid::from(&wrong.before)), wrong.direction, Some(wrong.after.clone()))
        }
        Fault::OtherBoard { reached, used, .. } => (Some(reached.into()), None, Some(used.clone())),
        Fault::UnusedMove { before, direction } => {
            (Some(before.into()), Some(*direction), Some(before.into()))
        }
        Fault::Spoilt { before, after, .. } => (Some(before.into()), None, Some(after.clone())),
        Fault::NeverPlayed { path, direction, .. }
        | Fault::TooFewMoves { path, direction, .. }
        | Fault::SameWay { path, direction } => (after(path), Some(*direction), None),
        Fault::NoMoves { direction } => (after(&[]), Some(*direction), None),
        Fault::TooManyMoves { path, allowed, .. } => {
            let allowed = usize::from(*allowed);
            (after(&path[..allowed]), Some(path[allowed]), after(&path[..=allowed]))
        }
        Fault::LostAnswer { path, .. } => (after(path), None, None),
        Fault::TilesAsText
        | Fault::SharedRows
        | Fault::ExtraOutput
        | Fault::Crash { .. }
        | Fault::Runaway(_) => (None, None, None),
    };
    let place = seen.place.as_ref();
    Observed {
        stage: seen.fault.stage(),
        kind: seen.fault.id(),
        function: place.and_then(|place| place.function.as_deref()),
        first_line: place.map(|place| place.first_line),
        last_line: place.map(|place| place.last_line),
        marked_lines: place.iter().flat_map(|place| &place.marks).map(|mark| mark.line).collect(),
        input: seen.input.to_rows(),
        before: before.map(|grid| grid.to_rows()),
        direction: direction.map(Direction::letter),
        after: after.map(|grid| grid.to_rows()),
    }
}

fn fix(fix: &judge::Fix, show: Show) -> Fix {
    let step = |(index, step): (usize, &judge::Step)| Step {
        kind: step.kind,
        lines: step.sites.iter().flat_map(|site| site.line..=site.last_line).collect(),
        proof: fix.proof_of(index).map(Proof::id),
    };
    Fix {
        complete: fix.is_complete(),
        diff: (show == Show::Fix).then(|| unified_diff(fix)),
        steps: fix.steps.iter().enumerate().map(step).collect(),
    }
}

fn slowness(slow: &judge::Slowness) -> Slowness {
    let has = |seen| (seen != Presence::Unknown).then_some(seen == Presence::Present);
    let cuts = slow.cuts.iter().map(|&(cut, seen)| (cut.into(), has(seen))).collect();
    Slowness { cpu_seconds: seconds(slow.cpu), ended: slow.ended, cuts, cpython: slow.in_cpython }
}

fn effort(effort: &judge::Effort) -> Effort {
    Effort {
        moves: effort.moves.filter(|count| count.has_ended).map(|count| count.moves),
        cuts: effort.cuts.iter().map(|&(cut, seen)| (cut.into(), seen.works())).collect(),
    }
}

fn seconds(time: Duration) -> f64 {
    time.as_micros() as f64 / 1e6
}

fn line(object: &impl Serialize) -> String {
    let json = serde_json::to_string(object).expect("all keys are strings");
    // JSON escapes only the controls below space, and a terminal obeys the others too.
    let escape = |c: char| format!("\\u{:04x}", c as u32);
    let controls = BTreeSet::from_iter(json.chars().filter(|c| c.is_control()));
    controls.into_iter().fold(json, |json, c| json.replace(c, &escape(c))) + "\n"
}
