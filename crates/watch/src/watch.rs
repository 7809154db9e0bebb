//! The whole of watching: run the probed copy, read its steps, and find the first thing wrong.

use slide2048_engine::Board;

use crate::steps::{Legal, Shape, Step, choose};
use crate::trace::Trace;
use crate::{Code, Fault, Grid, Observation, Unseen, moves, search};

/// Boards on which a program's shape shows. Every first move changes each of them, in a different
/// way, and both slides and merges go on for several moves.
const SURVEY: [&[i64]; 3] =
    [&[2, 2, 4, 0, 8, 4, 2, 0, 16], &[2, 4, 0, 2], &[0, 4, 4, 2, 16, 0, 2, 0, 8]];
/// Runs that may be spent on making a wrong move smaller.
const SHRINKING_RUNS: usize = 8;
/// They are asked for this many at a time.
const AT_A_TIME: usize = 2;

/// One run of a probed copy that printed what the program itself prints.
#[derive(Clone, Debug)]
pub struct Probed {
    trace: String,
    printed: Option<i64>,
}

impl Probed {
    /// From all of [`TRACE_FILE`](crate::TRACE_FILE), and the number that the run printed.
    pub fn new(trace: String, printed: Option<i64>) -> Self {
        Self { trace, printed }
    }
}

/// Something that runs a probed copy.
pub trait Subject {
    /// Whether there is time for runs that only make a finding easier to read.
    fn has_time(&self) -> bool;

    /// Runs it on each board.
    fn run(&self, boards: &[Board]) -> Vec<Result<Probed, Unseen>>;
}

/// Watches a program that should search `allowed` moves, and is wrong on the board `failing`.
///
/// # Errors
/// When nothing sure was seen.
pub fn watch(
    code: &Code,
    subject: &dyn Subject,
    failing: &Board,
    allowed: u16,
) -> Result<Observation, Unseen> {
    let run = |boards: &[Board]| {
        let read = |(board, probed): (&Board, Result<Probed, Unseen>)| {
            let probed = probed?;
            Trace::read(code, board, &probed.trace, probed.printed).ok_or(Unseen::NoBoard)
        };
        Vec::from_iter(boards.iter().zip(subject.run(boards)).map(read))
    };
    let mut tried = vec![failing.clone()];
    tried.extend(
        SURVEY
            .iter()
            .filter_map(|cells| Grid::of_cells(cells.iter().copied()).to_board())
            .filter(|board| board != failing),
    );
    // The last is only more of the same, and can wait to see if there is time.
    let spare = tried.split_off(tried.len() - 1);
    let mut results = run(&tried);
    if subject.has_time() {
        results.extend(run(&spare));
        tried.extend(spare);
    }
    let on_failing = results[0].as_ref().map(|trace| trace.is_whole).map_err(|unseen| *unseen);
    let mut traces = Vec::from_iter(results.into_iter().flatten());

    let legal = &Legal::default();
    let Some(shape) = choose(code, &traces, legal) else {
        let makes_one_move = traces
            .iter()
            .filter(|trace| trace.input.width() == 3 && trace.input != *failing)
            .any(search::makes_only_first_moves);
        let found = traces
            .iter()
            .filter(|trace| makes_one_move && trace.input == *failing)
            .find_map(|trace| search::wrong_answer(code, None, trace, &[], allowed));
        return found
            .or_else(|| search::no_moves(code, &traces, failing, allowed))
            .ok_or(on_failing.err().unwrap_or(Unseen::NoSteps));
    };
    let steps = all_steps(code, &shape, &traces);
    if moves::are_all_right(&steps, legal) {
        let answered =
            traces.iter().filter(|trace| trace.printed.is_some() || trace.input == *failing);
        let found = answered
            .into_iter()
            .find_map(|trace| search::wrong_answer(code, Some(&shape), trace, &steps, allowed));
        return found.ok_or(on_failing.map_or_else(
            |unseen| unseen,
            |is_whole| if is_whole { Unseen::NothingWrong } else { Unseen::TooLong },
        ));
    }
    let mut found = moves::wrong_step(code, &shape, &steps, legal).ok_or(Unseen::NoSteps)?;

    let most = tried.len() + SHRINKING_RUNS;
    while let (Fault::Move(wrong), true) = (&found.fault, tried.len() < most && subject.has_time())
    {
        let mut boards = moves::smaller_boards(wrong);
        boards.retain(|board| !tried.contains(board));
        boards.dedup();
        boards.truncate(AT_A_TIME);
        let more = Vec::from_iter(run(&boards).into_iter().flatten());
        if more.is_empty() {
            break;
        }
        tried.extend(boards);
        traces.extend(more);
        found = moves::wrong_step(code, &shape, &all_steps(code, &shape, &traces), legal)
            .unwrap_or(found);
    }

    // Another direction is called right only if it has had the same tiles to move.
    if let Fault::Move(wrong) = &found.fault {
        let mut boards = moves::in_other_directions(wrong);
        boards.retain(|board| !tried.contains(board));
        traces.extend(run(&boards).into_iter().flatten());
        found = moves::wrong_step(code, &shape, &all_steps(code, &shape, &traces), legal)
            .unwrap_or(found);
    }
    Ok(found)
}

fn all_steps<'a>(code: &Code, shape: &Shape, traces: &'a [Trace]) -> Vec<Step<'a>> {
    traces.iter().flat_map(|trace| shape.steps(code, trace)).collect()
}
