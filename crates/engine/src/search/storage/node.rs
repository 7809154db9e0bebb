//! What the search knows about one board, beside its cells.

use super::path::Path;
use crate::Direction;
use crate::kernel::{Axis, Move};

/// The move that made a board.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct LastMove {
    pub axis: Axis,
    pub merged: bool,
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
    /// A board that is stored as `path` leaves it, without mirroring.
    pub fn at(path: Path) -> Self {
        Self { path, last_move: None, walls: [Direction::Up, Direction::Left] }
    }

    pub fn child(&self, Move { axis, to_end }: Move, merged: bool) -> Self {
        let mut walls = self.walls;
        let wall = &mut walls[axis as usize];
        if to_end {
            *wall = wall.opposite();
        }
        Self { path: self.path.then(*wall), last_move: Some(LastMove { axis, merged }), walls }
    }
}
