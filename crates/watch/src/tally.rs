//! Counting the right moves of a program that was changed, where [`watch`](crate::watch) seeks a
//! wrong one.

use slide2048_engine::Direction;

use crate::runs::{Batch, Runs};
use crate::steps::{Legal, choose};
use crate::watch::{SURVEY, TRIAL};
use crate::{Code, Request, Unseen, moves};

/// Its lines are longer than those of the others, and its side is odd.
const WIDE: [i64; 25] = [2, 2, 4, 8, 8, 4, 0, 4, 4, 2, 2, 8, 0, 8, 2, 4, 4, 2, 0, 2, 4, 0, 2, 2, 4];

/// What was seen of a program's moves.
#[derive(Clone, Debug, Default)]
pub struct Tally {
    /// Whether any move was wrong.
    pub has_wrong_move: bool,
    /// The directions that were surely wrong at times.
    pub wrong: Vec<Direction>,
    /// Those that were right each time, each with its number of different boards.
    pub right: Vec<(Direction, usize)>,
    /// From how many different boards a move was made.
    pub boards: usize,
}

/// Watches the start of a few runs. `run` runs the probed copy.
///
/// # Errors
/// When its moves could not be made out.
pub fn tally(
    code: &Code,
    allowed: u16,
    run: &mut dyn FnMut(&[Request]) -> Batch,
) -> Result<Tally, Unseen> {
    let (mut runs, legal) = (Runs::new(code, run), Legal::default());
    runs.add_starts(&[SURVEY[0], &TRIAL, &WIDE], allowed);
    let shape = choose(code, &runs.traces, &legal).ok_or(Unseen::NoSteps)?;
    Ok(moves::tally(code, &runs.steps(&shape, &legal), &legal))
}
