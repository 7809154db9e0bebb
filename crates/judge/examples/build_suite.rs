//! Prints a suite in its stored form:
//! `cargo run --release -p slide2048-judge --example build_suite 5 > suite.tmp`.

use slide2048_judge::{Problem, build_suite};

fn main() -> Result<(), &'static str> {
    let moves = std::env::args().nth(1).and_then(|moves| moves.parse().ok());
    print!("{}", build_suite(moves.and_then(Problem::with_moves).ok_or("give 5 or 10")?));
    Ok(())
}
