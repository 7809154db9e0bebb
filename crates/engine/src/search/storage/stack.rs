//! The piles that wait in a depth-first search.
//!
//! A turn takes about as long for one board as for a full pile. So a pile that is not full waits
//! for more boards, until no full one is left. And a long search gives each [kind](Node::kind) of
//! board its own piles, so that a move which one board skips is skipped by the whole pile.

use std::collections::{BTreeMap, VecDeque};

use super::budget::Budget;
use super::node::Node;
use super::pile::Pile;
use crate::kernel::{Format, LANES, MEDIUM, NARROW};

/// After this many boards, they are sorted by kind. That leaves more piles that are not full.
const SORT_AFTER: usize = 20_000;
/// After this many boards, piles get their full size. A shorter search would spend more time on
/// getting that memory from the system than it could win.
const WIDEN_AFTER: usize = 2500;

pub struct Stack {
    /// The newest is last.
    full: VecDeque<Pile>,
    /// How many of the oldest full piles have forgotten their boards.
    forgotten: usize,
    /// At most one for each number of moves left and kind.
    filling: BTreeMap<(u32, usize), Pile>,
    bytes: usize,
    /// The boards that it was given so far.
    pushed: usize,
    format: Format,
    budget: Budget,
}

impl Stack {
    pub fn new(root: Pile, format: Format, budget: Budget) -> Self {
        let (full, filling) = Default::default();
        let mut stack = Self { full, forgotten: 0, filling, bytes: 0, pushed: 0, format, budget };
        stack.put_filling(0, root);
        stack
    }

    /// Whether so much of its memory is in use that one thread may need all the rest.
    pub fn is_crowded(&self) -> bool {
        self.bytes > self.budget.stack / 2
    }

    fn pile_size(&self) -> usize {
        self.budget.pile_size.min(if self.pushed < WIDEN_AFTER { MEDIUM } else { LANES })
    }

    /// Adds copies of the boards of `pile`, which must have some.
    pub fn push(&mut self, pile: &Pile) {
        let sorts = self.budget.can_sort && self.pushed > SORT_AFTER;
        let (pile_size, mut open) = (self.pile_size(), [const { None }; Node::KINDS]);
        self.pushed += pile.len();
        for (node, board) in pile.iter() {
            let kind = if sorts { node.kind() } else { 0 };
            let filling = open[kind].get_or_insert_with(|| {
                let old = self.take_filling((pile.moves_left, kind));
                let mut filling = old.unwrap_or(Pile::empty(pile.moves_left));
                let is_small = !sorts && pile.len() <= NARROW;
                let room = if is_small { filling.len() + pile.len() } else { pile_size };
                filling.make_room(room.min(pile_size), self.format);
                filling
            });
            filling.push(node, board);
            if let Some(full) = open[kind].take_if(|pile| pile.len() == pile_size) {
                self.bytes += full.bytes();
                self.full.push_back(full);
            }
        }
        for (kind, pile) in open.into_iter().enumerate() {
            pile.into_iter().for_each(|pile| self.put_filling(kind, pile));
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

    /// Takes back a part of the pile that was popped last.
    pub fn put_back(&mut self, pile: Pile) {
        if self.filling.contains_key(&(pile.moves_left, 0)) {
            self.push(&pile);
        } else {
            self.put_filling(0, pile);
        }
    }

    #[cfg(test)]
    pub fn full_piles(&self) -> usize {
        self.full.len()
    }

    /// A guess at how many boards are still to visit: those that wait, and three children for each
    /// move down to the depth of the newest full pile.
    pub fn backlog(&self) -> u64 {
        let Some(newest) = self.full.back() else { return 0 };
        let boards = |pile: &Pile| {
            let moves = pile.moves_left.saturating_sub(newest.moves_left);
            pile.len() as u64 * 3u64.pow(moves.min(10))
        };
        self.full.iter().chain(self.filling.values()).map(boards).sum()
    }

    /// The newest full pile, or else the boards nearest to the input, whose children fill the rest.
    pub fn pop(&mut self) -> Option<Pile> {
        self.pop_full().or_else(|| self.pop_filling(*self.filling.last_key_value()?.0))
    }

    /// The boards with the fewest moves left, unless they have more than `most`. The stack must not
    /// have been popped in any other order.
    pub fn pop_deepest(&mut self, most: u32) -> Option<Pile> {
        let newest = self.full.back().map_or(u32::MAX, |pile| pile.moves_left);
        match self.filling.first_key_value() {
            Some((&key, _)) if key.0 < newest => (key.0 <= most).then(|| self.pop_filling(key))?,
            _ => (newest <= most).then(|| self.pop_full())?,
        }
    }

    fn pop_full(&mut self) -> Option<Pile> {
        let pile = self.full.pop_back()?;
        self.forgotten = self.forgotten.min(self.full.len());
        self.bytes -= pile.bytes();
        Some(pile)
    }

    /// A pile that is not full, with boards of other kinds in its free places.
    fn pop_filling(&mut self, key: (u32, usize)) -> Option<Pile> {
        let (mut pile, pile_size) = (self.take_filling(key)?, self.pile_size());
        while pile.len() < pile_size
            && let Some((&key, _)) =
                self.filling.range((key.0, 0)..(key.0, Node::KINDS)).next_back()
        {
            let mut other = self.take_filling(key)?;
            let count = other.len().min(pile_size - pile.len());
            pile.take_from(&mut other, count);
            if other.len() > 0 {
                self.put_filling(key.1, other);
            }
        }
        Some(pile)
    }

    fn take_filling(&mut self, key: (u32, usize)) -> Option<Pile> {
        self.filling.remove(&key).inspect(|pile| self.bytes -= pile.bytes())
    }

    fn put_filling(&mut self, kind: usize, pile: Pile) {
        self.bytes += pile.bytes();
        self.filling.insert((pile.moves_left, kind), pile);
    }
}
