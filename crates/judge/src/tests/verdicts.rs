use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

use super::*;
use crate::Verdict;
use crate::boards::{answer, bulk};

fn right(board: &Board) -> (Ending, String) {
    (Ending::Exited(0), answer(board, 5).to_string())
}

#[test]
fn cases_come_first_and_rounds_last() {
    let settings =
        Settings { cases: vec![board("64 0/0 2")], rounds: 3, ..Settings::new(Problem::FiveMoves) };
    let report = judge_with(&settings, right);
    assert_eq!(
        (report.verdict, report.tests_run),
        (Verdict::Accepted, Problem::FiveMoves.suite().len() + 4)
    );
    let last = Problem::FiveMoves.fresh_board(0, 2);
    for (failing, position) in [(&settings.cases[0], 1), (&last, report.tests)] {
        let program = |board: &Board| {
            if board == failing { (Ending::Flood, String::new()) } else { right(board) }
        };
        assert_eq!(judge_with(&settings, program).tests_run, position);
    }
}

#[test]
fn a_crash_is_shrunk_and_a_limit_is_not() {
    let fail_with = |ending| {
        let program =
            |board: &Board| if board.width() >= 4 { (ending, String::new()) } else { right(board) };
        let report = judge_with(&Settings::new(Problem::FiveMoves), program);
        (report.verdict, bulk(&report.counterexample.unwrap().board) == (4, 1, 2))
    };
    assert_eq!(fail_with(Ending::Signal(11)), (Verdict::RuntimeError, true));
    assert_eq!(fail_with(Ending::Exited(1)), (Verdict::RuntimeError, true));
    assert_eq!(fail_with(Ending::OutOfTime), (Verdict::TimeLimit, false));
    assert_eq!(fail_with(Ending::OutOfMemory), (Verdict::MemoryLimit, false));
}

#[test]
fn one_slow_run_is_given_a_second_chance() {
    let was_slow = AtomicBool::new(false);
    let program = |board: &Board| {
        if board.width() == 5 && !was_slow.swap(true, SeqCst) {
            (Ending::OutOfTime, String::new())
        } else {
            right(board)
        }
    };
    let report = judge_with(&Settings::new(Problem::FiveMoves), program);
    assert_eq!((report.verdict, report.tests_run), (Verdict::Accepted, report.tests));
}

#[test]
fn debug_lines_around_a_right_answer_are_only_that() {
    for (before, after) in
        [("depth 3\n", ""), ("", "\ntook 12 ms"), ("max = ", ""), ("[2, 4]\n", "\n1 2 3")]
    {
        let report = judge_printing(|board| format!("{before}{}{after}", answer(board, 5)));
        let found = report.counterexample.unwrap();
        assert_eq!(
            (report.verdict, found.noisy, found.answer),
            (Verdict::WrongAnswer, true, Some(2))
        );
        assert!(report.diagnosis.is_none() && report.symptoms.is_none());
    }
}

#[test]
fn a_wrong_answer_among_debug_lines_is_diagnosed() {
    for after in ["", "\nvisited 1364"] {
        let report = judge_printing(|board| {
            format!("size {}\n{}{after}", board.width(), modelled(&[Mistake::NoRepeat], 5, board))
        });
        assert_eq!(report.diagnosis.unwrap().mistakes, [Mistake::NoRepeat]);
        assert!(report.counterexample.unwrap().noisy);
    }
}
