//! The folder that a program is built and run in, and the tools that work there.

use std::ffi::OsStr;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::process::Command;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use std::{fs, io};

use slide2048_engine::Cancel;
use tempfile::TempDir;

use super::language::NotBuilt;
use super::process;
use crate::{Ending, Error, Limits, Run, Unfinished};

const TOOL_LIMITS: Limits = Limits { cpu: Duration::from_secs(60), memory: 4 << 30 };
/// A compiler may have to wait for a virus scanner or a slow disk.
const TOOL_SLEEP: Duration = Duration::from_secs(30);

/// It is removed when dropped. The user's own files are only ever read.
pub struct Scratch {
    folder: TempDir,
    cancel: Cancel,
    /// The tools that have been found to work.
    tools: Mutex<Vec<Tool>>,
}

/// A compiler or an interpreter that is installed.
#[derive(Clone, Copy)]
pub struct Tool {
    pub name: &'static str,
    choices: &'static [&'static str],
}

impl Tool {
    pub fn failed(self, run: Run) -> Unfinished {
        Unfinished::ToolFailed { tool: self.name, choices: self.choices, run }
    }
}

/// A tool ended with an error. That may be the source's fault, or its own.
pub struct Refusal {
    tool: Tool,
    run: Run,
}

impl Refusal {
    pub fn text(&self) -> String {
        format!("{}{}", self.run.stdout, self.run.stderr)
    }

    /// For a file that the tool knows by another name than the user does.
    pub fn replace(&mut self, ours: &str, theirs: &str) {
        self.run.stderr = self.run.stderr.replace(ours, theirs);
    }

    /// What the tool has against the source. If it says nothing, the source is not blamed.
    pub fn message(self) -> Result<String, Unfinished> {
        let message = self.text();
        if message.trim().is_empty() { Err(self.blame_the_tool()) } else { Ok(message) }
    }

    pub fn blame_the_tool(self) -> Unfinished {
        self.tool.failed(self.run)
    }
}

impl Scratch {
    pub fn new(cancel: &Cancel) -> io::Result<Self> {
        let folder = tempfile::Builder::new().prefix("slide2048-").tempdir()?;
        Ok(Self { folder, cancel: cancel.clone(), tools: Mutex::default() })
    }

    /// Another folder, for another build with the same tools.
    pub fn another(&self) -> io::Result<Self> {
        Ok(Self { tools: self.tools().clone().into(), ..Self::new(&self.cancel)? })
    }

    fn tools(&self) -> MutexGuard<'_, Vec<Tool>> {
        self.tools.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }

    /// Where a compiler is to put the program, from here.
    pub fn executable() -> PathBuf {
        Path::new("program").with_extension(std::env::consts::EXE_EXTENSION)
    }

    /// Writes a file here, and returns a path to it from here.
    pub fn write(&self, name: impl AsRef<Path>, contents: impl AsRef<[u8]>) -> io::Result<PathBuf> {
        let path = self.path().join(&name);
        fs::create_dir_all(path.parent().unwrap_or(self.path()))?;
        fs::write(path, contents)?;
        // The dot keeps a name that starts with a dash from being taken for a flag.
        Ok(Path::new(".").join(name))
    }

    /// The first of `choices` that works. Windows and macOS ship stand-ins that only fail.
    pub fn find(
        &self,
        choices: &'static [&'static str],
        version_flag: &str,
    ) -> Result<Tool, Unfinished> {
        if let Some(&known) = self.tools().iter().find(|tool| tool.choices == choices) {
            return Ok(known);
        }
        let mut first_trouble = None;
        for &name in choices {
            let tool = Tool { name, choices };
            let trouble = match self.run(tool, [version_flag]) {
                Ok(_) => {
                    self.tools().push(tool);
                    return Ok(tool);
                }
                Err(NotBuilt::Refused(refusal)) => refusal.blame_the_tool(),
                Err(NotBuilt::Unfinished(Unfinished::Error(Error::Io(error)))) => {
                    // The same error comes from a scratch folder that has been removed.
                    if error.kind() == io::ErrorKind::NotFound && self.path().is_dir() {
                        continue;
                    }
                    io::Error::other(format!("{name}: {error}")).into()
                }
                Err(NotBuilt::Unfinished(unfinished)) => return Err(unfinished),
            };
            first_trouble.get_or_insert(trouble);
        }
        Err(first_trouble.unwrap_or(Error::MissingToolchain(choices).into()))
    }

    /// Runs a tool here. Paths in its complaints are cut down to file names.
    pub fn run(
        &self,
        tool: Tool,
        arguments: impl IntoIterator<Item = impl AsRef<OsStr>>,
    ) -> Result<Run, NotBuilt> {
        let (command, folder) = (&mut Command::new(tool.name), self.path());
        // A compiler that is killed leaves its temporary files where they will be removed.
        command.args(arguments).current_dir(folder).envs([("TMPDIR", folder), ("TMP", folder)]);
        let cancelled = || self.cancel.is_cancelled();
        let run = process::run(command, "", folder, TOOL_LIMITS, TOOL_SLEEP, &cancelled)?;
        let mut run = run.ok_or(Unfinished::Error(Error::Cancelled))?.run;
        run.stderr = without_folder(&run.stderr, folder);
        match run.ending {
            Ending::Exited(0) => Ok(run),
            Ending::Exited(_) => Err(NotBuilt::Refused(Refusal { tool, run })),
            _ => Err(tool.failed(run).into()),
        }
    }
}

/// A tool's message with its scratch paths cut down to file names.
pub fn without_folder(message: &str, folder: &Path) -> String {
    let real = folder.canonicalize().unwrap_or_default();
    let prefixes = [&real, folder].map(|folder| format!("{}{MAIN_SEPARATOR}", folder.display()));
    let prefixes = prefixes.iter().filter(|prefix| prefix.len() > 1);
    prefixes.fold(message.to_owned(), |message, prefix| {
        message.replace(&format!("{prefix}.{MAIN_SEPARATOR}"), "").replace(prefix, "")
    })
}
