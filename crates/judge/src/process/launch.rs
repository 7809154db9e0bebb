//! How to start a program, and what building it showed.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::scratch::Scratch;
use crate::Note;

#[derive(Default)]
pub struct Launch {
    /// The tool that runs the program, or that made it.
    pub tool: &'static str,
    /// The command and its arguments.
    pub words: Vec<OsString>,
    pub environment: Vec<(&'static str, OsString)>,
    /// A script and its modules. Each worker gets a copy, beside the input files that they may look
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
    pub fn compiled(tool: &'static str, scratch: &Scratch<'_>) -> Self {
        let words = vec![scratch.path().join(Scratch::executable()).into()];
        Self { tool, words, is_quick: true, ..Self::default() }
    }

    pub fn script(
        tool: &'static str,
        mut words: Vec<OsString>,
        name: &str,
        files: Vec<(PathBuf, Vec<u8>)>,
    ) -> Self {
        // The dot keeps a name that starts with a dash from being taken for a flag.
        words.push(Path::new(".").join(name).into());
        Self { tool, words, files, ..Self::default() }
    }
}

pub fn words<const N: usize>(words: [&str; N]) -> Vec<OsString> {
    words.map(OsString::from).into()
}
