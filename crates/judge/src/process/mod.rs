//! The toolchain of this computer. Each text is built in a scratch folder, and runs as a confined
//! process.

mod blame;
mod command;
mod deep_stack;
mod denied;
mod installation;
mod language;
mod launch;
mod printed;
mod runner;
mod scratch;
mod tools;
mod warm;
#[cfg(test)]
mod warm_tests;

use std::io::ErrorKind::PermissionDenied;
use std::path::Path;

use slide2048_sandbox::{Rights, Sandbox};
use slide2048_source::{Language, Source};

use crate::steps::building::run_an_empty_program;
use crate::{
    Build, Built, Findings, NotBuilt, Settings, Stage, Submission, Toolchain, Unconfinable,
    Unfinished, examine, judge,
};
use runner::Process;
use scratch::Scratch;
use tools::Tools;

type News<'a> = &'a (dyn Fn(Stage<'_>) + Sync);

pub(crate) fn examine_file(
    path: &Path,
    settings: &Settings,
    news: News<'_>,
) -> Result<Findings, Unfinished> {
    let language = Language::of_file(path).ok_or(Unfinished::UnknownLanguage(path.into()))?;
    let source = &Source::read(language, path)
        .map_err(|error| Unfinished::Unreadable(path.into(), error))?;
    let rights = if settings.is_confined { Rights::Read(&[]) } else { Rights::All };
    let sandbox = &tested_sandbox(rights)?;
    let tools = |is_confined| Tools::new(sandbox, is_confined, source, &settings.cancel);
    let toolchain = &tools(settings.is_confined);
    match examine(&Submission::Text(source, toolchain), settings, news) {
        Ok(findings) => {
            let findings = Findings { confinement: Some(rights.confinement()), ..findings };
            let denied = denied::of_a_source(&findings, source, toolchain, settings);
            Ok(Findings { denied, ..findings })
        }
        Err(trouble @ (Unfinished::ToolFailed(_) | Unfinished::Io(_))) if settings.is_confined => {
            // The empty program is ours, so it may run unconfined.
            let empty = |tools| run_an_empty_program(tools, source, settings);
            let said = match empty(toolchain) {
                Err(Unfinished::ToolFailed(failed)) => failed.text(),
                Err(Unfinished::Io(error)) if error.kind() == PermissionDenied => error.to_string(),
                _ => return Err(trouble),
            };
            empty(&tools(false)).or(Err(trouble))?;
            Err(Unfinished::Unconfinable(Unconfinable::Toolchain(said)))
        }
        Err(unfinished) => Err(unfinished),
    }
}

pub(crate) fn examine_command(
    line: &str,
    settings: &Settings,
    news: News<'_>,
) -> Result<Findings, Unfinished> {
    let rights = if settings.is_confined { Rights::ReadAll } else { Rights::All };
    let sandbox = &tested_sandbox(rights)?;
    let findings = judge(&Process::shell(line, sandbox, settings), settings, news)?;
    let findings = Findings { confinement: Some(rights.confinement()), ..findings };
    Ok(Findings { denied: denied::said(&findings, ""), ..findings })
}

fn tested_sandbox(rights: Rights<'_>) -> Result<Sandbox, Unfinished> {
    let sandbox = Sandbox::new()?;
    let trouble = if let Rights::All = rights { None } else { sandbox.test(rights)? };
    trouble.map_or(Ok(sandbox), |why| Err(Unfinished::Unconfinable(Unconfinable::System(why))))
}

impl Toolchain for Tools<'_> {
    fn build<'a>(&'a self, build: &Build<'a>) -> Result<Built<'a>, NotBuilt> {
        let scratch = Scratch::new(self, build)?;
        for (path, text) in build.support_files() {
            scratch.write(path, text)?;
        }
        let launch = match build.source.language {
            Language::C | Language::Cpp => language::c::build(build, &scratch),
            Language::Java => language::java::build(build, &scratch),
            Language::JavaScript => language::javascript::build(build, &scratch),
            Language::Python => language::python::build(build, &scratch),
            Language::Rust => language::rust::build(build, &scratch),
        }?;
        let (tool, message, notes) = (launch.tool, launch.message.clone(), launch.notes.clone());
        let runner = Box::new(Process::built(launch, build, self, scratch.into_folder()));
        Ok(Built { runner, tool, message, notes })
    }
}
