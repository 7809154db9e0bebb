//! This build of the command against another, on every kind of job, so that a loss on one shows.

use std::path::{Path, PathBuf};

use crate::process::{Contestant, times_by_board};
use crate::{Boards, Outcome, generated, median};

/// Repeated runs of one build differ by nearly this much.
const SLOWER: f64 = 1.05;
const MANY_BOARDS: u64 = 2000;

pub fn compare(other: &Path, boards: &Boards, scratch: &Path, runs: usize) -> Outcome {
    let builds = |moves| Ok([Contestant::ours("", moves)?, Contestant::build(other, "", moves)?]);
    let threads =
        |moves| Ok([Contestant::ours("", moves)?, Contestant::ours("--threads 1", moves)?]);
    let row = |job: String, pair: Outcome<[Contestant; 2]>, files: &[PathBuf]| -> Outcome {
        let times = times_by_board(&pair?, files, runs)?;
        let ratio =
            median(times[0].iter().zip(&times[1]).map(|(ours, other)| ours / other).collect());
        let [ours, other] = [0, 1].map(|index| 1e3 * median(times[index].clone()));
        let mark = if ratio > SLOWER { ", slower" } else { "" };
        println!("| {job} | {ours:.2} ms | {other:.2} ms | {ratio:.2}{mark} |");
        Ok(())
    };

    println!("| Job | This build | The other | Ratio |\n| --- | ---: | ---: | ---: |");
    for side in [4, 20] {
        let file = scratch.join(format!("many-{side}"));
        let many = generated(side, 5, MANY_BOARDS / 5)?;
        std::fs::write(
            &file,
            String::from_iter(many.iter().map(|(_, board)| format!("{board:#}"))),
        )?;
        row(format!("5 moves, {MANY_BOARDS} boards of {side}×{side}"), builds(5), &[file])?;
    }
    for (family, files) in boards {
        row(format!("10 moves, {family}"), builds(10), files)?;
    }
    if let Some(dense) = boards.get("dense") {
        for moves in [12, 17] {
            row(format!("{moves} moves, dense"), builds(moves), dense)?;
        }
        println!(
            "\n| Job | This build | With `--threads 1` | Ratio |\n| --- | ---: | ---: | ---: |"
        );
        for moves in [10, 12, 13, 14, 17] {
            row(format!("{moves} moves, dense"), threads(moves), dense)?;
        }
    }
    Ok(())
}
