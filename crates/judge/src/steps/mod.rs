//! The steps of a check. `examine.rs` has their order. Only the search for a fix calls others.

pub(crate) mod building;
pub(crate) mod diagnose;
pub(crate) mod effort;
pub(crate) mod formats;
pub(crate) mod one_board;
pub(crate) mod other_problem;
pub(crate) mod pasting;
pub(crate) mod patterns;
pub(crate) mod recheck;
pub(crate) mod repairing;
pub(crate) mod slowness;
pub(crate) mod smallest;
pub(crate) mod testing;
pub(crate) mod watching;
