//! Wrong programs, as small variants of the right one.
//!
//! A [`Mistake`] changes a [`Model`]: its [`line`](mod@line) rules or its [`search`]. Variants
//! therefore combine freely, and the model predicts what such a program prints.

mod catalog;
mod departure;
mod graph;
mod line;
mod search;

pub use catalog::{Directions, Mistake};
pub use departure::{Departure, Parting};
pub(crate) use graph::Graph;
pub use line::Slip;
pub(crate) use line::{LineRules, places};
pub use search::{Bound, MovesLeft};
pub(crate) use search::{Guess, Model};
