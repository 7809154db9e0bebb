//! Probed copies as processes.

use std::fs;

use slide2048_engine::{Board, Cancel};
use slide2048_watch::{TRACE_FILE, Unseen};

use super::language::{Built, Language};
use super::runner::{Launch, Program};
use super::scratch::Scratch;
use super::source::Source;
use crate::sources::Purpose;
use crate::sources::watching::Copies;
use crate::{Limits, Run, Runner};

pub struct Processes<'a> {
    pub language: &'a Language,
    pub source: &'a Source,
    pub program: Program<'a>,
    pub cancel: &'a Cancel,
}

impl Processes<'_> {
    fn finish(&self, program: &Program<'_>, board: &Board, worker: usize) -> Result<Run, Unseen> {
        let run = program.run(board, worker, &|| self.cancel.is_cancelled());
        run.or(Err(Unseen::NotBuilt))?.ok_or(Unseen::TooLong)
    }
}

impl Copies for Processes<'_> {
    type Built = (Scratch, Built);

    fn limits(&self) -> Limits {
        self.program.limits
    }

    fn build(&self, probed: &str, purpose: Purpose) -> Result<Self::Built, Unseen> {
        let scratch = self.program.scratch.another().or(Err(Unseen::NotBuilt))?;
        for (name, text) in self.language.syntax.iter().flat_map(|syntax| syntax.probe()) {
            scratch.write(format!("probe/{name}"), text).or(Err(Unseen::NotBuilt))?;
        }
        let source = Source { text: probed.to_owned(), purpose, ..self.source.clone() };
        let built = (self.language.build)(&source, &scratch, self.program.limits);
        Ok((scratch, built.or(Err(Unseen::NotBuilt))?))
    }

    fn run(
        &self,
        (scratch, built): &Self::Built,
        board: &Board,
        header: String,
        limits: Limits,
        worker: usize,
    ) -> Result<(Run, String), Unseen> {
        let program = Program { launch: Launch::Built(built), limits, scratch, ..self.program };
        let file = program.folder(worker).join(TRACE_FILE);
        fs::create_dir_all(program.folder(worker))
            .and_then(|()| fs::write(&file, header))
            .or(Err(Unseen::NotBuilt))?;
        let run = self.finish(&program, board, worker)?;
        Ok((run, fs::read_to_string(file).or(Err(Unseen::Disturbed))?))
    }

    fn run_plain(&self, board: &Board, limits: Limits, worker: usize) -> Result<Run, Unseen> {
        self.finish(&Program { limits, ..self.program }, board, worker)
    }
}
