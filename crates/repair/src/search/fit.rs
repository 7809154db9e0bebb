//! How near a board is to what a move gives by the rules.

use slide2048_engine::{Board, Direction};

/// A board, and what each direction makes of it.
#[derive(Clone)]
pub struct Example {
    pub tiles: Vec<i64>,
    moved: [Vec<i64>; 4],
}

/// The move that a result is most like.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Fit {
    /// The rows or the columns that differ from it.
    pub wrong_lines: usize,
    /// Whether it is rotated or mirrored, which many right programs leave their boards.
    pub is_turned: bool,
    pub direction: Direction,
}

impl Example {
    /// There is none if these are not the tiles of a board.
    pub fn new(tiles: Vec<i64>) -> Option<Self> {
        let rows = tiles
            .chunks(tiles.len().isqrt())
            .map(|row| Vec::from_iter(row.iter().map(|&tile| tile as u64)));
        let board = Board::from_rows(rows).ok().filter(|board| board.sum() > 0)?;
        let moved = Direction::ALL
            .map(|direction| board.slide(direction).cells().map(|tile| tile as i64).collect());
        Some(Self { tiles, moved })
    }

    /// Boards with many equal tiles and some gaps, which each direction changes in its own way.
    pub fn several(side: usize, count: usize, smallest_tiles: &[i64]) -> Vec<Self> {
        let mut state = side as u64;
        let mut below = |end: u64| {
            state = state
                .wrapping_mul(6_364_136_223_846_793_005)
                .wrapping_add(1_442_695_040_888_963_407);
            (state >> 33) % end
        };
        let boards = std::iter::repeat_with(|| {
            let (gaps, smallest) =
                (below(5), smallest_tiles[below(smallest_tiles.len() as u64) as usize]);
            let tile = |_| {
                if below(8) < gaps { 0 } else { smallest << [0, 0, 0, 1, 1, 2][below(6) as usize] }
            };
            Self::new((0..side * side).map(tile).collect())
        });
        let is_telling = |one: &Self| {
            let is_own = |direction: Direction| {
                one.fit(&one.moved[direction as usize]).direction == direction
            };
            one.fit(&one.tiles).wrong_lines > 0 && Direction::ALL.into_iter().all(is_own)
        };
        boards.flatten().filter(is_telling).take(count).collect()
    }

    pub fn side(&self) -> usize {
        self.tiles.len().isqrt()
    }

    /// As a judge gives it.
    pub fn input(&self) -> String {
        let row = |row: &[i64]| Vec::from_iter(row.iter().map(i64::to_string)).join(" ") + "\n";
        format!("{}\n{}", self.side(), self.tiles.chunks(self.side()).map(row).collect::<String>())
    }

    pub fn fit(&self, result: &[i64]) -> Fit {
        self.fit_of(result, true)
    }

    pub fn fit_of(&self, result: &[i64], may_turn: bool) -> Fit {
        let side = self.side();
        let fits = (0..if may_turn { 8 } else { 1 })
            .flat_map(|turning| Direction::ALL.map(|direction| (turning, direction)))
            .map(|(turning, direction)| {
                let is_upright = matches!(direction, Direction::Up | Direction::Down);
                let is_wrong = |&line: &usize| {
                    (0..side).any(|step| {
                        let (row, column) = if is_upright { (step, line) } else { (line, step) };
                        self.moved[direction as usize][row * side + column]
                            != result[turned(row, column, side, turning)]
                    })
                };
                Fit {
                    wrong_lines: (0..side).filter(is_wrong).count(),
                    is_turned: turning != 0,
                    direction,
                }
            });
        fits.min().expect("there are four directions")
    }

    /// Whether some tiles are this board, perhaps rotated or mirrored.
    pub fn is_like(&self, tiles: &[i64]) -> bool {
        let side = self.side();
        (0..8).any(|turning| {
            (0..side * side)
                .all(|at| self.tiles[at] == tiles[turned(at / side, at % side, side, turning)])
        })
    }
}

/// Where one of the eight rotations and mirrors puts a cell.
fn turned(row: usize, column: usize, side: usize, turning: u8) -> usize {
    let flipped = |index, bit| if turning & bit == 0 { index } else { side - 1 - index };
    let (row, column) = (flipped(row, 1), flipped(column, 2));
    if turning & 4 == 0 { row * side + column } else { column * side + row }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_result_is_measured_against_the_nearest_move() {
        let example = Example::new(vec![2, 2, 4, 0, 8, 0, 0, 16, 16]).unwrap();
        let fit = |result: [i64; 9]| {
            let Fit { wrong_lines, is_turned, direction } = example.fit(&result);
            (wrong_lines, is_turned, direction)
        };
        assert_eq!(fit([4, 4, 0, 8, 0, 0, 32, 0, 0]), (0, false, Direction::Left));
        assert_eq!(fit([8, 0, 0, 8, 0, 0, 32, 0, 0]), (1, false, Direction::Left));
        assert_eq!(fit([4, 8, 32, 4, 0, 0, 0, 0, 0]), (0, true, Direction::Left));
    }
}
