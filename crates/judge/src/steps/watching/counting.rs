//! Running a counting copy.

use std::time::Duration;

use slide2048_engine::Board;
use slide2048_watch::{Count, Counter, Mark, Request, counter};

use super::copy::ProbedCopy;
use super::with_watcher;
use crate::boards::answer;
use crate::examination::Examination;
use crate::steps::building::Program;
use crate::{Ending, Job, Limits, Purpose, Stage};

/// The time that a run may take, beyond twice the program's limit.
const SPARE_TIME: Duration = Duration::from_secs(2);

/// Gives the moves that the program makes on a board, up to a number at which it is stopped.
pub(crate) type Counting<'a> = &'a dyn Fn(&Board, usize) -> Option<Count>;

/// Lets `measure` count the moves of a right program, if they can be made out. Also gives a test
/// that always had the same result on the board `still`, though it compares two boards.
pub(crate) fn counted<T>(
    exam: &Examination<'_>,
    program: Option<&Program<'_>>,
    still: Option<&Board>,
    measure: impl FnOnce(Counting<'_>) -> T,
) -> Option<(T, Option<Mark>)> {
    let (settings, moves) = (exam.settings, exam.problem().moves());
    let counted = with_watcher(program, settings, exam.news, |watcher| {
        let probed = ProbedCopy::new(watcher, Purpose::Watching).ok()?;
        let Counter { text, idle_test } =
            counter(watcher.code, moves, still, &mut |requests| probed.run_starts(requests))?;
        let built = watcher.program.copy(&text, Purpose::Optimising).ok()?;
        let Limits { cpu, memory } = watcher.program.build.limits;
        let limits = Limits { cpu: cpu.saturating_mul(2).saturating_add(SPARE_TIME), memory };
        let count = |board: &Board, most| {
            let trace = Some(Request::of_a_count(board, most).header());
            let job = &Job { trace, ..Job::usual(board, limits) };
            let ran = built.runner.run_job(job, 0, &|| settings.cancel.is_cancelled()).ok()??;
            (exam.news)(Stage::Ran);
            let mut count = Count::read(watcher.code, ran.trace.as_ref()?);
            // Java starts its probe at the first move, and a cut may leave none.
            count.has_ended |= ran.trace == job.trace && ran.run.ending == Ending::Exited(0);
            let is_right = exam.spot().answer_of(&ran.run) == Some(answer(board, moves) as i64);
            (if count.has_ended { is_right } else { count.moves == most }).then_some(count)
        };
        Some((measure(&count), idle_test))
    });
    counted.ok().flatten()
}
