//! The search under conditions that the public API cannot force, against the plain search.

use std::sync::Barrier;
use std::thread;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};
use web_time::Instant;

use super::depth_first::Visitor;
use super::pruning::ceiling;
use super::question::{Question, Search};
use super::storage::{SharedStack, Stack, Table};
use super::{Rule, Solver, Stats, plain};
use crate::Board;
use crate::board::{rank_of, tile_of};
use crate::kernel::LANES;

const MOVES: u16 = 7;

fn boards(side: usize) -> impl Iterator<Item = Board> {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let mut tile = move || [0, 2, 2, 4, 4, 8, 16][rng.next_u32() as usize % 7];
    (0..8).map(move |_| {
        Board::from_rows((0..side).map(|_| Vec::from_iter((0..side).map(|_| tile())))).unwrap()
    })
}

fn search<'a>(solver: &'a Solver, board: &'a Board, pile_size: usize) -> Search<'a> {
    let (known, goal) = (rank_of(board.largest()), ceiling::of(board) + 1);
    let mut search =
        Search::new(solver, Question { board, moves: MOVES.into(), known, goal }, Instant::now());
    search.budget.pile_size = pile_size;
    search
}

fn stack(search: &Search<'_>) -> Stack {
    Stack::new(search.root(), search.format, search.budget)
}

fn assert_exact(search: Search<'_>) {
    let (board, most) = (search.question.board, search.question.moves as usize);
    let (rank, moves) = search.finish(&mut Stats::default()).found.unwrap();
    assert_eq!(tile_of(rank), plain::shortest_moves(board, most).0, "{board:?}");
    assert!(moves.len() <= most && board.play(&moves).largest() == tile_of(rank));
}

/// A helper that starts may never get a pile. Here each thread takes one a round, all at once.
#[test]
fn threads_that_all_take_part() {
    const THREADS: usize = 4;
    // Each of these holds the mass bound, which would end such small searches in a few rounds.
    let bounds = [Rule::MassBound, Rule::ChildBound, Rule::GrandchildBound, Rule::ThreeMoveBound];
    let solver = bounds.into_iter().fold(Solver::new(MOVES), Solver::without);
    let mut full_rounds = 0;
    for board in boards(7) {
        let search = search(&solver, &board, 4);
        let (stack, table) = (SharedStack::new(stack(&search)), Table::new(1 << 10));
        let barrier = Barrier::new(THREADS);
        while !search.is_over() {
            let threads = if stack.full_piles() >= THREADS { THREADS } else { 1 };
            full_rounds += usize::from(threads > 1);
            let visit_one_pile = || {
                if threads > 1 {
                    barrier.wait();
                }
                Visitor::new(&search).visit_next(&stack, &table);
            };
            thread::scope(|scope| (0..threads).for_each(|_| _ = scope.spawn(visit_one_pile)));
        }
        assert_exact(search);
    }
    assert!(full_rounds > 100, "{full_rounds}");
}

#[test]
fn a_stack_with_no_memory_forgets_boards_and_makes_them_again() {
    let solver = Solver::new(MOVES);
    for (board, pile_size) in boards(6).zip([1, 3].into_iter().cycle()) {
        let mut search = search(&solver, &board, pile_size);
        search.budget.stack = 0;
        let (mut stack, table) = (stack(&search), Table::new(1 << 10));
        let mut forgot = false;
        while let Some(mut pile) = stack.pop().filter(|_| !search.is_over()) {
            forgot |= pile.boards.is_empty();
            pile.recall(&board, search.format);
            Visitor::new(&search).visit(&pile, &mut &table, |children| stack.push(children));
        }
        assert!(forgot);
        assert_exact(search);
    }
}

/// These come only after many boards, and the widest piles only with one kernel.
#[test]
fn piles_that_are_widened_and_sorted() {
    let kept = [Rule::SpentAxis, Rule::Reversal];
    let dropped = Rule::ALL.iter().copied().filter(|rule| !kept.contains(rule));
    let solver = dropped.fold(Solver::new(10), Solver::without);
    for board in boards(12).take(2) {
        let mut search = search(&solver, &board, LANES);
        (search.question.moves, search.budget.batch_size) = (10, LANES);
        let (mut stack, mut visitor) = (stack(&search), Visitor::new(&search));
        let (table, mut sorted) = (Table::new(0), 0);
        while let Some(pile) = stack.pop() {
            let is_one_kind = pile.nodes.iter().all(|node| node.kind() == pile.nodes[0].kind());
            sorted += usize::from(pile.len() == LANES && is_one_kind);
            visitor.visit(&pile, &mut &table, |children| stack.push(children));
        }
        assert!(sorted > 10, "{sorted}");
        assert_exact(search);
    }
}

#[test]
fn the_two_plain_searches_agree() {
    for (board, moves) in
        boards(4).flat_map(|board| (0..=5).map(move |moves| (board.clone(), moves)))
    {
        let (largest, shortest) = plain::shortest_moves(&board, moves);
        assert_eq!(plain::largest_tile(&board, moves), largest, "{board:?}");
        assert_eq!(board.play(&shortest).largest(), largest);
        assert!(shortest.is_empty() || plain::largest_tile(&board, shortest.len() - 1) < largest);
    }
}
