//! Writing files, each of them whole or not at all.

mod draft;
mod replace;
mod set;

pub use replace::replace;
pub use set::{Missing, Planned};
