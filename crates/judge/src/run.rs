//! Running a program once. This is all that the steps of a check know of processes and pages.

use std::io;
use std::time::Duration;

use slide2048_engine::Board;

use crate::{Ending, Error, Limits};

/// What the languages' libraries say when they can get no more memory.
const OUT_OF_MEMORY: [&str; 4] =
    ["MemoryError", "bad_alloc", "heap out of memory", "memory allocation of"];

/// The bytes that are usually kept from each end of a long output.
pub(crate) const KEPT: usize = 4 << 10;

/// Something that runs one program: a process, an interpreter in a browser, or a function.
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

    /// The limits that such a run is held to.
    fn limits(&self) -> Limits;

    /// Like [`run`](Self::run), but all is as the job says. It lets the judge find out why a
    /// program is slow, try other input formats, and watch a probed copy.
    ///
    /// # Errors
    /// As for `run`. A runner that cannot do this gives [`io::ErrorKind::Unsupported`].
    fn run_job(
        &self,
        _job: &Job,
        _worker: usize,
        _abandon: &dyn Fn() -> bool,
    ) -> Result<Option<Outcome>, Error> {
        Err(Error::Io(io::ErrorKind::Unsupported.into()))
    }

    /// Says which runs will come next, in order, though perhaps not all of them. A runner that
    /// cannot be called from several threads may start them early.
    fn expect(&self, _jobs: &[Job]) {}

    /// What kind of runs it makes.
    fn runtime(&self) -> Runtime {
        Runtime::default()
    }

    /// The most bytes of memory that a run has used so far, where that can be measured.
    fn peak_memory(&self) -> Option<u64> {
        None
    }
}

/// What the runs of a [`Runner`] are like.
#[derive(Clone, Copy, Debug, Default)]
pub struct Runtime {
    /// Whether a run takes only milliseconds, so that more of them can be afforded.
    pub is_quick: bool,
    /// Whether [`Run::cpu`] is CPU time as a judge counts it, so that it can be compared with the
    /// limit. Such a runner must have [`Runner::run_job`].
    pub counts_cpu_time: bool,
    /// Whether it is CPython, the usual Python interpreter.
    pub is_cpython: bool,
    /// Whether it is a browser, which cannot measure CPU time or memory as a judge does.
    pub in_browser: bool,
    /// Whether [`Runner::run_job`] can make [warm](Job::is_warm) runs.
    pub has_warm_runs: bool,
}

/// One run to make.
#[derive(Clone, Debug)]
pub struct Job {
    /// Its standard input.
    pub input: String,
    /// What it may use.
    pub limits: Limits,
    /// Whether the input files that the source names hold the input too.
    pub with_input_files: bool,
    /// For a probed copy, what [`TRACE_FILE`](slide2048_watch::TRACE_FILE) holds at the start.
    pub trace: Option<String>,
    /// Whether to make the run in a process or a worker that other runs have used, with nothing of
    /// theirs left in it. If such a run does not end with status 0, it means nothing. Its time is that
    /// of the clock.
    pub is_warm: bool,
    /// Of a long output, so many bytes are kept from each end.
    pub kept: usize,
}

impl Job {
    /// The job that [`Runner::run`] stands for.
    pub fn usual(board: &Board, limits: Limits) -> Self {
        let input = format!("{board:#}");
        Self { input, limits, with_input_files: true, trace: None, is_warm: false, kept: KEPT }
    }
}

/// What came of a [`Job`].
#[derive(Debug)]
pub struct Outcome {
    /// The run.
    pub run: Run,
    /// All of the trace file, if the job has one and the run left it readable.
    pub trace: Option<String>,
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

impl Run {
    /// A crash for want of memory counts as breaking that limit.
    pub(crate) fn with_memory_errors(self) -> Self {
        let crashed = matches!(self.ending, Ending::Exited(..=-1 | 1..) | Ending::Signal(_));
        let is_full = crashed && OUT_OF_MEMORY.iter().any(|words| self.stderr.contains(words));
        if is_full { Self { ending: Ending::OutOfMemory, ..self } } else { self }
    }
}
