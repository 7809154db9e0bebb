//! How to start a program, and what building it showed.

use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};

use super::deep_stack::DeepStack;
use super::scratch::Scratch;
use super::tools::Tool;
use crate::Note;

#[derive(Default)]
pub struct Launch {
    /// The tool that runs the program, or that made it.
    pub tool: &'static str,
    /// The command and its arguments.
    pub words: Vec<OsString>,
    pub deep_stack: Option<DeepStack>,
    /// The arguments that make the same tool a host of warm runs. The input files follow them.
    pub host: Option<Vec<OsString>>,
    pub environment: Vec<(&'static str, OsString)>,
    /// What it must be able to read, besides the folder of its build.
    pub readable: Vec<PathBuf>,
    /// A script and its modules. Each run gets a copy, beside the input files that they may look
    /// for.
    pub files: Vec<(PathBuf, Vec<u8>)>,
    /// The name that the source was built under, if it is not its own, and its own.
    pub renamed: Option<(String, String)>,
    /// Whether it starts in a few milliseconds.
    pub is_quick: bool,
    pub is_cpython: bool,
    pub notes: Vec<Note>,
    /// What the compiler said.
    pub message: String,
}

impl Launch {
    /// The tool itself is started, with these arguments.
    pub fn by(tool: &Tool, arguments: Vec<OsString>) -> Self {
        let installed = tool.installation.clone();
        Self {
            tool: tool.name,
            words: [vec![installed.program.into()], arguments].concat(),
            environment: installed.environment,
            readable: installed.readable,
            ..Self::default()
        }
    }

    /// It may need its compiler's libraries.
    pub fn compiled(tool: &Tool, scratch: &Scratch<'_>) -> io::Result<Self> {
        let words = vec![scratch.make_executable()?.into()];
        Ok(Self { words, is_quick: true, ..Self::by(tool, Vec::new()) })
    }

    pub fn script(
        tool: &Tool,
        mut arguments: Vec<OsString>,
        name: &str,
        files: Vec<(PathBuf, Vec<u8>)>,
    ) -> Self {
        // The dot keeps a name that starts with a dash from being taken for a flag.
        arguments.push(Path::new(".").join(name).into());
        Self { files, ..Self::by(tool, arguments) }
    }

    /// If it fills its stack, it is tried with this flag in the place of its first argument.
    pub fn or_deeper(self, flag: &str) -> Self {
        let mut words = self.words.clone();
        words[1] = flag.into();
        Self { deep_stack: Some(DeepStack::new(words)), ..self }
    }
}

pub fn words<const N: usize>(words: [&str; N]) -> Vec<OsString> {
    words.map(OsString::from).into()
}
