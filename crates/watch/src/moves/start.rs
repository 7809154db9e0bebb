//! Whether the code of a move was really given the board that the search had reached.

use crate::steps::Step;
use crate::{Code, Grid};

/// How many steps are enough to tell how a program starts its moves. More only cost time.
const SAMPLE: usize = 400;

pub(super) fn has_before(code: &Code, step: &Step<'_>) -> bool {
    step.given(code).iter().any(|(_, grid)| grid.is_like(&step.before))
}

/// Whether the first code that moves tiles is given the board as it was. If not, a move has an
/// earlier phase, such as a filter that drops the zeros.
pub(super) fn starts_whole(code: &Code, steps: &[Step<'_>]) -> bool {
    let direct = steps.iter().filter(|step| step.is_direct && step.changes_board());
    let direct = Vec::from_iter(direct.take(SAMPLE));
    !direct.is_empty() && direct.iter().all(|step| has_before(code, step))
}

/// Whether a step was seen to start its move from the board that the search had reached.
pub(super) fn starts_from_before(code: &Code, step: &Step<'_>) -> bool {
    has_before(code, step) || (step.is_direct && step.given(code).is_empty())
}

/// Whether the function that moves tiles was passed boards, and not the one that was reached.
pub(super) fn is_passed_another(code: &Code, step: &Step<'_>) -> bool {
    let function = step.first_work(code).map(|(_, site)| code.sites[site].function);
    let Some((start, _)) = step.sites().find(|&(_, site)| Some(site) == function) else {
        return false;
    };
    let parameters =
        step.trace.variables.iter().filter(|one| Some(one.owner) == function && one.is_given());
    let boards = Vec::from_iter(parameters.flat_map(|one| one.grids_at(start + 1)));
    !boards.is_empty() && !boards.iter().any(|board| board.is_like(&step.before))
}

/// Whether a step that left its board as it was did move the tiles of some other.
pub(super) fn moves_another(code: &Code, step: &Step<'_>) -> bool {
    let is_other = |grid: &Grid| grid.sum() == step.before.sum() && !grid.is_like(&step.before);
    !step.changes_board()
        && step
            .given(code)
            .iter()
            .any(|(variable, _)| variable.grids_at(step.end).iter().any(is_other))
}
