//! The mass bound one, two and three moves ahead, on boards that are still in their batch.
//!
//! Most boards of a search are *dead ends*: the mass is too small after every sequence of a few
//! moves. To find that out here is much cheaper than to store them and visit them.
//!
//! **Proof that a dead end may be cut.** [`Mass::after`] gives the true mass after each sequence.
//! If a sequence makes the target on the way, that tile is in the mass from then on, so the mass is
//! not too small. If the mass is too small, no further moves reach the target. So no sequence does,
//! except those that the spent axis leaves out, which the search would leave out too. ∎
//!
//! A move made here may lose a tile that has no code. That tile is at least the target, and only
//! smaller tiles are ever taken off the mass, so such a board is still not cut.

use super::Mass;
use crate::kernel::{Axis, Batch, Kernel, Lanes, Move};

/// A look takes as long for one board as for all. For fewer boards than this it is not made, and
/// they are kept, which is always safe.
#[derive(Clone, Copy)]
pub struct Effort {
    pub fewest_for_two_moves: usize,
    pub fewest_for_three_moves: usize,
}

impl Effort {
    /// The fastest on dense 20×20 boards.
    pub const USUAL: Self = Self { fewest_for_two_moves: 32, fewest_for_three_moves: 384 };
    #[cfg(test)]
    pub const ANY: Self = Self { fewest_for_two_moves: 1, fewest_for_three_moves: 1 };

    /// Whether any look is made, for these numbers of boards at risk at one, two and three moves.
    pub fn allows_any(self, [one, two, three]: [usize; 3]) -> bool {
        one > 0 || two >= self.fewest_for_two_moves || three >= self.fewest_for_three_moves
    }
}

/// The two moves along an axis.
struct Way {
    axis: Axis,
    /// The boards on which they are worth making.
    open: Lanes,
    mass_after: Mass,
}

pub struct LookAhead<'a> {
    kernel: Kernel,
    boards: &'a Batch,
    ways: [Way; 2],
    effort: Effort,
}

impl<'a> LookAhead<'a> {
    /// For boards with a move left, which were made by a move along `last_axis`. On the boards of
    /// `spent`, that axis is not tried again.
    pub fn new(
        kernel: Kernel,
        boards: &'a Batch,
        mass: &Mass,
        last_axis: Axis,
        spent: Lanes,
        effort: Effort,
    ) -> Self {
        // The other axis merges more, so it is the first to show that a board is no dead end.
        let ways = [(last_axis.other(), Lanes::ALL), (last_axis, !spent)].map(|(axis, allowed)| {
            let mass_after = mass.after_moving(kernel, boards, axis);
            Way { axis, open: allowed & !mass_after.too_small(), mass_after }
        });
        Self { kernel, boards, ways, effort }
    }

    /// The child bound: the boards whose mass is too small whichever move is played.
    pub fn dead_in_one_move(&self) -> Lanes {
        !(self.ways[0].open | self.ways[1].open)
    }

    /// The grandchild bound: the boards of `at_risk` whose mass is too small whichever two moves
    /// are played. They must have that many left.
    pub fn dead_in_two_moves(&self, at_risk: Lanes) -> Lanes {
        let mut dead = at_risk;
        for Way { axis, open, mass_after } in &self.ways {
            if (dead & *open).len() < self.effort.fewest_for_two_moves {
                dead = dead & !*open;
                continue;
            }
            for strays in self.kernel.strays_after(self.boards, *axis, mass_after.lowest_useful()) {
                let along = mass_after.after(&strays.along).too_small();
                let across = mass_after.after(&strays.across).too_small();
                dead = dead & (!*open | (along & across));
            }
        }
        dead
    }

    /// The three-move bound: the same for three moves. It makes the first of them, in `room`, and
    /// adds them to `moves_made`.
    pub fn dead_in_three_moves(
        &self,
        at_risk: Lanes,
        room: &mut Batch,
        moves_made: &mut u64,
    ) -> Lanes {
        let mut dead = at_risk;
        for Way { axis, open, mass_after } in &self.ways {
            for step in Move::along(*axis) {
                if dead.len() < self.effort.fewest_for_three_moves {
                    return Lanes::NONE;
                }
                if (dead & *open).is_empty() {
                    continue;
                }
                self.kernel.slide(self.boards, step, room);
                *moves_made += (dead & *open).len() as u64;
                let next =
                    LookAhead::new(self.kernel, room, mass_after, *axis, Lanes::NONE, self.effort);
                dead = dead & (!*open | next.dead_in_two_moves(dead & *open));
            }
        }
        dead
    }
}
