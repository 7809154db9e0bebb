//! Shrinking by running the program.

use slide2048_engine::Board;

use crate::Error;
use crate::boards::bulk;
use crate::experiments::{Experiments, if_finished};
use crate::shrink::{removals, shrink};
use crate::trials::Trial;

/// The [`bulk`] of two 2s on a 2×2 board. Other starts would gain next to nothing on that.
const SMALL_ENOUGH: (usize, usize, u64) = (2, 2, 4);

/// The smallest board found with the verdict of `failure`, from the smallest few that are known.
/// Also says whether it is minimal: whether taking anything away is known to end the failure.
pub(super) fn smallest_failure(
    experiments: &mut Experiments<'_, '_>,
    failure: Trial,
    starts: usize,
) -> Result<(Trial, bool), Error> {
    let verdict = failure.verdict();
    let fails = |trial: &Trial| trial.verdict() == verdict;
    let known = experiments.trials().log().iter().filter(|trial| fails(trial));
    let mut known = Vec::from_iter(known.map(|trial| trial.board.clone()));
    known.sort_by_key(bulk);

    let mut best = failure.board.clone();
    for mut board in known.into_iter().take(starts) {
        if_finished(shrink(&mut board, &mut |boards| experiments.first(boards, fails)))?;
        best = std::cmp::min_by_key(best, board, bulk);
        if experiments.is_half_spent() || bulk(&best) <= SMALL_ENOUGH {
            break;
        }
    }

    let trials = experiments.trials();
    let passes = |board: &Board| trials.logged(board).is_some_and(|trial| !fails(trial));
    let minimal = removals(&best).iter().all(passes);
    Ok((trials.logged(&best).cloned().unwrap_or(failure), minimal))
}
