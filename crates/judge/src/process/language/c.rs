//! C and C++.
//!
//! MinGW's linker cannot open a path that is not ASCII, and a Korean user name is a part of every
//! temporary path. So the copy has a name of ours, and the objects are made here and linked apart.

use std::ffi::OsString;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};

use slide2048_source::Language;

use super::linking::{STAND_INS, add_linker};
use super::target::Target;
use crate::process::installation::{Installation, on_path};
use crate::process::launch::{Launch, words};
use crate::process::scratch::{Scratch, renamed};
use crate::process::tools::{Search, Tools};
use crate::{Build, NotBuilt, Purpose, Run};

const C: Search = Search { names: &["gcc", "clang", "cc"], arguments: &["-v"], locate };
const CPP: Search = Search { names: &["g++", "clang++", "c++"], arguments: &["-v"], locate };
const LIKE_THE_JUDGE: &str = "support/like_the_judge.h";
/// Overflow and shifts are left out, since they seldom do harm here.
const SANITIZERS: [&str; 2] =
    ["-fsanitize=address,bounds,null,return,integer-divide-by-zero", "-fno-sanitize-recover=all"];
/// The check that needs no library.
const TRAPS: [&str; 2] = ["-fsanitize=bounds", "-fsanitize-undefined-trap-on-error"];
/// A sanitizer must abort, so that the probe can tell the line.
const SANITIZER_OPTIONS: &str =
    "abort_on_error=1:symbolize=0:detect_leaks=0:alloc_dealloc_mismatch=0";

/// It is started by its name, since that may be a script that adds flags.
fn locate(name: &'static str, said: &str, tools: &Tools<'_>) -> Installation {
    let value = |key| said.lines().find_map(|line| line.strip_prefix(key)).map(Path::new);
    let clang = value("InstalledDir: ")
        .map(|bin| bin.join(if name.ends_with("++") { "clang++" } else { "clang" }));
    let is_stand_in =
        cfg!(target_os = "macos") && on_path(name).is_some_and(|path| path.starts_with(STAND_INS));
    let mut installation = Installation::new(name, clang.clone().filter(|_| is_stand_in));
    clang.inspect(|clang| installation.add_program(clang));
    // It is TOP/libexec/gcc/TARGET/VERSION/lto-wrapper.
    let gcc = value("COLLECT_LTO_WRAPPER=").and_then(|wrapper| wrapper.ancestors().nth(5));
    gcc.inspect(|top| installation.add_toolchain(top));
    add_linker(&mut installation, tools);
    installation
}

/// From version 11, GCC counts a tab as up to 8 columns and Hangul as 2. Older ones and clang count
/// bytes, and do not know the flag.
fn columns_in_bytes(said: &str) -> Option<&'static str> {
    let version = said.lines().find_map(|line| line.strip_prefix("gcc version "))?;
    let major: u32 = version.split(|one: char| !one.is_ascii_digit()).next()?.parse().ok()?;
    (major >= 11).then_some("-fdiagnostics-column-unit=byte")
}

pub fn build(build: &Build<'_>, scratch: &Scratch<'_>) -> Result<Launch, NotBuilt> {
    let source = build.source;
    let (compiler, copy) = match source.language {
        Language::C => (scratch.find(&C)?, "slide2048_source.c"),
        _ => (scratch.find(&CPP)?, "slide2048_source.cpp"),
    };
    let (compiler, headers) = (&*compiler, scratch.write_modules()?);
    scratch.write(LIKE_THE_JUDGE, include_str!("../../support/like_the_judge.h"))?;
    let mut files = vec![scratch.write(copy, build.text)?];
    files.extend(build.c_sources().map(PathBuf::from));
    let linker_flags = Target::of(compiler, &["-dumpmachine"], scratch)?.c_flags(build.limits);

    let run = |arguments: Vec<OsString>| {
        let result = renamed(scratch.run(compiler, arguments), copy, &source.name);
        // MinGW puts a slash after the folder too.
        let folders = ['/', MAIN_SEPARATOR].map(|end| format!("{}{end}", headers.display()));
        folders.iter().fold(result, |result, folder| renamed(result, folder, ""))
    };
    let compile_and_link = |more_flags: &[&str]| -> Result<Run, NotBuilt> {
        let own = ["-c", "-pipe", "-include", LIKE_THE_JUDGE];
        let flags = [&own[..], &build.c_flags(), more_flags].concat();
        let mut arguments = Vec::from_iter(flags.into_iter().map(OsString::from));
        arguments.extend(columns_in_bytes(&compiler.said).map(Into::into));
        arguments.extend(["-iquote".into(), headers.clone().into()]);
        arguments.extend(files.iter().map(Into::into));
        let compiled = run(arguments)?;

        let object =
            |file: &PathBuf| Path::new(file.file_name().unwrap_or_default()).with_extension("o");
        let mut arguments = Vec::from_iter(files.iter().map(|file| object(file).into()));
        arguments.extend(words(["-o"]).into_iter().chain([Scratch::executable().into()]));
        arguments.extend(more_flags.iter().map(Into::into));
        arguments.extend(linker_flags.iter().map(Into::into));
        run(arguments).map(|_| compiled)
    };
    let compiled = match build.purpose {
        // MinGW comes without the sanitizers' libraries.
        Purpose::Checking if cfg!(windows) => compile_and_link(&TRAPS),
        Purpose::Checking => compile_and_link(&SANITIZERS).or_else(|_| compile_and_link(&TRAPS)),
        Purpose::Trapping => compile_and_link(&TRAPS),
        Purpose::Judging | Purpose::Watching | Purpose::Optimising => match compile_and_link(&[]) {
            // Warnings would bury the error.
            Err(NotBuilt::Refused(refusal)) if refusal.text().contains("[-W") => {
                compile_and_link(&["-w"])
            }
            result => result,
        },
    }?;
    let options = ["ASAN_OPTIONS", "UBSAN_OPTIONS"].into_iter().filter(|_| build.is_probed());
    let mut launch = Launch::compiled(compiler, scratch)?;
    launch.environment.extend(options.map(|name| (name, SANITIZER_OPTIONS.into())));
    Ok(Launch {
        renamed: Some((copy.to_owned(), source.name.clone())),
        message: compiled.stderr,
        ..launch
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_compiler_that_knows_the_flag_for_columns_gets_it() {
        let gets_it = |version| columns_in_bytes(&format!("Target: x\n{version}\n")).is_some();
        assert!(gets_it("gcc version 11.4.0 (Ubuntu)") && gets_it("gcc version 12-win32 (GCC)"));
        assert!(
            !gets_it("gcc version 6.3.0 (MinGW.org)") && !gets_it("Apple clang version 15.0.0")
        );
    }
}
