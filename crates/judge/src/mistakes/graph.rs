//! The boards that some line rules reach from one input, each made once and shared by every
//! search that is tried on them.

use std::rc::Rc;

use rustc_hash::FxHashMap;
use slide2048_engine::{Board, Direction};

use super::{LineRules, places};
use crate::boards::square;

/// A board in a [`Graph`]. The input is 0.
pub(super) type State = usize;

/// A model that needs more cells than this gives no prediction.
const MAX_CELLS: usize = 2 << 20;

pub(crate) struct Graph {
    pub rules: LineRules,
    pub(super) size: usize,
    /// No tile can pass this, since every variant conserves the sum.
    pub(super) ceiling: u64,
    nodes: Vec<Node>,
    states: FxHashMap<Rc<[u8]>, State>,
}

struct Node {
    ranks: Rc<[u8]>,
    largest: u8,
    /// For each move already made, where it leads and the highest rank that it merges.
    edges: [Option<(State, u8)>; 4],
}

fn tile(rank: u8) -> u64 {
    (1 << rank) >> 1
}

impl Graph {
    /// The board must be square.
    pub fn new(board: &Board, rules: LineRules) -> Self {
        let ceiling = 1 << board.sum().max(1).ilog2();
        let mut graph = Self {
            rules,
            size: board.width(),
            ceiling,
            nodes: Vec::new(),
            states: FxHashMap::default(),
        };
        graph.intern(&Vec::from_iter(board.cells().map(|tile| (2 * tile).max(1).ilog2() as u8)));
        graph
    }

    fn intern(&mut self, ranks: &[u8]) -> State {
        if let Some(&state) = self.states.get(ranks) {
            return state;
        }
        let (ranks, state) = (Rc::<[u8]>::from(ranks), self.nodes.len());
        let largest = ranks.iter().copied().max().unwrap_or(0);
        self.states.insert(ranks.clone(), state);
        self.nodes.push(Node { ranks, largest, edges: [None; 4] });
        state
    }

    pub(super) fn largest(&self, state: State) -> u64 {
        tile(self.nodes[state].largest)
    }

    pub(super) fn board(&self, state: State) -> Board {
        square(&Vec::from_iter(self.nodes[state].ranks.iter().copied().map(tile)))
    }

    /// The board after a move and the largest tile that it merges, or `None` if the graph is full.
    pub(super) fn step(&mut self, state: State, direction: Direction) -> Option<(State, u64)> {
        let (next, made) = match self.nodes[state].edges[direction as usize] {
            Some(edge) => edge,
            None if self.nodes.len() * self.size * self.size > MAX_CELLS => return None,
            None => self.make(state, direction),
        };
        Some((next, tile(made)))
    }

    fn make(&mut self, state: State, direction: Direction) -> (State, u8) {
        let size = self.size;
        let (mut ranks, mut made) = (self.nodes[state].ranks.to_vec(), 0);
        let line = &mut [0; Board::MAX_SIDE][..size];
        for index in 0..size {
            let places = places(direction, size, index);
            line.iter_mut().zip(places.clone()).for_each(|(cell, place)| *cell = ranks[place]);
            made = made.max(self.rules.slide(direction, line));
            line.iter().zip(places).for_each(|(&cell, place)| ranks[place] = cell);
        }
        let edge = (self.intern(&ranks), made);
        self.nodes[state].edges[direction as usize] = Some(edge);
        edge
    }
}
