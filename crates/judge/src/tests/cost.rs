//! What explaining may cost, counted in runs.

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

use super::*;
use crate::boards::answer;
use crate::{Stage, Verdict};

/// The size and the ending of each run after the first failure.
fn explaining(
    program: impl Fn(&Board) -> (Ending, String) + Sync,
) -> (Findings, Vec<(usize, Ending)>) {
    let (has_begun, runs) = (AtomicBool::new(false), Mutex::new(Vec::new()));
    let counted = Fake(|board: &Board| {
        let result = program(board);
        runs.lock().unwrap().extend(has_begun.load(SeqCst).then_some((board.width(), result.0)));
        result
    });
    let news =
        |stage: Stage<'_>| _ = has_begun.fetch_or(matches!(stage, Stage::Explaining), SeqCst);
    let found = judge(&counted, &Settings { jobs: 1, ..five_moves() }, &news).unwrap();
    (found, runs.into_inner().unwrap())
}

#[test]
fn one_hang_is_waited_for_and_reported() {
    for hang in [Ending::OutOfTime, Ending::Asleep] {
        let (found, runs) = explaining(|board| match board.width() {
            1 => (Ending::Exited(0), "0".into()),
            _ => (hang, String::new()),
        });
        assert_eq!(runs.iter().filter(|&&(_, ending)| ending == hang).count(), 1);
        assert_eq!(found.report.verdict, Verdict::WrongAnswer);
        assert!(matches!(&found.other_failures[..], [other] if other.run.ending == hang));
    }
}

#[test]
fn a_crash_on_the_smallest_board_needs_few_runs() {
    let (found, runs) = explaining(|_| (Ending::Signal(11), String::new()));
    assert!(runs.len() <= 10 && found.counterexample.unwrap().minimal, "{runs:?}");
}

#[test]
fn a_rare_failure_is_shrunk_within_the_budget() {
    // It fails on one board of the suite, and on one in sixteen of those that have as many cells.
    for size in [5, 8, 20] {
        let suite = Problem::FiveMoves.chosen();
        let rare = suite.iter().rfind(|board| board.width() <= size).unwrap();
        let (_, runs) = explaining(|board| {
            let fails = board.width() == rare.width() && board.sum() % 32 == rare.sum() % 32;
            (Ending::Exited(0), (answer(board, 5) + u64::from(fails)).to_string())
        });
        let cells: usize = runs.iter().map(|(size, _)| size * size).sum();
        assert!(runs.len() <= 280 && cells <= 16_000, "{} runs, {cells} cells", runs.len());
    }
}
