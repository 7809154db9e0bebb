//! The program under test as a process: built once in a scratch folder, then run on boards.

mod command;
mod copies;
mod language;
mod modules;
mod process;
mod runner;
mod scratch;
mod source;

use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicU64;

use slide2048_engine::Cancel;

use crate::boards::square;
use crate::sources::watching::{self, Watcher};
use crate::{Ending, Error, Findings, Report, Runner, Settings, Stage, Unfinished, Verdict, judge};
use copies::Processes;
use language::{Language, NotBuilt};
use runner::{Launch, Program};
use scratch::Scratch;
use source::Source;

/// The program to judge.
#[derive(Clone, Debug)]
pub enum Submission {
    /// A source file, whose ending gives its language.
    Source(PathBuf),
    /// A line for the system's shell, run in the current folder.
    Command(String),
}

/// Builds a program and [`judge`]s it. It runs with the caller's rights: this is not a sandbox.
///
/// # Errors
/// When the program cannot be built or started for a reason that is not its own fault, or the
/// check is cancelled.
pub fn examine(
    submission: &Submission,
    settings: &Settings,
    news: &(dyn Fn(Stage) + Sync),
) -> Result<Findings, Unfinished> {
    news(Stage::Building);
    match submission {
        Submission::Source(path) => examine_source(path, settings, news),
        Submission::Command(line) => {
            let scratch = &Scratch::new(&settings.cancel)?;
            let limits = language::limits(Language::of_command(line), settings);
            let program = Program {
                launch: Launch::Shell(line),
                limits,
                input_files: &[],
                quick: false,
                scratch,
                peak: &AtomicU64::new(0),
            };
            let mut findings = judge(&program, settings, news)?;
            findings.peak_memory = program.peak_memory();
            let is_cpython =
                matches!(language::interpreter_of(line).as_deref(), Some("python" | "py"));
            findings.slowness.iter_mut().for_each(|slow| slow.in_cpython = is_cpython);
            findings.watched = watching::without_probe(&findings);
            Ok(findings)
        }
    }
}

/// Like [`examine`], but gives only the [`Report`].
///
/// # Errors
/// As for [`examine`].
pub fn check(
    submission: &Submission,
    settings: &Settings,
    news: &(dyn Fn(Stage) + Sync),
) -> Result<Report, Error> {
    Ok(examine(submission, settings, news)?.report)
}

fn examine_source(
    path: &Path,
    settings: &Settings,
    news: &(dyn Fn(Stage) + Sync),
) -> Result<Findings, Unfinished> {
    let language = Language::of_file(path).ok_or_else(|| Error::UnknownLanguage(path.into()))?;
    let (source, scratch) = (Source::read(path, language)?, &Scratch::new(&settings.cancel)?);
    let limits = language::limits(Some(language), settings);
    let built = match (language.build)(&source, scratch, limits) {
        Ok(built) => built,
        Err(NotBuilt::Unfinished(unfinished)) => return Err(unfinished),
        Err(NotBuilt::Refused(refusal)) => {
            language.build_empty_program(&Scratch::new(&settings.cancel)?, limits)?;
            let compiler_message = refusal.message()?;
            let report = Report { compiler_message, ..Report::new(Verdict::CompileError, limits) };
            return Ok(Findings::new(settings.problem, report));
        }
    };

    let source = Source { needs_cpp20: built.needs_cpp20, ..source };
    let files = source.input_files(language);
    let (launch, input_files) = (Launch::Built(&built), &files.names);
    let (quick, peak) = (language.is_quick, &AtomicU64::new(0));
    let program = Program { launch, limits, input_files, quick, scratch, peak };
    let mut notes = built.notes.clone();
    let is_cancelled = || settings.cancel.is_cancelled();
    notes.extend(files.note(|board, input_files| {
        Program { input_files, ..program }.run(board, 0, &is_cancelled)
    })?);
    let mut findings = judge(&program, settings, news)?;
    if (findings.report.verdict, findings.report.tests_run) == (Verdict::RuntimeError, 1) {
        run_empty_program(language, &settings.cancel)?;
    }
    // Before any probed copy runs.
    findings.peak_memory = program.peak_memory();
    findings.slowness.iter_mut().for_each(|slow| slow.in_cpython = built.is_cpython);
    findings.report.notes = notes;
    findings.warnings.clone_from(&built.warnings);
    let copies = &Processes { language, source: &source, program, cancel: &settings.cancel };
    let (name, text, jobs) = (&source.name, &source.text, settings.jobs);
    match language.syntax {
        Some(syntax) => Watcher { syntax, name, text, copies, jobs, news }.watch(&mut findings),
        None => findings.watched = watching::without_probe(&findings),
    }
    watching::unless_cancelled(findings, &settings.cancel)
}

/// If even this crashes, as when `java` is older than `javac`, no program is to blame for a crash.
fn run_empty_program(language: &Language, cancel: &Cancel) -> Result<(), Unfinished> {
    let (scratch, limits) = (&Scratch::new(cancel)?, language.limits);
    let built = language.build_empty_program(scratch, limits)?;
    let (launch, peak) = (Launch::Built(&built), &AtomicU64::new(0));
    let empty = Program { launch, limits, input_files: &[], quick: false, scratch, peak };
    let run = empty.run(&square(&[2]), 0, &|| cancel.is_cancelled())?.ok_or(Error::Cancelled)?;
    if run.ending == Ending::Exited(0) { Ok(()) } else { Err(built.tool.failed(run)) }
}
