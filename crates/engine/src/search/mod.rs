//! The exact search. Read it in this order, which is that of `docs/search.md`:
//!
//! 1. `plain.rs` tries every sequence of moves. Only the tests use it, to check all the rest.
//! 2. [`depth_first`] is the same search with its cuts, whose proofs are in [`pruning`].
//! 3. [`dive`] and [`beam`] find a good answer early, by the [`score`] of boards. A beam also ends a
//!    search of unlimited moves. [`beam_schedule`] says when they run.
//! 4. [`threads`] shares the work.
//! 5. [`shortest`] finds the shortest moves.
//!
//! The rest serves those five. [`solver`] is the way in, with [`progress`] and [`stats`]. It asks
//! one [`question`] at a time, [`storage`] holds the boards, [`parents`] gives them lanes, and
//! [`kernel`](crate::kernel) moves them. A tile is known by its *rank*: 0 is an empty cell, 1 is the
//! tile 1, and a merge adds one.

mod beam;
mod beam_schedule;
mod depth_first;
mod dive;
mod parents;
#[cfg(test)]
mod plain;
mod progress;
mod pruning;
mod question;
mod score;
mod shortest;
mod solver;
mod stats;
mod storage;
#[cfg(test)]
mod tests;
mod threads;

pub use progress::{Cancel, Progress, Stop};
pub use pruning::Rule;
pub use solver::{Moves, Solution, Solver};
pub use stats::Stats;
