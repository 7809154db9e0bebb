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
use slide2048_judge::{Family, Problem, Show};
use slide2048_source::Language;

use crate::messages::Help;
use crate::status::Failure;
pub use usage::command;
pub use values::MoveList;
use values::{
    families, few_moves, levels, move_list, moves, problem, seconds, starter_languages, within,
};

const MAX_MOVES: u64 = 1000;
const MAX_MEBIBYTES: u64 = 1 << 20;
const MAX_THREADS: u64 = 1024;

#[derive(Parser)]
#[command(name = "slide2048", bin_name = "slide2048", version, about = Help.about(), after_help = Help.examples())]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    solve: Solve,
    // These two are read by `peek`, since they shape the parser's own messages.
    #[arg(long, global = true, value_name = "en|ko", value_parser = ["en", "ko"], display_order = 90, help = Help.locale())]
    locale: Option<String>,
    #[arg(long, global = true, value_name = "WHEN", value_parser = ["auto", "always", "never"], display_order = 91, help = Help.color())]
    color: Option<String>,
}

// Building every subcommand's arguments would be a tenth of a short run.
#[derive(Subcommand)]
#[command(defer = true)]
pub enum Command {
    #[command(about = Help.solve(), after_help = Help.solve_examples())]
    Solve(Solve),
    #[command(about = Help.check(), after_help = Help.check_examples())]
    Check(Check),
    #[command(about = Help.statement(), after_help = Help.statement_examples())]
    Problem(Statement),
    #[command(about = Help.play(), after_help = Help.play_examples())]
    Play(Play),
    #[command(about = Help.run(), after_help = Help.run_examples())]
    Run(Run),
    #[command(about = Help.generate(), after_help = Help.generate_examples())]
    Gen(Gen),
    #[command(about = Help.completions(), after_help = Help.completions_examples())]
    Completions {
        #[arg(help = Help.shell())]
        shell: Shell,
    },
}

#[derive(Args)]
pub struct Solve {
    #[arg(help = Help.file())]
    pub file: Option<PathBuf>,
    #[arg(short = 'k', long, value_name = "K", default_value = "5", value_parser = moves, help = Help.moves())]
    pub moves: Moves,
    #[arg(long, help = Help.steps())]
    pub steps: bool,
    #[command(flatten)]
    pub output: Output,
    #[arg(long, help = Help.stats())]
    pub stats: bool,
    #[arg(long, value_name = "N", value_parser = within::<usize>(1, MAX_THREADS), help = Help.threads())]
    pub threads: Option<usize>,
    #[arg(long, value_name = "SECONDS", value_parser = seconds, help = Help.time_limit())]
    pub time_limit: Option<Duration>,
    #[arg(long, value_name = "MIB", default_value = "256", value_parser = within::<usize>(1, MAX_MEBIBYTES), help = Help.memory())]
    pub memory: usize,
}

#[derive(Args)]
pub struct Output {
    #[arg(long, help = Help.json())]
    pub json: bool,
    #[arg(long, value_name = "FILE", help = Help.html())]
    pub html: Option<PathBuf>,
}

#[derive(Args)]
pub struct Statement {
    #[arg(short = 'k', long = "moves", value_name = "5|10", default_value = "5", value_parser = problem, help = Help.problem())]
    pub problem: Problem,
    #[arg(long, value_name = "LANGUAGE", value_parser = starter_languages(), help = Help.starter())]
    pub starter: Option<Language>,
    #[arg(long, requires = "starter", help = Help.save_starter())]
    pub save: bool,
}

#[derive(Args)]
pub struct Play {
    #[arg(value_parser = move_list, help = Help.move_list())]
    pub moves: MoveList,
    #[arg(help = Help.file())]
    pub file: Option<PathBuf>,
    #[arg(long, help = Help.steps())]
    pub steps: bool,
    #[command(flatten)]
    pub output: Output,
}

#[derive(Args)]
pub struct Gen {
    #[arg(long, value_name = "NAME", default_value = "dense", value_parser = families(), help = Help.family())]
    pub family: Family,
    #[arg(long, value_name = "N", default_value = "4", value_parser = within::<usize>(1, 64), help = Help.size())]
    pub size: usize,
    #[arg(long, value_name = "S", default_value = "1", value_parser = within::<u64>(0, u64::MAX), help = Help.seed())]
    pub seed: u64,
    #[arg(long, value_name = "C", default_value = "1", value_parser = within::<u64>(1, 1_000_000), help = Help.count())]
    pub count: u64,
    #[arg(short = 'k', long, value_name = "K", default_value = "5", value_parser = within::<u16>(0, MAX_MOVES), help = Help.generate_moves())]
    pub moves: u16,
    #[arg(long, value_name = "DIR", help = Help.out())]
    pub out: Option<PathBuf>,
    #[arg(long, requires = "out", conflicts_with_all = ["family", "size", "seed", "count"], help = Help.suite())]
    pub suite: bool,
    #[arg(long, value_name = "NAME", default_value = "oj", requires = "suite", help = Help.layout())]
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
    #[arg(value_name = "SOURCE", required_unless_present = "command", help = Help.source())]
    pub sources: Vec<PathBuf>,
    #[arg(short, long, conflicts_with = "sources", help = Help.command())]
    pub command: Option<String>,
    #[arg(short = 'k', long = "moves", value_name = "5|10", default_value = "5", value_parser = problem, help = Help.problem())]
    pub problem: Problem,
    #[arg(long, value_name = "LEVEL", default_value = Show::default().id(), value_parser = levels(), help = Help.show())]
    pub show: Show,
    #[arg(short = 't', long, value_name = "SECONDS", value_parser = seconds, help = Help.cpu_limit())]
    pub cpu_limit: Option<Duration>,
    #[arg(long, value_name = "MIB", value_parser = within::<u64>(1, MAX_MEBIBYTES), help = Help.mle())]
    pub mle: Option<u64>,
    #[arg(short, long, value_name = "N", value_parser = within::<usize>(1, 256), help = Help.jobs())]
    pub jobs: Option<usize>,
    #[arg(short, long, value_name = "DIR", default_value = "test", help = Help.directory())]
    pub directory: PathBuf,
    #[arg(long, value_name = "FILE", help = Help.cases())]
    pub cases: Option<PathBuf>,
    #[arg(long, value_name = "R", default_value = "0", value_parser = within::<usize>(0, 1_000_000), help = Help.rounds())]
    pub rounds: usize,
    #[arg(long, value_name = "S", value_parser = within::<u64>(0, u64::MAX), help = Help.rounds_seed())]
    pub seed: Option<u64>,
    #[arg(long, conflicts_with_all = ["command", "csv", "reports"], help = Help.on_save())]
    pub on_save: bool,
    #[arg(long, help = Help.no_save())]
    pub no_save: bool,
    #[arg(long, help = Help.no_sandbox())]
    pub no_sandbox: bool,
    #[arg(long, value_name = "FILE", help = Help.csv())]
    pub csv: Option<PathBuf>,
    #[arg(long, value_name = "DIR", help = Help.reports())]
    pub reports: Option<PathBuf>,
    #[command(flatten)]
    pub output: Output,
}

#[derive(Args)]
pub struct Run {
    #[arg(help = Help.one_source())]
    pub source: PathBuf,
    #[arg(help = Help.one_board())]
    pub file: Option<PathBuf>,
    #[arg(short = 'k', long = "moves", value_name = "5|10", value_parser = problem, help = Help.problem_of_a_run())]
    pub problem: Option<Problem>,
    #[arg(long, value_name = "MOVES", value_parser = few_moves, help = Help.own_moves())]
    pub play: Option<MoveList>,
    #[arg(short = 't', long, value_name = "SECONDS", value_parser = seconds, help = Help.cpu_limit())]
    pub cpu_limit: Option<Duration>,
    #[arg(long, value_name = "MIB", value_parser = within::<u64>(1, MAX_MEBIBYTES), help = Help.mle())]
    pub mle: Option<u64>,
    #[arg(short, long, value_name = "DIR", default_value = "test", help = Help.saved_in())]
    pub directory: PathBuf,
    #[arg(long, help = Help.no_sandbox())]
    pub no_sandbox: bool,
    #[arg(long, value_name = "FILE", help = Help.html())]
    pub html: Option<PathBuf>,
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
            return Err(Help.before_subcommand(subcommand).into());
        }
    }
    let cli = Cli::from_arg_matches(&matches).map_err(|error| error.to_string())?;
    Ok(Some(cli.command.unwrap_or(Command::Solve(cli.solve))))
}
