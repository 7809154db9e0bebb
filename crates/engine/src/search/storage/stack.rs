//! The piles that wait in a depth-first search.
//!
//! A move takes about as long for one board as for a full pile.
//! So a pile that is not full waits for
//! more boards of its depth, until no full one is left.

use std::collections::{BTreeMap, VecDeque};

use super::budget::Budget;
use super::pile::Pile;

pub struct Stack {
    /// The newest is last.
    full: VecDeque<Pile>,
    /// How many of the oldest full piles have forgotten their boards.
    forgotten: usize,
    /// At most one for each number of moves left.
    filling: BTreeMap<u32, Pile>,
    bytes: usize,
    budget: Budget,
}

impl Stack {
    pub fn new(budget: Budget) -> Self {
        Self { full: VecDeque::new(), forgotten: 0, filling: BTreeMap::new(), bytes: 0, budget }
    }

    pub fn is_empty(&self) -> bool {
        self.full.is_empty() && self.filling.is_empty()
    }

    /// Whether so much of its memory is in use that one thread may need all the rest.
    pub fn is_crowded(&self) -> bool {
        self.bytes > self.budget.stack / 2
    }

    pub fn push(&mut self, mut pile: Pile) {
        let pile_size = self.budget.pile_size;
        if pile.len() < pile_size
            && let Some(mut other) = self.filling.remove(&pile.moves_left)
        {
            self.bytes -= other.bytes();
            if other.len() > pile.len() {
                std::mem::swap(&mut pile, &mut other);
            }
            let count = other.len().min(pile_size - pile.len());
            pile.take_from(&mut other, count);
            if other.len() > 0 {
                self.push(other);
            }
        }
        self.bytes += pile.bytes();
        if pile.len() < pile_size {
            self.filling.insert(pile.moves_left, pile);
        } else {
            self.full.push_back(pile);
        }
        // The oldest piles are needed last.
        while self.bytes > self.budget.stack
            && let Some(oldest) = self.full.get_mut(self.forgotten)
        {
            self.bytes -= oldest.bytes();
            oldest.forget();
            self.bytes += oldest.bytes();
            self.forgotten += 1;
        }
    }

    /// How many full piles wait.
    #[cfg(test)]
    pub fn backlog(&self) -> usize {
        self.full.len()
    }

    /// What [`pop`](Self::pop) would give.
    pub fn next(&self) -> Option<&Pile> {
        self.full.back().or_else(|| self.filling.values().next_back())
    }

    /// The newest full pile, or else the one nearest to the input, whose children fill the others.
    pub fn pop(&mut self) -> Option<Pile> {
        let pile = self.full.pop_back().or_else(|| Some(self.filling.pop_last()?.1))?;
        self.forgotten = self.forgotten.min(self.full.len());
        self.bytes -= pile.bytes();
        Some(pile)
    }
}
