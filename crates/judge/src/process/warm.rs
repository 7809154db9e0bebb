//! Warm runs: one confined process, the *host*, runs a program on many boards.
//!
//! The hosts are in `support/warm/`. A request is the input, with `/` for each line break. The reply is
//! `=` and the output in hexadecimal if the run ended well, and `?` if it did not. The first request
//! is empty, and its reply says only that the host has started. A host that cannot keep one run from
//! changing the next ends without a reply.

use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant, SystemTime};
use std::{fs, io};

use slide2048_sandbox::{Ended, Folder, Server, Silence};

use super::printed;
use crate::{Ending, Job, Limits, Run};

/// What a host may use for its start, and in all its life.
const STARTING: Duration = Duration::from_secs(10);
pub const LIFE: Duration = Duration::from_secs(3600);
/// Only a run that takes longer than this is abandoned, since that costs a new host.
const WORTH_A_WAIT: Duration = Duration::from_millis(100);
/// Stands for any ending but a good one. Only a fresh run can tell which it is.
const FAILED: Ending = Ending::Exited(1);

/// The hosts of one program that are free.
#[derive(Default)]
pub struct Hosts<'a>(Mutex<Vec<Host<'a>>>);

pub struct Host<'a> {
    server: Server<'a>,
    has_started: bool,
    /// The input files, which it writes anew for each run.
    rewritten: Vec<PathBuf>,
    /// What its folder held before the first run.
    files: Vec<Listed>,
    /// It is removed after the process has ended.
    folder: Folder,
}

/// A path, and the size and time of the file, if it is one that should stay as it is.
type Listed = (PathBuf, Option<(u64, SystemTime)>);

impl<'a> Hosts<'a> {
    fn free(&self) -> MutexGuard<'_, Vec<Host<'a>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Runs a job in a free host, or else in a new one. Gives `None` once `abandon` is true.
    pub fn run(
        &self,
        job: &Job,
        new_host: impl FnOnce() -> io::Result<Host<'a>>,
        abandon: &dyn Fn() -> bool,
    ) -> io::Result<Option<Run>> {
        let free = self.free().pop();
        let mut host = free.map_or_else(new_host, Ok)?;
        let (reply, cpu) = host.ask(job, abandon);
        let (ending, stdout) = match reply {
            Ok(reply) if host.list().is_ok_and(|files| files == host.files) => {
                self.free().push(host);
                output_in(&reply).map_or((FAILED, Vec::new()), |it| (Ending::Exited(0), it))
            }
            Ok(_) | Err(Silence::Gone) => (FAILED, Vec::new()),
            Err(Silence::Stopped(ending)) => (ending, Vec::new()),
            Err(Silence::Abandoned) => return Ok(None),
        };
        let ended = Ended { ending, stdout, stderr: Vec::new(), cpu, memory: 0 };
        Ok(Some(printed::as_text(&ended, Path::new(""), job.kept)))
    }
}

impl<'a> Host<'a> {
    pub fn new(server: Server<'a>, folder: Folder, rewritten: Vec<PathBuf>) -> io::Result<Self> {
        let mut host = Self { server, has_started: false, rewritten, files: Vec::new(), folder };
        host.files = host.list()?;
        Ok(host)
    }

    /// The reply, and how long it took.
    fn ask(
        &mut self,
        job: &Job,
        abandon: &dyn Fn() -> bool,
    ) -> (Result<String, Silence>, Duration) {
        if !std::mem::replace(&mut self.has_started, true) {
            let limits = Limits { cpu: STARTING, ..job.limits };
            if let Err(silence) = self.server.ask("", limits, abandon) {
                return (Err(silence), Duration::ZERO);
            }
        }
        let asked = Instant::now();
        let abandon = &|| asked.elapsed() > WORTH_A_WAIT && abandon();
        (self.server.ask(&job.input.replace('\n', "/"), job.limits, abandon), asked.elapsed())
    }

    /// All that is in its folder, since a file that one run leaves could change the next. No link is
    /// followed.
    fn list(&self) -> io::Result<Vec<Listed>> {
        let (mut listed, mut folders) = (Vec::new(), vec![self.folder.path().to_owned()]);
        while let Some(folder) = folders.pop() {
            for entry in fs::read_dir(folder)? {
                let (path, data) = entry.and_then(|it| Ok((it.path(), it.metadata()?)))?;
                let is_rewritten = |other: &PathBuf| other.file_name() == path.file_name();
                let must_stay = !data.is_dir() && !self.rewritten.iter().any(is_rewritten);
                folders.extend(data.is_dir().then(|| path.clone()));
                listed.push((path, must_stay.then_some((data.len(), data.modified()?))));
            }
        }
        listed.sort();
        Ok(listed)
    }
}

fn output_in(reply: &str) -> Option<Vec<u8>> {
    let digits = reply.strip_prefix('=')?;
    let byte = |at| u8::from_str_radix(digits.get(at..at + 2)?, 16).ok();
    (0..digits.len()).step_by(2).map(byte).collect()
}
