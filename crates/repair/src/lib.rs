//! Seeks small changes that repair a learner's solution of 2048 without new tiles.
//!
//! Each file in `kinds/` offers changes of one kind. [`seek`] tries them in the simulator: first for
//! the moves, then for the search and the answer. What passes there goes to a [`Prover`], which has
//! the real compiler or interpreter. This crate starts no process, and proves nothing by itself.

mod change;
mod code;
mod kinds;
mod leftovers;
mod lesson;
mod search;

pub use change::{Change, Mark, changed};
pub use code::function_at;
pub use lesson::{Lesson, Words};
pub use search::{Found, Prover, Rejection, Task, can_seek, seek};
