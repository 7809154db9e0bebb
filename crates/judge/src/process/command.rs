//! A line for the shell: what it runs, and whether it could.

use slide2048_sandbox::{is_shell_failure, program_of};
use slide2048_source::Language;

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

/// The language whose limits suit the interpreter that a line starts with.
pub fn language(line: &str) -> Option<Language> {
    match &interpreter(line)[..] {
        "python" | "pypy" | "py" => Some(Language::Python),
        "node" => Some(Language::JavaScript),
        // The other virtual machines start about as slowly as Java's.
        "java" | "kotlin" | "dotnet" | "mono" => Some(Language::Java),
        _ => None,
    }
}

pub fn is_cpython(line: &str) -> bool {
    matches!(&interpreter(line)[..], "python" | "py")
}

/// The program that a line starts with, without its folder, ending and version.
fn interpreter(line: &str) -> String {
    let file = program_of(line).rsplit(['/', '\\']).next().unwrap_or_default();
    let name = file.split('.').next().unwrap_or_default();
    name.trim_end_matches(|c: char| c.is_ascii_digit()).to_ascii_lowercase()
}

pub fn says_not_found(said: &str) -> bool {
    let lowered = said.to_lowercase();
    CANNOT_FIND.iter().any(|phrase| lowered.contains(phrase))
}

/// Whether the run failed because the shell could not start the command, or because the command
/// could not find something that the line itself names, as in `python3 mian.py`.
pub fn never_started(line: &str, run: &Run) -> bool {
    let names = Vec::from_iter(words(line).skip(1));
    let is_complaint =
        |said: &str| says_not_found(said) && words(said).any(|word| names.contains(&word));
    let failed = matches!(run.ending, Ending::Exited(1..)) && run.stdout.is_empty();
    is_shell_failure(line, run.ending, &run.stderr)
        || (failed && run.stderr.lines().any(is_complaint))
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
    fn a_command_gets_the_allowance_of_its_runtime() {
        for (line, seconds) in [
            ("pypy3.10 main.py", 10),
            (r#""C:\Program Files\Python312\Python.exe" main.py"#, 10),
            ("kotlin.bat MainKt", 3),
            ("/usr/bin/dotnet out/app.dll", 3),
            ("mono main.exe", 3),
            ("./main python", 1),
        ] {
            assert_eq!(
                crate::settings::usual_limits(language(line)).cpu.as_secs(),
                seconds,
                "{line}"
            );
        }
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
