//! An offline judge for 2048 without new tiles. It runs a program on a suite of boards, shrinks a
//! board that the program gets wrong, and names the mistake.
//!
//! This crate serves the `slide2048` command. **Its API and its suites may change in any
//! release**; `slide2048-engine` is the stable library.
//!
//! ```no_run
//! use slide2048_judge::{Problem, Settings, Submission, check};
//!
//! let submission = Submission::Source("main.py".into());
//! let report = check(&submission, &Settings::new(Problem::FiveMoves), &|_| {})?;
//! println!("{}", report.verdict.code());
//! # Ok::<(), slide2048_judge::Error>(())
//! ```

mod boards;
mod check;
mod diagnose;
mod explain;
mod mistakes;
mod output;
mod program;
mod report;
mod shrink;
#[cfg(test)]
mod tests;
mod trials;

pub use boards::{Family, NoSuchBoard, Problem, build_suite};
pub use check::{Error, Settings, Stage, check};
pub use mistakes::{Departure, Directions, Mistake, Parting, Slip};
pub use program::{Ending, Limits, Note, Run, Submission};
pub use report::{Counterexample, Diagnosis, Report, Symptoms, Verdict};
