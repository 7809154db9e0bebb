//! `check`: a report on one program, or a table of several.

pub mod consent;
mod exports;
mod group;
mod in_parts;
mod meter;
mod on_save;
mod page_names;
mod reports;
mod row;
mod saves;
pub mod single;
pub mod unfinished;

use std::hash::{BuildHasher, RandomState};

use slide2048_judge::Settings;

use crate::args::Check;
use crate::cases::{self, Saved};
use crate::messages::Say;
use crate::status::{Failure, Status};
use crate::{sources, terminal};

pub fn run(args: &Check) -> Result<Status, Failure> {
    let paths = Vec::from_iter(args.sources.iter().flat_map(|one| sources::expand(one)));
    let wants_table = args.csv.is_some() || args.reports.is_some();
    match (&args.command, &paths[..]) {
        (Some(_), _) if wants_table => Err(Say.table_needs_files().into()),
        _ if args.on_save => on_save::run(args, &paths),
        (Some(_), _) => single::run(args, None),
        (None, [path]) if !path.is_dir() && !wants_table => single::run(args, Some(path)),
        (None, paths) => group::run(args, paths),
    }
}

fn settings(args: &Check, saved: Saved) -> Result<Settings, Failure> {
    let defaults = Settings::new(args.problem);
    let mut cases = cases::in_folder(&args.directory, args.problem.moves(), saved)?;
    if let Some(file) = &args.cases {
        cases.extend(cases::in_file(file, args.problem.moves())?);
    }
    let seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000);
    if args.rounds > 0 {
        terminal::note(&Say.seed(args.rounds, seed));
    }
    Ok(Settings {
        show: args.show,
        cpu_limit: args.cpu_limit,
        memory_limit: args.mle.map(|mebibytes| mebibytes << 20),
        jobs: args.jobs.unwrap_or(defaults.jobs),
        cases,
        rounds: args.rounds,
        seed,
        is_confined: !args.no_sandbox,
        ..defaults
    })
}
