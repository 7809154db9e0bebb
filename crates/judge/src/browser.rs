//! Judging a source in a web page. The page builds and runs programs, behind [`Page`], and all else
//! is as for a process.

use std::io;
use std::time::Duration;

use slide2048_engine::Board;
use slide2048_watch::{Facts, Language, Unseen};

use crate::sources::input_files::InputFiles;
use crate::sources::watching::{self, Copies, Watcher};
use crate::sources::{self, Purpose, c};
use crate::{Error, Findings, Limits, Note, Report, Run, Runner, Settings, Stage, Unfinished};
use crate::{Verdict, judge};

/// Something that builds and runs programs, one at a time.
pub trait Page: Sync {
    /// Compiles a program, or checks its syntax.
    ///
    /// # Errors
    /// When the tools do not work.
    fn build(&self, build: &Build<'_>) -> Result<Built, Error>;

    /// Runs a program, with nothing left over from another run. Also gives its trace file, if
    /// the job has one.
    ///
    /// # Errors
    /// When it cannot be started. To stop the check, use [`Settings::cancel`] and give
    /// [`Error::Cancelled`].
    fn run(&self, job: &Job<'_>) -> Result<(Run, String), Error>;

    /// Says which jobs will come next, though perhaps not all of them.
    fn expect(&self, _jobs: &[Job<'_>]) {}
}

/// A program to build.
#[derive(Debug)]
#[non_exhaustive]
pub struct Build<'a> {
    /// The name of its source file.
    pub name: &'a str,
    /// The text of that file.
    pub text: &'a str,
    /// More files, each with its path. For a probed copy, the probe is in `probe/`.
    pub files: Vec<(String, &'static str)>,
    /// Arguments for a C or C++ compiler, without the source file and the output.
    pub flags: Vec<&'static str>,
    /// Whether it is a probed copy.
    pub is_probed: bool,
    /// Whether to add the compiler's checks of indices and pointers.
    pub with_checks: bool,
}

/// What came of a [`Build`].
#[derive(Debug)]
pub struct Built {
    /// A number for the program, or none if the compiler refused it.
    pub program: Option<usize>,
    /// What the compiler said.
    pub message: String,
}

/// One run to make.
#[derive(Debug)]
#[non_exhaustive]
pub struct Job<'a> {
    /// The number from [`Built`].
    pub program: usize,
    /// Its standard input.
    pub input: String,
    /// Relative paths of files that hold the input too.
    pub input_files: &'a [String],
    /// For a probed copy, what [`TRACE_FILE`](slide2048_watch::TRACE_FILE) holds at the start.
    pub trace: Option<String>,
    /// What it may use.
    pub limits: Limits,
}

/// Builds a source, [`judge`]s it and watches it. `name` is the file name that reports give it.
///
/// # Errors
/// When the page fails, the check is cancelled, the source is larger than 1 MiB, or the language is Java.
pub fn examine(
    page: &dyn Page,
    language: Language,
    name: &str,
    text: &str,
    settings: &Settings,
    news: &(dyn Fn(Stage) + Sync),
) -> Result<Findings, Unfinished> {
    let (usual, dialect) = match language {
        Language::C => (sources::JUDGE_LIMITS, Some(c::C_DIALECT)),
        Language::Cpp => (sources::JUDGE_LIMITS, Some(c::CPP_DIALECT)),
        Language::JavaScript => (sources::JAVASCRIPT_LIMITS, None),
        Language::Python => (sources::PYTHON_LIMITS, None),
        _ => return Err(Error::UnknownLanguage(name.into()).into()),
    };
    if text.len() > sources::MAX_BYTES {
        return Err(Error::Unreadable(name.into(), io::ErrorKind::FileTooLarge.into()).into());
    }
    news(Stage::Building);
    let (facts, limits) = (Facts::of(language, text), sources::limits(usual, settings));
    let calls_system = facts.calls_system && dialect.is_some();
    let recipe = Recipe { page, language, name, dialect, calls_system };
    let (ref recipe, Built { program, message }) = recipe.build_source(text)?;
    let Some(number) = program else {
        let report =
            Report { compiler_message: message, ..Report::new(Verdict::CompileError, limits) };
        return Ok(Findings { in_browser: true, ..Findings::new(settings.problem, report) });
    };

    let files = InputFiles::named_in(name, text, &facts);
    let program = &Program { recipe, number, input_files: &files.names, limits };
    let reads_file = files.note(|board, input_files| {
        Program { input_files, ..*program }.once(board, None).map(|(run, _)| Some(run))
    })?;
    let mut findings = judge(program, settings, news).map_err(|mut unfinished| {
        if let Unfinished::Interrupted(so_far) = &mut unfinished {
            so_far.found.iter_mut().for_each(|found| found.in_browser = true);
        }
        unfinished
    })?;
    findings.in_browser = true;
    findings.slowness.iter_mut().for_each(|slow| slow.in_cpython = language == Language::Python);
    let pauses = (calls_system && facts.calls_system_on_a_judge).then_some(Note::CallsSystem);
    findings.report.notes.extend(pauses.into_iter().chain(reads_file));
    findings.warnings = c::serious_warnings(&message, name);
    Watcher { syntax: language, name, text, copies: program, jobs: 1, news }.watch(&mut findings);
    watching::unless_cancelled(findings, &settings.cancel)
}

/// How a source and its copies are built.
#[derive(Clone, Copy)]
struct Recipe<'a> {
    page: &'a dyn Page,
    language: Language,
    name: &'a str,
    /// For C and C++, the flags that choose the language.
    dialect: Option<[&'static str; 2]>,
    calls_system: bool,
}

impl Recipe<'_> {
    /// Also gives the recipe for its copies. What C++17 refuses is tried as C++20.
    fn build_source(self, text: &str) -> Result<(Self, Built), Error> {
        let built = self.build(text, Purpose::Judging)?;
        if built.program.is_some() || self.language != Language::Cpp {
            return Ok((self, built));
        }
        let newer = Self { dialect: Some(c::CPP20_DIALECT), ..self };
        let again = newer.build(text, Purpose::Judging)?;
        let is_better = again.program.is_some()
            || c::has_fewer_errors(&again.message, &built.message, self.name);
        Ok(if is_better { (newer, again) } else { (self, built) })
    }

    fn build(&self, text: &str, purpose: Purpose) -> Result<Built, Error> {
        let (is_probed, with_checks) = (purpose != Purpose::Judging, purpose == Purpose::Checking);
        let probe = self.language.probe().iter().filter(|_| is_probed);
        let mut files = Vec::from_iter(probe.map(|&(name, text)| (format!("probe/{name}"), text)));
        let mut flags = Vec::new();
        if let Some(dialect) = self.dialect {
            files.extend([c::ALL_HEADERS, c::NO_SYSTEM].map(|(path, text)| (path.into(), text)));
            flags = [&c::JUDGE_FLAGS[..], &c::WARNING_FLAGS, &dialect].concat();
            flags.extend(self.calls_system.then_some(c::NO_SYSTEM.0));
            flags.extend(if is_probed { &c::PROBE_FLAGS[..] } else { &["-O2"] });
            flags.extend(is_probed.then_some(c::PROBE_SOURCE));
            flags.extend(c::LIBRARY_CHECKS.iter().filter(|_| with_checks));
        }
        self.page.build(&Build { name: self.name, text, files, flags, is_probed, with_checks })
    }
}

#[derive(Clone, Copy)]
struct Program<'a> {
    recipe: &'a Recipe<'a>,
    number: usize,
    input_files: &'a [String],
    limits: Limits,
}

impl Program<'_> {
    fn job(&self, board: &Board, trace: Option<String>) -> Job<'_> {
        let Self { number: program, input_files, limits, .. } = *self;
        Job { program, input: format!("{board:#}"), input_files, trace, limits }
    }

    fn once(&self, board: &Board, trace: Option<String>) -> Result<(Run, String), Error> {
        let (run, trace) = self.recipe.page.run(&self.job(board, trace))?;
        Ok((sources::with_memory_errors(run), trace))
    }
}

impl Runner for Program<'_> {
    fn run(&self, board: &Board, _: usize, _: &dyn Fn() -> bool) -> Result<Option<Run>, Error> {
        match self.once(board, None) {
            Err(Error::Cancelled) => Ok(None),
            ran => ran.map(|(run, _)| Some(run)),
        }
    }

    fn run_text(
        &self,
        input: &str,
        cpu: Duration,
        _: usize,
        _: &dyn Fn() -> bool,
    ) -> Result<Option<Run>, Error> {
        let Self { number: program, input_files, limits, .. } = *self;
        let limits = Limits { cpu, ..limits };
        let job = &Job { program, input: input.to_owned(), input_files, trace: None, limits };
        match self.recipe.page.run(job) {
            Err(Error::Cancelled) => Ok(None),
            ran => ran.map(|(run, _)| Some(sources::with_memory_errors(run))),
        }
    }

    fn expect(&self, boards: &[&Board]) {
        self.recipe.page.expect(&Vec::from_iter(boards.iter().map(|board| self.job(board, None))));
    }

    fn limits(&self) -> Limits {
        self.limits
    }

    fn is_quick(&self) -> bool {
        self.recipe.dialect.is_some()
    }
}

impl Copies for Program<'_> {
    type Built = usize;

    fn limits(&self) -> Limits {
        self.limits
    }

    fn build(&self, probed: &str, purpose: Purpose) -> Result<usize, Unseen> {
        let built = self.recipe.build(probed, purpose).ok();
        built.and_then(|built| built.program).ok_or(Unseen::NotBuilt)
    }

    fn run(
        &self,
        &number: &usize,
        board: &Board,
        header: String,
        limits: Limits,
        _: usize,
    ) -> Result<(Run, String), Unseen> {
        Self { number, limits, ..*self }.once(board, Some(header)).or(Err(Unseen::NotBuilt))
    }

    fn expect(&self, &number: &usize, runs: Vec<(&Board, String)>, limits: Limits) {
        let copy = Self { number, limits, ..*self };
        let jobs = runs.into_iter().map(|(board, header)| copy.job(board, Some(header)));
        self.recipe.page.expect(&Vec::from_iter(jobs));
    }

    fn run_plain(&self, board: &Board, limits: Limits, _: usize) -> Result<Run, Unseen> {
        let ran = Self { limits, ..*self }.once(board, None);
        ran.map(|(run, _)| run).or(Err(Unseen::NotBuilt))
    }
}
