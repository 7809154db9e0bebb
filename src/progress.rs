//! One line on standard error that rewrites itself, if that is a terminal.

use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

use crate::terminal::{pad, width};

const REDRAW_AFTER: Duration = Duration::from_millis(50);

/// It erases itself when dropped.
#[derive(Default)]
pub struct ProgressLine {
    drawn: Option<Instant>,
    columns: usize,
}

impl ProgressLine {
    pub fn show(&mut self, text: &str) {
        if io::stderr().is_terminal() {
            let _ = write!(io::stderr(), "\r{}", pad(text, self.columns));
            (self.drawn, self.columns) = (Some(Instant::now()), width(text).max(self.columns));
        }
    }

    /// Whether enough time has passed that a small change is worth showing.
    pub fn is_stale(&self) -> bool {
        self.drawn.is_some_and(|drawn| drawn.elapsed() >= REDRAW_AFTER)
    }
}

impl Drop for ProgressLine {
    fn drop(&mut self) {
        if self.drawn.is_some() {
            // Two more columns for the ^C that a terminal echoes.
            let _ = write!(io::stderr(), "\r{}\r", pad("", self.columns + 2));
        }
    }
}

/// `[=====     ] 300/609`.
pub fn bar(done: usize, total: usize) -> String {
    const COLUMNS: usize = 30;
    let done = done.min(total);
    format!("[{:COLUMNS$}] {done}/{total}", "=".repeat(COLUMNS * done / total.max(1)))
}
