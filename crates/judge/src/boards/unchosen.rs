//! The boards of a suite that no goal chose. They are for the faults that we did not think of.

use slide2048_engine::Board;

use super::{Dice, bulk, square};

/// A program that is wrong on 1% of such boards passes them all with a chance of 0.99 ^ RANDOM.
pub(crate) const RANDOM: usize = 320;
const SEED: u64 = 12_100;
/// In a slow language the time of a run is its search, which grows with the cells.
const SIDES: [usize; 4] = [3, 3, 3, 4];

/// Every 2×2 board of the tiles 2, 4 and 8 that plays unlike any with lower tiles, small first.
pub(super) fn patterns() -> Vec<Board> {
    let cells = |code: u32| [0, 2, 4, 6].map(|shift| (1 << (code >> shift & 3)) & !1);
    let mut boards = Vec::from_iter((1..256).map(cells).filter(is_lowest).map(|it| square(&it)));
    boards.sort_by_key(bulk);
    boards
}

/// An 8 without a 4 plays as a 4 would, unless 2s can make a 4 to meet it.
fn is_lowest(cells: &[u64; 4]) -> bool {
    let count = |tile| cells.iter().filter(|&&cell| cell == tile).count();
    count(2) > 0 && (count(8) == 0 || count(4) > 0 || count(2) > 1)
}

/// Small boards, from full to nearly empty. Each is drawn by itself and none is left out, or the
/// chance of missing a fault could not be stated.
pub(super) fn random() -> Vec<Board> {
    drawn(0, RANDOM)
}

/// More of the same, drawn apart from those of the suites.
pub(crate) fn more_random(count: usize) -> Vec<Board> {
    drawn(1, count)
}

fn drawn(stream: u64, count: usize) -> Vec<Board> {
    let dice = &mut Dice::new(SEED, stream);
    let mut draw = || {
        let (side, mix) = (SIDES[dice.below(SIDES.len())], dice.mix());
        square(&dice.cells(side, &mix))
    };
    let mut boards = Vec::from_iter((0..count).map(|_| draw()));
    boards.sort_by_key(bulk);
    boards
}

#[cfg(test)]
mod tests {
    use slide2048_engine::Direction;

    use super::*;

    /// After each sequence of four moves, how each cell compares with each other, and with a gap.
    fn play_of(board: &Board) -> Vec<std::cmp::Ordering> {
        let moves = |code: usize| [0, 2, 4, 6].map(|shift| Direction::ALL[code >> shift & 3]);
        let ends = (0..256).map(|code| board.play(&moves(code))).chain([board.clone()]);
        let compared = |end: Board| {
            let cells = Vec::from_iter(end.cells().chain([0]));
            Vec::from_iter(cells.iter().flat_map(|one| cells.iter().map(move |it| one.cmp(it))))
        };
        ends.flat_map(compared).collect()
    }

    #[test]
    fn every_board_of_up_to_three_values_plays_like_a_pattern() {
        let plays = Vec::from_iter(patterns().iter().map(play_of));
        for code in 1..256_u32 {
            let board = square(&[0, 2, 4, 6].map(|shift| (1 << (code >> shift & 3)) & !1));
            assert!(plays.contains(&play_of(&board)), "{board:?}");
        }
    }
}
