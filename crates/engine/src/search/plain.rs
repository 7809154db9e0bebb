//! The plain search: try every sequence of moves. It is slow, and easy to trust, so the tests
//! compare the real search with it.

use std::collections::HashSet;

use crate::{Board, Direction};

/// The largest tile within `moves`. This is the whole problem: the other files only make it fast.
pub fn largest_tile(board: &Board, moves: usize) -> u64 {
    let mut largest = board.largest();
    if moves > 0 {
        for direction in Direction::ALL {
            largest = largest.max(largest_tile(&board.slide(direction), moves - 1));
        }
    }
    largest
}

/// The same tile, and the first of the shortest sequences that make it.
///
/// It goes breadth first: all boards after one move, then all after two, and so on. So the first
/// way to any board is a shortest one, and a board that comes again can be skipped.
pub fn shortest_moves(board: &Board, moves: usize) -> (u64, Vec<Direction>) {
    let mut best = (board.largest(), Vec::new());
    let mut seen = HashSet::from([board.clone()]);
    let mut layer = vec![(board.clone(), Vec::new())];
    for _ in 0..moves {
        let mut next = Vec::new();
        for (parent, path) in &layer {
            for direction in Direction::ALL {
                let (child, path) = (parent.slide(direction), [path, &[direction][..]].concat());
                if child.largest() > best.0 {
                    best = (child.largest(), path.clone());
                }
                if seen.insert(child.clone()) {
                    next.push((child, path));
                }
            }
        }
        if next.is_empty() {
            break;
        }
        layer = next;
    }
    best
}
