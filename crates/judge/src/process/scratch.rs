//! The folder that a program is built and run in, and the tools that work there.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;
use std::{fs, io};

use slide2048_engine::Cancel;
use tempfile::TempDir;

use super::printed;
use crate::{Ending, Limits, NotBuilt, Run, ToolRun, Unfinished};

const TOOL_LIMITS: Limits = Limits { cpu: Duration::from_secs(60), memory: 4 << 30 };
/// A compiler may have to wait for a virus scanner or a slow disk.
const TOOL_SLEEP: Duration = Duration::from_secs(30);

/// What all the builds of one check share.
pub struct Tools {
    cancel: Cancel,
    /// The compilers and interpreters that have been found to work.
    working: Mutex<Vec<&'static str>>,
}

impl Tools {
    pub fn new(cancel: &Cancel) -> Self {
        Self { cancel: cancel.clone(), working: Mutex::default() }
    }
}

/// It is removed when dropped. The user's own files are only ever read.
pub fn folder() -> io::Result<TempDir> {
    tempfile::Builder::new().prefix("slide2048-").tempdir()
}

/// The folder of one build.
pub struct Scratch<'a> {
    folder: TempDir,
    tools: &'a Tools,
}

impl<'a> Scratch<'a> {
    pub fn new(tools: &'a Tools) -> io::Result<Self> {
        Ok(Self { folder: folder()?, tools })
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }

    pub fn into_folder(self) -> TempDir {
        self.folder
    }

    /// Where a compiler is to put the program, from here.
    pub fn executable() -> PathBuf {
        Path::new("program").with_extension(std::env::consts::EXE_EXTENSION)
    }

    /// Writes a file here, and returns a path to it from here.
    pub fn write(&self, name: impl AsRef<Path>, contents: impl AsRef<[u8]>) -> io::Result<PathBuf> {
        write(&self.path().join(&name), contents)?;
        // The dot keeps a name that starts with a dash from being taken for a flag.
        Ok(Path::new(".").join(name))
    }

    /// The first of `choices` that works. Windows and macOS ship stand-ins that only fail.
    pub fn find(
        &self,
        choices: &'static [&'static str],
        version_flag: &str,
    ) -> Result<&'static str, Unfinished> {
        let mut working = self.tools.working.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(known) = choices.iter().find(|tool| working.contains(tool)) {
            return Ok(known);
        }
        let mut first_trouble = None;
        for &tool in choices {
            let trouble = match self.run(tool, [version_flag]) {
                Ok(_) => {
                    working.push(tool);
                    return Ok(tool);
                }
                Err(NotBuilt::Refused(refusal)) => Unfinished::ToolFailed(refusal),
                Err(NotBuilt::Unfinished(Unfinished::Io(error))) => {
                    // The same error comes from a scratch folder that has been removed.
                    if error.kind() == io::ErrorKind::NotFound && self.path().is_dir() {
                        continue;
                    }
                    io::Error::other(format!("{tool}: {error}")).into()
                }
                Err(NotBuilt::Unfinished(unfinished)) => return Err(unfinished),
            };
            first_trouble.get_or_insert(trouble);
        }
        Err(first_trouble.unwrap_or(Unfinished::MissingToolchain(choices)))
    }

    /// Runs a tool here.
    pub fn run(
        &self,
        tool: &'static str,
        arguments: impl IntoIterator<Item = impl AsRef<OsStr>>,
    ) -> Result<Run, NotBuilt> {
        let (command, folder) = (&mut Command::new(tool), self.path());
        // A compiler that is killed leaves its temporary files where they will be removed.
        command.args(arguments).current_dir(folder).envs([("TMPDIR", folder), ("TMP", folder)]);
        let cancelled = || self.tools.cancel.is_cancelled();
        let ended =
            slide2048_sandbox::run(command, "", folder, TOOL_LIMITS, TOOL_SLEEP, &cancelled)?;
        let run = printed::as_text(&ended.ok_or(Unfinished::Cancelled)?, folder);
        match run.ending {
            Ending::Exited(0) => Ok(run),
            Ending::Exited(_) => Err(NotBuilt::Refused(ToolRun { tool, run })),
            _ => Err(Unfinished::ToolFailed(ToolRun { tool, run }).into()),
        }
    }
}

/// Writes a file, and makes its folders.
pub fn write(path: &Path, contents: impl AsRef<[u8]>) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    fs::write(path, contents)
}

/// For a file that a tool knows by another name than the user does.
pub fn renamed(result: Result<Run, NotBuilt>, ours: &str, theirs: &str) -> Result<Run, NotBuilt> {
    let rename = |run: Run| Run { stderr: run.stderr.replace(ours, theirs), ..run };
    result.map(rename).map_err(|failure| match failure {
        NotBuilt::Refused(ToolRun { tool, run }) => {
            NotBuilt::Refused(ToolRun { tool, run: rename(run) })
        }
        unfinished => unfinished,
    })
}
