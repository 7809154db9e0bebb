//! A program that is out of time at ten moves: by how much, and which well-known cut it lacks.

mod boards;
mod cuts;

use std::time::Duration;

use slide2048_engine::Board;

use crate::trials::{Trial, Trials};
use crate::{Ending, Error, Problem};
pub(crate) use boards::Hardest;
#[cfg(test)]
pub(crate) use boards::{TWINS, swinging, twins};

/// If the failing board takes no longer than this, there is time to try the worst board too.
const QUICK: Duration = Duration::from_secs(5);

/// How slow a program is at ten moves, and why.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Slowness {
    /// The side of the slowest board that was timed.
    pub size: usize,
    /// The CPU time that the program used on it.
    pub cpu: Duration,
    /// Whether it came to its end in that time. If not, it was stopped.
    pub ended: bool,
    /// What its times show of each cut.
    pub cuts: Vec<(Cut, Presence)>,
    /// Whether it ran in CPython, the usual Python interpreter.
    pub in_cpython: bool,
}

/// A well-known rule that lets a search leave boards out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cut {
    /// Skip a move that changes nothing.
    SkipUnchanged,
    /// Stop when the best answer so far cannot be beaten, even by doubling on every move.
    DoublingBound,
}

impl Cut {
    /// The name in JSON.
    pub fn id(self) -> &'static str {
        match self {
            Self::SkipUnchanged => "skip-unchanged",
            Self::DoublingBound => "doubling-bound",
        }
    }
}

/// What a program's times show of a [`Cut`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Presence {
    /// It is quick where the cut decides the time.
    Present,
    /// It is slow there.
    #[non_exhaustive]
    Missing {
        /// The side of the board that showed it.
        size: usize,
        /// The CPU time that the program used on it, at least.
        cpu: Duration,
        /// Its time where the cut saves nothing: at 1×1 for [`Cut::SkipUnchanged`], or on a board
        /// with just as many moves for [`Cut::DoublingBound`].
        compared: Duration,
    },
    /// The times do not tell.
    Unknown,
}

pub(crate) fn find(
    trials: &mut Trials<'_>,
    suite: &[Board],
    failure: &Trial,
) -> Result<Option<Slowness>, Error> {
    if trials.problem() != Problem::TenMoves || failure.run.ending != Ending::OutOfTime {
        return Ok(None);
    }
    let ([skip, bound], timed) = cuts::find(trials)?;

    let mut slowest = failure.clone();
    let worst = match (skip, bound) {
        (Presence::Missing { .. }, _) => Hardest::WithoutSkipping,
        (_, Presence::Missing { .. }) => Hardest::WithoutTheBound,
        _ => Hardest::WithBothCuts,
    };
    let worst = worst.board(suite);
    if failure.is_late && failure.run.cpu <= QUICK && trials.logged(worst).is_none() {
        trials.run_past_the_limit(worst)?;
        let is_slower = |trial: &&Trial| {
            trial.run.ending == Ending::OutOfTime && trial.run.cpu > slowest.run.cpu
        };
        slowest = trials.logged(worst).filter(is_slower).unwrap_or(failure).clone();
    }
    let ended = slowest.is_late;
    let slowest = timed.filter(|timed| ended && timed.run.cpu > slowest.run.cpu).unwrap_or(slowest);
    Ok(Some(Slowness {
        size: slowest.board.width(),
        cpu: slowest.run.cpu,
        ended,
        cuts: vec![(Cut::SkipUnchanged, skip), (Cut::DoublingBound, bound)],
        in_cpython: false,
    }))
}
