//! Which move a program meant by each step, where that is sure enough to show the step as that move.

use rustc_hash::FxHashSet;
use slide2048_engine::Direction;

use crate::grid::Symmetry;
use crate::moves::{Group, groups};
use crate::steps::{Legal, Step, Way};
use crate::{Code, Grid};

/// A step, and the move that it stands for.
#[derive(Clone, Copy)]
pub(super) struct Meant<'a> {
    pub step: &'a Step<'a>,
    pub way: Way,
    /// Whether a result that is not the rules' is the program's doing. If not, the step may be a right
    /// move that was put in the wrong group.
    pub may_be_wrong: bool,
}

/// The steps whose move is sure.
pub(super) struct Reading<'a> {
    pub moves: Vec<Meant<'a>>,
    /// Whether the program has all four moves by way of rotating or flipping its boards. Only then
    /// may a move on a turned board stand for one in another direction.
    pub turns_boards: bool,
}

impl<'a> Reading<'a> {
    #[inline(never)]
    pub fn of(code: &Code, steps: &'a [Step<'a>], legal: &Legal) -> Self {
        let groups = groups(code, steps, legal);
        let sure = groups.iter().filter(|group| group.is_pure);
        let sure = Vec::from_iter(sure.filter_map(|group| Some((group, group.way?))));
        let count = |direction: fn(Way) -> Direction| {
            FxHashSet::from_iter(sure.iter().map(|&(_, way)| direction(way))).len()
        };
        let (all, directions) = (Direction::ALL.len(), count(|way| way.direction));
        // A move up that is then flipped ends at the bottom. With no other move down, it is a wrong one.
        let is_misturned = directions < all && sure.len() == all && count(ends_at) == all;
        let rotates_input =
            |step: &Step<'_>| !step.is_later() && step.before != Grid::from(&step.trace.input);
        let turns_boards = match directions {
            1 => sure.len() == groups.len() && steps.iter().any(rotates_input),
            _ => directions == all && sure.iter().any(|(_, way)| way.symmetry != Symmetry::NONE),
        };
        let meant = |&(group, way): &(&Group<'a>, Way)| {
            let is_misturned = is_misturned && way.symmetry != Symmetry::NONE;
            let plain = Way { direction: ends_at(way), symmetry: Symmetry::NONE };
            Vec::from_iter(group.steps.iter().map(|&step| Meant {
                step,
                way: if is_misturned { plain } else { way },
                may_be_wrong: is_misturned || group.is_wrong(step, legal),
            }))
        };
        Self { moves: sure.iter().flat_map(meant).collect(), turns_boards }
    }

    /// Adds steps of the search that hold just one of these `calls`, and end with its board. A search
    /// that gives its move the wrong board has steps that look like no move at all.
    #[inline(never)]
    pub fn add_by_calls(&mut self, steps: &'a [Step<'a>], calls: &Reading<'_>) {
        if self.turns_boards || calls.turns_boards {
            return;
        }
        let place = |step: &Step<'_>| (std::ptr::from_ref(step.trace).addr(), step.start);
        let known = FxHashSet::from_iter(self.moves.iter().map(|one| place(one.step)));
        let mut calls = calls.moves.clone();
        calls.sort_by_key(|one| place(one.step));
        for step in steps.iter().filter(|step| !known.contains(&place(step))) {
            let from = |time| calls.partition_point(|one| place(one.step) < (place(step).0, time));
            if let [call] = calls[from(step.start)..from(step.end)]
                && call.way.symmetry == Symmetry::NONE
                && call.step.after == step.after
            {
                let may_be_wrong = call.may_be_wrong || call.step.before != step.before;
                self.moves.push(Meant { step, way: call.way, may_be_wrong });
            }
        }
    }
}

/// The wall at which the tiles lie after a move.
fn ends_at(way: Way) -> Direction {
    way.symmetry.direction(way.direction)
}
