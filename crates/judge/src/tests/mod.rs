//! The judge's logic, tested on programs that are functions, so that no process has to start.

mod boards;
mod cost;
mod diagnosis;
mod flow;
mod formats;
mod learners;
mod levels;
mod models;
mod paired_slips;
mod patterns;
mod slowness;
mod verdicts;
mod warmth;

use std::time::Duration;

use slide2048_engine::Board;

use crate::mistakes::{Graph, Model};
use crate::{Ending, Error, Findings, Limits, Mistake, Problem, Run, Runner, Settings, judge};

struct Fake<F>(F);

impl<F: Fn(&Board) -> (Ending, String) + Sync> Runner for Fake<F> {
    fn run(&self, board: &Board, _: usize, _: &dyn Fn() -> bool) -> Result<Option<Run>, Error> {
        assert!(Problem::admits(board), "the judge could not give {board:?}");
        let (ending, stdout) = self.0(board);
        Ok(Some(Run { ending, stdout, stderr: String::new(), cpu: Duration::ZERO }))
    }

    fn limits(&self) -> Limits {
        Limits { cpu: Duration::from_secs(1), memory: 0 }
    }
}

fn findings(settings: &Settings, program: impl Fn(&Board) -> (Ending, String) + Sync) -> Findings {
    judge(&Fake(program), settings, &|_| {}).unwrap()
}

fn judge_printing(program: impl Fn(&Board) -> String + Sync) -> Findings {
    findings(&Settings::new(Problem::FiveMoves), |board| (Ending::Exited(0), program(board)))
}

/// What a program with these mistakes answers.
fn modelled(mistakes: &[Mistake], moves: u16, board: &Board) -> u64 {
    let model = Model::with(mistakes, moves);
    model
        .predict(&mut Graph::new(board, model.rules))
        .map_or_else(|| crate::boards::answer(board, moves), |guess| guess.0)
}

fn variants(id: &str, moves: u16) -> Vec<Mistake> {
    Mistake::all(moves).into_iter().filter(|mistake| mistake.id() == id).collect()
}

fn right(board: &Board) -> (Ending, String) {
    (Ending::Exited(0), crate::boards::answer(board, 5).to_string())
}

fn five_moves() -> Settings {
    Settings::new(Problem::FiveMoves)
}

fn board(text: &str) -> Board {
    text.parse().unwrap()
}
