//! Stopping early: the result is honest, and the memory and the stack hold.

mod common;

use std::time::Duration;

use common::Dice;
use slide2048_engine::{Board, Cancel, Moves, Rule, Solution, Solver, Stop};

fn dense() -> Board {
    Dice::new(10).board(20, 20, 0, 10)
}

fn assert_unproven(board: &Board, solution: &Solution, stop: Stop) {
    assert_eq!(solution.stopped, Some(stop));
    assert!(!solution.proven && !solution.shortest);
    assert_eq!(board.play(&solution.moves).largest(), solution.largest);
    assert!(solution.largest < solution.upper_bound && solution.upper_bound <= board.sum());
}

#[test]
fn a_time_limit_ends_the_search() {
    let solution =
        Solver::new(26).shortest(true).time_limit(Duration::from_millis(30)).solve(&dense());
    assert_unproven(&dense(), &solution, Stop::TimeLimit);
}

#[test]
fn progress_is_reported_and_can_cancel() {
    let (cancel, mut reports) = (Cancel::new(), Vec::new());
    let solution = Solver::new(26).cancel_with(&cancel).solve_with_progress(&dense(), |progress| {
        reports.push(progress.clone());
        if reports.len() == 2 {
            cancel.cancel();
        }
    });
    assert_unproven(&dense(), &solution, Stop::Cancelled);
    assert!(reports[0].nodes <= reports[1].nodes && reports[1].nodes <= solution.stats.nodes);
    assert!((1024..=solution.largest).contains(&reports[0].largest));
    assert!(reports.iter().all(|so_far| dense().play(&so_far.moves).largest() == so_far.largest));
    assert_eq!(reports[0].upper_bound, solution.upper_bound);
}

#[test]
fn a_stop_while_shortening_keeps_the_proof() {
    let cancel = Cancel::new();
    let solver = Solver::new(1000).shortest(true).cancel_with(&cancel);
    let solution = solver.solve_with_progress(&dense(), |progress| {
        assert_eq!(dense().play(&progress.moves).largest(), progress.largest);
        if progress.largest == progress.upper_bound {
            cancel.cancel();
        }
    });
    assert!(solution.proven && !solution.shortest && solution.stopped == Some(Stop::Cancelled));
    assert_eq!(solution.largest, 1 << dense().sum().ilog2());
    assert_eq!(dense().play(&solution.moves).largest(), solution.largest);
}

#[test]
fn unlimited_moves_stop_when_the_memory_is_full() {
    let solution =
        Solver::new(Moves::Unlimited).without(Rule::Beam).memory(1 << 20).solve(&dense());
    assert_unproven(&dense(), &solution, Stop::Memory);
}

#[test]
fn the_deepest_search_fits_a_small_stack() {
    let board = Dice::new(11).board(12, 12, 0, 30);
    let solver = Solver::new(u16::MAX).without(Rule::Beam).without(Rule::Ceiling).threads(1);
    let solver = solver.time_limit(Duration::from_millis(300));
    let search = move || {
        let solution = solver.solve(&board);
        assert_eq!(board.play(&solution.moves).largest(), solution.largest);
    };
    std::thread::Builder::new().stack_size(256 << 10).spawn(search).unwrap().join().unwrap();
}

#[test]
fn more_memory_than_the_machine_has_is_harmless() {
    assert!(Solver::new(1000).memory(usize::MAX).solve(&dense()).proven);
}
