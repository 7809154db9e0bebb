//! The whole of watching: run the probed copy, read its steps, and find the first thing wrong.
//!
//! The long loops that [`watch`] calls are never inlined. On the site it can pause, which makes its
//! code so tangled that WebKit, once a loop in it ran long, would spend ten seconds optimising it.

use slide2048_engine::Board;

use crate::steps::{Legal, Shape, Step, as_the_move_has_them, choose};
use crate::trace::Trace;
use crate::{Code, Fault, Grid, Observation, Unseen, moves, search};

/// Boards on which a program's shape shows. Every first move changes each of them, in a different
/// way, and both slides and merges go on for several moves.
const SURVEY: [&[i64]; 3] =
    [&[2, 2, 4, 0, 8, 4, 2, 0, 16], &[2, 4, 0, 2], &[0, 4, 4, 2, 16, 0, 2, 0, 8]];
/// How often smaller boards are tried for a wrong move. Each round costs runs of the program.
const SHRINKING_ROUNDS: usize = 4;
/// The boards of one round. They are few, since the next round starts from what these show.
const AT_A_TIME: usize = 2;
/// The boards that check a wrong move may show a plainer one, which then needs its own.
const CHECKING_ROUNDS: u8 = 2;

/// One run of a probed copy that printed what the program itself prints.
#[derive(Clone, Debug)]
pub struct Probed {
    /// All of [`TRACE_FILE`](crate::TRACE_FILE).
    pub trace: String,
    /// The number that the run printed.
    pub printed: Option<i64>,
}

/// What came of running a probed copy on some boards.
#[derive(Debug)]
pub struct Batch {
    /// One for each board.
    pub runs: Vec<Result<Probed, Unseen>>,
    /// Whether time is left for runs that only make a finding easier to read.
    pub has_time: bool,
}

/// Watches a program that should search `allowed` moves, and is wrong on the square board `failing`.
/// `run` runs the probed copy.
///
/// # Errors
/// When nothing sure was seen.
pub fn watch(
    code: &Code,
    failing: &Board,
    allowed: u16,
    run: &mut dyn FnMut(&[Board]) -> Batch,
) -> Result<Observation, Unseen> {
    let mut runs = Runs { code, run, has_time: true, tried: Vec::new(), traces: Vec::new() };
    let survey = Vec::from_iter(
        SURVEY.iter().filter_map(|cells| Grid::of_cells(cells.iter().copied()).to_board()),
    );
    let troubles = runs.add([&survey[0], failing, &survey[1]].map(Board::clone));
    if runs.has_time {
        runs.add([survey[2].clone()]);
    }
    let trouble = troubles.iter().find(|(board, _)| board == failing);
    let unseen = |otherwise| trouble.map_or(otherwise, |&(_, reason)| reason);

    let (traces, legal) = (&runs.traces, &Legal::default());
    let Some(shape) = choose(code, traces, legal) else {
        let shallow = traces
            .iter()
            .filter(|trace| trace.input == survey[0])
            .find_map(|trace| search::only_first_moves(trace, allowed));
        return shallow
            .or_else(|| search::no_moves(code, traces, failing, allowed))
            .ok_or(unseen(Unseen::NoSteps));
    };
    let steps = runs.steps(&shape, legal);
    if moves::are_all_right(code, &steps, legal) {
        let answered =
            traces.iter().filter(|trace| trace.printed.is_some() || trace.input == *failing);
        let all =
            answered.filter_map(|trace| search::wrong_answer(code, &shape, trace, &steps, allowed));
        // Only a recursion shows that the search went on from a board, and did not drop it.
        let is_doubtful = |found: &Observation| {
            !matches!(shape, Shape::Recursion { .. })
                && matches!(found.fault, Fault::LostAnswer { .. })
        };
        let found = all.min_by_key(|found| (is_doubtful(found), found.input != *failing));
        let is_cut = traces.iter().any(|trace| trace.input == *failing && !trace.is_whole);
        return found.ok_or(unseen(if is_cut { Unseen::TooLong } else { Unseen::NothingWrong }));
    }
    let found = moves::wrong_step(code, &shape, &steps, legal).ok_or(Unseen::NoSteps)?;
    Ok(runs.make_plain(found, &shape, legal))
}

struct Runs<'a> {
    code: &'a Code,
    run: &'a mut dyn FnMut(&[Board]) -> Batch,
    has_time: bool,
    tried: Vec<Board>,
    traces: Vec<Trace>,
}

impl Runs<'_> {
    /// Runs those of the boards that are new. Gives those that left no trace, each with the reason.
    fn add(&mut self, boards: impl IntoIterator<Item = Board>) -> Vec<(Board, Unseen)> {
        let known = self.tried.len();
        for board in boards {
            if !self.tried.contains(&board) {
                self.tried.push(board);
            }
        }
        let (new, mut troubles) = (&self.tried[known..], Vec::new());
        let batch = (self.run)(new);
        self.has_time = batch.has_time;
        for (board, probed) in new.iter().zip(batch.runs) {
            let origin = self.traces.first().map(|first| first.origin);
            match probed.and_then(|probed| {
                Trace::read(self.code, board, &probed.trace, probed.printed, origin)
                    .ok_or(Unseen::NoBoard)
            }) {
                Ok(trace) => self.traces.push(trace),
                Err(unseen) => troubles.push((board.clone(), unseen)),
            }
        }
        troubles
    }

    fn steps(&self, shape: &Shape, legal: &Legal) -> Vec<Step<'_>> {
        let steps = self.traces.iter().flat_map(|trace| shape.steps(self.code, trace));
        as_the_move_has_them(self.code, steps.collect(), legal)
    }

    /// Looks for a smaller wrong move, and then for what that one depends on.
    fn make_plain(&mut self, mut found: Observation, shape: &Shape, legal: &Legal) -> Observation {
        let mut checks_left = CHECKING_ROUNDS;
        for round in 0.. {
            let (Fault::Move(wrong), 1..) = (&found.fault, checks_left) else { break };
            let mut boards = moves::smaller_boards(wrong);
            boards.retain(|board| !self.tried.contains(board));
            boards.dedup();
            boards.truncate(AT_A_TIME);
            let is_last = boards.is_empty() || round >= SHRINKING_ROUNDS || !self.has_time;
            checks_left -= u8::from(is_last);
            let known = self.traces.len();
            self.add(if is_last { moves::checking_boards(wrong) } else { boards });
            if self.traces.len() > known {
                found = moves::wrong_step(self.code, shape, &self.steps(shape, legal), legal)
                    .unwrap_or(found);
            }
        }
        found
    }
}
