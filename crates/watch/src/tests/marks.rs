//! The lines of a wrong move, and the marks of its writes.

use Direction::Left;

use super::probe::Probe;
use super::*;
use crate::moves::wrong_step;
use crate::steps::{Legal, choose};
use crate::{Fault, Language};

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

/// What is seen of right moves to the left, and one more in which each statement leaves a top row.
fn seen(code: &Code, before: &str, writes: &[(&str, &str)]) -> Observation {
    let mut probe = Probe::new(code, &numbered(0));
    let call = |probe: &mut Probe<'_>, before: &Grid, writes: &[(&str, Grid)]| {
        probe.at("push(").enter("push", 0).holds("board", before);
        for (head, merges) in [("for cell in sliding", false), ("for cell in merging", true)] {
            probe.at(head);
            for (statement, grid) in writes.iter().filter(|(one, _)| (*one == MERGES) == merges) {
                probe.body(head).at(statement).holds("board", grid);
            }
        }
        probe.leave();
    };
    let mut traces = Vec::new();
    for number in 0..5 {
        call(&mut probe, &numbered(number), &[(PUTS, slid(&numbered(number), Left))]);
        traces.push(std::mem::replace(&mut probe, Probe::new(code, &numbered(number + 1))).trace());
    }
    let mut probe = Probe::new(code, &with_top(before));
    let writes = Vec::from_iter(writes.iter().map(|&(statement, row)| (statement, with_top(row))));
    call(&mut probe, &with_top(before), &writes);
    traces.push(probe.trace());

    let legal = &Legal::default();
    let shape = choose(code, &traces, legal).unwrap();
    let steps = Vec::from_iter(traces.iter().flat_map(|trace| shape.steps(code, trace)));
    wrong_step(code, &shape, &steps, legal).unwrap()
}

#[track_caller]
fn has_marks(before: &str, writes: &[(&str, &str)], wanted: &[(&str, usize)]) {
    let code = &with_gap(0);
    let wanted = wanted.iter().map(|&(line, column)| (line, Note::Wrote { row: 0, column }));
    assert_eq!(marked(code, &seen(code, before, writes)), Vec::from_iter(wanted));
}

#[test]
fn the_last_write_of_a_tile_to_a_wrong_cell_is_marked() {
    has_marks("2 0 0 4", &[(PUTS, "2 0 4 4"), (EMPTIES, "2 0 4 0")], &[(PUTS, 2)]);
    has_marks(
        "0 2 0 0",
        &[(PUTS, "4 2 0 0"), (EMPTIES, "4 0 0 0"), (MERGES, "8 0 0 0")],
        &[(MERGES, 0)],
    );
}

#[test]
fn emptying_a_cell_is_marked_only_if_that_loses_the_tile() {
    has_marks("2 4 0 0", &[(EMPTIES, "2 0 0 0")], &[(EMPTIES, 1)]);
    has_marks("2 4 0 0", &[(EMPTIES, "2 0 0 0"), (PUTS, "2 0 2 0")], &[(PUTS, 2)]);
}

#[test]
fn no_write_is_to_blame_for_a_merge_that_is_left_out() {
    has_marks("2 0 2 0", &[(PUTS, "2 2 2 0"), (EMPTIES, "2 2 0 0")], &[]);
}

#[test]
fn a_statement_is_marked_once_and_only_two_are() {
    let writes = [(PUTS, "2 4 8 0"), (PUTS_REST, "2 4 8 16"), (MERGES, "4 4 8 16")];
    has_marks("2 0 0 0", &writes, &[(PUTS, 1), (PUTS_REST, 3)]);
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
