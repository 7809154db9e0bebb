//! Locations that an editor can open, and checking on each save.

mod locations;
mod on_save;
mod vscode;

use std::io::{BufRead, BufReader, PipeReader};

use super::*;

const TYPO: &str = include_str!("../../examples/typo.py");

/// A command that is still running, with both of its outputs in one stream, as on a terminal.
struct Running {
    child: Child,
    output: BufReader<PipeReader>,
}

impl Running {
    fn start(command: Command) -> Self {
        Self::start_by(command, |command| command.spawn().unwrap())
    }

    fn start_by(mut command: Command, spawn: impl FnOnce(&mut Command) -> Child) -> Self {
        let (reader, writer) = std::io::pipe().unwrap();
        let child = spawn(command.stdout(writer.try_clone().unwrap()).stderr(writer));
        Self { child, output: BufReader::new(reader) }
    }

    /// All that it prints up to a line that `is_last`, however long that takes.
    #[track_caller]
    fn until(&mut self, is_last: impl Fn(&str) -> bool) -> String {
        let mut text = String::new();
        loop {
            let start = text.len();
            assert!(self.output.read_line(&mut text).unwrap() > 0, "it ended after: {text}");
            if is_last(&text[start..]) {
                return text;
            }
        }
    }

    /// All that it prints until it next waits for a save.
    #[track_caller]
    fn next_check(&mut self) -> String {
        self.until(|line| line.starts_with("Waiting for a save"))
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

#[track_caller]
fn assert_has(text: &str, wanted: &[&str]) {
    let text = text.replace('\\', "/");
    for words in wanted {
        assert!(text.contains(words), "no {words:?} in:\n{text}");
    }
}

#[test]
#[ignore = "needs Python"]
fn debug_prints_are_those_of_the_board_that_is_shown() {
    let desk = Desk::new();
    let debugging = TYPO.replace(
        "size = int(input())",
        "import io, sys\ngiven = sys.stdin.read()\nsys.stdin = io.StringIO(given)\n\
         print('given', *given.split(), file=sys.stderr)\n\
         print(*range(100), 'x' * 200, sep='\\n', file=sys.stderr)\nsize = int(input())",
    );
    desk.write("a.py", debugging);
    let shown = desk.run(&["check", "a.py", "--no-save", "--show", "board"], "").stdout;
    let board = shown.split_once("found:\n").unwrap().1.split_once("\n\n").unwrap().0;
    let board = Vec::from_iter(board.split_whitespace()).join(" ");
    let start = format!("Its standard error on this board:\n  | given {board}\n");
    assert_has(&shown, &["WA", &start, "  | 6\n  | …\n  | 93\n", "x…\n"]);
    assert!(!desk.run(&["check", "a.py", "--show", "verdict"], "").stdout.contains("given"));
}

#[test]
#[ignore = "needs a JDK"]
fn a_runtimes_own_remarks_are_not_debug_prints() {
    let desk = Desk::new();
    let body = r#"System.err.println("mine"); System.out.println(0);"#;
    desk.write(
        "A.java",
        format!("class Main {{ public static void main(String[] a) {{ {body} }} }}"),
    );
    let mut check = desk.command(&["check", "A.java", "--no-sandbox", "--show", "board"]);
    let shown = desk.finish(check.env("JAVA_TOOL_OPTIONS", "-Da=b").spawn().unwrap()).stdout;
    assert_has(&shown, &["Its standard error on this board:\n  | mine\n\n"]);
}
