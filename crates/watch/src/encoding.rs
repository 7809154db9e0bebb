//! Programs that keep other numbers than the tiles themselves, such as exponents.

use std::collections::BTreeMap;

use rustc_hash::FxHashSet;

use crate::Grid;

/// Another encoding is believed only if it makes this many times as many boards of what is held.
const LEAD: usize = 2;

/// The numbers that a program keeps for tiles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Encoding {
    #[default]
    Plain,
    /// Each doubling doubles the number.
    Scaled { empty: i64, two: i64 },
    /// Each doubling adds `step`.
    Stepped { empty: i64, two: i64, step: i64 },
    /// The input is held in other numbers, by no rule that we know.
    Unknown,
}

impl Encoding {
    /// Learns it from a grid that has the input's tiles in other numbers. The input must have an
    /// empty cell, a 2, a 4 and an 8.
    pub fn learn(input: &Grid, held: &FxHashSet<Grid>) -> Self {
        let boards = |encoding: Self| {
            let is_board = |grid: &Grid| grid.sum() == input.sum() && grid.to_board().is_some();
            let has_only_tiles = |grid: &&Grid| {
                grid.cells().iter().all(|&number| encoding.exact_tile(number).is_some())
            };
            held.iter()
                .filter(has_only_tiles)
                .filter(|grid| is_board(&encoding.decoded(grid)))
                .count()
        };
        let plain = boards(Self::Plain);
        let mut copies = Vec::from_iter(held.iter().filter(|&grid| grid != input));
        copies.sort_unstable();
        let others = Vec::from_iter(copies.into_iter().filter_map(|grid| Self::of(input, grid)));
        match others.iter().copied().max_by_key(|&other| boards(other)) {
            Some(best) if boards(best) > LEAD * plain => best,
            Some(_) if plain <= 1 => Self::Unknown,
            _ => Self::Plain,
        }
    }

    /// The encoding by which `grid` is the input, if each tile has a number of its own in it.
    fn of(input: &Grid, grid: &Grid) -> Option<Self> {
        let pairs = FxHashSet::from_iter(input.cells().iter().zip(grid.cells()));
        let numbers = BTreeMap::from_iter(pairs.iter().copied());
        let is_one_to_one = numbers.len() == pairs.len()
            && FxHashSet::from_iter(numbers.values()).len() == pairs.len();
        let [empty, two, four, _] = [0, 2, 4, 8].map(|tile| numbers.get(&tile).map(|&&one| one));
        let (empty, two, four) = (empty?, two?, four.filter(|_| is_one_to_one)?);
        let rules = [
            Self::Scaled { empty, two },
            Self::Stepped { empty, two, step: four.checked_sub(two)? },
        ];
        Some(rules.into_iter().find(|rule| rule.decoded(grid) == *input).unwrap_or(Self::Unknown))
    }

    /// A number that stands for no tile stays as it is.
    pub fn tile(self, number: i64) -> i64 {
        self.exact_tile(number).unwrap_or(number)
    }

    fn exact_tile(self, number: i64) -> Option<i64> {
        let exactly = |whole: i64, part| whole.checked_div(part).filter(|_| whole % part == 0);
        match self {
            Self::Plain => Some(number),
            Self::Unknown => None,
            Self::Scaled { empty, .. } | Self::Stepped { empty, .. } if number == empty => Some(0),
            Self::Scaled { two, .. } => exactly(number.saturating_mul(2), two),
            Self::Stepped { two, step, .. } => exactly(number.saturating_sub(two), step)
                .filter(|doublings| (0..62).contains(doublings))
                .map(|doublings| 2 << doublings),
        }
    }

    pub fn decoded(self, grid: &Grid) -> Grid {
        Grid::of_cells(grid.cells().iter().map(|&number| self.tile(number)))
    }
}

#[cfg(test)]
mod tests {
    use slide2048_engine::Direction;

    use super::*;
    use crate::tests::{numbered, slid};

    /// What is learnt from a program that reads the input, and plays each move in these numbers.
    fn learnt(number: fn(i64) -> i64) -> Encoding {
        let input = numbered(0);
        let boards = Direction::ALL.map(|way| slid(&input, way)).into_iter().chain([input.clone()]);
        let held = boards.map(|grid| Grid::of_cells(grid.cells().iter().map(|&tile| number(tile))));
        Encoding::learn(&input, &held.chain([input.clone()]).collect())
    }

    #[test]
    fn exponents_halves_and_another_empty_cell_are_learnt() {
        let rules: [fn(i64) -> i64; 4] = [
            |tile| tile.checked_ilog2().map_or(0, i64::from),
            |tile| tile.checked_ilog2().map_or(-1, |exponent| i64::from(exponent) - 1),
            |tile| tile / 2,
            |tile| if tile == 0 { -1 } else { tile },
        ];
        for rule in rules {
            let tiles = [0, 2, 4, 1 << 20];
            assert_eq!(tiles.map(|tile| learnt(rule).tile(rule(tile))), tiles);
        }
    }

    #[test]
    fn plain_tiles_stay_plain_and_a_strange_rule_is_not_guessed() {
        assert_eq!(learnt(|tile| tile), Encoding::Plain);
        assert_eq!(learnt(|tile| tile * tile + 7), Encoding::Unknown);
    }
}
