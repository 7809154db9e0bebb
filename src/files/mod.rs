//! Writing files, each of them whole or not at all.

mod draft;
mod look;
mod replace;
mod set;

pub use look::{real, start_of};
pub use replace::replace;
pub use set::{Missing, Planned};
