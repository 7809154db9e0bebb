//! A warm run never decides against a program.

use std::sync::Mutex;

use super::*;
use crate::boards::answer;
use crate::{Job, Outcome, Runtime, Stage, Verdict};

/// A program that is told whether its run is warm. It notes each run.
struct Hosted<F>(F, Mutex<Vec<(Board, bool)>>);

impl<F: Fn(&Board, bool) -> (Ending, String) + Sync> Runner for Hosted<F> {
    fn run(&self, board: &Board, _: usize, _: &dyn Fn() -> bool) -> Result<Option<Run>, Error> {
        Ok(self.run_job(&Job::usual(board, self.limits()), 0, &|| false)?.map(|it| it.run))
    }

    fn run_job(&self, job: &Job, _: usize, _: &dyn Fn() -> bool) -> Result<Option<Outcome>, Error> {
        let board = job.input.parse().unwrap_or_else(|_| board("1/2"));
        let (ending, stdout) = self.0(&board, job.is_warm);
        self.1.lock().unwrap().push((board, job.is_warm));
        let stderr = if job.is_warm { "warm" } else { "" }.to_owned();
        Ok(Some(Outcome { run: Run { ending, stdout, stderr, cpu: Duration::ZERO }, trace: None }))
    }

    fn limits(&self) -> Limits {
        Limits { cpu: Duration::from_secs(1), memory: 0 }
    }

    fn runtime(&self) -> Runtime {
        Runtime { has_warm_runs: true, ..Runtime::default() }
    }
}

/// The findings, and the boards that ran fresh. Whatever is shown must be from a fresh run.
fn hosted(program: impl Fn(&Board, bool) -> (Ending, String) + Sync) -> (Findings, Vec<Board>) {
    let runner = Hosted(program, Mutex::default());
    let found = judge(&runner, &five_moves(), &|_| {}).unwrap();
    let mut shown = found.counterexample.iter().chain(&found.other_failures);
    assert!(shown.all(|one| one.run.stderr.is_empty()));
    let fresh = runner.1.into_inner().unwrap().into_iter().filter(|&(_, is_warm)| !is_warm);
    (found, fresh.map(|(board, _)| board).collect())
}

fn wrong() -> (Ending, String) {
    (Ending::Exited(0), "3".into())
}

#[test]
fn a_right_program_runs_fresh_on_the_largest_boards_and_few_others() {
    let (found, fresh) = hosted(|board, _| right(board));
    assert_eq!(found.report.verdict, Verdict::Accepted);
    let mut largest = Problem::FiveMoves.suite().into_iter().filter(|board| board.width() == 20);
    assert!(largest.all(|board| fresh.contains(&board)) && fresh.len() <= 12, "{fresh:?}");
}

#[test]
fn a_program_that_fails_only_warm_is_accepted_on_fresh_runs() {
    let failures =
        [wrong(), (Ending::Exited(1), String::new()), (Ending::OutOfTime, String::new())];
    for (failure, from) in failures.iter().flat_map(|failure| [(failure, 2), (failure, 4)]) {
        let (found, fresh) = hosted(|board, is_warm| match is_warm && board.width() >= from {
            true => failure.clone(),
            false => right(board),
        });
        assert_eq!(found.report.verdict, Verdict::Accepted);
        let suite = Problem::FiveMoves.suite();
        assert!(suite.iter().all(|board| board.width() < from || fresh.contains(board)));
    }
}

#[test]
fn noise_that_comes_only_warm_is_no_wrong_answer() {
    let (found, _) = hosted(|board, is_warm| {
        let noise = if is_warm && board.width() == 5 { "start\n" } else { "" };
        (Ending::Exited(0), format!("{noise}{}", answer(board, 5)))
    });
    assert_eq!(found.report.verdict, Verdict::Accepted);
}

#[test]
fn a_program_that_passes_only_warm_fails_on_its_smallest_board() {
    let (found, _) =
        hosted(|board, is_warm| if is_warm || board.width() == 1 { right(board) } else { wrong() });
    assert_eq!((found.report.tests_run, found.counterexample.unwrap().board.width()), (3, 2));
}

#[test]
fn a_smaller_board_that_fails_only_warm_is_not_the_counterexample() {
    let suite = Problem::FiveMoves.suite();
    let (found, _) = hosted(|board, is_warm| {
        let fails = board.width() >= 4 || (is_warm && !suite.contains(board));
        if fails { wrong() } else { right(board) }
    });
    let found = found.counterexample.unwrap();
    assert!(found.minimal && found.board.width() == 4, "{:?}", found.board);
}

#[test]
fn shrinking_finishes_where_runs_are_warm() {
    // Few of the boards near a failing one fail, so each step takes many runs.
    let start = Problem::FiveMoves.suite().into_iter().rfind(|board| board.width() == 8).unwrap();
    let is_rare = |board: &Board| board.width() == 8 && board.sum() % 62 == start.sum() % 62;
    let program = |board: &Board| if is_rare(board) { wrong() } else { right(board) };
    assert!(!findings(&five_moves(), program).counterexample.unwrap().minimal);
    assert!(hosted(|board, _| program(board)).0.counterexample.unwrap().minimal);
}

#[test]
fn a_hang_is_waited_for_once_warm_and_once_fresh() {
    let (found, fresh) = hosted(|board, _| match board.width() {
        3 => (Ending::OutOfTime, String::new()),
        _ => right(board),
    });
    let hung = found.counterexample.unwrap().board;
    assert_eq!(fresh.iter().filter(|&board| *board == hung).count(), 1);
}

#[test]
fn the_verdict_is_told_before_any_run_that_explains_it() {
    let program = |board: &Board, _| if board.width() >= 3 { wrong() } else { right(board) };
    let (runner, heard) = (Hosted(program, Mutex::default()), Mutex::new(Vec::new()));
    let news = |stage: Stage<'_>| {
        if let Stage::Found(so_far) = stage {
            let board = so_far.counterexample.as_ref().map(|found| found.board.clone());
            let runs = runner.1.lock().unwrap().len();
            heard.lock().unwrap().push((so_far.report.verdict, runs, board));
        }
    };
    let found = judge(&runner, &Settings { jobs: 1, ..five_moves() }, &news).unwrap();
    let [(verdict, runs, None), (_, _, shown)] = &heard.into_inner().unwrap()[..] else { panic!() };
    assert_eq!((*verdict, *runs), (Verdict::WrongAnswer, found.report.tests_run + 2));
    assert_eq!(*shown, found.counterexample.map(|found| found.board));
}
