//! Running one process under limits.
//!
//! Its input and output are files, so no pipe can block either side, and no thread has to read.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use crate::limits::Usage;
use crate::platform::Tree;
use crate::sleep::Sleep;
use crate::{Ending, Limits};

/// Standard output past this is a flood, and standard error past four times as much.
const MAX_OUTPUT: u64 = 16 << 20;
const LOOK_EVERY: Duration = Duration::from_millis(20);

/// A process that has ended.
pub struct Ended {
    /// How it ended.
    pub ending: Ending,
    /// All that it printed.
    pub stdout: Vec<u8>,
    /// All of its standard error.
    pub stderr: Vec<u8>,
    /// The CPU time that it and its children used.
    pub cpu: Duration,
    /// The most bytes of its own that it was seen to use, or 0.
    pub memory: u64,
}

/// Runs `command` on `input`, with its files in `folder`, letting it `sleep` for so long. Gives
/// `None` once `abandon` is true. Whatever happens, the process and its children are gone when this
/// returns.
///
/// # Errors
/// When it cannot be started, or its files cannot be written.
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
    let (mut looked, mut usage, mut stopped) = (started, Usage::default(), None);
    let (mut sleep, mut peak) = (Sleep::new(sleep, limits.cpu), 0);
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
            let asleep = sleep.is_too_long(looked.elapsed(), usage);
            looked = Instant::now();
            stopped = breach(usage)?.or(asleep.then_some(Ending::Asleep));
        }
    }
    let (exit, total) = tree.finish()?;
    let (stdout, stderr) = (fs::read(stdout)?, fs::read(stderr)?);
    let ending = stopped.or(breach(total)?).unwrap_or(exit);
    // On a full disk a program seems to print nothing. Then this write fails too.
    if stdout.is_empty() {
        (&out).write_all(b"\n")?;
    }
    let (cpu, memory) = (total.cpu.max(usage.cpu), peak.max(total.memory));
    Ok(Some(Ended { ending, stdout, stderr, cpu, memory }))
}
