//! The time of a search on each kernel, on one thread and without the start of the command.

use slide2048_engine::{Kernel, Solver};

use crate::{Boards, Outcome, each_board, median, print_heading};

pub fn print_times(boards: &Boards, moves: u16, runs: usize) -> Outcome {
    print_heading("Kernel", boards);
    for kernel in Kernel::available() {
        let solver = Solver::new(moves).threads(1);
        print!("| {} |", kernel.name());
        for files in boards.values() {
            let times = each_board(files, |board| {
                let expected = solver.solve(board).largest;
                let seconds = |_| {
                    let solution = solver.clone().kernel(kernel).solve(board);
                    assert_eq!(solution.largest, expected);
                    solution.stats.elapsed.as_secs_f64()
                };
                median((0..runs).map(seconds).collect())
            })?;
            print!(" {:.2} ms |", 1e3 * median(times));
        }
        println!();
    }
    Ok(())
}
