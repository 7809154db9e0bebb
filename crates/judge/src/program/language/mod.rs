//! From a source file to something that runs: one module for each language.

mod c;
mod java;
mod javascript;
mod python;
mod rust;

use std::ffi::OsString;
use std::path::Path;

use super::scratch::{Refusal, Scratch, Tool};
use super::source::Source;
use crate::sources::{self, JUDGE_LIMITS, Purpose, allowing};
use crate::{Limits, Note, Settings, Unfinished};

const ALL: [&Language; 6] =
    [&c::C, &c::CPP, &java::JAVA, &javascript::JAVASCRIPT, &python::PYTHON, &rust::RUST];

pub struct Language {
    pub endings: &'static [&'static str],
    /// How its sources are read and probed.
    pub syntax: Option<slide2048_watch::Language>,
    /// The first words of commands that run it, without version numbers.
    interpreters: &'static [&'static str],
    /// The judge's limits, with an allowance if it starts or runs slowly.
    pub limits: Limits,
    /// Whether its programs start in a few milliseconds.
    pub is_quick: bool,
    /// A source that every working toolchain builds.
    empty_program: &'static str,
    /// Builds a copy of the source in the scratch folder.
    pub build: fn(&Source, &Scratch, Limits) -> Result<Built, NotBuilt>,
}

/// How to start a program, and what building it showed.
pub struct Built {
    /// The tool that runs the program, or that made it.
    pub tool: Tool,
    /// The command and its arguments.
    pub words: Vec<OsString>,
    pub environment: Vec<(&'static str, OsString)>,
    /// A name and its contents, to be the last argument. Each worker gets a copy, beside the files
    /// that the script may look for.
    pub script: Option<(String, Vec<u8>)>,
    pub notes: Vec<Note>,
    pub warnings: String,
}

impl Built {
    fn new(tool: Tool, words: Vec<OsString>) -> Self {
        let (environment, script, notes, warnings) = Default::default();
        Self { tool, words, environment, script, notes, warnings }
    }
}

pub enum NotBuilt {
    Refused(Refusal),
    Unfinished(Unfinished),
}

impl<E: Into<Unfinished>> From<E> for NotBuilt {
    fn from(error: E) -> Self {
        Self::Unfinished(error.into())
    }
}

impl Language {
    pub fn of_file(path: &Path) -> Option<&'static Self> {
        let ending = path.extension()?.to_str()?.to_ascii_lowercase();
        ALL.into_iter().find(|language| language.endings.contains(&&ending[..]))
    }

    /// The language whose interpreter a command starts with, for the sake of its allowance.
    pub fn of_command(line: &str) -> Option<&'static Self> {
        let first = Path::new(line.split_whitespace().next()?.trim_matches(['"', '\'']));
        let name = first.file_stem()?.to_str()?.trim_end_matches(|c: char| c.is_ascii_digit());
        ALL.into_iter().find(|language| language.interpreters.contains(&name))
    }

    /// Builds a program that does nothing. If that fails, it is the fault of the tools.
    pub fn build_empty_program(
        &self,
        scratch: &Scratch,
        limits: Limits,
    ) -> Result<Built, Unfinished> {
        let folder = scratch.path().to_owned();
        let source = Source { folder, ..Source::of_text(self.empty_program.to_owned(), self) };
        match (self.build)(&source, scratch, limits) {
            Ok(built) => Ok(built),
            Err(NotBuilt::Refused(refusal)) => Err(refusal.blame_the_tool()),
            Err(NotBuilt::Unfinished(unfinished)) => Err(unfinished),
        }
    }
}

/// The limits that were asked for, or else the language's.
pub fn limits(language: Option<&Language>, settings: &Settings) -> Limits {
    sources::limits(language.map_or(JUDGE_LIMITS, |language| language.limits), settings)
}

fn words<const N: usize>(words: [&str; N]) -> Vec<OsString> {
    words.map(OsString::from).into()
}
