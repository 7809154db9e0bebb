//! Linux: Landlock says which files a process may touch, and seccomp closes what Landlock leaves
//! open. Neither needs root or a user namespace. The rules are built here, and the child applies
//! them between fork and exec.

mod filter;
mod system_files;
#[cfg(test)]
mod tests;

use std::error::Error;
use std::fs::File;
use std::io::{self, ErrorKind::NotFound, ErrorKind::PermissionDenied};
use std::iter::successors;
use std::os::fd::{AsRawFd, OwnedFd};
use std::os::unix::fs::OpenOptionsExt;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::Command;

use landlock::{
    ABI, Access, AccessFs, BitFlags, CompatLevel, Compatible, PathBeneath, Ruleset, RulesetAttr,
    RulesetCreatedAttr, RulesetError, Scope,
};

use crate::process::Streams;
use crate::{Rights, Task};
use filter::Filter;

/// The versions of Landlock that differ for us: with signals (Linux 6.12), with truncation (6.2),
/// and the first (5.13). The filter makes up for what an older one lacks.
const VERSIONS: [ABI; 3] = [ABI::V6, ABI::V3, ABI::V1];

pub struct Rules {
    version: ABI,
    filter: Filter,
    system_files: Vec<File>,
    null: File,
}

/// A handle that only stands for a file or a folder, if there is one that we may see.
fn open(path: &Path) -> io::Result<Option<File>> {
    match File::options().read(true).custom_flags(libc::O_PATH).open(path) {
        Err(error) if matches!(error.kind(), NotFound | PermissionDenied) => Ok(None),
        opened => opened.map(Some),
    }
}

fn as_io(error: RulesetError) -> io::Error {
    let mut causes = successors(Some(&error as &dyn Error), |error| Error::source(*error));
    let code = causes.find_map(|cause| cause.downcast_ref::<io::Error>()?.raw_os_error());
    code.map_or_else(|| io::Error::other(error.to_string()), io::Error::from_raw_os_error)
}

impl Rules {
    pub fn new() -> io::Result<Self> {
        let has = |&version: &ABI| {
            let ruleset = Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
            handling(ruleset, AccessFs::from_all(version), version).is_ok()
        };
        let version = VERSIONS.into_iter().find(has);
        Self::of(version.ok_or_else(|| io::Error::other("Landlock (Linux 5.13+): not available"))?)
    }

    fn of(version: ABI) -> io::Result<Self> {
        let filter = Filter::new(version).map_err(io::Error::other)?;
        let system_files = system_files::all().filter_map(|path| open(&path).transpose());
        let (system_files, null) =
            (system_files.collect::<Result<_, _>>()?, File::open("/dev/null")?);
        Ok(Self { version, filter, system_files, null })
    }

    pub fn command(&self, task: &Task<'_>, streams: &Streams) -> io::Result<Command> {
        let ruleset = self.ruleset(task, streams)?;
        let (mut command, mut filter) = (task.command(&[]), self.filter.clone());
        // SAFETY: the closure makes plain system calls, and neither allocates nor takes a lock.
        unsafe { command.pre_exec(move || confine_this_process(&ruleset, &mut filter)) };
        Ok(command)
    }

    fn ruleset(&self, task: &Task<'_>, streams: &Streams) -> io::Result<OwnedFd> {
        let version = self.version;
        let (handled, system_files, named) = match task.rights {
            Rights::Read(paths) => (AccessFs::from_all(version), &self.system_files[..], paths),
            Rights::ReadAll | Rights::All => (AccessFs::from_write(version), &[][..], &[][..]),
        };
        let ruleset = handling(Ruleset::default(), handled, version).and_then(Ruleset::create);
        let mut ruleset = ruleset.map_err(as_io)?;
        // For a file, the crate leaves out the rights that only a folder can have.
        let mut allow = |file: &File, access: BitFlags<AccessFs>| {
            (&mut ruleset)
                .add_rule(PathBeneath::new(file, access & handled))
                .map(drop)
                .map_err(as_io)
        };
        let devices = AccessFs::MakeChar | AccessFs::MakeBlock | AccessFs::IoctlDev;
        allow(&File::open(task.folder)?, !devices)?;
        // Programs open their streams again, as /dev/stdin.
        for file in streams.0.iter().chain([&self.null]) {
            allow(file, AccessFs::ReadFile | AccessFs::WriteFile | AccessFs::Truncate)?;
        }
        let reading = AccessFs::from_read(version);
        system_files.iter().try_for_each(|file| allow(file, reading))?;
        for path in named {
            open(path)?.map_or(Ok(()), |file| allow(&file, reading))?;
        }
        Option::from(ruleset).ok_or(io::ErrorKind::Unsupported.into())
    }
}

fn handling(
    ruleset: Ruleset,
    access: BitFlags<AccessFs>,
    version: ABI,
) -> Result<Ruleset, RulesetError> {
    let ruleset = ruleset.handle_access(access)?;
    if version >= ABI::V6 { ruleset.scope(Scope::Signal) } else { Ok(ruleset) }
}

fn checked(result: libc::c_long) -> io::Result<()> {
    if result < 0 { Err(io::Error::last_os_error()) } else { Ok(()) }
}

fn confine_this_process(ruleset: &OwnedFd, filter: &mut Filter) -> io::Result<()> {
    drop_the_powers_of_root()?;
    // This also forbids gaining rights by exec, as Landlock demands.
    filter.apply()?;
    // SAFETY: none of these calls takes a pointer.
    unsafe {
        // Whoever started us may have left files open.
        checked(libc::syscall(libc::SYS_close_range, 3, u32::MAX, libc::CLOSE_RANGE_CLOEXEC))?;
        checked(libc::syscall(libc::SYS_landlock_restrict_self, ruleset.as_raw_fd(), 0))?;
        if libc::socket(libc::AF_INET, libc::SOCK_DGRAM, 0) >= 0 {
            return Err(io::Error::from_raw_os_error(libc::ENOTSUP));
        }
    }
    Ok(())
}

/// Keeps only the right to pass over the modes of files, which Landlock overrules.
fn drop_the_powers_of_root() -> io::Result<()> {
    const VERSION_3: u32 = 0x2008_0522;
    const CAP_DAC_OVERRIDE: u32 = 1 << 1;
    // See capget(2): effective, permitted and inheritable, for the low bits and for the high ones.
    let (mut header, mut sets) = ([VERSION_3, 0], [0u32; 6]);
    // SAFETY: both arrays have the layout and size that this version of the calls uses.
    unsafe {
        checked(libc::syscall(libc::SYS_capget, &raw mut header, &raw mut sets))?;
        sets = [sets[0] & CAP_DAC_OVERRIDE, sets[1] & CAP_DAC_OVERRIDE, 0, 0, 0, 0];
        checked(libc::syscall(libc::SYS_capset, &raw mut header, &raw const sets))
    }
}
