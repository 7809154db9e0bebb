//! What a process may use, and how it ended.

use std::time::Duration;

/// What one run may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    /// CPU time, of all its threads and children.
    pub cpu: Duration,
    /// Bytes of memory.
    pub memory: u64,
}

impl Limits {
    /// How long it may neither use a CPU nor wait for one.
    pub fn sleep(self) -> Duration {
        self.cpu.min(Duration::from_secs(3)) + Duration::from_secs(2)
    }

    /// Bytes of stack. Judges allow deep recursion, and with half of the memory, endless recursion
    /// is a crash.
    pub fn stack(self) -> u64 {
        (self.memory / 2).clamp(8 << 20, 256 << 20)
    }
}

/// How a run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// By itself, with this status.
    Exited(i32),
    /// By this signal.
    Signal(i32),
    /// It used too much CPU time.
    OutOfTime,
    /// It slept or waited for too long.
    Asleep,
    /// It used too much memory.
    OutOfMemory,
    /// It printed too much.
    Flood,
}

impl Ending {
    /// Whether the run was stopped for taking too long.
    pub fn is_stall(self) -> bool {
        matches!(self, Self::OutOfTime | Self::Asleep)
    }

    /// Whether the computer, and not the program, may have caused it. Runs that share a core are
    /// charged more time than they need, a first start can be slow, and SIGHUP, SIGINT, SIGQUIT,
    /// SIGKILL and SIGTERM come from outside.
    pub fn may_be_bad_luck(self) -> bool {
        self.is_stall() || matches!(self, Self::Signal(1 | 2 | 3 | 9 | 15))
    }
}

/// What a process and its children have used so far.
#[cfg(any(unix, windows))]
#[derive(Clone, Copy, Default)]
pub(crate) struct Usage {
    pub cpu: Duration,
    pub memory: u64,
    /// Whether it is on a CPU or queueing for one, where the system tells.
    pub runnable: bool,
}

#[cfg(any(unix, windows))]
impl Usage {
    /// The limit that this breaks, if any.
    pub fn breach(self, limits: Limits) -> Option<Ending> {
        let memory = (self.memory > limits.memory).then_some(Ending::OutOfMemory);
        memory.or((self.cpu > limits.cpu).then_some(Ending::OutOfTime))
    }
}
