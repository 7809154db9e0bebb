//! Unix: a process group, killed as one and then reaped once.

mod caps;
mod guardian;
mod usage;

use std::ffi::OsString;
use std::io;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Command, ExitStatus};
use std::time::Duration;

use crate::limits::Usage;
use crate::{Ending, Task};
pub use caps::{cpu_cap, memory_cap, stack_cap};
pub use guardian::Guardian;
use usage::{descendants, peak_of, usage_of};

/// The command that gives a line to the system's shell, after the words of a `launcher`.
pub fn shell(launcher: &[OsString], line: &str) -> Command {
    crate::task::command_of(&[launcher, &["/bin/sh".into(), "-c".into(), line.into()]].concat())
}

/// Whether the shell says that it could not find or start the command.
pub fn is_shell_failure(_: &str, ending: Ending, stderr: &str) -> bool {
    // A program may end with the same status, but the shell always says why.
    matches!(ending, Ending::Exited(126 | 127)) && !stderr.is_empty()
}

pub struct Tree<'a> {
    /// Also the id of its group. It cannot be reused until it is reaped.
    leader: libc::pid_t,
    reaped: bool,
    guardian: &'a Guardian,
}

fn retry(mut call: impl FnMut() -> libc::c_int) -> io::Result<()> {
    while call() == -1 {
        let error = io::Error::last_os_error();
        if error.kind() != io::ErrorKind::Interrupted {
            return Err(error);
        }
    }
    Ok(())
}

impl<'a> Tree<'a> {
    pub fn spawn(
        command: &mut Command,
        task: &Task<'_>,
        guardian: &'a Guardian,
    ) -> io::Result<Self> {
        let limits = task.limits;
        // The CPU limit is a backstop, in case this process is stopped or killed before it can act.
        let seconds = limits.cpu.as_secs().saturating_add(2);
        let wanted = [
            (libc::RLIMIT_STACK, limits.stack()),
            (libc::RLIMIT_CORE, 0),
            (libc::RLIMIT_CPU, seconds),
        ];
        let set_limits = move || {
            for (resource, value) in wanted {
                let mut limit = libc::rlimit { rlim_cur: 0, rlim_max: 0 };
                // SAFETY: both calls only touch `limit`. If one fails, the old limit stays.
                unsafe {
                    if libc::getrlimit(resource, &raw mut limit) == 0 {
                        limit.rlim_cur = limit.rlim_max.min(value as libc::rlim_t);
                        libc::setrlimit(resource, &raw const limit);
                    }
                }
            }
            Ok(())
        };
        // SAFETY: the closure makes plain system calls, and neither allocates nor takes a lock.
        let child = unsafe { command.process_group(0).pre_exec(set_limits) }.spawn()?;
        let tree = Self { leader: child.id() as libc::pid_t, reaped: false, guardian };
        guardian.watch(tree.leader)?;
        Ok(tree)
    }

    pub fn has_exited(&mut self) -> io::Result<bool> {
        // SAFETY: all zeros is a valid `siginfo_t`, and `waitid` only writes to it.
        let mut info: libc::siginfo_t = unsafe { std::mem::zeroed() };
        let options = libc::WEXITED | libc::WNOHANG | libc::WNOWAIT;
        retry(|| unsafe {
            libc::waitid(libc::P_PID, self.leader as libc::id_t, &raw mut info, options)
        })?;
        Ok(info.si_signo == libc::SIGCHLD)
    }

    pub fn usage(&self) -> Usage {
        let each = descendants(self.leader).into_iter().filter_map(usage_of);
        each.fold(Usage::default(), |total, one| Usage {
            cpu: total.cpu + one.cpu,
            memory: total.memory + one.memory,
            runnable: total.runnable || one.runnable,
        })
    }

    /// A peak of memory that can be read only while it runs, or 0.
    pub fn passing_peak(&self) -> u64 {
        descendants(self.leader).into_iter().filter_map(peak_of).max().unwrap_or(0)
    }

    /// Kills whatever still runs. Returns how the leader ended and what it used.
    pub fn finish(&mut self) -> io::Result<(Ending, Usage)> {
        // A child may have left the group, so it is also killed by name.
        for target in [-self.leader].into_iter().chain(descendants(self.leader)) {
            // SAFETY: `kill` touches no memory.
            unsafe { libc::kill(target, libc::SIGKILL) };
        }
        self.guardian.forget(self.leader);
        let mut status = 0;
        // SAFETY: all zeros is a valid `rusage`, and the calls only write to their arguments.
        let [mut child, mut own]: [libc::rusage; 2] = unsafe { std::mem::zeroed() };
        self.reaped = true;
        retry(|| unsafe { libc::wait4(self.leader, &raw mut status, 0, &raw mut child) })?;
        retry(|| unsafe { libc::getrusage(libc::RUSAGE_SELF, &raw mut own) })?;

        // On Linux a child's peak starts at its parent's, so only a higher one is its own.
        let inherited = cfg!(target_os = "linux") && child.ru_maxrss <= own.ru_maxrss + 1024;
        let unit = if cfg!(target_vendor = "apple") { 1 } else { 1024 };
        let memory = if inherited { 0 } else { child.ru_maxrss as u64 * unit };
        let time =
            |time: libc::timeval| Duration::new(time.tv_sec as u64, time.tv_usec as u32 * 1000);
        let status = ExitStatus::from_raw(status);
        let ending = match (status.code(), status.signal().unwrap_or(0)) {
            (Some(code), _) => Ending::Exited(code),
            (None, libc::SIGXCPU) => Ending::OutOfTime,
            (None, signal) => Ending::Signal(signal),
        };
        Ok((
            ending,
            Usage { cpu: time(child.ru_utime) + time(child.ru_stime), memory, runnable: false },
        ))
    }
}

impl Drop for Tree<'_> {
    fn drop(&mut self) {
        if !self.reaped {
            let _ = self.finish();
        }
    }
}
