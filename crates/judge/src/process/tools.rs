//! Finding the compilers and interpreters of this computer.
//!
//! A name on PATH may be a version manager's wrapper, which needs the user's files. So each tool is
//! asked once where it really is. That run is not confined, and none of the learner's code is near.

use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use slide2048_engine::Cancel;
use slide2048_sandbox::{Program, Rights, Sandbox, Task};
use slide2048_source::Source;

use super::installation::Installation;
use super::{blame, printed};
use crate::run::KEPT;
use crate::{Ending, Limits, ToolRun, Unfinished};

const LIMITS: Limits = Limits { cpu: Duration::from_secs(60), memory: 4 << 30 };
/// A compiler may have to wait for a virus scanner or a slow disk.
const SLEEP: Duration = Duration::from_secs(30);

/// What all the builds of one check share.
pub struct Tools<'a> {
    pub sandbox: &'a Sandbox,
    pub is_confined: bool,
    source_folder: &'a Path,
    cancel: &'a Cancel,
    found: Mutex<Vec<Arc<Tool>>>,
}

/// A compiler or an interpreter that works.
pub struct Tool {
    pub name: &'static str,
    /// What it said of itself.
    pub said: String,
    pub installation: Installation,
}

/// How to find one.
pub struct Search {
    /// Any of these will do. Windows and macOS ship stand-ins that only fail.
    pub names: &'static [&'static str],
    /// They make it say where it is.
    pub arguments: &'static [&'static str],
    /// Reads what the tool of this name said.
    pub locate: fn(&'static str, &str, &Tools<'_>) -> Installation,
}

impl<'a> Tools<'a> {
    pub fn new(
        sandbox: &'a Sandbox,
        is_confined: bool,
        source: &'a Source,
        cancel: &'a Cancel,
    ) -> Self {
        Self {
            sandbox,
            is_confined,
            source_folder: &source.folder,
            cancel,
            found: Mutex::default(),
        }
    }

    pub fn find(&self, search: &Search) -> Result<Arc<Tool>, Unfinished> {
        let mut found = self.found.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(known) = found.iter().find(|tool| search.names.contains(&tool.name)) {
            return Ok(known.clone());
        }
        let mut first_trouble = None;
        for &name in search.names {
            match self.ask(name, search.arguments) {
                Ok(Some(said)) => {
                    let installation = (search.locate)(name, &said, self);
                    let installation = installation.completed(self.source_folder);
                    let tool = Arc::new(Tool { name, said, installation });
                    found.push(tool.clone());
                    return Ok(tool);
                }
                Ok(None) => {}
                Err(Unfinished::Cancelled) => return Err(Unfinished::Cancelled),
                Err(trouble) => _ = first_trouble.get_or_insert(trouble),
            }
        }
        Err(first_trouble.unwrap_or(Unfinished::MissingToolchain(search.names)))
    }

    /// What a tool says, with the user's rights and in an empty folder, if it is installed.
    pub fn ask(
        &self,
        name: &'static str,
        arguments: &[&str],
    ) -> Result<Option<String>, Unfinished> {
        let words = Vec::from_iter([name].iter().chain(arguments).map(OsString::from));
        match self.run(name, &words, self.sandbox.folder()?.path(), Rights::All, &[]) {
            Ok(ran) if ran.run.ending == Ending::Exited(0) => Ok(Some(ran.text())),
            Ok(ran) => Err(blame::the_tool(ran, "")),
            Err(Unfinished::Io(error)) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            Err(Unfinished::Io(error)) if error.kind() == io::ErrorKind::PermissionDenied => {
                Err(io::Error::other(format!("{name}: {error}")).into())
            }
            Err(trouble) => Err(trouble),
        }
    }

    /// The rights of a process that must read these paths.
    pub fn rights<'b>(&self, readable: &'b [PathBuf]) -> Rights<'b> {
        if self.is_confined { Rights::Read(readable) } else { Rights::All }
    }

    pub fn run(
        &self,
        tool: &'static str,
        words: &[OsString],
        folder: &Path,
        rights: Rights<'_>,
        environment: &[(&str, OsString)],
    ) -> Result<ToolRun, Unfinished> {
        let (program, start_in) = (Program::Words(words), Some(folder));
        let (input, limits, sleep) = ("", LIMITS, SLEEP);
        let task = Task { program, folder, start_in, rights, environment, input, limits, sleep };
        let ended = self.sandbox.run(&task, &|| self.cancel.is_cancelled())?;
        Ok(ToolRun {
            tool,
            run: printed::as_text(&ended.ok_or(Unfinished::Cancelled)?, folder, KEPT),
        })
    }
}
