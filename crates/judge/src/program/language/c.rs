//! C and C++.

use std::ffi::OsString;

use super::{Built, JUDGE_LIMITS, Language, NotBuilt, Purpose, Scratch, Source, Tool, words};
use crate::program::process;
use crate::sources::c::{
    ALL_HEADERS, C_DIALECT, CPP_DIALECT, JUDGE_FLAGS, LIBRARY_CHECKS, NO_SYSTEM, PROBE_FLAGS,
    WARNING_FLAGS, serious_warnings,
};
use crate::{Limits, Note};

pub const C: Language = Language {
    endings: &["c"],
    syntax: Some(slide2048_watch::Language::C),
    interpreters: &[],
    limits: JUDGE_LIMITS,
    is_quick: true,
    empty_program: "int main(void) { return 0; }\n",
    build: |source, scratch, limits| {
        build(&["gcc", "clang", "cc"], C_DIALECT, source, scratch, limits)
    },
};

pub const CPP: Language = Language {
    endings: &["cpp", "cc", "cxx", "c++"],
    syntax: Some(slide2048_watch::Language::Cpp),
    build: |source, scratch, limits| {
        build(&["g++", "clang++", "c++"], CPP_DIALECT, source, scratch, limits)
    },
    ..C
};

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
    scratch.write(ALL_HEADERS.0, ALL_HEADERS.1)?;
    let mut arguments = words(JUDGE_FLAGS);
    arguments.extend(["-iquote".into(), source.folder.clone().into()]);
    arguments.extend([words(WARNING_FLAGS), words(dialect)].concat());
    arguments.push(scratch.write(&source.name, &source.text)?.into());
    let mut notes = Vec::new();
    if source.facts.calls_system {
        notes.push(Note::CallsSystem);
        arguments.push(scratch.write(NO_SYSTEM.0, NO_SYSTEM.1)?.into());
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
    arguments.extend(words(PROBE_FLAGS));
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
