//! When every move is right: which boards did the program get to, and which should it have?

mod answer_lines;
mod idle;
mod lines;
mod reach;

use rustc_hash::FxHashSet;
use slide2048_engine::{Direction, Solver};

use crate::steps::{Shape, Step};
use crate::trace::Trace;
use crate::{Code, Fault, Grid, Mark, Observation, Place};
pub(crate) use idle::{no_moves, only_first_moves};
pub(crate) use lines::place;
use reach::{Played, Reached, one_too_many, reached};

/// One run that printed a wrong answer.
struct Run<'a> {
    code: &'a Code,
    shape: &'a Shape,
    trace: &'a Trace,
    steps: Vec<&'a Step<'a>>,
    held: FxHashSet<Grid>,
    allowed: u16,
}

/// Why a run whose steps are all right printed a wrong answer.
pub(crate) fn wrong_answer(
    code: &Code,
    shape: &Shape,
    trace: &Trace,
    steps: &[Step<'_>],
    allowed: u16,
) -> Option<Observation> {
    let right = Solver::new(allowed).solve(&trace.input).largest as i64;
    if trace.printed == Some(right) {
        return None;
    }
    let steps = steps.iter().filter(|step| std::ptr::eq(step.trace, trace)).collect();
    let run = Run { code, shape, trace, steps, held: trace.held(), allowed };
    // Memory that was never set can look like any board, so those of steps count, not all held.
    let played = &Played::new(&run.steps, &run.held);
    let boards = reached(&trace.input, |before, moves, after| {
        played.has(before, moves, after) || played.has_ever(before, after)
    });
    let with = |tile: i64| boards.iter().find(|one| one.board.largest() as i64 == tile);
    let best = with(right).filter(|best| best.path.len() <= allowed.into());

    let (fault, place) = match trace.printed.filter(|&printed| printed > right) {
        Some(_) if !trace.is_whole => run.too_many(one_too_many(&run.steps, allowed)?),
        Some(printed) if run.has_made(printed) => run.too_many(with(printed)?.path.clone()),
        Some(_) => run.lost_answer(best?),
        None if !trace.is_whole => return None,
        None => best.map(|best| run.lost_answer(best)).or_else(|| run.never_played(played))?,
    };
    Some(Observation { input: trace.input.clone(), fault, place })
}

/// The first move that leads to the right answer, and that `is_made` does not know.
fn left_out(
    boards: &[Reached],
    allowed: u16,
    is_made: impl Fn(&Grid, usize, &Grid) -> bool,
) -> Option<(&Reached, Direction)> {
    let right = Solver::new(allowed).solve(&boards.first()?.board).largest;
    boards.iter().filter(|from| from.board.largest() < right).find_map(|from| {
        let (before, left) =
            (Grid::from(&from.board).canonical(), allowed.checked_sub(from.path.len() as u16 + 1)?);
        let is_missed = |&direction: &Direction| {
            let board = from.board.slide(direction);
            !is_made(&before, from.path.len(), &Grid::from(&board).canonical())
                && Solver::new(left).solve(&board).largest == right
        };
        Some((from, Direction::ALL.into_iter().find(is_missed)?))
    })
}

impl Run<'_> {
    /// Whether a number was a tile on a board that had lost and gained nothing.
    fn has_made(&self, tile: i64) -> bool {
        self.held
            .iter()
            .any(|grid| grid.cells().contains(&tile) && grid.sum() == self.trace.input.sum().into())
    }

    fn marked(&self, mark: Option<Mark>) -> Option<Place> {
        let mark = mark.or_else(|| lines::loop_over_moves(self.code, self.shape, self.trace));
        Some(Place { marks: Vec::from_iter(mark), ..place(self.code, self.shape, self.trace)? })
    }

    /// Why the search went no deeper from a board, when it first got there with so few moves.
    fn stop_at(&self, reached: &Reached) -> Option<Mark> {
        let grid = Grid::from(&reached.board);
        let step = self
            .steps
            .iter()
            .find(|step| step.depth <= Some(reached.path.len()) && step.after.is_like(&grid))?;
        lines::stop(self.code, self.shape, self.trace, Some(step))
    }

    fn too_many(&self, path: Vec<Direction>) -> (Fault, Option<Place>) {
        let place = self.marked(lines::stop(self.code, self.shape, self.trace, None));
        (Fault::TooManyMoves { path, allowed: self.allowed }, place)
    }

    fn lost_answer(&self, best: &Reached) -> (Fault, Option<Place>) {
        let mut place = answer_lines::place(self.code, self.trace);
        // If the search was cut off at that very board, that is part of the story.
        let cut = self.stop_at(best).filter(|_| best.path.len() < self.allowed.into());
        place.iter_mut().for_each(|place| place.marks.extend(cut.clone()));
        (Fault::LostAnswer { path: best.path.clone(), printed: self.trace.printed }, place)
    }

    fn never_played(&self, played: &Played<'_>) -> Option<(Fault, Option<Place>)> {
        let is_made = |before: &Grid, moves, after: &Grid| played.has(before, moves, after);
        let boards = reached(&self.trace.input, is_made);
        let (from, direction) = left_out(&boards, self.allowed, is_made)?;
        let is_held =
            |direction| self.held.contains(&Grid::from(&from.board.slide(direction)).canonical());
        let is_dead_end = !played.has_any(&Grid::from(&from.board).canonical(), from.path.len());
        let fault = Fault::NeverPlayed {
            path: from.path.clone(),
            direction,
            is_dead_end,
            is_made_elsewhere: is_held(direction),
        };
        Some((fault, self.marked(self.stop_at(from).filter(|_| is_dead_end))))
    }
}
