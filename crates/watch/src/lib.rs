//! Watches a solution of 2048 without new tiles run, and finds where it goes wrong.
//!
//! [`Code`] makes a *probed copy* of a source: one that also reports, to a small *probe*, each
//! statement that it reaches and each board that it holds. What the probe writes is a *trace*.
//! [`watch`] has the copy run on a few boards, and compares the traces with the rules.
//!
//! ```
//! use slide2048_watch::{Code, Language};
//!
//! let code = Code::new(Language::Python, "print(16)\n");
//! assert!(code.probed().contains("print(16)"));
//! ```
//!
//! This crate starts no process. Its caller builds and runs the copy.

mod code;
mod crash;
mod grid;
mod moves;
mod observation;
mod probe;
mod read;
mod search;
mod steps;
#[cfg(test)]
mod tests;
mod trace;
mod watch;

pub use code::Code;
pub use crash::{crash, endless_recursion};
pub use grid::Grid;
pub use observation::{
    CrashKind, Fault, Mark, Note, Observation, Origin, Place, Symptom, Unseen, WrongMove,
};
pub use probe::probe_files;
pub use slide2048_source::Language;
pub use trace::{TRACE_FILE, trace_header};
pub use watch::{Batch, Probed, watch};
