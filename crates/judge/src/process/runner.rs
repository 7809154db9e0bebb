//! One run of a built program: its folder, its files and its process.

use std::path::Path;
use std::process::Command;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::{fs, io};

use slide2048_engine::Board;
use slide2048_source::MAX_PARENTS;
use slide2048_watch::TRACE_FILE;
use tempfile::TempDir;

use super::launch::Launch;
use super::{command, printed, scratch};
use crate::{Build, Error, Job, Limits, Outcome, Run, Runner, Runtime, Settings};

pub(crate) struct Process<'a> {
    /// A line for the shell, which is run in the place of the launch's words.
    line: Option<&'a str>,
    launch: Launch,
    limits: Limits,
    /// Files, relative to its folder, where the program also gets the board.
    input_files: &'a [String],
    scratch: TempDir,
    /// The most bytes of memory that a run has been seen to use.
    peak: AtomicU64,
}

impl<'a> Process<'a> {
    pub fn built(launch: Launch, build: &Build<'a>, scratch: TempDir) -> Self {
        let (limits, input_files) = (build.limits, &build.source.input_files.names);
        Self { line: None, launch, limits, input_files, scratch, peak: 0.into() }
    }

    pub fn shell(line: &'a str, settings: &Settings) -> io::Result<Self> {
        let launch = Launch { is_cpython: command::is_cpython(line), ..Launch::default() };
        let (limits, scratch) = (settings.limits(command::language(line)), scratch::folder()?);
        Ok(Self { line: Some(line), launch, limits, input_files: &[], scratch, peak: 0.into() })
    }

    fn command(&self, folder: &Path) -> io::Result<Command> {
        if let Some(line) = self.line {
            return Ok(slide2048_sandbox::shell(line));
        }
        let Launch { words, environment, files, .. } = &self.launch;
        files.iter().try_for_each(|(path, bytes)| scratch::write(&folder.join(path), bytes))?;
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).envs(environment.clone()).current_dir(folder);
        Ok(command)
    }
}

impl Runner for Process<'_> {
    fn run(
        &self,
        board: &Board,
        worker: usize,
        abandon: &dyn Fn() -> bool,
    ) -> Result<Option<Run>, Error> {
        Ok(self.run_job(&Job::usual(board, self.limits), worker, abandon)?.map(|it| it.run))
    }

    fn run_job(
        &self,
        job: &Job,
        worker: usize,
        abandon: &dyn Fn() -> bool,
    ) -> Result<Option<Outcome>, Error> {
        let desk = self.scratch.path().join(worker.to_string());
        // It is deep enough that an input file in a parent folder is still on the worker's own desk.
        let folder = (0..MAX_PARENTS).fold(desk.clone(), |folder, _| folder.join("run"));
        fs::create_dir_all(&folder)?;
        for name in self.input_files.iter().filter(|_| job.with_input_files) {
            // A name that this system cannot hold is left for the program to report.
            let _ = scratch::write(&folder.join(name), &job.input);
        }
        let trace_file = folder.join(TRACE_FILE);
        job.trace.iter().try_for_each(|header| fs::write(&trace_file, header))?;

        let (command, sleep) = (&mut self.command(&folder)?, self.limits.sleep());
        let ended = slide2048_sandbox::run(command, &job.input, &desk, job.limits, sleep, abandon)?;
        let Some(ended) = ended else { return Ok(None) };
        self.peak.fetch_max(ended.memory, Relaxed);
        let mut run = printed::as_text(&ended, &folder);
        if self.line.is_some_and(|line| command::never_started(line, &run)) {
            return Err(Error::BadCommand(run.stderr));
        }
        if let Some((ours, theirs)) = &self.launch.renamed {
            run.stderr = run.stderr.replace(ours, theirs);
        }
        let trace = job.trace.as_ref().and_then(|_| fs::read_to_string(trace_file).ok());
        Ok(Some(Outcome { run, trace }))
    }

    fn limits(&self) -> Limits {
        self.limits
    }

    fn runtime(&self) -> Runtime {
        let Launch { is_quick, is_cpython, .. } = self.launch;
        Runtime { is_quick, counts_cpu_time: true, is_cpython, in_browser: false }
    }

    fn peak_memory(&self) -> Option<u64> {
        Some(self.peak.load(Relaxed)).filter(|&bytes| bytes > 0)
    }
}
