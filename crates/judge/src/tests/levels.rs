//! A check goes as far as it is asked to, and no further.

use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};

use super::*;
use crate::boards::answer;
use crate::{Show, Verdict};

/// The findings on a search of four moves, and how often it was run.
fn four_moves(show: Show) -> (Findings, usize) {
    let runs = AtomicUsize::new(0);
    let found = findings(&Settings { show, jobs: 1, ..five_moves() }, |board| {
        runs.fetch_add(1, SeqCst);
        (Ending::Exited(0), answer(board, 4).to_string())
    });
    (found, runs.into_inner())
}

#[test]
fn the_verdict_takes_no_run_after_the_failing_test() {
    let (found, runs) = four_moves(Show::Verdict);
    assert_eq!((found.report.verdict, runs), (Verdict::WrongAnswer, found.report.tests_run));
}

#[test]
fn the_board_is_that_of_a_whole_check_but_has_no_cause() {
    let [board, cause] = [Show::Board, Show::Cause].map(|show| four_moves(show).0);
    assert!(cause.diagnosis.is_some() && cause.watched.is_some());
    assert!(board.diagnosis.is_none() && board.watched.is_none() && board.symptoms.is_none());
    let [board, cause] = [board, cause].map(|found| found.counterexample.unwrap());
    assert_eq!((board.board, board.minimal), (cause.board, true));
}
