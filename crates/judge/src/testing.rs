//! Running the tests in order, up to the first that the program fails by its own doing.

use std::time::Duration;

use slide2048_engine::Board;

use crate::output::Spot;
use crate::slowness::Hardest;
use crate::trials::{Trial, Trials, spread};
use crate::{Ending, Error, Problem, Settings};

/// Fresh boards are made this many at a time, so that an early failure saves making the rest.
const ROUNDS_AT_ONCE: usize = 64;
/// At ten moves, the hardest board comes next once the tests have taken so much CPU time.
const LONG: Duration = Duration::from_secs(10);
/// Until then, the time is looked at after every few tests.
const FEW: usize = 4;
/// If every run takes longer than this, the search is slow, and not the start.
const LONGEST_START: Duration = Duration::from_millis(500);

pub(crate) struct Tested {
    /// How many tests got the right answer, however it was written.
    pub passed: usize,
    /// The test after those. There is none if all passed, or if the check was cancelled.
    pub failure: Option<Trial>,
}

pub(crate) fn run_tests(
    trials: &mut Trials<'_>,
    settings: &Settings,
    suite: &[Board],
) -> Result<Tested, Error> {
    let rounds = (0..settings.rounds).step_by(ROUNDS_AT_ONCE).map(|first| {
        let indices = (first..settings.rounds)
            .take(ROUNDS_AT_ONCE)
            .take_while(|_| !settings.cancel.is_cancelled());
        indices.map(|index| settings.problem.fresh_board(settings.seed, index as u64)).collect()
    });
    let is_hard = settings.problem == Problem::TenMoves;
    let mut shortcut = is_hard.then(|| Hardest::WithBothCuts.board(suite));
    let (mut passed, mut answer_located, mut retried) = (0, false, None);
    for boards in [[&settings.cases, suite].concat()].into_iter().chain(rounds) {
        let mut rest = &boards[..];
        while !rest.is_empty() && !trials.is_interrupted() {
            // A slow program would take minutes to reach the boards that it is too slow for.
            if let Some(hardest) = shortcut.take_if(|_| is_taking_long(trials)) {
                trials.run_past_the_limit(hardest)?;
                let is_slow = |trial: &&Trial| trial.run.ending == Ending::OutOfTime;
                if let Some(failure) = trials.logged(hardest).filter(is_slow) {
                    return Ok(Tested { passed, failure: Some(failure.clone()) });
                }
            }
            let count = shortcut.map_or(rest.len(), |_| settings.jobs.max(FEW).min(rest.len()));
            let mut done = trials.until(&rest[..count], |trial| !trial.is_right())?;
            let failure = done.pop_if(|trial| !trial.is_right());
            (passed, rest) = (passed + done.len(), &rest[done.len()..]);
            // A failure that gets a second look is still the first of the rest.
            let Some(failure) = failure else { continue };
            if failure.is_noisy() && !answer_located {
                locate_answer(trials, suite)?;
                answer_located = true;
            } else if failure.run.ending.may_be_bad_luck()
                && retried.as_ref() != Some(&failure.board)
            {
                if is_hard {
                    trials.run_past_the_limit(&failure.board)?;
                } else {
                    trials.replace_by_a_new_run(&failure.board)?;
                }
                // Only a program that turns out to be in time still needs the shortcut.
                if trials.logged(&failure.board).is_some_and(|trial| !trial.is_right()) {
                    shortcut = None;
                }
                retried = Some(failure.board);
            } else {
                return Ok(Tested { passed, failure: Some(failure) });
            }
        }
    }
    Ok(Tested { passed, failure: None })
}

/// Whether the tests so far have taken [`LONG`], not counting the starts of the program.
fn is_taking_long(trials: &Trials<'_>) -> bool {
    let start = trials.quickest().unwrap_or_default().min(LONGEST_START);
    let times = trials.log().iter().map(|trial| trial.run.cpu.saturating_sub(start));
    times.sum::<Duration>() > LONG
}

/// Decides which number is the answer of a program that prints more than one.
fn locate_answer(trials: &mut Trials<'_>, suite: &[Board]) -> Result<(), Error> {
    trials.until(&spread(suite, 4, 16), |trial| !trial.has_finished())?;
    let finished = trials.log().iter().filter(|trial| trial.has_finished());
    let outputs = Vec::from_iter(finished.map(|trial| (&trial.run.stdout[..], trial.expected)));
    if let Some(spot) = Spot::locate(&outputs) {
        trials.read_answers_at(spot);
    }
    Ok(())
}
