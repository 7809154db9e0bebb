//! `run`: a learner's program on one board.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use slide2048_engine::{Board, Item};
use slide2048_judge::{OneBoard, Problem, Settings, Submission, Unfinished};
use slide2048_page::Sheet;
use slide2048_report::Report;
use slide2048_source::Language;

use super::check::consent::Consent;
use super::check::{single, unfinished};
use crate::args::Run;
use crate::messages::{Say, locale};
use crate::render::page::Page;
use crate::render::report;
use crate::status::{Failure, Status};
use crate::{cases, input, interrupt, terminal};

pub fn run(args: &Run) -> Result<Status, Failure> {
    if args.source.is_dir() {
        return Err(Say.run_one_file(terminal::path(&args.source)).into());
    }
    // Nobody should type a board only to hear that the source is missing.
    args.source.metadata().map_err(|error| Failure::unreadable(&args.source, &error))?;
    if Language::of_file(&args.source).is_none() {
        let is_swapped = args.file.as_deref().and_then(Language::of_file).is_some();
        let path = terminal::path(&args.source);
        return Err(
            if is_swapped { Say.source_comes_first() } else { Say.not_runnable(path) }.into()
        );
    }
    let file = args.file.clone().map_or_else(|| last_counterexample(args), Ok)?;
    let page = Page::create(args.html.as_deref(), &[args.source.clone(), file.clone()])?;
    let tied = cases::meant_for(&file).and_then(Problem::with_moves);
    let problem = args.problem.or(tied).unwrap_or(Problem::FiveMoves);
    let moves = args.play.clone().map(|list| list.0).unwrap_or_default();
    let settings = Settings {
        one_board: Some(OneBoard { board: only_board(&file, problem)?, moves }),
        cpu_limit: args.cpu_limit,
        memory_limit: args.mle.map(|mebibytes| mebibytes << 20),
        is_confined: !args.no_sandbox,
        ..Settings::new(problem)
    };
    let source = single::read(&args.source);
    let result = interrupt::cancellable(|cancel| {
        let settings = &Settings { cancel: cancel.clone(), ..settings };
        Consent::default().examine(&Submission::Source(args.source.clone()), settings, "", &|_| {})
    });
    let report = match result {
        Ok(findings) => match (Report::new(&findings, locale()), source) {
            (report, Some(source)) => report.located(&findings, &args.source, &source),
            (report, None) => report,
        },
        Err(Unfinished::Cancelled) => {
            terminal::aside(&Say.run_interrupted());
            return Ok(Status::Interrupted);
        }
        Err(other) => return Err(unfinished::explain(other).message.into()),
    };

    report.notes.iter().for_each(|note| terminal::note(note));
    let printed = terminal::print(&report::text(&report)).map_err(Failure::from);
    if let Some(mut page) = page {
        page.sheet = Sheet::of_report(&args.source.to_string_lossy(), &report, locale());
        page.write()?;
    }
    match printed {
        Ok(()) | Err(Failure::ClosedPipe) if report.accepted => Ok(Status::Fine),
        Ok(()) | Err(Failure::ClosedPipe) => Ok(Status::Rejected),
        Err(failure) => Err(failure),
    }
}

fn last_counterexample(args: &Run) -> Result<PathBuf, Failure> {
    let path = cases::last_counterexample(&args.directory, args.problem.map(Problem::moves));
    let path = path.ok_or_else(|| Say.no_counterexample(terminal::path(&args.directory)))?;
    terminal::note(&Say.last_counterexample(terminal::path(&path)));
    Ok(path)
}

fn only_board(file: &Path, problem: Problem) -> Result<Board, Failure> {
    let is_standard_input = file == Path::new("-");
    let place = |line| match is_standard_input {
        true => locale().line(line),
        false => format!("{}, {}", terminal::path(file), locale().line(line)),
    };
    let mut only = None;
    for item in input::open(Some(file))? {
        match (item?, &only) {
            (Item::Board { line, .. }, Some(_)) => {
                return Err(format!("{}: {}", place(line), Say.second_board()).into());
            }
            (Item::Board { board, line }, None) if !Problem::admits(&board) => {
                return Err(format!("{}: {}", place(line), Say.not_of_the_problem()).into());
            }
            // Someone who types it need not end the input.
            (Item::Board { board, .. }, None) if is_standard_input && io::stdin().is_terminal() => {
                return Ok(board);
            }
            (Item::Board { board, .. }, None) => only = Some(board),
            (Item::Claim { answer, line }, Some(board)) => {
                cases::check_answer(&place(line), &answer.to_string(), board, problem.moves());
            }
            _ => {}
        }
    }
    only.ok_or_else(|| Say.not_of_the_problem().into())
}
