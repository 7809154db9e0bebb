//! The spent axis: moves that can only give a board which the search has anyway.

use crate::kernel::{Axis, Lanes, Move};
use crate::search::storage::{LastMove, Node};

/// The boards whose last move was along `axis` and merged nothing.
///
/// **Proof that they need no move along it.** That move kept the order of each line, so the lines
/// still have no pairs. The same move again gives the same board. The opposite one gives the board
/// that the parent's opposite move gave, with one more move left. ∎
pub fn spent(nodes: &[Node], axis: Axis) -> Lanes {
    let last_move = Some(LastMove { axis, merged: false });
    Lanes::from_answers(nodes.iter().map(|node| node.last_move == last_move))
}

/// The boards on which `step` repeated the last move and merged nothing.
///
/// **Proof that it changed nothing.** The last move left no gap on that side, and only a merge
/// can open one. ∎
pub fn idle(nodes: &[Node], step: Move, merged: Lanes) -> Lanes {
    // A board is stored mirrored so that the wall of its last move is the start. So R after R is
    // a move to the start, and a move to the end is never a repeat.
    if step.to_end {
        return Lanes::NONE;
    }
    let repeats = |node: &Node| node.last_move.is_some_and(|last| last.axis == step.axis);
    Lanes::from_answers(nodes.iter().map(repeats)) & !merged
}
