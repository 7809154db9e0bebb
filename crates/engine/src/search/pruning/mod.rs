//! The rules that let the search skip boards. Each file has the proof of its rules.
//!
//! The search wants the *target*: the rank above the best one found. The target only rises, and
//! a board that cannot reach one target cannot reach a higher one, so earlier cuts stay sound.

pub mod ceiling;
mod look_ahead;
mod mass_bound;
mod risk;
mod rule;
pub mod spent_axis;
#[cfg(test)]
mod tests;

pub use look_ahead::{Effort, LookAhead};
pub use mass_bound::{Mass, upper_bound};
pub use risk::Risk;
pub use rule::{Rule, Rules};

use super::Stats;
use crate::kernel::Lanes;

/// The rules in use, and how much each has cut.
pub struct Cuts {
    pub rules: Rules,
    pub stats: Stats,
}

impl Cuts {
    /// Takes the lanes of `cut` out of `alive`, if the rule is in use. Each stands for `boards`.
    pub fn apply(&mut self, rule: Rule, alive: &mut Lanes, cut: Lanes, boards: usize) {
        if self.rules.has(rule) {
            self.stats.count_cuts(rule, (boards * (*alive & cut).len()) as u64);
            *alive = *alive & !cut;
        }
    }
}
