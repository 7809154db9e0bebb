//! Picking given moves out of a search.

use slide2048_engine::Direction::{self, Down, Left, Right, Up};

use super::program::{ALLOWED, Program, RIGHT, Search};
use super::{board, slid, spoilt};
use crate::grid::Symmetry;
use crate::{Batch, Grid, Played, Request, Unseen, play};

const START: &str = "2 2 8 / 0 4 4 / 16 0 2";

fn played(program: Program, moves: &[Direction]) -> Played {
    let code = &program.code();
    let mut batch = |requests: &[Request]| Batch {
        runs: requests.iter().map(|one| Ok(program.run(code, &one.board))).collect(),
        has_time: true,
    };
    play(code, (&board(START), moves), ALLOWED, true, &mut batch)
}

fn by_the_rules(moves: &[Direction]) -> Vec<Grid> {
    (1..=moves.len()).map(|made| Grid::from(&board(START).play(&moves[..made]))).collect()
}

#[test]
fn every_kind_of_search_shows_its_moves_even_beyond_its_depth() {
    let moves = [Right, Down, Left, Up, Right];
    for search in [Search::Recursion, Search::Sequences, Search::Queue, Search::InlineQueue] {
        let seen = played(Program { search, ..RIGHT }, &moves);
        assert_eq!(seen.boards, by_the_rules(&moves), "{search:?}");
        assert!(!seen.is_turned && seen.unseen.is_none() && seen.skipped.is_empty());
    }
}

#[test]
fn a_wrong_move_is_shown_and_the_next_goes_on_from_it() {
    let rule =
        |grid: &Grid, way| if way == Up { spoilt(&slid(grid, way)) } else { slid(grid, way) };
    let moves = [Left, Up, Right];
    let seen = played(Program { rule, ..RIGHT }, &moves);
    let wrong = spoilt(&by_the_rules(&moves)[1]);
    assert_eq!(seen.boards[1..], [wrong.clone(), slid(&wrong, Right)]);
    assert_eq!(seen.differs_at(&board(START), &moves), Some(1));
}

#[test]
fn a_board_that_is_left_flipped_is_turned_back() {
    let rule = |grid: &Grid, way| slid(grid, way).turned(Symmetry(usize::from(way == Down)));
    let moves = [Down, Left, Down];
    let seen = played(Program { rule, ..RIGHT }, &moves);
    assert!(seen.is_turned);
    assert_eq!(seen.boards, by_the_rules(&moves));
}

#[test]
fn a_direction_that_is_never_tried_is_not_made_up() {
    let seen = played(Program { ways: &[Up, Down, Left], ..RIGHT }, &[Left, Right, Up]);
    assert_eq!((seen.boards, seen.unseen), (by_the_rules(&[Left]), Some(Unseen::NoDirection)));
}

#[test]
fn a_move_up_that_is_flipped_is_not_taken_for_a_right_move_down() {
    let flipped = |grid: &Grid| slid(grid, Up).turned(Symmetry(1));
    let rule = |grid: &Grid, way| match way {
        Down => slid(grid, Up).turned(Symmetry(1)),
        _ => slid(grid, way),
    };
    let seen = played(Program { rule, ..RIGHT }, &[Left, Down]);
    assert_eq!(seen.boards[1], flipped(&seen.boards[0]));
    assert_eq!((seen.differs_at(&board(START), &[Left, Down]), seen.is_turned), (Some(1), false));
}

#[test]
fn a_search_that_never_undoes_a_move_shows_the_board_that_it_goes_on_with() {
    let seen = played(Program { copies: |boards| boards.last.clone(), ..RIGHT }, &[Right]);
    assert_eq!(seen.boards, [by_the_rules(&Direction::ALL).pop().unwrap()]);
}
