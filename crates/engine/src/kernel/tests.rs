//! Every kernel that this machine can run, against the plain rules.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};

use super::*;
use crate::board::{rank_of, tile_of};
use crate::{Board, Direction};

fn direction(step: Move) -> Direction {
    Direction::ALL[2 * step.axis as usize + usize::from(step.to_end)]
}

/// The plain move, mirrored as the kernels leave it.
fn mirrored_slide(board: &Board, step: Move) -> Board {
    let mut rows = board.slide(direction(step)).to_rows();
    match direction(step) {
        Direction::Down => rows.reverse(),
        Direction::Right => rows.iter_mut().for_each(|row| row.reverse()),
        Direction::Up | Direction::Left => {}
    }
    Board::from_rows(rows).unwrap()
}

/// The tiles that merge into another in a move.
fn merging(board: &Board, step: Move) -> impl Iterator<Item = u64> {
    let motions = board.motions(direction(step)).into_iter().filter(|motion| motion.merges);
    motions.map(|motion| board.get(motion.from.0, motion.from.1).unwrap())
}

fn plain_count(board: &Board, rank: Rank) -> u64 {
    board.cells().filter(|&tile| tile == tile_of(rank)).count() as u64
}

fn plain_strays(board: &Board, axis: Axis, rank: Rank) -> u64 {
    let pairs = merging(board, Move::along(axis)[0]).filter(|&tile| tile == tile_of(rank));
    plain_count(board, rank) - 2 * pairs.count() as u64
}

/// Checks every kernel on a batch of `lanes` boards, which are `boards` over and over.
fn check(boards: &[Board], lanes: usize, rank: Rank) {
    let highest = boards.iter().map(|board| rank_of(board.largest())).max().unwrap();
    let format = Format::new(
        &Board::from_rows(vec![vec![2; boards[0].width()]; boards[0].height()]).unwrap(),
        highest + 1,
    );
    let stored = |boards: &[Board]| -> Vec<_> {
        let once: Vec<_> = boards.iter().flat_map(|board| format.store(board)).collect();
        once.into_iter().cycle().take(lanes * format.size()).collect()
    };
    let each = |boards: &[Board], count: &dyn Fn(&Board) -> u64| -> Vec<_> {
        Vec::from_iter(boards.iter().map(count)).into_iter().cycle().take(lanes).collect()
    };
    let numbers = |counts: &Counts| Vec::from_iter((0..lanes).map(|lane| counts.get(lane)));

    for step in Axis::BOTH.into_iter().flat_map(Move::along) {
        let after: Vec<_> = boards.iter().map(|board| mirrored_slide(board, step)).collect();
        let merged = each(boards, &|board| merging(board, step).next().is_some().into());
        let tiles = each(boards, &|board| plain_count(board, rank));
        let strays = each(boards, &|board| plain_strays(board, step.axis, rank));
        let along = each(&after, &|board| plain_strays(board, step.axis, rank));
        let across = each(&after, &|board| plain_strays(board, step.axis.other(), rank));

        for kernel in Kernel::available() {
            let context = format!("{kernel:?}, {step:?}, {lanes} lanes, {:?}", boards[0]);
            let [mut from, mut into, mut room] = [(); 3].map(|()| Batch::new(format));
            kernel.load(&stored(boards), &mut from, &mut into);
            let any = kernel.slide(&from, step, &mut into);
            let mut result = Vec::new();
            kernel.store(&into, &Vec::from_iter(0..lanes), &mut result, &mut room);
            assert!(result == stored(&after), "{context}");
            assert!(
                (0..lanes).map(|lane| u64::from(any.contains(lane))).eq(merged.clone()),
                "{context}"
            );

            assert_eq!(numbers(&kernel.count(&from, rank)), tiles, "{context}");
            assert_eq!(numbers(&kernel.strays(&from, step.axis, rank)), strays, "{context}");
            assert_eq!(
                numbers(&kernel.strays(&into, step.axis.other(), rank)),
                across,
                "{context}"
            );
            let sketched = &kernel.strays_after(&from, step.axis, rank)[usize::from(step.to_end)];
            assert_eq!(numbers(&sketched.along), along, "{context}");
            assert_eq!(numbers(&sketched.across), across, "{context}");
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
        for boards in rows.chunks(LANES).chain(columns.chunks(LANES)) {
            check(boards, boards.len(), rank_of(4));
        }
    }
}

#[test]
fn random_rectangles() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let mut below = |limit: usize| rng.next_u32() as usize % limit;
    for side in 1..=Board::MAX_SIDE {
        let other = 1 + below(Board::MAX_SIDE);
        for (height, width) in [(side, other), (other % 14 + 1, side), (side, side)] {
            let (gaps, ranks, count) = (below(10), [1, 3, 4, 12, 40][below(5)], 1 + below(16));
            let (lanes, rank) = (
                [count, 64, 65, count + below(LANES - count), LANES][below(5)],
                2 + below(2) as Rank,
            );
            let mut tile = || if below(10) < gaps { 0 } else { 2 << below(ranks) };
            let mut board = || {
                Board::from_rows((0..height).map(|_| Vec::from_iter((0..width).map(|_| tile()))))
                    .unwrap()
            };
            check(&Vec::from_iter((0..count).map(|_| board())), lanes, rank);
        }
    }
}

#[test]
fn the_largest_counts() {
    let full = Board::from_rows([[2; Board::MAX_SIDE]; Board::MAX_SIDE]).unwrap();
    let chequered = (0..Board::MAX_SIDE).map(|row| [[2, 4], [4, 2]][row % 2].repeat(32));
    let boards = [full, Board::from_rows(chequered).unwrap()];
    check(&boards, 2, rank_of(2));
    check(&boards, LANES, rank_of(4));
}

#[test]
fn a_set_of_lanes_lists_each_once() {
    for count in [0, 1, 63, 64, 65, 300, LANES] {
        let lanes = Lanes::first(count) & Lanes::from_answers((0..LANES).map(|lane| lane % 3 != 1));
        let mut listed = lanes.to_vec();
        listed.sort_unstable();
        assert_eq!(listed, Vec::from_iter((0..count).filter(|lane| lane % 3 != 1)));
        assert_eq!(lanes.len(), listed.len());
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
