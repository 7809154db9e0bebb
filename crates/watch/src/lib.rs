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
mod counting;
mod crash;
mod decisions;
mod encoding;
mod grid;
mod moves;
mod observation;
mod place;
mod play;
mod printing;
mod probe;
mod read;
mod rearranging;
mod request;
mod runaway;
mod runs;
mod same_rows;
mod search;
mod steps;
mod tally;
#[cfg(test)]
mod tests;
mod trace;
mod values;
mod watch;

pub use code::Code;
pub use counting::{Count, Counter, counter};
pub use crash::crash;
pub use grid::Grid;
pub use observation::{
    Context, CrashKind, Fault, Observation, Origin, Runaway, Symptom, Tie, Unseen, WrongMove,
};
pub use place::{Mark, Note, Place, Turning};
pub use play::{Played, play};
pub use printing::{AnswerLine, extra_output};
pub use probe::probe_files;
pub use request::{Request, TRACE_FILE};
pub use runaway::{has_given_up, runaway};
pub use runs::{Batch, Probed};
pub use slide2048_source::Language;
pub use tally::{Tally, tally};
pub use watch::watch;
