//! Runs one process under [`Limits`], and measures what it used. The process keeps the caller's
//! rights: nothing here confines it.
//!
//! All code of slide2048 that depends on how a system runs processes is in this crate. Where there
//! are no processes, as in a browser, only the types are left.

#[cfg(any(windows, test))]
mod cmd;
mod limits;
#[cfg(any(unix, windows))]
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
#[allow(unsafe_code, reason = "the standard library has no process groups, jobs or accounting")]
mod platform;
#[cfg(any(unix, windows))]
mod process;
#[cfg(any(unix, windows))]
mod sleep;
#[cfg(unix)]
#[allow(unsafe_code, reason = "the standard library cannot look at another process")]
mod unix_usage;

pub use limits::{Ending, Limits};
#[cfg(any(unix, windows))]
pub use {
    platform::{is_shell_failure, shell},
    process::{Ended, run},
};

/// The first word of a line for the shell, without its quotes.
pub fn program_of(line: &str) -> &str {
    let line = line.trim_start();
    let quoted =
        ['"', '\''].into_iter().find_map(|quote| line.strip_prefix(quote)?.split(quote).next());
    let is_end = |c: char| c.is_whitespace() || "<>&|".contains(c);
    quoted.or_else(|| line.split(is_end).next()).unwrap_or(line)
}
