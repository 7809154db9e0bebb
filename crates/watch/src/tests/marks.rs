//! The lines of a wrong move, and the marks of its writes.

use Direction::{Left, Up};

use super::probe::Probe;
use super::*;
use crate::moves::wrong_step;
use crate::steps::{Legal, choose};
use crate::trace::Trace;
use crate::{Fault, Language, Origin};

const SLIDE_AND_MERGE: &str = "\
def push(board):
    for cell in sliding():
        if board[cell]:
            board[to] = board[cell]
            board[cell] = 0
            board[last] = rest
    # gap
    for cell in merging():
        if twins(cell):
            board[cell] *= 2
push(board)
";
const PUTS: &str = "board[to] = board[cell]";
const EMPTIES: &str = "board[cell] = 0";
const PUTS_REST: &str = "board[last] = rest";
const MERGES: &str = "board[cell] *= 2";

/// The source, with so many empty lines between its two loops.
fn with_gap(lines: usize) -> Code {
    Code::new(Language::Python, &SLIDE_AND_MERGE.replace("    # gap\n", &"\n".repeat(lines)))
}

fn with_top(row: &str) -> Grid {
    grid(&format!("{row} / 0 0 0 0 / 0 0 0 0 / 0 0 0 0"))
}

/// A board, and each statement of a call of `push` with the board that it leaves.
type Push<'a> = (Grid, Vec<(&'a str, Grid)>);

fn diagnose(code: &Code, traces: &[Trace]) -> Observation {
    let legal = &Legal::default();
    let shape = choose(code, traces, legal).unwrap();
    let steps = Vec::from_iter(traces.iter().flat_map(|trace| shape.steps(code, trace)));
    wrong_step(code, &shape, &steps, &traces[0].input, legal).unwrap().seen
}

/// What is seen of some calls, and of ten right moves to the left. Each has a run of its own.
fn seen_among_right<'a>(code: &Code, calls: impl IntoIterator<Item = Push<'a>>) -> Observation {
    let right = (0..10).map(numbered).map(|one| (one.clone(), vec![(PUTS, slid(&one, Left))]));
    let traces = right.chain(calls).map(|(before, writes)| {
        let mut probe = Probe::new(code, &before);
        probe.at("push(").enter("push", 0).holds("board", &before);
        for (head, merges) in [("for cell in sliding", false), ("for cell in merging", true)] {
            probe.at(head);
            for (statement, grid) in writes.iter().filter(|(one, _)| (*one == MERGES) == merges) {
                probe.body(head).at(statement).holds("board", grid);
            }
        }
        probe.leave().trace()
    });
    diagnose(code, &Vec::from_iter(traces))
}

/// The same for one call, on a board that has only a top row.
fn seen(code: &Code, before: &str, writes: &[(&str, &str)]) -> Observation {
    let writes = writes.iter().map(|&(statement, row)| (statement, with_top(row)));
    seen_among_right(code, [(with_top(before), writes.collect())])
}

/// The first mark.
#[track_caller]
fn has_mark(before: &str, writes: &[(&str, &str)], wanted: (&str, Note)) {
    let code = &with_gap(0);
    assert_eq!(marked(code, &seen(code, before, writes))[0], wanted);
}

#[test]
fn the_first_write_of_a_tile_that_stays_in_a_wrong_cell_is_marked() {
    let wrote = |column, tile| Note::Wrote { row: 0, column, tile };
    has_mark("2 0 0 4", &[(PUTS, "2 0 4 4"), (EMPTIES, "2 0 4 0")], (PUTS, wrote(2, 4)));
    has_mark("2 4 0 0", &[(PUTS_REST, "2 4 0 4"), (PUTS, "2 4 2 4")], (PUTS_REST, wrote(3, 4)));
}

#[test]
fn a_tile_that_the_rules_do_not_give_is_marked_where_it_is_made() {
    let writes = [(PUTS, "4 0 4 0"), (PUTS_REST, "8 0 0 0"), (MERGES, "0 8 0 0")];
    has_mark("2 2 4 0", &writes, (PUTS_REST, Note::Stored(8)));
    has_mark("2 2 4 0", &[(PUTS, "4 0 4 0"), (MERGES, "8 0 0 0")], (MERGES, Note::Made(8)));
}

#[test]
fn a_lost_tile_is_marked_where_it_is_written_over_or_else_where_it_is_taken() {
    has_mark(
        "2 4 0 0",
        &[(EMPTIES, "2 0 0 0")],
        (EMPTIES, Note::Took { row: 0, column: 1, tile: 4 }),
    );
    let merged_first =
        [(EMPTIES, "0 2 0 0"), (EMPTIES, "0 0 0 0"), (PUTS, "4 0 0 0"), (PUTS_REST, "0 0 0 0")];
    has_mark("2 2 0 0", &merged_first, (PUTS_REST, Note::Took { row: 0, column: 0, tile: 4 }));
    let overwrote = Note::Overwrote { row: 0, column: 0, old: 4, new: 2 };
    has_mark("4 2 0 0", &[(EMPTIES, "4 0 0 0"), (PUTS, "2 0 0 0")], (PUTS, overwrote));
}

#[test]
fn a_merge_that_leaves_its_source_is_marked() {
    has_mark(
        "2 2 0 0",
        &[(MERGES, "4 2 0 0")],
        (MERGES, Note::Wrote { row: 0, column: 0, tile: 4 }),
    );
}

#[test]
fn no_write_is_to_blame_for_a_merge_that_is_left_out() {
    let writes = [(PUTS, "2 2 2 0"), (EMPTIES, "2 2 0 0")];
    has_mark("2 0 2 0", &writes, ("for cell in merging():", Note::Turns(0)));
}

#[test]
fn the_symptom_picks_the_loop_when_both_do_not_fit_in_30_lines() {
    let first_line = |gap, before, writes: &[(&str, &str)]| {
        let code = &with_gap(gap);
        let seen = seen(code, before, writes);
        let Fault::Move(wrong) = &seen.fault else { panic!("{seen:?}") };
        (shown(code, &seen)[0].to_owned(), wrong.other_places.len())
    };
    let (sliding, merging) =
        ("for cell in sliding():".to_owned(), "for cell in merging():".to_owned());
    let not_merged = [(PUTS, "2 2 0 0")];
    assert_eq!(first_line(22, "2 0 2 0", &not_merged), (sliding.clone(), 0));
    assert_eq!(first_line(23, "2 0 2 0", &not_merged), (merging.clone(), 1));
    // Left behind, lost in each loop, and passed.
    assert_eq!(first_line(23, "2 0 0 4", &[(PUTS, "2 0 4 0")]), (sliding.clone(), 1));
    assert_eq!(first_line(23, "2 4 0 0", &[(EMPTIES, "2 0 0 0")]), (sliding.clone(), 1));
    assert_eq!(first_line(23, "2 0 4 0", &[(PUTS, "2 4 0 0"), (MERGES, "2 0 0 0")]), (merging, 1));
    assert_eq!(first_line(23, "2 0 4 8", &[(PUTS, "4 2 8 0")]), (sliding, 1));
}

#[test]
fn a_move_that_is_right_at_another_time_shows_its_start_and_up_to_50_more_results() {
    let code = &with_gap(23);
    let losing = |before: Grid| (before.clone(), vec![(MERGES, spoilt(&slid(&before, Left)))]);
    let found = |numbers: std::ops::Range<usize>| {
        let seen = seen_among_right(code, numbers.map(numbered).map(losing));
        let Fault::Move(wrong) = &seen.fault else { panic!("{seen:?}") };
        (wrong.is_right_elsewhere, shown(code, &seen)[0], wrong.more.len())
    };
    assert_eq!(found(0..1), (true, "for cell in sliding():", 1));
    assert_eq!(found(10..61), (false, "for cell in merging():", 50));
}

#[test]
fn it_takes_ten_boards_to_tell_two_moves_from_a_wrong_one() {
    let is_extra_move = |count: usize| {
        let calls = (10..10 + count).map(numbered).map(|before| {
            let between = slid(&before, Up);
            (before, vec![(PUTS, between.clone()), (PUTS, slid(&between, Left))])
        });
        let seen = seen_among_right(&with_gap(0), calls);
        matches!(seen.fault, Fault::OtherBoard { origin: Origin::ExtraMove, .. })
    };
    assert_eq!([9, 10].map(is_extra_move), [false, true]);
}

#[test]
fn only_the_branch_of_the_wrong_direction_is_shown() {
    let source = "\
def push(board, way):
    if way == UP:
        for cell in columns():
            board[cell] *= 2
    else:
        for cell in rows():
            board[cell] <<= 1
push(board, way)
";
    let code = &Code::new(Language::Python, source);
    let traces = (0..20).map(|number| {
        let (before, way) = (&numbered(number), [Up, Left][number % 2]);
        let after = if number == 0 { spoilt(&slid(before, way)) } else { slid(before, way) };
        let mut probe = Probe::new(code, before);
        probe.at("push(").enter("push", way as usize).holds("board", before).at("if way");
        match way {
            Up => probe.body("if way").at("for cell in columns").at("board[cell] *="),
            _ => probe.body("else").at("for cell in rows").at("board[cell] <<="),
        };
        probe.holds("board", &after).leave().trace()
    });
    assert_eq!(shown(code, &diagnose(code, &Vec::from_iter(traces))), ["if way == UP:", MERGES]);
}
