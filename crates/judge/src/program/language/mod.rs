//! From a source file to something that runs: one module for each language.

mod c;
mod java;
mod javascript;
mod python;
mod rust;
mod target;

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::command::program_of;
use super::modules::Module;
use super::scratch::{Refusal, Scratch, Tool};
use super::source::Source;
use crate::sources::{self, JUDGE_LIMITS, Purpose, allowing};
use crate::{Limits, Note, Settings, Unfinished};

const ALL: [&Language; 6] =
    [&c::C, &c::CPP, &java::JAVA, &javascript::JAVASCRIPT, &python::PYTHON, &rust::RUST];

/// Virtual machines that are run only as commands. They start about as slowly as Java's.
const LIKE_JAVA: [&str; 3] = ["kotlin", "dotnet", "mono"];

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
    /// Where the files that one file names may be, from its own folder.
    pub modules: fn(&Module) -> Vec<PathBuf>,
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
    /// A script and its modules. Each worker gets a copy, beside the input files that they may look
    /// for.
    pub files: Vec<(PathBuf, Vec<u8>)>,
    /// The name that the source was built under, if it is not its own, and its own.
    pub renamed: Option<(String, String)>,
    pub needs_cpp20: bool,
    pub is_cpython: bool,
    pub notes: Vec<Note>,
    pub warnings: String,
}

impl Built {
    fn new(tool: Tool, words: Vec<OsString>) -> Self {
        let (environment, files, renamed, needs_cpp20, notes, warnings) = Default::default();
        Self {
            tool,
            words,
            environment,
            files,
            renamed,
            needs_cpp20,
            is_cpython: false,
            notes,
            warnings,
        }
    }

    fn compiled(compiler: Tool, scratch: &Scratch) -> Self {
        Self::new(compiler, vec![scratch.path().join(Scratch::executable()).into()])
    }

    fn script(
        tool: Tool,
        mut words: Vec<OsString>,
        name: &str,
        files: Vec<(PathBuf, Vec<u8>)>,
    ) -> Self {
        // The dot keeps a name that starts with a dash from being taken for a flag.
        words.push(Path::new(".").join(name).into());
        Self { files, ..Self::new(tool, words) }
    }
}

pub enum NotBuilt {
    Refused(Refusal),
    Unfinished(Unfinished),
}

impl NotBuilt {
    fn replacing(mut self, ours: &str, theirs: &str) -> Self {
        if let Self::Refused(refusal) = &mut self {
            refusal.replace(ours, theirs);
        }
        self
    }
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

    /// The language whose allowance suits the interpreter that a command starts with.
    pub fn of_command(line: &str) -> Option<&'static Self> {
        let name = &interpreter_of(line)?[..];
        let own = ALL.into_iter().find(|language| language.interpreters.contains(&name));
        own.or(LIKE_JAVA.contains(&name).then_some(&java::JAVA))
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

/// The program that a command starts with, without its folder, ending and version.
pub fn interpreter_of(line: &str) -> Option<String> {
    let file = program_of(line).rsplit(['/', '\\']).next()?.to_ascii_lowercase();
    Some(file.split('.').next()?.trim_end_matches(|c: char| c.is_ascii_digit()).to_owned())
}

/// The limits that were asked for, or else the language's.
pub fn limits(language: Option<&Language>, settings: &Settings) -> Limits {
    sources::limits(language.map_or(JUDGE_LIMITS, |language| language.limits), settings)
}

fn words<const N: usize>(words: [&str; N]) -> Vec<OsString> {
    words.map(OsString::from).into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_command_gets_the_allowance_of_its_runtime() {
        for (line, seconds) in [
            ("pypy3.10 main.py", Some(10)),
            (r#""C:\Program Files\Python312\Python.exe" main.py"#, Some(10)),
            ("kotlin.bat MainKt", Some(3)),
            ("/usr/bin/dotnet out/app.dll", Some(3)),
            ("mono main.exe", Some(3)),
            ("./main python", None),
        ] {
            let allowed = Language::of_command(line).map(|language| language.limits.cpu.as_secs());
            assert_eq!(allowed, seconds, "{line}");
        }
    }
}
