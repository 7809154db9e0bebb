//! Why a program got no verdict.

use std::io;
use std::path::Path;

use slide2048_judge::{Ending, Error, Unfinished};

use crate::messages::{self as m, judge as j};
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
            io::ErrorKind::FileTooLarge => m::source_too_large(),
            _ => m::io_error(error),
        };
        Self { id: "unreadable", message: m::cannot_read(terminal::path(path), &brief), brief }
    }

    pub fn no_sources(folder: &Path) -> Self {
        let message = m::no_sources(terminal::path(folder));
        Self { id: "no-sources", brief: m::brief_no_sources(), message }
    }
}

pub fn explain(unfinished: Unfinished) -> Reason {
    let quoting = |message: String, said: &str| {
        format!("{message}\n{}", terminal::excerpt(said)).trim_end().to_owned()
    };
    let (id, brief, message) = match unfinished {
        Unfinished::ToolFailed { tool, run, .. } => {
            let message = match run.ending {
                Ending::Exited(_) => j::tool_broken(tool),
                Ending::Signal(signal) => j::tool_killed(tool, signal),
                Ending::Asleep => j::tool_idle(tool),
                Ending::OutOfTime | Ending::OutOfMemory | Ending::Flood => j::tool_too_heavy(tool),
            };
            (
                "tool-failed",
                m::brief_tool_failed(tool),
                quoting(message, &(run.stdout + &run.stderr)),
            )
        }
        other => match Error::from(other) {
            Error::Unreadable(path, error) => return Reason::unreadable(&path, &error),
            Error::UnknownLanguage(path) => {
                let message = j::unknown_language(terminal::path(&path));
                let brief = match crate::sources::is_saved_as_text(&path) {
                    true => m::brief_saved_as_text(),
                    false => m::brief_unknown_language(),
                };
                ("unknown-language", brief, message)
            }
            Error::MissingToolchain(tools) => {
                let names = tools.join(" / ");
                ("missing-tool", m::brief_missing_toolchain(&names), j::missing_toolchain(&names))
            }
            Error::BadCommand(said) => {
                ("cannot-run", j::bad_command(), quoting(j::bad_command(), &said))
            }
            Error::Io(error) => {
                ("cannot-run", m::io_error(&error), j::cannot_run(m::io_error(&error)))
            }
            Error::Cancelled => ("cannot-run", m::brief_interrupted(), j::interrupted_early()),
        },
    };
    Reason { id, brief, message }
}
