use std::time::Duration;

/// A way of skipping work. None changes an answer; see [`Solver::without`](crate::Solver::without).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rule {
    /// Stop when the tiles sum to less than twice the best tile.
    Ceiling,
    /// Cut a board whose tiles that are large enough to matter sum to less than the target.
    MassBound,
    /// Apply the mass bound to both moves along an axis before making them.
    ChildBound,
    /// Apply the mass bound two moves ahead, from where the tiles would land.
    GrandchildBound,
    /// After a move that merged nothing, skip its axis; and skip a repeat that changes nothing.
    SpentAxis,
    /// Skip a board that was already reached with as many moves left.
    Table,
    /// Follow the most promising boards first, for an early answer to cut against.
    Beam,
}

impl Rule {
    /// Every rule.
    pub const ALL: &'static [Self] = &[
        Self::Ceiling,
        Self::MassBound,
        Self::ChildBound,
        Self::GrandchildBound,
        Self::SpentAxis,
        Self::Table,
        Self::Beam,
    ];
}

/// The rules that are in use.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Rules {
    disabled: u8,
}

impl Rules {
    pub fn has(self, rule: Rule) -> bool {
        self.disabled & (1 << rule as u8) == 0
    }

    pub fn disable(&mut self, rule: Rule) {
        self.disabled |= 1 << rule as u8;
    }
}

/// The work that a search did. With several threads the counts vary from run to run.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Stats {
    /// Boards whose moves were tried.
    pub nodes: u64,
    /// Moves made, each giving one board.
    pub moves_made: u64,
    /// The most threads that ran at once.
    pub threads: usize,
    /// The time from start to answer.
    pub elapsed: Duration,
    cuts: [u64; Rule::ALL.len()],
}

impl Stats {
    /// How many boards a rule skipped. The beam skips none itself.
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
