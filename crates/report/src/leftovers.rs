//! The moves that account for a board that was not restored.

use std::collections::{HashSet, VecDeque};

use slide2048_engine::{Board, Direction};
use slide2048_judge::Departure;

use crate::text::letters;
use crate::{Block, Locale, Picture};

/// More moves than this explain nothing to a reader.
const MOST_MOVES: usize = 6;

/// The fewest moves, and at least one, that lead from `start` to a board that is `wanted`.
pub(crate) fn moves(start: &Board, wanted: impl Fn(&Board) -> bool) -> Option<Vec<Direction>> {
    let mut seen = HashSet::from([start.clone()]);
    let mut waiting = VecDeque::from([(start.clone(), Vec::new())]);
    while let Some((board, path)) = waiting.pop_front().filter(|(_, path)| path.len() < MOST_MOVES)
    {
        for direction in Direction::ALL {
            let (next, path) = (board.slide(direction), [&path[..], &[direction]].concat());
            if !seen.insert(next.clone()) {
                continue;
            } else if wanted(&next) {
                return Some(path);
            }
            waiting.push_back((next, path));
        }
    }
    None
}

/// Shows how moves that are not undone give the board on which a mistake leaves the rules.
pub(crate) fn blocks(departure: &Departure, locale: Locale) -> Option<[Block; 2]> {
    let (before, index) = (departure.before(), departure.agreed);
    let (&direction, odd) = (departure.moves.get(index)?, departure.boards.get(index)?);
    let left_over = moves(&before, |board| board.slide(direction) == *odd)?;
    let (names, name) = (letters(&left_over), locale.direction(direction));
    let pictures = vec![
        Picture::of(locale.before(), &before),
        Picture::of(locale.after_moves(&names), &before.play(&left_over)),
        Picture::of(locale.then_moving(&name), odd),
    ];
    Some([Block::Paragraph(locale.left_over(names, name)), Block::Boards(pictures)])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_fewest_moves_are_found_or_none() {
        let board = |text: &str| text.parse::<Board>().unwrap();
        let to =
            |goal| moves(&board("2 0/0 2"), |one| *one == board(goal)).map(|way| letters(&way));
        assert_eq!(to("0 4/0 0").as_deref(), Some("U R"));
        assert_eq!([to("0 2/2 0"), to("2 0/0 2")], [None, None]);
    }
}
