//! The dive: a search starts by following only its most promising boards, as deep as they go.
//!
//! That finds a large tile early, and a high target makes every bound cut more. The other boards
//! stay on the stack, so nothing is lost and nothing is done twice.

use super::depth_first::Visitor;
use super::question::Search;
use super::score::best_boards;
use super::storage::{Pile, Stack, Table};
use crate::kernel::{MEDIUM, Move, NARROW};

/// With this many moves left, the dive follows all boards. On its way back it takes those that it
/// left one move earlier, which is quick and often finds a larger tile.
const NEAR_THE_END: u32 = 3;

pub fn dive(search: &Search<'_>, stack: &mut Stack, mut table: &Table, visitor: &mut Visitor<'_>) {
    let (width, mut most_moves) = (width(search), u32::MAX);
    while let Some(mut pile) = stack.pop_deepest(most_moves) {
        most_moves = (pile.moves_left - 1).max(NEAR_THE_END + 1);
        pile.recall(search.question.board, search.format);
        if pile.len() > width && pile.moves_left > NEAR_THE_END {
            let best = take_best(search, &mut pile, width);
            stack.put_back(std::mem::replace(&mut pile, best));
        }
        visitor.report(None);
        if search.is_over() {
            return;
        }
        visitor.visit(&pile, &mut table, |children| stack.push(children));
    }
}

/// As many boards as one turn serves. A better start is worth a wider batch only before a long
/// search. With a small board or many moves, a narrow dive often reaches the ceiling by itself.
fn width(search: &Search<'_>) -> usize {
    let is_wide = (11..=20).contains(&search.question.moves) && search.format.cells() > 100;
    (if is_wide { MEDIUM } else { NARROW }) / Move::ALL.len()
}

fn take_best(search: &Search<'_>, pile: &mut Pile, count: usize) -> Pile {
    let (is_best, _) = best_boards(search, std::slice::from_ref(pile), count);
    let mut best = Pile::empty(pile.moves_left);
    best.make_room(count, search.format);
    for ((node, board), _) in pile.iter().zip(&is_best).filter(|&(_, &is_best)| is_best) {
        best.push(node, board);
    }
    pile.retain(|index| !is_best[index]);
    best
}
