//! Ctrl-C: it cancels the work under way, and ends the process when there is none.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

use slide2048_engine::Cancel;

use crate::status::Status;

static WORKING: AtomicBool = AtomicBool::new(false);

/// Runs `work`, during which Ctrl-C only sets the handle.
pub fn cancellable<T>(work: impl FnOnce(&Cancel) -> T) -> T {
    static CANCEL: OnceLock<Cancel> = OnceLock::new();
    WORKING.store(true, SeqCst);
    let cancel = CANCEL.get_or_init(|| {
        let cancel = Cancel::new();
        let handle = cancel.clone();
        // Without a handler Ctrl-C still ends the process, only less tidily.
        let _ = ctrlc::set_handler(move || {
            if WORKING.load(SeqCst) {
                handle.cancel()
            } else {
                std::process::exit(Status::Interrupted as i32)
            }
        });
        cancel
    });
    let result = work(cancel);
    WORKING.store(false, SeqCst);
    result
}
