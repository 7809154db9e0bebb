//! Time against moves, on a logarithmic scale.

use std::fmt::Write;
use std::path::PathBuf;

use crate::Outcome;
use crate::opponent::Opponent;
use crate::process::{Contestant, race};

const FIRST_MOVES: u16 = 5;
const LAST_MOVES: u16 = 24;
const COLORS: [&str; 2] = ["#1f62c4", "#c2571a"];

pub fn draw(
    other: &Opponent<'_>,
    boards: &[PathBuf],
    runs: usize,
    longest: f64,
) -> Outcome<String> {
    let mut series: [Vec<f64>; 2] = Default::default();
    for moves in FIRST_MOVES..=LAST_MOVES {
        let both = [Contestant::ours("", moves)?, other.with_moves(moves)?];
        let running =
            both.into_iter().zip(&mut series).filter(|(_, times)| times.last() < Some(&longest));
        let (contestants, lines): (Vec<_>, Vec<_>) = running.unzip();
        if !contestants.is_empty() {
            let times = race(&contestants, boards, runs)?;
            println!("{moves} moves: {times:.4?} s");
            lines.into_iter().zip(times).for_each(|(line, seconds)| line.push(seconds));
        }
    }
    Ok(svg(&series, ["slide2048", other.name()])?)
}

fn svg(series: &[Vec<f64>; 2], names: [&str; 2]) -> Result<String, std::fmt::Error> {
    let count = series.iter().map(Vec::len).max().unwrap_or(0).max(2);
    let x = |index: usize| 70.0 + 520.0 * index as f64 / (count - 1) as f64;
    let y = |seconds: f64| 320.0 - 56.0 * (seconds.log10() + 3.3);
    let mut svg = String::from(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 680 370' font-family='sans-serif' font-size='13'>\n\
         <rect width='680' height='370' fill='white'/>\n\
         <text x='70' y='24' font-size='15' font-weight='bold'>Time to prove the answer on a dense 20×20 board</text>\n\
         <text x='330' y='360' text-anchor='middle'>moves allowed</text>\n",
    );
    for (seconds, label) in
        [(0.001, "1 ms"), (0.01, "10 ms"), (0.1, "100 ms"), (1.0, "1 s"), (10.0, "10 s")]
    {
        let y = y(seconds);
        writeln!(
            svg,
            "<path d='M70 {y:.1}H590' stroke='#ddd'/><text x='62' y='{:.1}' text-anchor='end'>{label}</text>",
            y + 4.0
        )?;
    }
    for (index, moves) in (FIRST_MOVES..).take(count).enumerate() {
        writeln!(svg, "<text x='{:.1}' y='338' text-anchor='middle'>{moves}</text>", x(index))?;
    }
    for (times, (name, color)) in series.iter().zip(names.into_iter().zip(COLORS)) {
        let points: Vec<_> =
            times.iter().enumerate().map(|(index, &seconds)| (x(index), y(seconds))).collect();
        let path: Vec<_> = points.iter().map(|(x, y)| format!("{x:.1},{y:.1}")).collect();
        writeln!(
            svg,
            "<g fill='{color}'><polyline points='{}' fill='none' stroke='{color}' stroke-width='2'/>",
            path.join(" ")
        )?;
        for (x, y) in &points {
            writeln!(svg, "<circle cx='{x:.1}' cy='{y:.1}' r='3'/>")?;
        }
        let (x, y) = points.last().copied().unwrap_or_default();
        writeln!(
            svg,
            "<text x='{:.1}' y='{:.1}' font-weight='bold'>{name}</text></g>",
            x + 9.0,
            y + 4.0
        )?;
    }
    Ok(svg + "</svg>\n")
}
