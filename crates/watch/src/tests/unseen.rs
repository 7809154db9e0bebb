//! Why nothing sure was seen.

use super::probe::Probe;
use super::program::{ALLOWED, FAILING, Program, RIGHT, Search, watch_runs};
use super::*;
use crate::{Batch, Language, Probed, Request, Unseen, watch};

#[test]
fn a_right_program_of_any_shape_shows_nothing_wrong() {
    for search in [Search::Recursion, Search::Sequences, Search::Queue, Search::InlineQueue] {
        assert_eq!(
            Program { search, ..RIGHT }.watch().err(),
            Some(Unseen::NothingWrong),
            "{search:?}"
        );
    }
}

#[test]
fn a_trace_that_is_cut_shows_no_move_to_be_left_out() {
    let program = Program { ways: &[Direction::Left, Direction::Right], ..RIGHT };
    assert_eq!(program.watch().unwrap().fault.id(), "never-played");
    assert_eq!(Program { is_cut: true, ..program }.watch().err(), Some(Unseen::TooLong));
}

#[test]
fn a_program_with_no_move_has_no_steps_or_not_even_a_board() {
    let code = &Code::new(Language::Python, "board = read()\n");
    let reason = |held: fn(&Grid) -> Grid| {
        let run = |input: &Board| {
            let input = &Grid::from(input);
            let trace = Probe::new(code, input).at("board").holds("board", &held(input)).text();
            Ok(Probed { trace, printed: Some(0) })
        };
        watch_runs(code, FAILING, ALLOWED, run).err()
    };
    assert_eq!(
        [reason(Grid::clone), reason(spoilt)],
        [Some(Unseen::NoSteps), Some(Unseen::NoBoard)]
    );
}

#[test]
fn only_trouble_on_the_failing_board_is_the_reason() {
    let code = &RIGHT.code();
    let reason = |troubled: &str| {
        let run = |input: &Board| match *input == board(troubled) {
            true => Err(Unseen::Disturbed),
            false => Ok(RIGHT.run(code, input)),
        };
        watch_runs(code, FAILING, ALLOWED, run).err()
    };
    assert_eq!(reason(FAILING), Some(Unseen::Disturbed));
    assert_eq!(reason("2 4 / 0 2"), Some(Unseen::NothingWrong));
}

#[test]
fn the_last_board_of_the_survey_runs_only_if_there_is_time() {
    let code = &RIGHT.code();
    let batches = |has_time| {
        let mut sizes = Vec::new();
        let _ = watch(code, &board(FAILING), ALLOWED, &mut |requests| {
            sizes.push(requests.len());
            Batch { runs: requests.iter().map(|_| Err(Unseen::Disturbed)).collect(), has_time }
        });
        sizes
    };
    assert_eq!([batches(true), batches(false)], [vec![3, 1], vec![3]]);
}

#[test]
fn a_copy_that_is_too_slow_to_end_shows_a_wrong_move_in_its_start() {
    let rule = |grid: &Grid, way| {
        if way == Direction::Up { spoilt(&slid(grid, way)) } else { slid(grid, way) }
    };
    let program = Program { rule, is_cut: true, ..RIGHT };
    let code = &program.code();
    let run = |request: &Request| match request.is_only_start() {
        true => Ok(program.run(code, &request.board)),
        false => Err(Unseen::TooLong),
    };
    let mut batch =
        |requests: &[Request]| Batch { runs: requests.iter().map(run).collect(), has_time: true };
    assert_eq!(watch(code, &board(FAILING), ALLOWED, &mut batch).unwrap().fault.id(), "lost");
}
