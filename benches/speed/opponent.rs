//! The solver that slide2048 is compared with.

use std::path::Path;
use std::process::Command;

use crate::Outcome;
use crate::process::Contestant;

const EXAMPLE: &str = include_str!("../../examples/ten-moves/step6_remember_boards.cpp");
const EXAMPLE_MOVES: &str = "MOVES = 10;";

pub enum Opponent<'a> {
    Command(String),
    /// The guide's last example, which is built in this folder.
    Example(&'a Path),
}

impl<'a> Opponent<'a> {
    pub fn new(command: Option<String>, scratch: &'a Path) -> Self {
        command.map_or(Self::Example(scratch), Self::Command)
    }

    pub fn name(&self) -> &'static str {
        match self {
            Self::Command(_) => "other",
            Self::Example(_) => "example",
        }
    }

    pub fn with_moves(&self, moves: u16) -> Outcome<Contestant> {
        match self {
            Self::Command(line) => Contestant::new(line, moves),
            Self::Example(folder) => Contestant::new(&build_example(folder, moves)?, moves),
        }
    }
}

/// Returns the command that runs it.
fn build_example(folder: &Path, moves: u16) -> Outcome<String> {
    if !EXAMPLE.contains(EXAMPLE_MOVES) {
        return Err(format!("the example no longer says `{EXAMPLE_MOVES}`").into());
    }
    let (source, program) = (folder.join("example.cpp"), folder.join("example"));
    std::fs::write(&source, EXAMPLE.replace(EXAMPLE_MOVES, &format!("MOVES = {moves};")))?;
    let status =
        Command::new("g++").args(["-O2", "-std=c++17", "-o"]).arg(&program).arg(&source).status();
    if !status.map_err(|error| format!("the example needs g++: {error}"))?.success() {
        return Err("g++ could not build the example".into());
    }
    Ok(shlex::try_quote(&program.to_string_lossy())?.into_owned())
}
