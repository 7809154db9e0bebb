use rustc_hash::FxHashSet;
use slide2048_engine::Direction;

use super::*;
use crate::boards::{answer, bulk, exposes};
use crate::{Family, NoSuchBoard};

#[test]
fn the_suites_keep_to_the_judge() {
    for problem in [Problem::FiveMoves, Problem::TenMoves] {
        let suite = problem.chosen();
        assert!((100..=300).contains(&suite.len()));
        assert!(suite.iter().all(Problem::admits) && suite.is_sorted_by_key(bulk));
        assert_eq!((suite[0].width(), suite[suite.len() - 1].width()), (1, 20));
        assert!((0..4).all(|index| Problem::admits(&problem.fresh_board(1, index))));
    }
}

/// One board is too few: a second quirk of the program may hide the mistake there.
#[test]
fn three_boards_of_each_suite_expose_every_modelled_mistake() {
    for problem in [Problem::FiveMoves, Problem::TenMoves] {
        let (suite, moves) = (problem.chosen(), problem.moves());
        let mut missed = Mistake::all(moves);
        missed.retain(|&mistake| {
            suite.iter().filter(|board| exposes(board, mistake, moves)).nth(2).is_none()
        });
        assert_eq!(missed, [], "at {moves} moves");
    }
}

#[test]
fn the_suites_stay_cheap() {
    let cells = |suite: &[Board]| suite.iter().map(|board| board.cells().len()).sum::<usize>();
    for suite in [Problem::FiveMoves, Problem::TenMoves].map(Problem::chosen) {
        assert!(suite.len() <= 150 && cells(&suite) <= 7500);
    }
}

#[test]
fn an_accepted_program_has_passed_600_boards_and_a_judge_gets_200_of_them() {
    for problem in [Problem::FiveMoves, Problem::TenMoves] {
        let suite = problem.suite();
        assert!(FxHashSet::from_iter(&suite).len() >= 600 && suite.iter().all(Problem::admits));
    }
    let (suite, short) = (Problem::FiveMoves.suite(), Problem::FiveMoves.short_suite());
    assert!(short.len() == 200 && short.iter().all(|board| suite.contains(board)));
}

#[test]
fn families_are_what_they_say() {
    for size in [3, 4, 9] {
        let make = |family: Family| family.board(size, 4, 7, 0).unwrap();
        assert!(Family::ALL.into_iter().all(|family| Problem::admits(&make(family))));
        let (tight, short, stuck) =
            (make(Family::Tight), make(Family::OneMoveShort), make(Family::Stuck));
        let sequences =
            (0..256).map(|code| [0, 2, 4, 6].map(|shift| Direction::ALL[code >> shift & 3]));
        assert_eq!(
            sequences.filter(|moves| tight.play(moves).largest() == answer(&tight, 4)).count(),
            2
        );
        assert!(answer(&short, 4) < answer(&short, 5));
        assert!(Direction::ALL.into_iter().all(|direction| stuck.slide(direction) == stuck));
        assert_eq!(make(Family::Spike).cells().filter(|&tile| tile > 16).count(), 1);
    }
}

#[test]
fn impossible_families_say_so() {
    for (size, moves) in [(1, 5), (2, 5), (4, 0), (0, 5), (65, 5)] {
        assert_eq!(Family::Tight.board(size, moves, 1, 0), Err(NoSuchBoard::NotFound));
    }
    assert_eq!(Family::OneMoveShort.board(4, 13, 1, 0), Err(NoSuchBoard::TooManyMoves));
}

#[test]
fn a_seed_gives_the_same_boards_everywhere() {
    let boards = Family::ALL.map(|family| format!("{:?}", family.board(3, 3, 42, 1).unwrap()));
    assert_eq!(
        boards,
        [
            "Board(64 2 2/16 256 512/32 256 64)",
            "Board(8 2 8/4 4 4/4 4 2)",
            "Board(64 0 0/2 16 0/512 512 0)",
            "Board(0 0 0/0 2 0/0 0 0)",
            "Board(4 8 2/16 1024 2/8 4 4)",
            "Board(4 0 8/2 0 0/4 0 2)",
            "Board(0 1024 512/512 1024 1024/512 0 512)",
            "Board(512 64 4/2 256 2/128 16 32)",
            "Board(512 512 512/512 512 512/512 512 512)",
            "Board(512 1024 1024/1024 1024 512/1024 1024 1024)"
        ]
    );
}
