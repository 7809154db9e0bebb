//! Why a program got no verdict.

use std::io;
use std::path::{Path, PathBuf};

use slide2048_judge::{Ending, Hindrance, NoSandbox, ToolRun, Unconfinable, Unfinished};

use crate::messages::Say;
use crate::sources::{self, Kind};
use crate::terminal;

/// Windows' errors for a program that a group policy, or Smart App Control, does not let start.
const BLOCKED_BY_POLICY: [i32; 2] = [1260, 4551];
/// A row names so many of the files in a folder with no source.
const FILES_IN_A_ROW: usize = 3;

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

    /// `instead` are the files that the folder holds.
    pub fn no_sources(folder: &Path, instead: &[PathBuf]) -> Self {
        let name = |file: &PathBuf| terminal::path(file.strip_prefix(folder).unwrap_or(file));
        let mut names = Vec::from_iter(instead.iter().take(FILES_IN_A_ROW).map(name));
        names.extend((instead.len() > FILES_IN_A_ROW).then(|| "…".into()));
        let brief = match instead {
            [] => Say.brief_no_sources(),
            _ => Say.brief_other_files(names.join(", ")),
        };
        Self { id: "no-sources", brief, message: Say.no_sources(terminal::path(folder)) }
    }

    fn unknown_language(path: &Path) -> Self {
        let kind = Kind::of(path);
        let brief = match kind {
            _ if sources::is_saved_as_text(path) => Say.brief_saved_as_text(),
            Kind::Archive => Say.brief_archive(),
            Kind::Document | Kind::Readme => Say.brief_document(),
            Kind::Picture => Say.brief_picture(),
            Kind::Compiled => Say.brief_compiled(),
            Kind::Part => Say.brief_part(),
            Kind::NoEnding => Say.brief_no_ending(),
            Kind::Source => Say.brief_unknown_language(),
            Kind::Unknown => Say.brief_unknown_ending(),
            Kind::Record | Kind::Case | Kind::NoProgram | Kind::Ours => Say.brief_no_source(),
        };
        let message = match kind {
            // No command that `-c` could be given would run these.
            Kind::Archive | Kind::Document | Kind::Readme | Kind::Picture | Kind::Part => {
                Say.cannot_judge(terminal::path(path), &brief)
            }
            _ if sources::is_saved_as_text(path) => Say.cannot_judge(terminal::path(path), &brief),
            _ => Say.unknown_language(terminal::path(path)),
        };
        Self { id: "unknown-language", brief, message }
    }
}

fn quoting(message: String, said: &str) -> String {
    format!("{message}\n{}", terminal::excerpt(said)).trim_end().to_owned()
}

pub fn why_unconfinable(why: &Unconfinable) -> String {
    match why {
        Unconfinable::System(NoSandbox::Refused(said)) => quoting(Say.no_sandbox(), said),
        Unconfinable::System(NoSandbox::Leaks) => Say.sandbox_leaks(),
        Unconfinable::Command(said) => quoting(Say.command_refused(), said),
        Unconfinable::Toolchain(said) => quoting(Say.tool_unconfinable(), said),
    }
}

fn temporary_folder() -> String {
    terminal::path(&std::env::temp_dir())
}

fn hindered(hindrance: Hindrance, said: &str) -> (&'static str, String, String) {
    let cause = match hindrance {
        Hindrance::FullDisk => Say.full_disk(temporary_folder()),
        Hindrance::FileSizeCap => Say.file_size_cap(),
        Hindrance::NoMemory => Say.no_memory(),
        Hindrance::MemoryCap(bytes) => Say.memory_cap(bytes >> 20),
        Hindrance::StackCap(bytes) => Say.stack_cap(bytes as f64 / f64::from(1 << 20)),
        Hindrance::CpuCap(seconds) => Say.cpu_cap(seconds),
        Hindrance::Killed => Say.killed(),
    };
    ("cannot-run", Say.brief_hindered(), quoting(Say.not_judged(cause), said))
}

fn blocked() -> (&'static str, String, String) {
    let message = format!("{}\n{}", Say.not_judged(Say.blocked_by_windows()), Say.try_the_site());
    ("cannot-run", Say.brief_hindered(), message)
}

pub fn explain(unfinished: Unfinished) -> Reason {
    let (id, brief, message) = match unfinished {
        Unfinished::Unreadable(path, error) => return Reason::unreadable(&path, &error),
        Unfinished::UnknownLanguage(path) => return Reason::unknown_language(&path),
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
        Unfinished::Hindered(hindrance, said) => hindered(hindrance, &said),
        Unfinished::Unconfinable(why) => {
            let lines = [why_unconfinable(&why), Say.or_no_sandbox(), Say.try_the_site()];
            ("no-sandbox", Say.brief_no_sandbox(), Say.not_judged(lines.join("\n")))
        }
        Unfinished::Io(error) => match (Hindrance::of(&error), error.raw_os_error()) {
            (Some(hindrance), _) => hindered(hindrance, ""),
            (_, Some(code)) if BLOCKED_BY_POLICY.contains(&code) => blocked(),
            _ => (
                "cannot-run",
                Say.io_error(&error),
                Say.cannot_run(temporary_folder(), Say.io_error(&error)),
            ),
        },
        Unfinished::Cancelled | Unfinished::Interrupted(_) => {
            ("cannot-run", Say.brief_interrupted(), Say.interrupted_early())
        }
    };
    Reason { id, brief, message }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_program_that_windows_refuses_is_sent_to_the_site() {
        let Reason { message, .. } = explain(io::Error::from_raw_os_error(4551).into());
        assert!(message.contains("Smart App Control") && message.contains("site"), "{message}");
    }
}
