//! How the suites are made: a few boards by name, then boards that meet the goals still open.

mod cover;
mod fair;
mod faults;
mod goals;
mod named;
#[cfg(test)]
mod tests;
mod wins;

use slide2048_engine::Board;

use super::{Dice, Family, Problem, bulk};
use cover::{Cover, Effort};
use fair::is_fair;
#[cfg(test)]
pub(crate) use goals::exposes;

const SEED: u64 = 2048;
const FULL: usize = Problem::MAX_SIZE;

/// Boards from the families. Some leave moves to spare, which no climbed board does.
fn drawn(problem: Problem) -> Vec<(Family, usize)> {
    use Family::{AllEqual, AtTheLimits, Dense, Half, Low, OneMoveShort, Sparse, Stuck, Tight};
    let mut drawn = vec![(Stuck, 4), (AllEqual, 4), (Dense, 3), (Half, 4), (AtTheLimits, 6)];
    match problem {
        // Climbed boards of this size are mostly empty, which hides a read past the end of a row.
        Problem::FiveMoves => drawn.extend([(Dense, FULL), (Tight, FULL)]),
        Problem::TenMoves => {
            drawn.extend([5, 5, 5, 6, 6].map(|size| (OneMoveShort, size)));
            drawn.extend([Stuck, Low, Dense, Sparse].map(|family| (family, FULL)));
        }
    }
    drawn
}

/// The side of the climbed boards, how many there are, and the [`Effort`] for each. The first two
/// columns set the cost of a check.
fn climbed(problem: Problem) -> &'static [(usize, usize, [usize; 2])] {
    match problem {
        Problem::FiveMoves => &[
            (FULL, 5, [400, 600]),
            (17, 1, [200, 200]),
            (13, 1, [300, 200]),
            (11, 1, [600, 300]),
            (9, 1, [2500, 500]),
            (8, 3, [4000, 1000]),
            (7, 7, [4000, 1500]),
            (6, 20, [3500, 2500]),
            (5, 38, [3500, 4000]),
            (4, 28, [3000, 4000]),
            (3, 7, [2000, 2000]),
        ],
        Problem::TenMoves => &[
            (FULL, 3, [30, 0]),
            (9, 1, [150, 0]),
            (8, 2, [250, 0]),
            (7, 4, [600, 0]),
            (6, 14, [1000, 40]),
            (5, 40, [1300, 400]),
            (4, 38, [1000, 900]),
            (3, 4, [700, 1000]),
        ],
    }
}

/// Makes a suite in its stored form. This takes minutes.
pub fn build_suite(problem: Problem) -> String {
    let mut cover = Cover::new(problem.moves());
    named::boards(problem).into_iter().for_each(|board| cover.add(board));
    let mut indices = 0..;
    for (family, size) in drawn(problem) {
        let draw = |index| family.board(size, problem.moves(), SEED, index).ok();
        let mut boards = indices.by_ref().filter_map(draw);
        cover.add(boards.find(|board| is_fair(board, problem.moves())).expect("they never end"));
    }

    // The sizes take turns, so that each has a share of the last and rarest goals.
    let mut climbs = Vec::new();
    for &(size, count, [patterns, programs]) in climbed(problem) {
        let effort = Effort { patterns, programs };
        climbs.extend((1..=count).map(|nth| (1000 * nth / (count + 1), size, effort)));
    }
    climbs.sort_unstable();
    for (index, (_, size, effort)) in indices.zip(climbs) {
        cover.add(cover.find(size, effort, &mut Dice::new(SEED, index)));
    }

    cover.boards.extend(named::unclimbed(problem));
    cover.boards.sort_by_key(bulk);
    let digit = |tile: u64| char::from_digit(tile.max(1).ilog2(), 16);
    let line = |board: &Board| String::from_iter(board.cells().filter_map(digit).chain(['\n']));
    cover.boards.iter().map(line).collect()
}
