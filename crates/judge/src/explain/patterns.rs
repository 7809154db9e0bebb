//! What the runs show by themselves, with no model of the program.

use rustc_hash::FxHashSet;

use crate::boards::bulk;
use crate::trials::Trial;
use crate::{Pattern, Symptoms, Verdict};

/// "Whatever the board" is said only after boards with this many different right answers.
const DIFFERENT_ANSWERS: usize = 3;
/// Below this size, a board is too small for "only on larger boards" to mean anything. At
/// this size, code that is written for the game's own 4×4 starts to fail.
const LARGE: usize = 5;
/// With no more tiles than this, a large board is not hard in any way but its size.
const NEARLY_EMPTY: usize = 3;

/// The pattern that `failure` is a part of.
pub(super) fn find(log: &[Trial], failure: &Trial) -> Option<Pattern> {
    [same_output, same_crash, large_boards].into_iter().find_map(|pattern| pattern(log, failure))
}

fn are_varied(trials: &[&Trial]) -> bool {
    FxHashSet::from_iter(trials.iter().map(|trial| trial.expected)).len() >= DIFFERENT_ANSWERS
}

/// Nine boards in ten are enough, since many programs treat N = 1 separately.
pub(super) fn same_output(log: &[Trial], failure: &Trial) -> Option<Pattern> {
    let finished = Vec::from_iter(log.iter().filter(|trial| trial.has_finished()));
    let mut same = finished.clone();
    same.retain(|trial| match failure.answer {
        Some(_) => trial.answer == failure.answer,
        None => trial.run.stdout.trim() == failure.run.stdout.trim(),
    });
    let holds = failure.has_finished() && 10 * same.len() >= 9 * finished.len();
    (holds && are_varied(&same))
        .then_some(Pattern::SameOutput { same: same.len(), boards: finished.len() })
}

fn same_crash(log: &[Trial], failure: &Trial) -> Option<Pattern> {
    // Messages hold indices, addresses and the numbers of threads.
    let words = |trial: &Trial| trial.run.stderr.replace(|c: char| c.is_ascii_digit(), "");
    let is_same =
        |trial: &Trial| trial.run.ending == failure.run.ending && words(trial) == words(failure);
    (!failure.has_finished() && log.iter().all(is_same) && are_varied(&Vec::from_iter(log)))
        .then_some(Pattern::SameCrash { boards: log.len() })
}

fn large_boards(log: &[Trial], failure: &Trial) -> Option<Pattern> {
    let (size, tiles, _) = bulk(&failure.board);
    let smaller = Vec::from_iter(log.iter().filter(|trial| trial.board.width() < size));
    let holds =
        size >= LARGE && tiles <= NEARLY_EMPTY && smaller.iter().all(|trial| trial.is_right());
    (holds && are_varied(&smaller)).then_some(Pattern::LargeBoards { smaller: smaller.len() })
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
