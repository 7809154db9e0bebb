//! A learner's depth-first search, with a switch for each way in which it goes wrong.

use rustc_hash::FxHashMap;
use slide2048_engine::Direction;

use super::graph::{Graph, State};
use super::{Directions, LineRules, Mistake};

/// Which board the next sibling move starts from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Restore {
    Parent,
    Input,
    Sibling,
    /// Wherever the search below left it.
    Nothing,
    SharedBackup,
}

/// Which tiles can become the answer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Counting {
    All,
    /// Those at full depth, when moves that change nothing are skipped.
    ChangedLeaves,
    LastLeaf,
    LastMerges,
    Merges,
}

/// An unsound cut. With `ties` it also cuts a board that only equals the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bound {
    /// Below the best seen at this depth.
    BestAtDepth {
        /// Whether equal is cut too.
        ties: bool,
    },
    /// The largest tile, doubled for each move left, is below the best, which is updated at every
    /// board or only `at_leaves`.
    Doubling {
        /// Whether equal is cut too.
        ties: bool,
        /// How the moves left are counted.
        left: MovesLeft,
        /// Whether the best is updated only at full depth.
        at_leaves: bool,
    },
}

/// A wrong count of the moves left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MovesLeft {
    /// The board's size stands for the number of moves. A depth limit of that size gives the same
    /// answers on small boards.
    SizeLessDepth,
    /// One less than there are.
    OneTooFew,
}

/// A program.
#[derive(Clone, Debug)]
pub(crate) struct Model {
    pub rules: LineRules,
    pub(super) moves: u16,
    pub(super) cap: u64,
    pub(super) order: [Direction; 4],
    pub(super) tried: Directions,
    pub(super) repeats: bool,
    pub(super) reverses: bool,
    pub(super) greedy: bool,
    pub(super) restore: Restore,
    pub(super) counting: Counting,
    pub(super) bound: Option<Bound>,
}

/// What a model prints: a tile, or 0 if its answer keeps its first value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Guess(pub u64);

impl Guess {
    pub fn fits(self, printed: i64) -> bool {
        // Programs start their answer at 0, at something negative, or at the smallest tile.
        if self.0 == 0 { printed <= 2 } else { printed == self.0 as i64 }
    }
}

/// What one run of a model did.
#[derive(Default)]
pub(super) struct Trace {
    pub best: u64,
    /// The moves after which it counted `best`.
    pub best_moves: Vec<Direction>,
    /// Its boards after each of the watched moves, as far as it made them.
    pub watched: Vec<State>,
}

impl Model {
    pub fn with(mistakes: &[Mistake], moves: u16) -> Self {
        let mut model = Self {
            rules: LineRules::default(),
            moves,
            cap: u64::MAX,
            order: Direction::ALL,
            tried: Directions::ALL,
            repeats: true,
            reverses: true,
            greedy: false,
            restore: Restore::Parent,
            counting: Counting::All,
            bound: None,
        };
        mistakes.iter().for_each(|mistake| mistake.apply(&mut model));
        model
    }

    pub fn moves(&self) -> u16 {
        self.moves
    }

    /// What the program prints, unless the board is too large to tell. `graph` has its rules.
    pub fn predict(&self, graph: &mut Graph) -> Option<Guess> {
        self.trace(graph, &[]).map(|trace| Guess(trace.best))
    }

    pub(super) fn trace(&self, graph: &mut Graph, watch: &[Direction]) -> Option<Trace> {
        let mut walk = Walk {
            model: self,
            graph,
            watch,
            path: Vec::new(),
            trace: Trace::default(),
            best_at_depth: vec![0; usize::from(self.moves) + 1],
            backup: 0,
            exits: FxHashMap::default(),
        };
        walk.visit(0)?;
        Some(walk.trace)
    }
}

struct Walk<'a> {
    model: &'a Model,
    graph: &'a mut Graph,
    watch: &'a [Direction],
    path: Vec<Direction>,
    trace: Trace,
    best_at_depth: Vec<u64>,
    backup: State,
    /// For each visit made, the board that it left behind. A second visit would count nothing
    /// new, since bounds only tighten, and would leave the same board.
    exits: FxHashMap<(State, usize, Option<Direction>), State>,
}

impl Walk<'_> {
    /// Searches below a board, and returns the board that the program is left holding.
    fn visit(&mut self, state: State) -> Option<State> {
        let (model, depth) = (self.model, self.path.len());
        let watched = self.watch.starts_with(&self.path);
        if watched && depth > 0 {
            self.trace.watched.push(state);
        }
        let is_leaf = depth == usize::from(model.moves);
        let counts = match model.counting {
            Counting::All => {
                is_leaf || !matches!(model.bound, Some(Bound::Doubling { at_leaves: true, .. }))
            }
            Counting::ChangedLeaves | Counting::LastLeaf => is_leaf,
            Counting::LastMerges | Counting::Merges => false,
        };
        if counts {
            self.count(self.graph.largest(state));
        }
        let finished = self.trace.best == self.graph.ceiling && self.watch.is_empty();
        if is_leaf || finished || self.is_cut(state) {
            return Some(state);
        }

        let last = self.path.last().copied().filter(|_| !model.repeats || !model.reverses);
        let key = (state, depth, last);
        if let Some(&exit) = self.exits.get(&key).filter(|_| !watched) {
            self.backup = exit;
            return Some(exit);
        }
        let exit = self.try_moves(state, last)?;
        self.exits.insert(key, exit);
        Some(exit)
    }

    fn try_moves(&mut self, state: State, last: Option<Direction>) -> Option<State> {
        let model = self.model;
        let allowed = |&direction: &Direction| {
            model.tried.contains(direction)
                && (model.repeats || last != Some(direction))
                && (model.reverses || last != Some(direction.opposite()))
        };
        let mut favourite = None;
        if model.greedy {
            let mut top = 0;
            for direction in model.order.into_iter().filter(allowed) {
                let (next, _) = self.graph.step(state, direction)?;
                if self.graph.largest(next) > top {
                    (top, favourite) = (self.graph.largest(next), Some(direction));
                }
            }
        }

        self.backup = state;
        let mut held = if model.restore == Restore::Input { 0 } else { state };
        for direction in model.order.into_iter().filter(allowed) {
            let (next, merged) = self.graph.step(held, direction)?;
            let idle = next == held && model.counting == Counting::ChangedLeaves;
            if idle || favourite.is_some_and(|favourite| favourite != direction) {
                continue;
            }
            self.path.push(direction);
            let is_last = self.path.len() == usize::from(model.moves);
            if model.counting == Counting::Merges
                || (model.counting == Counting::LastMerges && is_last)
            {
                self.count(merged);
            }
            let exit = self.visit(next)?;
            self.path.pop();
            held = match model.restore {
                Restore::Parent | Restore::Input => held,
                Restore::Sibling => next,
                Restore::Nothing => exit,
                Restore::SharedBackup => self.backup,
            };
        }
        Some(held)
    }

    fn count(&mut self, tile: u64) {
        let tile = tile.min(self.model.cap);
        if tile > self.trace.best {
            self.trace.best = tile;
            self.trace.best_moves.clone_from(&self.path);
        }
    }

    fn is_cut(&mut self, state: State) -> bool {
        let (largest, depth) = (self.graph.largest(state), self.path.len());
        let (hope, best, ties) = match self.model.bound {
            None => return false,
            Some(Bound::BestAtDepth { ties }) => {
                let best = self.best_at_depth[depth];
                self.best_at_depth[depth] = best.max(largest);
                (largest, best, ties)
            }
            Some(Bound::Doubling { ties, left, .. }) => {
                let total = match left {
                    MovesLeft::SizeLessDepth => self.graph.size,
                    MovesLeft::OneTooFew => usize::from(self.model.moves) - 1,
                };
                (largest << total >> depth, self.trace.best, ties)
            }
        };
        hope < best || (ties && hope == best)
    }
}
