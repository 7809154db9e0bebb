//! The move at which a wrong program leaves the rules.

use slide2048_engine::{Board, Direction};

use super::search::{Counting, Restore};
use super::{Directions, Graph, Mistake, Model};
use crate::boards::square;

/// A line of play on which a mistake shows.
#[derive(Clone, Debug)]
pub struct Departure {
    /// The board that the moves start from.
    pub start: Board,
    /// The moves: the program's own if it answers too high, else the right ones.
    pub moves: Vec<Direction>,
    /// The program's board after each of them, as far as it makes them.
    pub boards: Vec<Board>,
    /// How many moves go by before the two part.
    pub agreed: usize,
    /// What happens then.
    pub parting: Parting,
}

/// How a program and the rules part.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Parting {
    /// The next move gives the program another board.
    OtherBoard,
    /// The program never makes the next move.
    NeverMade,
    /// The next move is one more than allowed.
    BeyondLimit,
    /// The program reaches the tile and does not count it.
    NotCounted,
}

impl Departure {
    /// Where a program with these mistakes goes wrong on `board`, which `solution` solves.
    pub(crate) fn find(
        mistakes: &[Mistake],
        limit: u16,
        board: &Board,
        solution: &[Direction],
    ) -> Option<Self> {
        let model = Model::with(mistakes, limit);
        let graph = &mut Graph::new(board, model.rules);
        let (own, right) = (model.trace(graph, &[])?, board.play(solution).largest());
        if own.best == right {
            return None;
        }
        let moves = if own.best < right {
            solution.to_vec()
        } else {
            // The first way that a depth-first search finds is seldom the easiest to follow.
            let can_stop_early = model.restore == Restore::Parent
                && model.counting == Counting::All
                && model.bound.is_none();
            let depths = (1..model.moves).filter(|_| can_stop_early);
            let mut shorter = depths.filter_map(|moves| Model { moves, ..model }.trace(graph, &[]));
            shorter
                .find(|trace| trace.best == own.best)
                .map_or(own.best_moves, |trace| trace.best_moves)
        };
        // Such a program makes every move, though the model needs only its last leaf.
        let tried =
            if model.counting == Counting::LastLeaf { Directions::ALL } else { model.tried };
        let watched = Model { tried, ..model }.trace(graph, &moves)?.watched;
        let boards: Vec<_> = watched.into_iter().map(|state| graph.board(state)).collect();

        let same = |(index, own): &(usize, &Board)| **own == board.play(&moves[..=*index]);
        let agreed = boards.iter().enumerate().take(limit.into()).take_while(same).count();
        let parting = match agreed {
            _ if agreed == moves.len() => Parting::NotCounted,
            _ if agreed == limit.into() => Parting::BeyondLimit,
            _ if agreed == boards.len() => Parting::NeverMade,
            _ => Parting::OtherBoard,
        };
        Some(Self { start: board.clone(), moves, boards, agreed, parting })
    }

    /// One move on the smallest board that shows the mistake at `index`, if it is one in the move.
    /// The others act too, or a learner who tried this move would get another board.
    pub(crate) fn of_one_move(mistakes: &[Mistake], index: usize) -> Option<Self> {
        let Mistake::InMove(_, directions) = mistakes[index] else { return None };
        let direction =
            directions.iter().find(|&one| one == Direction::Left).or(directions.iter().next())?;
        let others = [&mistakes[..index], &mistakes[index + 1..]].concat();
        let moved = |mistakes: &[Mistake], start: &Board| {
            let graph = &mut Graph::new(start, Model::with(mistakes, 1).rules);
            graph.step(0, direction).map(|(state, _)| graph.board(state))
        };
        let stride = if direction < Direction::Left { 3 } else { 1 };
        (1..27).find_map(|code: usize| {
            let mut cells = [0; 9];
            (0..3).for_each(|at| cells[at * stride] = [0, 2, 4][code / 3usize.pow(at as u32) % 3]);
            let start = square(&cells);
            let (moves, boards) = (vec![direction], vec![moved(mistakes, &start)?]);
            let shows = ![start.slide(direction), moved(&others, &start)?].contains(&boards[0]);
            shows.then_some(Self { start, moves, boards, agreed: 0, parting: Parting::OtherBoard })
        })
    }

    /// Which of the mistakes accounts for this parting, unless it takes both.
    pub(crate) fn culprit(&self, mistakes: &[Mistake]) -> Option<usize> {
        let before = self.before();
        let accounts = |&mistake: &Mistake| {
            let model = Model::with(&[mistake], self.agreed as u16 + 1);
            match (mistake, self.parting) {
                (Mistake::InMove(..), Parting::OtherBoard) => {
                    let (graph, direction) =
                        (&mut Graph::new(&before, model.rules), self.moves[self.agreed]);
                    graph
                        .step(0, direction)
                        .is_some_and(|(state, _)| graph.board(state) != before.slide(direction))
                }
                (Mistake::InMove(..), _) => false,
                (Mistake::TooManyMoves(_), parting) => parting == Parting::BeyondLimit,
                (_, parting) if model.restore != Restore::Parent => parting == Parting::OtherBoard,
                (_, parting) if model.counting != Counting::All || model.cap < u64::MAX => {
                    parting == Parting::NotCounted
                }
                (_, parting) => parting == Parting::NeverMade,
            }
        };
        mistakes.iter().position(accounts).or((mistakes.len() == 1).then_some(0))
    }

    /// The board before the two part.
    pub fn before(&self) -> Board {
        self.start.play(&self.moves[..self.agreed])
    }
}
