//! The `slide2048` command. `docs/command.md` is its manual.

mod args;
mod cases;
mod commands;
mod files;
mod input;
mod interrupt;
mod messages;
mod package;
mod progress;
mod render;
mod sources;
mod status;
mod terminal;

use std::process::ExitCode;

use args::Command;
use status::{Failure, Status};

// The code that unwinds a panic. As a shared library it would add a twentieth to a short run.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[link(name = "gcc_eh", kind = "static", modifiers = "-bundle")]
#[allow(unsafe_code, reason = "the block is empty, and only names the library")]
unsafe extern "C" {}

fn main() -> ExitCode {
    #[cfg(unix)]
    interrupt::survive_file_size_limit();
    let words: Vec<_> = std::env::args_os().collect();
    messages::choose_language(args::peek(&words, "--locale"));
    terminal::choose_color(args::peek(&words, "--color"));
    let status = run(&words).unwrap_or_else(Failure::report);
    ExitCode::from(status as u8)
}

fn run(words: &[std::ffi::OsString]) -> Result<Status, Failure> {
    match args::parse(words)? {
        None => Ok(Status::Fine),
        Some(Command::Solve(args)) => commands::solve::run(&args),
        Some(Command::Problem(args)) => commands::problem::run(&args),
        Some(Command::Play(args)) => commands::play::run(&args),
        Some(Command::Gen(args)) => commands::generate::run(&args),
        Some(Command::Check(args)) => commands::check::run(&args),
        Some(Command::Run(args)) => commands::run::run(&args),
        Some(Command::Completions { shell }) => commands::completions::run(shell),
    }
}
