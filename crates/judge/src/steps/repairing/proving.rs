//! Real runs of a changed text.

use std::time::{Duration, Instant};

use slide2048_engine::Board;
use slide2048_repair::{Change, Prover, Rejection, changed};
use slide2048_watch::{Code, Fault, Tally};

use crate::boards::more_random;
use crate::examination::{Examination, Trial};
use crate::steps::building::Program;
use crate::steps::{testing, watching};
use crate::{
    Counterexample, Ending, Error, Findings, Fix, Job, Limits, NotBuilt, Outcome, Proof, Purpose,
    Run, Runner, Runtime, Settings, Stage, Step,
};

/// The random boards that a whole fix must pass after the tests.
const RANDOM: usize = 60;
/// After so long, no more changes are sought, and no more is proved. A browser has no such limits.
const SEEKING: Duration = Duration::from_secs(12);
const PROVING: Duration = Duration::from_secs(19);
/// Fewer boards than this prove too little of a move.
const FEWEST_WATCHED: usize = 10;
/// The side and the number of the boards that show that a crash is gone.
const FEW: (usize, usize) = (5, 20);

pub(super) struct Proving<'a> {
    exam: &'a Examination<'a>,
    program: &'a Program<'a>,
    findings: &'a Findings,
    started: Option<Instant>,
    /// The boards that have caught a text, the latest first.
    catching: Vec<Board>,
    found: &'a Counterexample,
    /// What watching the user's own text showed, once that has been done.
    own_tally: Option<Option<Tally>>,
    /// Changes to the moves whose check ran out of time, and what watching showed with them.
    unfinished: Option<(Vec<Change>, Tally)>,
    /// The proof of the last text that was accepted.
    pub accepted: Option<Proof>,
}

impl<'a> Proving<'a> {
    pub fn new(
        exam: &'a Examination<'a>,
        program: &'a Program<'a>,
        findings: &'a Findings,
        found: &'a Counterexample,
    ) -> Self {
        let (started, catching) =
            ((!findings.in_browser).then(Instant::now), vec![found.board.clone()]);
        let (own_tally, unfinished, accepted) = Default::default();
        Self { exam, program, findings, started, catching, found, own_tally, unfinished, accepted }
    }

    fn is_past(&self, limit: Duration) -> bool {
        self.exam.settings.cancel.is_cancelled()
            || self.started.is_some_and(|started| started.elapsed() > limit)
    }

    /// Whether the search was cut short.
    pub fn is_out_of_time(&self) -> bool {
        self.is_past(SEEKING)
    }

    fn try_first(&mut self, board: &Board) {
        self.catching.retain(|other| other != board);
        self.catching.insert(0, board.clone());
    }

    fn text(&self, changes: &[Change]) -> String {
        changed(&self.program.build.source.text, changes)
    }

    pub fn fix(&self, changes: &[Change], steps: Vec<Step>, still_fails: bool) -> Fix {
        let source = self.program.build.source;
        let (file, saved, changed) =
            (source.name.clone(), source.saved.clone(), self.text(changes));
        Fix { file, saved, source: source.text.clone(), changed, steps, still_fails }
    }

    /// Builds a text anew, and examines it.
    fn examined<T>(
        &self,
        text: &str,
        work: impl FnMut(&mut Examination<'_>) -> T,
    ) -> Result<T, Rejection> {
        (!self.is_past(PROVING)).then_some(()).ok_or(Rejection::Untested)?;
        let built = self.program.copy(text, Purpose::Judging).map_err(|why| match why {
            NotBuilt::Refused(_) => Rejection::Other,
            _ => Rejection::Untested,
        })?;
        let runner = Leashed { runner: &*built.runner, is_over: &|| self.is_past(PROVING) };
        let settings = Settings { rounds: 0, ..self.exam.settings.clone() };
        let news = |stage: Stage<'_>| {
            matches!(stage, Stage::Ran).then(|| (self.exam.news)(stage)).unwrap_or(())
        };
        let mut exam = Examination::new(&runner, &settings, &news);
        let result = exam.beyond_doubt(work);
        exam.end().is_none().then_some(result).ok_or(Rejection::Untested)
    }

    fn tally(&self, text: &str) -> Option<Tally> {
        let code = &Code::new(self.program.build.source.language, text);
        (code.is_probed() && !self.is_past(PROVING))
            .then(|| watching::tally(self.exam, self.program, code))?
    }

    pub fn has_seen_a_wrong_move(&self) -> bool {
        self.findings
            .observation()
            .is_some_and(|seen| matches!(seen.fault, Fault::Move(_)) || seen.context.has_wrong_move)
    }

    /// That a move which was wrong follows the rules with these changes.
    pub fn of_moves(&mut self, changes: &[Change]) -> Option<Proof> {
        self.of_tally(&self.tally(&self.text(changes))?)
    }

    /// A slow program may get no whole check in time, though its moves were watched beside it.
    pub fn of_unfinished(&mut self) -> Option<(Vec<Change>, Proof)> {
        let (changes, tally) = self.unfinished.take()?;
        Some((changes, self.of_tally(&tally)?))
    }

    fn of_tally(&mut self, new: &Tally) -> Option<Proof> {
        (new.boards >= FEWEST_WATCHED).then_some(())?;
        let all_right = Proof::Move { directions: Vec::new(), boards: new.boards };
        // Three directions would mean that one move now goes the way of another.
        let is_all_right = !new.has_wrong_move && new.right.len() != 3;
        if is_all_right && self.has_seen_a_wrong_move() {
            return Some(all_right);
        }
        if self.own_tally.is_none() {
            self.own_tally = Some(self.tally(&self.program.build.source.text));
        }
        let old = self.own_tally.as_ref()?.as_ref()?;
        if is_all_right {
            return old.has_wrong_move.then_some(all_right);
        }
        let mended = Vec::from_iter(new.right.iter().filter(|one| old.wrong.contains(&one.0)));
        let boards =
            mended.iter().map(|one| one.1).min().filter(|&boards| boards >= FEWEST_WATCHED)?;
        Some(Proof::Move { directions: mended.iter().map(|one| one.0).collect(), boards })
    }

    /// The proof that a crash is gone, if there was one and it is, and whether a board still fails.
    pub fn on_a_few_boards(&self, changes: &[Change]) -> Option<(Option<Proof>, bool)> {
        let mut boards = self.exam.spread(FEW.0, FEW.1);
        boards.retain(|board| !self.catching.contains(board));
        let boards = [&self.catching[..], &boards].concat();
        let trials = self
            .examined(&self.text(changes), |exam| {
                let mut trials = exam.until(&boards, |trial| !trial.has_finished());
                let failure =
                    trials.iter().position(|trial| !trial.is_right() || trial.is_untidy());
                let again = failure.and_then(|at| exam.confirm(trials[at].clone()));
                trials.extend(again);
                trials
            })
            .ok()?;
        let has_ended =
            self.found.run.ending != Ending::Exited(0) && trials.iter().all(Trial::has_finished);
        let still_fails =
            trials.iter().any(|trial| !trial.is_warm && (!trial.is_right() || trial.is_untidy()));
        Some((has_ended.then_some(Proof::NoCrash { boards: boards.len() }), still_fails))
    }

    fn check(&self, text: &str) -> Result<Proof, Rejection> {
        self.examined(text, |exam| {
            let failure_among = |exam: &mut Examination<'_>, boards: &[Board]| {
                exam.until(boards, |trial| !trial.is_right())
                    .pop()
                    .filter(|trial| !trial.is_right())
            };
            let mut report = Findings::new(exam.settings, exam.runner.limits()).report;
            let failure =
                failure_among(exam, &self.catching).or_else(|| testing::run(exam, &mut report).1);
            match failure.or_else(|| failure_among(exam, &more_random(RANDOM))) {
                Some(failure) => Err(Rejection::Fails(failure.board, failure.expected)),
                None if testing::untidy_answer(exam).is_some() => Err(Rejection::Other),
                None => Ok(Proof::Accepted { tests: report.tests, random: RANDOM }),
            }
        })?
    }
}

impl Prover for Proving<'_> {
    fn is_stopped(&mut self) -> bool {
        (self.exam.news)(Stage::Repairing);
        self.is_past(SEEKING)
    }

    fn accept(&mut self, changes: &[Change], suspect: Option<&Board>) -> Result<(), Rejection> {
        let text = &self.text(changes);
        suspect.into_iter().for_each(|board| self.try_first(board));
        let (checked, tally) = std::thread::scope(|scope| {
            let start =
                || std::thread::Builder::new().spawn_scoped(scope, || self.tally(text)).ok();
            let thread = suspect.is_none().then(start).flatten();
            let checked = self.check(text);
            // With no thread, as in a browser, the two take turns.
            let later = || checked.is_ok().then(|| self.tally(text)).flatten();
            let tally = thread.map_or_else(later, |thread| thread.join().ok().flatten());
            (checked, tally)
        });
        match (&checked, &tally) {
            (Err(Rejection::Fails(board, _)), _) => self.try_first(board),
            (Err(Rejection::Untested), Some(tally))
                if changes.iter().all(|one| one.is_for_a_move) =>
            {
                self.unfinished = Some((changes.to_vec(), tally.clone()));
            }
            _ => {}
        }
        let proof = checked?;
        match tally {
            // Two faults may cancel in the answers.
            Some(tally) if tally.has_wrong_move => return Err(Rejection::Other),
            None if self.is_past(PROVING) => return Err(Rejection::Untested),
            _ => self.accepted = Some(proof),
        }
        Ok(())
    }
}

/// A runner whose runs end when the time for a fix is over.
struct Leashed<'a> {
    runner: &'a dyn Runner,
    is_over: &'a (dyn Fn() -> bool + Sync),
}

impl Runner for Leashed<'_> {
    fn run(
        &self,
        board: &Board,
        worker: usize,
        abandon: &dyn Fn() -> bool,
    ) -> Result<Option<Run>, Error> {
        Ok(self.run_job(&Job::usual(board, self.limits()), worker, abandon)?.map(|it| it.run))
    }

    fn run_job(
        &self,
        job: &Job,
        worker: usize,
        abandon: &dyn Fn() -> bool,
    ) -> Result<Option<Outcome>, Error> {
        if (self.is_over)() {
            Ok(None)
        } else {
            self.runner.run_job(job, worker, &|| abandon() || (self.is_over)())
        }
    }

    fn limits(&self) -> Limits {
        self.runner.limits()
    }

    fn expect(&self, jobs: &[Job]) {
        self.runner.expect(jobs);
    }

    fn runtime(&self) -> Runtime {
        self.runner.runtime()
    }
}
