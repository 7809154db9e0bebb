//! Ctrl-C: it cancels the work under way, and ends the process when there is none.

use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{Arc, LazyLock};

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::flag;
use slide2048_engine::Cancel;

use crate::status::Status;

/// Whether the process is idle, and the handle. Flags need no thread, which would slow start-up.
static FLAGS: LazyLock<(Arc<AtomicBool>, Cancel)> = LazyLock::new(|| {
    let (idle, cancelled) = (Arc::<AtomicBool>::default(), Arc::<AtomicBool>::default());
    let signals = [
        SIGINT,
        SIGTERM,
        #[cfg(unix)]
        signal_hook::consts::SIGHUP,
    ];
    for signal in signals {
        // Without a handler the signal still ends the process, only less tidily.
        let _ =
            flag::register_conditional_shutdown(signal, Status::Interrupted as i32, idle.clone());
        let _ = flag::register(signal, cancelled.clone());
    }
    (idle, cancelled.into())
});

/// Runs `work`, during which Ctrl-C only sets the handle.
pub fn cancellable<T>(work: impl FnOnce(&Cancel) -> T) -> T {
    let (idle, cancel) = &*FLAGS;
    idle.store(false, SeqCst);
    let result = work(cancel);
    idle.store(true, SeqCst);
    result
}
