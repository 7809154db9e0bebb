use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};

use super::*;
use crate::boards::{answer, bulk};
use crate::{Unfinished, Verdict};

#[test]
fn cases_come_first_and_rounds_last() {
    let settings =
        Settings { cases: vec![board("64 0/0 2")], rounds: 3, ..Settings::new(Problem::FiveMoves) };
    let judged = findings(&settings, right);
    assert_eq!(
        (judged.report.verdict, judged.report.tests_run),
        (Verdict::Accepted, Problem::FiveMoves.suite().len() + 4)
    );
    let last = Problem::FiveMoves.fresh_board(0, 2);
    for (failing, position) in [(&settings.cases[0], 1), (&last, judged.report.tests)] {
        let program = |board: &Board| {
            if board == failing { (Ending::Flood, String::new()) } else { right(board) }
        };
        assert_eq!(findings(&settings, program).report.tests_run, position);
    }
}

#[test]
fn a_crash_is_shrunk_and_a_limit_is_not() {
    let fail_with = |ending| {
        let program =
            |board: &Board| if board.width() >= 4 { (ending, String::new()) } else { right(board) };
        let judged = findings(&Settings::new(Problem::FiveMoves), program);
        (judged.report.verdict, bulk(&judged.counterexample.unwrap().board) == (4, 1, 2))
    };
    assert_eq!(fail_with(Ending::Signal(11)), (Verdict::RuntimeError, true));
    assert_eq!(fail_with(Ending::Exited(1)), (Verdict::RuntimeError, true));
    assert_eq!(fail_with(Ending::OutOfTime), (Verdict::TimeLimit, false));
    assert_eq!(fail_with(Ending::OutOfMemory), (Verdict::MemoryLimit, false));
}

#[test]
fn what_may_be_bad_luck_is_given_a_second_chance() {
    for ending in [Ending::OutOfTime, Ending::Asleep, Ending::Signal(9)] {
        let happened = AtomicBool::new(false);
        let program = |board: &Board| {
            if board.width() == 5 && !happened.swap(true, SeqCst) {
                (ending, String::new())
            } else {
                right(board)
            }
        };
        let judged = findings(&Settings { jobs: 1, ..five_moves() }, program);
        assert_eq!(
            (judged.report.verdict, judged.report.tests_run),
            (Verdict::Accepted, judged.report.tests)
        );
    }
}

#[test]
fn debug_lines_hide_no_other_failure() {
    for (ending, verdict) in [
        (Ending::OutOfTime, Verdict::TimeLimit),
        (Ending::Asleep, Verdict::TimeLimit),
        (Ending::OutOfMemory, Verdict::MemoryLimit),
        (Ending::Flood, Verdict::OutputLimit),
        (Ending::Signal(11), Verdict::RuntimeError),
    ] {
        let program = |board: &Board| match board.width() {
            1 => (Ending::Exited(0), format!("debug\n{}", board.largest())),
            _ => (ending, String::new()),
        };
        let found = findings(&five_moves(), program);
        assert_eq!(found.report.verdict, verdict);
        assert!(matches!(&found.other_failures[..], [other] if other.noisy));
    }
}

#[test]
fn a_right_value_in_another_form_is_wrong_but_not_noisy() {
    let judged = judge_printing(|board| format!("{}.0", answer(board, 5)));
    let found = judged.counterexample.unwrap();
    assert_eq!(
        (judged.report.verdict, found.noisy, found.answer),
        (Verdict::WrongAnswer, false, Some(2))
    );
}

#[test]
fn a_cancelled_check_says_how_far_it_got() {
    let interrupted = |wrong_size: usize| {
        let settings = Settings { jobs: 1, ..five_moves() };
        let runs = AtomicUsize::new(0);
        let program = |board: &Board| {
            if runs.fetch_add(1, SeqCst) + 1 == 12 {
                settings.cancel.cancel();
            }
            if board.width() == wrong_size { (Ending::Exited(0), "3".into()) } else { right(board) }
        };
        let Err(Unfinished::Interrupted(so_far)) = judge(&Fake(program), &settings, &|_| {}) else {
            panic!("it was not interrupted")
        };
        assert_eq!(runs.load(SeqCst), 12);
        (so_far.passed, so_far.found.map(|found| found.report.verdict))
    };
    assert_eq!(interrupted(20), (12, None));
    let tiny = Problem::FiveMoves.suite().iter().filter(|board| board.width() == 1).count();
    assert_eq!(interrupted(2), (tiny, Some(Verdict::WrongAnswer)));
}

#[test]
fn debug_lines_around_a_right_answer_are_only_that() {
    for (before, after) in
        [("depth 3\n", ""), ("", "\ntook 12 ms"), ("max = ", ""), ("[2, 4]\n", "\n1 2 3")]
    {
        let judged = judge_printing(|board| format!("{before}{}{after}", answer(board, 5)));
        let found = judged.counterexample.unwrap();
        assert_eq!(
            (judged.report.verdict, found.noisy, found.answer),
            (Verdict::WrongAnswer, true, Some(2))
        );
        assert!(judged.diagnosis.is_none() && judged.symptoms.is_none());
    }
}

#[test]
fn the_answer_is_found_before_other_numbers_even_if_it_is_often_wrong() {
    let judged = judge_printing(|board| format!("{}\nvisited 1364", answer(board, 4)));
    assert_eq!(judged.diagnosis.unwrap().mistakes, [Mistake::TooFewMoves(4)]);
}

#[test]
fn a_wrong_answer_among_debug_lines_is_diagnosed() {
    for after in ["", "\nvisited 1364"] {
        let judged = judge_printing(|board| {
            format!("size {}\n{}{after}", board.width(), modelled(&[Mistake::NoRepeat], 5, board))
        });
        assert_eq!(judged.diagnosis.unwrap().mistakes, [Mistake::NoRepeat]);
        assert!(judged.counterexample.unwrap().noisy);
    }
}
