//! What a move notes about *runs*: equal tiles in a row along its axis, with or without gaps.

use super::lanes::Lanes;
use super::word::Word;

/// Each is a set of boards, or a yes or no for one board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Runs<T = Lanes> {
    /// There were two in a row, so something merged.
    pub met_two: T,
    pub met_three: T,
    /// There are two in a row after the move.
    pub left_two: T,
}

impl<T: Copy> Runs<T> {
    pub(super) const fn all(each: T) -> Self {
        Self { met_two: each, met_three: each, left_two: each }
    }
}

impl Runs {
    pub const NONE: Self = Self::all(Lanes::NONE);

    pub fn of(&self, lane: usize) -> Runs<bool> {
        Runs {
            met_two: self.met_two.contains(lane),
            met_three: self.met_three.contains(lane),
            left_two: self.left_two.contains(lane),
        }
    }

    pub fn add(&mut self, lane: usize, runs: Runs<bool>) {
        self.met_two.add_if(lane, runs.met_two);
        self.met_three.add_if(lane, runs.met_three);
        self.left_two.add_if(lane, runs.left_two);
    }

    #[inline(always)]
    pub(super) fn write<W: Word>(&mut self, group: usize, runs: Runs<W>) {
        runs.met_two.write(&mut self.met_two.0[group * W::LEN..]);
        runs.met_three.write(&mut self.met_three.0[group * W::LEN..]);
        runs.left_two.write(&mut self.left_two.0[group * W::LEN..]);
    }
}
