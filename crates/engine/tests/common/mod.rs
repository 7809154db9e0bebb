//! Seeded boards, and a search with no pruning to compare against.
#![allow(dead_code, reason = "each test file uses some of it")]

use std::collections::HashSet;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};
use slide2048_engine::{Board, Direction};

pub struct Dice(ChaCha8Rng);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(ChaCha8Rng::seed_from_u64(seed))
    }

    pub fn below(&mut self, limit: usize) -> usize {
        self.0.next_u32() as usize % limit
    }

    /// A board with `gaps` tenths of its cells empty, and `ranks` different tiles from 2 up.
    pub fn board(&mut self, height: usize, width: usize, gaps: usize, ranks: usize) -> Board {
        let mut tile = || if self.below(10) < gaps { 0 } else { 2 << self.below(ranks) };
        Board::from_rows((0..height).map(|_| Vec::from_iter((0..width).map(|_| tile())))).unwrap()
    }

    pub fn any_board(&mut self, longest_side: usize) -> Board {
        let (height, width) = (1 + self.below(longest_side), 1 + self.below(longest_side));
        let (gaps, ranks) = (self.below(8), 1 + self.below(10));
        self.board(height, width, gaps, ranks)
    }
}

/// The largest tile within `limit` moves and the first of the shortest ways to it, breadth first.
pub fn plain_search(board: &Board, limit: usize) -> (u64, Vec<Direction>) {
    let mut best = (board.largest(), Vec::new());
    let mut seen = HashSet::from([board.clone()]);
    let mut layer = vec![(board.clone(), Vec::new())];
    for _ in 0..limit {
        let mut next = Vec::new();
        for (board, moves) in &layer {
            for direction in Direction::ALL {
                let (after, moves) = (board.slide(direction), [moves, &[direction][..]].concat());
                if after.largest() > best.0 {
                    best = (after.largest(), moves.clone());
                }
                if seen.insert(after.clone()) {
                    next.push((after, moves));
                }
            }
        }
        if next.is_empty() {
            break;
        }
        layer = next;
    }
    best
}
