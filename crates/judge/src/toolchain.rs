//! Building any text of a program: the user's own, or a changed copy.

use std::io;

use slide2048_source::Source;

use crate::{Limits, Note, Renamed, Run, Runner, Unfinished, c, renaming};

/// Compilers and interpreters: those of this computer, or those of a web page.
pub trait Toolchain: Sync {
    /// Compiles a text, or checks its syntax.
    ///
    /// # Errors
    /// When a tool refuses the text, or does not work.
    fn build<'a>(&'a self, build: &Build<'a>) -> Result<Built<'a>, NotBuilt>;

    /// Says that this build will probably be asked for. A slow toolchain may start it early.
    fn expect(&self, _build: &Build<'_>) {}
}

/// One text to build.
#[derive(Clone, Copy, Debug)]
pub struct Build<'a> {
    /// The user's source, which gives the language, the name, the modules and the input files.
    pub source: &'a Source,
    /// The text to build in its place.
    pub text: &'a str,
    /// What it is for.
    pub purpose: Purpose,
    /// The limits that its runs will usually have.
    pub limits: Limits,
    /// For C++, whether to take it as C++20, and not as C++17.
    pub is_cpp20: bool,
    /// For C and C++, the names to change. The support files and the flags do that.
    pub renamed: Renamed,
}

/// Why a text is built.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// To be tested.
    Judging,
    /// It is a probed copy.
    Watching,
    /// It is a probed copy in C or C++, optimised as the program itself is.
    Optimising,
    /// It is a probed copy in C or C++, with the compiler's checks of indices and pointers.
    Checking,
    /// The same, with only the checks that need no library. Such a library may hang.
    Trapping,
}

impl<'a> Build<'a> {
    /// The first try at building a source to be tested.
    pub(crate) fn of(source: &'a Source, limits: Limits) -> Self {
        let (text, purpose, renamed) = (&source.text, Purpose::Judging, Renamed::default());
        Self { source, text, purpose, limits, is_cpp20: false, renamed }
    }

    /// Whether the text is a probed copy.
    pub fn is_probed(&self) -> bool {
        self.purpose != Purpose::Judging
    }

    /// Whether the compiler is to put checks into it.
    pub fn has_checks(&self) -> bool {
        matches!(self.purpose, Purpose::Checking | Purpose::Trapping)
    }

    /// Files of ours that the build needs beside the text, each with its path.
    pub fn support_files(&self) -> Vec<(&'static str, String)> {
        let language = self.source.language;
        let probe = slide2048_watch::probe_files(language).iter().filter(|_| self.is_probed());
        let fixed = probe.chain(c::SUPPORT.iter().filter(|_| language.is_c_or_cpp()));
        let names = (!self.renamed.is_empty()).then(|| (renaming::HEADER, renaming::header(self)));
        fixed.map(|&(path, text)| (path, text.to_owned())).chain(names).collect()
    }
}

/// A program that is ready to run.
pub struct Built<'a> {
    /// Runs it.
    pub runner: Box<dyn Runner + 'a>,
    /// The tool that runs it, or that made it.
    pub tool: &'static str,
    /// What the compiler said.
    pub message: String,
    /// What only the build could show, of the things that a real judge would refuse.
    pub notes: Vec<Note>,
}

/// Why a build gave no program.
#[derive(Debug)]
pub enum NotBuilt {
    /// A tool ended with an error. That may be the text's fault, or its own.
    Refused(ToolRun),
    /// The build could not be made.
    Unfinished(Unfinished),
}

/// What a compiler or an interpreter did.
#[derive(Debug)]
pub struct ToolRun {
    /// Its name.
    pub tool: &'static str,
    /// How it ended, and what it said.
    pub run: Run,
}

impl ToolRun {
    /// All that it said.
    pub fn text(&self) -> String {
        format!("{}{}", self.run.stdout, self.run.stderr)
    }
}

impl NotBuilt {
    /// The error, for a text that no working tool refuses.
    pub(crate) fn blame_the_tool(self) -> Unfinished {
        match self {
            Self::Refused(refusal) => Unfinished::ToolFailed(refusal),
            Self::Unfinished(unfinished) => unfinished,
        }
    }
}

impl From<Unfinished> for NotBuilt {
    fn from(unfinished: Unfinished) -> Self {
        Self::Unfinished(unfinished)
    }
}

impl From<io::Error> for NotBuilt {
    fn from(error: io::Error) -> Self {
        Self::Unfinished(error.into())
    }
}
