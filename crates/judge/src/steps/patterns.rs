//! What the runs show by themselves, with no model of the program.

use rustc_hash::FxHashSet;

use crate::boards::bulk;
use crate::examination::{Examination, Trial};
use crate::{Ending, Findings, Pattern, Symptoms, Verdict};

/// "Whatever the board" is said only after boards with this many different right answers.
const DIFFERENT_ANSWERS: usize = 3;
/// Below this size, a board is too small for "only on larger boards" to mean anything. At
/// this size, code that is written for the game's own 4×4 starts to fail.
const LARGE: usize = 5;
/// With no more tiles than this, a large board is not hard in any way but its size.
const NEARLY_EMPTY: usize = 3;

/// Runs some small boards, for patterns and models to be seen in. A crash needs none for models.
pub(crate) fn survey(exam: &mut Examination<'_>, failure: &Trial) {
    let boards = match failure.has_finished() {
        true => [exam.spread(2, 12), exam.spread(5, 30)].concat(),
        false => exam.spread(4, 4),
    };
    // As many as the budget allows will do.
    let _ = exam.sample(&boards);
}

/// The pattern that `failure` is a part of.
pub(crate) fn find(log: &[Trial], failure: &Trial) -> Option<Pattern> {
    [same_output, same_crash, large_boards].into_iter().find_map(|pattern| pattern(log, failure))
}

fn are_varied(trials: &[&Trial]) -> bool {
    FxHashSet::from_iter(trials.iter().map(|trial| trial.expected)).len() >= DIFFERENT_ANSWERS
}

/// Nine boards in ten are enough, since many programs treat N = 1 separately.
pub(crate) fn same_output(log: &[Trial], failure: &Trial) -> Option<Pattern> {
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
    let holds = size >= LARGE
        && tiles <= NEARLY_EMPTY
        && smaller.iter().all(|trial| trial.is_right() && !trial.is_untidy());
    (holds && are_varied(&smaller)).then_some(Pattern::LargeBoards { smaller: smaller.len() })
}

/// Adds the verdict of the counterexample, and what all the other runs add to it.
pub(crate) fn sum_up(log: &[Trial], findings: &mut Findings) {
    let Some(found) = &findings.counterexample else { return };
    findings.report.verdict = Verdict::of_a_failure(found.run.ending);
    let is_wrong_number = found.run.ending == Ending::Exited(0) && !found.has_right_value();
    findings.symptoms = is_wrong_number.then(|| symptoms(log));

    let ways: [fn(&Trial) -> bool; 3] = [
        Trial::is_untidy,
        |trial| trial.verdict() == Verdict::RuntimeError && !trial.run.ending.may_be_bad_luck(),
        |trial| !trial.has_finished() && trial.verdict() != Verdict::RuntimeError,
    ];
    for way in ways {
        let failing = || log.iter().filter(|trial| way(trial));
        if failing().all(|trial| trial.board != found.board) {
            let smallest = failing().min_by_key(|trial| bulk(&trial.board));
            findings
                .other_failures
                .extend(smallest.map(|one| one.counterexample(findings.problem)));
        }
    }
}

fn symptoms(log: &[Trial]) -> Symptoms {
    let mut seen = Symptoms::default();
    for trial in log.iter().filter(|trial| trial.has_finished()) {
        seen.boards += 1;
        let Some(answer) = trial.answer else {
            seen.unanswered += 1;
            continue;
        };
        seen.too_high += usize::from(answer > trial.expected as i64);
        seen.too_low += usize::from(answer < trial.expected as i64);
        seen.not_a_tile += usize::from(answer < 2 || answer.count_ones() != 1);
    }
    seen
}
