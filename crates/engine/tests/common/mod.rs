//! Seeded boards.
#![allow(dead_code, reason = "each test file uses some of it")]

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};
use slide2048_engine::Board;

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
