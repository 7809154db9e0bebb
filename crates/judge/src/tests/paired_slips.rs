//! Searches with a slip in how the answer is read, and another in which moves are tried.

use rustc_hash::FxHashSet;
use slide2048_engine::Direction;

use super::*;
use crate::boards::{Dice, answer, square};

/// One move of a search.
struct Step<'a> {
    from: &'a Board,
    to: &'a Board,
    direction: Direction,
    /// The move before it, and whether that merged.
    previous: Option<(Direction, bool)>,
    is_last: bool,
}

impl Step<'_> {
    /// The largest tile of which there are more than before.
    fn made(&self) -> u64 {
        let count = |board: &Board, tile| board.cells().filter(|&cell| cell == tile).count();
        let new = self.to.cells().filter(|&tile| count(self.to, tile) > count(self.from, tile));
        new.max().unwrap_or(0)
    }

    fn follows(&self, is_like: impl Fn(Direction) -> bool) -> bool {
        self.previous.is_some_and(|(before, merged)| is_like(before) && !merged)
    }
}

/// What each counts of a move, beside the tiles of the input.
const READINGS: [fn(&Step<'_>) -> u64; 6] = [
    |step| step.to.largest(),
    |step| step.to.largest() * u64::from(step.is_last),
    |step| step.made() * u64::from(step.is_last),
    |step| {
        step.from.largest() * u64::from(step.made() == 0) + step.made() * u64::from(step.is_last)
    },
    |step| step.made() * u64::from(step.previous.is_some()),
    |step| step.to.largest() * u64::from(step.is_last || step.from == step.to),
];

const TRIED: [fn(&Step<'_>) -> bool; 7] = [
    |_| true,
    |step| step.from != step.to,
    |step| !step.follows(|before| before == step.direction),
    |step| !step.follows(|before| before == step.direction.opposite()),
    |step| !step.follows(|before| [before, before.opposite()].contains(&step.direction)),
    |step| !step.is_last || step.made() > 0,
    |step| step.previous.is_some() || step.from != step.to,
];

fn searched(board: &Board, (reading, tried): (usize, usize)) -> u64 {
    let (mut best, mut layer) = (board.largest(), FxHashSet::from_iter([(board.clone(), None)]));
    for depth in 1..=5 {
        for (from, previous) in std::mem::take(&mut layer) {
            for direction in Direction::ALL {
                let to = from.slide(direction);
                let step = &Step { from: &from, to: &to, direction, previous, is_last: depth == 5 };
                if TRIED[tried](step) {
                    best = best.max(READINGS[reading](step));
                    let merged = step.made() > 0;
                    layer.insert((to, Some((direction, merged))));
                }
            }
        }
    }
    best
}

#[test]
fn the_short_suite_rejects_every_pair_that_other_boards_show_to_be_wrong() {
    let dice = &mut Dice::new(1, 1);
    let mut draw = |size| {
        let mix = dice.mix();
        square(&dice.cells(size, &mix))
    };
    let others = Vec::from_iter([2, 3, 4].into_iter().cycle().take(450).map(&mut draw));
    let rejected = |mut boards: Vec<Board>| {
        boards.retain(|board| board.width() <= 6);
        let pairs = (0..READINGS.len()).flat_map(|one| (0..TRIED.len()).map(move |it| (one, it)));
        let is_wrong = |&pair: &_| boards.iter().any(|one| searched(one, pair) != answer(one, 5));
        FxHashSet::from_iter(pairs.filter(is_wrong))
    };
    let (wrong, problem) = (rejected(others), Problem::FiveMoves);
    assert!(wrong.is_subset(&rejected(problem.short_suite())) && !wrong.contains(&(0, 0)));
    // These are the faults that the chosen boards miss.
    assert!(!wrong.is_subset(&rejected(problem.chosen())));
}
