//! What was seen inside a program outranks a model of its answers.

use slide2048_engine::{Board, Direction};
use slide2048_watch::{Fault, Grid, Origin, WrongMove};

use crate::mistakes::Model;
use crate::{Diagnosis, Mistake};

impl Diagnosis {
    /// The explanations that tell the same story as `fault`, if any do.
    pub(crate) fn agreeing_with(mut self, fault: &Fault) -> Option<Self> {
        self.alternatives.retain(|mistakes| agrees(mistakes, fault));
        if agrees(&self.mistakes, fault) {
            return Some(self);
        }
        let mistakes = (!self.alternatives.is_empty()).then(|| self.alternatives.remove(0))?;
        let exact = vec![false; mistakes.len()];
        Some(Self { mistakes, exact, departure: None, culprit: 0, other_example: None, ..self })
    }
}

fn agrees(mistakes: &[Mistake], fault: &Fault) -> bool {
    let moves_are_right = !mistakes.iter().any(|mistake| matches!(mistake, Mistake::InMove(..)));
    let is_seen = mistakes.iter().any(|mistake| mistake.accounts_for(fault));
    match fault {
        Fault::Move(wrong) => {
            is_seen
                && wrong.more.iter().all(|(before, after)| makes(mistakes, wrong, before, after))
        }
        _ => is_seen && moves_are_right,
    }
}

/// Whether these mistakes turn `before` into `after`.
fn makes(mistakes: &[Mistake], wrong: &WrongMove, before: &Board, after: &Grid) -> bool {
    let rules = Model::with(mistakes, 1).rules;
    let Some(direction) = wrong.direction else { return false };
    let side = before.width();
    let cell = |line: usize, at: usize| match direction {
        Direction::Up => (at, line),
        Direction::Down => (side - 1 - at, line),
        Direction::Left => (line, at),
        Direction::Right => (line, side - 1 - at),
    };
    let (before, after) = (before.to_rows(), after.to_rows());
    (0..side).all(|line| {
        let cells = || (0..side).map(|at| cell(line, at));
        let mut ranks = Vec::from_iter(
            cells().map(|(row, column)| before[row][column].checked_ilog2().unwrap_or(0) as u8),
        );
        rules.slide(direction, &mut ranks);
        cells().zip(ranks).all(|((row, column), rank)| after[row][column] == (1 << rank) & !1)
    })
}

impl Mistake {
    /// Whether a program with this mistake would do what was seen.
    pub fn accounts_for(self, fault: &Fault) -> bool {
        use Mistake::*;
        match (self, fault) {
            (InMove(..), Fault::Move(wrong)) => makes(&[self], wrong, &wrong.before, &wrong.after),
            (NoChain, Fault::OtherBoard { origin, .. }) => *origin == Origin::Input,
            (NoRestore(..) | SharedBackup(_), Fault::OtherBoard { origin, .. }) => {
                *origin == Origin::OtherMoves
            }
            (NoChain, Fault::NeverPlayed { path, .. }) => path.len() == 1,
            (NoChain, Fault::TooFewMoves { path, .. }) => path.len() == 1,
            (TooFewMoves(moves), Fault::TooFewMoves { path, .. }) => path.len() == moves.into(),
            (MissingDirection(_), Fault::SameWay { .. }) => true,
            (TooFewMoves(moves), Fault::NeverPlayed { path, is_dead_end, .. }) => {
                *is_dead_end && path.len() == moves.into()
            }
            (NoRepeat, Fault::NeverPlayed { path, direction, is_dead_end, .. }) => {
                !is_dead_end && path.last() == Some(direction)
            }
            (NoReverse, Fault::NeverPlayed { path, direction, is_dead_end, .. }) => {
                !is_dead_end && path.last() == Some(&direction.opposite())
            }
            (MissingDirection(missing), Fault::NeverPlayed { direction, is_dead_end, .. }) => {
                !is_dead_end && missing.contains(*direction)
            }
            (Greedy(_) | BadBound(..), Fault::NeverPlayed { is_dead_end, .. }) => *is_dead_end,
            (TooManyMoves(_), Fault::TooManyMoves { .. }) => true,
            (
                MaxAtLeaves | LastMoveMax | MergedOnly | LastLeaf(_) | TileCap(_),
                Fault::LostAnswer { .. },
            ) => true,
            _ => false,
        }
    }
}
