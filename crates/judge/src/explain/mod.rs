//! After a wrong answer or a crash: what else can be learnt by running the program?

mod other_problem;
mod patterns;
mod smallest;

use std::time::Duration;

use slide2048_engine::Board;

use crate::diagnose::Suspects;
use crate::experiments::{Experiments, if_finished};
use crate::trials::{Trial, Trials, spread};
use crate::{Diagnosis, Error, Pattern, Problem, Verdict};
pub(crate) use patterns::symptoms;
use smallest::smallest_failure;

/// Shrinking starts from this many failing boards, if no model has found a small one.
const STARTS: usize = 8;
/// How often the counterexample is run again before it is reported.
const REPEATS: usize = 5;
/// Hundreds of runs that take this long are not worth it once the cause is known.
const SLOW_RUN: Duration = Duration::from_millis(500);

/// The board to report, and what is known about the failure on it.
pub(crate) struct Explained {
    pub trial: Trial,
    pub minimal: bool,
    pub pattern: Option<Pattern>,
    pub diagnosis: Option<Diagnosis>,
    pub other_problem: Option<Problem>,
}

impl Explained {
    pub fn as_it_is(trial: Trial) -> Self {
        Self { trial, minimal: false, pattern: None, diagnosis: None, other_problem: None }
    }

    fn unsteady(trial: Trial, again: Trial) -> Self {
        let pattern = Some(Pattern::Unsteady { again: again.run, answer: again.answer });
        Self { pattern, ..Self::as_it_is(trial) }
    }
}

pub(crate) fn explain(
    trials: &mut Trials<'_>,
    suite: &[Board],
    failure: Trial,
) -> Result<Explained, Error> {
    let experiments = &mut Experiments::new(trials);
    let is_wrong_answer = failure.verdict() == Verdict::WrongAnswer;

    // 1. All that follows takes for granted that a board always gets the same result.
    if let Some(again) = experiments.other_result(&failure, 1)? {
        return Ok(Explained::unsteady(failure, again));
    }

    // 2. Look wider than the one board. A crash needs no evidence for models.
    let other_problem = if_finished(other_problem::find(experiments, &failure))?.flatten();
    let is_slow = experiments.trials().log().iter().any(|trial| trial.run.cpu > SLOW_RUN);
    if other_problem.is_some() && is_slow {
        return Ok(Explained { other_problem, ..Explained::as_it_is(failure) });
    }
    let survey = match is_wrong_answer {
        true => [spread(suite, 2, 12), spread(suite, 5, 30)].concat(),
        false => spread(suite, 4, 4),
    };
    if_finished(experiments.sample(&survey))?;

    // 3. Seek the mistakes that predict the answers, unless those ignore the board.
    let log = experiments.trials().log();
    let has_cause = is_wrong_answer && patterns::same_output(log, &failure).is_none();
    let mut suspects = if has_cause { Suspects::find(experiments)? } else { None };

    // 4. Shrink. A model has been shrunk from many starts already, at no cost in runs.
    let before_shrinking = experiments.trials().log().len();
    let starts = if suspects.is_some() { 1 } else { STARTS };
    let (trial, minimal) = smallest_failure(experiments, failure, starts)?;

    // 5. Shrinking tried more boards, which may have refuted the suspects.
    let newer = &experiments.trials().log()[before_shrinking..];
    if suspects.as_mut().is_some_and(|suspects| !suspects.best_survives(newer)) {
        suspects = Suspects::find(experiments)?;
    }

    // 6. Shrinking prefers the runs that failed by chance, if there are any.
    if let Some(again) = experiments.other_result(&trial, REPEATS)? {
        return Ok(Explained::unsteady(trial, again));
    }

    let log = experiments.trials().log();
    let pattern = patterns::find(log, &trial);
    let suspects = suspects.filter(|_| pattern.is_none());
    let diagnosis = suspects.and_then(|suspects| suspects.diagnosis(log, &trial));
    let other_problem = other_problem.filter(|&other| other_problem::fits(log, other));
    Ok(Explained { trial, minimal, pattern, diagnosis, other_problem })
}
