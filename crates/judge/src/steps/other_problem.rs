//! A right solution that is judged by the wrong number of moves.

use slide2048_engine::Board;

use crate::Problem;
use crate::boards::answer;
use crate::examination::{Examination, Trial};

/// How many boards must show that the program makes no fewer moves, and how many no more.
const EACH_WAY: usize = 3;

/// The other problem, if the program's answers are those of exactly its number of moves.
pub(crate) fn find(exam: &mut Examination<'_>, failure: &Trial) -> Option<Problem> {
    let other = match exam.problem() {
        Problem::FiveMoves => Problem::TenMoves,
        Problem::TenMoves => Problem::FiveMoves,
    };
    if !agrees(failure, other) {
        return None;
    }
    let differs = exam.first(&telling_boards(other), |trial| !agrees(trial, other)).ok()?;
    (differs.is_none() && fits(exam.log(), other)).then_some(other)
}

/// Whether every run that ended gave the answer to `problem`.
pub(crate) fn fits(log: &[Trial], problem: Problem) -> bool {
    log.iter().filter(|trial| trial.has_finished()).all(|trial| agrees(trial, problem))
}

fn agrees(trial: &Trial, problem: Problem) -> bool {
    trial.answer == Some(answer(&trial.board, problem.moves()) as i64)
}

/// The smallest boards of a suite on which one move less, or one more, gives another answer.
fn telling_boards(problem: Problem) -> Vec<Board> {
    let (suite, moves) = (problem.chosen(), problem.moves());
    let telling = |other: u16| {
        let tells = move |board: &&Board| answer(board, other) != answer(board, moves);
        suite.iter().filter(tells).take(EACH_WAY).cloned()
    };
    telling(moves - 1).chain(telling(moves + 1)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_suite_has_enough_small_boards_that_tell() {
        for problem in [Problem::FiveMoves, Problem::TenMoves] {
            let sizes = Vec::from_iter(telling_boards(problem).iter().map(Board::width));
            assert!(
                sizes.len() == 2 * EACH_WAY && sizes.iter().all(|&size| size <= 6),
                "{sizes:?}"
            );
        }
    }
}
