//! How the search holds boards: those that wait for a visit, and those that it has met.

mod fingerprint;
mod path;
mod pool;
mod seen;
mod stack;
mod table;

pub use fingerprint::Fingerprint;
pub use path::Path;
pub use pool::{Offer, Pool};
pub use seen::Seen;
pub use stack::{Node, Stack};
pub use table::Table;
