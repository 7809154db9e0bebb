//! Which sites a counting copy reports.

use super::program::{ALLOWED, Program, RIGHT, Search};
use super::{board, slid, spoilt};
use crate::trace::sites_in;
use crate::{Batch, Count, Request, counter};

/// The moves that the counting copy of a program would report.
fn counted(program: Program) -> Option<usize> {
    let code = &program.code();
    let mut batch = |requests: &[Request]| Batch {
        runs: requests.iter().map(|one| Ok(program.run(code, &one.board))).collect(),
        has_time: true,
    };
    let copy = counter(code, ALLOWED, None, &mut batch)?.text;
    let trace = program.run(code, &board("2 0 0 4 / 0 8 0 0 / 2 2 0 0 / 0 0 0 8")).trace;
    Some(sites_in(code, &trace).filter(|site| copy.contains(&format!(".at({site})"))).count())
}

#[test]
fn each_move_is_counted_once_in_every_kind_of_search() {
    let count = |search| counted(Program { search, ..RIGHT });
    let (tree, sequences) = (Some(4 + 16 + 64), Some(3 * 64));
    let searches = [Search::Recursion, Search::Queue, Search::InlineQueue, Search::Sequences];
    assert_eq!(searches.map(count), [tree, tree, tree, sequences]);
}

#[test]
fn steps_that_are_no_moves_are_not_counted() {
    let rule = |grid: &_, way| match way as usize {
        0 => spoilt(&slid(grid, way)),
        _ => slid(grid, way),
    };
    assert_eq!(counted(Program { rule, ..RIGHT }), None);
}

#[test]
fn a_count_knows_whether_the_run_ended() {
    let code = &RIGHT.code();
    let header = Request::of_a_count(&board("2"), 9).header();
    let read = |events: &str| Count::read(code, &(header.clone() + events));
    assert_eq!(read("2\n2\n.\n"), Count { moves: 2, has_ended: true });
    assert_eq!(read("2\n2\n2\n"), Count { moves: 3, has_ended: false });
}
