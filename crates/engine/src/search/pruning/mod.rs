//! The rules that let the search skip boards, each with its proof and its switch.

pub mod mass_bound;

use std::ops::{Index, IndexMut};

use super::Stats;
use crate::board::Rank;
use crate::kernel::Axis;

/// A way of skipping work. None changes an answer; see [`Solver::without`](crate::Solver::without).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rule {
    /// Stop when the tiles sum to less than twice the best tile.
    Ceiling,
    /// Cut a board whose tiles that are large enough to matter sum to less than the target.
    MassBound,
    /// Apply the mass bound to both moves along an axis before making them.
    ChildBound,
    /// Apply the mass bound two moves ahead, from where the tiles would land.
    GrandchildBound,
    /// After a move that merged nothing, skip its axis; and skip a repeat that changes nothing.
    SpentAxis,
    /// Skip a board that was already reached with as many moves left.
    Table,
    /// Follow the most promising boards first, for an early answer to cut against.
    Beam,
}

impl Rule {
    /// Every rule.
    pub const ALL: &'static [Self] = &[
        Self::Ceiling,
        Self::MassBound,
        Self::ChildBound,
        Self::GrandchildBound,
        Self::SpentAxis,
        Self::Table,
        Self::Beam,
    ];
}

/// The rules that are in use.
#[derive(Clone, Copy, Debug, Default)]
pub struct Rules {
    disabled: u8,
}

impl Rules {
    pub fn has(self, rule: Rule) -> bool {
        self.disabled & (1 << rule as u8) == 0
    }

    pub fn disable(&mut self, rule: Rule) {
        self.disabled |= 1 << rule as u8;
    }
}

/// The move that made a board.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct LastMove {
    pub axis: Axis,
    pub merged: bool,
}

/// For each axis, the slack of a board's two children along it, or `None` if they are cut.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct OpenAxes([Option<i64>; 2]);

impl OpenAxes {
    pub const NONE: Self = Self([None; 2]);
}

impl Index<Axis> for OpenAxes {
    type Output = Option<i64>;

    fn index(&self, axis: Axis) -> &Option<i64> {
        &self.0[axis as usize]
    }
}

impl IndexMut<Axis> for OpenAxes {
    fn index_mut(&mut self, axis: Axis) -> &mut Option<i64> {
        &mut self.0[axis as usize]
    }
}

/// The pruning rules in use, and how often each has cut.
pub struct Cuts {
    pub rules: Rules,
    pub stats: Stats,
}

impl Cuts {
    /// Decides along which axes a board will move, and with what slack.
    #[inline(always)]
    pub fn children(
        &mut self,
        slack: i64,
        lowest: Rank,
        strays: [u8; 2],
        last_move: Option<LastMove>,
    ) -> OpenAxes {
        if self.apply(Rule::MassBound, slack < 0, 1) {
            return OpenAxes::NONE;
        }
        let mut children = OpenAxes::NONE;
        for axis in Axis::BOTH {
            // A move that merged nothing kept the order of each line, so the lines still have no
            // pairs. The same move again gives this board, and the opposite one gives the board
            // that the parent's opposite move gave, with one more move left.
            let spent = last_move == Some(LastMove { axis, merged: false });
            let slack = mass_bound::slack_after(slack, lowest, strays[axis as usize]);
            let cut =
                self.apply(Rule::SpentAxis, spent, 2) || self.apply(Rule::ChildBound, slack < 0, 2);
            children[axis] = (!cut).then_some(slack);
        }
        children
    }

    #[inline]
    pub fn apply(&mut self, rule: Rule, holds: bool, boards: u64) -> bool {
        let cut = holds & self.rules.has(rule);
        self.stats.count_cuts(rule, boards * u64::from(cut));
        cut
    }
}
