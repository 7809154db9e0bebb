//! Choosing boards one at a time, each to meet as many open goals as it can.

use std::cmp::Reverse;

use slide2048_engine::Board;

use super::fair::is_fair;
use super::goals::{Goal, Test, goals};
use super::wins::Study;
use crate::boards::climb::climb;
use crate::boards::dice::{Dice, Mix};
use crate::boards::{Problem, square, turns};

/// The worth of meeting a goal for the first, second and third time. Real faults differ a little
/// from the goals, and a second board often catches what the first lets through.
const WORTH: [usize; 3] = [300, 60, 15];
/// How many wrong programs one climb runs.
const PROGRAMS: usize = 24;
/// How many climbs compete for each place in the suite.
const CLIMBS: usize = 6;

/// How many changes to a board are tried.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Effort {
    /// In each climb towards patterns.
    pub patterns: usize,
    /// In the last climb, which also runs wrong programs.
    pub programs: usize,
}

/// A goal, and the worth of meeting it now.
type Aim<'a> = (&'a Goal, usize);

pub(super) struct Cover {
    moves: u16,
    /// Each goal that is still open, and how many boards meet it.
    open: Vec<(Goal, usize)>,
    pub boards: Vec<Board>,
}

impl Cover {
    pub fn new(moves: u16) -> Self {
        let open = goals(moves).into_iter().map(|goal| (goal, 0)).collect();
        Self { moves, open, boards: Vec::new() }
    }

    pub fn add(&mut self, board: Board) {
        let study = Study::thorough(board, self.moves);
        self.open.retain_mut(|(goal, met)| {
            *met += usize::from(goal.is_met(&study));
            *met < WORTH.len()
        });
        self.boards.push(study.board);
    }

    /// A good next board. Wrong programs are slow to run, so they join only a last, short climb.
    pub fn find(&self, size: usize, effort: Effort, dice: &mut Dice) -> Board {
        let open = self.open.iter().filter(|(goal, _)| goal.sizes.contains(&size));
        let (mut aims, mut programs): (Vec<_>, Vec<_>) = open
            // A goal that only large boards can meet has few chances, so it counts more.
            .map(|(goal, met)| (goal, WORTH[*met] * goal.sizes.start()))
            .partition(|(goal, _)| matches!(goal.test, Test::Needs(_)));

        let mut starts = Vec::new();
        for _ in 0..CLIMBS {
            // One unmet goal counts more, or the many easy goals would always win over a rare one.
            let mut aims = aims.clone();
            aims.sort_by_cached_key(|&(_, worth)| (Reverse(worth), dice.below(1000)));
            aims.iter_mut().take(1).for_each(|(_, worth)| *worth *= 12);
            starts.push(self.climb(self.start(size, &aims, dice), &aims, effort.patterns, dice));
        }

        programs.sort_by_cached_key(|&(_, worth)| Reverse(worth * dice.below(1000)));
        aims.extend(programs.into_iter().take(if effort.programs > 0 { PROGRAMS } else { 0 }));
        let best = starts.into_iter().max_by_key(|board| self.score(board, &aims, 0));
        self.climb(best.expect("there are climbs"), &aims, effort.programs, dice)
    }

    /// A new board that needs every move, or else the best of the earlier ones, spread and
    /// turned: it may be close to a rare pattern.
    fn start(&self, size: usize, aims: &[Aim], dice: &mut Dice) -> Board {
        if dice.below(2) == 0 {
            let earlier = self.boards.iter().filter(|board| board.width() <= size.min(8));
            let scored = earlier.filter_map(|board| {
                let board = reorient(&spread(board, size, dice), dice);
                Some((self.score(&board, aims, 0)?, board))
            });
            let best = scored.max_by_key(|&(score, _)| score);
            if let Some((_, board)) = best.filter(|(_, board)| is_fair(board, self.moves)) {
                return board;
            }
        }
        loop {
            match climb(size, self.moves, false, dice) {
                Some(board) if is_fair(&board, self.moves) => return board,
                _ => {}
            }
        }
    }

    fn climb(&self, mut board: Board, aims: &[Aim], changes: usize, dice: &mut Dice) -> Board {
        let mut best = self.score(&board, aims, 0);
        for _ in 0..changes {
            let changed = change(&board, dice);
            let score = self.score(&changed, aims, best.map_or(0, |(worth, _)| worth));
            if score >= best && score.is_some() && is_fair(&changed, self.moves) {
                (best, board) = (score, changed);
            }
        }
        board
    }

    /// The worth of the aims that a board meets, if it is at least `floor`. Then fewer wins are
    /// better, since they hide less.
    fn score(&self, board: &Board, aims: &[Aim], floor: usize) -> Option<(usize, Reverse<usize>)> {
        let study = Problem::admits(board).then(|| Study::quick(board.clone(), self.moves))?;
        let wins = Some(study.wins.len()).filter(|&wins| wins > 0)?;
        let mut total: usize = aims.iter().map(|(_, worth)| worth).sum();
        for &(goal, worth) in aims {
            total -= match &goal.test {
                Test::Needs(pattern) => {
                    let share = study.wins.iter().filter(|win| pattern(win, &study)).count();
                    // A little for a pattern in only some wins leads the climb towards it.
                    if share == wins { 0 } else { worth - worth * share / wins / 3 }
                }
                Test::Exposes(fails) => worth * usize::from(!fails(&study)),
            };
            if total < floor {
                return None;
            }
        }
        Some((total, Reverse(wins)))
    }
}

/// A board much like this one.
fn change(board: &Board, dice: &mut Dice) -> Board {
    let mut cells = Vec::from_iter(board.cells());
    let top = board.largest().max(2).ilog2() as usize;
    let [here, there] = [(); 2].map(|()| dice.below(cells.len()));
    match dice.below(20) {
        0 => return reorient(board, dice),
        1 => cells.iter_mut().for_each(|tile| *tile *= 2),
        2 if !cells.contains(&2) => cells.iter_mut().for_each(|tile| *tile /= 2),
        2..8 => cells.swap(here, there),
        _ => {
            for _ in 0..dice.within(1..=board.width().div_ceil(2)) {
                let (at, like) = (dice.below(cells.len()), dice.below(cells.len()));
                let any = dice.cell(&Mix { gaps: 2, powers: 1..=top + 1 });
                cells[at] = if dice.below(2) == 0 { cells[like] } else { any };
            }
        }
    }
    square(&cells)
}

/// Adds empty rows and columns, up to this side.
fn spread(board: &Board, size: usize, dice: &mut Dice) -> Board {
    let mut rows = board.to_rows();
    for side in board.width()..size {
        let column = dice.below(side + 1);
        rows.iter_mut().for_each(|row| row.insert(column, 0));
        rows.insert(dice.below(side + 1), vec![0; side + 1]);
    }
    square(&rows.concat())
}

/// One of the eight ways to turn or mirror a board.
fn reorient(board: &Board, dice: &mut Dice) -> Board {
    let mut rows = board.to_rows();
    if dice.below(2) == 0 {
        rows.reverse();
    }
    turns(square(&rows.concat())).nth(dice.below(4)).expect("there are four turns")
}
