//! How the suites are made.

use slide2048_engine::{Board, Direction};

use super::{Family, Problem, answer, bulk, square};
use crate::mistakes::{Graph, Mistake, Model};

const SEED: u64 = 2048;

/// The judge's sample, and small boards with the edge cases that programs trip on.
const BY_NAME: [&str; 9] = [
    "1/2",
    "1/1024",
    "2 0/0 0",
    "0 0/2 2",
    "0 2/0 2",
    "0 2/2 0",
    "0 4/2 2",
    "1024 1024/1024 1024",
    "2 2 2/4 4 4/8 8 8",
];

/// Family, size and count. A final answer hides most wrong moves unless the board is tight, and
/// many different tight boards expose more than the same few turned and mirrored.
fn parts(problem: Problem) -> Vec<(Family, usize, usize)> {
    use Family::{AllEqual, AtTheLimits, Dense, Half, Low, OneMoveShort, Sparse, Stuck, Tight};
    let (mut parts, tight) = match problem {
        Problem::FiveMoves => (
            vec![
                (OneMoveShort, 3, 2),
                (OneMoveShort, 4, 2),
                (OneMoveShort, 7, 1),
                (Low, 5, 2),
                (Dense, 20, 1),
                (Sparse, 20, 1),
            ],
            vec![
                (3, 22),
                (4, 42),
                (5, 42),
                (6, 40),
                (7, 34),
                (8, 30),
                (9, 20),
                (10, 18),
                (13, 2),
                (16, 2),
                (19, 2),
                (20, 14),
            ],
        ),
        Problem::TenMoves => (
            vec![
                (OneMoveShort, 4, 2),
                (OneMoveShort, 5, 2),
                (Dense, 20, 2),
                (Low, 20, 3),
                (Half, 20, 3),
                (Sparse, 20, 1),
            ],
            vec![(4, 24), (5, 24), (6, 16), (7, 8), (8, 4), (10, 2)],
        ),
    };
    parts.extend([
        (Stuck, 2, 1),
        (Stuck, 4, 1),
        (Stuck, 20, 1),
        (AllEqual, 4, 1),
        (AtTheLimits, 6, 1),
    ]);
    parts.extend(tight.into_iter().map(|(size, count)| (Tight, size, count)));
    parts
}

/// Makes a suite in its stored form. This takes minutes.
pub fn build_suite(problem: Problem) -> String {
    let moves = problem.moves();
    let mut suite: Vec<Board> = BY_NAME.iter().filter_map(|text| text.parse().ok()).collect();
    suite.push(square(&[1024; Problem::MAX_SIZE * Problem::MAX_SIZE]));
    let mut indices = 0..;
    for (family, size, count) in parts(problem) {
        let boards =
            indices.by_ref().filter_map(|index| family.board(size, moves, SEED, index).ok());
        suite.extend(boards.filter(|board| is_fair(board, moves)).take(count));
    }

    // Add a board for each modelled mistake that has slipped through.
    suite.sort_by_key(bulk);
    let spare =
        |index| Family::OneMoveShort.board(4 + index as usize % 3, moves - 1, SEED, index).ok();
    let spares: Vec<_> = indices.take(400).filter_map(spare).collect();
    for mistake in Mistake::all(moves) {
        if !suite.iter().any(|board| exposes(board, mistake, moves)) {
            suite.extend(spares.iter().find(|board| exposes(board, mistake, moves)).cloned());
        }
    }
    suite.sort_by_key(bulk);

    let digit = |tile: u64| char::from_digit(tile.max(1).ilog2(), 16);
    suite
        .iter()
        .map(|board| board.cells().filter_map(digit).chain(['\n']).collect::<String>())
        .collect()
}

pub(crate) fn exposes(board: &Board, mistake: Mistake, moves: u16) -> bool {
    let model = Model::with(&[mistake], moves);
    model
        .predict(&mut Graph::new(board, model.rules))
        .is_some_and(|guess| !guess.fits(answer(board, moves) as i64))
}

/// Whether a solution with only the well-known cuts has time to spare on this board. Those are the
/// doubling bound, the sum of the tiles, and skipping an axis along which nothing merged.
fn is_fair(board: &Board, moves: u16) -> bool {
    const MOST_CELLS_MOVED: usize = 60_000_000;
    fn cost(board: &Board, moves: u16, spent: Option<Direction>, best: &mut u64) -> usize {
        *best = board.largest().max(*best);
        let mut total = 0;
        for direction in Direction::ALL {
            if board.largest() << moves <= *best
                || board.sum() < 2 * *best
                || total > MOST_CELLS_MOVED
            {
                break;
            } else if spent.is_some_and(|last| [last, last.opposite()].contains(&direction)) {
                continue;
            }
            let after = board.slide(direction);
            total += board.cells().len();
            if after != *board {
                let spent = (bulk(&after) == bulk(board)).then_some(direction);
                total += cost(&after, moves - 1, spent, best);
            }
        }
        total
    }
    cost(board, moves, None, &mut 0) <= MOST_CELLS_MOVED
}
