//! Each bound against the plain rules.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};

use super::*;
use crate::board::{rank_of, tile_of};
use crate::kernel::{Axis, Batch, Format, Kernel, Move, Turn};
use crate::search::storage::Pile;
use crate::{Board, Direction};

/// Whether the mass is too small after every sequence of `ahead` moves.
fn plain_dead_end(board: &Board, target: u64, moves_left: u32, ahead: u32) -> bool {
    if ahead == 0 {
        return board.cells().filter(|tile| tile << moves_left >= target).sum::<u64>() < target;
    }
    let dead =
        |direction| plain_dead_end(&board.slide(direction), target, moves_left - 1, ahead - 1);
    Direction::ALL.into_iter().all(dead)
}

fn random_board(rng: &mut ChaCha8Rng, height: u32, width: u32, kinds: u32) -> Board {
    let mut tile =
        || if rng.next_u32().is_multiple_of(5) { 0 } else { 2 << (rng.next_u32() % kinds) };
    Board::from_rows((0..height).map(|_| Vec::from_iter((0..width).map(|_| tile())))).unwrap()
}

/// A batch in which each board has four lanes, and the one that a mixed turn makes of it.
fn mixed_turn(boards: &[Board], format: Format) -> (Batch, Batch, crate::kernel::Runs) {
    let (kernel, [mut parents, mut children]) =
        (Kernel::default(), [(); 2].map(|()| Batch::new(format)));
    let stored = Vec::from_iter(boards.iter().flat_map(|board| format.store(board)));
    kernel.load(&stored, 4, &mut parents);
    let runs = kernel.slide(&parents, Turn::Mixed, &mut children);
    (parents, children, runs)
}

fn format(like: &Board, highest: u8) -> Format {
    Format::new(&Board::from_rows(vec![vec![2; like.width()]; like.height()]).unwrap(), highest)
}

#[test]
fn the_bounds_cut_only_dead_ends_and_most_of_them() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    // By distance: how many children were first cut there, and how many dead ends were missed.
    let (mut first_cut, mut missed) = ([0; 5], [0; 4]);
    for round in 0..60 {
        let mut below = |limit: u32| rng.next_u32() % limit;
        let (height, width, kinds) = (2 + below(5), 2 + below(5), 3 + below(3));
        let (target, moves_left) = (4u64 << kinds << below(2), 4 + below(3));
        let count = [10, 40][round % 2];
        let boards =
            Vec::from_iter((0..count).map(|_| random_board(&mut rng, height, width, kinds)));
        let format = format(&boards[0], [rank_of(target), 40][round / 2 % 2]);
        let (parents, children, _) = mixed_turn(&boards, format);

        let (kernel, all, rank) = (Kernel::default(), Lanes::first(4 * count), rank_of(target));
        let halves = kernel.count(&parents, rank - 1);
        let outlook = Outlook::of(kernel, &parents, all, rank, halves, moves_left);
        let dead = [0, 1, 2, 3].map(|ahead| {
            let Some(mass) = outlook.if_at_risk(Turn::Mixed, 1 + ahead, all, 0) else {
                return Lanes::NONE;
            };
            let look = LookAhead::new(kernel, &children, Axis::Vertical, mass.clone(), 0);
            match ahead {
                0 => mass.too_small(),
                1 => look.one_move(all),
                2 => look.two_moves(all),
                _ => look.three_moves(all, &mut Batch::new(format), &mut 0),
            }
        });
        for lane in 0..4 * count {
            let parent = &boards[lane / 4];
            assert_eq!(
                outlook.too_small().contains(lane),
                plain_dead_end(parent, target, moves_left, 0)
            );
            let child = parent.slide(Direction::ALL[lane % 4]);
            for (ahead, dead) in dead.iter().enumerate() {
                let expected = plain_dead_end(&child, target, moves_left - 1, ahead as u32);
                assert!(
                    expected || !dead.contains(lane),
                    "{child:?}, {target}, {ahead} of {moves_left}"
                );
                missed[ahead] += usize::from(expected && !dead.contains(lane));
            }
            first_cut[dead.iter().position(|dead| dead.contains(lane)).unwrap_or(4)] += 1;
        }
    }
    assert!(first_cut.iter().all(|&boards| boards > 30), "{first_cut:?}");
    // Only the sketch is not exact.
    assert_eq!(missed[..2], [0, 0]);
    assert!((2..4).all(|ahead| missed[ahead] < first_cut[ahead]), "{missed:?} {first_cut:?}");
}

#[test]
fn a_skipped_second_move_gives_a_board_that_other_moves_give() {
    let mut rng = ChaCha8Rng::seed_from_u64(2);
    let (mut spent_count, mut reversal_count) = (0, 0);
    for round in 0..40 {
        let boards = Vec::from_iter((0..40).map(|_| random_board(&mut rng, 1 + round % 5, 6, 3)));
        let format = format(&boards[0], 10);
        let (_, _, runs) = mixed_turn(&boards, format);
        let root = &Pile::root(&boards[0], format, 2).nodes[0];
        let lanes = 0..4 * boards.len();
        let nodes =
            Vec::from_iter(lanes.map(|lane| root.child(Turn::Mixed.of(lane), runs.of(lane))));
        let last_moves = LastMoves::of(nodes.iter());
        for step in Move::ALL {
            let spent = last_moves.spent(Turn::Same(step));
            let reversal = last_moves.needless_reversal(Turn::Same(step));
            for lane in (spent | reversal).to_vec() {
                let moves = nodes[lane].child(step, runs.of(lane)).path.to_vec();
                let (board, last) = (&boards[lane / 4], moves[1]);
                if spent.contains(lane) {
                    assert_eq!(board.play(&moves), board.slide(last), "{board:?} {moves:?}");
                    spent_count += 1;
                } else {
                    assert_eq!(moves[0], last.opposite());
                    assert_eq!(
                        board.play(&moves),
                        board.play(&[last, last]),
                        "{board:?} {moves:?}"
                    );
                    reversal_count += 1;
                }
            }
        }
    }
    assert!(spent_count > 1000 && reversal_count > 1000, "{spent_count} {reversal_count}");
}

#[test]
fn only_tiles_that_can_double_up_to_the_target_count() {
    let board: Board = "64 16 8 8 4 4 4 4 4 4 4 4 0".parse().unwrap();
    assert_eq!([0, 4, 5, 99].map(|moves| tile_of(upper_bound(&board, moves))), [64, 64, 128, 128]);
    assert_eq!(tile_of(ceiling::of(&board)), 128);
}
