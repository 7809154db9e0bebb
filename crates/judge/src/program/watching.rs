//! Building and running the probed copy of a program that has failed. Whatever goes wrong here
//! costs only the observation.

use std::fs;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use slide2048_engine::Board;
use slide2048_watch::{
    Cause, Code, Fault, Observation, Probed, Subject, TRACE_FILE, Unseen, crash, endless_recursion,
    trace_header, watch,
};

use super::language::{Built, Language};
use super::runner::{Launch, Program};
use super::scratch::Scratch;
use super::source::{Purpose, Source};
use crate::output::{Spot, is_one_number};
use crate::{
    Counterexample, Ending, Findings, Limits, Pattern, Run, Runner, Settings, Stage, Verdict,
    Watched,
};

/// The CPU time of one probed run.
const RUN_TIME: Duration = Duration::from_secs(3);
/// After this much CPU time in all, no more runs are spent on making a wrong move smaller. A busy
/// computer then shows the same move as an idle one.
const TIME: Duration = Duration::from_secs(3);
/// About how fast a trace is analysed.
const BYTES_READ_PER_MILLI: u64 = 10_000;
/// A limit that is broken on a board of this size at most may be broken by endless recursion.
const SMALL: usize = 5;

pub struct Watcher<'a> {
    pub language: &'a Language,
    pub source: &'a Source,
    pub program: Program<'a>,
    pub settings: &'a Settings,
    pub news: &'a (dyn Fn(Stage) + Sync),
}

/// The counterexample, if it has a wrong number or a crash.
fn wrong_result(findings: &Findings) -> Option<&Counterexample> {
    let found = findings.report.counterexample.as_ref()?;
    let is_wrong = matches!(findings.report.verdict, Verdict::WrongAnswer | Verdict::RuntimeError);
    (is_wrong && found.answer != Some(found.expected as i64)).then_some(found)
}

pub fn without_probe(findings: &Findings) -> Option<Watched> {
    let (file, source) = Default::default();
    wrong_result(findings).map(|_| Watched { file, source, seen: Err(Unseen::NoProbe), also: None })
}

impl Watcher<'_> {
    pub fn watch(&self, findings: &Findings) -> Option<Watched> {
        let Some(syntax) = self.language.syntax else { return without_probe(findings) };
        let found = findings.report.counterexample.as_ref()?;
        let is_over_limit = !matches!(found.run.ending, Ending::Exited(_) | Ending::Signal(_));
        if wrong_result(findings).is_none() && !(is_over_limit && found.board.width() <= SMALL) {
            return None;
        }
        (self.news)(Stage::Explaining);
        let code = &Code::new(syntax, &self.source.text);
        let (seen, also) = if is_over_limit {
            (Ok(self.recursion(code, &found.board)?), None)
        } else if found.run.ending != Ending::Exited(0) {
            (self.crash(code, found), None)
        } else {
            self.wrong_answer(code, findings, found)
        };
        Some(Watched {
            file: self.source.name.clone(),
            source: self.source.text.clone(),
            seen,
            also,
        })
    }

    fn is_native(&self) -> bool {
        matches!(
            self.language.syntax,
            Some(slide2048_watch::Language::C | slide2048_watch::Language::Cpp)
        )
    }

    fn wrong_answer(
        &self,
        code: &Code,
        findings: &Findings,
        found: &Counterexample,
    ) -> (Result<Observation, Unseen>, Option<Observation>) {
        let watched = || {
            // No trace can be trusted to be of the run that failed.
            if matches!(findings.pattern, Some(Pattern::Unsteady { .. })) {
                return Err(Unseen::Disturbed);
            }
            let copy = &self.build(code, Purpose::Watching)?;
            let seen = watch(
                code,
                &Runs { watcher: self, copy, found, spent_millis: AtomicU64::new(0) },
                &found.board,
                findings.problem.moves(),
            )?;
            // It may have printed the right number, in a form that we cannot read.
            let is_unread = matches!(seen.fault, Fault::LostAnswer { .. })
                && found.answer.is_none()
                && found.run.stdout.contains(&found.expected.to_string());
            if is_unread { Err(Unseen::NothingWrong) } else { Ok(seen) }
        };
        let (seen, hazard) = std::thread::scope(|scope| {
            let checking =
                self.is_native().then(|| scope.spawn(|| self.checked(code, &found.board).ok()));
            (watched(), checking.and_then(|thread| thread.join().ok().flatten()))
        });
        match (seen, hazard) {
            (Ok(seen), Some(hazard)) if !is_worse(&hazard) => (Ok(seen), Some(hazard)),
            (_, Some(hazard)) => (Ok(hazard), None),
            (seen, None) => (seen, None),
        }
    }

    fn crash(&self, code: &Code, found: &Counterexample) -> Result<Observation, Unseen> {
        if self.is_native() {
            return self.checked(code, &found.board);
        }
        let said = crash(code, &found.board, &self.source.name, &found.run.stderr, "");
        said.or_else(|| self.recursion(code, &found.board)).ok_or(Unseen::NothingWrong)
    }

    /// What the checks of a C or C++ toolchain find.
    fn checked(&self, code: &Code, board: &Board) -> Result<Observation, Unseen> {
        let (run, trace) = self.run(&self.build(code, Purpose::Checking)?, board, 0, true)?;
        crash(code, board, &self.source.name, &run.stderr, &trace).ok_or(Unseen::NothingWrong)
    }

    fn recursion(&self, code: &Code, board: &Board) -> Option<Observation> {
        let (_, trace) =
            self.run(&self.build(code, Purpose::Watching).ok()?, board, 0, true).ok()?;
        endless_recursion(code, board, &trace)
    }

    fn build(&self, code: &Code, purpose: Purpose) -> Result<ProbedCopy, Unseen> {
        let scratch = self.program.scratch.another().or(Err(Unseen::NotBuilt))?;
        for (name, text) in self.language.syntax.iter().flat_map(|syntax| syntax.probe()) {
            scratch.write(&format!("probe/{name}"), text).or(Err(Unseen::NotBuilt))?;
        }
        let source = Source { text: code.probed().to_owned(), purpose, ..self.source.clone() };
        let built = (self.language.build)(&source, &scratch, self.program.limits)
            .or(Err(Unseen::NotBuilt))?;
        Ok(ProbedCopy { scratch, built })
    }

    /// One run of the copy, and its trace.
    fn run(
        &self,
        copy: &ProbedCopy,
        board: &Board,
        worker: usize,
        is_silent: bool,
    ) -> Result<(Run, String), Unseen> {
        // The probe needs memory of its own.
        let limits = Limits { cpu: RUN_TIME, memory: self.program.limits.memory.max(1 << 30) };
        let program = Program {
            launch: Launch::Built(&copy.built),
            limits,
            scratch: &copy.scratch,
            ..self.program
        };
        let file = program.folder(worker).join(TRACE_FILE);
        fs::create_dir_all(program.folder(worker))
            .and_then(|()| fs::write(&file, trace_header(board, is_silent)))
            .or(Err(Unseen::NotBuilt))?;
        let run = self.run_program(&program, board, worker)?;
        Ok((run, fs::read_to_string(file).or(Err(Unseen::Disturbed))?))
    }

    fn run_program(
        &self,
        program: &Program<'_>,
        board: &Board,
        worker: usize,
    ) -> Result<Run, Unseen> {
        let run = program.run(board, worker, &|| self.settings.cancel.is_cancelled());
        (self.news)(Stage::Ran);
        run.or(Err(Unseen::NotBuilt))?.ok_or(Unseen::TooLong)
    }
}

/// Whether a check found something that is surely not harmless, as a read past an array may be.
fn is_worse(hazard: &Observation) -> bool {
    matches!(hazard.fault, Fault::Crash { cause: Cause::Empty | Cause::NoReturn, .. })
}

/// A probed copy that is ready to run.
struct ProbedCopy {
    scratch: Scratch,
    built: Built,
}

struct Runs<'a> {
    watcher: &'a Watcher<'a>,
    copy: &'a ProbedCopy,
    found: &'a Counterexample,
    spent_millis: AtomicU64,
}

impl Runs<'_> {
    fn one(&self, board: &Board, worker: usize) -> Result<Probed, Unseen> {
        let (run, trace) = self.watcher.run(self.copy, board, worker, false)?;
        self.spent_millis.fetch_add(
            run.cpu.as_millis() as u64 + trace.len() as u64 / BYTES_READ_PER_MILLI,
            Relaxed,
        );
        if run.ending.is_stall() {
            return Err(Unseen::TooLong);
        }
        let (plain, printed) = if *board == self.found.board {
            (Run::clone(&self.found.run), self.found.answer)
        } else {
            let program = Program {
                limits: Limits { cpu: RUN_TIME, ..self.watcher.program.limits },
                ..self.watcher.program
            };
            let plain = self.watcher.run_program(&program, board, worker)?;
            let printed = Spot::Last.answer_of(&plain).filter(|_| is_one_number(&plain.stdout));
            (plain, printed)
        };
        let is_same =
            run.stdout == plain.stdout && [run.ending, plain.ending] == [Ending::Exited(0); 2];
        is_same.then(|| Probed::new(trace, printed)).ok_or(Unseen::Disturbed)
    }
}

impl Subject for Runs<'_> {
    fn has_time(&self) -> bool {
        self.spent_millis.load(Relaxed) < TIME.as_millis() as u64
    }

    fn run(&self, boards: &[Board]) -> Vec<Result<Probed, Unseen>> {
        let at_once = |boards: &[Board]| {
            std::thread::scope(|scope| {
                let threads = Vec::from_iter(
                    boards
                        .iter()
                        .enumerate()
                        .map(|(worker, board)| scope.spawn(move || self.one(board, worker))),
                );
                Vec::from_iter(
                    threads
                        .into_iter()
                        .map(|thread| thread.join().unwrap_or(Err(Unseen::NotBuilt))),
                )
            })
        };
        boards.chunks(self.watcher.settings.jobs.max(1)).flat_map(at_once).collect()
    }
}
