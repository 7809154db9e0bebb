//! One run on a board of the user's choice, in the place of a whole check.

use slide2048_engine::{Board, Direction};
use slide2048_watch::Played;

use super::building::{Program, run_an_empty_program};
use super::watching;
use crate::examination::Examination;
use crate::output::Spot;
use crate::{Counterexample, Findings, Runner, Settings, Stage, Unfinished, Verdict};

/// What to run a program on.
#[derive(Clone, Debug)]
pub struct OneBoard {
    /// The input. [`Problem::admits`](crate::Problem::admits) must hold for it.
    pub board: Board,
    /// Moves to watch the program's own code make from it, if there are any.
    pub moves: Vec<Direction>,
}

impl OneBoard {
    /// No more moves should be asked for, since each may cost a run.
    pub const MOST_MOVES: usize = 20;
}

/// What came of it.
#[derive(Debug)]
pub struct OneRun {
    /// The run and the right answer, though the two may agree.
    pub result: Counterexample,
    /// The moves that were asked for.
    pub moves: Vec<Direction>,
    /// What its code made of them.
    pub played: Played,
}

impl OneRun {
    /// Whether every move was seen, and gave the board of the rules.
    pub fn has_right_moves(&self) -> bool {
        self.played.boards.len() == self.moves.len()
            && self.played.differs_at(&self.result.board, &self.moves).is_none()
    }
}

pub(crate) fn run(
    OneBoard { board, moves }: &OneBoard,
    runner: &dyn Runner,
    program: Option<&Program<'_>>,
    settings: &Settings,
    news: &(dyn Fn(Stage) + Sync),
) -> Result<Findings, Unfinished> {
    let mut exam = Examination::new(runner, settings, news);
    let mut findings = Findings::new(settings, runner.limits());
    findings.in_browser = runner.runtime().in_browser;
    news(Stage::Testing(1));
    let Some(mut trial) = exam.run_keeping_output(board) else {
        return Err(exam.end().unwrap_or(Unfinished::Cancelled));
    };
    // Among debug lines, a number that stands alone is the likeliest answer.
    if let Some(answer) = Spot::LastAlone.answer_of(&trial.run) {
        exam.read_answers_at(Spot::LastAlone);
        trial.answer = Some(answer);
    }
    if let Some(program) = program {
        findings.notes = program.notes(settings)?;
        if !trial.has_finished() {
            run_an_empty_program(program.toolchain, program.build.source, settings)?;
        }
    }
    let report = &mut findings.report;
    report.verdict = if trial.is_untidy() { Verdict::WrongAnswer } else { trial.verdict() };
    (report.tests, report.tests_run, report.slowest) = (1, 1, trial.run.cpu);
    report.peak_memory = runner.peak_memory();

    let result = trial.counterexample(settings.problem);
    let played = match moves.is_empty() {
        true => Played::default(),
        false => watching::played(&mut exam, program, &result, moves),
    };
    findings.counterexample = (report.verdict != Verdict::Accepted).then(|| result.clone());
    findings.one_run = Some(OneRun { result, moves: moves.clone(), played });
    exam.end().map_or(Ok(findings), Err)
}
