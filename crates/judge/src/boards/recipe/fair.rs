//! Keeping boards out of the suites that would time out a right program.

use slide2048_engine::{Board, Direction};

use crate::boards::bulk;

/// Whether a solution with only the well-known cuts has time to spare on this board. Those are the
/// doubling bound, the sum of the tiles, and skipping an axis along which nothing merged.
pub(super) fn is_fair(board: &Board, moves: u16) -> bool {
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
    // With so few moves or cells, a search is quick whatever the tiles are.
    moves <= 5 || board.width() <= 7 || cost(board, moves, None, &mut 0) <= MOST_CELLS_MOVED
}
