use slide2048_engine::{Board, Solver};
use slide2048_judge::{Family, NoSuchBoard, Problem};

use crate::args::Gen;
use crate::status::{Failure, Status};
use crate::{cases, messages as m, terminal};

pub fn run(args: &Gen) -> Result<Status, Failure> {
    let Gen { family, size, seed, moves, .. } = *args;
    let mut count = 0;
    let mut emit = |name: String, board: &Board| {
        count += 1;
        match &args.out {
            Some(folder) => {
                cases::save(folder, &name, board, Solver::new(moves).solve(board).largest).map(drop)
            }
            None => Ok(terminal::print(&format!("{board:#}"))?),
        }
    };
    if args.suite {
        let problem = Problem::with_moves(moves).ok_or_else(m::suite_moves)?;
        for (index, board) in problem.suite().iter().enumerate() {
            emit(format!("suite-k{moves}-{:03}", index + 1), board)?;
        }
    } else {
        let name = family.name();
        for index in 0..args.count {
            let board = family.board(size, moves, seed, index).map_err(|error| match error {
                NoSuchBoard::NotFound => m::no_such_board(name, size, moves),
                NoSuchBoard::TooManyMoves => m::family_moves(name, Family::MAX_SEARCHED_MOVES),
            })?;
            emit(format!("{name}-n{size}-k{moves}-s{seed}-{:03}", index + 1), &board)?;
        }
    }
    if let Some(folder) = &args.out {
        terminal::aside(&m::wrote_cases(count, terminal::path(folder)));
    }
    Ok(Status::Fine)
}
