//! One check, from a submission to its findings. [`take_the_steps`] is the whole flow.

#[cfg(any(unix, windows))]
use std::path::PathBuf;
use std::time::Duration;

use slide2048_source::Source;

use crate::examination::{Examination, Trial};
#[cfg(any(unix, windows))]
use crate::process::{examine_command, examine_file};
use crate::steps::building::{Program, run_an_empty_program};
use crate::steps::diagnose::Suspects;
use crate::steps::{
    effort, formats, one_board, other_problem, patterns, recheck, repairing, slowness, smallest,
    testing, watching,
};
use crate::{
    Complaint, Counterexample, Findings, Interruption, NotBuilt, Pattern, Runner, Settings, Show,
    Stage, Toolchain, Unfinished, Verdict, c,
};

/// Shrinking starts from this many failing boards, if no model has found a small one.
const STARTS: usize = 8;
/// How often the counterexample is run again before it is reported.
const REPEATS: usize = 4;
/// Hundreds of runs that take this long are not worth it once the cause is known.
const SLOW_RUN: Duration = Duration::from_millis(500);
/// No runtime takes this long to start and crash.
const SLOW_CRASH: Duration = Duration::from_millis(1500);

/// The program to judge.
#[derive(Clone)]
pub enum Submission<'a> {
    /// A source file, whose ending gives its language, for the tools of this computer.
    #[cfg(any(unix, windows))]
    Source(PathBuf),
    /// A line for the system's shell, run in the current folder.
    #[cfg(any(unix, windows))]
    Command(String),
    /// A source, for the tools of the caller's choice.
    Text(&'a Source, &'a dyn Toolchain),
}

/// Builds a program, judges it, and explains its failure. Its processes are confined, unless the
/// settings say otherwise.
///
/// # Errors
/// When the program cannot be built or started for a reason that is not its own fault, or the
/// check is cancelled before the search for a fix.
pub fn examine(
    submission: &Submission<'_>,
    settings: &Settings,
    news: &(dyn Fn(Stage) + Sync),
) -> Result<Findings, Unfinished> {
    news(Stage::Building);
    let (source, toolchain): (&Source, &dyn Toolchain) = match submission {
        #[cfg(any(unix, windows))]
        Submission::Command(line) => return examine_command(line, settings, news),
        #[cfg(any(unix, windows))]
        Submission::Source(path) => return examine_file(path, settings, news),
        Submission::Text(source, toolchain) => (source, *toolchain),
    };
    let findings = match Program::build(toolchain, source, settings) {
        Ok(program) => take_the_steps(program.runner(), Some(&program), settings, news),
        Err(NotBuilt::Refused(refusal)) => {
            let mut findings = Findings::new(settings, settings.limits(Some(source.language)));
            findings.report.verdict = Verdict::CompileError;
            findings.complaint = Some(Complaint::new(refusal.text(), source));
            Ok(findings)
        }
        Err(NotBuilt::Unfinished(unfinished)) => Err(unfinished),
    }?;
    crate::steps::pasting::explain(toolchain, source, findings)
}

/// Judges a program that has no source, and so cannot be watched. The limits are the runner's, not
/// those of `settings`.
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
    take_the_steps(runner, None, settings, news)
}

fn take_the_steps(
    runner: &dyn Runner,
    program: Option<&Program<'_>>,
    settings: &Settings,
    news: &(dyn Fn(Stage) + Sync),
) -> Result<Findings, Unfinished> {
    if let Some(one) = &settings.one_board {
        return one_board::run(one, runner, program, settings, news);
    }
    let mut examination = Examination::new(runner, settings, news);
    let (exam, mut findings) = (&mut examination, Findings::new(settings, runner.limits()));
    findings.in_browser = runner.runtime().in_browser;

    // 1. Note what a real judge would refuse, and what the compiler warns of.
    if let Some(program) = program {
        findings.notes = program.notes(settings)?;
        findings.warnings = c::serious_warnings(&program.built.message, &program.build.source.name);
    }

    let is_c = |program: &&Program<'_>| program.build.source.language.is_c_or_cpp();
    let to_recheck = program.filter(is_c).filter(|_| findings.in_browser);
    to_recheck.into_iter().for_each(recheck::prepare);

    // 2. Run the tests, up to the first failure.
    let (passed, failure) = exam.beyond_doubt(|exam| {
        let (passed, failure) = testing::run(exam, &mut findings.report);
        findings.counterexample = failure.is_none().then(|| testing::untidy_answer(exam)).flatten();
        (passed, failure)
    });

    if let Some(failure) = &failure {
        news(Stage::Explaining);

        // 3. A failure at once may come from broken tools. Otherwise the verdict is sure.
        findings.report.verdict = failure.verdict();
        let is_wrong_answer = failure.verdict() == Verdict::WrongAnswer;
        if let Some(program) = program.filter(|_| passed == 0 && !is_wrong_answer) {
            run_an_empty_program(program.toolchain, program.build.source, settings)?;
        }
        news(Stage::Found(&findings));

        let found = exam.beyond_doubt(|exam| {
            if settings.show == Show::Verdict {
                let has_ended = !failure.run.ending.is_stall();
                findings.format =
                    (passed == 0 && has_ended).then(|| formats::wanted(exam)).flatten();
                return failure.counterexample(settings.problem);
            }
            let found = explain(exam, failure, &mut findings);
            // It may be shown as another way of failing.
            testing::untidy_answer(exam);
            found
        });
        findings.counterexample = Some(found);
    }
    patterns::sum_up(exam.log(), &mut findings);
    if settings.show < Show::Cause && findings.counterexample.is_some() {
        forget_the_cause(&mut findings);
    }
    findings.report.peak_memory = runner.peak_memory();
    if failure.is_some() && !exam.has_stopped() {
        news(Stage::Found(&findings));
    }

    // 11. Watch it run. What is seen outranks a model too.
    if settings.show >= Show::Cause && !exam.has_stopped() {
        findings.watched = watching::watched(exam, program, &findings);
    }
    if let Some(fault) = findings.observation().map(|seen| seen.fault.clone()) {
        findings.diagnosis = findings.diagnosis.and_then(|one| one.agreeing_with(&fault));
    }

    // 12. Seek a fix, and prove it.
    let lacks_only_a_fix =
        settings.show >= Show::Line && findings.counterexample.is_some() && !exam.has_stopped();
    if lacks_only_a_fix {
        findings.is_cut_short = true;
        news(Stage::Explained(&findings));
        findings.is_cut_short = false;
        findings.repair = program.and_then(|program| repairing::seek(exam, program, &findings));
    }

    // 13. In a browser, C and C++ can pass with faults that would end them on a judge.
    let has_passed = findings.report.verdict == Verdict::Accepted && !exam.has_stopped();
    if let Some(program) = to_recheck.filter(|_| has_passed) {
        findings.recheck = recheck::find(exam, program);
    }
    if findings.recheck.as_ref().is_some_and(|found| found.is_bad_write) {
        findings.report.verdict = Verdict::RuntimeError;
    }

    // 14. Count the moves of a program that is accepted.
    let lacks_only_counts = has_passed
        && settings.measures_effort
        && settings.show >= Show::Cause
        && findings.recheck.is_none()
        && !exam.has_stopped();
    if lacks_only_counts {
        findings.is_cut_short = true;
        news(Stage::Explained(&findings));
        news(Stage::Watching);
        let effort = effort::measure(exam, program);
        findings.is_cut_short = settings.cancel.is_cancelled();
        findings.effort = (!findings.is_cut_short).then_some(effort);
        return Ok(findings);
    }

    match examination.end() {
        None => Ok(findings),
        // Whatever ends the search for a fix costs only the fix.
        Some(_) if lacks_only_a_fix => {
            let is_cut_short = findings.repair.is_none() && settings.cancel.is_cancelled();
            Ok(Findings { is_cut_short, ..findings })
        }
        Some(Unfinished::Cancelled) => {
            let tests = findings.report.tests;
            let found = findings.counterexample.is_some().then_some(findings);
            Err(Unfinished::Interrupted(Box::new(Interruption { passed, tests, found })))
        }
        Some(trouble) => Err(trouble),
    }
}

/// Models and patterns lead to the smallest board, so they are sought even where no cause is wanted.
fn forget_the_cause(findings: &mut Findings) {
    (findings.diagnosis, findings.other_problem, findings.symptoms) = (None, None, None);
    findings.warnings.clear();
    // That two runs differ is a part of showing the board.
    findings.pattern.take_if(|pattern| !matches!(pattern, Pattern::Unsteady { .. }));
}

/// Finds the board to show for a failure, and adds what runs of the program can tell of its cause.
fn explain(exam: &mut Examination<'_>, failure: &Trial, findings: &mut Findings) -> Counterexample {
    (findings.pattern, findings.diagnosis, findings.other_problem) = (None, None, None);
    let as_it_is = failure.counterexample(exam.problem());
    let unsteady =
        |again: Trial| Some(Pattern::Unsteady { again: again.run, answer: again.answer });
    let is_wrong_answer = failure.verdict() == Verdict::WrongAnswer;
    let wants_cause = findings.show >= Show::Cause;

    // 4. Each run that breaks a limit costs all of that limit, so such a board is not shrunk. Nor is
    //    a tiny one that takes long to crash on, as in a recursion a million calls deep.
    let is_slow_crash = failure.run.cpu > SLOW_CRASH && failure.board.width() <= 2;
    if !is_wrong_answer && (failure.verdict() != Verdict::RuntimeError || is_slow_crash) {
        findings.slowness = wants_cause.then(|| slowness::find(exam, failure)).flatten();
        return as_it_is;
    }

    // 5. It may want another input format. All that follows takes for granted that a board always
    //    gets the same result.
    findings.format = formats::wanted(exam);
    if let Some(again) = exam.other_result(failure, 1) {
        findings.pattern = unsteady(again);
        return as_it_is;
    }

    // 6. It may be a right solution of the other problem.
    let other_problem = other_problem::find(exam, failure);
    if other_problem.is_some() && exam.log().iter().any(|trial| trial.run.cpu > SLOW_RUN) {
        findings.other_problem = other_problem;
        return as_it_is;
    }

    // 7. Look wider than the one board, and seek the mistakes that predict the answers.
    patterns::survey(exam, failure);
    let follows_the_board = is_wrong_answer && patterns::same_output(exam.log(), failure).is_none();
    let mut suspects = if follows_the_board { Suspects::find(exam) } else { None };

    // 8. Shrink. A model has been shrunk from many starts already, at no cost in runs. The new
    //    boards may refute the suspects.
    let (known, starts) = (exam.log().len(), if suspects.is_some() { 1 } else { STARTS });
    let (smallest, minimal) = smallest::find(exam, failure, starts);
    if suspects.as_mut().is_some_and(|suspects| !suspects.best_survives(&exam.log()[known..])) {
        suspects = Suspects::find(exam);
    }

    // 9. Shrinking prefers the runs that failed by chance, if there are any.
    let found = smallest.counterexample(exam.problem());
    if let Some(again) = exam.other_result(&smallest, REPEATS) {
        findings.pattern = unsteady(again);
        return found;
    }

    // 10. What the runs show by themselves outranks a model.
    findings.pattern = patterns::find(exam.log(), &smallest);
    let suspects = suspects.filter(|_| findings.pattern.is_none());
    findings.diagnosis = suspects.and_then(|suspects| suspects.diagnosis(exam.log(), &smallest));
    findings.other_problem = other_problem.filter(|&other| other_problem::fits(exam.log(), other));
    Counterexample { minimal, ..found }
}
