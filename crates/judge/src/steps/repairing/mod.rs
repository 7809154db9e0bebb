//! The search for a fix. The repair crate finds changes, and only real runs prove them. Whatever goes
//! wrong here costs only the fix.

mod proving;
mod steps;

use std::panic::{AssertUnwindSafe, catch_unwind};

use slide2048_engine::Board;
use slide2048_repair::{Change, Found, Task, can_seek};
use slide2048_source::Outline;

use super::building::Program;
use crate::boards::{answer, bulk};
use crate::examination::Examination;
use crate::{Cause, Ending, Findings, Fix, Proof, Repair, Stage};
use proving::Proving;

/// The simulator gets so many boards that the program failed, and so many others.
const FAILED: usize = 4;
const OTHERS: usize = 8;
/// The largest sides of those. It is slow on larger boards.
const LARGEST_FAILED: usize = 4;
const LARGEST_OTHER: usize = 3;
/// How many fixes that are not whole get a real run.
const PARTIAL_TRIES: usize = 2;

/// There is no result if no fix is sought for such a failure, or the check is cancelled.
pub(crate) fn seek(
    exam: &Examination<'_>,
    program: &Program<'_>,
    findings: &Findings,
) -> Option<Repair> {
    let (source, found) = (program.build.source, findings.counterexample.as_ref()?);
    if matches!(findings.cause()?, Cause::OtherFormat(_) | Cause::NoMain) {
        return None;
    }
    let outline = &Outline::new(source.language, source.text.clone()).filter(can_seek)?;
    (exam.news)(Stage::Repairing);
    let is_only_slow = findings.slowness.is_some()
        || (found.run.ending == Ending::OutOfTime && found.board.width() > LARGEST_FAILED);
    let cases = cases(exam, Some(&found.board).filter(|_| !is_only_slow));
    let marks = findings
        .observation()
        .and_then(|seen| seen.place.as_ref())
        .into_iter()
        .flat_map(|place| &place.marks);
    let marked = marks.map(|mark| mark.line).collect();
    let task = Task {
        outline,
        marked,
        moves: exam.problem().moves(),
        cases,
        is_only_slow,
        jobs: exam.settings.jobs,
    };
    let proving = &mut Proving::new(exam, program, findings, found);
    let search = AssertUnwindSafe(|| {
        let Found { whole, partial, has_tried_the_move } = slide2048_repair::seek(&task, proving);
        let fix = match whole {
            Some(changes) => whole_fix(proving, outline, &changes),
            None => unfinished_fix(proving, outline).or_else(|| {
                let mut best = partial.iter().take(PARTIAL_TRIES);
                best.find_map(|changes| partial_fix(proving, outline, changes))
            }),
        };
        let has_tried_the_move = has_tried_the_move && proving.has_seen_a_wrong_move();
        let none = match proving.is_out_of_time() {
            true => Repair::OutOfTime,
            false => Repair::NotFound { has_tried_the_move },
        };
        fix.map(Repair::Proved).or((!is_only_slow).then_some(none))
    });
    let repair = catch_unwind(search).ok().flatten();
    repair.filter(|repair| {
        matches!(repair, Repair::Proved(_)) || !exam.settings.cancel.is_cancelled()
    })
}

fn cases(exam: &Examination<'_>, counterexample: Option<&Board>) -> Vec<(Board, u64)> {
    let failed = exam.log().iter().filter(|trial| !trial.is_right()).map(|trial| &trial.board);
    let mut failed = Vec::from_iter(failed.filter(|board| board.width() <= LARGEST_FAILED));
    failed.sort_by_key(|board| bulk(board));
    let spread = failed.iter().copied().step_by(failed.len().div_ceil(FAILED).max(1));
    let mut boards = Vec::<Board>::new();
    for board in counterexample.into_iter().chain(spread).chain(&exam.spread(LARGEST_OTHER, OTHERS))
    {
        boards.extend((!boards.contains(board)).then(|| board.clone()));
    }
    boards
        .into_iter()
        .map(|board| (board.clone(), answer(&board, exam.problem().moves())))
        .collect()
}

/// The changes to the moves come first, and get a proof of their own if there is time.
fn whole_fix(proving: &mut Proving<'_>, outline: &Outline, changes: &[Change]) -> Option<Fix> {
    let accepted = proving.accepted.clone()?;
    let (for_moves, others) = changes.split_at(changes.partition_point(|one| one.is_for_a_move));
    let of_moves = (!for_moves.is_empty() && !others.is_empty())
        .then(|| proving.of_moves(for_moves))
        .flatten();
    let steps = [steps::of(outline, for_moves, of_moves), steps::of(outline, others, None)];
    let mut steps = Vec::from_iter(steps.into_iter().flatten());
    steps.last_mut()?.proof = Some(accepted);
    Some(proving.fix(changes, steps, false))
}

fn unfinished_fix(proving: &mut Proving<'_>, outline: &Outline) -> Option<Fix> {
    let (changes, proof) = proving.of_unfinished()?;
    Some(proving.fix(&changes, steps::of(outline, &changes, Some(proof)), false))
}

fn partial_fix(proving: &mut Proving<'_>, outline: &Outline, changes: &[Change]) -> Option<Fix> {
    let of_moves = changes
        .iter()
        .all(|one| one.is_for_a_move || one.is_sure())
        .then(|| proving.of_moves(changes))
        .flatten();
    let is_sure = changes.iter().all(Change::is_sure);
    let (ended, still_fails) =
        (of_moves.is_some() || is_sure).then(|| proving.on_a_few_boards(changes))??;
    let proof: Proof = of_moves.or(ended)?;
    Some(proving.fix(changes, steps::of(outline, changes, Some(proof)), still_fails))
}
