//! The wins of a board: the sequences of moves that make its answer.

use slide2048_engine::{Board, Direction};

use crate::boards::{answer, bulk};

/// What one move of a win does.
#[derive(Clone, Copy)]
pub(super) struct Step {
    pub direction: Direction,
    pub previous: Option<Direction>,
    /// For each direction, whether it would have changed nothing.
    pub idle: [bool; 4],
    pub merges: usize,
    /// Whether no tile had a gap in front of it, so that only a merge changed the board.
    pub packed: bool,
    /// Whether the largest tile grew.
    pub grows: bool,
    /// How many times larger a tile other moves could have made by now.
    pub lag: u64,
    pub changed: Area,
    /// Where the largest tiles are afterwards.
    pub largest: Area,
}

/// The rows and the columns that some cells are in, as bits.
#[derive(Clone, Copy, Default)]
pub(super) struct Area {
    pub rows: u32,
    pub columns: u32,
}

/// A board, with all that the goals ask about it.
pub(super) struct Study {
    pub board: Board,
    pub moves: u16,
    pub answer: u64,
    /// Every win, or none if there are many. Also none if a move is left over, since a program
    /// could spend it on a way round its fault.
    pub wins: Vec<Vec<Step>>,
    most_wins: usize,
}

impl Study {
    /// For a climb: with more than 64 wins, hardly any pattern is in all of them.
    pub fn quick(board: Board, moves: u16) -> Self {
        Self::new(board, moves, 64)
    }

    /// For a board of the suite: it may win by every sequence on one axis.
    pub fn thorough(board: Board, moves: u16) -> Self {
        Self::new(board, moves, 1024)
    }

    fn new(board: Board, moves: u16, most_wins: usize) -> Self {
        let mut study =
            Self { answer: answer(&board, moves), board, moves, wins: Vec::new(), most_wins };
        if answer(&study.board, moves - 1) < study.answer {
            let records = Vec::from_iter((1..=moves).map(|depth| answer(&study.board, depth)));
            study.collect(&study.board.clone(), &records, &mut Vec::new());
        }
        if study.wins.len() > most_wins {
            study.wins.clear();
        }
        study
    }

    /// Adds the wins that begin with `steps`. `records` has the answer after each move to come.
    fn collect(&mut self, board: &Board, records: &[u64], steps: &mut Vec<Step>) {
        let [record, later @ ..] = records else { return self.wins.push(steps.clone()) };
        let children = Direction::ALL.map(|direction| board.slide(direction));
        for (direction, after) in Direction::ALL.into_iter().zip(&children) {
            if self.wins.len() > self.most_wins || answer(after, later.len() as u16) < self.answer {
                continue;
            }
            let (size, largest) = (board.width(), after.largest());
            steps.push(Step {
                direction,
                previous: steps.last().map(|step| step.direction),
                idle: children.each_ref().map(|child| child == board),
                merges: bulk(board).1 - bulk(after).1,
                packed: is_packed(board, direction),
                grows: largest > board.largest(),
                lag: record / largest,
                changed: area(size, board.cells().zip(after.cells()).map(|(old, new)| old != new)),
                largest: area(size, after.cells().map(|tile| tile == largest)),
            });
            self.collect(after, later, steps);
            steps.pop();
        }
    }
}

fn area(size: usize, cells: impl Iterator<Item = bool>) -> Area {
    cells.enumerate().filter(|&(_, inside)| inside).fold(Area::default(), |area, (at, _)| Area {
        rows: area.rows | 1 << (at / size),
        columns: area.columns | 1 << (at % size),
    })
}

fn is_packed(board: &Board, direction: Direction) -> bool {
    let (down, right) = [(-1, 0), (1, 0), (0, -1), (0, 1)][direction as usize];
    board.cells().enumerate().all(|(at, tile)| {
        let (row, column) = (at / board.width(), at % board.width());
        let ahead = board.get(row.wrapping_add_signed(down), column.wrapping_add_signed(right));
        tile == 0 || ahead != Some(0)
    })
}
