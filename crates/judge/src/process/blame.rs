//! Telling what a program did from what the computer did to it, or to its compiler.

use std::path::Path;

use slide2048_sandbox::{memory_cap, stack_cap};

use crate::{Ending, Hindrance, Limits, NotBuilt, Run, ToolRun, Unfinished};

const SIGKILL: i32 = 9;
const SIGSEGV: i32 = 11;
/// macOS never allows more stack than about this.
const AMPLE_STACK: u64 = 63 << 20;

/// How tools and libraries say what stopped them, in lower case.
const HINDRANCES: [(Hindrance, &[&str]); 4] = [
    (Hindrance::FullDisk, &["no space left", "quota exceeded", "not enough space on the disk"]),
    (Hindrance::FileSizeCap, &["file size limit exceeded", "file too large"]),
    (
        Hindrance::NoMemory,
        &[
            "out of memory",
            "memoryerror",
            "bad_alloc",
            "memory exhausted",
            "memory allocation",
            "cannot allocate memory",
            "insufficient memory",
            "failed to map segment",
            "could not reserve",
            "can't start new thread",
            "pthread_create failed",
        ],
    ),
    (
        Hindrance::Killed,
        &["killed signal", "[killed]", "command: killed", "error: killed", "sigkill"],
    ),
];
/// A tool that says this has broken down, even if it names a line of the source.
const BREAKDOWNS: [&str; 5] = [
    "internal compiler error",
    "signal terminated program",
    "please submit a",
    "error writing to",
    "error while writing",
];
/// Complaints about a source that need not name a line of it: those of Python and Node.js, of
/// rustc, of an assembler, of GCC on a pragma, and of linkers.
const ABOUT_THE_SOURCE: [&str; 21] = [
    "syntaxerror",
    "indentationerror",
    "taberror",
    "null bytes",
    "error[e",
    "{standard input}:",
    "error: attribute",
    "#pragma",
    "undefined reference",
    "undefined symbol",
    "multiple definition",
    "duplicate symbol",
    "relocation truncated",
    "relocation r_",
    "failed to convert gotpcrel",
    "out of range",
    "entry point (_main) undefined",
    "lnk1561",
    "lnk2001",
    "lnk2005",
    "lnk2019",
];

/// The lines of a message that do not quote the source.
pub fn own_lines<'a>(said: &'a str, source: &'a str) -> impl Iterator<Item = &'a str> {
    said.lines().filter(move |line| !line.contains(" | ") && !source.contains(line.trim()))
}

fn own_words(said: &str, source: &str) -> String {
    Vec::from_iter(own_lines(said, source)).join("\n").to_lowercase()
}

/// A sign that is in the source too, such as `bad_alloc`, may be only a name in an error.
fn named_hindrance(words: &str, source: &str) -> Option<Hindrance> {
    let source = source.to_lowercase();
    let is_said = |sign: &&str| words.contains(sign) && !source.contains(sign);
    HINDRANCES.iter().find(|(_, signs)| signs.iter().any(is_said)).map(|&(hindrance, _)| hindrance)
}

/// Whether it has a place such as `./main.cpp:3`. Only the learner's files have relative paths.
fn names_a_line(words: &str) -> bool {
    let places = words.lines().flat_map(|line| {
        let line = ["in file included from ", "--> ", "from "]
            .iter()
            .fold(line.trim_start(), |rest, start| rest.trim_start_matches(start));
        line.split_once(':')
    });
    places.into_iter().any(|(file, rest)| {
        let file = Path::new(file);
        !file.has_root()
            && file.extension().is_some()
            && rest.starts_with(|c: char| c.is_ascii_digit())
    })
}

/// Why a tool failed on this text. It is refused only if the tool says something about it.
pub fn the_source_or_the_tool(failed: ToolRun, source: &str) -> NotBuilt {
    let words = &own_words(&failed.text(), source);
    let has = |signs: &[&str]| signs.iter().any(|sign| words.contains(sign));
    let is_refusal = matches!(failed.run.ending, Ending::Exited(_))
        && (has(&ABOUT_THE_SOURCE) || words.contains("error") && names_a_line(words))
        && !has(&BREAKDOWNS)
        && named_hindrance(words, source).is_none();
    if is_refusal { NotBuilt::Refused(failed) } else { the_tool(failed, source).into() }
}

/// Why a tool failed, given that the source is not to blame.
pub fn the_tool(failed: ToolRun, source: &str) -> Unfinished {
    let said = failed.text();
    match (named_hindrance(&own_words(&said, source), source), memory_cap()) {
        (Some(Hindrance::NoMemory) | None, Some(cap)) => {
            Unfinished::Hindered(Hindrance::MemoryCap(cap), said)
        }
        (Some(hindrance), _) => Unfinished::Hindered(hindrance, said),
        (None, None) => Unfinished::ToolFailed(failed),
    }
}

/// Whether something else ended the run. A shell tells that of its command by its status.
pub fn is_killed(ending: Ending, is_shell: bool) -> bool {
    ending == Ending::Signal(SIGKILL) || is_shell && ending == Ending::Exited(128 + SIGKILL)
}

/// A cap on this computer that may be why the program crashed.
pub fn cap_behind(run: &Run, limits: Limits) -> Option<Hindrance> {
    let is_signal = match run.ending {
        Ending::Signal(_) | Ending::Exited(129..=159) => true,
        Ending::Exited(1..) => false,
        _ => return None,
    };
    let wants_memory =
        || named_hindrance(&run.stderr.to_lowercase(), "") == Some(Hindrance::NoMemory);
    // A null pointer from `malloc` and a stack that cannot grow both end in a signal.
    let is_short = |cap| is_signal && cap < limits.memory.saturating_add(limits.stack());
    let is_bad_access =
        [Ending::Signal(SIGSEGV), Ending::Exited(128 + SIGSEGV)].contains(&run.ending);
    let memory = memory_cap().filter(|&cap| is_short(cap) || wants_memory());
    let stack = stack_cap().filter(|&cap| is_bad_access && cap < limits.stack().min(AMPLE_STACK));
    memory.map(Hindrance::MemoryCap).or(stack.map(Hindrance::StackCap))
}

#[cfg(test)]
mod tests {
    use super::*;

    const SOURCE: &str = "int main() {\n  puts(\"out of memory\")\n} bad_alloc error;";

    fn blamed(said: &str) -> String {
        let (stdout, cpu) = Default::default();
        let run = Run { ending: Ending::Exited(1), stdout, stderr: said.to_owned(), cpu };
        match the_source_or_the_tool(ToolRun { tool: "g++", run }, SOURCE) {
            NotBuilt::Refused(_) => "source".to_owned(),
            NotBuilt::Unfinished(Unfinished::Hindered(hindrance, _)) => format!("{hindrance:?}"),
            NotBuilt::Unfinished(_) => "tool".to_owned(),
        }
    }

    #[test]
    fn a_message_about_the_source_is_a_refusal() {
        for said in [
            "./a.cpp:2:24: error: expected ';'\n    2 |   puts(\"out of memory\")",
            "./A.java:2: error: ';' expected\n  puts(\"out of memory\")\n   ^",
            "In file included from /usr/include/set:6,\n   from ./a b.cpp:1:\n/usr/x.h:9:1: error: no",
            "./a.cpp:3:3: error: ‘bad_alloc’ does not name a type",
            "cc1plus: error: attribute ‘target’ argument ‘ bmi’ is unknown",
            "error: expected item\n --> ./main.rs:1:1",
            "  File \"./a.py\", line 1\nIndentationError: unexpected indent",
            "/usr/bin/ld: a.o: undefined reference to `f()'\ncollect2: error: ld returned 1",
        ] {
            assert_eq!(blamed(said), "source", "{said}");
        }
    }

    #[test]
    fn no_other_message_is() {
        for (said, culprit) in [
            ("", "tool"),
            ("g++: fatal error: Killed signal terminated program cc1plus", "Killed"),
            ("clang++: error: unable to execute command: Killed", "Killed"),
            ("virtual memory exhausted: Cannot allocate memory", "NoMemory"),
            ("./a.cpp:9:1: fatal error: error writing to -: No space left on device", "FullDisk"),
            ("./a.cpp:9:1: fatal error: error writing to -: Broken pipe", "tool"),
            ("./A.java:1: error: error while writing A: Disk quota exceeded", "FullDisk"),
            (
                "collect2: fatal error: ld terminated with signal 25 [File size limit exceeded]",
                "FileSizeCap",
            ),
            ("./a.cpp:3:1: internal compiler error: Segmentation fault", "tool"),
            ("/usr/bin/ld: cannot find -lstdc++\ncollect2: error: ld returned 1", "tool"),
            ("/usr/include/stdio.h:27:10: fatal error: bits/types.h: No such file", "tool"),
        ] {
            assert_eq!(blamed(said), culprit, "{said}");
        }
    }
}
