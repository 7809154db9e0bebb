//! What the search knows about one board, beside its cells.

use super::path::Path;
use crate::Direction;
use crate::kernel::{Axis, Move, Runs};

/// The move that made a board.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct LastMove {
    pub axis: Axis,
    pub runs: Runs<bool>,
}

#[derive(Clone)]
pub struct Node {
    pub path: Path,
    pub last_move: Option<LastMove>,
    /// For each axis, the wall of the input at which its lines start. A board is stored mirrored
    /// so that its tiles gather at the start, which changes no answer.
    walls: [Direction; 2],
}

impl Node {
    pub const KINDS: usize = 6;

    /// A board that is stored as `path` leaves it, without mirroring.
    pub fn at(path: Path) -> Self {
        Self { path, last_move: None, walls: [Direction::Up, Direction::Left] }
    }

    /// Boards of one kind skip the same moves, or nearly: along the axis of their last move they
    /// make none, or only the repeat, or both.
    pub fn kind(&self) -> usize {
        self.last_move.map_or(0, |LastMove { axis, runs }| {
            3 * axis as usize + if runs.met_three { 2 } else { runs.left_two.into() }
        })
    }

    /// The real moves that lead to this board, and then one along `axis`.
    pub fn moves_then(&self, axis: Axis) -> Vec<Direction> {
        self.path.then(self.walls[axis as usize]).to_vec()
    }

    pub fn child(&self, Move { axis, to_end }: Move, runs: Runs<bool>) -> Self {
        let mut walls = self.walls;
        let wall = &mut walls[axis as usize];
        if to_end {
            *wall = wall.opposite();
        }
        Self { path: self.path.then(*wall), last_move: Some(LastMove { axis, runs }), walls }
    }
}
