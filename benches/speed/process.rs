//! Timing whole processes.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

use crate::{Outcome, median};

pub struct Contestant {
    words: Vec<String>,
    moves: u16,
}

impl Contestant {
    /// The line is split as a shell would, but no shell runs, since it would be timed too.
    pub fn new(line: &str, moves: u16) -> Outcome<Self> {
        let words = shlex::split(&line.replace("{k}", &moves.to_string()));
        Ok(Self { words: words.filter(|words| !words.is_empty()).ok_or("not a command")?, moves })
    }

    pub fn ours(options: &str, moves: u16) -> Outcome<Self> {
        Self::build(Path::new(env!("CARGO_BIN_EXE_slide2048")), options, moves)
    }

    /// Any build of the command.
    pub fn build(program: &Path, options: &str, moves: u16) -> Outcome<Self> {
        let program = program.to_string_lossy();
        let program = shlex::try_quote(&program)?;
        Self::new(&format!("{program} -k {{k}} {options}"), moves)
    }

    fn run(&self, board: &Path) -> Outcome<(f64, Vec<u64>)> {
        let mut command = Command::new(&self.words[0]);
        // Cargo's library path would make every start-up search for libc in its folders.
        command.args(&self.words[1..]).stdin(File::open(board)?).env_remove("LD_LIBRARY_PATH");
        let started = Instant::now();
        let output = command.output()?;
        let seconds = started.elapsed().as_secs_f64();
        if !output.status.success() || output.stdout.is_empty() {
            return Err(
                format!("{:?} on {}: {}", self.words, board.display(), output.status).into()
            );
        }
        let answers = String::from_utf8(output.stdout)?;
        Ok((seconds, answers.split_whitespace().map(str::parse).collect::<Result<_, _>>()?))
    }
}

/// Each contestant's seconds: the median over the boards.
pub fn race(contestants: &[Contestant], boards: &[PathBuf], runs: usize) -> Outcome<Vec<f64>> {
    Ok(times_by_board(contestants, boards, runs)?.into_iter().map(median).collect())
}

/// Each contestant's seconds on each board: the median over the runs. They take turns, so a slow
/// spell of the machine hits all alike.
pub fn times_by_board(
    contestants: &[Contestant],
    boards: &[PathBuf],
    runs: usize,
) -> Outcome<Vec<Vec<f64>>> {
    let mut by_board = vec![Vec::new(); contestants.len()];
    for board in boards {
        let (mut by_run, mut answers) = (vec![Vec::new(); contestants.len()], Vec::new());
        for _ in 0..runs {
            for (contestant, times) in contestants.iter().zip(&mut by_run) {
                let (seconds, answer) = contestant.run(board)?;
                if answers
                    .iter()
                    .any(|(moves, known)| *moves == contestant.moves && *known != answer)
                {
                    return Err(format!("the answers differ on {}", board.display()).into());
                }
                answers.push((contestant.moves, answer));
                times.push(seconds);
            }
        }
        by_board.iter_mut().zip(by_run).for_each(|(medians, times)| medians.push(median(times)));
    }
    Ok(by_board)
}
