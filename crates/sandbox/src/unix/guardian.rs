//! A small process that ends our programs if we are killed before we can.
//!
//! It waits on a pipe that nobody writes to, and so wakes only when we are gone. Then it reads the
//! groups that were running from a file. Linux's own `PR_SET_PDEATHSIG` would miss their children.

use std::fs::File;
use std::io;
use std::os::unix::fs::FileExt;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::{Mutex, PoisonError};

/// The file is its standard output.
const SCRIPT: &str =
    r#"read -r _; read -r groups <&1; [ -z "$groups" ] || kill -s KILL -- $groups"#;

pub struct Guardian {
    shell: Child,
    list: File,
    groups: Mutex<Vec<libc::pid_t>>,
}

impl Guardian {
    pub fn start(folder: &Path) -> io::Result<Self> {
        let list = tempfile::tempfile_in(folder)?;
        let mut shell = Command::new("/bin/sh");
        // In a group of its own, it outlives a signal to all of ours.
        shell.args(["-c", SCRIPT]).env_clear().process_group(0);
        let shell = shell.stdin(Stdio::piped()).stdout(list.try_clone()?).stderr(Stdio::null());
        Ok(Self { shell: shell.spawn()?, list, groups: Mutex::default() })
    }

    pub fn watch(&self, group: libc::pid_t) -> io::Result<()> {
        self.change(|groups| groups.push(group))
    }

    /// To be called before the leader is reaped, after which its number may be another's.
    pub fn forget(&self, group: libc::pid_t) {
        // A shorter line needs no more room on the disk.
        let _ = self.change(|groups| groups.retain(|&other| other != group));
    }

    fn change(&self, change: impl FnOnce(&mut Vec<libc::pid_t>)) -> io::Result<()> {
        let mut groups = self.groups.lock().unwrap_or_else(PoisonError::into_inner);
        change(&mut groups);
        let line = String::from_iter(groups.iter().map(|group| format!("-{group} "))) + "\n";
        self.list.write_all_at(line.as_bytes(), 0)
    }
}

impl Drop for Guardian {
    fn drop(&mut self) {
        let _ = self.shell.kill().and_then(|()| self.shell.wait());
    }
}
