//! One run of a built program: its folder, its files and its process.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use slide2048_engine::{Board, Cancel};

use super::language::Built;
use super::scratch::{Scratch, without_folder};
use super::{command, process, source};
use crate::boards::square;
use crate::output::Spot;
use crate::{Ending, Error, Limits, Note, Run, Runner};

/// What the languages' libraries say when they can get no more memory.
const OUT_OF_MEMORY: [&str; 4] =
    ["MemoryError", "bad_alloc", "heap out of memory", "memory allocation of"];

#[derive(Clone, Copy)]
pub struct Program<'a> {
    pub launch: Launch<'a>,
    pub limits: Limits,
    /// Files, relative to its folder, where the program also gets the board.
    pub input_files: &'a [String],
    pub quick: bool,
    pub scratch: &'a Scratch,
}

#[derive(Clone, Copy)]
pub enum Launch<'a> {
    Shell(&'a str),
    Built(&'a Built),
}

impl Program<'_> {
    /// A file's name may sit in a comment or behind an `#ifdef`, so only a run without it tells
    /// whether it is read. This must come before any other run, which would leave the file there.
    pub fn input_file_note(&self, cancel: &Cancel) -> Result<Option<Note>, Error> {
        let board = square(&[0, 64, 64, 128]);
        let outcome = |program: &Self| -> Result<_, Error> {
            let run = program.run(&board, 0, &|| cancel.is_cancelled())?.ok_or(Error::Cancelled)?;
            Ok((run.ending, Spot::LastAlone.read(&run.stdout)))
        };
        let reads = !self.input_files.is_empty()
            && outcome(&Self { input_files: &[], ..*self })? != outcome(self)?;
        Ok(reads.then(|| Note::ReadsFile(self.input_files.join(", "))))
    }

    /// Where a worker runs the program. It is deep enough that an input file in a parent folder is
    /// still in the worker's own.
    pub fn folder(&self, worker: usize) -> PathBuf {
        (0..source::MAX_PARENTS).fold(self.desk(worker), |folder, _| folder.join("run"))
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
        if let Some((name, bytes)) = &built.script {
            fs::write(folder.join(name), bytes)?;
            // The dot keeps a name that starts with a dash from being taken for a flag.
            command.arg(Path::new(".").join(name));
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
        let (desk, folder) = (self.desk(worker), self.folder(worker));
        fs::create_dir_all(&folder)?;
        let input = format!("{board:#}");
        for name in self.input_files {
            // A name that this system cannot hold is left for the program to report.
            let file = folder.join(name);
            let _ = file.parent().map(fs::create_dir_all);
            let _ = fs::write(file, &input);
        }

        let (command, limits) = (&mut self.command(&folder)?, self.limits);
        let run = process::run(command, &input, &desk, limits, limits.sleep(), abandon)?;
        let Some(mut run) = run else { return Ok(None) };
        if matches!(self.launch, Launch::Shell(line) if command::never_started(line, &run)) {
            return Err(Error::BadCommand(run.stderr));
        }
        run.stderr = without_folder(&run.stderr, &folder);
        let crashed = matches!(run.ending, Ending::Exited(..=-1 | 1..) | Ending::Signal(_));
        if crashed && OUT_OF_MEMORY.iter().any(|words| run.stderr.contains(words)) {
            run.ending = Ending::OutOfMemory;
        }
        Ok(Some(run))
    }

    fn limits(&self) -> Limits {
        self.limits
    }

    fn is_quick(&self) -> bool {
        self.quick
    }
}
