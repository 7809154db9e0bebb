//! What is said from the runs alone.

use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};

use super::*;
use crate::boards::answer;
use crate::{Pattern, Verdict};

fn pattern_of(program: impl Fn(&Board) -> (Ending, String) + Sync) -> Option<&'static str> {
    let found = findings(&Settings { jobs: 1, ..five_moves() }, program);
    assert_ne!(found.report.verdict, Verdict::Accepted);
    assert!(found.pattern.is_none() || found.diagnosis.is_none());
    found.pattern.as_ref().map(Pattern::id)
}

#[test]
fn an_output_that_ignores_the_board_gets_no_mistake() {
    for text in ["0", "-1", "2", "16", "-2147483648", "-inf", "None", "", "best: 0"] {
        assert_eq!(pattern_of(|_| (Ending::Exited(0), text.into())), Some("same-output"), "{text}");
    }
    let but_for_one_cell = |board: &Board| match board.width() {
        1 => right(board),
        _ => (Ending::Exited(0), "0".into()),
    };
    assert_eq!(pattern_of(but_for_one_cell), Some("same-output"));
    assert_eq!(pattern_of(|board| (Ending::Exited(0), board.sum().to_string())), None);
}

#[test]
fn a_result_that_changes_is_not_shrunk_to_a_smallest_board() {
    // From seldom wrong to nearly always, by a wrong number or by a crash.
    for (period, wrong) in [(50, 1), (7, 1), (2, 1), (3, 2), (5, 4)] {
        for ending in [Ending::Exited(0), Ending::Signal(11)] {
            let runs = AtomicUsize::new(1);
            let program = |board: &Board| match runs.fetch_add(1, SeqCst) % period < wrong {
                true => (ending, (2 * answer(board, 5)).to_string()),
                false => right(board),
            };
            let found = findings(&Settings { jobs: 1, ..five_moves() }, program);
            assert!(matches!(found.pattern, Some(Pattern::Unsteady { .. })), "{wrong}/{period}");
            assert!(!found.counterexample.unwrap().minimal);
        }
    }
}

#[test]
fn a_crash_is_called_the_same_only_if_no_board_passes() {
    assert_eq!(pattern_of(|_| (Ending::Exited(1), String::new())), Some("same-crash"));
    let but_for_one_cell = |board: &Board| {
        if board.width() == 1 { right(board) } else { (Ending::Exited(1), String::new()) }
    };
    assert_eq!(pattern_of(but_for_one_cell), None);
}

#[test]
fn size_is_blamed_only_if_a_nearly_empty_board_fails() {
    let crashing = |fails: fn(&Board) -> bool| {
        pattern_of(
            |board| if fails(board) { (Ending::Signal(11), String::new()) } else { right(board) },
        )
    };
    assert_eq!(crashing(|board| board.width() == 20), Some("large-boards"));
    assert_eq!(crashing(|board| board.cells().filter(|&tile| tile > 0).count() > 40), None);
}

#[test]
fn size_is_not_blamed_if_smaller_boards_fail_by_their_output() {
    let program = |board: &Board| match board.width() {
        20 => (Ending::Signal(11), String::new()),
        _ => (Ending::Exited(0), format!("answer: {}", right(board).1)),
    };
    assert_eq!(pattern_of(program), None);
}
