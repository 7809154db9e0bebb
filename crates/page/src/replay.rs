//! Moves as steps of an animation.
//!
//! A step is a string with one character for each tile, in reading order: `0` if it stays, and the
//! following characters for each cell that it moves. Tiles that end in one cell add up. Where the
//! tiles cannot be followed, a step is a list of the new cells.

use serde::Serialize;
use slide2048_engine::{Board, Direction};
use slide2048_report::{Comparison, Play};

/// From one cell to another, counted row by row.
type Slide = (usize, usize);

#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Replay {
    width: usize,
    cells: Vec<u64>,
    moves: String,
    tracks: Vec<Track>,
    /// The number of moves that are made when the page opens.
    #[serde(skip_serializing_if = "Option::is_none")]
    opens_at: Option<usize>,
}

#[derive(Clone, Debug, Serialize)]
struct Track {
    label: Option<String>,
    ended: Option<String>,
    steps: Vec<Step>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
enum Step {
    Distances(String),
    Cells(Vec<i64>),
}

/// Moves that are made by the rules.
pub fn of_moves(start: &Board, moves: &[Direction]) -> Replay {
    Replay {
        width: start.width(),
        cells: start.cells().collect(),
        moves: moves.iter().map(|direction| direction.letter()).collect(),
        tracks: vec![Track { label: None, ended: None, steps: by_the_rules(start, moves) }],
        opens_at: None,
    }
}

/// The rules beside a mistake. Where they never differ, one board shows both.
pub fn of_comparison(comparison: &Comparison) -> Replay {
    let Comparison { start, moves, differs_at, right, wrong, .. } = comparison;
    let Some(index) = differs_at else {
        return Replay { opens_at: Some(moves.len()), ..of_moves(start, moves) };
    };
    let legal = by_the_rules(start, &moves[..right.boards.len()]);
    let tracks =
        [(right, legal), (wrong, observed(start, moves, &wrong.boards))].map(|(track, steps)| {
            Track { label: Some(track.label.clone()), ended: Some(track.ended.clone()), steps }
        });
    Replay { tracks: tracks.into(), opens_at: Some(index + 1), ..of_moves(start, moves) }
}

/// The rules beside a program, whose numbers need not be tiles. If they agree, one board shows both.
pub fn of_play(Play { start, moves, boards, differs_at }: &Play) -> Replay {
    let as_board = |rows: &[Vec<i64>]| {
        let tiles = |row: &Vec<i64>| row.iter().map(|&cell| cell.try_into().ok()).collect();
        Board::from_rows(rows.iter().map(tiles).collect::<Option<Vec<Vec<u64>>>>()?).ok()
    };
    let legal = Vec::from_iter(boards.iter().map_while(|[_, own]| as_board(&own.rows)));
    let mut own = observed(start, moves, &legal);
    own.extend(boards[legal.len()..].iter().map(|[_, own]| Step::Cells(own.rows.concat())));
    let labels = boards.first().into_iter().flatten().map(|one| Some(one.label.clone()));
    let tracks = labels.zip([by_the_rules(start, moves), own]).skip(differs_at.is_none().into());
    Replay {
        tracks: tracks.map(|(label, steps)| Track { label, ended: None, steps }).collect(),
        opens_at: Some(differs_at.as_ref().map_or(moves.len(), |(index, _)| index + 1)),
        ..of_moves(start, moves)
    }
}

fn cells(board: &Board) -> Step {
    Step::Cells(board.cells().map(|tile| tile as i64).collect())
}

fn by_the_rules(start: &Board, moves: &[Direction]) -> Vec<Step> {
    let mut board = start.clone();
    let index = |(row, column)| row * start.width() + column;
    let step = |&direction: &Direction| {
        let motions = board.motions(direction);
        let slides = motions.iter().map(|motion| (index(motion.from), index(motion.to)));
        board = board.slide(direction);
        distances(slides.collect(), direction, start.width()).unwrap_or_else(|| cells(&board))
    };
    moves.iter().map(step).collect()
}

/// The steps to the boards that a wrong program makes.
fn observed(start: &Board, moves: &[Direction], boards: &[Board]) -> Vec<Step> {
    let befores = [start].into_iter().chain(boards);
    let steps = befores.zip(boards).zip(moves).map(|((before, after), &direction)| {
        let slides = follow(before, after, direction);
        let followed = slides.and_then(|slides| distances(slides, direction, start.width()));
        followed.unwrap_or_else(|| cells(after))
    });
    steps.collect()
}

/// A step, unless some tile goes against the move.
fn distances(mut slides: Vec<Slide>, direction: Direction, width: usize) -> Option<Step> {
    slides.sort_unstable();
    let distance = |(from, to): Slide| match direction {
        Direction::Up => Some(from.checked_sub(to)? / width),
        Direction::Down => Some(to.checked_sub(from)? / width),
        Direction::Left => from.checked_sub(to),
        Direction::Right => to.checked_sub(from),
    };
    let characters =
        slides.into_iter().map(|slide| Some(char::from(b'0' + distance(slide)? as u8)));
    Some(Step::Distances(characters.collect::<Option<String>>()?.trim_end_matches('0').into()))
}

/// Tiles keep their order in a line, so each new tile is the sum of the next few old ones.
fn follow(before: &Board, after: &Board, direction: Direction) -> Option<Vec<Slide>> {
    let (size, vertical) = (before.width(), direction < Direction::Left);
    let (old, new): (Vec<_>, Vec<_>) = (before.cells().collect(), after.cells().collect());
    let mut slides = Vec::new();
    for line in 0..size {
        let cells =
            || (0..size).map(move |at| if vertical { at * size + line } else { line * size + at });
        let mut sources = cells().filter(|&cell| old[cell] > 0);
        for to in cells() {
            let mut missing = new[to];
            while missing > 0 {
                let from = sources.next()?;
                missing = missing.checked_sub(old[from])?;
                slides.push((from, to));
            }
        }
        if sources.next().is_some() {
            return None;
        }
    }
    Some(slides)
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn board(text: &str) -> Board {
        text.parse().unwrap()
    }

    #[test]
    fn a_step_says_how_far_each_tile_goes() {
        let moves = [Direction::Right, Direction::Down, Direction::Down];
        assert_eq!(json!(by_the_rules(&board("2 2 0/0 0 4"), &moves)), json!(["21", "1", ""]));
    }

    #[test]
    fn tiles_that_cannot_be_followed_give_the_cells() {
        let step = |after| json!(observed(&board("2 2/0 0"), &[Direction::Left], &[board(after)]));
        assert_eq!(step("4 0/0 0"), json!(["01"]));
        assert_eq!(step("0 4/0 0"), json!([[0, 4, 0, 0]]));
        assert_eq!(step("0 0/4 0"), json!([[0, 0, 4, 0]]));
    }
}
