//! Programs that rotate the board before each move, and never rotate it back.

use super::{Legal, Step};
use crate::Code;
use crate::grid::Symmetry;

/// Above this share of right moves that end unrotated, the boards are taken as they are. It is
/// high, since a program that rotates has some such moves too.
const UNTURNED_AS_READ: f64 = 0.8;
/// The share that the other reading must exceed. It is higher still, since it changes the steps.
const UNTURNED_AS_GIVEN: f64 = 0.95;

/// Gives each step the board as the code of its move had it, if then nearly all steps are one and
/// the same move. How far such a program has rotated may show in nothing else.
#[inline(never)]
pub(crate) fn as_the_move_has_them<'a>(
    code: &Code,
    steps: Vec<Step<'a>>,
    legal: &Legal,
) -> Vec<Step<'a>> {
    let unturned_share = |steps: &[Step<'_>]| {
        let changing = steps.iter().filter(|step| step.changes_board());
        let moves = changing.filter_map(|step| legal.ways(&step.before, &step.after));
        let moves = Vec::from_iter(moves.filter(|&ways| ways != 0));
        moves.iter().filter(|&&ways| ways & Symmetry::NONE.ways() != 0).count() as f64
            / moves.len().max(1) as f64
    };
    if unturned_share(&steps) > UNTURNED_AS_READ {
        return steps;
    }
    let mut turned = steps.clone();
    for step in turned.iter_mut().filter(|step| !step.is_leftover) {
        if let Some((_, given)) =
            step.given(code).into_iter().find(|(_, grid)| grid.is_like(&step.before))
        {
            (step.before, step.is_turned) = (given.clone(), true);
        }
    }
    if unturned_share(&turned) > UNTURNED_AS_GIVEN { turned } else { steps }
}
