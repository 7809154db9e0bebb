//! Each bound against the plain rules.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};

use super::*;
use crate::board::{rank_of, tile_of};
use crate::kernel::{Axis, Batch, Format, Kernel};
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

#[test]
fn the_bounds_cut_exactly_the_dead_ends() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let mut below = |limit: u32| rng.next_u32() % limit;
    // How many boards were first cut at each distance, and how many never.
    let mut first_cut = [0; 5];
    for round in 0..60 {
        let (height, width, kinds) = (2 + below(5), 2 + below(5), 3 + below(3));
        let (target, moves_left) = (4u64 << kinds << below(2), 3 + below(3));
        let mut tile = || if below(5) == 0 { 0 } else { 2 << below(kinds) };
        let mut board = || {
            Board::from_rows((0..height).map(|_| Vec::from_iter((0..width).map(|_| tile()))))
                .unwrap()
        };
        let boards = Vec::from_iter((0..[40, 150][round % 2]).map(|_| board()));
        let twos = Board::from_rows(vec![vec![2; width as usize]; height as usize]).unwrap();
        let format = Format::new(&twos, [rank_of(target), 40][round / 2 % 2]);

        let (kernel, all) = (Kernel::default(), Lanes::first(boards.len()));
        let [mut batch, mut room] = [(); 2].map(|()| Batch::new(format));
        kernel.load(
            &Vec::from_iter(boards.iter().flat_map(|board| format.store(board))),
            &mut batch,
            &mut room,
        );
        let Some(risk) = Risk::of(kernel, &batch, all, rank_of(target), moves_left) else {
            assert!(boards.iter().all(|board| !plain_dead_end(board, target, moves_left, 3)));
            continue;
        };
        let ahead =
            LookAhead::new(kernel, &batch, &risk.mass, Axis::Vertical, Lanes::NONE, Effort::ANY);
        let dead = [
            risk.mass.too_small(),
            ahead.dead_in_one_move(),
            ahead.dead_in_two_moves(all),
            ahead.dead_in_three_moves(all, &mut room, &mut 0),
        ];
        for (lane, board) in boards.iter().enumerate() {
            for (moves, dead) in (0..).zip(dead) {
                let expected = plain_dead_end(board, target, moves_left, moves);
                assert_eq!(
                    dead.contains(lane),
                    expected,
                    "{board:?}, {target}, {moves} of {moves_left}"
                );
                assert!(!expected || risk.within(moves).contains(lane));
            }
            first_cut[dead.iter().position(|dead| dead.contains(lane)).unwrap_or(4)] += 1;
        }
    }
    assert!(first_cut.iter().all(|&boards| boards > 30), "{first_cut:?}");
}

#[test]
fn only_tiles_that_can_double_up_to_the_target_count() {
    let board: Board = "64 16 8 8 4 4 4 4 4 4 4 4 0".parse().unwrap();
    assert_eq!([0, 4, 5, 99].map(|moves| tile_of(upper_bound(&board, moves))), [64, 64, 128, 128]);
    assert_eq!(tile_of(ceiling::of(&board)), 128);
}
