//! The line and the cause of a crash.

use slide2048_engine::Board;

use crate::code::{Kind, SiteId};
use crate::{Cause, Code, Fault, Language, Mark, Note, Observation, Place};

/// Words of runtimes, libraries and sanitizers, the more telling first.
const CAUSES: [(Cause, &[&str]); 7] = [
    (Cause::EndlessRecursion, &["RecursionError", "StackOverflowError", "Maximum call stack"]),
    (
        Cause::Empty,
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
        Cause::Index,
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
        Cause::Null,
        &["NullPointerException", "null pointer", "'NoneType'", "of undefined", "of null"],
    ),
    (Cause::DivisionByZero, &["ZeroDivisionError", "by zero"]),
    (Cause::NoReturn, &["end of a value-returning function"]),
    (Cause::Memory, &["AddressSanitizer"]),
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
    if let Some(found) = endless_recursion(code, input, trace) {
        return Some(found);
    }
    let (message, lines) = match code.language {
        Language::C | Language::Cpp => {
            let site = last_event(code, trace, '!')?;
            let found =
                CHECKS.iter().find_map(|start| stderr[stderr.find(start)?..].lines().next());
            let message = found.unwrap_or_default().split(" on ").next().unwrap_or_default();
            let cause = cause(message);
            let place = if cause == Cause::NoReturn {
                without_return(code, site)
            } else {
                at_site(code, site)
            };
            let fault =
                Fault::Crash { cause, message: message.trim().to_owned(), is_from_checks: true };
            return Some(Observation { input: input.clone(), fault, place: Some(place) });
        }
        Language::Python => {
            let frames = numbers_after(stderr, &format!("{file}\", line "));
            let last = stderr
                .rsplit("\n  File ")
                .next()?
                .lines()
                .skip(1)
                .find(|line| !line.starts_with(' '))?;
            (last, Vec::from_iter(frames.into_iter().rev()))
        }
        Language::Java => {
            let thrown = stderr
                .lines()
                .find_map(|line| line.strip_prefix("Exception in thread ")?.split_once("\" "))?;
            let own = stderr
                .lines()
                .filter(|line| !line.contains("java.base/") && !line.contains("at java."));
            (thrown.1, numbers_after(&String::from_iter(own), ".java:"))
        }
        Language::JavaScript => {
            let thrown = stderr.lines().find(|line| {
                line.split(':')
                    .next()
                    .is_some_and(|name| name.ends_with("Error") && !name.contains(' '))
            })?;
            (thrown, numbers_after(stderr, &format!("{file}:")))
        }
    };
    let cause = cause(message);
    let recurs = |line: &&usize| {
        recursive_call(code, |site| {
            (code.sites[site].first_line..=code.sites[site].last_line).contains(line)
        })
        .is_some()
    };
    let line =
        lines.iter().filter(|_| cause == Cause::EndlessRecursion).find(recurs).or(lines.first())?;
    Some(observation(input, cause, message, at_line(code, *line)?))
}

/// Reads a trace for calls that went so deep that the probe stopped the run.
pub fn endless_recursion(code: &Code, input: &Board, trace: &str) -> Option<Observation> {
    let site = last_event(code, trace, '^')?;
    // The last call may be of a helper, so look for one by which a function calls itself.
    let function = code.sites[site].function;
    let call = recursive_call(code, |one| one == site)
        .or_else(|| recursive_call(code, |one| code.sites[one].function == function));
    let only = || {
        let first = recursive_call(code, |_| true)?;
        recursive_call(code, |one| code.sites[one].function != code.sites[first].function)
            .is_none()
            .then_some(first)
    };
    let mut found = observation(input, Cause::EndlessRecursion, "", at_site(code, site));
    found.place = call.or_else(only).map(|call| at_site(code, call));
    Some(found)
}

fn recursive_call(code: &Code, is_wanted: impl Fn(SiteId) -> bool) -> Option<SiteId> {
    let calls_itself = |site: SiteId| {
        let site = &code.sites[site];
        code.sites[site.function]
            .name
            .as_ref()
            .is_some_and(|name| site.effects.calls.contains(name))
    };
    (0..code.sites.len()).find(|&site| is_wanted(site) && calls_itself(site))
}

fn observation(input: &Board, cause: Cause, message: &str, place: Place) -> Observation {
    Observation {
        input: input.clone(),
        fault: Fault::Crash { cause, message: message.trim().to_owned(), is_from_checks: false },
        place: Some(place),
    }
}

fn cause(message: &str) -> Cause {
    let known = CAUSES.iter().find(|(_, words)| words.iter().any(|word| message.contains(word)));
    known.map_or(Cause::Other, |(cause, _)| *cause)
}

fn last_event(code: &Code, trace: &str, kind: char) -> Option<SiteId> {
    let site = trace
        .lines()
        .rev()
        .take(4)
        .find_map(|line| line.strip_prefix(kind)?.trim().parse().ok())?;
    (1..code.sites.len()).contains(&site).then_some(site)
}

fn numbers_after(text: &str, start: &str) -> Vec<usize> {
    text.split(start)
        .skip(1)
        .filter_map(|rest| rest.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok())
        .collect()
}

fn at_site(code: &Code, site: SiteId) -> Place {
    let mark = code.mark(site, Note::Crashes);
    let lines = code.source[code.sites[site].head.clone()].trim_end().matches('\n').count();
    Place {
        first_line: mark.line,
        last_line: mark.line + lines,
        marks: vec![mark],
        ..code.place(site, site)
    }
}

fn without_return(code: &Code, site: SiteId) -> Place {
    let function = code.sites[site].function;
    Place { marks: vec![code.mark(function, Note::Crashes)], ..code.place(function, function) }
}

fn at_line(code: &Code, line: usize) -> Option<Place> {
    let text = code.source.lines().nth(line.checked_sub(1)?)?;
    let function = code.sites.iter().rfind(|site| {
        site.kind == Kind::Function && (site.first_line..=site.last_line).contains(&line)
    });
    let bytes = text.len() - text.trim_start().len()..text.trim_end().len();
    let marks = vec![Mark { line, bytes, note: Note::Crashes }];
    Some(Place {
        function: function.and_then(|function| function.name.clone()),
        first_line: line,
        last_line: line,
        marks,
    })
}
