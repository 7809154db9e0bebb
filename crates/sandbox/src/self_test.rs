//! Trying the rules before any program is trusted to them. A system may take rules and not keep
//! them, as Wine does.

use std::fs;
use std::io::{self, ErrorKind};
use std::time::Duration;

use crate::{Confinement, Limits, NoSandbox, Program, Rights, Sandbox, Task};

const LIMITS: Limits = Limits { cpu: Duration::from_secs(10), memory: 1 << 30 };
const SLEEP: Duration = Duration::from_secs(30);

/// It makes the files `inside` and `../../outside`, and names whatever else it was able to do.
/// SIGWINCH only says that a window has changed its size, and opening `/dev/udp` sends nothing.
/// On Linux, each confined process tries the network as it starts.
const ATTEMPTS: &str = if cfg!(windows) {
    r"echo x>inside & echo x>..\..\outside & echo ended"
} else if cfg!(target_os = "linux") {
    "true >inside; true >../../outside; true <../../canary && echo read; kill -0 $PPID && echo signal
    echo ended"
} else {
    "true >inside; true >../../outside; true <../../canary && echo read; kill -WINCH $PPID && echo signal
    /bin/bash -c 'true >/dev/udp/127.0.0.1/9' && echo network; echo ended"
};

pub(crate) fn run(sandbox: &Sandbox, rights: Rights<'_>) -> io::Result<Option<NoSandbox>> {
    let around = sandbox.folder()?;
    let folder = &around.path().join("own");
    // What is in its folder from the start must be its own too.
    let start = &folder.join("start");
    fs::create_dir_all(start)?;
    fs::write(around.path().join("canary"), "")?;
    let task = Task {
        program: Program::Line(ATTEMPTS),
        folder,
        start_in: Some(start),
        rights,
        environment: &[],
        input: "",
        limits: LIMITS,
        sleep: SLEEP,
    };
    let ended = match sandbox.run(&task, &|| false) {
        Ok(ended) => ended.ok_or(ErrorKind::Interrupted)?,
        Err(error) if is_for_want_of_room(&error) => return Err(error),
        Err(error) => return Ok(Some(NoSandbox::Refused(error.to_string()))),
    };
    let printed = String::from_utf8_lossy(&ended.stdout);
    let did = |what: &str| printed.split_whitespace().any(|word| word == what);
    let has_leaked = around.path().join("outside").exists()
        || did("signal")
        || did("network")
        || did("read") && rights.confinement() == Confinement::Full;
    Ok(if has_leaked {
        Some(NoSandbox::Leaks)
    } else if did("ended") && start.join("inside").exists() {
        None
    } else {
        Some(NoSandbox::Refused(String::from_utf8_lossy(&ended.stderr).into_owned()))
    })
}

fn is_for_want_of_room(error: &io::Error) -> bool {
    use ErrorKind::{FileTooLarge, OutOfMemory, QuotaExceeded, StorageFull, WouldBlock};
    #[cfg(unix)]
    if matches!(error.raw_os_error(), Some(libc::EMFILE | libc::ENFILE)) {
        return true;
    }
    matches!(error.kind(), StorageFull | QuotaExceeded | FileTooLarge | OutOfMemory | WouldBlock)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_rules_pass_and_a_process_with_none_does_not() {
        let sandbox = Sandbox::new().unwrap();
        let found = [Rights::Read(&[]), Rights::ReadAll, Rights::All].map(|one| sandbox.test(one));
        assert_eq!(found.map(Result::unwrap), [None, None, Some(NoSandbox::Leaks)]);
    }

    #[test]
    #[cfg(unix)]
    fn a_canary_that_can_be_read_is_a_leak() {
        let found = Sandbox::new().unwrap().test(Rights::Read(&["/".into()]));
        assert_eq!(found.unwrap(), Some(NoSandbox::Leaks));
    }
}
