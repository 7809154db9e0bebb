//! Choosing among boards that leave moves to spare.
//!
//! The goals of the recipe are about boards that need every move. On any other, a program can make
//! the answer early, and what matters is whether it can also make it late, and still move on. That
//! depends on which moves it tries.

use rustc_hash::FxHashSet;
use slide2048_engine::{Board, Direction};

use super::answer;

/// The answer is a tile of the input that stays where it is, while others move and merge: on the
/// 2×2 boards until no two tiles are equal, and on the others for ever. Random boards seldom have that.
pub(super) fn with_a_still_answer() -> Vec<Board> {
    let boards = ["2 2/64 8", "2 64/2 16", "2 4 2/8 64 8/2 32 8", "8 16 8/32 64 4/4 16 0"];
    boards.into_iter().flat_map(str::parse).collect()
}

/// What a search may look at to allow a move.
#[derive(Clone, Copy)]
struct Move {
    direction: Direction,
    changes: bool,
    merges: bool,
    previous: Option<Direction>,
    previous_merged: bool,
}

/// Ways in which searches leave moves out.
const HABITS: [fn(Move) -> bool; 8] = [
    |_| true,
    |one| one.changes,
    |one| one.merges,
    |one| one.previous.is_none() || one.previous_merged,
    |one| one.previous != Some(one.direction),
    |one| one.previous != Some(one.direction) || one.previous_merged,
    |one| one.previous != Some(one.direction.opposite()),
    |one| one.previous.is_none_or(|it| it != one.direction && it != one.direction.opposite()),
];

/// What a search with one habit can do on a board.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Timing {
    habit: usize,
    /// The first move and the last that can make the answer. It is 0 if the board starts with it.
    made: Option<(u16, u16)>,
    /// Whether it can make the answer and use up its moves.
    gets_to_the_end: bool,
}

fn timing(board: &Board, moves: u16, habit: usize) -> Timing {
    let wanted = answer(board, moves);
    let mut made = (board.largest() == wanted).then_some((0, 0));
    let mut layer = FxHashSet::from_iter([(board.clone(), None, false)]);
    for depth in 1..=moves {
        let before = std::mem::take(&mut layer);
        for (from, previous, previous_merged) in before {
            for direction in Direction::ALL {
                let to = from.slide(direction);
                let (changes, merges) = (to != from, tiles(&to) < tiles(&from));
                if HABITS[habit](Move { direction, changes, merges, previous, previous_merged }) {
                    if from.largest() < wanted && to.largest() == wanted {
                        made = Some((made.map_or(depth, |(first, _)| first), depth));
                    }
                    layer.insert((to, Some(direction), merges));
                }
            }
        }
    }
    let gets_to_the_end = layer.iter().any(|(end, ..)| end.largest() == wanted);
    Timing { habit, made, gets_to_the_end }
}

fn tiles(board: &Board) -> usize {
    board.cells().filter(|&tile| tile > 0).count()
}

/// So many of `boards`, in their order. Each in turn is the one with the most timings that are still
/// rare among those taken.
pub(super) fn most_varied(boards: Vec<Board>, moves: u16, count: usize) -> Vec<Board> {
    let timings = |board| Vec::from_iter((0..HABITS.len()).map(|it| timing(board, moves, it)));
    let mut left = Vec::from_iter(boards.iter().map(timings).enumerate());
    let (mut taken, mut seen) = (Vec::new(), Vec::new());
    for _ in 0..count {
        let rarity = |timing| 256 >> (2 * seen.iter().filter(|&it| it == timing).count()).min(9);
        let worth = |&at: &usize| left[at].1.iter().map(rarity).sum::<u32>();
        let Some(best) = (0..left.len()).rev().max_by_key(worth) else { break };
        let (index, timings) = left.remove(best);
        taken.push(index);
        seen.extend(timings);
    }
    taken.sort_unstable();
    taken.into_iter().map(|index| boards[index].clone()).collect()
}
