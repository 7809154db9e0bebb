//! Random numbers that are the same on every platform.

use std::ops::RangeInclusive;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};

pub(crate) struct Dice(ChaCha8Rng);

/// How cells are drawn.
#[derive(Clone)]
pub(crate) struct Mix {
    /// Of ten cells, how many are empty.
    pub gaps: usize,
    /// Tiles are two to these powers.
    pub powers: RangeInclusive<usize>,
}

impl Dice {
    /// Each `stream` of a seed is independent of the others.
    pub fn new(seed: u64, stream: u64) -> Self {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        rng.set_stream(stream);
        Self(rng)
    }

    pub fn below(&mut self, limit: usize) -> usize {
        self.0.next_u32() as usize % limit
    }

    pub fn within(&mut self, range: RangeInclusive<usize>) -> usize {
        range.start() + self.below(range.end() - range.start() + 1)
    }

    pub fn cell(&mut self, mix: &Mix) -> u64 {
        if self.below(10) < mix.gaps { 0 } else { 1 << self.within(mix.powers.clone()) }
    }

    /// The cells of a square board with at least one tile.
    pub fn cells(&mut self, size: usize, mix: &Mix) -> Vec<u64> {
        let mut cells: Vec<_> = (0..size * size).map(|_| self.cell(mix)).collect();
        if cells.iter().all(|&tile| tile == 0) {
            cells[self.below(size * size)] = 1 << mix.powers.start();
        }
        cells
    }

    /// A mix of few tile values, mostly low ones, so that many tiles meet.
    pub fn mix(&mut self) -> Mix {
        let values = self.within(3..=6);
        let lowest = if self.below(5) == 0 { 11 - values } else { 1 };
        Mix { gaps: self.below(7), powers: lowest..=lowest + values - 1 }
    }
}
