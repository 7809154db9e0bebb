//! The program under test: built once in a scratch folder, then run on boards.

mod build;
mod language;
mod process;
mod source;

use std::ffi::OsString;
use std::fs;
use std::path::PathBuf;
use std::process::Command;
use std::time::Duration;

use slide2048_engine::Board;
use tempfile::TempDir;

use crate::trials::Executor;
use crate::{Error, Settings};
use language::Language;
pub use process::{Ending, Limits, Run};

/// The program to judge.
#[derive(Clone, Debug)]
pub enum Submission {
    /// A source file, whose ending gives its language.
    Source(PathBuf),
    /// A line for the system's shell, run in the current folder.
    Command(String),
}

/// Something that works here, and that a real judge would refuse.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Note {
    /// It reads this file instead of standard input.
    ReadsFile(String),
    /// Its Java class has this name instead of `Main`.
    NotMain(String),
    /// Its Java class is in this package.
    Package(String),
    /// It calls `system`, as for `pause`, which does nothing here.
    CallsSystem,
}

pub(crate) enum Built {
    Ready(Program),
    /// It does not compile, and this is the compiler's message.
    Refused(String, Limits),
}

pub(crate) struct Program {
    pub limits: Limits,
    pub notes: Vec<Note>,
    language: Option<Language>,
    launch: Launch,
    /// Files, relative to its folder, where the program also gets the board.
    input_files: Vec<String>,
    scratch: TempDir,
}

enum Launch {
    Shell(String),
    Direct {
        words: Vec<OsString>,
        /// A script is copied to each worker's folder, beside the files that it may look for.
        script: Option<(String, Vec<u8>)>,
        /// Where the user's own modules are.
        home: PathBuf,
    },
}

impl Program {
    pub fn build(submission: &Submission, settings: &Settings) -> Result<Built, Error> {
        let scratch = tempfile::Builder::new().prefix("slide2048-").tempdir()?;
        let (language, path) = match submission {
            Submission::Command(line) => {
                let language = Language::of_command(line);
                let (limits, launch) = (limits(language, settings), Launch::Shell(line.clone()));
                let (notes, input_files) = Default::default();
                return Ok(Built::Ready(Self {
                    limits,
                    notes,
                    language,
                    launch,
                    input_files,
                    scratch,
                }));
            }
            Submission::Source(path) => {
                (Language::of_file(path).ok_or_else(|| Error::UnknownLanguage(path.clone()))?, path)
            }
        };
        let source = source::Source::read(path)?;
        let (limits, mut notes) = (limits(Some(language), settings), Vec::new());
        let workshop = build::Workshop {
            folder: scratch.path(),
            source: &source,
            limits,
            cancel: &settings.cancel,
        };
        let launch = match workshop.build(language, &mut notes)? {
            Ok(launch) => launch,
            Err(message) => return Ok(Built::Refused(message, limits)),
        };
        let input_files = source.input_files();
        let mut program =
            Self { limits, notes, language: Some(language), launch, input_files, scratch };
        // A program that chooses by platform between a file and standard input is fine on a judge.
        if !program.input_files.is_empty() && !source.text.contains("/dev/stdin") {
            program.note_input_file(settings)?;
        }
        Ok(Built::Ready(program))
    }

    /// A file's name may sit in a comment or behind an `#ifdef`, so only a run without it tells.
    fn note_input_file(&mut self, settings: &Settings) -> Result<(), Error> {
        let board = crate::boards::square(&[0, 64, 64, 128]);
        let files = std::mem::take(&mut self.input_files);
        let outcome = |program: &Self| -> Result<_, Error> {
            let run = program
                .run(&board, 0, &|| settings.cancel.is_cancelled())?
                .ok_or(Error::Cancelled)?;
            Ok((run.ending, crate::output::Spot::LastAlone.read(&run.stdout)))
        };
        let without = outcome(self)?;
        self.input_files = files;
        if outcome(self)? != without {
            self.notes.push(Note::ReadsFile(self.input_files.join(", ")));
        }
        Ok(())
    }
}

fn limits(language: Option<Language>, settings: &Settings) -> Limits {
    let (seconds, mebibytes) = language.map_or(language::JUDGE_LIMITS, Language::limits);
    Limits {
        cpu: settings.cpu_limit.unwrap_or(Duration::from_secs(seconds)),
        memory: settings.memory_limit.unwrap_or(mebibytes << 20),
    }
}

impl Executor for Program {
    fn run(
        &self,
        board: &Board,
        worker: usize,
        abandon: &dyn Fn() -> bool,
    ) -> Result<Option<Run>, Error> {
        let desk = self.scratch.path().join(worker.to_string());
        // Deep enough that an input file in a parent folder is still in the worker's own.
        let folder = (0..source::MAX_PARENTS).fold(desk.clone(), |folder, _| folder.join("run"));
        fs::create_dir_all(&folder)?;
        let input = format!("{board:#}");
        for name in &self.input_files {
            // A name that this system cannot hold is left for the program to report.
            let file = folder.join(name);
            let _ = file.parent().map(fs::create_dir_all);
            let _ = fs::write(file, &input);
        }
        let mut command = match &self.launch {
            Launch::Shell(line) => process::shell(line),
            Launch::Direct { words, script, home } => {
                let mut command = Command::new(&words[0]);
                command.args(&words[1..]).current_dir(&folder);
                if let Some((name, bytes)) = script {
                    fs::write(folder.join(name), bytes)?;
                    // The dot keeps a name that starts with a dash from being taken for a flag.
                    command.arg(PathBuf::from(".").join(name));
                    let inherited = std::env::var_os("PYTHONPATH").unwrap_or_default();
                    let paths = [home.clone()].into_iter().chain(std::env::split_paths(&inherited));
                    command.envs(std::env::join_paths(paths).map(|paths| ("PYTHONPATH", paths)));
                }
                command
            }
        };
        let Some(mut run) = process::run(&mut command, &input, &desk, self.limits, abandon)? else {
            return Ok(None);
        };
        if matches!(&self.launch, Launch::Shell(line) if process::is_shell_failure(line, &run)) {
            return Err(Error::BadCommand(run.stderr));
        }
        run.stderr = build::without_folder(&run.stderr, &folder);
        let out_of_memory = [
            "OutOfMemoryError",
            "MemoryError",
            "bad_alloc",
            "heap out of memory",
            "memory allocation of",
        ];
        let crashed = matches!(run.ending, Ending::Exited(_) | Ending::Signal(_))
            && run.ending != Ending::Exited(0);
        if crashed && out_of_memory.iter().any(|words| run.stderr.contains(words)) {
            run.ending = Ending::OutOfMemory;
        }
        Ok(Some(run))
    }

    fn is_quick(&self) -> bool {
        matches!(self.language, None | Some(Language::C | Language::Cpp | Language::Rust))
    }
}
