//! Diagnosis with a model as the program. That shows that each model can be found, and no more.

use slide2048_engine::Direction;

use super::*;
use crate::boards::{answer, bulk, square};
use crate::{Pattern, Symptoms, Verdict};

fn diagnose(mistakes: &[Mistake], problem: Problem) -> Findings {
    let program =
        |board: &Board| (Ending::Exited(0), modelled(mistakes, problem.moves(), board).to_string());
    findings(&Settings::new(problem), program)
}

fn assert_named(mistakes: &[Mistake], problem: Problem) {
    let diagnosis = diagnose(mistakes, problem)
        .diagnosis
        .unwrap_or_else(|| panic!("{mistakes:?} is not named"));
    let is_true = |named: &Vec<Mistake>| {
        named.iter().map(|mistake| mistake.id()).eq(mistakes.iter().map(|mistake| mistake.id()))
    };
    assert!(
        is_true(&diagnosis.mistakes) || diagnosis.alternatives.iter().any(is_true),
        "{mistakes:?}: {diagnosis:?}"
    );
    assert!(diagnosis.departure.is_some(), "{mistakes:?}");
}

#[test]
fn the_first_and_last_variant_of_every_mistake_is_named() {
    let mut ids: Vec<_> = Mistake::all(5).into_iter().map(Mistake::id).collect();
    ids.sort_unstable();
    ids.dedup();
    for id in ids {
        let mut variants = variants(id, 5);
        variants.drain(1..variants.len().max(2) - 1);
        variants.into_iter().for_each(|variant| assert_named(&[variant], Problem::FiveMoves));
    }
}

#[test]
fn mistakes_are_named_at_ten_moves() {
    for id in ["double-merge", "no-repeat", "bad-bound", "too-few-moves"] {
        assert_named(&variants(id, 10)[..1], Problem::TenMoves);
    }
}

#[test]
fn a_pair_is_named() {
    for ids in [
        ["double-merge", "far-first"],
        ["wrong-end", "tile-cap"],
        ["through-blocker", "shared-backup"],
    ] {
        assert_named(&ids.map(|id| variants(id, 5)[0]), Problem::FiveMoves);
    }
}

#[test]
fn the_more_specific_of_two_equals_is_named() {
    let diagnosis = diagnose(&[Mistake::TooFewMoves(1)], Problem::FiveMoves).diagnosis.unwrap();
    assert_eq!(diagnosis.mistakes, [Mistake::NoChain]);
    assert_eq!(diagnosis.alternatives, [[Mistake::TooFewMoves(1)]]);
}

/// A search over a move function that no model has.
fn search_with(slide: fn(&Board, Direction) -> Board, board: &Board, moves: u16) -> u64 {
    let children = Direction::ALL.iter().filter(|_| moves > 0);
    children
        .map(|&direction| search_with(slide, &slide(board, direction), moves - 1))
        .fold(board.largest(), u64::max)
}

#[test]
fn an_unknown_mistake_gets_no_name_and_a_minimal_board() {
    let skips_last_row: fn(&Board, Direction) -> Board = |board, direction| {
        let mut rows = board.slide(direction).to_rows();
        if direction == Direction::Right {
            rows[board.height() - 1] = board.to_rows().pop().unwrap();
        }
        Board::from_rows(rows).unwrap()
    };
    let judged = judge_printing(|board| search_with(skips_last_row, board, 5).to_string());
    let found = judged.counterexample.unwrap();
    assert!(judged.diagnosis.is_none() && found.minimal);

    let (cells, size) = (Vec::from_iter(found.board.cells()), found.board.width());
    let passes = |cells: Vec<u64>| {
        search_with(skips_last_row, &square(&cells), 5) == answer(&square(&cells), 5)
    };
    for at in 0..cells.len() {
        let others = || cells.iter().copied().enumerate();
        assert!(
            cells[at] == 0
                || passes(others().map(|(cell, tile)| if cell == at { 0 } else { tile }).collect())
        );
        let kept =
            others().filter(|(cell, _)| cell / size != at / size && cell % size != at % size);
        assert!(passes(kept.map(|(_, tile)| tile).collect()));
    }
}

#[test]
fn a_fault_only_on_large_boards_is_described() {
    let judged =
        judge_printing(|board| (answer(board, 5) + u64::from(board.width() > 8)).to_string());
    assert!(judged.report.verdict == Verdict::WrongAnswer && judged.diagnosis.is_none());
    assert_eq!(bulk(&judged.counterexample.unwrap().board), (9, 1, 2));
    let Symptoms { too_high, too_low, not_a_tile, boards, .. } = judged.symptoms.unwrap();
    assert!(too_high > 0 && not_a_tile == too_high && boards - too_high > 90);
    assert_eq!(too_low, 0);
    assert!(matches!(judged.pattern, Some(Pattern::LargeBoards { smaller }) if smaller > 90));
}

#[test]
fn shrinking_reaches_the_known_minimum() {
    for (id, smallest) in [
        ("double-merge", (3, 4, 16)),
        ("through-blocker", (3, 3, 8)),
        ("no-chain", (2, 2, 4)),
        ("tile-cap", (2, 2, 2048)),
    ] {
        let found = diagnose(&variants(id, 5)[..1], Problem::FiveMoves).counterexample.unwrap();
        assert_eq!(bulk(&found.board), smallest, "{id}");
    }
}

#[test]
fn the_report_does_not_depend_on_the_jobs() {
    for offset in [0, 1] {
        let mistakes = [variants("wrong-end", 5)[3]];
        let program = |board: &Board| {
            (
                Ending::Exited(0),
                (modelled(&mistakes, 5, board) + offset * u64::from(board.sum() % 64 == 6))
                    .to_string(),
            )
        };
        let [one, many] = [1, 7].map(|jobs| {
            format!(
                "{:?}",
                findings(&Settings { jobs, ..Settings::new(Problem::FiveMoves) }, program)
            )
        });
        assert_eq!(one, many);
    }
}
