//! The small boards that explanations are tested on.

use std::convert::Infallible;

use slide2048_engine::Board;

use super::prediction::{Predictor, disagree, with_and_without};
use crate::boards::{Dice, answer, bulk, square, turns};
use crate::examination::Trial;
use crate::mistakes::Model;
use crate::shrink::shrink;
use crate::{Family, Mistake, Problem, Verdict};

/// For each mistake, the boards on which it is asked to show.
const CONFIRMATIONS: usize = 16;
/// A common mistake shows often enough on one probe in this many.
const SAMPLE_STEP: usize = 7;
/// The failing boards that are tried again at a larger size, where a mistake depends on the size.
const ENLARGED: usize = 4;
/// Starts from which a model's own smallest failure is sought.
const MODEL_STARTS: usize = 40;

/// Many boards, small first. Models are tried on all of them, the program on a few.
pub(super) fn for_problem(problem: Problem) -> Vec<Board> {
    // The five-move suite is rich in small boards that need many moves, whatever the limit.
    let mut boards = [Problem::FiveMoves.chosen(), problem.chosen()].concat();
    boards.retain(|board| board.width() <= 5);
    let dice = &mut Dice::new(0, 0);
    // Some mistakes differ on one board in 300, and at five moves a model takes only microseconds.
    let count = if problem == Problem::FiveMoves { 2500 } else { 300 };
    for size in [2, 3, 3, 4, 4, 4, 5, 5].into_iter().cycle().take(count) {
        let mix = dice.mix();
        boards.push(square(&dice.cells(size, &mix)));
    }
    boards.extend(chains());
    for index in 0..8 {
        let draw = |family: Family| family.board(2 + index % 5, problem.moves(), 0, index as u64);
        boards.extend([Family::Stuck, Family::AtTheLimits].into_iter().flat_map(draw));
    }
    boards.sort_by_cached_key(|board| (bulk(board), board.to_rows()));
    boards.dedup();
    boards
}

/// Every 3×3 board with the tiles 2, or 2 2, or 2 2 4, or 2 2 4 8. The smallest failure of a mistake is
/// often one of these, and shrinking seldom arrives there.
fn chains() -> Vec<Board> {
    let (mut boards, mut layer) = (Vec::new(), vec![[0; 9]]);
    for tile in [2, 2, 4, 8] {
        let add = |cells: [u64; 9]| {
            let gaps = (0..9).filter(move |&at| cells[at] == 0);
            gaps.map(move |gap| std::array::from_fn(|at| if at == gap { tile } else { cells[at] }))
        };
        layer = layer.into_iter().flat_map(add).collect();
        boards.extend(layer.iter().map(|cells| square(cells)));
    }
    boards
}

/// Boards on which an explanation is most likely to be caught out: some of every size on which each
/// of its mistakes shows, the smallest that it fails, and the program's smallest failure, turned.
pub(super) fn challenge(
    mistakes: &[Mistake],
    moves: u16,
    probes: &[Board],
    log: &[Trial],
) -> Vec<Board> {
    let mut boards = Vec::from_iter(smallest_failure(&Model::with(mistakes, moves), moves, probes));
    for index in 0..mistakes.len() {
        let models = with_and_without(mistakes, index, moves);
        let among = |step| {
            Vec::from_iter(probes.iter().step_by(step).filter(|board| disagree(&models, board)))
        };
        let showing = Some(among(SAMPLE_STEP)).filter(|sample| sample.len() >= 2 * CONFIRMATIONS);
        let showing = showing.unwrap_or_else(|| among(1));
        let step = showing.len().div_ceil(CONFIRMATIONS).max(1);
        boards.extend(showing.into_iter().step_by(step).cloned());
    }
    // A rare mistake may show on no probe, and often on these.
    let failing = log.iter().filter(|trial| trial.verdict() == Verdict::WrongAnswer);
    let smallest = failing.clone().map(|trial| trial.board.clone()).min_by_key(bulk);
    boards.extend(smallest.into_iter().flat_map(turns));
    // On small boards, a program that always stops early fits too. At this side the mistake is gone.
    if mistakes.iter().any(|mistake| mistake.depends_on_size()) {
        let side = usize::from(Model::with(mistakes, moves).moves());
        let small = failing.filter(|trial| trial.board.width() < side);
        boards.extend(small.rev().take(ENLARGED).map(|trial| enlarged(&trial.board, side)));
    }
    boards
}

/// The same tiles, with empty rows and columns added up to this side.
fn enlarged(board: &Board, side: usize) -> Board {
    let tile = |at| board.get(at / side, at % side).unwrap_or(0);
    square(&Vec::from_iter((0..side * side).map(tile)))
}

fn smallest_failure(model: &Model, moves: u16, probes: &[Board]) -> Option<Board> {
    let fails = |board: &Board| {
        let guess = Predictor::new(board).predict(model);
        guess.is_some_and(|guess| !guess.fits(answer(board, moves) as i64))
    };
    let shrunk = |start: &Board| {
        let mut board = start.clone();
        let Ok(()) =
            shrink::<Infallible>(&mut board, &mut |boards| Ok(boards.iter().position(fails)));
        board
    };
    probes.iter().filter(|board| fails(board)).take(MODEL_STARTS).map(shrunk).min_by_key(bulk)
}
