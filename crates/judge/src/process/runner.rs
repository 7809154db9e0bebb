//! One run of a built program: its folder, its files and its process.
//!
//! Each run has a new folder, and we write there only before it starts. What we read afterwards
//! was opened before, so nothing that a program leaves is ever followed.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read, Seek};
use std::path::{Component, Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use slide2048_engine::Board;
use slide2048_sandbox::{Folder, Program, Rights, Sandbox, Task, cpu_cap};
use slide2048_source::{MAX_PARENTS, Source};
use slide2048_watch::TRACE_FILE;

use super::launch::Launch;
use super::tools::Tools;
use super::warm::{self, Host, Hosts};
use super::{blame, command, denied, printed, scratch};
use crate::{
    Build, Ending, Error, Hindrance, Job, Limits, Outcome, Run, Runner, Runtime, Settings,
    Unconfinable,
};

/// The error of Smart App Control on Windows, which a shell passes on as its status.
const BLOCKED_BY_POLICY: i32 = 4551;
/// No probe writes nearly so much.
const LONGEST_TRACE: u64 = 256 << 20;

pub(crate) struct Process<'a> {
    sandbox: &'a Sandbox,
    is_confined: bool,
    /// A line for the shell, which is run in the place of the launch's words.
    line: Option<&'a str>,
    launch: Launch,
    limits: Limits,
    /// Files, relative to its folder, where the program also gets the board.
    input_files: &'a [String],
    /// How deep in its folder it starts, so that the parent folders that it names are inside too.
    depth: usize,
    hosts: Hosts<'a>,
    /// The folder of its build, which is kept for as long as it runs.
    _build: Option<Folder>,
    /// The most bytes of memory that a run has been seen to use.
    peak: AtomicU64,
}

impl<'a> Process<'a> {
    pub fn built(mut launch: Launch, build: &Build<'a>, tools: &Tools<'a>, folder: Folder) -> Self {
        launch.readable.push(folder.path().into());
        let Source { facts, input_files, .. } = build.source;
        let named = facts.strings.iter().chain(&input_files.names).map(Path::new);
        let paths = named.chain(launch.files.iter().map(|(path, _)| path.as_path()));
        let parents =
            |path: &Path| path.components().filter(|&it| it == Component::ParentDir).count();
        let depth = paths.map(parents).max().unwrap_or(0).min(MAX_PARENTS);
        Self {
            sandbox: tools.sandbox,
            is_confined: tools.is_confined,
            line: None,
            launch,
            limits: build.limits,
            input_files: &input_files.names,
            depth,
            hosts: Hosts::default(),
            _build: Some(folder),
            peak: 0.into(),
        }
    }

    pub fn shell(line: &'a str, sandbox: &'a Sandbox, settings: &Settings) -> Self {
        Self {
            sandbox,
            is_confined: settings.is_confined,
            line: Some(line),
            launch: Launch { is_cpython: command::is_cpython(line), ..Launch::default() },
            limits: settings.limits(command::language(line)),
            input_files: &[],
            depth: 0,
            hosts: Hosts::default(),
            _build: None,
            peak: 0.into(),
        }
    }

    /// Writes the files of a run. Returns the trace file, if it has one.
    fn furnish(&self, start: &Path, job: &Job) -> io::Result<Option<File>> {
        for name in self.input_files.iter().filter(|_| job.with_input_files) {
            match scratch::write(&start.join(name), &job.input) {
                Err(error) if Hindrance::of(&error).is_some() => return Err(error),
                // A name that this system cannot hold is left for the program to report.
                _ => {}
            }
        }
        for (path, bytes) in &self.launch.files {
            scratch::write(&start.join(path), bytes)?;
        }
        job.trace.as_ref().map(|header| scratch::write(&start.join(TRACE_FILE), header)).transpose()
    }

    /// A new folder, and where in it the program starts.
    fn new_folder(&self) -> io::Result<(Folder, PathBuf)> {
        let folder = self.sandbox.folder()?;
        let start = (0..self.depth).fold(folder.path().to_owned(), |path, _| path.join("run"));
        if self.depth > 0 {
            fs::create_dir_all(&start)?;
        }
        Ok((folder, start))
    }

    fn task<'t>(
        &'t self,
        words: &'t [OsString],
        job: &'t Job,
        folder: &'t Folder,
        start: &'t Path,
    ) -> Task<'t> {
        let (program, start_in, rights) = match self.line {
            Some(line) => (Program::Line(line), None, Rights::ReadAll),
            None => (Program::Words(words), Some(start), Rights::Read(&self.launch.readable)),
        };
        Task {
            program,
            folder: folder.path(),
            start_in,
            rights: if self.is_confined { rights } else { Rights::All },
            environment: &self.launch.environment,
            input: &job.input,
            limits: job.limits,
            sleep: self.limits.sleep(),
        }
    }

    fn new_host(&self, arguments: &[OsString], job: &Job) -> io::Result<Host<'a>> {
        let (folder, start) = self.new_folder()?;
        self.furnish(&start, job)?;
        let inputs = self.input_files.iter().map(|name| start.join(name));
        let inputs = Vec::from_iter(inputs.filter(|path| path.is_file()));
        let mut words = [&self.launch.words[..1], arguments].concat();
        words.extend(inputs.iter().map(OsString::from));
        let limits = Limits { cpu: warm::LIFE, ..job.limits };
        let server =
            self.sandbox.serve(&Task { limits, ..self.task(&words, job, &folder, &start) });
        Host::new(server?, folder, inputs)
    }

    fn run_once(
        &self,
        words: &[OsString],
        job: &Job,
        abandon: &dyn Fn() -> bool,
    ) -> io::Result<Option<Outcome>> {
        let (folder, start) = &self.new_folder()?;
        let trace_file = self.furnish(start, job)?;
        let task = self.task(words, job, folder, start);
        let Some(ended) = self.sandbox.run(&task, abandon)? else { return Ok(None) };
        self.peak.fetch_max(ended.memory, Relaxed);
        let mut run = printed::as_text(&ended, start, job.kept);
        if let Some((ours, theirs)) = &self.launch.renamed {
            run.stderr = run.stderr.replace(ours, theirs);
        }
        let trace = trace_file.and_then(|mut file| {
            file.rewind().and_then(|()| io::read_to_string(file.take(LONGEST_TRACE))).ok()
        });
        Ok(Some(Outcome { run, trace }))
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
        _: usize,
        abandon: &dyn Fn() -> bool,
    ) -> Result<Option<Outcome>, Error> {
        if let Some(arguments) = self.launch.host.as_ref().filter(|_| job.is_warm) {
            let run = self.hosts.run(job, || self.new_host(arguments, job), abandon)?;
            return Ok(run.map(|run| Outcome { run, trace: None }));
        }
        let run_by = |words: &[OsString]| self.run_once(words, job, abandon);
        // One that is killed from outside, as when the computer runs out of memory, gets a second try.
        for _ in 0..2 {
            let outcome = match &self.launch.deep_stack {
                Some(stack) => stack.run(&self.launch.words, run_by),
                None => run_by(&self.launch.words),
            };
            let Some(outcome) = outcome? else { return Ok(None) };
            let run = &outcome.run;
            if let Some(cap) = blame::cap_behind(run, job.limits) {
                return Err(Error::Hindered(cap, outcome.run.stderr));
            } else if self.line.is_some() && run.ending == Ending::Exited(BLOCKED_BY_POLICY) {
                return Err(io::Error::from_raw_os_error(BLOCKED_BY_POLICY).into());
            } else if self.line.is_some_and(|line| command::never_started(line, run)) {
                // With this status the shell says that a file is not a program at all.
                let is_refused = self.is_confined
                    && run.ending != Ending::Exited(126)
                    && denied::is_refusal(&run.stderr);
                return Err(match outcome.run.stderr {
                    said if is_refused => Error::Unconfinable(Unconfinable::Command(said)),
                    said => Error::BadCommand(said),
                });
            } else if !blame::is_killed(run.ending, self.line.is_some()) {
                return Ok(Some(outcome));
            }
        }
        Err(Error::Hindered(cpu_cap().map_or(Hindrance::Killed, Hindrance::CpuCap), String::new()))
    }

    fn limits(&self) -> Limits {
        self.limits
    }

    fn runtime(&self) -> Runtime {
        let Launch { is_quick, is_cpython, .. } = self.launch;
        let has_warm_runs = self.launch.host.is_some();
        Runtime { is_quick, counts_cpu_time: true, is_cpython, in_browser: false, has_warm_runs }
    }

    fn peak_memory(&self) -> Option<u64> {
        Some(self.peak.load(Relaxed)).filter(|&bytes| bytes > 0)
    }
}
