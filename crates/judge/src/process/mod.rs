//! The toolchain of this computer. Each text is built in a scratch folder, and runs as a process.

mod command;
mod language;
mod launch;
mod printed;
mod runner;
mod scratch;

use std::path::Path;

use slide2048_engine::Cancel;
use slide2048_source::{Language, Source};

use crate::{Build, Built, NotBuilt, Toolchain, Unfinished};
pub(crate) use runner::Process;
use scratch::{Scratch, Tools};

pub(crate) fn read_source(path: &Path) -> Result<Source, Unfinished> {
    let language = Language::of_file(path).ok_or(Unfinished::UnknownLanguage(path.into()))?;
    Source::read(language, path).map_err(|error| Unfinished::Unreadable(path.into(), error))
}

pub(crate) struct Processes(Tools);

impl Processes {
    pub fn new(cancel: &Cancel) -> Self {
        Self(Tools::new(cancel))
    }
}

impl Toolchain for Processes {
    fn build<'a>(&'a self, build: &Build<'a>) -> Result<Built<'a>, NotBuilt> {
        let scratch = Scratch::new(&self.0)?;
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
        let runner = Box::new(Process::built(launch, build, scratch.into_folder()));
        Ok(Built { runner, tool, message, notes })
    }
}
