//! Following the rules from the input, as far as a program did.

use std::collections::VecDeque;

use rustc_hash::{FxHashMap, FxHashSet};
use slide2048_engine::{Board, Direction};

use crate::Grid;
use crate::steps::Step;

/// A board, and the fewest moves to it that the program also made.
pub(super) struct Reached {
    pub board: Board,
    pub path: Vec<Direction>,
}

/// The boards in order of their moves. `is_made` is asked about a board, the moves that led to it
/// and a board one move on, both in their canonical orientation.
pub(super) fn reached(
    input: &Board,
    is_made: impl Fn(&Grid, usize, &Grid) -> bool,
) -> Vec<Reached> {
    let mut waiting = VecDeque::from([Reached { board: input.clone(), path: Vec::new() }]);
    let (mut seen, mut all) = (FxHashSet::from_iter([Grid::from(input).canonical()]), Vec::new());
    while let Some(from) = waiting.pop_front() {
        let before = Grid::from(&from.board).canonical();
        for direction in Direction::ALL {
            let board = from.board.slide(direction);
            let after = Grid::from(&board).canonical();
            if is_made(&before, from.path.len(), &after) && seen.insert(after) {
                waiting.push_back(Reached { board, path: [&from.path[..], &[direction]].concat() });
            }
        }
        all.push(from);
    }
    all
}

/// The moves that a search went on with.
pub(super) struct Played<'a> {
    /// For each two boards, the fewest moves after which it went from one to the other.
    earliest: FxHashMap<(Grid, Grid), usize>,
    /// The moves of the longest line of play, if the shape tells.
    deepest: Option<usize>,
    held: &'a FxHashSet<Grid>,
}

impl<'a> Played<'a> {
    pub fn new(steps: &[&Step<'_>], held: &'a FxHashSet<Grid>) -> Self {
        let mut earliest = FxHashMap::default();
        for (before, after, depth) in
            FxHashSet::from_iter(steps.iter().map(|step| (&step.before, &step.after, step.depth)))
        {
            let moves = depth.map_or(0, |depth| depth.saturating_sub(1));
            let known = earliest.entry((before.canonical(), after.canonical())).or_insert(moves);
            *known = moves.min(*known);
        }
        Self { deepest: steps.iter().filter_map(|step| step.depth).max(), earliest, held }
    }

    /// Whether it went from `before` to `after` with no more than `moves` moves behind it.
    pub fn has(&self, before: &Grid, moves: usize, after: &Grid) -> bool {
        // The last move of all may end with no step, since nothing goes on from it.
        let may_be_last = self.deepest == Some(moves) && self.held.contains(after);
        may_be_last
            || before == after
            || self
                .earliest
                .get(&(before.clone(), after.clone()))
                .is_some_and(|&earliest| earliest <= moves)
    }

    pub fn has_ever(&self, before: &Grid, after: &Grid) -> bool {
        self.earliest.contains_key(&(before.clone(), after.clone()))
    }

    pub fn has_any(&self, before: &Grid, moves: usize) -> bool {
        self.earliest.iter().any(|((from, _), &earliest)| from == before && earliest <= moves)
    }
}

/// The moves of a line of play that is one longer than allowed.
pub(super) fn one_too_many(steps: &[&Step<'_>], allowed: u16) -> Option<Vec<Direction>> {
    let too_deep = |step: &&Step<'_>| step.depth == Some(usize::from(allowed) + 1);
    let last = steps
        .iter()
        .position(|step| too_deep(step) && step.changes_board())
        .or(steps.iter().position(too_deep))?;
    let (mut board, mut path) = (steps[last].trace.input.clone(), Vec::new());
    for depth in 1..=usize::from(allowed) + 1 {
        let step = steps[..=last].iter().rfind(|step| step.depth == Some(depth))?;
        let direction = Direction::ALL
            .into_iter()
            .find(|&one| Grid::from(&board.slide(one)).is_like(&step.after))?;
        board = board.slide(direction);
        path.push(direction);
    }
    Some(path)
}
