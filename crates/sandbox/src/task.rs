//! One process to run, and the command that starts it.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use crate::{Confinement, Limits, platform};

/// What a process that may not see the user's environment still gets of it. All but the first are
/// for Windows, where programs do not start, or linkers find no libraries, without them.
const KEPT: &[&str] = if cfg!(windows) {
    &[
        "PATH",
        "PATHEXT",
        "ComSpec",
        "SystemRoot",
        "SystemDrive",
        "windir",
        "ProgramData",
        "ProgramFiles",
        "ProgramFiles(x86)",
        "LOCALAPPDATA",
        "PROCESSOR_ARCHITECTURE",
        "VCINSTALLDIR",
        "INCLUDE",
        "LIB",
    ]
} else {
    &["PATH"]
};

/// One process to run.
#[derive(Clone, Copy)]
pub struct Task<'a> {
    /// What to start.
    pub program: Program<'a>,
    /// Its own folder, where it may write. It is also its temporary folder.
    pub folder: &'a Path,
    /// Its current folder, if that is not the caller's.
    pub start_in: Option<&'a Path>,
    /// What else it may touch.
    pub rights: Rights<'a>,
    /// Variables to set for it.
    pub environment: &'a [(&'a str, OsString)],
    /// Its standard input.
    pub input: &'a str,
    /// What it may use.
    pub limits: Limits,
    /// How long it may neither use a CPU nor wait for one.
    pub sleep: Duration,
}

/// What to start.
#[derive(Clone, Copy)]
pub enum Program<'a> {
    /// A program and its arguments. There is at least one word.
    Words(&'a [OsString]),
    /// A line for the system's shell.
    Line(&'a str),
}

/// What a process may touch outside its own folder.
#[derive(Clone, Copy)]
pub enum Rights<'a> {
    /// All that the user may.
    All,
    /// It may read what the user may, and has the user's environment.
    ReadAll,
    /// It may read the system's own files, and these files and folders.
    Read(&'a [PathBuf]),
}

impl Rights<'_> {
    /// How much of that this system can hold a process to.
    pub fn confinement(self) -> Confinement {
        match self {
            Self::All => Confinement::None,
            _ if cfg!(windows) => Confinement::Writes,
            Self::ReadAll => Confinement::AllButReads,
            Self::Read(_) => Confinement::Full,
        }
    }
}

impl Task<'_> {
    /// The words of a `launcher` come before those of the program.
    pub(crate) fn command(&self, launcher: &[OsString]) -> Command {
        let mut command = match self.program {
            Program::Words(words) => command_of(&[launcher, words].concat()),
            Program::Line(line) => platform::shell(launcher, line),
        };
        if let Rights::Read(_) = self.rights {
            let kept = KEPT.iter().filter_map(|name| Some((name, env::var_os(name)?)));
            let home = if cfg!(windows) { "USERPROFILE" } else { "HOME" };
            command.env_clear().envs(kept).env(home, self.folder).env("USER", "user");
        }
        command.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, self.folder)));
        command.envs(self.environment.iter().cloned());
        if let Some(folder) = self.start_in {
            command.current_dir(folder);
        }
        command
    }
}

pub(crate) fn command_of(words: &[OsString]) -> Command {
    let mut command = Command::new(&words[0]);
    command.args(&words[1..]);
    command
}
