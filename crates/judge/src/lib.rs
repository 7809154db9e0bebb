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
//! [`examine`] has a [`Toolchain`] build the source, which gives a [`Runner`]. This crate has the
//! toolchain that starts processes, and a web page brings its own. [`judge`] is for a program that
//! has no source, only a runner.
//!
//! Later releases keep the names in the examples of these docs. All other names may change.

mod boards;
mod c;
mod cause;
mod complaint;
mod evidence;
mod examination;
mod examine;
mod findings;
mod fix;
mod mistakes;
mod output;
mod pasted;
#[cfg(any(unix, windows))]
mod process;
mod renaming;
mod run;
mod settings;
mod shrink;
mod steps;
#[cfg(test)]
mod tests;
mod toolchain;
mod unfinished;

pub use boards::{Family, NoSuchBoard, Problem, build_suite};
pub use cause::Cause;
pub use complaint::{Complaint, UnlikeGcc};
pub use evidence::{Counterexample, Diagnosis, FirstCase, Pattern, Symptoms, Watched};
pub use examine::{Submission, examine, judge};
pub use findings::{Denied, Findings, Note, TestReport, Verdict};
pub use fix::{Fix, Proof, Repair, Site, Step};
pub use mistakes::{Bound, Departure, Directions, Mistake, MovesLeft, Parting, Slip};
pub use pasted::{Pasted, Stray, StrayKind};
pub use renaming::Renamed;
pub use run::{Job, Outcome, Run, Runner, Runtime};
pub use settings::{Settings, Show, Stage, usual_limits};
pub use slide2048_repair::{Lesson, Words};
pub use slide2048_sandbox::{Confinement, Ending, Limits, NoSandbox};
pub use steps::effort::{CutSeen, Effort, IdleTest, MOVES_WHEN_SKIPPING};
pub use steps::formats::Format;
pub use steps::one_board::{OneBoard, OneRun};
pub use steps::recheck::Recheck;
pub use steps::slowness::{Cut, Presence, Slowness};
pub use toolchain::{Build, Built, NotBuilt, Purpose, ToolRun, Toolchain};
pub use unfinished::{Error, Hindrance, Interruption, Unconfinable, Unfinished};
