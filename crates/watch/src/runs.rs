//! The runs of a probed copy, and their traces.

use slide2048_engine::Board;

use crate::code::{Kind, SiteId};
use crate::request::{Mode, Shortened};
use crate::steps::{Legal, Shape, Step, as_the_move_has_them, searches};
use crate::trace::Trace;
use crate::watch::{MOST_MOVES, SURVEY, board};
use crate::{Code, Observation, Request, Unseen, same_rows};

/// How many calls deep a search of ten moves goes when it is shortened.
const SHORTENED_DEPTH: usize = 5;

/// One run of a probed copy. If its request [`is_plain`](Request::is_plain), it printed what the
/// program itself prints.
#[derive(Clone, Debug)]
pub struct Probed {
    /// All of [`TRACE_FILE`](crate::TRACE_FILE).
    pub trace: String,
    /// The number that the run printed. If it was stopped early, the program's own, where that is known.
    pub printed: Option<i64>,
}

/// What came of some runs of a probed copy.
#[derive(Debug)]
pub struct Batch {
    /// One for each request.
    pub runs: Vec<Result<Probed, Unseen>>,
    /// Whether time is left for runs that only make a finding easier to read.
    pub has_time: bool,
}

pub(crate) struct Runs<'a> {
    pub code: &'a Code,
    run: &'a mut dyn FnMut(&[Request]) -> Batch,
    pub has_time: bool,
    /// The search, if its runs are too long for a trace.
    shortened: Option<Shortened>,
    pub tried: Vec<Board>,
    pub traces: Vec<Trace>,
    /// The request of each trace.
    requests: Vec<Request>,
    /// The boards that left no trace, each with the reason.
    pub troubles: Vec<(Board, Unseen)>,
    /// What shows even where no variable holds the input.
    pub same_rows: Vec<Observation>,
}

impl<'a> Runs<'a> {
    pub fn new(code: &'a Code, run: &'a mut dyn FnMut(&[Request]) -> Batch) -> Self {
        let (tried, traces, requests, troubles, same_rows) = Default::default();
        Self {
            code,
            run,
            has_time: true,
            shortened: None,
            tried,
            traces,
            requests,
            troubles,
            same_rows,
        }
    }

    pub fn run_one(&mut self, request: Request) -> Option<Probed> {
        (self.run)(&[request]).runs.pop()?.ok()
    }

    /// Runs the start of a search of `allowed` moves on some boards, which shows its shape.
    pub fn add_starts(&mut self, boards: &[&[i64]], allowed: u16) {
        if allowed > MOST_MOVES {
            self.shorten_if_long(&board(SURVEY[0]));
        }
        self.add(boards.iter().copied().map(board), &Mode::Start);
    }

    /// Runs those of the boards that are new.
    pub fn add(&mut self, boards: impl IntoIterator<Item = Board>, mode: &Mode) {
        let known = self.tried.len();
        for board in boards {
            if !self.tried.contains(&board) {
                self.tried.push(board);
            }
        }
        let request =
            |board| Request { shortened: self.shortened, ..Request::new(board, mode.clone()) };
        let troubled = self.troubles.len();
        self.add_requests(self.tried[known..].iter().map(request).collect());
        // The start of a run that is too slow to end still shows its moves.
        let slow = self.troubles[troubled..]
            .iter()
            .filter(|one| one.1 == Unseen::TooLong && *mode == Mode::Boards);
        let start = |(board, _): &(Board, _)| Request {
            shortened: self.shortened,
            ..Request::new(board, Mode::Start)
        };
        let starts = Vec::from_iter(slow.map(start));
        if !starts.is_empty() {
            self.add_requests(starts);
        }
    }

    pub fn add_requests(&mut self, requests: Vec<Request>) {
        let batch = (self.run)(&requests);
        self.has_time = batch.has_time;
        for (request, probed) in requests.into_iter().zip(batch.runs) {
            let layout = self.traces.first().map(|first| first.layout);
            let same_rows = probed.as_ref().ok().filter(|one| one.trace.contains(" shared "));
            self.same_rows.extend(
                same_rows.and_then(|one| same_rows::find(self.code, &request.board, &one.trace)),
            );
            let read = |Probed { trace, printed }| {
                Trace::read(self.code, &request.board, &trace, printed, layout)
                    .ok_or(Unseen::NoBoard)
            };
            match probed.and_then(read) {
                Ok(trace) if request.is_plain() => self.traces.push(trace),
                Ok(mut trace) => {
                    if let Mode::Sampling(site) = request.mode {
                        let mut is_second = [false, true].into_iter().cycle();
                        trace
                            .passes
                            .retain(|pass| pass.site != site || is_second.next() == Some(true));
                    }
                    // A shortened search is not the one that gave the answer.
                    let printed = trace.printed.filter(|_| request.shortened.is_none());
                    self.traces.push(Trace { printed, is_whole: false, ..trace })
                }
                Err(unseen) => self.troubles.push((request.board.clone(), unseen)),
            }
            self.requests.resize(self.traces.len(), request);
        }
    }

    /// Shortens the runs from now on, if that on this board is too long for a trace.
    pub fn shorten_if_long(&mut self, board: &Board) -> bool {
        let start = self.run_one(Request::new(board, Mode::Start));
        let trace = start.and_then(|start| Trace::read(self.code, board, &start.trace, None, None));
        let long = Vec::from_iter(trace.filter(|trace| !trace.is_whole));
        let search = searches(&long).first().copied();
        let search = search.filter(|&search| !self.only_picks_moves(&long[0], search));
        self.shortened = search.map(|search| Shortened { search, depth: SHORTENED_DEPTH });
        self.shortened.is_some()
    }

    /// Whether a recursion picks a whole sequence before it plays it. Shortened, it would play none.
    fn only_picks_moves(&self, trace: &Trace, search: SiteId) -> bool {
        let code = self.code;
        let is_move = |site: SiteId| {
            code.sites[site].kind == Kind::Loop
                && code.moves_tiles(site)
                && code.has_inside(site, |one| one.effects.stores)
                && !code.inside(site).any(|one| code.calls_itself(one))
        };
        let first = (0..trace.events.len()).find(|&time| trace.site(time).is_some_and(is_move));
        let calls = first
            .and_then(|time| trace.call_at(time))
            .into_iter()
            .flat_map(|call| trace.outwards(call));
        calls.filter(|&call| trace.calls[call].function == search).count() > SHORTENED_DEPTH
    }

    /// Gives the traces of an input the values of some close looks.
    pub fn look_closely(&mut self, input: &Board, looks: &[Mode]) {
        for index in (0..self.traces.len())
            .filter(|&index| self.requests[index].board == *input)
            .collect::<Vec<_>>()
        {
            let request =
                |mode: &Mode| Request { mode: mode.clone(), ..self.requests[index].clone() };
            let batch = (self.run)(&Vec::from_iter(looks.iter().map(request)));
            for (mode, probed) in looks.iter().zip(batch.runs) {
                let trace = &mut self.traces[index];
                let values =
                    probed.map(|probed| trace.read_values(&probed.trace)).unwrap_or_default();
                if matches!(mode, Mode::Values(_, None)) {
                    &mut trace.values
                } else {
                    &mut trace.followed
                }
                .extend(values);
            }
        }
    }

    pub fn steps(&self, shape: &Shape, legal: &Legal) -> Vec<Step<'_>> {
        let steps = self.traces.iter().flat_map(|trace| shape.steps(self.code, trace));
        as_the_move_has_them(self.code, steps.collect(), legal)
    }
}
