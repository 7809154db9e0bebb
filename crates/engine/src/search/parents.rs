//! A pile as it lies in its batch during a visit.

use super::storage::{Node, Pile};
use crate::kernel::{Lanes, MEDIUM, Move, Turn};

const ONE_BY_ONE: [Turn; 4] = {
    let [up, down, left, right] = Move::ALL;
    [Turn::Same(up), Turn::Same(down), Turn::Same(left), Turn::Same(right)]
};

/// A *turn* makes a move in every lane, and takes as long for one lane as for all. So each board of
/// a small pile gets four lanes, one for each move, and a single turn makes all the children.
pub struct Parents<'a> {
    pub pile: &'a Pile,
    /// The lanes that each board has.
    pub copies: usize,
    pub turns: &'static [Turn],
}

impl<'a> Parents<'a> {
    pub fn new(pile: &'a Pile, batch_size: usize) -> Self {
        if pile.len() * Move::ALL.len() <= MEDIUM.min(batch_size) {
            Self { pile, copies: Move::ALL.len(), turns: &[Turn::Mixed] }
        } else {
            Self { pile, copies: 1, turns: &ONE_BY_ONE }
        }
    }

    pub fn lanes(&self) -> Lanes {
        Lanes::first(self.pile.len() * self.copies)
    }

    pub fn node(&self, lane: usize) -> &'a Node {
        &self.pile.nodes[lane >> self.copies.ilog2()]
    }

    /// The node of each lane.
    pub fn nodes(&self) -> impl Iterator<Item = &'a Node> {
        (0..self.pile.len() * self.copies).map(|lane| self.node(lane))
    }
}
