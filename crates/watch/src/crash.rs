//! The line and the cause of a crash.

use slide2048_engine::Board;

use crate::code::{Kind, MOST_LINES, Site, SiteId};
use crate::{Code, CrashKind, Fault, Language, Mark, Note, Observation, Place};

/// How many lines before a crash are shown at least. A bad index is often set just above its use.
const LEAD_IN: usize = 10;
/// How often a Python frame counts that is said to repeat: enough to outnumber those written out.
const REPEATS: usize = 100;
/// A probe stops at a crash, so only the last lines of a long trace need to be searched for one.
const LAST_LINES: usize = 4;

/// Words of runtimes, libraries and sanitizers, the more telling first.
const CAUSES: [(CrashKind, &[&str]); 8] = [
    (
        CrashKind::DeepRecursion,
        &[
            "RecursionError",
            "StackOverflowError",
            "Maximum call stack",
            "too much recursion",
            "stack-overflow",
        ],
    ),
    (
        CrashKind::Empty,
        &[
            "pop from empty",
            "pop from an empty",
            "EmptyStackException",
            "empty()",
            "empty container",
            "empty deque",
            "empty vector",
        ],
    ),
    (
        CrashKind::Index,
        &[
            "IndexError",
            "IndexOutOfBounds",
            "out of bounds",
            "out_of_range",
            "out-of-bounds",
            "size()",
            "-buffer-overflow",
            "-buffer-underflow",
        ],
    ),
    (
        CrashKind::Null,
        &[
            "NullPointerException",
            "null pointer",
            "'NoneType'",
            "of undefined",
            "of null",
            " is undefined",
            " is null",
            "undefined is not an object",
        ],
    ),
    (CrashKind::Unset, &["UnboundLocalError", "NameError", "ReferenceError"]),
    (CrashKind::DivisionByZero, &["ZeroDivisionError", "by zero"]),
    (CrashKind::NoReturn, &["end of a value-returning function"]),
    (CrashKind::Memory, &["AddressSanitizer"]),
];
/// How the line starts in which a C or C++ check says what it found.
const CHECKS: [&str; 7] = [
    "runtime error: ",
    "AddressSanitizer: ",
    "Assertion ",
    "assertion ",
    "Error: ",
    "terminate called ",
    "terminating ",
];

/// Reads what a run that failed wrote to standard error. `file` is the name that it ran under.
///
/// For C and C++ it must be a run of the probed copy, built with `-DSLIDE2048_CHECKED`, and `trace`
/// its trace. For the others it is a run of the program itself, whose runtime gives the line.
pub fn crash(
    code: &Code,
    input: &Board,
    file: &str,
    stderr: &str,
    trace: &str,
) -> Option<Observation> {
    let (message, lines) = match code.language {
        Language::C | Language::Cpp => {
            let site = crashed_at(code, trace)?;
            let found =
                CHECKS.iter().find_map(|start| stderr[stderr.find(start)?..].lines().next());
            let message = found.unwrap_or_default().split(" on ").next().unwrap_or_default();
            let cause = cause(message);
            // The function has been left by the time that this is found.
            let left = numbers_after(stderr, &format!("{file}:"))
                .into_iter()
                .find_map(|line| function_at(code, line));
            let site = if cause == CrashKind::NoReturn { left? } else { site };
            let place = around(code, site, vec![code.mark(site, Note::Crashes)]);
            let fault =
                Fault::Crash { cause, message: message.trim().to_owned(), is_from_checks: true };
            return Some(Observation::new(input, fault, Some(place)));
        }
        Language::Python => {
            let mut frames = numbers_after(stderr, &format!("{file}\", line "));
            // Python writes a frame that repeats only three times.
            if let Some((above, _)) = stderr.rsplit_once("[Previous line repeated") {
                let repeated = numbers_after(above, ", line ").pop();
                frames.splice(..0, repeated.into_iter().flat_map(|line| [line; REPEATS]));
            }
            let last = stderr
                .rsplit("\n  File ")
                .next()?
                .lines()
                .skip(1)
                .find(|line| !line.starts_with(' '))?;
            (last, Vec::from_iter(frames.into_iter().rev()))
        }
        Language::Java => {
            let (_thread, thrown) = stderr
                .lines()
                .find_map(|line| line.strip_prefix("Exception in thread ")?.split_once("\" "))?;
            let own = stderr
                .lines()
                .filter(|line| !line.contains("java.base/") && !line.contains("at java."));
            (thrown, numbers_after(&String::from_iter(own), ".java:"))
        }
        Language::JavaScript => {
            let thrown = stderr.lines().find(|line| {
                line.split(':')
                    .next()
                    .is_some_and(|name| name.ends_with("Error") && !name.contains(' '))
            })?;
            (thrown, numbers_after(stderr, &format!("{file}:")))
        }
        Language::Rust => return None,
    };
    let cause = cause(message);
    let count = |line: &&usize| lines.iter().filter(|other| other == line).count();
    let line = *if cause == CrashKind::DeepRecursion {
        lines.iter().max_by_key(count)
    } else {
        lines.first()
    }?;
    let text = code.source.lines().nth(line.checked_sub(1)?)?;
    let bytes = text.len() - text.trim_start().len()..text.trim_end().len();
    let site = code.sites.iter().rposition(|site| site.has_line(line)).unwrap_or(0);
    let place =
        around(code, site, vec![Mark { line, bytes, note: Note::Crashes, values: Vec::new() }]);
    let fault = Fault::Crash { cause, message: message.trim().to_owned(), is_from_checks: false };
    Some(Observation::new(input, fault, Some(place)))
}

fn cause(message: &str) -> CrashKind {
    let known = CAUSES.iter().find(|(_, words)| words.iter().any(|word| message.contains(word)));
    known.map_or(CrashKind::Other, |(cause, _)| *cause)
}

fn crashed_at(code: &Code, trace: &str) -> Option<SiteId> {
    let mut last = trace.lines().rev().take(LAST_LINES);
    let site = last.find_map(|line| line.strip_prefix('!')?.trim().parse().ok())?;
    (1..code.sites.len()).contains(&site).then_some(site)
}

fn numbers_after(text: &str, start: &str) -> Vec<usize> {
    text.split(start)
        .skip(1)
        .filter_map(|rest| rest.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok())
        .collect()
}

fn function_at(code: &Code, line: usize) -> Option<SiteId> {
    let is_there = |site: &Site| site.kind == Kind::Function && site.has_line(line);
    code.sites.iter().rposition(is_there).filter(|&site| site != 0)
}

/// The code round a site, since that is where its index or its depth gets the wrong value.
pub(crate) fn around(code: &Code, site: SiteId, marks: Vec<Mark>) -> Place {
    let outer = code.outwards(site).take_while(|&outer| outer != 0 && code.is_short(outer)).last();
    let mut place = code.place(outer.unwrap_or(site), outer.unwrap_or(site));
    if let (None, [mark]) = (outer, &marks[..]) {
        (place.first_line, place.last_line) = (mark.line, mark.line);
    }
    // Where that is little, as in a long function, the lines before it say more than none.
    let function = &code.sites[code.sites[site].function];
    if outer != Some(code.sites[site].function) && !marks.is_empty() {
        let earliest = (place.last_line + 1)
            .saturating_sub(MOST_LINES)
            .max(marks[0].line.saturating_sub(LEAD_IN));
        place.first_line = place.first_line.min(earliest.max(function.first_line));
    }
    Place { marks, ..place }.shortened()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(
        language: Language,
        source: &str,
        stderr: &str,
        trace: &str,
    ) -> (&'static str, Option<String>, Vec<usize>) {
        let board = Board::from_rows([[2]]).unwrap();
        let seen = crash(&Code::new(language, source), &board, "a.x", stderr, trace).unwrap();
        let place = seen.place.unwrap();
        (seen.fault.id(), place.function, place.marks.iter().map(|mark| mark.line).collect())
    }

    #[test]
    fn the_line_is_the_innermost_of_the_learners_own() {
        let stderr = "Traceback (most recent call last):\n  File \"a.x\", line 3, in <module>\n    f()\n  \
            File \"a.x\", line 2, in f\n    g()\n  File \"/lib/copy.py\", line 1, in g\n    h()\nIndexError: pop from empty list\n";
        assert_eq!(
            read(Language::Python, "def f():\n  g()\nf()\n", stderr, ""),
            ("empty", Some("f".into()), vec![2])
        );
        let stderr = "Exception in thread \"main\" java.lang.IndexOutOfBoundsException: 1\n\
            \tat java.base/java.util.ArrayList.get(ArrayList.java:1)\n\tat A.f(Main.java:2)\n";
        assert_eq!(
            read(Language::Java, "class A { void f() {\n g(); } }", stderr, ""),
            ("index", Some("f".into()), vec![2])
        );
    }

    #[test]
    fn a_deep_recursion_is_at_the_call_that_repeats() {
        let frame = |line| format!("  File \"a.x\", line {line}, in f\n    f()\n");
        let stderr = [
            frame(3).repeat(3),
            "  [Previous line repeated 990 more times]\n".into(),
            frame(2).repeat(4),
            "RecursionError: too deep\n".into(),
        ]
        .concat();
        let found = read(Language::Python, "def f(k):\n  f(k + 1)\n  f(k)\n", &stderr, "");
        assert_eq!((found.0, found.2), ("deep-recursion", vec![3]));
    }

    #[test]
    fn a_missing_return_is_in_the_function_that_was_left() {
        let stderr =
            "./a.x:1:5: runtime error: execution reached the end of a value-returning function\n";
        let found = read(Language::Cpp, "int f() { }\nint main() { f(); }", stderr, "1 0\n\n! 3\n");
        assert_eq!(found, ("no-return", Some("f".into()), vec![1]));
    }

    #[test]
    fn the_more_telling_words_name_the_cause() {
        for (message, kind) in [
            ("RangeError: Maximum call stack size exceeded", CrashKind::DeepRecursion),
            ("IndexError: pop from empty list", CrashKind::Empty),
            ("AddressSanitizer: heap-buffer-overflow", CrashKind::Index),
            ("AddressSanitizer: heap-use-after-free", CrashKind::Memory),
            ("TypeError: Cannot read properties of undefined", CrashKind::Null),
            ("NameError: name 'n' is not defined", CrashKind::Unset),
            ("java.lang.ArithmeticException: / by zero", CrashKind::DivisionByZero),
            ("ValueError: too many values to unpack", CrashKind::Other),
        ] {
            assert_eq!(cause(message), kind, "{message}");
        }
    }

    #[test]
    fn a_probe_reports_a_known_site_in_its_last_four_lines() {
        let code = Code::new(Language::Python, "x = 1\n");
        let site = |trace| crashed_at(&code, trace);
        assert_eq!(
            ["! 1\n1\n1\n1\n", "! 1\n1\n1\n1\n1\n", "! 2\n"].map(site),
            [Some(1), None, None]
        );
    }

    #[test]
    fn a_function_of_30_lines_is_shown_whole_and_of_a_longer_one_ten_lines_more() {
        let shown = |length: usize| {
            let code = Code::new(
                Language::JavaScript,
                &format!("function f() {{\n{}}}", "g();\n".repeat(length - 2)),
            );
            let stderr = "TypeError: no\n    at f (a.x:20:1)\n";
            let seen = crash(&code, &Board::from_rows([[2]]).unwrap(), "a.x", stderr, "");
            seen.unwrap().place.map(|place| place.first_line..=place.last_line)
        };
        assert_eq!([30, 31].map(shown), [Some(1..=30), Some(10..=20)]);
    }
}
