//! Giving a program its own names back, in all that it and its compiler say.

use slide2048_engine::Board;

use super::{HEADER, SUFFIX};
use crate::{Built, Error, Job, Limits, NotBuilt, Outcome, Run, Runner, Runtime, ToolRun};

pub(super) fn with_own_names(result: Result<Built<'_>, NotBuilt>) -> Result<Built<'_>, NotBuilt> {
    match result {
        Ok(built) => {
            let (runner, message) = (Box::new(OwnNames(built.runner)), compilers(&built.message));
            Ok(Built { runner, message, ..built })
        }
        Err(NotBuilt::Refused(ToolRun { tool, run })) => {
            let run = Run { stderr: compilers(&run.stderr), ..run };
            Err(NotBuilt::Refused(ToolRun { tool, run }))
        }
        unfinished => unfinished,
    }
}

/// A compiler's message, without its notes on our macros and the lines that quote them.
fn compilers(message: &str) -> String {
    let mut is_ours = false;
    let lines = message.split_inclusive('\n').filter(|line| {
        if !line.starts_with(' ') {
            is_ours = line.contains(HEADER) || line.contains("from <built-in>");
        }
        !is_ours
    });
    String::from_iter(lines).replace(SUFFIX, "")
}

/// A failed `assert` names its function, and a sanitizer a variable.
fn programs(run: Run) -> Run {
    Run { stdout: run.stdout.replace(SUFFIX, ""), stderr: run.stderr.replace(SUFFIX, ""), ..run }
}

struct OwnNames<'a>(Box<dyn Runner + 'a>);

#[deny(clippy::missing_trait_methods)]
impl Runner for OwnNames<'_> {
    fn run(
        &self,
        board: &Board,
        worker: usize,
        abandon: &dyn Fn() -> bool,
    ) -> Result<Option<Run>, Error> {
        Ok(self.0.run(board, worker, abandon)?.map(programs))
    }

    fn run_job(
        &self,
        job: &Job,
        worker: usize,
        abandon: &dyn Fn() -> bool,
    ) -> Result<Option<Outcome>, Error> {
        let outcome = self.0.run_job(job, worker, abandon)?;
        Ok(outcome.map(|outcome| Outcome { run: programs(outcome.run), ..outcome }))
    }

    fn limits(&self) -> Limits {
        self.0.limits()
    }

    fn expect(&self, jobs: &[Job]) {
        self.0.expect(jobs);
    }

    fn runtime(&self) -> Runtime {
        self.0.runtime()
    }

    fn peak_memory(&self) -> Option<u64> {
        self.0.peak_memory()
    }
}
