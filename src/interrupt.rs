//! Signals. Ctrl-C cancels the work under way, and ends the process when there is none.

use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{Arc, LazyLock};

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::flag;
use slide2048_engine::Cancel;

use crate::status::Status;

/// Whether the process is idle, and the handle. Flags need no thread, which would slow start-up.
static FLAGS: LazyLock<(Arc<AtomicBool>, Cancel)> = LazyLock::new(|| {
    let (idle, cancelled) = (Arc::<AtomicBool>::default(), Arc::<AtomicBool>::default());
    for signal in signals() {
        // Without a handler the signal still ends the process, only less tidily.
        let _ =
            flag::register_conditional_shutdown(signal, Status::Interrupted as i32, idle.clone());
        let _ = flag::register(signal, cancelled.clone());
    }
    (idle, cancelled.into())
});

#[cfg(not(unix))]
fn signals() -> [i32; 2] {
    [SIGINT, SIGTERM]
}

/// Those that end a process from a terminal. `nohup` asks that SIGHUP be ignored, so it stays so.
#[cfg(unix)]
#[allow(unsafe_code, reason = "the standard library cannot tell whether a signal is ignored")]
fn signals() -> impl Iterator<Item = i32> {
    // SAFETY: all zeros is a valid `sigaction`, and with no new action the call only writes to it.
    let hangup_is_ignored = unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(libc::SIGHUP, std::ptr::null(), &raw mut action) == 0
            && action.sa_sigaction == libc::SIG_IGN
    };
    [SIGINT, SIGTERM, libc::SIGQUIT].into_iter().chain((!hangup_is_ignored).then_some(libc::SIGHUP))
}

/// Runs `work`, during which Ctrl-C only sets the handle.
pub fn cancellable<T>(work: impl FnOnce(&Cancel) -> T) -> T {
    let (idle, cancel) = &*FLAGS;
    idle.store(false, SeqCst);
    let result = work(cancel);
    idle.store(true, SeqCst);
    result
}

/// Inside [`cancellable`], runs a `wait` that only Ctrl-C could cut short, by ending the process.
pub fn at_once<T>(wait: impl FnOnce() -> T) -> T {
    FLAGS.0.store(true, SeqCst);
    let result = wait();
    FLAGS.0.store(false, SeqCst);
    result
}

/// Runs brief `work` that Ctrl-C must not cut short. A caller with more to do then asks `has_come`.
pub fn postponed<T>(work: impl FnOnce() -> T) -> T {
    cancellable(|_| work())
}

pub fn has_come() -> bool {
    FLAGS.1.is_cancelled()
}

/// Makes a write beyond `ulimit -f` fail with an error, where SIGXFSZ would end the process.
/// Ignoring the signal would do that too, but child processes would inherit it.
#[cfg(unix)]
pub fn survive_file_size_limit() {
    let _ = flag::register(libc::SIGXFSZ, Arc::default());
}
