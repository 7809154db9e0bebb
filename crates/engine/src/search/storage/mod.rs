//! How the search holds boards: those that wait for a visit, and those that it has met.

mod budget;
mod fingerprint;
mod known;
mod node;
mod path;
mod pile;
mod seen;
mod shared_stack;
mod stack;
mod table;

pub use budget::Budget;
pub use known::Known;
pub use node::Node;
pub use pile::Pile;
pub use seen::Seen;
pub use shared_stack::{Next, SharedStack};
pub use stack::Stack;
pub use table::Table;
