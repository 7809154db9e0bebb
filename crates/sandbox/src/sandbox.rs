//! What all the processes of one check share.

use std::io;
use std::process::Command;
use std::sync::OnceLock;

use crate::folders::Root;
use crate::platform::Guardian;
use crate::process::{self, Streams};
use crate::{Ended, Folder, NoSandbox, Rights, Rules, Server, Task, self_test};

/// Gives out folders and runs processes. When it is dropped, none of either is left. If its owner
/// is killed, the processes end too, and the next sandbox removes the folders.
pub struct Sandbox {
    rules: OnceLock<Rules>,
    guardian: Guardian,
    root: Root,
}

impl Sandbox {
    /// Makes one in the system's temporary folder.
    ///
    /// # Errors
    /// When that folder cannot be written, or no process can be started.
    pub fn new() -> io::Result<Self> {
        let root = Root::new(&std::env::temp_dir())?;
        Ok(Self { rules: OnceLock::new(), guardian: Guardian::start(root.path())?, root })
    }

    #[cfg(all(test, target_os = "linux"))]
    pub(crate) fn with_rules(rules: Rules) -> Self {
        Self { rules: rules.into(), ..Self::new().unwrap() }
    }

    fn rules(&self) -> io::Result<&Rules> {
        match self.rules.get() {
            Some(rules) => Ok(rules),
            None => Rules::new().map(|rules| self.rules.get_or_init(|| rules)),
        }
    }

    /// A new, empty folder.
    ///
    /// # Errors
    /// When it cannot be made.
    pub fn folder(&self) -> io::Result<Folder> {
        self.root.folder()
    }

    /// Has a process with these rights try what they forbid, and gives what is wrong, if anything.
    ///
    /// # Errors
    /// When the computer has no room for the test.
    pub fn test(&self, rights: Rights<'_>) -> io::Result<Option<NoSandbox>> {
        self_test::run(self, rights)
    }

    /// Runs a task. Gives `None` once `abandon` is true. Whatever happens, the process and its
    /// children are gone when this returns.
    ///
    /// # Errors
    /// When it cannot be confined or started, or its files cannot be written.
    pub fn run(&self, task: &Task<'_>, abandon: &dyn Fn() -> bool) -> io::Result<Option<Ended>> {
        let (mut command, streams) = self.command(task)?;
        process::run(&mut command, task, streams, &self.guardian, abandon)
    }

    /// Starts a task that answers requests, which take the place of its input. Its limit on CPU time
    /// is for its whole life.
    ///
    /// # Errors
    /// As for [`run`](Self::run).
    pub fn serve(&self, task: &Task<'_>) -> io::Result<Server<'_>> {
        Server::start(self.command(task)?.0, task, &self.guardian)
    }

    fn command(&self, task: &Task<'_>) -> io::Result<(Command, Streams)> {
        let streams = Streams::new(self.root.path(), task.input)?;
        let command = match task.rights {
            Rights::All => task.command(&[]),
            Rights::ReadAll | Rights::Read(_) => self.rules()?.command(task, &streams)?,
        };
        Ok((command, streams))
    }
}
