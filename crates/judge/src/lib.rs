//! An offline judge for 2048 without new tiles. It runs a program on a suite of boards, shrinks a
//! board that the program gets wrong, and names the mistake.
//!
//! ```no_run
//! use slide2048_judge::{Problem, Settings, Submission, examine};
//!
//! let submission = Submission::Source("main.py".into());
//! let findings = examine(&submission, &Settings::new(Problem::FiveMoves), &|_| {})?;
//! println!("{}", findings.report.verdict.code());
//! # Ok::<(), slide2048_judge::Unfinished>(())
//! ```
//!
//! `examine` builds a source file and runs it as a process. [`judge`] is the same logic for any
//! other [`Runner`], and also builds for wasm. The feature `browser` adds a module that does all
//! that `examine` does, for a page that can build and run programs. Later releases keep this API,
//! but may change the boards of the suites.

mod boards;
#[cfg(feature = "browser")]
pub mod browser;
mod diagnose;
mod error;
mod experiments;
mod explain;
mod findings;
mod formats;
mod judge;
mod mistakes;
mod output;
#[cfg(any(unix, windows))]
mod program;
mod report;
mod run;
mod settings;
mod shrink;
mod slowness;
#[cfg(any(unix, windows, feature = "browser"))]
#[cfg_attr(not(any(unix, windows)), allow(dead_code, reason = "some is only for processes"))]
mod sources;
mod testing;
#[cfg(test)]
mod tests;
mod trials;

pub use boards::{Family, NoSuchBoard, Problem, build_suite};
pub use error::{Error, Interruption, Unfinished};
pub use findings::{Findings, Pattern, Watched};
pub use formats::Format;
pub use judge::judge;
pub use mistakes::{Bound, Departure, Directions, Mistake, MovesLeft, Parting, Slip};
#[cfg(any(unix, windows))]
pub use program::{Submission, check, examine};
pub use report::{Counterexample, Diagnosis, Note, Report, Symptoms, Verdict};
pub use run::{Ending, Limits, Run, Runner};
pub use settings::{Settings, Stage};
pub use slowness::{Cut, Presence, Slowness};
