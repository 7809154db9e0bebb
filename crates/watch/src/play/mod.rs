//! The boards that a program's own code makes for some given moves.
//!
//! Nothing calls its move for us, since every program writes that in another way. Its search makes
//! each move sooner or later, so the moves are picked out of its steps. If the search does not get
//! to one, the program is given the board before that move as its input.

mod meant;

use slide2048_engine::{Board, Direction};

use crate::grid::Symmetry;
use crate::request::{Mode, SAMPLE_EVERY, Shortened};
use crate::runs::{Batch, Runs};
use crate::steps::{Legal, Shape, Step, choose, choose_calls};
use crate::trace::{Time, Trace};
use crate::watch::{SURVEY, TRIAL};
use crate::{Code, Grid, Request, Unseen};
use meant::{Meant, Reading};

/// On a wider board, a whole search is too long for a trace.
const WIDEST_WHOLE: usize = 5;
/// The calls within calls that show all first moves: a first call, one that moves, and the next.
const SHALLOW: usize = 3;

/// What a program made of some moves.
#[derive(Clone, Debug, Default)]
pub struct Played {
    /// Its board after each move, as far as those were seen.
    pub boards: Vec<Grid>,
    /// The indices of moves that were not seen, and that change nothing by the rules. A search may
    /// skip such a move, so the board before it stands for the one after it.
    pub skipped: Vec<usize>,
    /// Whether it held a board rotated or flipped, which was turned back.
    pub is_turned: bool,
    /// Why the next move was not seen, unless its last board is no board to move from.
    pub unseen: Option<Unseen>,
}

impl Played {
    /// The index of the first move whose board is not that of the rules.
    pub fn differs_at(&self, start: &Board, moves: &[Direction]) -> Option<usize> {
        let is_right =
            |index: usize| self.boards[index] == Grid::from(&start.play(&moves[..=index]));
        (0..self.boards.len()).find(|&index| !is_right(index))
    }
}

/// Watches a program that should search `allowed` moves make `moves` from the square board `start`.
/// `ends_well` says whether it comes to its end there, and `run` runs the probed copy.
pub fn play(
    code: &Code,
    (start, moves): (&Board, &[Direction]),
    allowed: u16,
    ends_well: bool,
    run: &mut dyn FnMut(&[Request]) -> Batch,
) -> Played {
    let (mut runs, legal, mut played) = (Runs::new(code, run), Legal::default(), Played::default());
    runs.add_starts(&[SURVEY[0], SURVEY[1], SURVEY[2], &TRIAL], allowed);
    let Some(shape) = choose(code, &runs.traces, &legal) else {
        let trouble = runs.troubles.first().filter(|_| runs.traces.is_empty());
        return Played { unseen: trouble.map(|one| one.1).or(Some(Unseen::NoSteps)), ..played };
    };
    let calls = choose_calls(code, &runs.traces, &legal);
    let mut playing = Playing { runs, legal, shape, calls, whole: None, given: Vec::new() };
    if start.width() <= WIDEST_WHOLE
        && let Err(unseen) = playing.run_whole(start, ends_well)
    {
        return Played { unseen: Some(unseen), ..played };
    }

    let (mut board, mut reached) = (Some(start.clone()), Reached::default());
    for (index, &direction) in moves.iter().enumerate() {
        let Some(before) = &board else { break };
        let after = match playing.make(before, direction, reached) {
            Ok(made) => {
                played.is_turned |= made.is_turned;
                reached = made.reached;
                made.after
            }
            Err(Unseen::NotMade) if before.slide(direction) == *before => {
                played.skipped.push(index);
                Grid::from(before)
            }
            Err(unseen) => return Played { unseen: Some(unseen), ..played },
        };
        board = after.to_board().filter(|board| board.sum() > 0);
        played.boards.push(after);
    }
    played
}

struct Playing<'a> {
    runs: Runs<'a>,
    legal: Legal,
    shape: Shape,
    /// A second reading, for moves that the search drops.
    calls: Option<Shape>,
    /// The index of the trace of the whole search from the start.
    whole: Option<usize>,
    /// The boards that it was given for their first moves, each with whether the trace was cut.
    given: Vec<(Board, bool)>,
}

/// How far the moves have got in the whole search.
#[derive(Clone, Copy, Default)]
struct Reached {
    depth: usize,
    time: Time,
}

/// One move of the program's.
struct Made {
    after: Grid,
    is_turned: bool,
    reached: Reached,
}

/// What the traces so far hold of a move.
struct Found {
    in_search: Result<Made, Unseen>,
    /// As it was made by a call, even if the search did not go on from it.
    dropped: Option<Made>,
}

impl Playing<'_> {
    /// The search from the start, in which a move may also suffer from those before it.
    fn run_whole(&mut self, start: &Board, ends_well: bool) -> Result<(), Unseen> {
        let (known, mode) =
            (self.runs.traces.len(), if ends_well { Mode::Boards } else { Mode::Start });
        self.runs.tried.clear();
        self.runs.troubles.clear();
        self.runs.add([start.clone()], &mode);
        self.whole = (self.runs.traces.len() > known).then_some(known);
        match self.runs.troubles.first() {
            Some(&(_, Unseen::Disturbed)) => Err(Unseen::Disturbed),
            _ => Ok(()),
        }
    }

    fn make(&mut self, before: &Board, way: Direction, reached: Reached) -> Result<Made, Unseen> {
        let mut found = self.find(before, way, reached);
        if found.in_search.is_err() && self.given.iter().all(|(board, _)| board != before) {
            let is_cut = self.run_first_moves(before)?;
            self.given.push((before.clone(), is_cut));
            found = self.find(before, way, reached);
        }
        let Err(Unseen::NotMade) = found.in_search else { return found.in_search };
        let is_cut = self.given.contains(&(before.clone(), true));
        found.dropped.ok_or(if is_cut { Unseen::TooLong } else { Unseen::NotMade })
    }

    /// Gives the program a board as its input. Says whether the trace ends before the run.
    fn run_first_moves(&mut self, board: &Board) -> Result<bool, Unseen> {
        let is_long = |site| {
            let passes = |trace: &Trace| trace.passes.iter().filter(|one| one.site == site).count();
            self.runs.traces.iter().any(|trace| passes(trace) > Direction::ALL.len() * SAMPLE_EVERY)
        };
        let (mode, shortened) = match self.shape {
            Shape::Recursion { ref functions, .. } => {
                (Mode::Boards, Some(Shortened { search: functions[0], depth: SHALLOW }))
            }
            Shape::Sequence { site, .. } if is_long(site) => (Mode::Sampling(site), None),
            _ => (Mode::Boards, None),
        };
        let known = self.runs.traces.len();
        for mode in [mode, Mode::Start] {
            self.runs.add_requests(vec![Request { shortened, ..Request::new(board, mode) }]);
            if let Some(trace) = self.runs.traces.get(known) {
                return Ok(!trace.has_end);
            }
        }
        Err(self.runs.troubles.last().map_or(Unseen::NoBoard, |one| one.1))
    }

    /// The move as the search makes it. Failing that, as a function makes it that the search calls.
    #[inline(never)]
    fn find(&self, before: &Board, way: Direction, reached: Reached) -> Found {
        let Self { runs, legal, .. } = self;
        let steps = &runs.steps(&self.shape, legal);
        let calls = &self.calls.as_ref().map(|calls| runs.steps(calls, legal)).unwrap_or_default();
        let [mut search, calls] = [steps, calls].map(|steps| Reading::of(runs.code, steps, legal));
        search.add_by_calls(steps, &calls);
        // A function may be only a part of a move, so its word alone never makes a move wrong. But a
        // move that wrongly changes nothing is seen nowhere else.
        let is_safe = |made: &Made| {
            [before, &before.slide(way)].into_iter().any(|board| made.after == Grid::from(board))
        };
        let dropped = self.pick(&calls, before, way, reached).ok().filter(is_safe);
        Found {
            in_search: self.pick(&search, before, way, reached),
            dropped: dropped.map(|made| Made { reached, ..made }),
        }
    }

    #[inline(never)]
    fn pick(
        &self,
        reading: &Reading<'_>,
        before: &Board,
        direction: Direction,
        reached: Reached,
    ) -> Result<Made, Unseen> {
        let follows = |step: &Step<'_>| {
            self.whole.is_some_and(|index| std::ptr::eq(step.trace, &self.runs.traces[index]))
                && step.depth.is_none_or(|depth| depth == reached.depth + 1)
                && step.start >= reached.time
        };
        let is_first = |step: &Step<'_>| step.trace.input == *before && !step.is_later();
        let turns = Symmetry::all().take(if reading.turns_boards { usize::MAX } else { 1 });
        let turns = Vec::from_iter(turns.map(|turn| (turn, Grid::from(before).turned(turn))));
        let that_way = Vec::from_iter(turns.iter().flat_map(|(turn, turned)| {
            let moves =
                reading.moves.iter().filter(|one| one.way.direction == turn.direction(direction));
            moves.map(move |one| (one, *turn, turned))
        }));
        let from_there = that_way.iter().filter(|(Meant { step, .. }, _, turned)| {
            step.before == **turned && (follows(step) || is_first(step)) && was_finished(step)
        });
        let is_turned = |one: &Meant<'_>, turn| [turn, one.way.symmetry] != [Symmetry::NONE; 2];
        let first = from_there.min_by_key(|(one, turn, _)| {
            (!follows(one.step), *turn != Symmetry::NONE, is_turned(one, *turn), one.step.start)
        });
        let missing = if that_way.is_empty() { Unseen::NoDirection } else { Unseen::NotMade };
        let &(one @ Meant { step, way, may_be_wrong }, turn, _) = first.ok_or(missing)?;
        let after = step.after.turned_back(way.symmetry).turned_back(turn);
        if after != Grid::from(&before.slide(direction)) && !may_be_wrong {
            return Err(Unseen::NoDirection);
        }
        let time = if follows(step) { step.start } else { Time::MAX };
        let reached = Reached { depth: reached.depth + 1, time };
        Ok(Made { after, is_turned: is_turned(one, turn), reached })
    }
}

/// A crash leaves its calls and loops too, with a board that is half made.
fn was_finished(step: &Step<'_>) -> bool {
    step.trace.is_whole
        || (step.end..step.trace.events.len()).any(|at| step.trace.site(at).is_some())
}
