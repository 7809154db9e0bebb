//! The command, run as users run it.

mod accepted;
mod check;
mod docs;
mod editors;
mod fixes;
mod generate;
mod group;
mod guide;
mod hard;
#[cfg(unix)]
mod hindered;
mod hints;
mod languages;
mod machines;
mod page;
mod pasted;
mod problem;
mod reports;
mod running;
mod sandbox;
#[cfg(unix)]
mod signals;
mod solve;
mod usage;
mod watching;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;

const SAMPLE: &str = "3\n2 2 2\n4 4 4\n8 8 8\n";

/// An empty folder to run the command in, with a temporary folder of its own.
struct Desk {
    folder: TempDir,
    scratch: TempDir,
}

#[derive(Debug)]
struct Output {
    status: i32,
    stdout: String,
    stderr: String,
}

fn project(path: &str) -> String {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path).to_str().unwrap().to_owned()
}

impl Desk {
    fn new() -> Self {
        Self { folder: TempDir::new().unwrap(), scratch: TempDir::new().unwrap() }
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), contents).unwrap();
    }

    /// A child writes it, since a file that this process had open may still be busy in a fork.
    #[cfg(unix)]
    fn write_script(&self, name: &str, script: &str) {
        let line = r#"mkdir -p "${1%/*}" && printf '#!/bin/sh\n%s\n' "$2" > "$1" && chmod +x "$1""#;
        let mut shell = Command::new("sh");
        shell.args(["-c", line, "sh"]).arg(self.path(name)).arg(script);
        assert!(shell.status().unwrap().success());
    }

    fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    /// In English, unless the arguments choose a language.
    fn command(&self, args: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_slide2048"));
        if !args.contains(&"--locale") {
            command.args(["--locale", "en"]);
        }
        command.args(args).current_dir(&self.folder).env_remove("CLICOLOR_FORCE");
        command.envs(["TMPDIR", "TMP"].map(|name| (name, self.scratch.path())));
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    fn start(&self, args: &[&str], input: impl AsRef<[u8]>) -> Child {
        let mut child = self.command(args).spawn().unwrap();
        // The command may refuse its arguments before it reads.
        let _ = child.stdin.take().unwrap().write_all(input.as_ref());
        child
    }

    fn finish(&self, child: Child) -> Output {
        let output = child.wait_with_output().unwrap();
        assert_eq!(self.scratch.path().read_dir().unwrap().count(), 0, "scratch files were left");
        let [stdout, stderr] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Output { status: output.status.code().unwrap(), stdout, stderr }
    }

    fn run(&self, args: &[&str], input: impl AsRef<[u8]>) -> Output {
        self.finish(self.start(args, input))
    }
}

fn run(args: &[&str], input: impl AsRef<[u8]>) -> Output {
    Desk::new().run(args, input)
}

impl Output {
    #[track_caller]
    fn is(&self, status: i32, stdout: &str) -> &Self {
        assert_eq!((self.status, &self.stdout[..]), (status, stdout), "{}", self.stderr);
        self
    }

    #[track_caller]
    fn says(&self, words: &str) -> &Self {
        assert!(self.stderr.contains(words), "no {words:?} in {self:#?}");
        self
    }

    #[track_caller]
    fn json(&self) -> Value {
        serde_json::from_str(&self.stdout).unwrap_or_else(|_| panic!("{self:#?}"))
    }
}

#[cfg(unix)]
fn signal(name: &str, process: impl ToString) -> bool {
    let line = format!("kill -{name} {}", process.to_string());
    Command::new("sh").args(["-c", &line]).output().unwrap().status.success()
}
