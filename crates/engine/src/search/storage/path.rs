//! The moves that led to a board, cheap to copy and to extend at any length.

use std::sync::Arc;

use crate::Direction;

/// Two bits a move.
const INLINE_MOVES: u8 = 32;

/// The latest moves are inline. Earlier ones are shared with the board's relatives.
#[derive(Clone, Default)]
pub struct Path {
    latest: u64,
    count: u8,
    earlier: Option<Arc<Earlier>>,
}

struct Earlier(Path);

impl Path {
    pub fn then(&self, direction: Direction) -> Self {
        if self.count == INLINE_MOVES {
            let earlier = Some(Arc::new(Earlier(self.clone())));
            return Self { latest: direction as u64, count: 1, earlier };
        }
        let latest = self.latest << 2 | direction as u64;
        Self { latest, count: self.count + 1, earlier: self.earlier.clone() }
    }

    pub fn to_vec(&self) -> Vec<Direction> {
        let pieces = std::iter::successors(Some(self), |path| Some(&path.earlier.as_ref()?.0));
        let backwards = pieces.flat_map(|piece| {
            (0..piece.count).map(|age| Direction::ALL[(piece.latest >> (2 * age)) as usize & 3])
        });
        let mut moves: Vec<_> = backwards.collect();
        moves.reverse();
        moves
    }
}

impl Drop for Earlier {
    /// A loop, where the derived drop would recurse once for each piece.
    fn drop(&mut self) {
        let mut next = self.0.earlier.take();
        while let Some(mut piece) = next.and_then(Arc::into_inner) {
            next = piece.0.earlier.take();
        }
    }
}
