//! Why a program got no verdict.

use std::io;
use std::path::Path;

use slide2048_judge::{Ending, ToolRun, Unfinished};

use crate::messages::Say;
use crate::terminal;

pub struct Reason {
    /// The name in JSON.
    pub id: &'static str,
    /// A few words for a table.
    pub brief: String,
    /// The whole error.
    pub message: String,
}

impl Reason {
    pub fn unreadable(path: &Path, error: &io::Error) -> Self {
        let brief = match error.kind() {
            io::ErrorKind::FileTooLarge => Say.source_too_large(),
            _ => Say.io_error(error),
        };
        Self { id: "unreadable", message: Say.cannot_read(terminal::path(path), &brief), brief }
    }

    pub fn no_sources(folder: &Path) -> Self {
        let message = Say.no_sources(terminal::path(folder));
        Self { id: "no-sources", brief: Say.brief_no_sources(), message }
    }
}

pub fn explain(unfinished: Unfinished) -> Reason {
    let quoting = |message: String, said: &str| {
        format!("{message}\n{}", terminal::excerpt(said)).trim_end().to_owned()
    };
    let (id, brief, message) = match unfinished {
        Unfinished::Unreadable(path, error) => return Reason::unreadable(&path, &error),
        Unfinished::UnknownLanguage(path) => {
            let brief = match crate::sources::is_saved_as_text(&path) {
                true => Say.brief_saved_as_text(),
                false => Say.brief_unknown_language(),
            };
            ("unknown-language", brief, Say.unknown_language(terminal::path(&path)))
        }
        Unfinished::MissingToolchain(tools) => (
            "missing-tool",
            Say.brief_missing_toolchain(tools.join(" / ")),
            Say.missing_toolchain(tools),
        ),
        Unfinished::ToolFailed(failed @ ToolRun { tool, .. }) => {
            let message = match failed.run.ending {
                Ending::Exited(_) => Say.tool_broken(tool),
                Ending::Signal(signal) => Say.tool_killed(tool, signal),
                Ending::Asleep => Say.tool_idle(tool),
                Ending::OutOfTime | Ending::OutOfMemory | Ending::Flood => Say.tool_too_heavy(tool),
            };
            ("tool-failed", Say.brief_tool_failed(tool), quoting(message, &failed.text()))
        }
        Unfinished::BadCommand(said) => {
            ("cannot-run", Say.bad_command(), quoting(Say.bad_command(), &said))
        }
        Unfinished::Io(error) => {
            ("cannot-run", Say.io_error(&error), Say.cannot_run(Say.io_error(&error)))
        }
        Unfinished::Cancelled | Unfinished::Interrupted(_) => {
            ("cannot-run", Say.brief_interrupted(), Say.interrupted_early())
        }
    };
    Reason { id, brief, message }
}
