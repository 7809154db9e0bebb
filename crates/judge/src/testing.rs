//! Running the tests in order, up to the first that the program fails by its own doing.

use slide2048_engine::Board;

use crate::output::Spot;
use crate::trials::{Trial, Trials, spread};
use crate::{Error, Settings};

/// Fresh boards are made this many at a time, so that an early failure saves making the rest.
const ROUNDS_AT_ONCE: usize = 64;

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
    let (mut passed, mut answer_located, mut retried) = (0, false, None);
    for boards in [[&settings.cases, suite].concat()].into_iter().chain(rounds) {
        let mut rest = &boards[..];
        while !rest.is_empty() && !trials.is_interrupted() {
            let mut done = trials.until(rest, |trial| !trial.is_right())?;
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
                trials.replace_by_a_new_run(&failure.board)?;
                retried = Some(failure.board);
            } else {
                return Ok(Tested { passed, failure: Some(failure) });
            }
        }
    }
    Ok(Tested { passed, failure: None })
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
