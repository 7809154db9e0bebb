//! Each fault that `watch` finds, and its lines.

use Direction::{Down, Left, Right, Up};

use super::probe::Probe;
use super::program::{
    ALLOWED, Boards, FAILING, PUSH, Program, RIGHT, Rule, Search, push, watch_runs,
};
use super::*;
use crate::grid::Symmetry;
use crate::{Fault, Language, Origin, Probed, Symptom, Unseen, WrongMove};

const SEARCH: [&str; 2] = ["def search(board, depth):", "search(moved, depth + 1)"];
const STOPS: (&str, Note) = ("if depth == LIMIT:", Note::Was(true));
const GOES_ON: (&str, Note) = ("search(moved, depth + 1)", Note::GoesOn);

/// A move that does `change` to the tiles of each line, which start at the wall.
fn by_line(grid: &Grid, way: Direction, change: fn(&mut Vec<i64>)) -> Grid {
    let mut cells = vec![0; grid.cells().len()];
    for line in grid.lines(way) {
        let mut tiles = grid.tiles_in(&line);
        change(&mut tiles);
        line.into_iter().zip(tiles).for_each(|(cell, tile)| cells[cell] = tile);
    }
    Grid::of_cells(cells)
}

fn never_merging(grid: &Grid, way: Direction) -> Grid {
    by_line(grid, way, |_| {})
}

fn merging_twice(grid: &Grid, way: Direction) -> Grid {
    slid(&slid(grid, way), way)
}

fn wrong_move(program: Program) -> WrongMove {
    match program.watch_on("4 0 0 / 2 0 0 / 2 0 0").unwrap().fault {
        Fault::Move(wrong) => wrong,
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_wrong_move_is_found_in_any_shape_and_shrunk() {
    for search in [Search::Recursion, Search::Sequences, Search::Queue, Search::InlineQueue] {
        let wrong = wrong_move(Program { search, rule: merging_twice, ..RIGHT });
        let mut tiles = Vec::from_iter(wrong.before.cells().filter(|&tile| tile != 0));
        tiles.sort_unstable();
        assert_eq!((wrong.symptom, tiles), (Symptom::MergedTwice, vec![2, 2, 4]), "{search:?}");
        assert_eq!(
            merging_twice(&Grid::from(&wrong.before), wrong.direction.unwrap()),
            wrong.after
        );
        assert_eq!((wrong.right.len(), wrong.also_wrong.len()), (0, 3), "{search:?}");
        assert!(!(wrong.is_later || wrong.rotates || wrong.needs_large_tiles), "{wrong:?}");
    }
}

#[test]
fn one_wrong_direction_is_named_and_the_others_are_cleared() {
    let rule: Rule =
        |grid, way| if way == Down { merging_twice(grid, way) } else { slid(grid, way) };
    let wrong = wrong_move(Program { rule, ..RIGHT });
    assert_eq!((wrong.symptom, wrong.direction), (Symptom::MergedTwice, Some(Down)));
    assert_eq!((wrong.right, wrong.also_wrong), (vec![Up, Left, Right], vec![]));
}

#[test]
fn a_direction_that_does_nothing_is_a_wrong_move() {
    let rule: Rule = |grid, way| if way == Up { grid.clone() } else { slid(grid, way) };
    let wrong = wrong_move(Program { rule, ..RIGHT });
    assert_eq!((wrong.symptom, wrong.direction), (Symptom::NoChange, Some(Up)));
}

#[test]
fn a_move_that_leaves_the_board_turned_is_shown_turned_and_names_no_other_direction() {
    let rule: Rule = |grid, way| merging_twice(grid, way).turned(Symmetry(4));
    let wrong = wrong_move(Program { rule, ..RIGHT });
    assert_eq!(merging_twice(&Grid::from(&wrong.before), wrong.direction.unwrap()), wrong.after);
    assert!(wrong.rotates && wrong.right.is_empty() && wrong.also_wrong.is_empty(), "{wrong:?}");
}

#[test]
fn only_tiles_above_32_count_as_large() {
    fn stops_at<const TILE: i64>(grid: &Grid, way: Direction) -> Grid {
        let is_large = grid.cells().iter().any(|&tile| tile >= TILE);
        if is_large { never_merging(grid, way) } else { slid(grid, way) }
    }
    let needs_large_tiles = |rule, failing| {
        let seen = Program { rule, ..RIGHT }.watch_on(failing);
        let Fault::Move(wrong) = seen.unwrap().fault else { panic!() };
        (wrong.before.largest(), wrong.needs_large_tiles)
    };
    assert_eq!(needs_large_tiles(stops_at::<32>, "32 32 / 0 0"), (32, false));
    assert_eq!(needs_large_tiles(stops_at::<64>, "64 64 / 0 0"), (64, true));
}

#[test]
fn the_board_that_a_move_was_wrongly_given_has_an_origin() {
    let check = |copies: fn(Boards<'_>) -> Grid, wanted| {
        let program = Program { copies, ..RIGHT };
        let (code, seen) = (&program.code(), program.watch().unwrap());
        let Fault::OtherBoard { reached, used, origin } = &seen.fault else { panic!("{seen:?}") };
        assert_eq!(*origin, wanted);
        assert!(!used.is_like(&Grid::from(reached)), "{seen:?}");
        assert_eq!(shown(code, &seen), SEARCH);
        assert!(marked(code, &seen).iter().any(|mark| mark.0 == "push(moved, way)"), "{seen:?}");
    };
    check(|boards| boards.input.clone(), Origin::Input);
    check(|boards| boards.last.clone(), Origin::OtherMoves);
    check(
        |boards| {
            if boards.reached.tiles() > 4 { spoilt(boards.reached) } else { boards.reached.clone() }
        },
        Origin::NoMoves,
    );
}

#[test]
fn two_moves_in_one_step_are_a_fault_of_the_search() {
    let program = Program { falls_through: Some(Down), ..RIGHT };
    let seen = program.watch().unwrap();
    let Fault::OtherBoard { reached, used, origin } = &seen.fault else { panic!("{seen:?}") };
    assert_eq!((*origin, used), (Origin::ExtraMove, &Grid::from(&reached.slide(Down))));
    assert_eq!(marked(&program.code(), &seen), [GOES_ON]);
}

#[test]
fn a_right_move_whose_result_is_dropped_is_unused() {
    let program = Program { drops: Some(Right), ..RIGHT };
    let seen = program.watch().unwrap();
    let Fault::UnusedMove { before, direction: Right } = &seen.fault else { panic!("{seen:?}") };
    assert!(*before == seen.input && before.slide(Right) != *before, "{seen:?}");
    assert_eq!(marked(&program.code(), &seen), [GOES_ON]);
}

#[test]
fn a_direction_that_is_left_out_points_at_the_loop() {
    let program = Program { ways: &[Left, Right], ..RIGHT };
    let (code, seen) = (&program.code(), program.watch().unwrap());
    let Fault::NeverPlayed { path, direction, is_dead_end, is_made_elsewhere } = &seen.fault else {
        panic!("{seen:?}")
    };
    assert_eq!(
        (&path[..], *direction, *is_dead_end, *is_made_elsewhere),
        (&[][..], Up, false, false)
    );
    assert_eq!((&seen.input, shown(code, &seen)), (&board(FAILING), SEARCH));
    assert_eq!(marked(code, &seen), [("for way in WAYS:", Note::Turns(2))]);
}

#[test]
fn a_search_that_stops_early_points_at_its_condition() {
    for limit in [1, 2] {
        let program = Program { limit, ..RIGHT };
        let seen = program.watch().unwrap();
        let Fault::TooFewMoves { path, allowed: ALLOWED, .. } = &seen.fault else {
            panic!("{seen:?}")
        };
        assert_eq!((path.len(), marked(&program.code(), &seen)), (limit, vec![STOPS]));
    }
}

#[test]
fn one_move_too_many_is_seen_even_in_a_trace_that_is_cut() {
    for is_cut in [false, true] {
        let program = Program { limit: 4, is_cut, ..RIGHT };
        let failing = "2 2 4 / 0 0 8 / 0 0 16";
        let (code, seen) = (&program.code(), program.watch_on(failing).unwrap());
        let Fault::TooManyMoves { path, allowed: ALLOWED, .. } = &seen.fault else {
            panic!("{seen:?}")
        };
        assert_eq!(
            (path.len(), &seen.input, marked(code, &seen)),
            (4, &board(failing), vec![STOPS])
        );
    }
}

#[test]
fn a_tile_that_was_held_and_not_printed_is_a_lost_answer() {
    for prints in [|best| best / 2, |best| best + 1] {
        let program = Program { prints, ..RIGHT };
        let seen = program.watch().unwrap();
        let Fault::LostAnswer { path, printed, is_cut: false } = &seen.fault else {
            panic!("{seen:?}")
        };
        let end = path.iter().fold(seen.input.clone(), |board, &way| board.slide(way));
        assert_eq!((&seen.input, end.largest(), *printed), (&board(FAILING), 32, Some(prints(32))));
        assert_eq!(
            marked(&program.code(), &seen),
            [("best = max(best, largest(board))", Note::SetsAnswer), ("print(best)", Note::Prints)]
        );
    }
}

/// Watches a program that holds the input, and then each of the boards that `held` gives.
fn watch_idle(held: fn(&Grid) -> Vec<Grid>, printed: i64) -> Result<Observation, Unseen> {
    let code = &Code::new(Language::Python, &format!("{PUSH}board = read()\n"));
    watch_runs(code, FAILING, 5, |input| {
        let input = Grid::from(input);
        let mut probe = Probe::new(code, &input);
        for grid in [vec![input.clone()], held(&input)].concat() {
            probe.at("board =").holds("board", &grid);
        }
        Ok(Probed { trace: probe.text(), printed: Some(printed) })
    })
}

#[test]
fn code_that_merges_and_never_runs_makes_no_moves() {
    let seen = watch_idle(|_| Vec::new(), 4).unwrap();
    assert!(matches!(seen.fault, Fault::NoMoves { direction: Up | Down }), "{seen:?}");
    assert_eq!((seen.input, seen.place.unwrap().first_line), (board(FAILING), 2));
    // A higher tile or another board shows that moves are made somewhere.
    assert_eq!(watch_idle(|_| Vec::new(), 8).err(), Some(Unseen::NoSteps));
    assert_eq!(watch_idle(|input| vec![slid(input, Up)], 4).err(), Some(Unseen::NoSteps));
}

#[test]
fn every_first_move_and_no_second_is_a_dead_end_even_with_no_shape() {
    let firsts = |input: &Grid| Direction::ALL.map(|way| slid(input, way)).to_vec();
    let seen = watch_idle(firsts, 16).unwrap();
    let Fault::NeverPlayed { path, is_dead_end: true, .. } = &seen.fault else {
        panic!("{seen:?}")
    };
    assert_eq!((path.len(), seen.place.is_none()), (1, true));
}

#[test]
fn a_board_that_is_passed_on_with_no_move_is_left_over() {
    let source = "def search():\n    for way in WAYS:\n        push(board, way)\n        search()\n    search()\nsearch()\n";
    let code = &Code::new(Language::Python, &[PUSH, source].concat());
    let seen = watch_runs(code, "2 2 4 / 0 8 4 / 2 0 16", ALLOWED, |input| {
        let input = Grid::from(input);
        let mut probe = Probe::new(code, &input);
        probe.holds("board", &input).at("search()").enter("search", 0);
        for way in Direction::ALL {
            push(&mut probe, way, &input, &slid(&input, way));
            probe.global_holds("board", &[slid(&input, way)]).at("search()").enter("search", 0);
            probe.at("for way").global_holds("board", &[slid(&slid(&input, way), Up)]).leave();
        }
        probe.at("search()").enter("search", 0).leave().leave();
        Ok(Probed { trace: probe.text(), printed: Some(0) })
    });
    let Fault::OtherBoard { reached, used, origin } = seen.clone().unwrap().fault else {
        panic!("{seen:?}")
    };
    assert_eq!((origin, used), (Origin::OtherMoves, Grid::from(&reached.slide(Up))));
}

#[test]
fn a_wrong_move_that_cannot_explain_the_answer_says_so() {
    let has_other_fault = |prints| {
        let seen = Program { rule: merging_twice, prints, ..RIGHT }
            .watch_on("4 0 0 / 2 0 0 / 2 0 0")
            .unwrap();
        (seen.fault.stage(), seen.context.has_other_fault)
    };
    assert_eq!(has_other_fault(|best| best), ("move", false));
    assert_eq!(has_other_fault(|_| 999), ("move", true));
}

#[test]
fn a_wrong_move_that_no_other_board_confirms_is_not_shown() {
    let rule: Rule = |before, way| {
        if *before == grid("2 64 / 0 0") { spoilt(before) } else { slid(before, way) }
    };
    assert_eq!(Program { rule, ..RIGHT }.watch_on("2 64 / 0 0").err(), Some(Unseen::Unconfirmed));
}
