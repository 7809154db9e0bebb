//! How much work an accepted program does: its moves, and at ten moves which cuts are at work.

use slide2048_source::Language;
use slide2048_watch::{Count, Mark};

use super::building::Program;
use super::slowness::{self, Cut, Presence};
use super::watching;
use crate::boards::{TWINS, swinging, twins};
use crate::examination::Examination;
use crate::{Family, Problem};

/// More than the 1,398,100 moves of a search that leaves nothing out.
const MOST_MOVES: usize = 2_000_000;
/// The moves of a search that skips those that change nothing, where tiles can only go left and right.
pub const MOVES_WHEN_SKIPPING: usize = 40;
/// Up to this many, it may skip and yet search some boards twice. Without the cut it needs far more.
const MOST_WHEN_SKIPPING: usize = 25 * MOVES_WHEN_SKIPPING;
const SWINGING_SIZE: usize = 3;
/// Counts that are nearer than this may differ only by the order of a hash table.
const CLEARLY_MORE: f64 = 1.2;

/// What was measured of a program that is accepted.
#[derive(Clone, Debug)]
pub struct Effort {
    /// Its moves on the `dense` board of the guide to ten moves, if they could be counted.
    pub moves: Option<Count>,
    /// At ten moves, what was seen of each cut.
    pub cuts: Vec<(Cut, CutSeen)>,
    /// If skipping does not work, the test that seems meant for it.
    pub idle_test: Option<IdleTest>,
}

/// A test that reads two boards, and had the same result whether a move changed the board or not.
#[derive(Clone, Debug)]
pub struct IdleTest {
    /// The name of the source file.
    pub file: String,
    /// Its language.
    pub language: Language,
    /// The text of the test's line.
    pub line: String,
    /// The test, and its result.
    pub mark: Mark,
}

/// What shows whether a [`Cut`] works.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CutSeen {
    /// For [`Cut::SkipUnchanged`], the moves on a board where most change nothing.
    Swinging(Count),
    /// For [`Cut::DoublingBound`], those on two boards that have the same moves, and whose side is
    /// given. Only on the first can the largest tile grow.
    Twins(usize, [Count; 2]),
    /// Its times, where moves could not be counted.
    Timed(Presence),
}

impl CutSeen {
    /// Whether the cut works, if that shows.
    pub fn works(self) -> Option<bool> {
        match self {
            Self::Swinging(count) => Some(count.has_ended),
            Self::Twins(_, [one, other]) if one == other => one.has_ended.then_some(false),
            Self::Twins(_, [one, other]) => {
                let (few, many) = (one.moves.min(other.moves), one.moves.max(other.moves));
                (many as f64 >= CLEARLY_MORE * few as f64).then_some(true)
            }
            Self::Timed(Presence::Unknown) => None,
            Self::Timed(seen) => Some(seen == Presence::Present),
        }
    }
}

pub(crate) fn measure(exam: &mut Examination<'_>, program: Option<&Program<'_>>) -> Effort {
    let is_hard = exam.problem() == Problem::TenMoves;
    let still = is_hard.then(|| swinging(SWINGING_SIZE));
    let dense = Family::Dense.board(Problem::MAX_SIZE, exam.problem().moves(), 1, 0).ok();
    let counted = watching::counted(exam, program, still.as_ref(), |count| {
        let cuts = || {
            let skipping = count(still.as_ref()?, MOST_WHEN_SKIPPING)?;
            // The first twins tell only of a search that plays every move.
            let [one, other] = twins(TWINS[usize::from(skipping.has_ended)]);
            let counts = [count(&one, MOST_MOVES)?, count(&other, MOST_MOVES)?];
            Some([CutSeen::Swinging(skipping), CutSeen::Twins(one.width(), counts)])
        };
        (dense.and_then(|board| count(&board, MOST_MOVES)), cuts())
    });
    let ((moves, counted_cuts), idle_test) = counted.unwrap_or_default();
    let lacks_skipping = counted_cuts.is_some_and(|[seen, _]| seen.works() == Some(false));
    let idle_test = idle_test.filter(|_| lacks_skipping).and_then(|mark| {
        let source = program?.build.source;
        let line = source.text.lines().nth(mark.line - 1)?.to_owned();
        Some(IdleTest { file: source.name.clone(), language: source.language, line, mark })
    });

    let cuts = counted_cuts.or_else(|| {
        let timed = match exam.runner.runtime().counts_cpu_time {
            _ if !is_hard => return None,
            true => slowness::time_the_cuts(exam),
            false => [Presence::Unknown; 2],
        };
        Some(timed.map(CutSeen::Timed))
    });
    let cuts = [Cut::SkipUnchanged, Cut::DoublingBound].into_iter().zip(cuts.into_iter().flatten());
    Effort { moves, cuts: cuts.collect(), idle_test }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_bound_works_if_twins_clearly_differ_and_is_missing_if_they_are_equal() {
        let works = |counts: [usize; 2], has_ended| {
            CutSeen::Twins(4, counts.map(|moves| Count { moves, has_ended })).works()
        };
        let ended = [[100, 100], [100, 119], [100, 120], [120, 100]].map(|one| works(one, true));
        assert_eq!(ended, [Some(false), None, Some(true), Some(true)]);
        assert_eq!(works([MOST_MOVES; 2], false), None);
    }
}
