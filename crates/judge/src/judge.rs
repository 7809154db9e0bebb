//! Judging a program that is ready to run: test it, explain its failure, and gather the findings.

use slide2048_engine::Board;

use crate::boards::bulk;
use crate::explain::{Explained, explain, symptoms};
use crate::testing::{Tested, run_tests};
use crate::trials::{Trial, Trials};
use crate::{
    Counterexample, Error, Findings, Interruption, Report, Runner, Settings, Stage, Unfinished,
    Verdict, formats, slowness,
};

/// Judges the program that `runner` runs. The limits are the runner's, not those of `settings`.
///
/// ```
/// use std::time::Duration;
/// use slide2048_engine::Board;
/// use slide2048_judge::{Ending, Error, Limits, Problem, Run, Runner, Settings, Verdict, judge};
///
/// struct AlwaysSixteen;
///
/// impl Runner for AlwaysSixteen {
///     fn run(&self, _: &Board, _: usize, _: &dyn Fn() -> bool) -> Result<Option<Run>, Error> {
///         let (stdout, stderr) = ("16".to_owned(), String::new());
///         Ok(Some(Run { ending: Ending::Exited(0), stdout, stderr, cpu: Duration::ZERO }))
///     }
///
///     fn limits(&self) -> Limits {
///         Limits { cpu: Duration::from_secs(1), memory: 512 << 20 }
///     }
/// }
///
/// let findings = judge(&AlwaysSixteen, &Settings::new(Problem::FiveMoves), &|_| {})?;
/// assert_eq!(findings.report.verdict, Verdict::WrongAnswer);
/// assert_eq!(findings.pattern.map(|pattern| pattern.id()), Some("same-output"));
/// # Ok::<(), slide2048_judge::Unfinished>(())
/// ```
///
/// # Errors
/// When the runner fails, or the check is cancelled.
pub fn judge(
    runner: &dyn Runner,
    settings: &Settings,
    news: &(dyn Fn(Stage) + Sync),
) -> Result<Findings, Unfinished> {
    let trials = &mut Trials::new(runner, settings, news);
    let suite = settings.problem.suite();
    let tests = settings.cases.len() + suite.len() + settings.rounds;
    news(Stage::Testing(tests));
    let Tested { passed, failure } = run_tests(trials, settings, &suite)?;
    let report = Report {
        tests,
        tests_run: passed + usize::from(failure.is_some()),
        slowest: trials.log().iter().map(|trial| trial.run.cpu).max().unwrap_or_default(),
        ..Report::new(Verdict::Accepted, runner.limits())
    };

    let mut findings = Findings::new(settings.problem, report);
    if let Some(failure) = &failure {
        news(Stage::Explaining);
        findings.format = formats::wanted(trials, failure)?;
        findings.slowness = slowness::find(trials, &suite, failure)?;
    }
    if let Some(explained) = worst_fault(trials, &suite, failure)? {
        record(&mut findings, explained, trials.log());
    }
    if trials.is_interrupted() {
        let found = (findings.report.verdict != Verdict::Accepted).then_some(findings);
        return Err(Unfinished::Interrupted(Box::new(Interruption { passed, tests, found })));
    }
    Ok(findings)
}

/// The failed test, or else a right answer that is not written as a judge wants it.
fn worst_fault(
    trials: &mut Trials<'_>,
    suite: &[Board],
    failure: Option<Trial>,
) -> Result<Option<Explained>, Error> {
    let Some(failure) = failure else {
        return Ok(smallest(trials.log(), Trial::is_untidy).cloned().map(Explained::as_it_is));
    };
    // Each run that breaks a limit costs all of that limit, so such a board is not shrunk.
    if !matches!(failure.verdict(), Verdict::WrongAnswer | Verdict::RuntimeError) {
        return Ok(Some(Explained::as_it_is(failure)));
    }
    explain(trials, suite, failure).map(Some)
}

fn record(findings: &mut Findings, explained: Explained, log: &[Trial]) {
    let Explained { trial, minimal, pattern, diagnosis, other_problem } = explained;
    let (report, moves) = (&mut findings.report, findings.problem.moves());
    report.verdict = if trial.has_finished() { Verdict::WrongAnswer } else { trial.verdict() };
    report.diagnosis = diagnosis;
    report.symptoms = (trial.verdict() == Verdict::WrongAnswer).then(|| symptoms(log));
    report.counterexample = Some(Counterexample { minimal, ..trial.counterexample(moves) });
    findings.pattern = pattern;
    findings.other_problem = other_problem;
    findings.unanswered =
        log.iter().filter(|trial| trial.has_finished() && trial.answer.is_none()).count();

    let ways: [fn(&Trial) -> bool; 3] = [
        Trial::is_untidy,
        |trial| trial.verdict() == Verdict::RuntimeError && !trial.run.ending.may_be_bad_luck(),
        |trial| !trial.has_finished() && trial.verdict() != Verdict::RuntimeError,
    ];
    let others = ways.into_iter().filter(|way| !way(&trial)).filter_map(|way| smallest(log, way));
    findings.other_failures = others.map(|other| other.counterexample(moves)).collect();
}

fn smallest(log: &[Trial], wanted: fn(&Trial) -> bool) -> Option<&Trial> {
    log.iter().filter(|trial| wanted(trial)).min_by_key(|trial| bulk(&trial.board))
}
