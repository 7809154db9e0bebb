//! The page as a toolchain. It builds and runs one program at a time.

use std::time::Duration;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use slide2048_engine::{Board, Cancel};
use slide2048_judge::{
    Build, Built, Ending, Error, Job, Limits, NotBuilt, Outcome, Run, Runner, Runtime, ToolRun,
    Toolchain, Unfinished,
};
use slide2048_source::Language;

use crate::host::{self, Message};

const TOOL: &str = "the compiler of this page";

pub struct Page<'a> {
    pub cancel: Cancel,
    /// The learner's own. Any other text is a copy.
    pub text: &'a str,
}

#[derive(Deserialize)]
struct Compiled {
    /// Its number, or none if the compiler refused it.
    program: Option<usize>,
    #[serde(default)]
    message: String,
}

/// `Outcome` in `src/sandbox/protocol.js`.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Ran {
    ending: String,
    status: i64,
    stdout: String,
    stderr: String,
    trace: String,
    seconds: f64,
}

impl Page<'_> {
    fn ask<T: DeserializeOwned>(&self, message: &Message<'_>) -> Result<Option<T>, Error> {
        let reply = host::ask(message)?;
        if reply.is_none() {
            self.cancel.cancel();
        }
        Ok(reply)
    }
}

fn described<'a>(build: &'a Build<'a>, own_text: &str) -> host::Build<'a> {
    let (source, files) = (build.source, build.support_files());
    let flags = build.c_flags().into_iter().chain(build.c_sources());
    let flags = flags.filter(|_| source.language.is_c_or_cpp()).collect();
    let (is_probed, with_checks) = (build.is_probed(), build.has_checks());
    let (name, text) = (&source.name, build.text);
    let is_copy = is_probed || text != own_text;
    host::Build { name, text, files, flags, is_copy, is_probed, with_checks }
}

impl Toolchain for Page<'_> {
    fn expect(&self, build: &Build<'_>) {
        host::tell(&Message::ExpectBuild(described(build, self.text)));
    }

    fn build<'a>(&'a self, build: &Build<'a>) -> Result<Built<'a>, NotBuilt> {
        let request = Message::Build(described(build, self.text));
        let Compiled { program, message } = self.ask(&request)?.ok_or(Unfinished::Cancelled)?;
        let Some(number) = program else {
            let (ending, stdout, cpu) = (Ending::Exited(1), String::new(), Duration::ZERO);
            let run = Run { ending, stdout, stderr: message, cpu };
            return Err(NotBuilt::Refused(ToolRun { tool: TOOL, run }));
        };
        let runner = Box::new(Program { page: self, number, build: *build });
        Ok(Built { runner, tool: TOOL, message, notes: Vec::new() })
    }
}

struct Program<'a> {
    page: &'a Page<'a>,
    number: usize,
    build: Build<'a>,
}

impl Program<'_> {
    fn described<'a>(&'a self, job: &'a Job) -> host::Job<'a> {
        host::Job {
            program: self.number,
            input: &job.input,
            input_files: if job.with_input_files {
                &self.build.source.input_files.names
            } else {
                &[]
            },
            trace: job.trace.as_deref(),
            seconds: job.limits.cpu.as_secs_f64(),
            memory: job.limits.memory,
            is_warm: job.is_warm,
            kept: job.kept,
        }
    }
}

impl Runner for Program<'_> {
    fn run(&self, board: &Board, _: usize, _: &dyn Fn() -> bool) -> Result<Option<Run>, Error> {
        Ok(self.run_job(&Job::usual(board, self.limits()), 0, &|| false)?.map(|it| it.run))
    }

    fn run_job(&self, job: &Job, _: usize, _: &dyn Fn() -> bool) -> Result<Option<Outcome>, Error> {
        let Some(ran) = self.page.ask(&Message::Run(self.described(job)))? else { return Ok(None) };
        let Ran { ending, status, stdout, stderr, trace, seconds } = ran;
        let ending = match &ending[..] {
            "exited" => Ending::Exited(status as i32),
            "crashed" => Ending::Signal(status as i32),
            "time" => Ending::OutOfTime,
            "memory" => Ending::OutOfMemory,
            "flood" => Ending::Flood,
            _ => return Err(std::io::Error::other("a run has no ending").into()),
        };
        let cpu = Duration::try_from_secs_f64(seconds).unwrap_or_default();
        Ok(Some(Outcome { run: Run { ending, stdout, stderr, cpu }, trace: Some(trace) }))
    }

    fn expect(&self, jobs: &[Job]) {
        host::tell(&Message::Expect(jobs.iter().map(|job| self.described(job)).collect()));
    }

    fn limits(&self) -> Limits {
        self.build.limits
    }

    fn runtime(&self) -> Runtime {
        let language = self.build.source.language;
        let (is_quick, is_cpython) = (language.is_c_or_cpp(), language == Language::Python);
        // Each run of the other languages has new memory, which is as good as a new worker.
        let has_warm_runs = language == Language::JavaScript;
        Runtime { is_quick, counts_cpu_time: false, is_cpython, in_browser: true, has_warm_runs }
    }
}
