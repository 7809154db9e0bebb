//! A program that is out of time at ten moves: by how much, and which well-known cut it lacks.

mod cuts;

use std::time::Duration;

use strum::IntoStaticStr;

use crate::boards::Hardest;
use crate::examination::{Examination, Trial, patience};
use crate::{Ending, Problem};

/// On a board of up to this side, a search with the cuts ends at once.
const SMALL: usize = 8;
/// If the failing board takes no longer than this, there is time to try the worst board too.
const QUICK: Duration = Duration::from_secs(5);
/// The worst board gets what all other runs have left of this, or of eight times the limit.
const ALL_RUNS: Duration = Duration::from_secs(26);

/// How slow a program is at ten moves, and why.
#[derive(Clone, Debug)]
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

impl Slowness {
    /// The cuts that it was seen to lack.
    pub fn lacking(&self) -> Vec<Cut> {
        let missing = self.cuts.iter().filter(|(_, seen)| matches!(seen, Presence::Missing { .. }));
        missing.map(|&(cut, _)| cut).collect()
    }

    /// Whether it was seen to have every cut.
    pub fn has_all_cuts(&self) -> bool {
        self.cuts.iter().all(|&(_, seen)| seen == Presence::Present)
    }

    /// Whether it was stopped on a board so small that the cuts, if it has them, would have ended it.
    pub fn seems_endless(&self) -> bool {
        !self.ended && self.size <= SMALL
    }

    /// Whether an endless loop would explain all that was seen.
    pub fn may_only_loop(&self) -> bool {
        self.seems_endless() && self.lacking().is_empty()
    }
}

/// A well-known rule that lets a search leave boards out. As a string, it is its name in JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Cut {
    /// Skip a move that changes nothing.
    SkipUnchanged,
    /// Stop when the best answer so far cannot be beaten, even by doubling on every move.
    DoublingBound,
}

/// What a program's times show of a [`Cut`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Presence {
    /// It is quick where the cut decides the time.
    Present,
    /// It is slow there.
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

/// What the times of a program that is fast enough show of skipping, and of the bound.
pub(crate) fn time_the_cuts(exam: &mut Examination<'_>) -> [Presence; 2] {
    cuts::find(exam).0
}

pub(crate) fn find(exam: &mut Examination<'_>, failure: &Trial) -> Option<Slowness> {
    if exam.problem() != Problem::TenMoves || failure.run.ending != Ending::OutOfTime {
        return None;
    }
    let (limit, is_timed) = (exam.runner.limits().cpu, exam.runner.runtime().counts_cpu_time);
    let is_full_size = failure.board.width() == Problem::MAX_SIZE;
    // On a smaller board it may be in an endless loop, which the rest must know.
    if is_timed && !is_full_size {
        exam.run_past_the_limit(&failure.board, patience(limit));
    }
    let is_over = |trial: &&Trial| trial.run.ending == Ending::OutOfTime;
    let mut slowest = exam.logged(&failure.board).filter(is_over).unwrap_or(failure).clone();
    let ([skip, bound], clock) = cuts::find(exam);

    let worst = match (skip, bound) {
        (Presence::Missing { .. }, _) => Hardest::WithoutSkipping,
        (_, Presence::Missing { .. }) => Hardest::WithoutTheBound,
        _ => Hardest::WithBothCuts,
    };
    let spent = clock.spent + exam.log().iter().map(|trial| trial.run.cpu).sum::<Duration>();
    let left = patience(limit).min(ALL_RUNS.max(limit.saturating_mul(8)).saturating_sub(spent));
    let is_quick = slowest.is_late && slowest.run.cpu <= QUICK;
    if is_timed && (is_full_size || is_quick) && left / 2 > limit {
        for board in
            [Some(worst.board()), is_full_size.then(|| failure.board.clone())].iter().flatten()
        {
            exam.run_past_the_limit(board, left);
            if let Some(over) = exam.logged(board).filter(is_over) {
                slowest = std::cmp::max_by_key(slowest, over.clone(), |trial| trial.run.cpu);
                break;
            }
        }
    }
    // A run that was stopped at the limit says less than a slower one that ended.
    let is_slower = |timed: &Trial| {
        (slowest.is_late || is_full_size) && timed.run.cpu > slowest.run.cpu.max(limit)
    };
    let timed = clock.slowest.filter(is_slower);
    let (ended, slowest) = (slowest.is_late || timed.is_some(), timed.unwrap_or(slowest));
    Some(Slowness {
        size: slowest.board.width(),
        cpu: slowest.run.cpu,
        ended,
        cuts: vec![(Cut::SkipUnchanged, skip), (Cut::DoublingBound, bound)],
        in_cpython: exam.runner.runtime().is_cpython,
    })
}
