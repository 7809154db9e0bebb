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

/// The tiles of each line along `axis`, without the gaps.
fn lines(board: &Board, axis: Axis) -> Vec<Vec<u64>> {
    let column = |column| (0..board.height()).map(|row| board.get(row, column).unwrap()).collect();
    let mut lines = match axis {
        Axis::Vertical => (0..board.width()).map(column).collect(),
        Axis::Horizontal => board.to_rows(),
    };
    lines.iter_mut().for_each(|line| line.retain(|&tile| tile > 0));
    lines
}

/// The tile and the length of each run along `axis`.
fn runs(board: &Board, axis: Axis) -> Vec<(u64, usize)> {
    let lines = lines(board, axis);
    lines.iter().flat_map(|line| line.chunk_by(u64::eq)).map(|run| (run[0], run.len())).collect()
}

fn plain_pairs(board: &Board, axis: Axis, rank: Rank) -> u64 {
    let motions = board.motions(direction(Move::along(axis)[0]));
    let merging = motions.into_iter().filter(|motion| motion.merges);
    merging.filter(|motion| board.get(motion.from.0, motion.from.1) == Some(tile_of(rank))).count()
        as u64
}

/// What the plain rules say of a board, by move or by axis.
struct Facts {
    stored: Vec<u64>,
    tiles: u64,
    after: [(Vec<u64>, Runs<bool>); 4],
    pairs: [u64; 2],
    /// With whether the sketch must be exact.
    pairs_in_two_moves: [(u64, bool); 2],
}

impl Facts {
    fn of(board: &Board, format: Format, rank: Rank) -> Self {
        let has_run = |board, axis, length| runs(board, axis).iter().any(|run| run.1 >= length);
        let after = Move::ALL.map(|step| mirrored_slide(board, step));
        let pairs = Axis::BOTH.map(|axis| plain_pairs(board, axis, rank));
        Self {
            stored: format.store(board),
            tiles: board.cells().filter(|&tile| tile == tile_of(rank)).count() as u64,
            after: std::array::from_fn(|index| {
                let (axis, after) = (Move::ALL[index].axis, &after[index]);
                let (met_two, met_three) = (has_run(board, axis, 2), has_run(board, axis, 3));
                (
                    format.store(after),
                    Runs { met_two, met_three, left_two: has_run(after, axis, 2) },
                )
            }),
            pairs,
            pairs_in_two_moves: Axis::BOTH.map(|axis| {
                let boards = after[2 * axis as usize..][..2].iter();
                let second =
                    boards.flat_map(|after| Axis::BOTH.map(|next| plain_pairs(after, next, rank)));
                let matters = |&(tile, length): &(u64, usize)| {
                    length >= 3 && [tile, 2 * tile].contains(&tile_of(rank))
                };
                (
                    pairs[axis as usize] + second.max().unwrap(),
                    !runs(board, axis).iter().any(matters),
                )
            }),
        }
    }
}

/// Checks every kernel on a batch of `lanes` boards, which are `boards` over and over, and on one in
/// which a quarter of those have four lanes each.
fn check(boards: &[Board], lanes: usize, rank: Rank) {
    let highest = boards.iter().map(|board| rank_of(board.largest())).max().unwrap();
    let format = Format::new(
        &Board::from_rows(vec![vec![2; boards[0].width()]; boards[0].height()]).unwrap(),
        highest + 1,
    );
    let facts = Vec::from_iter(boards.iter().map(|board| Facts::of(board, format, rank)));
    let layouts = [(1, &Move::ALL.map(Turn::Same)[..]), (4, &[Turn::Mixed])];
    for (kernel, (copies, turns)) in
        Kernel::available().into_iter().flat_map(|kernel| layouts.map(|layout| (kernel, layout)))
    {
        let context = format!("{kernel:?}, {lanes} lanes, {copies} copies, {:?}", boards[0]);
        let loaded = facts.iter().cycle().take(lanes.div_ceil(copies));
        let stored = Vec::from_iter(loaded.clone().flat_map(|facts| &facts.stored).copied());
        let by_lane = Vec::from_iter(loaded.flat_map(|facts| std::iter::repeat_n(facts, copies)));
        let [mut from, mut into] = [(); 2].map(|()| Batch::new(format));
        kernel.load(&stored, copies, &mut from);

        let tiles = kernel.count(&from, rank);
        for (index, axis) in Axis::BOTH.into_iter().enumerate() {
            let pairs = kernel.pairs(&from, axis, rank);
            let sketched = kernel.pairs_in_two_moves(&from, axis, rank);
            for (lane, facts) in by_lane.iter().enumerate() {
                assert_eq!(
                    (tiles.get(lane), pairs.get(lane)),
                    (facts.tiles, facts.pairs[index]),
                    "{context}"
                );
                let (most, is_exact) = facts.pairs_in_two_moves[index];
                assert!(
                    sketched.get(lane) == most || (!is_exact && sketched.get(lane) > most),
                    "{context}"
                );
            }
        }

        for &turn in turns {
            let runs = kernel.slide(&from, turn, &mut into);
            // Some lanes are left out, as they are after the cuts.
            let kept = Vec::from_iter((0..by_lane.len()).filter(|lane| lane % 67 != 66));
            let mut result = Vec::new();
            kernel.store(&into, &kept, &mut result);
            assert_eq!(result.len(), kept.len() * format.size());
            for (&lane, board) in kept.iter().zip(result.chunks(format.size())) {
                let expected = &by_lane[lane].after[direction(turn.of(lane)) as usize];
                assert!((board, runs.of(lane)) == (&expected.0, expected.1), "{turn:?}, {context}");
            }
            // A move leaves its own idea of which cells are used, where a load measures it.
            let mut again = Batch::new(format);
            kernel.load(&result, 1, &mut again);
            for axis in Axis::BOTH {
                let [moved, loaded] = [&into, &again].map(|batch| kernel.pairs(batch, axis, rank));
                assert!(
                    (0..).zip(&kept).all(|(at, &lane)| moved.get(lane) == loaded.get(at)),
                    "{context}"
                );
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
                [count, 64, 65, 256, 257, count + below(LANES - count), LANES][below(7)],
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
        let mut lanes = Lanes::NONE;
        (0..LANES).for_each(|lane| lanes.add_if(lane, lane % 3 != 1));
        let lanes = lanes & Lanes::first(count);
        let listed = lanes.to_vec();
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
