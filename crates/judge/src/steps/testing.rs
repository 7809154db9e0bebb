//! Running the tests in order, up to the first that the program fails by its own doing.

use std::time::Duration;

use slide2048_engine::Board;

use crate::boards::{Hardest, bulk};
use crate::examination::{Examination, Trial};
use crate::output::Spot;
use crate::{Counterexample, Ending, FirstCase, Problem, Stage, TestReport};

/// Fresh boards are made this many at a time, so that an early failure saves making the rest.
const ROUNDS_AT_ONCE: usize = 64;
/// At ten moves, the hardest boards come next once the tests have taken as much CPU time as one of
/// them may, but within these bounds.
const LONG: [Duration; 2] = [Duration::from_secs(4), Duration::from_secs(10)];
/// Until then, the time is looked at after every few tests.
const FEW: usize = 4;
/// To take too long twice on a board of this size, warm and then fresh, is not bad luck.
const TINY: usize = 5;
/// If every run takes longer than this, the search is slow, and not the start.
const LONGEST_START: Duration = Duration::from_millis(500);

/// Gives how many tests got the right answer, however it was written, and the test after those.
/// There is none if all passed, or if the check has stopped.
pub(crate) fn run(exam: &mut Examination<'_>, report: &mut TestReport) -> (usize, Option<Trial>) {
    let fixed = [exam.settings.cases.clone(), exam.problem().suite()].concat();
    report.tests = fixed.len() + exam.settings.rounds;
    (exam.news)(Stage::Testing(report.tests));
    let (passed, failure) = first_failure(exam, fixed);
    report.tests_run = passed + usize::from(failure.is_some());
    report.first_case = first_case(exam);
    // The time of a warm run is not a judge's, but it shows which board is the slowest.
    let slowest = exam.log().iter().max_by_key(|trial| trial.run.cpu).cloned();
    if let (Some(slowest), None) = (slowest, &failure) {
        exam.confirm(slowest);
    }
    let fresh = exam.log().iter().filter(|trial| !trial.is_warm);
    report.slowest = fresh.map(|trial| trial.run.cpu).max().unwrap_or_default();
    (passed, failure)
}

fn first_case(exam: &mut Examination<'_>) -> Option<FirstCase> {
    let trial = exam.logged(exam.settings.cases.first()?)?.clone();
    // A warm run never decides against a program. One with a wrong answer is fresh already.
    let trial = if trial.is_untidy() { exam.confirm(trial)? } else { trial };
    Some(FirstCase { is_untidy: trial.is_untidy(), answer: trial.answer, run: trial.run })
}

/// The smallest board whose answer is not written as a judge wants it.
pub(crate) fn untidy_answer(exam: &mut Examination<'_>) -> Option<Counterexample> {
    let untidy = exam.log().iter().filter(|trial| trial.is_untidy());
    let smallest = untidy.min_by_key(|trial| bulk(&trial.board))?.clone();
    Some(exam.confirm(smallest)?.counterexample(exam.problem()))
}

fn first_failure(exam: &mut Examination<'_>, fixed: Vec<Board>) -> (usize, Option<Trial>) {
    let settings = exam.settings;
    let rounds = (0..settings.rounds).step_by(ROUNDS_AT_ONCE).map(|first| {
        let indices = (first..settings.rounds)
            .take(ROUNDS_AT_ONCE)
            .take_while(|_| !settings.cancel.is_cancelled());
        indices.map(|index| settings.problem.fresh_board(settings.seed, index as u64)).collect()
    });
    let is_hard = settings.problem == Problem::TenMoves;
    let mut has_shortcut = is_hard;
    let (mut passed, mut answer_located, mut retried) = (0, false, None);
    for boards in [fixed].into_iter().chain(rounds) {
        let mut rest = &boards[..];
        while !rest.is_empty() && !exam.has_stopped() {
            // A slow program would take minutes to reach the boards that it is too slow for.
            if has_shortcut && is_taking_long(exam) {
                has_shortcut = false;
                if let Some(failure) = Hardest::ALL.into_iter().find_map(|it| too_slow(exam, it)) {
                    return (passed, Some(failure));
                }
            }
            let count =
                rest.len().min(if has_shortcut { settings.jobs.max(FEW) } else { usize::MAX });
            let mut done = exam.until(&rest[..count], |trial| !trial.is_right());
            let failure = done.pop_if(|trial| !trial.is_right());
            (passed, rest) = (passed + done.len(), &rest[done.len()..]);
            // A failure that gets a second look is still the first of the rest.
            let Some(failure) = failure else { continue };
            let is_endless = !is_hard && failure.has_stalled_warm && failure.board.width() <= TINY;
            if failure.is_noisy() && !answer_located {
                locate_answer(exam);
                answer_located = true;
            } else if failure.is_warm {
                exam.confirm(failure);
            } else if failure.run.ending.may_be_bad_luck()
                && !(is_endless && failure.run.ending.is_stall())
                && retried.as_ref() != Some(&failure.board)
            {
                exam.replace_by_a_new_run(&failure.board);
                // Only a program that turns out to be in time still needs the shortcut.
                if exam.logged(&failure.board).is_some_and(|trial| !trial.is_right()) {
                    has_shortcut = false;
                }
                retried = Some(failure.board);
            } else {
                return (passed, Some(failure));
            }
        }
    }
    (passed, None)
}

/// The trial of a hard board, with no other run beside it, if it is out of time.
fn too_slow(exam: &mut Examination<'_>, hardest: Hardest) -> Option<Trial> {
    let board = &hardest.board();
    if exam.logged(board).is_none() {
        exam.replace_by_a_new_run(board);
    }
    exam.logged(board).filter(|trial| trial.run.ending == Ending::OutOfTime).cloned()
}

/// Whether the tests so far have taken [`LONG`], not counting the starts of the program.
fn is_taking_long(exam: &Examination<'_>) -> bool {
    let start = exam.quickest().unwrap_or_default().min(LONGEST_START);
    let search = |trial: &Trial| match trial.is_warm {
        true => trial.run.cpu,
        false => trial.run.cpu.saturating_sub(start),
    };
    exam.log().iter().map(search).sum::<Duration>()
        > exam.runner.limits().cpu.clamp(LONG[0], LONG[1])
}

/// Decides which number is the answer of a program that prints more than one.
fn locate_answer(exam: &mut Examination<'_>) {
    exam.until(&exam.spread(4, 16), |trial| !trial.has_finished());
    let finished = exam.log().iter().filter(|trial| trial.has_finished());
    let outputs = Vec::from_iter(finished.map(|trial| (&trial.run.stdout[..], trial.expected)));
    if let Some(spot) = Spot::locate(&outputs) {
        exam.read_answers_at(spot);
    }
}
