//! Every kernel that this machine can run, against the plain rules.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};

use super::*;
use crate::board::{Rank, tile_of};
use crate::{Board, Direction};

const MOVES: [(Direction, Axis, bool); 4] = [
    (Direction::Up, Axis::Vertical, false),
    (Direction::Down, Axis::Vertical, true),
    (Direction::Left, Axis::Horizontal, false),
    (Direction::Right, Axis::Horizontal, true),
];

/// The plain move, mirrored as the kernels leave it.
fn mirrored_slide(board: &Board, direction: Direction) -> Board {
    let mut rows = board.slide(direction).to_rows();
    match direction {
        Direction::Down => rows.reverse(),
        Direction::Right => rows.iter_mut().for_each(|row| row.reverse()),
        Direction::Up | Direction::Left => {}
    }
    Board::from_rows(rows).unwrap()
}

/// The tiles that merge into another in a move.
fn merging(board: &Board, direction: Direction) -> impl Iterator<Item = u64> {
    let motions = board.motions(direction).into_iter().filter(|motion| motion.merges);
    motions.map(|motion| board.get(motion.from.0, motion.from.1).unwrap())
}

fn plain_strays(board: &Board, rank: Rank) -> [u8; 2] {
    let tiles = board.cells().filter(|&tile| tile == tile_of(rank)).count();
    [Direction::Up, Direction::Left].map(|direction| {
        let pairs = merging(board, direction).filter(|&tile| tile == tile_of(rank)).count();
        (tiles - 2 * pairs).min(255) as u8
    })
}

fn check(boards: &[Board]) {
    let stored: Vec<_> = boards.iter().flat_map(blocks_of).collect();
    let ranks: Lanes = std::array::from_fn(|lane| 2 + lane as u8 % 3);
    for (direction, axis, to_end) in MOVES {
        let after: Vec<_> = boards.iter().map(|board| mirrored_slide(board, direction)).collect();
        let blocks: Vec<_> = after.iter().flat_map(blocks_of).collect();
        let made: Vec<_> =
            boards.iter().map(|b| 2 * merging(b, direction).max().unwrap_or(0)).collect();
        let strays_of = |boards: &[Board]| -> Vec<_> {
            boards.iter().zip(ranks).map(|(board, rank)| plain_strays(board, rank)).collect()
        };
        let (strays_before, strays_after) = (strays_of(boards), strays_of(&after));
        let fewest: Lanes =
            std::array::from_fn(|lane| strays_after.get(lane).map_or(0, |s| s[0].min(s[1])));

        for kernel in Kernel::available() {
            let context = format!("{kernel:?}, {direction}, {:?}", boards[0]);
            let [mut from, mut into] = [(); 2].map(|()| Batch::for_size_of(&boards[0]));
            kernel.gather(&stored, &mut from);
            let ranks_made = kernel.slide(&from, axis, to_end, &mut into);
            let mut result = vec![Block::default(); LANES * into.blocks()];
            kernel.scatter(&into, &mut result);
            assert!(result[..blocks.len()] == blocks, "{context}");
            assert_eq!(ranks_made.map(tile_of)[..boards.len()], made, "{context}");

            let count = |board: &Board| board.cells().filter(|&tile| tile == 2).count() as u16;
            assert_eq!(
                kernel.count(&from, 2)[..boards.len()],
                Vec::from_iter(boards.iter().map(count))
            );

            for (batch, expected) in [(&from, &strays_before), (&into, &strays_after)] {
                let [vertical, horizontal] = kernel.strays(batch, &ranks);
                let strays: Vec<_> =
                    (0..boards.len()).map(|n| [vertical[n], horizontal[n]]).collect();
                assert_eq!(&strays, expected, "{context}");
            }

            // A landing never counts too many, and on short lines it misses only those in a run.
            let too_many =
                kernel.dead_ends(&from, axis, to_end, &ranks, &fewest.map(|n| n.saturating_add(1)));
            let all = kernel.dead_ends(&from, axis, to_end, &ranks, &fewest);
            for (lane, board) in after.iter().enumerate().filter(|&(lane, _)| fewest[lane] < 255) {
                assert_eq!(too_many >> lane & 1, 0, "{context}, lane {lane}");
                let along = merging(board, direction).any(|tile| tile == tile_of(ranks[lane]));
                if board.height().max(board.width()) < 15 && !along {
                    assert_eq!(all >> lane & 1, 1, "{context}, lane {lane}");
                }
            }
        }
    }
}

#[test]
fn every_short_line() {
    println!("kernels: {:?}", Kernel::available());
    for length in 1..=8 {
        let line = |code: u32| {
            (0..length).map(move |cell| [0, 2, 4, 8][(code >> (2 * cell)) as usize & 3])
        };
        let codes = 0..1 << (2 * length);
        let rows: Vec<_> = codes
            .clone()
            .map(|code| Board::from_rows([Vec::from_iter(line(code))]).unwrap())
            .collect();
        let columns: Vec<_> =
            codes.map(|code| Board::from_rows(line(code).map(|tile| [tile])).unwrap()).collect();
        rows.chunks(LANES).chain(columns.chunks(LANES)).for_each(check);
    }
}

#[test]
fn random_rectangles() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let mut below = |limit: usize| rng.next_u32() as usize % limit;
    for side in 1..=Board::MAX_SIDE {
        let other = 1 + below(Board::MAX_SIDE);
        for (height, width) in [(side, other), (other % 14 + 1, side), (side, side)] {
            let (gaps, ranks, count) = (below(10), [1, 3, 4, 12, 40][below(5)], 1 + below(LANES));
            let mut tile = || if below(10) < gaps { 0 } else { 2 << below(ranks) };
            let mut board = || {
                Board::from_rows((0..height).map(|_| Vec::from_iter((0..width).map(|_| tile()))))
                    .unwrap()
            };
            check(&Vec::from_iter((0..count).map(|_| board())));
        }
    }
}

#[test]
fn a_vector_kernel_is_the_default() {
    let kernels = Kernel::available();
    assert_eq!(kernels[0].name(), Kernel::default().name());
    assert_eq!(kernels.last().unwrap().name(), "portable");
    if cfg!(any(target_arch = "x86_64", target_arch = "aarch64")) {
        assert!(!["portable", "vector"].contains(&Kernel::default().name()));
    }
}
