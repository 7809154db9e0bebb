//! Shrinking by running the program.

use slide2048_engine::Board;

use crate::boards::bulk;
use crate::examination::{Examination, Trial};
use crate::shrink::{removals, shrink};

/// The [`bulk`] of two 2s on a 2×2 board. Other starts would gain next to nothing on that.
const SMALL_ENOUGH: (usize, usize, u64) = (2, 2, 4);

/// The smallest board found with the verdict of `failure`, from the smallest few that are known.
/// Also says whether it is minimal: whether taking anything away is known to end the failure.
pub(crate) fn find(exam: &mut Examination<'_>, failure: &Trial, starts: usize) -> (Trial, bool) {
    let verdict = failure.verdict();
    let fails = |trial: &Trial| trial.verdict() == verdict;
    let known = exam.log().iter().filter(|trial| fails(trial));
    let mut known = Vec::from_iter(known.map(|trial| trial.board.clone()));
    known.sort_by_key(bulk);

    let mut best = failure.board.clone();
    for mut board in known.into_iter().take(starts) {
        // Where the budget ends, the board is as small as it has become.
        let _ = shrink(&mut board, &mut |boards| exam.first(boards, fails));
        best = std::cmp::min_by_key(best, board, bulk);
        if exam.budget.is_half_done() || exam.is_spent() || bulk(&best) <= SMALL_ENOUGH {
            break;
        }
    }

    // Boards that have been tried cost nothing, so this runs only what the budget left out.
    exam.budget.allow_finishing(&best, exam.may_run_warm(&best));
    let _ = shrink(&mut best, &mut |boards| exam.first(boards, fails));

    let passes = |board: &Board| exam.logged(board).is_some_and(|trial| !fails(trial));
    let minimal = removals(&best).iter().all(passes);
    let smallest = exam.logged(&best).unwrap_or(failure).clone();
    exam.confirm(smallest).map_or_else(|| (failure.clone(), false), |fresh| (fresh, minimal))
}
