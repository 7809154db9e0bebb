//! Diagnosis of programs that are written as learners write them, and share no code with the models.

use std::sync::Mutex;

use rustc_hash::FxHashMap;

use super::*;
use crate::boards::{Dice, answer, square};

type Grid = Vec<Vec<u64>>;
type Move = fn(&mut Grid, usize);

/// Row and column of a cell, for 0 up, 1 down, 2 left and 3 right.
fn cell(size: usize, direction: usize, line: usize, from_wall: usize) -> (usize, usize) {
    let at = if direction % 2 == 1 { size - 1 - from_wall } else { from_wall };
    if direction < 2 { (at, line) } else { (line, at) }
}

/// Replaces each line by what `push` makes of it, filled up with zeros.
fn each_line(grid: &mut Grid, direction: usize, push: impl Fn(Vec<u64>) -> Vec<u64>) {
    let size = grid.len();
    for line in 0..size {
        let cells = Vec::from_iter((0..size).map(|at| cell(size, direction, line, at)));
        let pushed = push(cells.iter().map(|&(row, column)| grid[row][column]).collect());
        for (at, &(row, column)) in cells.iter().enumerate() {
            grid[row][column] = pushed.get(at).copied().unwrap_or(0);
        }
    }
}

fn without_zeros(mut line: Vec<u64>) -> Vec<u64> {
    line.retain(|&tile| tile != 0);
    line
}

fn join_neighbours(mut line: Vec<u64>) -> Vec<u64> {
    for at in 1..line.len() {
        if line[at - 1] == line[at] {
            (line[at - 1], line[at]) = (2 * line[at], 0);
        }
    }
    without_zeros(line)
}

fn right_move(grid: &mut Grid, direction: usize) {
    each_line(grid, direction, |line| join_neighbours(without_zeros(line)));
}

fn stack_without_a_flag(grid: &mut Grid, direction: usize) {
    each_line(grid, direction, |line| {
        let mut stack = Vec::new();
        for tile in without_zeros(line) {
            match stack.last_mut() {
                Some(top) if *top == tile => *top *= 2,
                _ => stack.push(tile),
            }
        }
        stack
    });
}

fn joins_in_reading_order(grid: &mut Grid, direction: usize) {
    let flip =
        |line: Vec<u64>| if direction % 2 == 1 { line.into_iter().rev().collect() } else { line };
    each_line(grid, direction, |line| flip(join_neighbours(without_zeros(flip(line)))));
}

fn joins_before_it_drops_zeros(grid: &mut Grid, direction: usize) {
    each_line(grid, direction, join_neighbours);
}

fn down_loses_the_far_row(grid: &mut Grid, direction: usize) {
    if direction == 1 {
        grid[0].fill(0);
    }
    right_move(grid, direction);
}

fn left_swaps_its_indices(grid: &mut Grid, direction: usize) {
    let before = grid.clone();
    right_move(grid, direction);
    for row in (0..grid.len()).filter(|_| direction == 2) {
        grid[row][0] = before[0][row];
    }
}

fn stops_after_one_merge(grid: &mut Grid, direction: usize) {
    each_line(grid, direction, |line| {
        let mut line = without_zeros(line);
        if let Some(at) = line.windows(2).position(|pair| pair[0] == pair[1]) {
            line[at] += line.remove(at + 1);
        }
        line
    });
}

fn largest(grid: &Grid) -> u64 {
    grid.iter().flatten().copied().max().unwrap()
}

fn moved(grid: &Grid, direction: usize, make: Move) -> Grid {
    let mut next = grid.clone();
    make(&mut next, direction);
    next
}

fn search(grid: &Grid, left: usize, make: Move) -> u64 {
    let children = (0..4).filter(|_| left > 0).map(|direction| moved(grid, direction, make));
    children.map(|next| search(&next, left - 1, make)).fold(largest(grid), u64::max)
}

fn never_the_same_direction(grid: &Grid, left: usize, last: usize) -> u64 {
    let directions = (0..4).filter(|&direction| left > 0 && direction != last);
    directions
        .map(|way| never_the_same_direction(&moved(grid, way, right_move), left - 1, way))
        .fold(largest(grid), u64::max)
}

fn reads_only_leaves(grid: &Grid, left: usize) -> u64 {
    if left == 0 || grid.len() == 1 {
        return largest(grid);
    }
    let children = (0..4).map(|direction| moved(grid, direction, right_move));
    let changed = children.filter(|next| next != grid);
    changed.map(|next| reads_only_leaves(&next, left - 1)).max().unwrap_or(0)
}

fn one_global_backup(grid: &mut Grid, backup: &mut Grid, left: usize) -> u64 {
    let mut best = largest(grid);
    if left > 0 {
        backup.clone_from(grid);
        for direction in [2, 0, 3, 1] {
            right_move(grid, direction);
            best = best.max(one_global_backup(grid, backup, left - 1));
            grid.clone_from(backup);
        }
    }
    best
}

fn visits_once(grid: &Grid, left: usize, seen: &mut Vec<Grid>) -> u64 {
    let mut best = largest(grid);
    for next in (0..4).filter(|_| left > 0).map(|direction| moved(grid, direction, right_move)) {
        if !seen.contains(&next) {
            seen.push(next.clone());
            best = best.max(visits_once(&next, left - 1, seen));
        }
    }
    best
}

/// The innermost loop leaves the shared counter at its end, so the outer loops stop too.
fn one_global_counter(grid: &Grid, left: usize, direction: &mut usize) -> u64 {
    let mut best = largest(grid);
    if left > 0 {
        *direction = 0;
        while *direction < 4 {
            let next = moved(grid, [2, 1, 3, 0][*direction], right_move);
            best = best.max(one_global_counter(&next, left - 1, direction));
            *direction += 1;
        }
    }
    best
}

/// The ids that a program is told. Whatever it is told must be true of the boards that it was run
/// on, and of others that the judge never saw.
fn told(program: fn(Grid) -> u64) -> Vec<&'static str> {
    let seen = Mutex::new(FxHashMap::default());
    let judged = findings(&Settings { jobs: 1, ..five_moves() }, |board| {
        let printed = program(board.to_rows());
        seen.lock().unwrap().insert(board.clone(), printed == answer(board, 5));
        (Ending::Exited(0), printed.to_string())
    });
    let found = judged.counterexample.expect("a wrong program is rejected");
    assert_ne!(program(found.board.to_rows()), found.expected);
    let Some(diagnosis) = judged.diagnosis else { return Vec::new() };

    let mut seen = seen.into_inner().unwrap();
    seen.retain(|board, right| board.width() > 1 || !*right);
    let failing = seen.values().filter(|&&right| !right).count();
    assert_eq!((diagnosis.boards, diagnosis.failing), (seen.len(), failing));
    let dice = &mut Dice::new(99, 0);
    for round in 0..150 {
        let mix = dice.mix();
        let board = square(&dice.cells(2 + round % 4, &mix));
        assert_eq!(modelled(&diagnosis.mistakes, 5, &board), program(board.to_rows()), "{board:?}");
    }
    diagnosis.mistakes.iter().map(|mistake| mistake.id()).collect()
}

#[test]
fn a_known_mistake_in_the_move_is_named() {
    assert_eq!(told(|grid| search(&grid, 5, stack_without_a_flag)), ["double-merge"]);
    assert_eq!(told(|grid| search(&grid, 5, joins_in_reading_order)), ["wrong-end"]);
    assert_eq!(told(|grid| search(&grid, 5, joins_before_it_drops_zeros)), ["merge-before-slide"]);
}

#[test]
fn a_known_mistake_in_the_search_is_named() {
    assert_eq!(told(|grid| search(&grid, 4, right_move)), ["too-few-moves"]);
    assert_eq!(told(|grid| never_the_same_direction(&grid, 5, 4)), ["no-repeat"]);
    assert_eq!(told(|grid| reads_only_leaves(&grid, 5)), ["max-at-leaves"]);
    assert_eq!(
        told(|mut grid| one_global_backup(&mut grid, &mut Vec::new(), 5)),
        ["shared-backup"]
    );
}

#[test]
fn two_known_mistakes_are_named() {
    assert_eq!(
        told(|grid| search(&grid, 4, stack_without_a_flag)),
        ["double-merge", "too-few-moves"]
    );
}

#[test]
fn a_move_too_many_is_found_behind_an_early_exit() {
    let program: fn(Grid) -> u64 = |grid| search(&grid, 6, right_move).min(32 * largest(&grid));
    assert_eq!(told(program), ["too-many-moves"]);
}

#[test]
fn an_unknown_mistake_is_given_no_name() {
    let programs: [fn(Grid) -> u64; 8] = [
        |grid| one_global_counter(&grid, 5, &mut 0),
        |grid| one_global_counter(&grid, 4, &mut 0),
        |grid| search(&grid, 5, down_loses_the_far_row),
        |grid| search(&grid, 5, left_swaps_its_indices),
        |grid| search(&grid, 5, stops_after_one_merge),
        |grid| visits_once(&grid, 5, &mut Vec::new()),
        |grid| grid[0][0].min(2),
        |grid| 2 * largest(&grid),
    ];
    for (index, program) in programs.into_iter().enumerate() {
        assert_eq!(told(program), [""; 0], "program {index}");
    }
}

#[test]
fn a_mistake_that_shows_on_only_a_few_boards_is_not_named() {
    // Like a search of four moves on one board, and right on all others.
    let program: fn(Grid) -> u64 = |grid| {
        let first =
            Problem::FiveMoves.chosen().into_iter().find(|one| answer(one, 4) < answer(one, 5));
        search(&grid, if first.unwrap().to_rows() == grid { 4 } else { 5 }, right_move)
    };
    assert_eq!(told(program), [""; 0]);
}
