//! Running one process under limits.
//!
//! Its input and output are files, so no pipe can block either side, and no thread has to read.
//! They have no names, so it cannot put anything in their place.

use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use crate::limits::Usage;
use crate::platform::{Guardian, Tree};
use crate::sleep::Sleep;
use crate::{Ending, Task};

/// Standard output past this is a flood, and standard error past four times as much.
const MAX_OUTPUT: u64 = 16 << 20;
/// More than the small files that other runs may free at the same moment.
static SPARE_ROOM: [u8; 64 << 10] = [0; _];
pub(crate) const LOOK_EVERY: Duration = Duration::from_millis(20);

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

/// Standard input, output and error.
pub(crate) struct Streams(pub [File; 3]);

impl Streams {
    pub fn new(folder: &Path, input: &str) -> io::Result<Self> {
        let file = || tempfile::tempfile_in(folder);
        let mut stdin = file()?;
        stdin.write_all(input.as_bytes())?;
        stdin.rewind()?;
        Ok(Self([stdin, file()?, file()?]))
    }
}

fn contents(mut file: &File) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.rewind()?;
    file.take(4 * MAX_OUTPUT).read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub(crate) fn run(
    command: &mut Command,
    task: &Task<'_>,
    Streams([stdin, mut out, err]): Streams,
    guardian: &Guardian,
    abandon: &dyn Fn() -> bool,
) -> io::Result<Option<Ended>> {
    let Task { limits, sleep, .. } = *task;
    command.stdin(stdin).stdout(out.try_clone()?).stderr(err.try_clone()?);
    let breach = |usage: Usage| -> io::Result<_> {
        let flood = out.metadata()?.len() > MAX_OUTPUT || err.metadata()?.len() > 4 * MAX_OUTPUT;
        Ok(flood.then_some(Ending::Flood).or(usage.breach(limits)))
    };

    let mut tree = Tree::spawn(command, task, guardian)?;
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
    let (stdout, stderr) = (contents(&out)?, contents(&err)?);
    let ending = stopped.or(breach(total)?).unwrap_or(exit);
    // On a full disk a program fails, or seems to print nothing. Then this write fails too.
    if stdout.is_empty() || ending != Ending::Exited(0) {
        out.write_all(&SPARE_ROOM)?;
    }
    let (cpu, memory) = (total.cpu.max(usage.cpu), peak.max(total.memory));
    Ok(Some(Ended { ending, stdout, stderr, cpu, memory }))
}
