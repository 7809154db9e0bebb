//! The mass bound one, two and three moves ahead, on boards that are still in their batch.
//!
//! Most boards of a search are *dead ends*: the mass is too small after every sequence of a few
//! moves. To find that out here is much cheaper than to store them and visit them.
//!
//! **Proof that a dead end may be cut.** The mass after a sequence is the [`Mass`] for that time,
//! with the pairs that the sequence merges, and no count of pairs is too low. If a sequence makes
//! the target on the way, that tile is in the mass from then on, so the mass is not too small. If
//! the mass is too small, no further moves reach the target. So no sequence does. ∎
//!
//! A move made here may lose a tile that has no code. That tile is at least the target, and it was
//! counted when it was made, so such a board is still not cut.

use super::Mass;
use crate::kernel::{Axis, Batch, Counts, Kernel, Lanes, Move, Turn};

/// Each look gives the dead ends among the boards that are `asked`.
pub struct LookAhead<'a> {
    kernel: Kernel,
    boards: &'a Batch,
    last_axis: Axis,
    /// For the time after the moves of the look.
    mass: Mass,
    fewest: usize,
}

impl<'a> LookAhead<'a> {
    /// A look that is worth its time for `fewest` dead ends. It gives up, and finds none, once it
    /// is well below that.
    pub fn new(
        kernel: Kernel,
        boards: &'a Batch,
        last_axis: Axis,
        mass: Mass,
        fewest: usize,
    ) -> Self {
        Self { kernel, boards, last_axis, mass, fewest }
    }

    /// The child bound.
    pub fn one_move(&self, asked: Lanes) -> Lanes {
        self.along_either_axis(asked, |axis, _| self.mass.too_small_with(&self.pairs(axis)))
    }

    /// The grandchild bound. It may miss a dead end, since it only sketches the moves.
    pub fn two_moves(&self, asked: Lanes) -> Lanes {
        self.along_either_axis(asked, |axis, _| {
            let most = self.kernel.pairs_in_two_moves(self.boards, axis, self.mass.growing());
            self.mass.too_small_with(&most)
        })
    }

    /// The three-move bound. It makes the first move, in `room`, and adds it to `moves_made`.
    pub fn three_moves(&self, asked: Lanes, room: &mut Batch, moves_made: &mut u64) -> Lanes {
        self.along_either_axis(asked, |axis, dead| {
            let mut mass = self.mass.clone();
            mass.add(&self.pairs(axis), Lanes::ALL);
            self.whichever(Move::along(axis), dead & mass.too_small(), |step, dead| {
                self.kernel.slide(self.boards, Turn::Same(step), room);
                *moves_made += dead.len() as u64;
                LookAhead::new(self.kernel, room, axis, mass.clone(), self.fewest).two_moves(dead)
            })
        })
    }

    fn pairs(&self, axis: Axis) -> Counts {
        self.kernel.pairs(self.boards, axis, self.mass.growing())
    }

    fn along_either_axis(
        &self,
        asked: Lanes,
        dead_after: impl FnMut(Axis, Lanes) -> Lanes,
    ) -> Lanes {
        // The other axis merges more, so it is the first to show that a board is no dead end.
        let axes = [self.last_axis.other(), self.last_axis];
        self.whichever(axes, asked & self.mass.too_small(), dead_after)
    }

    /// The boards of `dead` that are dead ends after each of two choices.
    fn whichever<T>(
        &self,
        choices: [T; 2],
        mut dead: Lanes,
        mut dead_after: impl FnMut(T, Lanes) -> Lanes,
    ) -> Lanes {
        for choice in choices {
            if 3 * dead.len() < 2 * self.fewest {
                return Lanes::NONE;
            }
            dead = dead & dead_after(choice, dead);
        }
        dead
    }
}
