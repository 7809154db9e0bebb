//! The ways in which a check ends without its findings.

use std::io;
use std::path::PathBuf;

use crate::{Findings, ToolRun};

/// Why a check has no [`Findings`]. None of these is the program's fault.
#[derive(Debug, thiserror::Error)]
pub enum Unfinished {
    /// The source file cannot be read.
    #[error("cannot read {0}: {1}")]
    Unreadable(PathBuf, io::Error),
    /// The file's ending is not that of a known language.
    #[error("cannot tell the language of {0}")]
    UnknownLanguage(PathBuf),
    /// None of these programs, any of which would do, is installed.
    #[error("not installed: {}", .0.join(", "))]
    MissingToolchain(&'static [&'static str]),
    /// A compiler or an interpreter was stopped, or fails even on an empty program.
    #[error("{} does not work: it ended as {:?}", .0.tool, .0.run.ending)]
    ToolFailed(ToolRun),
    /// The shell could not start the command; this is what it said.
    #[error("the command could not be started: {0}")]
    BadCommand(String),
    /// The scratch folder or a process could not be set up.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// The check was cancelled before the first test.
    #[error("cancelled")]
    Cancelled,
    /// The check was cancelled later.
    #[error("cancelled")]
    Interrupted(Box<Interruption>),
}

/// What a [`Runner`](crate::Runner) gives when it cannot run a program, which ends the check.
pub type Error = Unfinished;

/// How far a cancelled check got.
#[derive(Debug)]
pub struct Interruption {
    /// The tests that were answered rightly, counted from the first.
    pub passed: usize,
    /// The tests that there were to run.
    pub tests: usize,
    /// What was already known to be wrong with the program.
    pub found: Option<Findings>,
}
