//! What a probe is asked to do in one run.

use std::ops::Range;

use slide2048_engine::Board;

use crate::code::SiteId;

/// The file, in the folder where a probed copy runs, that its probe adds the trace to.
pub const TRACE_FILE: &str = "slide2048.trace";
/// A probe falls silent after about this many bytes. More would take too long to analyse.
const BUDGET: usize = 8 << 20;
/// How many sites the start of a run is. Five moves on a small board are not many more.
const START: usize = 150_000;
/// As in the probes. It meets each first move of 1,024 sequences, whichever digit changes fastest.
pub(crate) const SAMPLE_EVERY: usize = 85;
/// The bytes of a site's line in a trace.
const LONGEST_SITE: usize = 5;

/// One run of a probed copy.
#[derive(Clone, Debug)]
pub struct Request {
    /// Its input.
    pub board: Board,
    pub(crate) mode: Mode,
    pub(crate) shortened: Option<Shortened>,
}

/// A search that returns at once below some depth, so that the trace has room for every direction.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Shortened {
    pub search: SiteId,
    /// How many calls within calls it still makes. A probe has room for five.
    pub depth: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Mode {
    /// It reports sites and boards.
    Boards,
    /// The same, but the run is stopped early.
    Start,
    /// It reports only a crash, and a loop or a recursion that goes on too long.
    Silent(Patience),
    /// It reports the values at these sites, counted as they are reached. With a name, only those.
    Values(Range<usize>, Option<String>),
    /// It reports nothing, and turns tiles that are text into numbers.
    AsNumbers,
    /// It reports sites and boards, but only from two passes of this loop in every [`SAMPLE_EVERY`].
    /// The first of the two shows how the boards stood.
    Sampling(SiteId),
    /// A counting copy reports its few sites, and is stopped after so many.
    Counting(usize),
}

/// How long a loop or a recursion may go on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Patience {
    pub turns: usize,
    pub calls: usize,
}

impl Patience {
    /// More than the 1,365 boards of five moves, even if each is a turn or a call within a call.
    pub const SHORT: Self = Self { turns: 6000, calls: 1500 };
    /// More than the boards of ten moves, and as deep as a stack is likely to hold.
    pub const LONG: Self = Self { turns: 3_000_000, calls: 50_000 };
}

impl Request {
    /// A run whose trace has all sites and boards.
    pub fn of_boards(board: &Board) -> Self {
        Self::new(board, Mode::Boards)
    }

    /// A run whose trace says only where it crashed. The probe may also stop a deep recursion.
    pub fn of_a_crash(board: &Board, stops_recursion: bool) -> Self {
        let calls = if stops_recursion { Patience::SHORT.calls } else { 0 };
        Self::new(board, Mode::Silent(Patience { turns: 0, calls }))
    }

    /// A run of a counting copy, which is stopped when it has made `most` moves.
    pub fn of_a_count(board: &Board, most: usize) -> Self {
        Self::new(board, Mode::Counting(most))
    }

    pub(crate) fn new(board: &Board, mode: Mode) -> Self {
        Self { board: board.clone(), mode, shortened: None }
    }

    /// Whether the copy should print what the program itself prints.
    pub fn is_plain(&self) -> bool {
        self.mode == Mode::Boards && self.shortened.is_none()
    }

    /// Whether the copy is stopped before it can print its answer.
    pub fn is_only_start(&self) -> bool {
        self.mode == Mode::Start
    }

    /// What [`TRACE_FILE`] must hold before the run. A 0 turns its setting off.
    pub fn header(&self) -> String {
        let budget = match self.mode {
            Mode::Boards | Mode::Start | Mode::Sampling(_) => BUDGET,
            Mode::Counting(most) => BUDGET + LONGEST_SITE * most,
            _ => 0,
        };
        let (Range { start, end }, name) = match &self.mode {
            Mode::Start => (START..START, None),
            Mode::Counting(most) => (most + 1..most + 1, None),
            Mode::Values(sites, name) => (sites.clone(), name.as_deref()),
            _ => (0..0, None),
        };
        let Patience { turns, calls } = match self.mode {
            Mode::Silent(patience) => patience,
            _ => Patience { turns: 0, calls: 0 },
        };
        let (size, Shortened { search, depth }) =
            (self.board.width(), self.shortened.unwrap_or_default());
        let sampled = if let Mode::Sampling(site) = self.mode { site } else { 0 };
        let (as_numbers, name) = (u8::from(self.mode == Mode::AsNumbers), name.unwrap_or("*"));
        format!(
            "{size} {budget} {start} {end} {turns} {calls} {search} {depth} {sampled} {as_numbers} {name}\n"
        )
    }
}
