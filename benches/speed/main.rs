//! The measurements in `docs/performance.md`. Run `cargo bench --bench speed -- --help`.

mod builds;
mod chart;
mod kernels;
mod opponent;
mod process;
mod room;
mod rules;

use std::collections::BTreeMap;
use std::error::Error;
use std::path::{Path, PathBuf};

use clap::{Parser, Subcommand};
use opponent::Opponent;
use process::{Contestant, race};
use slide2048_engine::Board;
use slide2048_judge::Family;

type Outcome<T = ()> = Result<T, Box<dyn Error>>;
/// The board files of each family.
type Boards = BTreeMap<String, Vec<PathBuf>>;

#[derive(Parser)]
struct Cli {
    #[command(subcommand)]
    task: Option<Task>,
    /// A folder of boards named FAMILY-NUMBER.txt (default: generated ones)
    #[arg(long, global = true)]
    boards: Option<PathBuf>,
    /// Boards to generate for each family
    #[arg(long, global = true, default_value = "5", conflicts_with = "boards")]
    count: std::num::NonZero<u64>,
    /// Only these families
    #[arg(long, global = true, value_delimiter = ',')]
    families: Vec<String>,
    /// Runs of each command on each board; the median counts
    #[arg(long, global = true, default_value = "5")]
    runs: std::num::NonZero<usize>,
    /// Passed by `cargo bench`
    #[arg(long, global = true, hide = true)]
    bench: bool,
}

#[derive(Subcommand)]
enum Task {
    /// Time whole processes side by side, and check that their answers agree
    Compare {
        /// The other solver. It reads a board on standard input; {k} stands for its moves
        /// (default: the last C++ example of the ten-move guide)
        other: Option<String>,
        #[arg(short = 'k', default_value = "10")]
        moves: u16,
        /// Give the other solver this many moves instead
        #[arg(long)]
        other_moves: Option<u16>,
        /// More options for slide2048
        #[arg(long, default_value = "", allow_hyphen_values = true)]
        options: String,
    },
    /// Time this build of the command and another on short and long jobs, and mark each loss
    Builds {
        /// The other build's program file
        other: PathBuf,
    },
    /// Time a search on each kernel that this CPU has
    Kernels {
        #[arg(short = 'k', default_value = "10")]
        moves: u16,
    },
    /// Show how far the boards of a proof are from its target, on the dense boards
    Room {
        #[arg(short = 'k', default_value = "20")]
        moves: u16,
    },
    /// Draw time against moves on the dense boards, as SVG
    #[command(allow_missing_positional = true)]
    Chart {
        other: Option<String>,
        file: PathBuf,
        /// Stop adding moves once a solver takes longer than this
        #[arg(long, default_value = "3")]
        seconds: f64,
    },
    /// Count the work with each pruning rule alone, and with each left out (the default)
    Rules {
        #[arg(short = 'k', default_value = "10")]
        moves: u16,
        /// Only leave rules out, and give the time as well
        #[arg(long)]
        timed: bool,
    },
}

fn main() -> Outcome {
    let cli = Cli::parse();
    let scratch = tempfile::tempdir()?;
    let generate = || generate(scratch.path(), cli.count.get());
    let mut boards = find_boards(cli.boards.as_deref().map_or_else(generate, Ok)?)?;
    boards.retain(|family, _| cli.families.is_empty() || cli.families.contains(family));
    let dense = || boards.get("dense").ok_or("no dense boards");
    match cli.task.unwrap_or(Task::Rules { moves: 10, timed: false }) {
        Task::Rules { moves, timed: false } => rules::print_nodes(&boards, moves),
        Task::Rules { moves, timed: true } => rules::print_times(&boards, moves, cli.runs.get()),
        Task::Builds { other } => builds::compare(&other, &boards, scratch.path(), cli.runs.get()),
        Task::Kernels { moves } => kernels::print_times(&boards, moves, cli.runs.get()),
        Task::Room { moves } => room::print(dense()?, moves),
        Task::Chart { other, file, seconds } => {
            let other = Opponent::new(other, scratch.path());
            Ok(std::fs::write(file, chart::draw(&other, dense()?, cli.runs.get(), seconds)?)?)
        }
        Task::Compare { other, moves, other_moves, options } => {
            let other = Opponent::new(other, scratch.path());
            let pair = [
                Contestant::ours(&options, moves)?,
                other.with_moves(other_moves.unwrap_or(moves))?,
            ];
            println!("| Family | slide2048 | Other | Ratio |\n| --- | ---: | ---: | ---: |");
            for (family, files) in &boards {
                let times = race(&pair, files, cli.runs.get())?;
                let (ours, theirs) = (times[0] * 1e3, times[1] * 1e3);
                println!("| {family} | {ours:.2} ms | {theirs:.2} ms | {:.2}× |", theirs / ours);
            }
            Ok(())
        }
    }
}

/// So many boards of each family, each with the name of its file.
fn generated(side: usize, moves: u16, count: u64) -> Outcome<Vec<(String, Board)>> {
    let mut boards = Vec::new();
    for family in [Family::Dense, Family::Low, Family::Half, Family::Sparse, Family::Spike] {
        for index in 0..count {
            boards.push((
                format!("{}-{index}.txt", family.name()),
                family.board(side, moves, 1, index)?,
            ));
        }
    }
    Ok(boards)
}

fn generate(folder: &Path, count: u64) -> Outcome<&Path> {
    for (name, board) in generated(20, 10, count)? {
        std::fs::write(folder.join(name), format!("{board:#}"))?;
    }
    Ok(folder)
}

fn find_boards(folder: &Path) -> Outcome<Boards> {
    let mut boards = Boards::new();
    for entry in folder.read_dir()? {
        let path = entry?.path();
        let name =
            path.file_name().and_then(|name| name.to_str()?.strip_suffix(".txt")?.rsplit_once('-'));
        if let Some((family, _)) = name {
            boards.entry(family.to_owned()).or_default().push(path.clone());
        }
    }
    Ok(boards)
}

fn read(file: &Path) -> Outcome<Board> {
    Ok(std::fs::read_to_string(file)?.parse()?)
}

fn each_board(files: &[PathBuf], measure: impl Fn(&Board) -> f64) -> Outcome<Vec<f64>> {
    files.iter().map(|file| Ok(measure(&read(file)?))).collect()
}

/// The heading of a table with a column for each family.
fn print_heading(first: &str, boards: &Boards) {
    println!("| {first} | {} |", Vec::from_iter(boards.keys().cloned()).join(" | "));
    println!("| --- |{}", " ---: |".repeat(boards.len()));
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}
