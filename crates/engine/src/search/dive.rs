//! The dive: a search starts by following only its most promising boards, as deep as they go.
//!
//! That finds a large tile early, and a high target makes every bound cut more. The other boards
//! stay on the stack, so nothing is lost and nothing is done twice.

use super::beam_schedule::FEW_MOVES;
use super::depth_first::Visitor;
use super::parents::Parents;
use super::question::Search;
use super::score::best_boards;
use super::storage::{Pile, Stack, Table};

pub fn dive(search: &Search<'_>, stack: &mut Stack, mut table: &Table, visitor: &mut Visitor<'_>) {
    let mut most_moves = u32::MAX;
    while let Some(mut pile) = stack.pop_deepest(most_moves) {
        // On the way back it takes what it left near the end, which is quick and nearly as good.
        most_moves = (pile.moves_left - 1).max(FEW_MOVES);
        pile.recall(search.question.board, search.format);
        if pile.len() > Parents::SMALL && pile.moves_left > 1 {
            let best = take_best(search, &mut pile);
            stack.put_back(std::mem::replace(&mut pile, best));
        }
        visitor.report(None);
        if search.is_over() {
            return;
        }
        visitor.visit(&pile, &mut table, |children| stack.push(children));
    }
}

/// Takes as many boards as one turn serves.
fn take_best(search: &Search<'_>, pile: &mut Pile) -> Pile {
    let (is_best, _) = best_boards(search, std::slice::from_ref(pile), Parents::SMALL);
    let mut best = Pile::empty(pile.moves_left);
    best.make_room(Parents::SMALL, search.format);
    for ((node, board), _) in pile.iter().zip(&is_best).filter(|&(_, &is_best)| is_best) {
        best.push(node, board);
    }
    pile.retain(|index| !is_best[index]);
    best
}
