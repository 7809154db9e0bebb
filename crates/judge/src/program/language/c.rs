//! C and C++.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::target::Target;
use super::{Built, JUDGE_LIMITS, Language, NotBuilt, Purpose, Scratch, Source, Tool, words};
use crate::program::modules::{Module, quoted};
use crate::sources::c::{
    ALL_HEADERS, C_DIALECT, CPP_DIALECT, CPP20_DIALECT, JUDGE_FLAGS, LIBRARY_CHECKS, NO_SYSTEM,
    PROBE_FLAGS, PROBE_SOURCE, WARNING_FLAGS, has_fewer_errors, serious_warnings,
};
use crate::{Limits, Note};

pub const C: Language = Language {
    endings: &["c"],
    syntax: Some(slide2048_watch::Language::C),
    interpreters: &[],
    limits: JUDGE_LIMITS,
    is_quick: true,
    empty_program: "int main(void) { return 0; }\n",
    modules,
    build: |source, scratch, limits| {
        Job::new(&["gcc", "clang", "cc"], "source.c", source, scratch, limits)?.build(C_DIALECT)
    },
};

pub const CPP: Language = Language {
    endings: &["cpp", "cc", "cxx", "c++"],
    syntax: Some(slide2048_watch::Language::Cpp),
    build: |source, scratch, limits| {
        Job::new(&["g++", "clang++", "c++"], "source.cpp", source, scratch, limits)?.build_cpp()
    },
    ..C
};

const LIKE_THE_JUDGE: (&str, &str) =
    ("support/like_the_judge.h", include_str!("../support/like_the_judge.h"));
/// Overflow and shifts are left out, since they seldom do harm here.
const SANITIZERS: [&str; 2] =
    ["-fsanitize=address,bounds,null,return,integer-divide-by-zero", "-fno-sanitize-recover=all"];
/// The check that needs no library.
const TRAPS: [&str; 2] = ["-fsanitize=bounds", "-fsanitize-undefined-trap-on-error"];
/// A sanitizer must abort, so that the probe can tell the line.
const SANITIZER_OPTIONS: &str =
    "abort_on_error=1:symbolize=0:detect_leaks=0:alloc_dealloc_mismatch=0";

/// The compiler finds them by itself. They are read here for the input files that they name.
fn modules(module: &Module) -> Vec<PathBuf> {
    let includes = module.text.lines().filter(|line| line.contains("include"));
    includes.filter_map(|line| quoted(line).next()).map(PathBuf::from).collect()
}

/// A source that is ready for its compiler.
///
/// MinGW's linker cannot open a path that is not ASCII, and a Korean user name is a part of every
/// temporary path. So the copy has a name of ours, and the objects are made here and linked apart.
struct Job<'a> {
    compiler: Tool,
    source: &'a Source,
    scratch: &'a Scratch,
    /// The name of the copy.
    copy: String,
    /// The copy, and the files of ours that are compiled with it.
    files: Vec<PathBuf>,
    linker_flags: Vec<String>,
}

impl<'a> Job<'a> {
    fn new(
        compilers: &'static [&'static str],
        copy: &str,
        source: &'a Source,
        scratch: &'a Scratch,
        limits: Limits,
    ) -> Result<Self, NotBuilt> {
        let compiler = scratch.find(compilers, "--version")?;
        for (name, text) in [ALL_HEADERS, LIKE_THE_JUDGE] {
            scratch.write(name, text)?;
        }
        let copy = format!("slide2048_{copy}");
        let mut files = vec![scratch.write(&copy, &source.text)?];
        if source.facts.calls_system {
            files.push(scratch.write(NO_SYSTEM.0, NO_SYSTEM.1)?);
        }
        files.extend((source.purpose != Purpose::Judging).then(|| PROBE_SOURCE.into()));
        let linker_flags = Target::of(compiler, &["-dumpmachine"], scratch)?.c_flags(limits);
        Ok(Self { compiler, source, scratch, copy, files, linker_flags })
    }

    /// C++17 comes first, since C++20 takes names that older programs use, such as `span`.
    fn build_cpp(&self) -> Result<Built, NotBuilt> {
        if self.source.purpose != Purpose::Judging {
            return self.build(if self.source.needs_cpp20 { CPP20_DIALECT } else { CPP_DIALECT });
        }
        let older = match self.build(CPP_DIALECT) {
            Err(NotBuilt::Refused(refusal)) => refusal,
            result => return result,
        };
        match self.build(CPP20_DIALECT) {
            Ok(built) => Ok(Built { needs_cpp20: true, ..built }),
            Err(NotBuilt::Refused(newer))
                if !has_fewer_errors(&newer.text(), &older.text(), &self.source.name) =>
            {
                Err(NotBuilt::Refused(older))
            }
            failure => failure,
        }
    }

    fn build(&self, dialect: [&str; 2]) -> Result<Built, NotBuilt> {
        let mut built = Built::compiled(self.compiler, self.scratch);
        built.renamed = Some((self.copy.clone(), self.source.name.clone()));
        if self.source.purpose != Purpose::Judging {
            self.build_probed(dialect)?;
            let options = ["ASAN_OPTIONS", "UBSAN_OPTIONS"];
            built.environment = options.map(|name| (name, SANITIZER_OPTIONS.into())).into();
            return Ok(built);
        }
        let said = match self.compile_and_link(dialect, &["-O2"], &[]) {
            // Warnings would bury the error.
            Err(NotBuilt::Refused(refusal)) if refusal.text().contains("[-W") => {
                self.compile_and_link(dialect, &["-O2", "-w"], &[])
            }
            result => result,
        };
        built.warnings = serious_warnings(&said?, &self.source.name);
        built.notes.extend(self.source.facts.calls_system_on_a_judge.then_some(Note::CallsSystem));
        Ok(built)
    }

    fn build_probed(&self, dialect: [&str; 2]) -> Result<String, NotBuilt> {
        let flags = [&PROBE_FLAGS[..], &LIBRARY_CHECKS].concat();
        let checked = |checks: &[&str]| self.compile_and_link(dialect, &flags, checks);
        match self.source.purpose {
            // MinGW comes without the sanitizers' libraries.
            Purpose::Checking if cfg!(windows) => checked(&TRAPS),
            Purpose::Checking => checked(&SANITIZERS).or_else(|_| checked(&TRAPS)),
            _ => self.compile_and_link(dialect, &PROBE_FLAGS, &[]),
        }
    }

    /// Gives the compiler's warnings.
    fn compile_and_link(
        &self,
        dialect: [&str; 2],
        flags: &[&str],
        checks: &[&str],
    ) -> Result<String, NotBuilt> {
        let own = ["-c", "-pipe", "-include", LIKE_THE_JUDGE.0];
        let all = [&own[..], &JUDGE_FLAGS, &WARNING_FLAGS, &dialect, flags, checks].concat();
        let mut arguments = Vec::from_iter(all.into_iter().map(OsString::from));
        // The folder's path may have letters that a compiler on Windows cannot be given.
        if self.source.text.lines().any(|line| line.contains("include") && !line.contains('<'))
            || !self.source.modules.is_empty()
        {
            arguments.extend(["-iquote".into(), self.source.folder.clone().into()]);
        }
        arguments.extend(self.files.iter().map(Into::into));
        let warnings = self.run(arguments)?;

        let object =
            |file: &PathBuf| Path::new(file.file_name().unwrap_or_default()).with_extension("o");
        let mut arguments = Vec::from_iter(self.files.iter().map(|file| object(file).into()));
        arguments.extend(words(["-o"]).into_iter().chain([Scratch::executable().into()]));
        arguments.extend(checks.iter().map(Into::into));
        arguments.extend(self.linker_flags.iter().map(Into::into));
        self.run(arguments)?;
        Ok(warnings)
    }

    /// What the compiler says, with the user's name for the file.
    fn run(&self, arguments: Vec<OsString>) -> Result<String, NotBuilt> {
        let (copy, name) = (&self.copy, &self.source.name);
        match self.scratch.run(self.compiler, arguments) {
            Ok(run) => Ok(run.stderr.replace(copy, name)),
            Err(failure) => Err(failure.replacing(copy, name)),
        }
    }
}
