//! C and C++.

use std::ffi::OsString;

use super::{Built, JUDGE_LIMITS, Language, NotBuilt, Purpose, Scratch, Source, Tool, words};
use crate::program::process;
use crate::{Limits, Note};

pub const C: Language = Language {
    endings: &["c"],
    syntax: Some(slide2048_watch::Language::C),
    interpreters: &[],
    limits: JUDGE_LIMITS,
    is_quick: true,
    empty_program: "int main(void) { return 0; }\n",
    build: |source, scratch, limits| {
        build(&["gcc", "clang", "cc"], ["-xc", "-std=gnu11"], source, scratch, limits)
    },
};

pub const CPP: Language = Language {
    endings: &["cpp", "cc", "cxx", "c++"],
    syntax: Some(slide2048_watch::Language::Cpp),
    build: |source, scratch, limits| {
        build(&["g++", "clang++", "c++"], ["-xc++", "-std=gnu++17"], source, scratch, limits)
    },
    ..C
};

/// Warnings that GCC and clang both have to be asked for, or to be told to leave out.
const WARNING_FLAGS: [&str; 4] =
    ["-Wreturn-type", "-Warray-bounds", "-Wsizeof-pointer-memaccess", "-Wno-unused-result"];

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
/// Overflow and shifts are left out, since they seldom do harm here.
const SANITIZERS: [&str; 2] =
    ["-fsanitize=address,bounds,null,return,integer-divide-by-zero", "-fno-sanitize-recover=all"];
/// The check that needs no library.
const TRAPS: [&str; 2] = ["-fsanitize=bounds", "-fsanitize-undefined-trap-on-error"];
/// A sanitizer must abort, so that the probe can tell the line.
const SANITIZER_OPTIONS: &str =
    "abort_on_error=1:symbolize=0:detect_leaks=0:alloc_dealloc_mismatch=0";

fn build(
    compilers: &'static [&'static str],
    dialect: [&str; 2],
    source: &Source,
    scratch: &Scratch,
    limits: Limits,
) -> Result<Built, NotBuilt> {
    let compiler = scratch.find(compilers, "--version")?;
    scratch.write("include/bits/stdc++.h", include_bytes!("../support/stdc++.h"))?;
    let mut arguments = words(["-DONLINE_JUDGE", "-DBOJ", "-idirafter", "include"]);
    arguments.extend(["-iquote".into(), source.folder.clone().into()]);
    arguments.extend([words(WARNING_FLAGS), words(dialect)].concat());
    arguments.push(scratch.write(&source.name, &source.text)?.into());
    let mut notes = Vec::new();
    if source.facts.calls_system {
        notes.push(Note::CallsSystem);
        let no_system = include_bytes!("../support/no_system.c");
        arguments.push(scratch.write("support/no_system.c", no_system)?.into());
    }
    arguments.extend(["-o".into(), scratch.executable().into(), "-lm".into()]);
    arguments.extend(process::linker_flags(limits).into_iter().map(Into::into));
    if source.purpose != Purpose::Judging {
        return build_probed(compiler, arguments, source.purpose, scratch);
    }

    arguments.push("-O2".into());
    let run = match scratch.run(compiler, &arguments) {
        // Warnings would bury the error.
        Err(NotBuilt::Refused(_)) => scratch.run(compiler, [arguments, words(["-w"])].concat()),
        result => result,
    };
    let warnings = serious_warnings(&run?.stderr, &source.name);
    Ok(Built { notes, warnings, ..Built::new(compiler, vec![scratch.executable().into()]) })
}

fn build_probed(
    compiler: Tool,
    mut arguments: Vec<OsString>,
    purpose: Purpose,
    scratch: &Scratch,
) -> Result<Built, NotBuilt> {
    arguments.extend(words(["-O0", "-w", "-include", "probe/probe.h", "probe/probe.c"]));
    let with = |flags: &[&str]| {
        scratch.run(compiler, arguments.iter().cloned().chain(flags.iter().map(Into::into)))
    };
    let checked = |checks: &[&str]| with(&[&LIBRARY_CHECKS, checks].concat());
    match purpose {
        // MinGW comes without the sanitizers' libraries.
        Purpose::Checking if cfg!(windows) => checked(&TRAPS),
        Purpose::Checking => checked(&SANITIZERS).or_else(|_| checked(&TRAPS)),
        _ => with(&[]),
    }?;
    let environment =
        ["ASAN_OPTIONS", "UBSAN_OPTIONS"].map(|name| (name, SANITIZER_OPTIONS.into())).into();
    Ok(Built { environment, ..Built::new(compiler, vec![scratch.executable().into()]) })
}

/// Those of [`PASSED_ON`] that are about the user's file, each with the lines that quote it.
fn serious_warnings(message: &str, file: &str) -> String {
    let (mut kept, mut keeping) = (String::new(), false);
    for line in message.lines() {
        if !line.starts_with(' ') {
            keeping = line.contains(file) && PASSED_ON.iter().any(|tag| line.contains(tag));
        }
        if keeping {
            kept.extend([line, "\n"]);
        }
    }
    kept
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
}
