//! What is done with a source file wherever it runs: as a process, or in a browser.

pub mod c;
pub mod input_files;
pub mod watching;

use std::time::Duration;

use crate::{Ending, Limits, Run, Settings};

/// The largest source file.
pub const MAX_BYTES: usize = 1 << 20;

/// The problem's own limits.
pub const JUDGE_LIMITS: Limits = allowing(1, 512);
pub const PYTHON_LIMITS: Limits = allowing(10, 1024);
pub const JAVASCRIPT_LIMITS: Limits = allowing(5, 1024);

/// What the languages' libraries say when they can get no more memory.
const OUT_OF_MEMORY: [&str; 4] =
    ["MemoryError", "bad_alloc", "heap out of memory", "memory allocation of"];

/// Why a source is being built.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    /// It is the user's own text.
    Judging,
    /// It is the probed copy.
    Watching,
    /// It is the probed copy of a C or C++ source, to be built with the toolchain's checks.
    Checking,
}

pub const fn allowing(seconds: u64, mebibytes: u64) -> Limits {
    Limits { cpu: Duration::from_secs(seconds), memory: mebibytes << 20 }
}

/// The limits that were asked for, or else the `usual` ones.
pub fn limits(usual: Limits, settings: &Settings) -> Limits {
    Limits {
        cpu: settings.cpu_limit.unwrap_or(usual.cpu),
        memory: settings.memory_limit.unwrap_or(usual.memory),
    }
}

/// A crash for want of memory counts as breaking that limit.
pub fn with_memory_errors(run: Run) -> Run {
    let crashed = matches!(run.ending, Ending::Exited(..=-1 | 1..) | Ending::Signal(_));
    if crashed && OUT_OF_MEMORY.iter().any(|words| run.stderr.contains(words)) {
        return Run { ending: Ending::OutOfMemory, ..run };
    }
    run
}
