//! Telling a mistake in a shell command from a failure of the program that it names.

use super::process;
use crate::{Ending, Run};

/// How shells, interpreters and virtual machines say that they cannot find what they were given.
const CANNOT_FIND: [&str; 12] = [
    "no such file",
    "not found",
    "notfoundexception",
    "does not exist",
    "can't open",
    "cannot open",
    "could not open",
    "can't find",
    "cannot find",
    "could not find",
    "no module named",
    "unable to access",
];

/// Whether the run failed because the shell could not start the command, or because the command
/// could not find something that the line itself names, as in `python3 mian.py`.
pub fn never_started(line: &str, run: &Run) -> bool {
    let names = Vec::from_iter(words(line).skip(1));
    let is_complaint = |said: &str| {
        let lowered = said.to_lowercase();
        CANNOT_FIND.iter().any(|phrase| lowered.contains(phrase))
            && words(said).any(|word| names.contains(&word))
    };
    let failed = matches!(run.ending, Ending::Exited(1..)) && run.stdout.is_empty();
    process::is_shell_failure(line, run) || (failed && run.stderr.lines().any(is_complaint))
}

/// The first word of a command, without its quotes.
pub fn program_of(line: &str) -> &str {
    let line = line.trim_start();
    let quoted =
        ['"', '\''].into_iter().find_map(|quote| line.strip_prefix(quote)?.split(quote).next());
    let is_end = |c: char| c.is_whitespace() || "<>&|".contains(c);
    quoted.or_else(|| line.split(is_end).next()).unwrap_or(line)
}

/// The words of a text without quotes, and its paths without their folders.
fn words(text: &str) -> impl Iterator<Item = &str> {
    let pieces = text.split(|c: char| c.is_whitespace() || "'\"`:;<>".contains(c));
    let names = pieces.filter_map(|piece| piece.rsplit(['/', '\\']).next());
    names.filter(|name| name.contains(char::is_alphabetic) && !name.starts_with('-'))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn failed(stderr: &str) -> Run {
        let (stdout, cpu) = Default::default();
        Run { ending: Ending::Exited(1), stdout, stderr: stderr.to_owned(), cpu }
    }

    #[test]
    fn a_name_in_the_command_that_cannot_be_found_is_not_the_programs_fault() {
        for (line, said) in [
            ("python3 mian.py", "python3: can't open file '/a/mian.py': [Errno 2] No such file"),
            ("py src\\mian.py", "python.exe: can't open file 'C:\\\\src\\\\mian.py': [Errno 2]"),
            ("python3 -m mian", "/usr/bin/python3: No module named mian"),
            ("node ./mian.js", "  throw err;\n\nError: Cannot find module '/a/mian.js'"),
            ("java Mian", "오류: 기본 클래스\n원인: java.lang.ClassNotFoundException: Mian"),
            ("java -jar a.jar", "Error: Unable to access jarfile a.jar"),
            ("./a.out <in.txt", "/bin/sh: 1: cannot open in.txt: No such file"),
        ] {
            assert!(never_started(line, &failed(said)), "{line}");
        }
    }

    #[test]
    fn what_the_program_itself_cannot_find_is() {
        for said in [
            "  File \"main.py\", line 1\nFileNotFoundError: No such file or directory: 'input.txt'",
            "  File \"main.py\", line 1\nModuleNotFoundError: No module named 'numpy'",
        ] {
            assert!(!never_started("python3 main.py", &failed(said)), "{said}");
        }
    }
}
