//! Where a new cut could gain: how far the boards of a proof are from its target.
//!
//! It follows random sequences that the mass bound does not cut, with the plain rules. The target
//! is twice the answer, so no board reaches it.

use std::path::PathBuf;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};
use slide2048_engine::{Board, Direction, Solver};

use crate::{Outcome, median, read};

const SAMPLES: usize = 400;
const MOST_MOVES_LEFT: u16 = 8;

pub fn print(files: &[PathBuf], moves: u16) -> Outcome {
    // Each board of each sample, with its target, by its moves left.
    let mut samples = vec![Vec::new(); usize::from(moves)];
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for file in files {
        let mut layer = vec![read(file)?];
        let target = 2 * Solver::new(moves).solve(&layer[0]).largest;
        for left in (1..moves).rev() {
            let children = layer.iter().flat_map(|board| {
                Direction::ALL
                    .map(|direction| board.slide(direction))
                    .into_iter()
                    .filter(move |child| child != board)
            });
            layer = children.filter(|child| mass(child, target, left) >= target).collect();
            while layer.len() > SAMPLES {
                layer.swap_remove(rng.next_u32() as usize % layer.len());
            }
            samples[usize::from(left)].extend(layer.iter().map(|board| (board.clone(), target)));
        }
    }

    println!(
        "| Moves left | Boards | Reach the answer | Largest tile | Mass | After 1 | After 2 | After 3 |"
    );
    println!("| ---: |{}", " ---: |".repeat(7));
    for left in (1..moves.min(MOST_MOVES_LEFT + 1)).rev() {
        let boards = &samples[usize::from(left)];
        if boards.is_empty() {
            continue;
        }
        let each = |measure: &dyn Fn(&Board, u64) -> u64| {
            Vec::from_iter(
                boards
                    .iter()
                    .map(|(board, target)| measure(board, *target) as f64 / *target as f64),
            )
        };
        let share = |values: &[f64], least| {
            100.0 * values.iter().filter(|&&value| value >= least).count() as f64
                / values.len() as f64
        };
        let largest = each(&|board, _| Solver::new(left).solve(board).largest);
        print!(
            "| {left} | {} | {:.1}% | {:.2} |",
            boards.len(),
            share(&largest, 0.5),
            median(largest.clone())
        );
        for ahead in 0..=3 {
            let masses = each(&|board, target| best_mass(board, target, left, ahead.min(left)));
            print!(" {:.2} ({:.0}%) |", median(masses.clone()), share(&masses, 1.0));
        }
        println!();
    }
    Ok(())
}

fn mass(board: &Board, target: u64, moves_left: u16) -> u64 {
    board.cells().filter(|&tile| tile >= target.unbounded_shr(moves_left.into())).sum()
}

/// The largest mass after a sequence of `ahead` moves.
fn best_mass(board: &Board, target: u64, moves_left: u16, ahead: u16) -> u64 {
    if ahead == 0 {
        return mass(board, target, moves_left);
    }
    let after = |direction| best_mass(&board.slide(direction), target, moves_left - 1, ahead - 1);
    Direction::ALL.map(after).into_iter().fold(0, u64::max)
}
