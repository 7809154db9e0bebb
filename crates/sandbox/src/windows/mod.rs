//! Windows: a job object, which holds the process and everything that it starts.

pub mod integrity;

use std::ffi::OsString;
use std::io;
use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle};
use std::os::windows::process::CommandExt;
use std::process::{Child, Command};
use std::ptr::{null, null_mut};
use std::time::Duration;

use windows_sys::Win32::Foundation::HANDLE;
use windows_sys::Win32::System::JobObjects::{
    AssignProcessToJobObject, CreateJobObjectW, JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION,
    JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE, JOBOBJECT_BASIC_ACCOUNTING_INFORMATION,
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION, JOBOBJECTINFOCLASS, JobObjectBasicAccountingInformation,
    JobObjectExtendedLimitInformation, QueryInformationJobObject, SetInformationJobObject,
    TerminateJobObject,
};
use windows_sys::Win32::System::Threading::{CREATE_NEW_PROCESS_GROUP, CREATE_SUSPENDED};

pub use crate::cmd::is_shell_failure;
use crate::limits::Usage;
use crate::{Ending, Rights, Task, cmd};

// The standard library does not hand out a child's thread, so the whole process is resumed.
#[link(name = "ntdll")]
unsafe extern "system" {
    fn NtResumeProcess(process: HANDLE) -> i32;
}

/// The command that gives a line to the system's shell. Nothing needs a launcher here.
pub fn shell(_: &[OsString], line: &str) -> Command {
    let mut command = Command::new("cmd");
    // With /S, cmd drops the outer quotes and takes the rest as typed.
    command.args(["/D", "/S", "/C"]).raw_arg(format!("\"{}\"", cmd::spelled(line)));
    command
}

/// None: a job that is set on us would not tell us its limit.
pub fn memory_cap() -> Option<u64> {
    None
}

/// None, likewise.
pub fn cpu_cap() -> Option<u64> {
    None
}

/// None: the size of a stack is part of the executable.
pub fn stack_cap() -> Option<u64> {
    None
}

/// It has nothing to do: the system ends a job when its last handle is closed.
pub struct Guardian;

impl Guardian {
    pub fn start(_: &std::path::Path) -> io::Result<Self> {
        Ok(Self)
    }
}

pub struct Tree<'a> {
    job: OwnedHandle,
    child: Child,
    _guardian: &'a Guardian,
}

fn checked(succeeded: bool) -> io::Result<()> {
    if succeeded { Ok(()) } else { Err(io::Error::last_os_error()) }
}

impl<'a> Tree<'a> {
    pub fn spawn(
        command: &mut Command,
        task: &Task<'_>,
        guardian: &'a Guardian,
    ) -> io::Result<Self> {
        // SAFETY: null asks for the defaults, and a handle that is not null is ours to close.
        let job = unsafe {
            let job = CreateJobObjectW(null(), null());
            checked(!job.is_null())?;
            OwnedHandle::from_raw_handle(job)
        };
        let mut rules = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
        rules.BasicLimitInformation.LimitFlags =
            JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
        let (class, size) = (JobObjectExtendedLimitInformation, size_of_val(&rules) as u32);
        // SAFETY: the handle is open, and `rules` has the type and size of its class.
        checked(
            unsafe {
                SetInformationJobObject(job.as_raw_handle(), class, (&raw const rules).cast(), size)
            } != 0,
        )?;

        // It starts suspended, so that it can do nothing before it is confined and in the job.
        let child = command.creation_flags(CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP).spawn()?;
        let tree = Self { job, child, _guardian: guardian };
        let process = tree.child.as_raw_handle();
        // SAFETY: both handles are open.
        checked(unsafe { AssignProcessToJobObject(tree.job.as_raw_handle(), process) } != 0)?;
        if !matches!(task.rights, Rights::All) {
            integrity::lower(&tree.child)?;
        }
        // SAFETY: the handle is open.
        checked(unsafe { NtResumeProcess(process) } >= 0)?;
        Ok(tree)
    }

    pub fn has_exited(&mut self) -> io::Result<bool> {
        Ok(self.child.try_wait()?.is_some())
    }

    /// Zeros if the system does not tell.
    fn query<T: Default>(&self, class: JOBOBJECTINFOCLASS) -> T {
        let (mut info, size) = (T::default(), size_of::<T>() as u32);
        // SAFETY: the handle is open, `T` is plain data, and the call writes at most its size.
        unsafe {
            QueryInformationJobObject(
                self.job.as_raw_handle(),
                class,
                (&raw mut info).cast(),
                size,
                null_mut(),
            )
        };
        info
    }

    fn accounts(&self) -> JOBOBJECT_BASIC_ACCOUNTING_INFORMATION {
        self.query(JobObjectBasicAccountingInformation)
    }

    pub fn usage(&self) -> Usage {
        let accounts = self.accounts();
        let peaks: JOBOBJECT_EXTENDED_LIMIT_INFORMATION =
            self.query(JobObjectExtendedLimitInformation);
        let cpu =
            Duration::from_nanos(100 * (accounts.TotalUserTime + accounts.TotalKernelTime) as u64);
        Usage { cpu, memory: peaks.PeakJobMemoryUsed as u64, runnable: false }
    }

    /// None: the job keeps its peak of memory to the end.
    pub fn passing_peak(&self) -> u64 {
        0
    }

    /// Kills whatever still runs. Returns how the first process ended and what all used.
    pub fn finish(&mut self) -> io::Result<(Ending, Usage)> {
        // SAFETY: the handle is open.
        unsafe { TerminateJobObject(self.job.as_raw_handle(), 1) };
        // In case it never joined the job.
        let _ = self.child.kill();
        let status = self.child.wait()?;
        // Files cannot be removed until the last process has let go of them.
        for _ in (0..1000).take_while(|_| self.accounts().ActiveProcesses > 0) {
            std::thread::sleep(Duration::from_millis(1));
        }
        Ok((Ending::Exited(status.code().unwrap_or(1)), self.usage()))
    }
}

impl Drop for Tree<'_> {
    fn drop(&mut self) {
        let _ = self.finish();
    }
}
