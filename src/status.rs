//! How the command ends.

use std::io;
use std::path::Path;

use crate::messages::Say;
use crate::terminal::{self, NotPrinted};

/// The exit status.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Fine = 0,
    Rejected = 1,
    BadInput = 2,
    Stopped = 3,
    Interrupted = 130,
}

impl Status {
    /// The status when both apply.
    pub fn and(self, other: Self) -> Self {
        let precedence = [Self::BadInput, Self::Rejected, Self::Stopped];
        precedence.into_iter().find(|status| [self, other].contains(status)).unwrap_or(self)
    }
}

/// What ends a command early.
#[derive(Debug)]
pub enum Failure {
    /// An error for the user, with any text of theirs already made safe.
    Message(String),
    /// Nobody reads the output any more.
    ClosedPipe,
}

impl Failure {
    pub fn unreadable(path: &Path, error: &io::Error) -> Self {
        Self::Message(Say.cannot_read(terminal::path(path), Say.io_error(error)))
    }

    pub fn unwritable(path: &Path, error: &io::Error) -> Self {
        Self::Message(Say.cannot_write(terminal::path(path), Say.io_error(error)))
    }

    pub fn report(self) -> Status {
        match self {
            Self::ClosedPipe => Status::Fine,
            Self::Message(message) => {
                terminal::error(&message);
                Status::BadInput
            }
        }
    }
}

impl From<NotPrinted> for Failure {
    fn from(NotPrinted(error): NotPrinted) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::unwritable(Path::new("stdout"), &error),
        }
    }
}

impl From<String> for Failure {
    fn from(message: String) -> Self {
        Self::Message(message)
    }
}
