//! The ways in which a check ends without its findings.

use std::io;
use std::path::PathBuf;

use crate::{Ending, Findings, Run};

/// Why a check could not be made.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The source file cannot be read.
    #[error("cannot read {0}: {1}")]
    Unreadable(PathBuf, io::Error),
    /// The file's ending is not that of a known language.
    #[error("cannot tell the language of {0}")]
    UnknownLanguage(PathBuf),
    /// None of these programs, any of which would do, is installed.
    #[error("not installed: {}", .0.join(", "))]
    MissingToolchain(&'static [&'static str]),
    /// The shell could not start the command; this is what it said.
    #[error("the command could not be started: {0}")]
    BadCommand(String),
    /// The scratch folder or a process could not be set up.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// The check was cancelled.
    #[error("cancelled")]
    Cancelled,
}

/// Why a check has no [`Findings`]. None of these is the program's fault.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Unfinished {
    /// The check could not be made.
    #[error(transparent)]
    Error(#[from] Error),
    /// The check was cancelled while the program was being run.
    #[error("cancelled")]
    Interrupted(Box<Interruption>),
    /// A compiler or an interpreter was stopped, or fails even on an empty program.
    #[error("{tool} does not work: it ended as {:?}", run.ending)]
    #[non_exhaustive]
    ToolFailed {
        /// Its name.
        tool: &'static str,
        /// The programs that would do its job, itself among them.
        choices: &'static [&'static str],
        /// How it ended, and what it said.
        run: Run,
    },
}

/// How far a cancelled check got.
#[derive(Debug)]
#[non_exhaustive]
pub struct Interruption {
    /// The tests that were answered rightly, counted from the first.
    pub passed: usize,
    /// The tests that there were to run.
    pub tests: usize,
    /// What was already known to be wrong with the program.
    pub found: Option<Findings>,
}

impl From<io::Error> for Unfinished {
    fn from(error: io::Error) -> Self {
        Self::Error(error.into())
    }
}

impl From<Unfinished> for Error {
    fn from(unfinished: Unfinished) -> Self {
        match unfinished {
            Unfinished::Error(error) => error,
            Unfinished::Interrupted(_) => Self::Cancelled,
            Unfinished::ToolFailed {
                choices, run: Run { ending: Ending::Exited(_), .. }, ..
            } => Self::MissingToolchain(choices),
            stopped @ Unfinished::ToolFailed { .. } => Self::Io(io::Error::other(stopped)),
        }
    }
}
