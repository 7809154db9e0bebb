use std::num::NonZero;
use std::time::Duration;

use super::progress::Reporter;
use super::pruning::{Rules, ceiling, upper_bound};
use super::{Cancel, Progress, Rule, Stats, Stop, beam_schedule, shortest, threads};
use crate::board::{rank_of, tile_of};
use crate::search::question::{Answer, Question, Search};
use crate::{Board, Direction, Kernel};

/// How many moves a search may make. A `u16` converts into it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Moves {
    /// At most this many.
    AtMost(u16),
    /// Any number. The search remembers every board that it visits, and stops with
    /// [`Stop::Memory`] when they no longer fit.
    Unlimited,
}

impl From<u16> for Moves {
    fn from(moves: u16) -> Self {
        Self::AtMost(moves)
    }
}

/// The result of a search.
#[derive(Clone, Debug)]
pub struct Solution {
    /// The largest tile found, or 0 on a board without tiles.
    pub largest: u64,
    /// No tile above this can be reached.
    pub upper_bound: u64,
    /// Whether `largest` is final. It is unless the search was stopped.
    pub proven: bool,
    /// Moves that reach `largest`. Unless `shortest` is set they may differ from run to run.
    pub moves: Vec<Direction>,
    /// Whether `moves` is a shortest sequence for a proven `largest`, and of those the first in
    /// the order U, D, L, R. See [`Solver::shortest`].
    pub shortest: bool,
    /// What ended the search before it had everything that was asked for.
    pub stopped: Option<Stop>,
    /// The work done.
    pub stats: Stats,
}

/// The exact search and its settings.
///
/// ```
/// use std::time::Duration;
/// use slide2048_engine::{Board, Moves, Solver};
///
/// let board = Board::from_rows([[4, 0, 2], [0, 4, 0], [0, 4, 2]])?;
/// assert_eq!(Solver::new(2).solve(&board).largest, 8);
///
/// let solver = Solver::new(Moves::Unlimited).time_limit(Duration::from_secs(60));
/// let solution = solver.solve(&board);
/// assert_eq!((solution.largest, solution.proven), (16, true));
/// # Ok::<(), slide2048_engine::BoardError>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Solver {
    pub(super) moves: Moves,
    pub(super) threads: Option<NonZero<usize>>,
    pub(super) time_limit: Option<Duration>,
    pub(super) memory: usize,
    pub(super) cancel: Cancel,
    pub(super) kernel: Kernel,
    pub(super) rules: Rules,
    shortest: bool,
}

impl Solver {
    /// A search within `moves`, on all cores, with 256 MiB and no time limit.
    pub fn new(moves: impl Into<Moves>) -> Self {
        Self {
            moves: moves.into(),
            threads: None,
            time_limit: None,
            memory: 256 << 20,
            cancel: Cancel::new(),
            kernel: Kernel::default(),
            rules: Rules::default(),
            shortest: false,
        }
    }

    /// Whether to find the shortest moves too, which can take longer than finding the tile.
    pub fn shortest(self, shortest: bool) -> Self {
        Self { shortest, ..self }
    }

    /// The most threads to use; 0 means one for each core. A small search starts none.
    pub fn threads(self, threads: usize) -> Self {
        Self { threads: NonZero::new(threads), ..self }
    }

    /// Stops each search after this long, with the best tile so far.
    pub fn time_limit(self, limit: Duration) -> Self {
        Self { time_limit: Some(limit), ..self }
    }

    /// The bytes that a search may use, touched only as needed. Less than 1 MiB counts as 1 MiB.
    /// With a number of moves, less memory costs time and threads, and never changes the answer.
    /// A very deep search may then need up to 400 bytes more for each move.
    pub fn memory(self, bytes: usize) -> Self {
        Self { memory: bytes, ..self }
    }

    /// Lets `cancel` stop the search, with the best tile so far.
    pub fn cancel_with(self, cancel: &Cancel) -> Self {
        Self { cancel: cancel.clone(), ..self }
    }

    /// Runs on this kernel instead of the fastest.
    pub fn kernel(self, kernel: Kernel) -> Self {
        Self { kernel, ..self }
    }

    /// Turns a rule off, to see how much it helps. [`Moves::Unlimited`] always remembers boards,
    /// with or without [`Rule::Table`].
    pub fn without(mut self, rule: Rule) -> Self {
        self.rules.disable(rule);
        self
    }

    /// Finds the largest tile that `board` can reach.
    pub fn solve(&self, board: &Board) -> Solution {
        self.solve_with_progress(board, |_| {})
    }

    /// Like [`solve`](Self::solve), and calls `progress` on this thread ten times a second.
    pub fn solve_with_progress(
        &self,
        board: &Board,
        mut progress: impl FnMut(&Progress),
    ) -> Solution {
        let mut reporter = Reporter::new(&mut progress);
        let mut stats = Stats::default();
        stats.threads = 1;
        let limit = match self.moves {
            Moves::AtMost(moves) => moves.into(),
            Moves::Unlimited => u32::MAX,
        };

        let (known, bound) = (rank_of(board.largest()), upper_bound(board, limit));
        let ceiling = ceiling::of(board);
        let (goal, ended_by) = if self.rules.has(Rule::MassBound) && bound < ceiling {
            (bound, Rule::MassBound)
        } else {
            (ceiling + u8::from(!self.rules.has(Rule::Ceiling)), Rule::Ceiling)
        };
        (reporter.known.largest, reporter.known.upper_bound) = (board.largest(), tile_of(bound));
        let question = Question { board, moves: limit, known, goal };
        let first = self.answer(question, &mut reporter, &mut stats);
        let (rank, mut moves) = first.found.unwrap_or((known, Vec::new()));
        stats.count_cuts(ended_by, u64::from(rank == goal));

        let mut stopped = first.stopped.filter(|_| rank < bound);
        let proven = stopped.is_none();
        let largest = tile_of(rank);
        if self.shortest && proven {
            reporter.known =
                Progress { largest, moves: moves.clone(), upper_bound: largest, ..reporter.known };
            let reach = |board: &Board, moves: usize| {
                let question = Question { board, moves: moves as u32, known: rank - 1, goal: rank };
                let answer = self.answer(question, &mut reporter, &mut stats);
                answer.stopped.map_or(Ok(answer.found.map(|(_, moves)| moves)), Err)
            };
            stopped = shortest::shorten(board, &mut moves, reach).err();
        }
        stats.elapsed = reporter.started.elapsed();
        Solution {
            largest,
            upper_bound: if proven { largest } else { tile_of(bound) },
            proven,
            moves,
            shortest: self.shortest && stopped.is_none(),
            stopped,
            stats,
        }
    }

    /// Runs one search, and adds its work to `stats`.
    fn answer(
        &self,
        question: Question<'_>,
        reporter: &mut Reporter<'_>,
        stats: &mut Stats,
    ) -> Answer {
        if question.moves == 0 || question.known >= question.goal {
            return Answer { found: None, stopped: None };
        }
        let search = Search::new(self, question, reporter.started);
        reporter.known.nodes = stats.nodes;
        match self.moves {
            Moves::AtMost(_) => stats.threads = stats.threads.max(threads::run(&search, reporter)),
            Moves::Unlimited => beam_schedule::widen_until_certain(&search, reporter),
        }
        search.finish(stats)
    }
}
