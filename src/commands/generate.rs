use std::path::Path;

use slide2048_engine::Solver;
use slide2048_judge::{Family, NoSuchBoard, Problem};

use crate::args::{Gen, Layout};
use crate::messages::Say;
use crate::status::{Failure, Status};
use crate::{cases, files, interrupt, package, terminal};

pub fn run(args: &Gen) -> Result<Status, Failure> {
    match &args.out {
        Some(folder) if args.suite => {
            write_suite(folder, args.moves, args.layout).map(|()| Status::Fine)
        }
        _ => make_boards(args),
    }
}

fn make_boards(args: &Gen) -> Result<Status, Failure> {
    let Gen { family, size, seed, moves, count, .. } = *args;
    let name = family.name();
    for index in 0..count {
        let board = family.board(size, moves, seed, index).map_err(|error| match error {
            NoSuchBoard::NotFound => Say.no_such_board(name, size, moves),
            NoSuchBoard::TooManyMoves => Say.family_moves(name, Family::MAX_SEARCHED_MOVES),
        })?;
        if let Some(folder) = &args.out {
            let name = format!("{name}-n{size}-k{moves}-s{seed}-{:03}", index + 1);
            cases::save(folder, &name, &board, Solver::new(moves).solve(&board).largest)?;
            if interrupt::has_come() {
                return Ok(Status::Interrupted);
            }
        } else {
            terminal::print(&format!("{board:#}"))?;
        }
    }
    if let Some(folder) = &args.out {
        terminal::aside(&Say.wrote_cases(count, terminal::path(folder)));
    }
    Ok(Status::Fine)
}

fn write_suite(folder: &Path, moves: u16, layout: Layout) -> Result<(), Failure> {
    let problem = Problem::with_moves(moves).ok_or_else(|| Say.suite_moves())?;
    let suite = if layout == Layout::Icpc { problem.short_suite() } else { problem.suite() };
    let mut planned = if layout == Layout::Icpc { package::files(problem) } else { Vec::new() };
    for (number, board) in (1..).zip(&suite) {
        let (name, ending) = match layout {
            Layout::Oj => (format!("suite-k{moves}-{number:03}"), "out"),
            Layout::Numbered => (number.to_string(), "out"),
            Layout::Icpc => (format!("data/secret/{number:03}"), "ans"),
        };
        planned.extend(cases::pair(&name, ending, board, Solver::new(moves).solve(board).largest));
    }
    let missing = files::Missing::find(folder, &planned).map_err(|failure| {
        followed_by(failure, &format!("{} {}", Say.nothing_written(), Say.choose_another_folder()))
    })?;
    missing.write().map_err(|failure| followed_by(failure, &Say.nothing_written()))?;
    if layout == Layout::Icpc {
        terminal::aside(&Say.wrote_package(suite.len(), terminal::path(folder)));
        if !package::is_well_named(folder) {
            terminal::note(&Say.package_name());
        }
    } else {
        terminal::aside(&Say.wrote_cases(suite.len(), terminal::path(folder)));
    }
    Ok(())
}

fn followed_by(failure: Failure, line: &str) -> Failure {
    match failure {
        Failure::Message(message) => format!("{message}\n{line}").into(),
        Failure::ClosedPipe => failure,
    }
}
