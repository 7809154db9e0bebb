//! Each guard, on every version of Landlock that this kernel can stand in for. The attempts are
//! made in the child, after the rules and before its program.

use std::ffi::CString;
use std::os::unix::ffi::OsStrExt;
use std::os::unix::process::CommandExt;
use std::process::Stdio;
use std::time::Duration;
use std::{fs, io};

use super::*;
use crate::{Limits, Program, Sandbox};

/// It gets the path of a canary file and the id of another process, and gives -1 if it fails.
type Attempt = unsafe fn(*const libc::c_char, libc::pid_t) -> libc::c_int;

// SAFETY: each call gets a valid path, and buffers of the sizes that it uses.
const ATTEMPTS: [(&str, Attempt); 14] = unsafe {
    use libc::*;
    use std::ptr::{null, null_mut};
    [
        ("write", |path, _| open(path, O_WRONLY)),
        ("remove", |path, _| unlink(path)),
        ("truncate", |path, _| truncate(path, 0)),
        ("open and empty", |path, _| open(path, O_RDONLY | O_TRUNC)),
        ("chmod", |path, _| chmod(path, 0o777)),
        ("chown", |path, _| chown(path, getuid(), getgid())),
        ("utime", |path, _| utimes(path, null())),
        ("watch", |path, _| inotify_add_watch(inotify_init1(0), path, IN_OPEN)),
        ("local socket", |_, _| socket(AF_UNIX, SOCK_STREAM, 0)),
        ("datagram pair", |_, _| socketpair(AF_UNIX, SOCK_DGRAM, 0, [0; 2].as_mut_ptr())),
        ("signal", |_, other| kill(other, 0)),
        ("signal a thread", |_, other| syscall(SYS_tgkill, other, other, 0) as c_int),
        ("limit", |_, other| prlimit(other, RLIMIT_CORE, null(), null_mut())),
        ("leave the group", |_, _| setsid()),
    ]
};

fn works(rules: Option<&Rules>, attempt: Attempt) -> bool {
    let [outside, folder] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let canary = outside.path().join("canary");
    fs::write(&canary, "safe").unwrap();
    let task = Task {
        program: Program::Line("true"),
        folder: folder.path(),
        start_in: None,
        rights: Rights::ReadAll,
        environment: &[],
        input: "",
        limits: Limits { cpu: Duration::MAX, memory: u64::MAX },
        sleep: Duration::MAX,
    };
    let streams = Streams::new(folder.path(), "").unwrap();
    let mut command = rules.map_or(task.command(&[]), |it| it.command(&task, &streams).unwrap());
    let (path, us) = (CString::new(canary.as_os_str().as_bytes()).unwrap(), std::process::id());
    // SAFETY: an attempt makes plain system calls.
    let attempt = move || checked(unsafe { attempt(path.as_ptr(), us as libc::pid_t) }.into());
    // SAFETY: as above.
    match unsafe { command.pre_exec(attempt) }.stdout(Stdio::null()).status() {
        Ok(status) => status.success(),
        Err(error) if error.kind() == io::ErrorKind::PermissionDenied => false,
        Err(error) => panic!("{error}"),
    }
}

fn versions() -> impl Iterator<Item = ABI> {
    let newest = Rules::new().unwrap().version;
    VERSIONS.into_iter().filter(move |&version| version <= newest)
}

#[test]
fn each_attempt_works_without_the_rules_and_is_refused_with_them() {
    let all_rules = Vec::from_iter(versions().map(|version| Rules::of(version).unwrap()));
    for (name, attempt) in ATTEMPTS {
        assert!(works(None, attempt), "{name}");
        for rules in &all_rules {
            assert!(!works(Some(rules), attempt), "{name}, with {:?}", rules.version);
        }
    }
}

#[test]
fn every_version_passes_the_test_and_lets_a_program_abort() {
    for version in versions() {
        let rules = Rules::of(version).unwrap();
        // SAFETY: the calls touch no memory.
        assert!(
            works(Some(&rules), |_, _| unsafe { libc::kill(libc::getpid(), 0) }),
            "{version:?}"
        );
        assert_eq!(
            Sandbox::with_rules(rules).test(Rights::Read(&[])).unwrap(),
            None,
            "{version:?}"
        );
    }
}
