//! Runs one process, confined and under [`Limits`], and measures what it used.
//!
//! A `Sandbox` gives out folders and runs a `Task`, whose `Rights` say what it may touch. Linux
//! holds it to them with Landlock and seccomp, macOS with `sandbox-exec`, and Windows with a low
//! integrity level. Nothing is taken on trust: `Sandbox::test` tries the rules first.
//!
//! All code of slide2048 that depends on how a system runs processes is in this crate. Where there
//! are no processes, as in a browser, only the plain types are left.

mod confinement;
mod limits;

pub use confinement::{Confinement, NoSandbox};
pub use limits::{Ending, Limits};
#[cfg(any(unix, windows))]
pub use {
    folders::Folder,
    platform::{cpu_cap, is_shell_failure, memory_cap, stack_cap},
    process::Ended,
    sandbox::Sandbox,
    server::{Server, Silence},
    task::{Program, Rights, Task},
};

#[cfg(any(windows, test))]
mod cmd;
#[cfg(any(unix, windows))]
mod folders;
#[cfg(target_os = "linux")]
#[allow(unsafe_code, reason = "the rules are applied between fork and exec")]
mod linux;
#[cfg(any(all(unix, not(target_os = "linux")), all(unix, test)))]
mod macos;
#[cfg(any(unix, windows))]
#[cfg_attr(unix, path = "unix/mod.rs")]
#[cfg_attr(windows, path = "windows/mod.rs")]
#[allow(unsafe_code, reason = "the standard library has no process groups, jobs or accounting")]
mod platform;
#[cfg(any(unix, windows))]
mod process;
#[cfg(any(unix, windows))]
mod sandbox;
#[cfg(any(unix, windows))]
mod self_test;
#[cfg(any(unix, windows))]
mod server;
#[cfg(any(unix, windows))]
mod sleep;
#[cfg(any(unix, windows))]
mod task;

#[cfg(target_os = "linux")]
use linux::Rules;
#[cfg(all(unix, not(target_os = "linux")))]
use macos::Rules;
#[cfg(windows)]
use platform::integrity::Rules;

/// The first word of a line for the shell, without its quotes.
pub fn program_of(line: &str) -> &str {
    let line = line.trim_start();
    let quoted =
        ['"', '\''].into_iter().find_map(|quote| line.strip_prefix(quote)?.split(quote).next());
    let is_end = |c: char| c.is_whitespace() || "<>&|".contains(c);
    quoted.or_else(|| line.split(is_end).next()).unwrap_or(line)
}
