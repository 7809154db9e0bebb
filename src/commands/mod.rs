//! One file for each subcommand.

pub mod check;
pub mod completions;
pub mod generate;
pub mod play;
pub mod problem;
pub mod run;
pub mod solve;
