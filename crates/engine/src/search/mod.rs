//! The exact search. `docs/search.md` explains it from the start.
//!
//! - [`expand`] makes the children of some boards and holds every pruning rule.
//! - [`schedule`] answers one question with it, depth first, on threads that share a [`hunt`].
//! - [`sweep`] goes breadth first instead: for early answers, and for unlimited moves.
//! - [`witness`] asks such questions until it has the shortest moves.

mod bounds;
mod expand;
mod fingerprint;
mod frontier;
mod hunt;
mod path;
mod pool;
mod promise;
mod schedule;
mod seen;
mod solver;
mod stats;
mod sweep;
mod table;
mod watch;
mod witness;

pub use solver::{Moves, Solution, Solver};
pub use stats::{Rule, Stats};
pub use watch::{Cancel, Progress, Stop};
