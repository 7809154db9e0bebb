//! Boards as frames of an animation: the cells, and for each tile the cell that it came from.

use serde_json::{Value, json};
use slide2048_engine::{Board, Direction};

/// From one cell to another, counted row by row.
type Slide = [usize; 2];

fn frame(board: &Board, slides: &[Slide]) -> Value {
    json!({ "width": board.width(), "cells": Vec::from_iter(board.cells()), "slides": slides })
}

pub fn by_the_rules(start: &Board, moves: &[Direction]) -> Vec<Value> {
    let (mut frames, mut board) = (vec![frame(start, &[])], start.clone());
    let index = |(row, column)| row * start.width() + column;
    for &direction in moves {
        let slides: Vec<_> = board
            .motions(direction)
            .iter()
            .map(|motion| [index(motion.from), index(motion.to)])
            .collect();
        board = board.slide(direction);
        frames.push(frame(&board, &slides));
    }
    frames
}

/// Frames for the boards that a wrong program makes. A move whose tiles cannot be followed, as when
/// it starts from another board, is drawn without slides.
pub fn observed(start: &Board, moves: &[Direction], boards: &[Board]) -> Vec<Value> {
    let befores = [start].into_iter().chain(boards);
    let steps = befores.zip(boards).zip(moves);
    let frames = steps.map(|((before, after), &direction)| {
        frame(after, &follow(before, after, direction).unwrap_or_default())
    });
    [frame(start, &[])].into_iter().chain(frames).collect()
}

/// Tiles keep their order in a line, so each new tile is the sum of the next few old ones.
fn follow(before: &Board, after: &Board, direction: Direction) -> Option<Vec<Slide>> {
    let (size, vertical) = (before.width(), direction < Direction::Left);
    let (old, new): (Vec<_>, Vec<_>) = (before.cells().collect(), after.cells().collect());
    let mut slides = Vec::new();
    for line in 0..size {
        let cells =
            || (0..size).map(move |at| if vertical { at * size + line } else { line * size + at });
        let mut sources = cells().filter(|&cell| old[cell] > 0);
        for to in cells() {
            let mut missing = new[to];
            while missing > 0 {
                let from = sources.next()?;
                missing = missing.checked_sub(old[from])?;
                slides.push([from, to]);
            }
        }
        if sources.next().is_some() {
            return None;
        }
    }
    Some(slides)
}
