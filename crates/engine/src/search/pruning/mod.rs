//! The rules that let the search skip boards. Each file has the proof of its rules.
//!
//! The search wants the *target*: the rank above the best one found. The target only rises, and
//! a board that cannot reach one target cannot reach a higher one, so earlier cuts stay sound.
//!
//! **Why skipping known boards is sound.** Say that the search *has* a board if it has visited it
//! or will, or has the board's mirror image, which reaches the same tiles. The table, the spent
//! axis and the reversal skip a board only when the search has it with at least as many moves left,
//! or a bound has cut it with as many.
//!
//! Suppose that the target is within reach. Of the boards that the search has, and that can reach
//! the target in their moves left, take one that needs the fewest moves. If it needed more than
//! one, its best child would need fewer. No bound cuts a board that can reach the target, so the
//! search would have that child too, which cannot be. So it needs one move, and its visit finds the
//! target. ∎

pub mod ceiling;
pub mod effort;
mod last_move;
mod look_ahead;
mod mass_bound;
mod outlook;
mod rule;
#[cfg(test)]
mod tests;

pub use last_move::LastMoves;
pub use look_ahead::LookAhead;
pub use mass_bound::{Mass, upper_bound};
pub use outlook::Outlook;
pub use rule::{Rule, Rules};

use super::Stats;
use crate::kernel::Lanes;

/// The rules in use, and how much each has cut.
pub struct Cuts {
    pub rules: Rules,
    pub stats: Stats,
}

impl Cuts {
    /// Takes the boards that a rule cuts out of `alive`, if the rule is in use. `cut` is given
    /// those that are alive.
    pub fn apply(&mut self, rule: Rule, alive: &mut Lanes, cut: impl FnOnce(Lanes) -> Lanes) {
        if self.rules.has(rule) && !alive.is_empty() {
            let cut = cut(*alive) & *alive;
            if !cut.is_empty() {
                self.stats.count_cuts(rule, cut.len() as u64);
                *alive = *alive & !cut;
            }
        }
    }
}
