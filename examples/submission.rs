//! A whole solution to BOJ 12100 in one file. For BOJ 12094, set `MOVES` to 10.
//!
//! Try it with `slide2048 check examples/submission.rs`.

use std::io::{read_to_string, stdin};

const MOVES: u32 = 5;

type Board = Vec<Vec<u32>>;

/// Pushes one row to the left.
fn slide(row: &[u32]) -> Vec<u32> {
    let mut tiles = row.iter().copied().filter(|&tile| tile != 0).peekable();
    let mut result = Vec::with_capacity(row.len());
    while let Some(tile) = tiles.next() {
        // Taking the twin out of the queue is what keeps a tile from merging twice.
        result.push(tile + tiles.next_if_eq(&tile).unwrap_or(0));
    }
    result.resize(row.len(), 0);
    result
}

/// A quarter turn. Pushing left after each of four turns tries all four moves, and the board
/// never has to be turned back, since turning does not change its answer.
fn turn(board: &Board) -> Board {
    (0..board.len()).map(|column| board.iter().rev().map(|row| row[column]).collect()).collect()
}

fn search(mut board: Board, moves_left: u32, best: &mut u32) {
    let largest = board.iter().flatten().copied().max().unwrap_or(0);
    *best = largest.max(*best);

    // A tile doubles at most once a move, so smaller ones cannot become part of a new best.
    let target = 2 * *best;
    let useful: u32 = board.iter().flatten().filter(|&&tile| tile << moves_left >= target).sum();
    if useful < target {
        return;
    }
    for _ in 0..4 {
        let after: Board = board.iter().map(|row| slide(row)).collect();
        if after != board {
            search(after, moves_left - 1, best);
        }
        board = turn(&board);
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let input = read_to_string(stdin())?;
    let numbers = input.split_whitespace().map(str::parse).collect::<Result<Vec<u32>, _>>()?;
    let board = numbers[1..].chunks(numbers[0] as usize).map(<[u32]>::to_vec).collect();
    let mut best = 0;
    search(board, MOVES, &mut best);
    println!("{best}");
    Ok(())
}
