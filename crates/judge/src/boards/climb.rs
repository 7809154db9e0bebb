//! Finding rare boards by hill climbing.

use slide2048_engine::{Board, Direction};

use super::{Dice, answer, square};

/// Changes to one board before starting afresh.
const PATIENCE: usize = 400;
/// More optimal sequences than this are all equally far from tight.
const MANY: usize = 12;

/// A board whose answer needs all of `moves`, reached by only two sequences if `tight`. Two is
/// the least there can be, since the last merge works in both opposite directions.
pub fn climb(size: usize, moves: u16, tight: bool, dice: &mut Dice) -> Option<Board> {
    // Large boards cost more to try, and hit the mark far sooner.
    let starts = (4000 / (size * size)).clamp(1, 100);
    for _ in 0..starts {
        let mix = dice.mix();
        let mut cells = dice.cells(size, &mix);
        let mut best = (u16::MAX, usize::MAX);
        for _ in 0..PATIENCE {
            let mut changed = cells.clone();
            for _ in 0..dice.within(1..=size.div_ceil(3)) {
                changed[dice.below(size * size)] = dice.cell(&mix);
            }
            let board = square(&changed);
            let distance = distance(&board, moves, tight);
            if distance == (0, 0) {
                return Some(board);
            } else if distance <= best {
                (cells, best) = (changed, distance);
            }
        }
    }
    None
}

/// The moves that a board leaves unused, then its surplus of optimal sequences.
fn distance(board: &Board, moves: u16, tight: bool) -> (u16, usize) {
    let largest = answer(board, moves);
    let spare = (0..moves).rev().take_while(|&fewer| answer(board, fewer) == largest).count();
    if spare > 0 || !tight {
        return (spare as u16, 0);
    }
    (0, sequences(board, moves, largest, MANY) - 2)
}

/// How many sequences of `moves` reach `tile`, counting no further than `limit`.
fn sequences(board: &Board, moves: u16, tile: u64, limit: usize) -> usize {
    if answer(board, moves) < tile {
        return 0;
    } else if moves == 0 {
        return 1;
    }
    Direction::ALL.into_iter().fold(0, |found, direction| match limit - found {
        0 => found,
        left => found + sequences(&board.slide(direction), moves - 1, tile, left),
    })
}
