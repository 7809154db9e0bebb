//! Running one process under limits. All platform code is in this folder.
//!
//! Its input and output are files, so no pipe can block either side, and no thread has to read.

#[cfg(any(windows, test))]
mod cmd;
mod output;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
#[allow(unsafe_code, reason = "the standard library has no process groups, jobs or accounting")]
mod platform;
#[cfg(unix)]
#[allow(unsafe_code, reason = "the standard library cannot look at another process")]
mod unix_usage;

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use crate::{Ending, Limits, Run};
use output::both_ends;
use platform::Tree;
pub use platform::{is_shell_failure, shell};

/// Standard output past this is a flood, and standard error past four times as much.
const MAX_OUTPUT: u64 = 16 << 20;
const LOOK_EVERY: Duration = Duration::from_millis(20);
/// After a longer gap between looks it was the judge that stood still, as after Ctrl-Z.
const LONGEST_GAP: Duration = Duration::from_millis(200);

/// Judges allow deep recursion. With half of the memory, endless recursion is a crash.
pub fn stack_size(limits: Limits) -> u64 {
    (limits.memory / 2).clamp(8 << 20, 256 << 20)
}

/// What a process and its children have used so far.
#[derive(Clone, Copy, Default)]
struct Usage {
    cpu: Duration,
    memory: u64,
    /// Whether it is on a CPU or queueing for one, where the system tells.
    runnable: bool,
}

/// A process that has ended.
pub struct Ended {
    pub run: Run,
    /// The most bytes of its own that it was seen to use, or 0.
    pub memory: u64,
}

/// Runs `command` on `input`, with its files in `folder`, letting it `sleep` for so long. Gives
/// `None` once `abandon` is true. Whatever happens, the process and its children are gone when this
/// returns.
pub fn run(
    command: &mut Command,
    input: &str,
    folder: &Path,
    limits: Limits,
    sleep: Duration,
    abandon: &dyn Fn() -> bool,
) -> io::Result<Option<Ended>> {
    let [stdin, stdout, stderr] = ["stdin", "stdout", "stderr"].map(|name| folder.join(name));
    fs::write(&stdin, input)?;
    let (out, err) = (File::create(&stdout)?, File::create(&stderr)?);
    command.stdin(File::open(&stdin)?).stdout(out.try_clone()?).stderr(err.try_clone()?);
    let breach = |usage: Usage| -> io::Result<_> {
        let flood = out.metadata()?.len() > MAX_OUTPUT || err.metadata()?.len() > 4 * MAX_OUTPUT;
        let breaches = [
            (flood, Ending::Flood),
            (usage.memory > limits.memory, Ending::OutOfMemory),
            (usage.cpu > limits.cpu, Ending::OutOfTime),
        ];
        Ok(breaches.into_iter().find_map(|(broken, ending)| broken.then_some(ending)))
    };

    let mut tree = Tree::spawn(command, limits)?;
    let started = Instant::now();
    let (mut looked, mut waited, mut usage, mut stopped) =
        (started, Duration::ZERO, Usage::default(), None);
    let mut peak = 0;
    while stopped.is_none() && !tree.has_exited()? {
        if abandon() {
            return Ok(None);
        }
        std::thread::sleep(
            (started.elapsed() / 8).clamp(Duration::from_micros(300), LOOK_EVERY / 2),
        );
        peak = peak.max(tree.passing_peak());
        if looked.elapsed() >= LOOK_EVERY {
            usage = tree.usage();
            peak = peak.max(usage.memory);
            // Time in the queue of a busy machine is not sleep. Where the system does not tell,
            // a twentieth of a CPU still counts as awake.
            waited +=
                if usage.runnable { Duration::ZERO } else { looked.elapsed().min(LONGEST_GAP) };
            looked = Instant::now();
            let asleep = waited > sleep + 20 * usage.cpu.min(limits.cpu);
            stopped = breach(usage)?.or(asleep.then_some(Ending::Asleep));
        }
    }
    let (exit, total) = tree.finish()?;
    let was_stopped = stopped.is_some() || !matches!(exit, Ending::Exited(_));
    // On a full disk a program seems to print nothing. Then this write fails too.
    let printed = both_ends(&stdout, was_stopped)?;
    if printed.is_empty() {
        (&out).write_all(b"\n")?;
    }
    let ending = stopped.or(breach(total)?).unwrap_or(exit);
    let cpu = total.cpu.max(usage.cpu);
    let run = Run { ending, stdout: printed, stderr: both_ends(&stderr, was_stopped)?, cpu };
    Ok(Some(Ended { run, memory: peak.max(total.memory) }))
}
