//! Small faults that the suites must expose, though the judge has no name for them.
//!
//! A cell here is one byte, as in the stored suites: 0 for a gap and n for the tile 2^n.

use rustc_hash::FxHashSet;
use slide2048_engine::Direction;

use super::wins::{Step, Study};
use crate::boards::Problem;
use crate::mistakes::places;

/// A program with one fault.
#[derive(Clone, Copy, Debug)]
pub(super) enum Fault {
    /// One direction is played wrongly.
    Move(Direction, Flaw),
    /// Tries the directions in this order, and skips a board whose key it has met.
    Memory([Direction; 4], Key),
}

/// A fault in a move. Cells count from the wall that the tiles move towards.
#[derive(Clone, Copy, Debug)]
pub(super) enum Flaw {
    /// These cells, or a multiple of them, give those instead. A digit is a tile, or 0 for a gap.
    Rewrites(&'static str, &'static str),
    SkipsFirstLine,
    SkipsLastLine,
    SkipsFirstCell,
    SkipsLastCell,
    NoMergeFromLastCell,
    NoMergeIntoCell(usize),
    NoMergeOfPower(u8),
    MergesPerLine(usize),
    SlidesAtMost(usize),
}

/// What a program remembers of a board. Each is too little.
#[derive(Clone, Copy, Debug)]
pub(super) enum Key {
    /// The board without its depth.
    Board,
    /// The same, but not for the boards after the last move.
    InnerBoard,
    /// The depth and the tiles, but not their places.
    Tiles,
    /// The depth and the tiles in reading order, without the gaps.
    NoGaps,
    /// The depth and all rows but the last.
    NoLastRow,
}

impl Fault {
    /// Whether the program's answer is wrong.
    pub fn is_exposed(self, study: &Study) -> bool {
        let Study { ref board, moves, answer, .. } = *study;
        let (size, right, seen) = (board.width(), answer.ilog2() as u8, FxHashSet::default());
        // Smaller tiles are of no interest, but cutting them off would alter what is remembered.
        let best = if let Self::Move(..) = self { right - 1 } else { 0 };
        let mut search = Search { fault: self, size, cuts: best > 0 || moves > 5, best, seen };
        search.visit(&powers(study), moves as u8);
        search.best != right
    }

    /// Whether a win no longer makes the answer. This is far quicker than a search.
    pub fn spoils(self, win: &[Step], study: &Study) -> bool {
        let size = study.board.width();
        let play = |cells: Vec<u8>, step: &Step| self.slide(&cells, size, step.direction);
        !win.iter().fold(powers(study), play).contains(&(study.answer.ilog2() as u8))
    }

    fn slide(self, cells: &[u8], size: usize, direction: Direction) -> Vec<u8> {
        let mut after = cells.to_vec();
        let flaw = match self {
            Self::Move(wrong, flaw) if wrong == direction => Some(flaw),
            _ => None,
        };
        let (mut lines, mut part) = (0..size, 0..size);
        match flaw {
            Some(Flaw::SkipsFirstLine) => lines.start += 1,
            Some(Flaw::SkipsLastLine) => lines.end -= 1,
            Some(Flaw::SkipsFirstCell) => part.start += 1,
            Some(Flaw::SkipsLastCell) => part.end -= 1,
            _ => {}
        }
        for index in lines {
            let places = places(direction, size, index).take(part.end).skip(part.start);
            let mut line = [0; Problem::MAX_SIZE];
            line.iter_mut().zip(places.clone()).for_each(|(cell, place)| *cell = cells[place]);
            let line = slide_line(&line[..part.len()], flaw);
            line.iter().zip(places).for_each(|(&cell, place)| after[place] = cell);
        }
        after
    }
}

struct Search {
    fault: Fault,
    size: usize,
    /// Whether it uses the doubling bound, as every program for ten moves must.
    cuts: bool,
    best: u8,
    seen: FxHashSet<Vec<u8>>,
}

impl Search {
    fn visit(&mut self, cells: &[u8], left: u8) {
        let largest = cells.iter().copied().max().unwrap_or(0);
        self.best = self.best.max(largest);
        let ends = left == 0 || (self.cuts && largest + left <= self.best);
        let remembers = !ends || matches!(self.fault, Fault::Memory(_, Key::Board));
        if (remembers && !self.seen.insert(self.key(cells, left))) || ends {
            return;
        }
        let order = if let Fault::Memory(order, _) = self.fault { order } else { Direction::ALL };
        for direction in order {
            let after = self.fault.slide(cells, self.size, direction);
            if after != cells {
                self.visit(&after, left - 1);
            }
        }
    }

    fn key(&self, cells: &[u8], left: u8) -> Vec<u8> {
        let mut key = [&[left], cells].concat();
        match self.fault {
            Fault::Move(..) => {}
            Fault::Memory(_, Key::Board | Key::InnerBoard) => key[0] = 0,
            Fault::Memory(_, Key::Tiles) => key[1..].sort_unstable(),
            Fault::Memory(_, Key::NoGaps) => key.retain(|&cell| cell > 0),
            Fault::Memory(_, Key::NoLastRow) => key.truncate(key.len() - self.size),
        }
        key
    }
}

fn slide_line(line: &[u8], flaw: Option<Flaw>) -> [u8; Problem::MAX_SIZE] {
    let mut after = [0; Problem::MAX_SIZE];
    // `waiting` is the tile that stopped last, or 0 if it has merged already.
    let (mut from, mut filled, mut waiting, mut merges) = (0, 0, 0, 0);
    while let Some(&tile) = line.get(from) {
        let mut may_merge = true;
        match flaw {
            Some(Flaw::Rewrites(old, new)) if tile == 0 || tile != waiting => {
                if let Some(scale) = scale(&line[from..], old) {
                    for power in new.bytes().map(power) {
                        after[filled] = if power == 0 { 0 } else { power + scale };
                        filled += 1;
                    }
                    (from, waiting) = (from + old.len(), 0);
                    continue;
                }
            }
            Some(Flaw::NoMergeFromLastCell) => may_merge = from + 1 != line.len(),
            Some(Flaw::NoMergeIntoCell(cell)) => may_merge = filled != cell + 1,
            Some(Flaw::NoMergeOfPower(power)) => may_merge = tile != power,
            Some(Flaw::MergesPerLine(most)) => may_merge = merges < most,
            Some(Flaw::SlidesAtMost(most)) if tile > 0 && from > filled + most => {
                (filled, waiting) = (from - most, 0);
            }
            _ => {}
        }
        if tile > 0 && tile == waiting && may_merge {
            (after[filled - 1], waiting, merges) = (tile + 1, 0, merges + 1);
        } else if tile > 0 {
            (after[filled], waiting, filled) = (tile, tile, filled + 1);
        }
        from += 1;
    }
    after
}

fn powers(study: &Study) -> Vec<u8> {
    study.board.cells().map(|tile| tile.max(1).ilog2() as u8).collect()
}

fn power(digit: u8) -> u8 {
    (digit - b'0').max(1).ilog2() as u8
}

/// How often the tiles of `pattern` must be doubled to give the start of `line`.
fn scale(line: &[u8], pattern: &str) -> Option<u8> {
    let mut scale = None;
    for (&cell, power) in line.get(..pattern.len())?.iter().zip(pattern.bytes().map(power)) {
        let shift = cell.checked_sub(power)?;
        if (cell == 0) != (power == 0) || (cell > 0 && *scale.get_or_insert(shift) != shift) {
            return None;
        }
    }
    scale
}
