//! Shrinking a wrong move. It needs no wrong answer to show it, so it can get very small.

use slide2048_engine::{Board, Direction};

use crate::grid::Symmetry;
use crate::steps::{Step, Way};
use crate::{Grid, WrongMove};

/// More runs on a larger board would take too long.
const LARGEST_CHECKED: usize = 4;

/// Lower for a step that is easier to follow by eye.
pub(super) fn plainness(step: &Step<'_>, way: Option<Way>) -> impl Ord {
    // Nothing is said by a board that stays as it is when it should, or by a single cell.
    let is_still = way
        .zip(step.before.to_board())
        .is_some_and(|(way, board)| board.slide(way.direction) == board);
    let before = &step.before;
    let is_trivial = (before.tiles() == 0, before.side() == 1);
    let bulk = (before.tiles(), before.side(), before.sum());
    let is_turned = way.is_some_and(|way| way.symmetry != Symmetry::NONE);
    (is_trivial, bulk, is_still, step.is_later(), is_turned, step.start)
}

/// Inputs on which a plainer wrong move may show, the most promising first.
pub(crate) fn smaller_boards(wrong: &WrongMove) -> Vec<Board> {
    let before = Grid::from(&wrong.before);
    let (cells, side) = (before.cells(), before.side());
    let keeping = |is_kept: &dyn Fn(usize) -> bool| {
        Grid::of_cells((0..cells.len()).map(|cell| if is_kept(cell) { cells[cell] } else { 0 }))
    };
    let mut grids = Vec::new();
    if let Some(direction) = wrong.direction {
        let right = Grid::from(&wrong.before.slide(direction));
        let mut lines = before.lines(direction);
        lines.retain(|line| {
            line.iter().any(|&cell| right.cells()[cell] != wrong.after.cells()[cell])
        });
        grids.extend(lines.iter().map(|line| keeping(&|cell| line.contains(&cell))));
    }
    let is_empty = |line: &Vec<usize>| before.tiles_in(line).is_empty();
    let [columns, rows] = [Direction::Up, Direction::Left].map(|direction| before.lines(direction));
    if let (Some(row), Some(column), 3..) =
        (rows.into_iter().rfind(is_empty), columns.into_iter().rfind(is_empty), side)
    {
        let kept = (0..cells.len()).filter(|cell| !row.contains(cell) && !column.contains(cell));
        grids.push(Grid::of_cells(kept.map(|cell| cells[cell])));
    }
    grids.extend(
        (0..cells.len()).filter(|&cell| cells[cell] != 0).map(|gone| keeping(&|cell| cell != gone)),
    );
    // Low tiles come first, but some faults need high ones.
    grids.push(before.clone());
    let lowered = Vec::from_iter(grids.iter().map(with_low_tiles));
    lowered
        .iter()
        .chain(&grids)
        .filter(|grid| grid.tiles() > 0)
        .filter_map(Grid::to_board)
        .collect()
}

/// Tiles that are equal, or one merge apart, stay so.
pub(super) fn with_low_tiles(grid: &Grid) -> Grid {
    let mut values = Vec::from_iter(grid.cells().iter().copied().filter(|&tile| tile != 0));
    values.sort_unstable();
    values.dedup();
    let lowered = |tile: i64| {
        let gaps = values.windows(2).filter(|pair| pair[1] <= tile);
        if tile == 0 { 0 } else { gaps.fold(2, |low, pair| low * (pair[1] / pair[0]).min(4)) }
    };
    Grid::of_cells(grid.cells().iter().map(|&tile| lowered(tile)))
}

/// Inputs that show what a wrong move depends on: earlier moves, the size of its tiles, and its
/// direction.
pub(crate) fn checking_boards(wrong: &WrongMove) -> Vec<Board> {
    if wrong.before.width() > LARGEST_CHECKED {
        return vec![wrong.before.clone()];
    }
    let same = [
        Some(wrong.before.clone()),
        with_low_tiles(&Grid::from(&wrong.before))
            .to_board()
            .filter(|_| wrong.before.largest() > super::LARGEST_SMALL),
    ];
    same.into_iter().flatten().chain(in_other_directions(wrong)).collect()
}

/// The same tiles, for each direction that is not known to move them rightly or wrongly.
fn in_other_directions(wrong: &WrongMove) -> Vec<Board> {
    let Some(direction) = wrong.direction.filter(|_| !wrong.rotates) else {
        return Vec::new();
    };
    let others = Direction::ALL.into_iter().filter(|other| {
        *other != direction && !wrong.also_wrong.contains(other) && !wrong.right.contains(other)
    });
    let turned = |other| Symmetry::all().find(|symmetry| symmetry.direction(direction) == other);
    others.filter_map(|other| Grid::from(&wrong.before).turned(turned(other)?).to_board()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Symptom;
    use crate::tests::{board, grid};

    fn to_the_left(before: &str, after: &str) -> WrongMove {
        WrongMove {
            before: board(before),
            direction: Some(Direction::Left),
            after: grid(after),
            symptom: Symptom::Other,
            right: vec![Direction::Up],
            also_wrong: vec![Direction::Down],
            rotates: false,
            is_later: false,
            is_right_elsewhere: false,
            kept: None,
            needs_large_tiles: false,
            other_places: Vec::new(),
            more: Vec::new(),
        }
    }

    #[test]
    fn low_tiles_keep_what_is_equal_and_what_is_one_merge_apart() {
        assert_eq!(
            with_low_tiles(&grid("16 16 0 / 32 0 0 / 1024 0 0")),
            grid("2 2 0 / 4 0 0 / 16 0 0")
        );
    }

    #[test]
    fn the_wrong_line_alone_is_tried_first_and_then_a_narrower_board() {
        let wrong = to_the_left("8 8 0 / 0 16 0 / 0 0 0", "8 8 0 / 16 0 0 / 0 0 0");
        let boards = smaller_boards(&wrong);
        assert_eq!(boards[..2], ["2 2 0 / 0 0 0 / 0 0 0", "2 2 / 0 4"].map(board));
        assert_eq!(boards.last(), Some(&wrong.before));
    }

    #[test]
    fn a_move_is_checked_with_low_tiles_and_in_the_directions_that_are_not_known() {
        let checks = |before: &str| checking_boards(&to_the_left(before, before));
        assert_eq!(checks("0 32 / 0 0"), ["0 32 / 0 0", "32 0 / 0 0"].map(board));
        assert_eq!(checks("0 64 / 0 0"), ["0 64 / 0 0", "0 2 / 0 0", "64 0 / 0 0"].map(board));
        assert_eq!(
            [16, 25].map(|cells| "2 ".repeat(cells)).each_ref().map(|full| checks(full).len()),
            [2, 1]
        );
    }
}
