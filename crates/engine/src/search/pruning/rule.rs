//! The rules and their switches.

/// A way of skipping work. None changes an answer; see [`Solver::without`](crate::Solver::without).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Rule {
    /// Stop when the tiles sum to less than twice the best tile.
    Ceiling,
    /// Cut a board whose tiles that are large enough to matter sum to less than the target.
    MassBound,
    /// Apply the mass bound to both moves along an axis before making them.
    ChildBound,
    /// Apply the mass bound two moves ahead, from where the tiles would land.
    GrandchildBound,
    /// After a move that merged nothing, skip its axis; and skip a repeat that would change nothing.
    SpentAxis,
    /// Skip a board that was already reached with at least as many moves left.
    Table,
    /// Follow a few promising boards first, for an early answer to cut against.
    Beam,
    /// Apply the mass bound three moves ahead, without storing the boards on the way.
    ThreeMoveBound,
    /// Do not reverse a move that met no three equal tiles in a row.
    Reversal,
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
        Self::ThreeMoveBound,
        Self::Reversal,
    ];
}

/// The rules that are in use.
#[derive(Clone, Copy, Debug, Default)]
pub struct Rules {
    disabled: u16,
}

impl Rules {
    pub fn has(self, rule: Rule) -> bool {
        self.disabled & (1 << rule as u8) == 0
    }

    pub fn disable(&mut self, rule: Rule) {
        self.disabled |= 1 << rule as u8;
    }
}
