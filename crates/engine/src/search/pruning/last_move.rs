//! The spent axis and the reversal: moves along the axis of the last move, where they can only give
//! a board which the search has anyway.
//!
//! A board is stored mirrored so that the wall of its last move is the start. So a *repeat*, such
//! as R after R, is a move to the start, and a *reversal*, such as L after R, is a move to the end.

use crate::kernel::{Axis, Lanes, Move, Runs, Turn};
use crate::search::storage::Node;

/// The move that made the board of each lane.
pub struct LastMoves {
    along: [Lanes; 2],
    runs: Runs,
}

impl LastMoves {
    pub fn of<'a>(lanes: impl Iterator<Item = &'a Node>) -> Self {
        let (mut along, mut runs) = ([Lanes::NONE; 2], Runs::NONE);
        for (lane, node) in lanes.enumerate() {
            if let Some(last) = node.last_move {
                along[last.axis as usize].add_if(lane, true);
                runs.add(lane, last.runs);
            }
        }
        Self { along, runs }
    }

    /// The boards on which `turn` would repeat a move that left no pair, or reverse one that merged
    /// nothing.
    ///
    /// **Proof that they need not make it.** The last move left no gap, so with no pair its repeat
    /// changes nothing. If it merged nothing, it kept the tiles of each line and their order. So
    /// its reversal gives the board that the parent's opposite move gave, with a move to spare. ∎
    pub fn spent(&self, turn: Turn) -> Lanes {
        (self.same_axis(turn, false) & !self.runs.left_two)
            | (self.same_axis(turn, true) & !self.runs.met_two)
    }

    /// The boards on which `turn` would reverse a move that met no three equal tiles in a row.
    ///
    /// **Proof that they need not make it.** Say that the last move was L. Where no run is longer
    /// than two, L and R merge the same pairs, and leave the same tiles in the same order. So L
    /// then R gives the board that R then R gives. The search has the parent's board after R, and
    /// skips its repeat only if that changes nothing. ∎
    pub fn needless_reversal(&self, turn: Turn) -> Lanes {
        self.same_axis(turn, true) & !self.runs.met_three
    }

    fn same_axis(&self, turn: Turn, to_end: bool) -> Lanes {
        let lanes = |axis| self.along[axis as usize] & turn.lanes(Move { axis, to_end });
        lanes(Axis::Vertical) | lanes(Axis::Horizontal)
    }
}
