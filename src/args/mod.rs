//! The command line.

mod usage;
mod values;

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use clap::parser::ValueSource;
use clap::{Args, FromArgMatches, Parser, Subcommand, ValueEnum};
use clap_complete::Shell;
use slide2048_engine::Moves;
use slide2048_judge::{Family, Problem};

use crate::messages::help as h;
use crate::status::Failure;
pub use usage::command;
pub use values::MoveList;
use values::{families, move_list, moves, problem, seconds, within};

const MAX_MOVES: u64 = 1000;
const MAX_MEBIBYTES: u64 = 1 << 20;
const MAX_THREADS: u64 = 1024;

#[derive(Parser)]
#[command(name = "slide2048", bin_name = "slide2048", version, about = h::about(), after_help = h::examples())]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    solve: Solve,
    // These two are read by `peek`, since they shape the parser's own messages.
    #[arg(long, global = true, value_name = "en|ko", value_parser = ["en", "ko"], display_order = 90, help = h::locale())]
    locale: Option<String>,
    #[arg(long, global = true, value_name = "WHEN", value_parser = ["auto", "always", "never"], display_order = 91, help = h::color())]
    color: Option<String>,
}

// Building every subcommand's arguments would be a tenth of a short run.
#[derive(Subcommand)]
#[command(defer = true)]
pub enum Command {
    #[command(about = h::solve(), after_help = h::solve_examples())]
    Solve(Solve),
    #[command(about = h::check(), after_help = h::check_examples())]
    Check(Check),
    #[command(about = h::play(), after_help = h::play_examples())]
    Play(Play),
    #[command(about = h::generate(), after_help = h::generate_examples())]
    Gen(Gen),
    #[command(about = h::completions(), after_help = h::completions_examples())]
    Completions {
        #[arg(help = h::shell())]
        shell: Shell,
    },
}

#[derive(Args)]
pub struct Solve {
    #[arg(help = h::file())]
    pub file: Option<PathBuf>,
    #[arg(short = 'k', long, value_name = "K", default_value = "5", value_parser = moves, help = h::moves())]
    pub moves: Moves,
    #[arg(long, help = h::steps())]
    pub steps: bool,
    #[command(flatten)]
    pub output: Output,
    #[arg(long, help = h::stats())]
    pub stats: bool,
    #[arg(long, value_name = "N", value_parser = within::<usize>(1, MAX_THREADS), help = h::threads())]
    pub threads: Option<usize>,
    #[arg(long, value_name = "SECONDS", value_parser = seconds, help = h::time_limit())]
    pub time_limit: Option<Duration>,
    #[arg(long, value_name = "MIB", default_value = "256", value_parser = within::<usize>(1, MAX_MEBIBYTES), help = h::memory())]
    pub memory: usize,
}

#[derive(Args)]
pub struct Output {
    #[arg(long, help = h::json())]
    pub json: bool,
    #[arg(long, value_name = "FILE", help = h::html())]
    pub html: Option<PathBuf>,
}

#[derive(Args)]
pub struct Play {
    #[arg(value_parser = move_list, help = h::move_list())]
    pub moves: MoveList,
    #[arg(help = h::file())]
    pub file: Option<PathBuf>,
    #[arg(long, help = h::steps())]
    pub steps: bool,
    #[command(flatten)]
    pub output: Output,
}

#[derive(Args)]
pub struct Gen {
    #[arg(long, value_name = "NAME", default_value = "dense", value_parser = families(), help = h::family())]
    pub family: Family,
    #[arg(long, value_name = "N", default_value = "4", value_parser = within::<usize>(1, 64), help = h::size())]
    pub size: usize,
    #[arg(long, value_name = "S", default_value = "1", value_parser = within::<u64>(0, u64::MAX), help = h::seed())]
    pub seed: u64,
    #[arg(long, value_name = "C", default_value = "1", value_parser = within::<u64>(1, 1_000_000), help = h::count())]
    pub count: u64,
    #[arg(short = 'k', long, value_name = "K", default_value = "5", value_parser = within::<u16>(0, MAX_MOVES), help = h::generate_moves())]
    pub moves: u16,
    #[arg(long, value_name = "DIR", help = h::out())]
    pub out: Option<PathBuf>,
    #[arg(long, requires = "out", conflicts_with_all = ["family", "size", "seed", "count"], help = h::suite())]
    pub suite: bool,
    #[arg(long, value_name = "NAME", default_value = "oj", requires = "suite", help = h::layout())]
    pub layout: Layout,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Layout {
    Oj,
    Numbered,
    Icpc,
}

#[derive(Args)]
pub struct Check {
    #[arg(value_name = "SOURCE", required_unless_present = "command", help = h::source())]
    pub sources: Vec<PathBuf>,
    #[arg(short, long, conflicts_with = "sources", help = h::command())]
    pub command: Option<String>,
    #[arg(short = 'k', long = "moves", value_name = "5|10", default_value = "5", value_parser = problem, help = h::problem())]
    pub problem: Problem,
    #[arg(short = 't', long, value_name = "SECONDS", value_parser = seconds, help = h::cpu_limit())]
    pub cpu_limit: Option<Duration>,
    #[arg(long, value_name = "MIB", value_parser = within::<u64>(1, MAX_MEBIBYTES), help = h::mle())]
    pub mle: Option<u64>,
    #[arg(short, long, value_name = "N", value_parser = within::<usize>(1, 256), help = h::jobs())]
    pub jobs: Option<usize>,
    #[arg(short, long, value_name = "DIR", default_value = "test", help = h::directory())]
    pub directory: PathBuf,
    #[arg(long, value_name = "FILE", help = h::cases())]
    pub cases: Option<PathBuf>,
    #[arg(long, value_name = "R", default_value = "0", value_parser = within::<usize>(0, 1_000_000), help = h::rounds())]
    pub rounds: usize,
    #[arg(long, value_name = "S", value_parser = within::<u64>(0, u64::MAX), help = h::rounds_seed())]
    pub seed: Option<u64>,
    #[arg(long, help = h::no_save())]
    pub no_save: bool,
    #[command(flatten)]
    pub output: Output,
}

/// The value of a long option, found before the real parse.
pub fn peek<'a>(words: &'a [OsString], option: &str) -> Option<&'a str> {
    let words: Vec<_> = words
        .iter()
        .map(|word| word.to_str().unwrap_or(""))
        .take_while(|&word| word != "--")
        .collect();
    words.iter().enumerate().rev().find_map(|(index, word)| match word.strip_prefix(option)? {
        "" => words.get(index + 1).copied(),
        rest => rest.strip_prefix('='),
    })
}

/// The command to run, or `None` if help or the version was asked for and has been printed.
pub fn parse(words: &[OsString]) -> Result<Option<Command>, Failure> {
    let matches = match command().try_get_matches_from(words) {
        Ok(matches) => matches,
        Err(error) => return usage::explain(&error, words).map(|()| None),
    };
    if let Some(subcommand) = matches.subcommand_name() {
        let given = |id: &str| matches.value_source(id) == Some(ValueSource::CommandLine);
        if matches
            .ids()
            .any(|id| !["locale", "color", "Cli"].contains(&id.as_str()) && given(id.as_str()))
        {
            return Err(h::before_subcommand(subcommand).into());
        }
    }
    let cli = Cli::from_arg_matches(&matches).map_err(|error| error.to_string())?;
    Ok(Some(cli.command.unwrap_or(Command::Solve(cli.solve))))
}
