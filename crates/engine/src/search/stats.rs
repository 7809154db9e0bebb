use std::time::Duration;

use super::Rule;

/// The work that a search did. With several threads the counts vary from run to run.
#[derive(Clone, Debug, Default)]
pub struct Stats {
    /// Boards that were visited, to try their moves.
    pub nodes: u64,
    /// Moves made, each giving one board. The last move of a sequence need not be made.
    pub moves_made: u64,
    /// The most threads that ran at once.
    pub threads: usize,
    /// The time from start to answer.
    pub elapsed: Duration,
    cuts: [u64; Rule::ALL.len()],
}

impl Stats {
    /// How many boards a rule skipped. The beam and the dive skip none themselves.
    pub fn cuts(&self, rule: Rule) -> u64 {
        self.cuts[rule as usize]
    }

    pub(super) fn count_cuts(&mut self, rule: Rule, boards: u64) {
        self.cuts[rule as usize] += boards;
    }

    pub(super) fn absorb(&mut self, other: &Self) {
        self.nodes += other.nodes;
        self.moves_made += other.moves_made;
        self.threads = self.threads.max(other.threads);
        for &rule in Rule::ALL {
            self.count_cuts(rule, other.cuts(rule));
        }
    }
}
