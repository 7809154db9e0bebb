//! The ways in which a check ends without its findings.

use std::io;
use std::path::PathBuf;

use crate::{Findings, NoSandbox, ToolRun};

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
    /// The computer stopped the program or its compiler, or may have. This is what that said.
    #[error("the computer got in the way: {0:?}")]
    Hindered(Hindrance, String),
    /// The program cannot be confined, so it has no verdict.
    #[error("the program cannot be confined: {0:?}")]
    Unconfinable(Unconfinable),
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

/// What a computer can do to a process.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hindrance {
    /// The disk of the temporary folder is full.
    FullDisk,
    /// The size of a file is capped.
    FileSizeCap,
    /// A compiler could get no more memory.
    NoMemory,
    /// A process failed, where each may map only so many bytes.
    MemoryCap(u64),
    /// A program crashed, where a stack may have only so many bytes.
    StackCap(u64),
    /// A process was killed, where each may use only so many seconds of CPU time.
    CpuCap(u64),
    /// Something else ended a process.
    Killed,
}

impl Hindrance {
    /// The one that a failed write shows.
    pub fn of(error: &io::Error) -> Option<Self> {
        match error.kind() {
            io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => Some(Self::FullDisk),
            io::ErrorKind::FileTooLarge => Some(Self::FileSizeCap),
            _ => None,
        }
    }
}

/// Why a program cannot be confined.
#[derive(Debug)]
pub enum Unconfinable {
    /// No program can be, on this computer.
    System(NoSandbox),
    /// Its toolchain fails on an empty program, but only when it is confined. This is what it said.
    Toolchain(String),
    /// A command was refused a file that it names, as when it builds. This is what it said.
    Command(String),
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
