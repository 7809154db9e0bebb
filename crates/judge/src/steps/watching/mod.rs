//! Watching a program that has failed. Whatever goes wrong here costs only the observation.

mod copy;
mod counting;

use std::panic::{AssertUnwindSafe, catch_unwind};

use slide2048_engine::{Board, Direction};
use slide2048_watch::{
    AnswerLine, Code, CrashKind, Fault, Observation, Played, Request, Tally, Tie, Unseen, crash,
    extra_output, has_given_up, play, runaway, watch,
};

use super::building::Program;
use crate::examination::Examination;
use crate::{
    Counterexample, Ending, Findings, Pattern, Problem, Purpose, Settings, Stage, Watched,
};
use copy::ProbedCopy;
pub(crate) use counting::counted;

/// A limit that is broken on a board of this size at most may be broken by code that never ends.
const SMALL: usize = 5;

type Seen = Result<Observation, Unseen>;

/// What is seen inside the program, if its failure calls for a look.
pub(crate) fn watched(
    exam: &mut Examination<'_>,
    program: Option<&Program<'_>>,
    findings: &Findings,
) -> Option<Watched> {
    // The lines of a program for another problem are not to blame.
    let found = findings.counterexample.as_ref().filter(|_| findings.format.is_none())?;
    // For these a report has other things to say, and need not say why nothing was seen.
    let is_optional = is_over_limit(found) || found.has_right_value();
    let Some(program) = program.filter(|program| program.build.source.tree.is_some()) else {
        let (file, source, also) = Default::default();
        return (!is_optional).then_some(Watched {
            file,
            source,
            seen: Err(Unseen::NoProbe),
            also,
        });
    };
    if is_over_limit(found) && found.board.width() > SMALL {
        return None;
    }
    (exam.news)(Stage::Explaining);
    let source = program.build.source;
    let looked = with_watcher(Some(program), exam.settings, exam.news, |watcher| {
        watcher.look(exam, found, findings)
    });
    let (seen, also) = looked.unwrap_or_else(|unseen| (Err(unseen), Vec::new()));
    let (file, source) = (source.name.clone(), source.text.clone());
    (seen.is_ok() || !is_optional).then_some(Watched { file, source, seen, also })
}

/// The boards that the program makes for some moves, from the board of one of its runs.
pub(crate) fn played(
    exam: &mut Examination<'_>,
    program: Option<&Program<'_>>,
    run: &Counterexample,
    moves: &[Direction],
) -> Played {
    (exam.news)(Stage::Watching);
    let (allowed, ends_well) = (exam.problem().moves(), run.run.ending == Ending::Exited(0));
    let played = with_watcher(program, exam.settings, exam.news, |watcher| {
        let copy = ProbedCopy::new(watcher, Purpose::Watching)?;
        Ok(play(watcher.code, (&run.board, moves), allowed, ends_well, &mut |requests| {
            copy.run_all(exam, requests, run)
        }))
    });
    played.flatten().unwrap_or_else(|unseen| Played { unseen: Some(unseen), ..Played::default() })
}

fn with_watcher<T>(
    program: Option<&Program<'_>>,
    settings: &Settings,
    news: &(dyn Fn(Stage) + Sync),
    work: impl FnOnce(&Watcher<'_>) -> T,
) -> Result<T, Unseen> {
    let program = program.filter(|one| one.build.source.tree.is_some()).ok_or(Unseen::NoProbe)?;
    let work = AssertUnwindSafe(|| {
        let code = &Code::new(program.build.source.language, &program.build.source.text);
        let watcher = &Watcher { program, code, settings, news };
        code.is_probed().then(|| work(watcher)).ok_or(Unseen::TooLarge)
    });
    catch_unwind(work).unwrap_or(Err(Unseen::NothingWrong))
}

/// The moves of a changed text of the program.
pub(crate) fn tally(exam: &Examination<'_>, program: &Program<'_>, code: &Code) -> Option<Tally> {
    let watcher = &Watcher { program, code, settings: exam.settings, news: exam.news };
    let copy = ProbedCopy::new(watcher, Purpose::Watching).ok()?;
    slide2048_watch::tally(code, exam.problem().moves(), &mut |requests| copy.run_starts(requests))
        .ok()
}

fn is_over_limit(found: &Counterexample) -> bool {
    !matches!(found.run.ending, Ending::Exited(_) | Ending::Signal(_))
}

struct Watcher<'a> {
    program: &'a Program<'a>,
    code: &'a Code,
    settings: &'a Settings,
    news: &'a (dyn Fn(Stage) + Sync),
}

impl Watcher<'_> {
    fn is_c(&self) -> bool {
        self.program.build.source.language.is_c_or_cpp()
    }

    /// The fault, and any others that were seen on the way.
    fn look(
        &self,
        exam: &mut Examination<'_>,
        found: &Counterexample,
        findings: &Findings,
    ) -> (Seen, Vec<Observation>) {
        if found.run.ending != Ending::Exited(0) {
            return (self.unfinished(found), Vec::new());
        } else if found.has_right_value() {
            let seen =
                ProbedCopy::new(self, Purpose::Watching).map(|copy| self.printing(&copy, found));
            return (seen.and_then(|seen| seen.ok_or(Unseen::NothingWrong)), Vec::new());
        }
        // No trace of an unsteady program can be trusted to be of the run that failed.
        let is_unsteady = matches!(findings.pattern, Some(Pattern::Unsteady { .. }));
        let check = || self.is_c().then(|| self.checked(&found.board, false).ok()).flatten();
        let ((seen, printing), hazard) = std::thread::scope(|scope| {
            let thread = std::thread::Builder::new().spawn_scoped(scope, check);
            let seen = if is_unsteady {
                (Err(Unseen::Disturbed), None)
            } else {
                self.wrong_answer(exam, found)
            };
            // Where no thread can be started, as in a browser, the two take turns.
            (seen, thread.map_or_else(|_| check(), |thread| thread.join().ok().flatten()))
        });
        let (seen, hazard) = match (seen, hazard) {
            (Ok(seen), Some(hazard)) if may_be_harmless(&hazard) => (Ok(seen), Some(hazard)),
            (_, Some(hazard)) => (Ok(hazard), None),
            (seen, None) => (seen, None),
        };
        // A crash on another board is a fault too, and its line is better than none.
        let other = findings
            .other_failures
            .iter()
            .find(|other| other.run.ending != Ending::Exited(0) && other.board.width() <= SMALL);
        let seen = seen.or_else(|unseen| {
            let mut seen = self.unfinished(other.ok_or(unseen)?).or(Err(unseen))?;
            seen.context.tie = Tie::Unknown;
            Ok(seen)
        });
        (seen, hazard.into_iter().chain(printing).collect())
    }

    /// What the traces of a few boards show, and the lines that print more than the answer.
    fn wrong_answer(
        &self,
        exam: &mut Examination<'_>,
        found: &Counterexample,
    ) -> (Seen, Option<Observation>) {
        let copy = match ProbedCopy::new(self, Purpose::Watching) {
            Ok(copy) => copy,
            Err(unseen) => return (Err(unseen), None),
        };
        let seen = match self.traced(exam, &copy, found) {
            // An optimiser may take an endless loop away, and what it makes of an unset variable differs.
            Err(Unseen::TooLong) if self.is_c() => {
                let endless = self.runaway(&copy, &found.board).ok().filter(is_endless);
                endless.map(|seen| only_if_optimised(seen, false)).ok_or(Unseen::TooLong)
            }
            Err(Unseen::Disturbed) if self.is_c() => ProbedCopy::new(self, Purpose::Optimising)
                .and_then(|copy| self.traced(exam, &copy, found))
                .map(|seen| only_if_optimised(seen, true))
                .or(Err(Unseen::Disturbed)),
            seen => seen,
        };
        (
            seen,
            (found.noisy && found.answer.is_some()).then(|| self.printing(&copy, found)).flatten(),
        )
    }

    fn traced(
        &self,
        exam: &mut Examination<'_>,
        copy: &ProbedCopy<'_>,
        found: &Counterexample,
    ) -> Seen {
        let moves = self.settings.problem.moves();
        let seen = watch(self.code, &found.board, moves, &mut |requests| {
            copy.run_all(exam, requests, found)
        })?;
        // It may have printed the right number, in a form that we cannot read.
        let is_unread = matches!(seen.fault, Fault::LostAnswer { .. })
            && found.answer.is_none()
            && found.run.stdout.contains(&found.expected.to_string());
        if is_unread { Err(Unseen::NothingWrong) } else { Ok(seen) }
    }

    fn printing(&self, copy: &ProbedCopy<'_>, found: &Counterexample) -> Option<Observation> {
        let (_, trace) = copy.run(&Request::of_boards(&found.board), 0).ok()?;
        let (answer, mut lines) = (found.answer?.to_string(), found.run.stdout.trim().lines());
        let is_answer = |line: Option<&str>| line.map(str::trim) == Some(&answer);
        let answer = match (is_answer(lines.next()), is_answer(lines.next_back())) {
            (_, true) => AnswerLine::Last,
            (true, _) => AnswerLine::First,
            _ => AnswerLine::Unknown,
        };
        extra_output(self.code, &found.board, &trace, answer)
    }

    /// A run that crashed, or broke a limit.
    fn unfinished(&self, found: &Counterexample) -> Seen {
        let (board, name) = (&found.board, &self.program.build.source.name);
        let runaway = |purpose| self.runaway(&ProbedCopy::new(self, purpose)?, board);
        let said = match is_over_limit(found) {
            true => Err(Unseen::NothingWrong),
            false if self.is_c() => self.checked(board, true),
            false => {
                crash(self.code, board, name, &found.run.stderr, "").ok_or(Unseen::NothingWrong)
            }
        };
        // Calls that overflow the stack may still have an end.
        if said.as_ref().is_ok_and(|seen| {
            !matches!(seen.fault, Fault::Crash { cause: CrashKind::DeepRecursion, .. })
        }) {
            return said;
        }
        let seen = match runaway(Purpose::Watching) {
            Ok(seen) if is_endless(&seen) => return Ok(seen),
            long if self.is_c()
                && said.as_ref().is_err_and(|&unseen| unseen == Unseen::TooLong) =>
            {
                self.checked(board, false).or(long)
            }
            long => said.or(long),
        };
        // At ten moves, a search that is only slow is far more likely.
        let may_be_optimiser =
            self.is_c() && (!is_over_limit(found) || self.settings.problem == Problem::FiveMoves);
        seen.or_else(|unseen| {
            may_be_optimiser.then(|| self.optimised(board)).flatten().ok_or(unseen)
        })
    }

    /// What only the optimiser brings out.
    fn optimised(&self, board: &Board) -> Option<Observation> {
        let copy = &ProbedCopy::new(self, Purpose::Optimising).ok()?;
        let crashed = || {
            let (run, trace) = copy.run(&Request::of_a_crash(board, false), 0).ok()?;
            let mut seen =
                crash(self.code, board, &self.program.build.source.name, &run.stderr, &trace)?;
            if let Fault::Crash { is_from_checks, .. } = &mut seen.fault {
                *is_from_checks = false;
            }
            Some(seen)
        };
        self.runaway(copy, board).ok().or_else(crashed).map(|seen| only_if_optimised(seen, true))
    }

    /// What the checks of a C or C++ toolchain find. A recursion that is stopped is `TooLong`.
    fn checked(&self, board: &Board, stops_recursion: bool) -> Seen {
        let run_with = |purpose| {
            ProbedCopy::new(self, purpose)?.run(&Request::of_a_crash(board, stops_recursion), 0)
        };
        let (mut run, mut trace) = run_with(Purpose::Checking)?;
        // The sanitizer of Apple's clang 17 can hang before `main`. A browser has no such library.
        if run.ending.is_stall() && !self.program.runner().runtime().in_browser {
            (run, trace) = run_with(Purpose::Trapping)?;
        }
        let unseen = if has_given_up(&trace) { Unseen::TooLong } else { Unseen::NothingWrong };
        crash(self.code, board, &self.program.build.source.name, &run.stderr, &trace).ok_or(unseen)
    }

    fn runaway(&self, copy: &ProbedCopy<'_>, board: &Board) -> Seen {
        let seen = runaway(self.code, board, &mut |request| {
            let (run, trace) = copy.run(request, 0).ok()?;
            (run.ending == Ending::Exited(0) || has_given_up(&trace)).then_some(trace)
        });
        // A queue of ten moves is meant to be long.
        let is_telling =
            |seen: &Observation| is_endless(seen) || self.settings.problem == Problem::FiveMoves;
        seen.filter(is_telling).ok_or(Unseen::NothingWrong)
    }
}

fn is_endless(seen: &Observation) -> bool {
    matches!(&seen.fault, Fault::Runaway(runaway) if runaway.is_endless)
}

fn only_if_optimised(mut seen: Observation, is_optimised: bool) -> Observation {
    seen.context.only_if_optimised = Some(is_optimised);
    seen
}

/// A read past an array may do no harm. An empty container or a missing `return` surely does.
fn may_be_harmless(hazard: &Observation) -> bool {
    !matches!(hazard.fault, Fault::Crash { cause: CrashKind::Empty | CrashKind::NoReturn, .. })
}
