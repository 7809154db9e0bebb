//! Writing files, each of them whole or not at all.

mod draft;
mod look;
mod replace;
mod set;
mod target;

pub use look::{real, start_of};
pub use replace::replace;
pub use set::{Missing, Planned};
pub use target::{check_target, check_writable};
