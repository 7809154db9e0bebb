//! Seeks small changes that repair a learner's solution of 2048 without new tiles.

mod lesson;

pub use lesson::{Lesson, Words};
