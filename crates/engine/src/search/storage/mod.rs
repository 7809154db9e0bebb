//! How the search holds boards: those that wait for a visit, and those that it has met.

mod budget;
mod fingerprint;
mod node;
mod path;
mod pile;
mod seen;
mod shared_stack;
mod stack;
mod table;

pub use budget::Budget;
pub use fingerprint::Fingerprint;
pub use node::{LastMove, Node};
pub use pile::Pile;
pub use seen::Seen;
pub use shared_stack::SharedStack;
pub use table::Table;
