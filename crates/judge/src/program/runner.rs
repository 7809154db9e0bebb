//! One run of a built program: its folder, its files and its process.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use slide2048_engine::Board;

use super::language::Built;
use super::scratch::{Scratch, without_folder};
use super::{command, process};
use crate::sources::{input_files, with_memory_errors};
use crate::{Error, Limits, Run, Runner};

#[derive(Clone, Copy)]
pub struct Program<'a> {
    pub launch: Launch<'a>,
    pub limits: Limits,
    /// Files, relative to its folder, where the program also gets the board.
    pub input_files: &'a [String],
    pub quick: bool,
    pub scratch: &'a Scratch,
    /// The most bytes of memory that a run has been seen to use.
    pub peak: &'a AtomicU64,
}

#[derive(Clone, Copy)]
pub enum Launch<'a> {
    Shell(&'a str),
    Built(&'a Built),
}

impl Program<'_> {
    /// Where a worker runs the program. It is deep enough that an input file in a parent folder is
    /// still in the worker's own.
    pub fn folder(&self, worker: usize) -> PathBuf {
        (0..input_files::MAX_PARENTS).fold(self.desk(worker), |folder, _| folder.join("run"))
    }

    pub fn peak_memory(&self) -> Option<u64> {
        Some(self.peak.load(Relaxed)).filter(|&bytes| bytes > 0)
    }

    fn desk(&self, worker: usize) -> PathBuf {
        self.scratch.path().join(worker.to_string())
    }

    fn command(&self, folder: &Path) -> Result<Command, Error> {
        let built = match self.launch {
            Launch::Shell(line) => return Ok(process::shell(line)),
            Launch::Built(built) => built,
        };
        let mut command = Command::new(&built.words[0]);
        command.args(&built.words[1..]).envs(built.environment.clone()).current_dir(folder);
        for (path, bytes) in &built.files {
            let file = folder.join(path);
            fs::create_dir_all(file.parent().unwrap_or(folder))?;
            fs::write(file, bytes)?;
        }
        Ok(command)
    }
}

impl Runner for Program<'_> {
    fn run(
        &self,
        board: &Board,
        worker: usize,
        abandon: &dyn Fn() -> bool,
    ) -> Result<Option<Run>, Error> {
        self.run_text(&format!("{board:#}"), self.limits.cpu, worker, abandon)
    }

    fn run_text(
        &self,
        input: &str,
        cpu: Duration,
        worker: usize,
        abandon: &dyn Fn() -> bool,
    ) -> Result<Option<Run>, Error> {
        let (desk, folder) = (self.desk(worker), self.folder(worker));
        fs::create_dir_all(&folder)?;
        for name in self.input_files {
            // A name that this system cannot hold is left for the program to report.
            let file = folder.join(name);
            let _ = file.parent().map(fs::create_dir_all);
            let _ = fs::write(file, input);
        }

        let (command, limits) = (&mut self.command(&folder)?, Limits { cpu, ..self.limits });
        let run = process::run(command, input, &desk, limits, self.limits.sleep(), abandon)?;
        let Some(process::Ended { mut run, memory }) = run else { return Ok(None) };
        self.peak.fetch_max(memory, Relaxed);
        if matches!(self.launch, Launch::Shell(line) if command::never_started(line, &run)) {
            return Err(Error::BadCommand(run.stderr));
        }
        run.stderr = without_folder(&run.stderr, &folder);
        if let Launch::Built(Built { renamed: Some((ours, theirs)), .. }) = self.launch {
            run.stderr = run.stderr.replace(ours, theirs);
        }
        Ok(Some(with_memory_errors(run)))
    }

    fn counts_cpu_time(&self) -> bool {
        true
    }

    fn limits(&self) -> Limits {
        self.limits
    }

    fn is_quick(&self) -> bool {
        self.quick
    }
}
