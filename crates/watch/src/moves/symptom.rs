//! What is wrong with the result of a move, in a word.

use slide2048_engine::{Board, Direction};

use crate::{Grid, Symptom};

pub(super) fn in_any_direction(before: &Grid, after: &Grid) -> Option<Symptom> {
    if before == after {
        Some(Symptom::NoChange)
    } else if after.to_board().is_none() {
        Some(Symptom::NotATile)
    } else if after.sum() < before.sum() {
        Some(Symptom::Lost)
    } else {
        (after.sum() > before.sum()).then_some(Symptom::Doubled)
    }
}

pub(super) fn of(before: &Board, direction: Direction, after: &Grid) -> Symptom {
    let (right, before) = (Grid::from(&before.slide(direction)), Grid::from(before));
    if let Some(symptom) = in_any_direction(&before, after) {
        return symptom;
    }
    let lines = Vec::from_iter(
        before
            .lines(direction)
            .iter()
            .map(|cells| [&before, &right, after].map(|grid| grid.tiles_in(cells))),
    );
    if lines
        .iter()
        .any(|[before, _, after]| before.iter().sum::<i64>() != after.iter().sum::<i64>())
    {
        return Symptom::LeftItsLine;
    }
    let mut wrong = lines.iter().filter(|[_, right, after]| right != after);
    wrong.next().map_or(Symptom::LeftBehind, |[before, right, after]| in_line(before, right, after))
}

/// The tiles of a line, from the wall, when they still add up to the same.
fn in_line(before: &[i64], right: &[i64], after: &[i64]) -> Symptom {
    // Tiles keep their order, so each new one is the sum of the next few old ones.
    let mut old = before.iter();
    let mut most_parts = 0;
    for &tile in after {
        let (mut sum, mut parts) = (0, 0);
        while let Some(part) = (sum < tile).then(|| old.next()).flatten() {
            (sum, parts) = (sum + part, parts + 1);
        }
        if sum != tile {
            return Symptom::Passed;
        }
        most_parts = most_parts.max(parts);
    }
    match (most_parts, after.len().cmp(&right.len())) {
        (3.., _) if has_neighbouring_twins(before) => Symptom::MergedTwice,
        (3.., _) => Symptom::Passed,
        (_, std::cmp::Ordering::Greater) => Symptom::NotMerged,
        (_, std::cmp::Ordering::Equal) => Symptom::WrongPair,
        _ => Symptom::Other,
    }
}

fn has_neighbouring_twins(tiles: &[i64]) -> bool {
    tiles.windows(2).any(|pair| pair[0] == pair[1])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_symptom_has_its_word() {
        let top = |row: [i64; 4]| Grid::of_cells(row.into_iter().chain([0; 12]));
        for (before, after, symptom) in [
            ([0, 2, 0, 4], [0, 2, 0, 4], Symptom::NoChange),
            ([0, 2, 0, 4], [6, 0, 0, 0], Symptom::NotATile),
            ([0, 2, 0, 4], [2, 0, 0, 0], Symptom::Lost),
            ([2, 2, 0, 0], [4, 2, 0, 0], Symptom::Doubled),
            ([0, 2, 0, 4], [2, 0, 4, 0], Symptom::LeftBehind),
            ([2, 0, 0, 2], [2, 2, 0, 0], Symptom::NotMerged),
            ([2, 2, 4, 0], [8, 0, 0, 0], Symptom::MergedTwice),
            ([2, 2, 2, 0], [2, 4, 0, 0], Symptom::WrongPair),
            ([2, 8, 2, 0], [4, 8, 0, 0], Symptom::Passed),
            ([2, 4, 2, 0], [8, 0, 0, 0], Symptom::Passed),
        ] {
            let board = top(before).to_board().unwrap();
            assert_eq!(
                of(&board, Direction::Left, &top(after)),
                symptom,
                "{before:?} to {after:?}"
            );
        }
        let below = Grid::of_cells([0, 0, 2, 0]);
        let board = Grid::of_cells([0, 2, 0, 0]).to_board().unwrap();
        assert_eq!(of(&board, Direction::Left, &below), Symptom::LeftItsLine);
    }
}
