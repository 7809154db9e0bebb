//! After a failure: gather evidence, seek the cause and shrink the board, within a budget.

use slide2048_engine::Board;

use crate::boards::bulk;
use crate::diagnose::Inquiry;
use crate::shrink::shrink;
use crate::trials::{Trial, Trials};
use crate::{Error, Problem, Symptoms, Verdict};

/// More boards tried after the first failure, for evidence and for other starts.
const EVIDENCE: usize = 36;

/// About `count` boards of the suite, evenly from those up to a size.
pub(crate) fn spread(suite: &[Board], size: usize, count: usize) -> Vec<Board> {
    let small = &suite[..suite.partition_point(|board| board.width() <= size)];
    small.iter().step_by(small.len().div_ceil(count)).cloned().collect()
}

/// Finds the smallest board with the same verdict, and for a wrong answer its cause. Also says
/// whether shrinking ran to its end.
pub(crate) fn explain(
    trials: &mut Trials<'_>,
    problem: Problem,
    suite: &[Board],
    failure: &Trial,
) -> Result<(Trial, bool, Option<Inquiry>), Error> {
    let verdict = failure.verdict();
    trials.sample(&spread(suite, 2, EVIDENCE))?;
    trials.sample(&spread(suite, 5, EVIDENCE))?;
    let mut inquiry = (verdict == Verdict::WrongAnswer).then(|| Inquiry::new(problem));
    if let Some(inquiry) = &mut inquiry {
        inquiry.pursue(trials)?;
    }
    // A model has already been shrunk from many starts, at no cost in runs.
    let modelled = inquiry.as_mut().is_some_and(|inquiry| inquiry.has_suspect(&trials.log));
    let scale = if trials.is_quick() { 8 } else { 1 };
    let (for_other_starts, in_all) = (trials.spent + 150 * scale, trials.spent + 1000 * scale);

    let mut starts: Vec<_> = trials
        .log
        .iter()
        .filter(|trial| trial.verdict() == verdict)
        .map(|trial| trial.board.clone())
        .collect();
    starts.sort_by_key(bulk);
    starts.truncate(if modelled { 1 } else { 8 });
    let mut best = (failure.board.clone(), false);
    for (index, mut board) in starts.into_iter().enumerate() {
        let good_enough = bulk(&best.0) <= (2, 2, 4);
        if index > 0 && (trials.spent > for_other_starts || good_enough) {
            break;
        }
        let minimal = shrink_within(trials, &mut board, verdict, in_all)?;
        if index == 0 || bulk(&board) < bulk(&best.0) {
            best = (board, minimal);
        }
    }
    // Shrinking tried more boards, which may have refuted the explanation.
    if let Some(inquiry) = &mut inquiry {
        inquiry.pursue(trials)?;
    }
    let trial = trials.log.iter().find(|trial| trial.board == best.0).unwrap_or(failure);
    Ok((trial.clone(), best.1, inquiry))
}

/// Shrinks by running the program. False if `budget` ran out first.
fn shrink_within(
    trials: &mut Trials<'_>,
    board: &mut Board,
    verdict: Verdict,
    budget: usize,
) -> Result<bool, Error> {
    const AT_ONCE: usize = 16;
    let mut oracle = |boards: &[Board]| {
        for (chunk, boards) in boards.chunks(AT_ONCE).enumerate() {
            if trials.spent > budget {
                return Err(None);
            } else if let Some((index, _)) =
                trials.find(boards, |trial| trial.verdict() == verdict)?
            {
                return Ok(Some(chunk * AT_ONCE + index));
            }
        }
        Ok(None)
    };
    match shrink(board, &mut oracle) {
        Ok(()) => Ok(true),
        Err(None) => Ok(false),
        Err(Some(error)) => Err(error),
    }
}

pub(crate) fn symptoms(log: &[Trial]) -> Symptoms {
    let wrong = || log.iter().filter(|trial| trial.verdict() == Verdict::WrongAnswer);
    let mut seen = Symptoms {
        smallest_size: wrong().map(|trial| trial.board.width()).min().unwrap_or(0),
        ..Symptoms::default()
    };
    for trial in log.iter().filter(|trial| trial.has_finished()) {
        seen.boards += 1;
        seen.smaller_boards += usize::from(trial.board.width() < seen.smallest_size);
    }
    for trial in wrong() {
        seen.too_high += usize::from(trial.answer > Some(trial.expected as i64));
        seen.too_low +=
            usize::from(trial.answer.is_some_and(|answer| answer < trial.expected as i64));
        seen.not_a_tile +=
            usize::from(trial.answer.is_none_or(|answer| answer < 2 || answer.count_ones() != 1));
    }
    seen
}
