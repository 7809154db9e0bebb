//! What every C and C++ compiler is given, and what is kept of its messages.

use slide2048_source::Language;

use crate::{Build, Purpose, renaming};

const NO_SYSTEM: &str = "support/no_system.c";
const OWN_TMPFILE: &str = "support/own_tmpfile.c";
/// Files to put beside a source, each with its path.
pub(crate) const SUPPORT: [(&str, &str); 4] = [
    ("include/bits/stdc++.h", include_str!("support/stdc++.h")),
    ("include/malloc.h", include_str!("support/malloc.h")),
    (OWN_TMPFILE, include_str!("support/own_tmpfile.c")),
    (NO_SYSTEM, include_str!("support/no_system.c")),
];

/// A judge's macros, and the folder of the headers that a system may lack.
const JUDGE_FLAGS: [&str; 4] = ["-DONLINE_JUDGE", "-DBOJ", "-idirafter", "include"];
const PROBE_FLAGS: [&str; 3] = ["-w", "-include", "probe/probe.h"];
/// Warnings that GCC and clang both have to be asked for, or to be told to leave out.
const WARNING_FLAGS: [&str; 5] = [
    "-Wreturn-type",
    "-Warray-bounds",
    "-Wformat",
    "-Wsizeof-pointer-memaccess",
    "-Wno-unused-result",
];

/// The warnings that are passed on. Each marks code that does not do what it seems to.
const PASSED_ON: [&str; 8] = [
    "[-Wreturn-type]",
    "[-Warray-bounds",
    "[-Waggressive-loop-optimizations]",
    "[-Wsizeof-pointer-memaccess]",
    "[-Wsizeof-array-argument]",
    "[-Wreturn-local-addr]",
    "[-Wreturn-stack-address]",
    "[-Wfortify-source]",
];

/// Checks of indices and of empty containers, in libstdc++ and in libc++.
const LIBRARY_CHECKS: [&str; 3] = [
    "-DSLIDE2048_CHECKED",
    "-D_GLIBCXX_ASSERTIONS",
    "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_EXTENSIVE",
];

impl Build<'_> {
    /// For C and C++, the flags that every compiler is given.
    pub fn c_flags(&self) -> Vec<&'static str> {
        let dialect = match (self.source.language, self.is_cpp20) {
            (Language::C, _) => ["-xc", "-std=gnu11"],
            (_, false) => ["-xc++", "-std=gnu++17"],
            // GCC 8 and 9 know C++20 only by this name.
            (_, true) => ["-xc++", "-std=gnu++2a"],
        };
        let mut flags = [&JUDGE_FLAGS[..], &WARNING_FLAGS, &dialect].concat();
        // This comes before the probe, whose own names must change as those in the copy do.
        flags.extend(["-include", renaming::HEADER].iter().filter(|_| !self.renamed.is_empty()));
        flags.push(if matches!(self.purpose, Purpose::Judging | Purpose::Optimising) {
            "-O2"
        } else {
            "-O0"
        });
        flags.extend(PROBE_FLAGS.iter().filter(|_| self.is_probed()));
        flags.extend(LIBRARY_CHECKS.iter().filter(|_| self.has_checks()));
        flags
    }

    /// For C and C++, those of the [`support_files`](Self::support_files) that are compiled too.
    pub fn c_sources(&self) -> impl Iterator<Item = &'static str> {
        let no_system = self.source.facts.calls_system.then_some(NO_SYSTEM);
        let tmpfile = self.source.facts.calls_tmpfile.then_some(OWN_TMPFILE);
        no_system.into_iter().chain(tmpfile).chain(self.is_probed().then_some("probe/probe.c"))
    }
}

/// Those of [`PASSED_ON`] that are about the user's file, each with the lines that quote it.
pub(crate) fn serious_warnings(message: &str, file: &str) -> String {
    let (mut kept, mut keeping) = (String::new(), false);
    for line in message.lines() {
        if !line.starts_with(' ') {
            // Of the faults in a format, only one with a pointer does harm, as `scanf` with no `&`.
            let is_bad_pointer = line.contains("[-Wformat")
                && ["int *", "int*", "long *"].iter().any(|kind| line.contains(kind));
            keeping = line.contains(file)
                && (is_bad_pointer || PASSED_ON.iter().any(|tag| line.contains(tag)));
        }
        if keeping {
            kept.extend([line, "\n"]);
        }
    }
    kept
}

/// The first line of the user's file in which clang took a character for a space. GCC takes none.
pub(crate) fn special_space(message: &str, file: &str) -> Option<usize> {
    let mut warnings = message.lines().filter(|line| line.ends_with("[-Wunicode-whitespace]"));
    warnings.find_map(|line| {
        let place = line.trim_start_matches("./").trim_start_matches(".\\").strip_prefix(file)?;
        place.strip_prefix(':')?.split(':').next()?.parse().ok()
    })
}

/// Whether a compiler's message has errors in the user's file, but fewer than an `other` has. Of
/// two standards that refuse a source, that is the one that it was written for.
pub(crate) fn has_fewer_errors(message: &str, other: &str, file: &str) -> bool {
    let count = |message: &str| {
        message.lines().filter(|line| line.contains(file) && line.contains("error: ")).count()
    };
    (1..count(other)).contains(&count(message))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_serious_warnings_about_the_users_file_are_kept() {
        let serious =
            "./a.c:6:9: warning: no return statement [-Wreturn-type]\n    6 | }\n      | ^\n";
        let message = format!(
            "./a.c: In function 'f':\n{serious}./a.c:9:1: warning: overflow [-Woverflow]\n    9 | x\n\
             /usr/include/b.h:2:1: warning: out of bounds [-Warray-bounds=]\n    2 | y\n"
        );
        assert_eq!(serious_warnings(&message, "a.c"), serious);
    }

    #[test]
    fn a_compiler_that_does_not_know_a_standard_has_not_found_fewer_errors() {
        let errors = |count| "a.cpp:1:1: error: no\n".repeat(count);
        assert!(has_fewer_errors(&errors(1), &errors(2), "a.cpp"));
        assert!(!has_fewer_errors(&errors(2), &errors(2), "a.cpp"));
        assert!(!has_fewer_errors("g++: error: unrecognized option", &errors(2), "a.cpp"));
    }

    #[test]
    fn a_format_is_serious_only_where_it_wants_a_pointer() {
        let wanting =
            |kind| format!("a.c:1:1: warning: format specifies type '{kind}' [-Wformat]\n");
        let serious = wanting("int *") + &wanting("int*") + &wanting("long long *");
        assert_eq!(serious_warnings(&(wanting("int") + &serious), "a.c"), serious);
    }
}
