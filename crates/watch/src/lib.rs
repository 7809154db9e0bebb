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
//! This crate starts no process. Its caller builds and runs the copy, behind [`Subject`].
//!
//! The default feature `sources` brings the grammars, which are written in C. Without it only the
//! results can be used, and no C compiler is needed.

#![cfg_attr(not(feature = "sources"), allow(dead_code, unused_imports))]

mod code;
mod crash;
mod grid;
mod language;
mod moves;
mod observation;
#[cfg(feature = "sources")]
mod read;
mod search;
mod steps;
mod trace;
mod watch;

pub use code::Code;
pub use crash::{crash, endless_recursion};
pub use grid::Grid;
pub use language::Language;
pub use observation::{
    Cause, Fault, Mark, Note, Observation, Origin, Place, Symptom, Unseen, WrongMove,
};
#[cfg(feature = "sources")]
pub use read::Facts;
pub use trace::{TRACE_FILE, trace_header};
pub use watch::{Probed, Subject, watch};
