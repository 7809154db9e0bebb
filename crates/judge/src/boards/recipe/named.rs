//! Boards that are written down, because they are edge cases or a climb does not find them.

use slide2048_engine::Board;

use super::SEED;
use crate::boards::{Family, Problem, square, turns};

const FULL: usize = Problem::MAX_SIZE;

/// The judge's sample, and small boards with the edge cases that programs trip on.
const SMALL: [&str; 13] = [
    "1/2",
    "1/1024",
    "2 0/0 0",
    "0 0/2 2",
    "0 2/0 2",
    "0 2/2 0",
    "0 4/2 2",
    "1024 1024/1024 1024",
    "2 2 2/4 4 4/8 8 8",
    // Stuck, with the answer in each corner.
    "32 2/2 4",
    "2 8/4 2",
    "2 4/8 2",
    "4 2/2 8",
];

pub(super) fn boards(problem: Problem) -> Vec<Board> {
    let mut boards = Vec::from_iter(SMALL.iter().flat_map(|text| text.parse()));
    boards.push(square(&[1024; FULL * FULL]));
    boards.extend(turns(chain(problem.moves().into())).take(2));
    boards.extend(turns(four_times_left(problem)));
    boards.extend((problem == Problem::TenMoves).then(block));
    boards
}

/// Boards of the kinds that climbs lead away from.
pub(super) fn unclimbed(problem: Problem) -> Vec<Board> {
    let mut boards: Vec<_> = match problem {
        // A sixth move makes more. The board of 1024s shows that too, but an early exit hides it.
        Problem::FiveMoves => {
            let short = |(size, index)| Family::OneMoveShort.board(size, 5, SEED, index);
            [3, 4, 4, 5, 5].into_iter().zip(0..).flat_map(short).collect()
        }
        // One tile is more than half of the sum, so the cut by the sum applies at once. Boards that
        // need many moves seldom run its code.
        Problem::TenMoves => {
            let boards = ["0 0 0/0 2 0/0 0 0", "2 0 4 0/0 0 64 0/8 0 2 0/0 16 0 4"];
            boards.into_iter().flat_map(str::parse).collect()
        }
    };
    // The answer, 32768, is too large for a `short`.
    boards.extend(turns(at_the_bottom(8, &[1024; 32])).take(2));
    boards
}

/// A square board with these rows at the bottom.
fn at_the_bottom(size: usize, cells: &[u64]) -> Board {
    square(&[&vec![0; size * size - cells.len()], cells].concat())
}

/// `2 2 4 8 ...` in one row: every move must be on its axis.
fn chain(moves: usize) -> Board {
    at_the_bottom(moves + 1, &Vec::from_iter((0..=moves).map(|place| 1 << place.max(1))))
}

/// Every win moves left four times in a row. On one axis, left and right differ mostly in which two
/// of three equal tiles merge, so each merge here has to set up the next three.
fn four_times_left(problem: Problem) -> Board {
    let rows = match problem {
        Problem::FiveMoves => {
            [[32, 32, 32, 16, 8, 8, 16, 8, 8, 16], [0, 128, 8, 4, 2, 64, 32, 2, 2, 16]]
        }
        Problem::TenMoves => {
            [[32, 32, 32, 16, 8, 0, 16, 8, 8, 16], [128, 256, 512, 64, 1024, 8, 0, 0, 0, 0]]
        }
    };
    at_the_bottom(rows[0].len(), rows.as_flattened())
}

/// A block of tiles that never merge, in a corner. Half of the moves change nothing and the others
/// slide far, so it is slow only for a search that plays them all.
fn block() -> Board {
    let tile = |row, column| u64::from(row < 14 && column < 14) << (1 + (row + 3 * column) % 10);
    square(&Vec::from_iter((0..FULL * FULL).map(|at| tile(at / FULL, at % FULL))))
}
