//! The shapes of a search, how one is chosen, and how its boards are turned.

use Direction::{Left, Up};

use super::probe::Probe;
use super::program::{PUSH, Program, RIGHT, Rule, Search, push, write_cells};
use super::*;
use crate::Language;
use crate::grid::Symmetry;
use crate::steps::{Legal, Shape, Step, as_the_move_has_them, choose};
use crate::trace::Trace;

fn python(rest: &str) -> Code {
    Code::new(Language::Python, &[PUSH, rest].concat())
}

/// The kind of the chosen shape, with the first line of each of its sites.
fn chosen(code: &Code, traces: &[Trace]) -> Option<String> {
    let (kind, sites) = match choose(code, traces, &Legal::default())? {
        Shape::Recursion { functions, .. } => ("recursion", functions),
        Shape::Sequence { site, .. } => ("sequence", vec![site]),
        Shape::Fan(mover) => ("fan", vec![mover.site]),
        Shape::Calls(movers) => ("calls", movers.iter().map(|mover| mover.site).collect()),
    };
    let lines = sites.iter().map(|&site| line(code, code.sites[site].first_line));
    Some(format!("{kind} {}", Vec::from_iter(lines).join(" ")))
}

fn shape_of(program: Program) -> Option<String> {
    let code = &program.code();
    chosen(code, &program.traces(code))
}

fn steps<'a>(code: &Code, trace: &'a Trace) -> Vec<Step<'a>> {
    choose(code, std::slice::from_ref(trace), &Legal::default()).unwrap().steps(code, trace)
}

#[test]
fn each_search_has_its_shape_and_its_steps() {
    for (search, shape, count, deepest) in [
        (Search::Recursion, "recursion def search(board, depth):", 4 + 16 + 64, Some(3)),
        (Search::Sequences, "sequence for way in ways:", 3 * 64, Some(3)),
        (Search::Queue, "calls def push(moved, way):", 4 + 16 + 64, None),
        (Search::InlineQueue, "fan for way in WAYS if depth < LIMIT else []:", 4 + 16 + 64, None),
    ] {
        let program = Program { search, ..RIGHT };
        let (code, legal) = (&program.code(), &Legal::default());
        let traces = program.traces(code);
        assert_eq!(chosen(code, &traces).unwrap(), shape);
        let steps = choose(code, &traces, legal).unwrap().steps(code, &traces[1]);
        assert_eq!(
            (steps.len(), steps.iter().map(|step| step.depth).max()),
            (count, Some(deepest))
        );
        assert!(steps.iter().all(|step| legal.is_move(&step.before, &step.after)), "{shape}");
    }
}

#[test]
fn a_loop_over_moves_has_3_to_12_turns_on_a_narrow_board() {
    let is_sequence = |limit| {
        let program = Program { search: Search::Sequences, limit, ways: &[Left], ..RIGHT };
        shape_of(program).unwrap().starts_with("sequence")
    };
    assert_eq!([2, 3, 12, 13].map(is_sequence), [false, true, true, false]);
}

#[test]
fn with_no_right_move_a_search_is_known_by_its_depth_and_its_breadth() {
    let rule: Rule =
        |grid, _| Grid::of_cells([&[2 * grid.cells()[0]], &grid.cells()[1..]].concat());
    let is_known = |limit, ways| shape_of(Program { rule, limit, ways, ..RIGHT }).is_some();
    assert!(is_known(4, &[Left, Up]));
    assert!(!is_known(3, &Direction::ALL));
    assert!(!is_known(4, &[Left]));
}

fn doubled(grid: &Grid, times: usize) -> Grid {
    Grid::of_cells(grid.cells().iter().map(|tile| tile << times))
}

/// The shape of a script that calls `push` on each board, with a right result for the first few.
fn shape_of_pushes(boards: &[Grid], right: usize) -> Option<String> {
    let code = &python("push(board, way)\n");
    let mut probe = Probe::new(code, &boards[0]);
    for (index, before) in boards.iter().enumerate() {
        let after = slid(before, Direction::ALL[index % 4]);
        let gained = doubled(before, 1);
        push(&mut probe, Left, before, if index < right { &after } else { &gained });
    }
    chosen(code, &[probe.trace()])
}

#[test]
fn a_function_needs_two_right_steps_and_more_than_15_in_100() {
    let is_taken = |right: usize, wrong| {
        let start = numbered(0);
        let doubled = |times| doubled(&start, times);
        let boards = [vec![start.clone(); right], (0..wrong).map(doubled).collect()].concat();
        shape_of_pushes(&boards, right).is_some()
    };
    assert_eq!([is_taken(1, 0), is_taken(2, 0)], [false, true]);
    assert_eq!([is_taken(3, 17), is_taken(3, 16)], [false, true]);
}

#[test]
fn nine_starting_boards_in_ten_must_come_from_the_shape_itself() {
    let is_taken = |own: usize| {
        let start = numbered(0);
        let doubled = |times| doubled(&start, times);
        let boards = [vec![start.clone(); 4], (0..own).map(doubled).collect(), vec![numbered(1)]];
        shape_of_pushes(&boards.concat(), 4).is_some()
    };
    assert_eq!([is_taken(8), is_taken(9)], [false, true]);
}

#[test]
fn a_shape_must_hold_all_the_code_that_merges() {
    let code = &python("push(board, way)\nboard[0] *= 2\n");
    let is_taken = |merges_outside| {
        let (start, mut probe) = (numbered(0), Probe::new(code, &numbered(0)));
        Direction::ALL
            .into_iter()
            .for_each(|way| push(&mut probe, way, &start, &slid(&start, way)));
        if merges_outside {
            probe.at("board[0]");
        }
        chosen(code, &[probe.trace()]).is_some()
    };
    assert_eq!([is_taken(false), is_taken(true)], [true, false]);
}

#[test]
fn an_inner_function_is_taken_only_if_it_scores_five_times_as_much_as_its_caller() {
    let code =
        &python("def play(board):\n    push(board)\ndef other():\n    push(board)\nplay(board)\n");
    let shape = |count| {
        let mut probe = Probe::new(code, &numbered(0));
        right_moves(count, |index, way, before, after| {
            if index < 2 {
                push(probe.at("play(").enter("play", 0).holds("board", before), way, before, after);
                probe.holds("board", after).leave();
            } else {
                push(probe.enter("other", 0), way, before, after);
                probe.leave();
            }
        });
        chosen(code, &[probe.trace()]).unwrap()
    };
    assert_eq!(shape(9), "calls def play(board):");
    assert_eq!(shape(10), "calls def push(moved, way): def play(board):");
}

#[test]
fn a_function_that_is_always_wrong_is_known_by_the_one_beside_it() {
    let code = &python("def other(moved):\n    moved[0] *= 2\npush(board, way)\nother(board)\n");
    let (start, mut probe) = (numbered(0), Probe::new(code, &numbered(0)));
    Direction::ALL.into_iter().for_each(|way| push(&mut probe, way, &start, &slid(&start, way)));
    probe.at("other(").enter("other", 0).holds("moved", &start);
    probe.at("moved[0]").holds("moved", &spoilt(&start)).leave();
    let shape = chosen(code, &[probe.trace()]).unwrap();
    assert_eq!(shape, "calls def push(moved, way): def other(moved):");
}

const FLAT_SEARCH: &str = "\
def search(board):
    for way in WAYS:
        push(moved, way)
        if moved != board:
            search(moved)
search(board)
";

/// One call of [`FLAT_SEARCH`], whose loop is acted out by `turns`.
fn flat_search(code: &Code, turns: impl Fn(&mut Probe<'_>, &Grid)) -> Trace {
    let (start, mut probe) = (numbered(0), Probe::new(code, &numbered(0)));
    turns(probe.at("search(").enter("search", 0).holds("board", &start).at("for way"), &start);
    probe.leave().trace()
}

fn go_on(probe: &mut Probe<'_>, board: &Grid) {
    probe.at("if moved").body("if moved").at("search(").enter("search", 0);
    probe.holds("board", board).leave();
}

#[test]
fn a_recursion_may_have_one_board_from_nowhere_for_ten_steps() {
    let code = &python(FLAT_SEARCH);
    let is_recursion = |moves| {
        let trace = flat_search(code, |probe, start| {
            for way in Direction::ALL.into_iter().cycle().take(moves) {
                push(probe.body("for way"), way, start, &slid(start, way));
                go_on(probe, &slid(start, way));
            }
            go_on(probe.body("for way"), &numbered(1));
        });
        chosen(code, &[trace]).unwrap().starts_with("recursion")
    };
    assert_eq!([9, 10].map(is_recursion), [false, true]);
}

/// Acts out the first `count` moves of a search by breadth that change the board. All differ.
fn right_moves(count: usize, mut act: impl FnMut(usize, Direction, &Grid, &Grid)) {
    let (mut boards, mut made) = (vec![numbered(0)], 0);
    for index in 0.. {
        let before = boards[index].clone();
        for way in Direction::ALL {
            let after = slid(&before, way);
            if made == count {
                return;
            } else if !boards.iter().any(|known| known.is_like(&after)) {
                act(made, way, &before, &after);
                boards.push(after);
                made += 1;
            }
        }
    }
}

#[test]
fn a_recursion_needs_a_tenth_of_its_steps_right_and_a_tenth_as_many_as_a_rival() {
    let code = &python(FLAT_SEARCH);
    // It goes on from two of the right moves, and from all of the wrong ones.
    let is_recursion = |right, wrong| {
        let trace = flat_search(code, |probe, start| {
            for after in (1..=wrong).map(|times| doubled(start, times)) {
                push(probe.body("for way"), Up, start, &after);
                go_on(probe, &after);
            }
            right_moves(right, |index, way, before, after| {
                push(probe.body("for way"), way, before, after);
                if index < 2 {
                    go_on(probe, after);
                }
            });
        });
        chosen(code, &[trace]).is_some_and(|shape| shape.starts_with("recursion"))
    };
    assert_eq!([is_recursion(2, 18), is_recursion(2, 19)], [true, false]);
    assert_eq!([is_recursion(20, 1), is_recursion(21, 1)], [true, false]);
}

#[test]
fn a_move_that_is_tried_and_dropped_is_no_part_of_the_next_step() {
    let code = &python(FLAT_SEARCH);
    let trace = flat_search(code, |probe, start| {
        for way in Direction::ALL {
            push(probe.body("for way"), way, start, &slid(start, way));
            match way {
                Up => drop(probe.at("if moved")),
                _ => go_on(probe, &slid(start, way)),
            }
        }
    });
    let first = &steps(code, &trace)[0];
    let pushes =
        first.sites().filter(|&(_, site)| code.sites[site].name.as_deref() == Some("push"));
    assert_eq!((pushes.count(), first.is_direct), (1, false));
}

#[test]
fn a_stack_of_boards_is_read_by_depth() {
    let code = &python(FLAT_SEARCH);
    let (start, mut probe) = (numbered(0), Probe::new(code, &numbered(0)));
    let stack = |top: &Grid| [start.clone(), top.clone(), grid("0 0 0 / 0 0 0 / 0 0 0")];
    probe.global_holds("boards", &stack(&start)).at("search(").enter("search", 0).at("for way");
    for way in Direction::ALL {
        probe.body("for way").at("push(").enter("push", 0).at("for cell").leave();
        probe.global_holds("boards", &stack(&slid(&start, way)));
        probe.at("search(").enter("search", 0).leave();
    }
    let trace = probe.leave().trace();
    let steps = steps(code, &trace);
    let boards = Vec::from_iter(steps.iter().map(|step| (step.before.clone(), step.after.clone())));
    assert_eq!(boards, Direction::ALL.map(|way| (start.clone(), slid(&start, way))));
}

/// Whether the steps of a function are read as its loop had them. In `plain` calls the loop got the
/// board as it was. In `turned` it got it turned, and in `late` it was turned after the loop.
fn is_read_turned(plain: usize, turned: usize, late: usize) -> bool {
    let source =
        PUSH.replace("    for cell", "    moved = turn(moved)\n    for cell") + "push(board)\n";
    let code = &Code::new(Language::Python, &source);
    let (start, mut probe) = (numbered(0), Probe::new(code, &numbered(0)));
    for call in 0..plain + turned + late {
        let is_turned = (plain..plain + turned).contains(&call);
        let given = if is_turned { start.turned(Symmetry(4)) } else { start.clone() };
        let after = slid(&given, Direction::ALL[call % 4]);
        let after = if call >= plain + turned { after.turned(Symmetry(4)) } else { after };
        probe
            .at("push(")
            .enter("push", 0)
            .holds("moved", &start)
            .at("moved =")
            .holds("moved", &given);
        write_cells(&mut probe, &given, &after);
        probe.leave();
    }
    let trace = probe.trace();
    as_the_move_has_them(code, steps(code, &trace), &Legal::default())[0].is_turned
}

#[test]
fn boards_are_turned_only_if_a_fifth_need_it_and_nearly_all_then_fit() {
    assert_eq!([is_read_turned(8, 2, 0), is_read_turned(9, 2, 0)], [true, false]);
    assert_eq!([is_read_turned(0, 20, 1), is_read_turned(0, 19, 1)], [true, false]);
}

#[test]
fn a_function_that_never_gets_the_input_only_ends_a_move() {
    let is_taken = |first: &Grid| {
        let code = &python("board = read()\npush(board, way)\n");
        let mut probe = Probe::new(code, &numbered(0));
        probe.at("board =").holds("board", &numbered(0)).global_holds("board", &[]);
        let mut before = first.clone();
        for way in [Left, Up].into_iter().chain(Direction::ALL) {
            push(&mut probe, way, &before, &slid(&before, way));
            before = slid(&before, way);
        }
        // Every board that it starts from is one of its own results.
        push(&mut probe, Left, &before, first);
        chosen(code, &[probe.trace()]).is_some()
    };
    assert_eq!([numbered(0), numbered(1)].each_ref().map(is_taken), [true, false]);
}
