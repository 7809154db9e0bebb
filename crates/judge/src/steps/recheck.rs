//! Running a C or C++ program that passed in a browser once more, with the compiler's checks. There a
//! wrong index seldom crashes, and memory that was never set is often 0, so passing proves less.

use std::sync::Arc;
use std::time::Duration;

use slide2048_watch::{Code, Request, Unseen, crash};

use super::building::Program;
use crate::examination::{Examination, Trial};
use crate::output::Spot;
use crate::{Build, Counterexample, Ending, Job, Purpose, Stage, Watched};

/// Checks make a program many times slower. After this much time, only the fullest board is left.
const TIME: Duration = Duration::from_millis(400);
/// The words of a sanitizer.
const BAD_WRITE: &str = "WRITE of size";

/// How a program that passed every test failed with the compiler's checks.
#[derive(Debug)]
pub struct Recheck {
    /// The test, and the run with the checks.
    pub found: Counterexample,
    /// The line at which a check failed, if one did.
    pub watched: Watched,
    /// Whether it wrote to memory that is not its own. That is a runtime error. Anything else is often
    /// harmless on a judge.
    pub is_bad_write: bool,
}

/// Lets the copy be built while the tests run. Most programs that fail need the same one.
pub(crate) fn prepare(program: &Program<'_>) {
    let code = Code::new(program.build.source.language, &program.build.source.text);
    let (text, purpose) = (code.probed(), Purpose::Checking);
    program.toolchain.expect(&Build { text, purpose, ..program.build });
}

/// The smallest test with a bad write, or else the smallest that fails in any way.
pub(crate) fn find(exam: &Examination<'_>, program: &Program<'_>) -> Option<Recheck> {
    (exam.news)(Stage::Rechecking);
    let source = program.build.source;
    let code = &Code::new(source.language, &source.text);
    let built = |text| program.copy(text, Purpose::Checking).ok();
    let copy = built(code.probed()).or_else(|| built(&source.text))?;

    // The other tests are all small, and would use up the time.
    let tests = Vec::from_iter(exam.problem().chosen().iter().filter_map(|it| exam.logged(it)));
    let job_of = |test: &&Trial| Job {
        trace: Some(Request::of_a_crash(&test.board, true).header()),
        ..Job::usual(&test.board, program.build.limits)
    };
    let jobs = Vec::from_iter(tests.iter().map(job_of));
    copy.runner.expect(&jobs);
    let (mut spent, mut first) = (Duration::ZERO, None);
    for (index, &test) in tests.iter().enumerate() {
        if spent > TIME && index + 1 < tests.len() {
            continue;
        }
        let outcome = copy.runner.run_job(&jobs[index], 0, &|| exam.has_stopped()).ok()??;
        (exam.news)(Stage::Ran);
        spent += outcome.run.cpu;
        let (run, trace) = (Arc::new(outcome.run), outcome.trace.unwrap_or_default());
        let again = Trial { answer: Spot::Last.answer_of(&run), run, ..test.clone() };
        // The checks themselves take time and memory, and the probe ends a deep recursion.
        let is_judged = matches!(again.run.ending, Ending::Exited(0) | Ending::Signal(_));
        let is_bad_write = again.run.stderr.contains(BAD_WRITE);
        if is_judged && !again.is_right() && (first.is_none() || is_bad_write) {
            let seen = crash(code, &test.board, &source.name, &again.run.stderr, &trace);
            let (file, source) = (source.name.clone(), source.text.clone());
            let watched =
                Watched { file, source, seen: seen.ok_or(Unseen::NothingWrong), also: Vec::new() };
            let found = again.counterexample(exam.problem());
            first = Some(Recheck { found, watched, is_bad_write });
            if is_bad_write {
                break;
            }
        }
    }
    first
}
