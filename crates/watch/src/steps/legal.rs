//! Comparing two grids with the rules, whatever their orientation.

use std::cell::RefCell;

use rustc_hash::FxHashMap;
use slide2048_engine::Direction;

use super::Step;
use crate::Grid;
use crate::grid::Symmetry;

/// A move, and how the board is turned afterwards. Many programs rotate, and never rotate back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Way {
    pub direction: Direction,
    pub symmetry: Symmetry,
}

impl Way {
    /// Four directions, with eight symmetries each.
    pub const COUNT: usize = 32;

    /// Those that do not turn the board come first.
    pub fn nth(index: usize) -> Self {
        Self { direction: Direction::ALL[index % 4], symmetry: Symmetry(index / 4) }
    }

    pub fn bit(self) -> u32 {
        1 << (self.symmetry.0 * 4 + self.direction as usize)
    }
}

impl Symmetry {
    /// The bits of the four ways that turn the board like this.
    pub fn ways(self) -> u32 {
        0b1111 << (self.0 * 4)
    }
}

/// Remembers its results, since a search meets the same boards again and again.
#[derive(Default)]
pub(crate) struct Legal {
    ways: RefCell<FxHashMap<(Grid, Grid), Option<u32>>>,
}

impl Legal {
    /// A bit for each [`Way`] that leads from `before` to `after`. `None` if `before` is no board.
    pub fn ways(&self, before: &Grid, after: &Grid) -> Option<u32> {
        *self.ways.borrow_mut().entry((before.clone(), after.clone())).or_insert_with(|| {
            let board = before.to_board()?;
            if before.sum() != after.sum() {
                return Some(0);
            }
            let moved = Direction::ALL.map(|direction| Grid::from(&board.slide(direction)));
            let leads_there =
                |way: &Way| moved[way.direction as usize].turns_into(after, way.symmetry);
            Some((0..Way::COUNT).map(Way::nth).filter(leads_there).map(Way::bit).sum())
        })
    }

    pub fn is_move(&self, before: &Grid, after: &Grid) -> bool {
        self.ways(before, after).is_some_and(|ways| ways != 0)
    }

    pub fn is_no_move(&self, step: &Step<'_>) -> bool {
        self.ways(&step.before, &step.after) == Some(0)
    }
}
