//! The whole of watching: run the probed copy, read its steps, and find the first thing wrong.
//!
//! The long loops that [`watch`] calls are never inlined. On the site it can pause, which makes its
//! code so tangled that WebKit, once a loop in it ran long, would spend ten seconds optimising it.

use slide2048_engine::{Board, Solver};

use crate::crash::around;
use crate::encoding::Encoding;
use crate::moves::Found;
use crate::request::Mode;
use crate::runs::{Batch, Runs};
use crate::search::Search;
use crate::steps::{Legal, Shape, choose, is_right_mover};
use crate::{
    Code, Fault, Grid, Note, Observation, Place, Request, Tie, Unseen, moves, rearranging, search,
};

/// Boards on which a program's shape shows. Every first move changes each of them, in a different
/// way, and both slides and merges go on for several moves.
pub(crate) const SURVEY: [&[i64]; 3] =
    [&[2, 2, 4, 0, 8, 4, 2, 0, 16], &[2, 4, 0, 2], &[0, 4, 4, 2, 16, 0, 2, 0, 8]];
/// The board that tests whether moves are right. Its lines have four equal tiles, three, two pairs, a
/// pair that makes its neighbour, and pairs with a gap or a tile between them.
pub(crate) const TRIAL: [i64; 16] = [2, 2, 2, 2, 2, 0, 2, 4, 4, 2, 2, 4, 4, 8, 0, 8];
/// A search of more moves than this may be too long for a trace.
pub(crate) const MOST_MOVES: u16 = 5;
/// How often smaller boards are tried for a wrong move. Each round costs runs of the program.
const SHRINKING_ROUNDS: usize = 4;
/// The boards of one round. They are few, since the next round starts from what these show.
const AT_A_TIME: usize = 2;
/// The boards that check a wrong move may show a plainer one, which then needs its own.
const CHECKING_ROUNDS: u8 = 2;

/// Watches a program that should search `allowed` moves, and is wrong on the square board `failing`.
/// `run` runs the probed copy.
///
/// # Errors
/// When nothing sure was seen.
pub fn watch(
    code: &Code,
    failing: &Board,
    allowed: u16,
    run: &mut dyn FnMut(&[Request]) -> Batch,
) -> Result<Observation, Unseen> {
    let mut watching =
        Watching { runs: Runs::new(code, run), failing, allowed, legal: Legal::default() };
    watching.survey();
    let mut seen = watching
        .same_rows()
        .or_else(|| watching.tiles_as_text())
        .map_or_else(|| watching.find(), Ok)?;
    seen.place = seen.place.map(Place::shortened);
    seen.context.is_encoded =
        watching.runs.traces.iter().any(|trace| trace.layout.encoding != Encoding::Plain);
    if seen.input != *failing && seen.context.tie == Tie::Same {
        seen.context.tie = Tie::Unknown;
    }
    Ok(seen)
}

struct Watching<'a> {
    runs: Runs<'a>,
    failing: &'a Board,
    allowed: u16,
    legal: Legal,
}

pub(crate) fn board(cells: &[i64]) -> Board {
    Grid::of_cells(cells.iter().copied()).to_board().expect("our own boards have only tiles")
}

impl Watching<'_> {
    fn survey(&mut self) {
        let ([first, second, third], failing) = (SURVEY.map(board), self.failing.clone());
        if self.allowed > MOST_MOVES && self.runs.shorten_if_long(&first) {
            self.runs.add([first, second, third], &Mode::Boards);
            self.runs.add_requests(vec![Request::of_boards(&failing)]);
            if !self.runs.traces.iter().any(|trace| trace.input == failing && trace.is_whole) {
                self.runs.add([failing], &Mode::Boards);
            }
            return;
        }
        self.runs.add([first, failing, second], &Mode::Boards);
        if self.runs.has_time {
            self.runs.add([third], &Mode::Boards);
        }
    }

    /// Why the failing board shows nothing.
    fn unseen(&self, otherwise: Unseen) -> Unseen {
        let trouble = self.runs.troubles.iter().find(|(board, _)| board == self.failing);
        trouble.map_or(otherwise, |&(_, reason)| reason)
    }

    fn same_rows(&self) -> Option<Observation> {
        self.runs.same_rows.iter().find(|seen| seen.input == *self.failing).cloned()
    }

    fn tiles_as_text(&mut self) -> Option<Observation> {
        let (code, site) = (self.runs.code, self.runs.traces.iter().find_map(|trace| trace.text)?);
        let printed = self.runs.run_one(Request::new(self.failing, Mode::AsNumbers))?.printed?;
        let place = around(code, site, vec![code.mark(site, Note::ReadsText)]);
        let is_right = printed == Solver::new(self.allowed).solve(self.failing).largest as i64;
        is_right.then(|| Observation::new(self.failing, Fault::TilesAsText, Some(place)))
    }

    fn find(&mut self) -> Result<Observation, Unseen> {
        let (code, failing, allowed) = (self.runs.code, self.failing, self.allowed);
        let Some(shape) = &choose(code, &self.runs.traces, &self.legal) else {
            let idle = |watching: &Self| {
                let traces = &watching.runs.traces;
                let wide = traces.iter().find(|trace| trace.input == board(SURVEY[0]));
                let shallow = wide.and_then(|trace| search::only_first_moves(code, trace, allowed));
                rearranging::broken(code, traces, failing)
                    .or(shallow)
                    .or_else(|| search::no_moves(code, traces, failing, allowed))
            };
            return self.with_values(idle).ok_or(self.unseen(Unseen::NoSteps));
        };
        let wrong_inputs = |watching: &Self| {
            moves::wrong_inputs(code, &watching.runs.steps(shape, &watching.legal), &watching.legal)
        };
        let mut wrong = wrong_inputs(self);
        if wrong.is_empty() {
            self.runs.add([board(&TRIAL)], &Mode::Start);
            wrong = wrong_inputs(self);
        }

        // A fault that explains the failing board comes before one that shows only elsewhere.
        let in_search = |watching: &Self| watching.in_search(shape, &wrong);
        if let Some(mut seen) =
            (!wrong.contains(failing)).then(|| self.with_values(in_search)).flatten()
        {
            seen.context.has_wrong_move = !wrong.is_empty();
            return Ok(seen);
        }
        if wrong.is_empty() {
            let is_cut =
                self.runs.traces.iter().any(|trace| trace.input == *failing && !trace.is_whole);
            return Err(self.unseen(if is_cut { Unseen::TooLong } else { Unseen::NothingWrong }));
        }
        rearranging::broken(code, &self.runs.traces, failing)
            .map_or_else(|| self.in_step(shape), Ok)
    }

    /// Finds the same again, after the close looks that it asks for.
    fn with_values(&mut self, find: impl Fn(&Self) -> Option<Observation>) -> Option<Observation> {
        let seen = find(self)?;
        if seen.close_looks.is_empty() {
            return Some(seen);
        }
        self.runs.look_closely(&seen.input, &seen.close_looks);
        find(self)
    }

    /// A fault of the search or of the answer. There are wrong steps on the inputs in `wrong`.
    fn in_search(&self, shape: &Shape, wrong: &[Board]) -> Option<Observation> {
        let (traces, steps) = (&self.runs.traces, &self.runs.steps(shape, &self.legal));
        let search = Search { code: self.runs.code, shape, traces, steps, allowed: self.allowed };
        // Only a recursion shows that the search went on from a board, and did not drop it.
        let is_doubtful = |found: &Observation| {
            !matches!(shape, Shape::Recursion { .. })
                && matches!(found.fault, Fault::LostAnswer { is_cut: false, .. })
        };
        let (own, others): (Vec<_>, Vec<_>) =
            traces.iter().partition(|trace| trace.input == *self.failing);
        let own = own.first().and_then(|trace| search.wrong_answer(trace));
        if !wrong.is_empty() || own.as_ref().is_some_and(|own| !is_doubtful(own)) {
            return own
                .filter(|own| wrong.is_empty() || (own.is_sure_of_search && !is_doubtful(own)));
        }
        let others = others.into_iter().filter(|trace| trace.printed.is_some());
        own.into_iter()
            .chain(others.filter_map(|trace| search.wrong_answer(trace)))
            .min_by_key(is_doubtful)
    }

    /// A wrong step: the plainest that smaller boards show, once a board chosen for it confirms it.
    fn in_step(&mut self, shape: &Shape) -> Result<Observation, Unseen> {
        let wrong_step = |watching: &Self| {
            let Self { runs, failing, legal, .. } = watching;
            moves::wrong_step(runs.code, shape, &runs.steps(shape, legal), failing, legal)
        };
        let mut found = wrong_step(self).ok_or(Unseen::NoSteps)?;
        let mut checks_left = CHECKING_ROUNDS;
        for round in 0.. {
            let (boards, is_check) = self.next_boards(&found, round);
            let known = self.runs.traces.len();
            self.runs.add(boards, &Mode::Boards);
            if self.runs.traces.len() > known {
                found = wrong_step(self).ok_or(Unseen::Unconfirmed)?;
            }
            checks_left -= u8::from(is_check);
            if checks_left == 0 || (is_check && !matches!(found.seen.fault, Fault::Move(_))) {
                break;
            }
        }
        if found.inputs.len() < 2 {
            return Err(Unseen::Unconfirmed);
        }
        // A step with several calls of a function that makes right moves is more than one move.
        let (code, traces) = (self.runs.code, &self.runs.traces);
        if found.repeated.iter().any(|&one| is_right_mover(code, traces, &self.legal, one)) {
            return Err(Unseen::NoSteps);
        }
        self.runs.look_closely(&found.seen.input, &found.seen.close_looks);
        let has_values = !found.seen.close_looks.is_empty();
        let mut seen = has_values.then(|| wrong_step(self)).flatten().unwrap_or(found).seen;
        let (traces, steps) = (&self.runs.traces, &self.runs.steps(shape, &self.legal));
        let search = Search { code: self.runs.code, shape, traces, steps, allowed: self.allowed };
        let mut failing = traces.iter().filter(|trace| trace.input == *self.failing);
        seen.context.has_other_fault = failing.any(|trace| search.has_other_fault(trace));
        Ok(seen)
    }

    /// The boards to try next, and whether they check what was found and do not shrink it.
    fn next_boards(&self, found: &Found, round: usize) -> (Vec<Board>, bool) {
        let is_new = |board: &Board| !self.runs.tried.contains(board);
        let mut boards = match &found.seen.fault {
            Fault::Move(wrong) => {
                let mut smaller =
                    Vec::from_iter(moves::smaller_boards(wrong).into_iter().filter(is_new));
                smaller.dedup();
                smaller.truncate(AT_A_TIME);
                if !smaller.is_empty() && round < SHRINKING_ROUNDS && self.runs.has_time {
                    return (smaller, false);
                }
                moves::checking_boards(wrong)
            }
            // That the move itself is right shows when it is given that board as the input.
            Fault::OtherBoard { used, .. } => {
                Vec::from_iter(used.to_board().filter(|board| board.sum() > 0))
            }
            _ => Vec::new(),
        };
        if found.inputs.len() < 2 {
            let doubled = Grid::from(&found.seen.input)
                .cells()
                .iter()
                .map(|tile| 2 * tile)
                .collect::<Vec<_>>();
            boards.extend(Grid::of_cells(doubled).to_board());
        }
        (boards, true)
    }
}
