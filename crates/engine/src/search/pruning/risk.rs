//! Which boards a bound could cut, and how soon. Asking a bound takes time, so the search asks only
//! where it may help. Nothing here cuts a board.

use super::Mass;
use crate::board::Rank;
use crate::kernel::{Batch, Kernel, Lanes};

/// How far the bounds look from a board: to its children, and three moves on from there.
const REACH: u32 = 4;

pub struct Risk {
    pub mass: Mass,
    within: [Lanes; REACH as usize + 1],
}

impl Risk {
    /// Weighs the boards of `lanes`. `None` means that no bound can cut any of them yet.
    pub fn of(
        kernel: Kernel,
        boards: &Batch,
        lanes: Lanes,
        target: Rank,
        moves_left: u32,
    ) -> Option<Self> {
        if moves_left > u32::from(target) + REACH {
            return None;
        }
        let mut mass = Mass::none(target);
        let mut within =
            std::array::from_fn(
                |moves| if moves as u32 == moves_left { lanes } else { Lanes::NONE },
            );
        for still_left in 1..=moves_left {
            // If nothing merged, this would be the mass after `moves`. Merges only add to it.
            let moves = moves_left - still_left;
            mass = mass.with_one_more_move(kernel, boards);
            let at_risk = lanes & mass.too_small();
            if moves <= REACH {
                within[moves as usize] = at_risk;
            }
            if moves >= REACH && at_risk.is_empty() {
                return None;
            }
        }
        Some(Self { mass, within })
    }

    /// The boards whose mass may be too small after `moves`: none, if fewer moves are left.
    pub fn within(&self, moves: u32) -> Lanes {
        self.within[moves as usize]
    }
}
