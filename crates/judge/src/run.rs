//! Running a program on one board. This is all that the judge's logic knows of processes.

use std::io;
use std::time::Duration;

use slide2048_engine::Board;

use crate::Error;

/// Something that runs the program under test: a process, an interpreter in a browser, or a
/// function.
pub trait Runner: Sync {
    /// Runs the program on one board, whose text is `format!("{board:#}")`.
    ///
    /// No two runs at a time have the same `worker`. Once `abandon` is true the result is not
    /// needed, and the run may stop and give `None`. At any other time, `None` cancels the check.
    ///
    /// # Errors
    /// When the program cannot be started. What the program itself does wrong is a [`Run`].
    fn run(
        &self,
        board: &Board,
        worker: usize,
        abandon: &dyn Fn() -> bool,
    ) -> Result<Option<Run>, Error>;

    /// Like [`run`](Self::run), but on any text, and with `cpu` in place of the usual limit. It
    /// lets the judge find out why a program is slow, and whether it wants another input format.
    ///
    /// # Errors
    /// As for `run`. A runner that cannot do this gives [`io::ErrorKind::Unsupported`].
    fn run_text(
        &self,
        _input: &str,
        _cpu: Duration,
        _worker: usize,
        _abandon: &dyn Fn() -> bool,
    ) -> Result<Option<Run>, Error> {
        Err(Error::Io(io::ErrorKind::Unsupported.into()))
    }

    /// Whether [`Run::cpu`] is CPU time as a judge counts it, so that it can be compared with the
    /// limit. Such a runner must have [`run_text`](Self::run_text).
    fn counts_cpu_time(&self) -> bool {
        false
    }

    /// Says which boards will be run next, in order, though perhaps not all of them. A runner that
    /// cannot be called from several threads may start them early.
    fn expect(&self, _boards: &[&Board]) {}

    /// The limits that each run is held to.
    fn limits(&self) -> Limits;

    /// Whether a run takes only milliseconds, so that more of them can be afforded.
    fn is_quick(&self) -> bool {
        false
    }
}

/// What one run may use.
#[derive(Clone, Copy, Debug)]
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
    pub(crate) fn is_stall(self) -> bool {
        matches!(self, Self::OutOfTime | Self::Asleep)
    }

    /// Whether the computer, and not the program, may have caused it. Runs that share a core are
    /// charged more time than they need, a first start can be slow, and SIGHUP, SIGINT, SIGQUIT,
    /// SIGKILL and SIGTERM come from outside.
    pub(crate) fn may_be_bad_luck(self) -> bool {
        self.is_stall() || matches!(self, Self::Signal(1 | 2 | 3 | 9 | 15))
    }
}

/// One run of a program.
#[derive(Clone, Debug)]
pub struct Run {
    /// How it ended.
    pub ending: Ending,
    /// What it printed, without the middle if that is long. It may hold control characters.
    pub stdout: String,
    /// Likewise for its standard error.
    pub stderr: String,
    /// The CPU time that it used.
    pub cpu: Duration,
}
