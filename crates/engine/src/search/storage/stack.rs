//! Boards that wait for a visit.

use crate::board::Rank;
use crate::kernel::{Axis, Block, blocks_of};
use crate::search::pruning::{LastMove, OpenAxes};
use crate::search::score::score;
use crate::search::storage::Path;
use crate::{Board, Direction};

/// What the search knows about one board, beside its cells.
#[derive(Clone)]
pub struct Node {
    pub path: Path,
    pub moves_left: u32,
    /// For each axis, the wall of the input at which its lines start. A board is stored mirrored
    /// so that its tiles gather at the start, which changes no answer.
    pub walls: [Direction; 2],
    /// The axis of the move that made this board, and whether that move merged anything.
    pub last_move: Option<LastMove>,
    /// The target that `children` was worked out for.
    pub target: Rank,
    /// For each axis, the slack of its two children, or `None` if they are cut.
    pub children: OpenAxes,
}

impl Node {
    /// The move on the input that is this move on the stored board.
    pub fn wall(&self, axis: Axis, to_end: bool) -> Direction {
        let start = self.walls[axis as usize];
        if to_end { start.opposite() } else { start }
    }

    pub fn child(&self, axis: Axis, to_end: bool, merged: bool) -> Self {
        let mut walls = self.walls;
        walls[axis as usize] = self.wall(axis, to_end);
        Self {
            path: self.path.then(walls[axis as usize]),
            moves_left: self.moves_left - 1,
            walls,
            last_move: Some(LastMove { axis, merged }),
            target: self.target,
            children: OpenAxes::NONE,
        }
    }
}

/// A stack of nodes and their stored boards.
pub struct Stack {
    nodes: Vec<Node>,
    blocks: Vec<Block>,
    /// Blocks for each board.
    size: usize,
}

impl Stack {
    pub fn root(board: &Board, moves_left: u32) -> Self {
        let node = Node {
            path: Path::default(),
            moves_left,
            walls: [Direction::Up, Direction::Left],
            last_move: None,
            target: 0,
            children: OpenAxes::NONE,
        };
        let blocks = blocks_of(board);
        Self { nodes: vec![node], size: blocks.len(), blocks }
    }

    pub fn with_room(mut self, boards: usize) -> Self {
        self.nodes.reserve(boards);
        self.blocks.reserve(boards * self.size);
        self
    }

    /// An empty stack for boards of the same size.
    pub fn sibling(&self) -> Self {
        Self { nodes: Vec::new(), blocks: Vec::new(), size: self.size }
    }

    pub fn len(&self) -> usize {
        self.nodes.len()
    }

    pub fn is_empty(&self) -> bool {
        self.nodes.is_empty()
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.nodes[..]) + size_of_val(&self.blocks[..])
    }

    pub fn push(&mut self, node: Node, board: &[Block]) {
        self.nodes.push(node);
        self.blocks.extend_from_slice(board);
    }

    /// Hands the newest `count` nodes, or all if there are fewer, and their boards to `take`.
    pub fn pop(&mut self, count: usize, take: impl FnOnce(std::vec::Drain<'_, Node>, &[Block])) {
        let kept = self.len().saturating_sub(count);
        take(self.nodes.drain(kept..), &self.blocks[kept * self.size..]);
        self.blocks.truncate(kept * self.size);
    }

    /// Takes out the oldest `count` nodes, which have the most work below them.
    pub fn split_oldest(&mut self, count: usize) -> Self {
        let nodes = self.nodes.drain(..count).collect();
        Self { nodes, blocks: self.blocks.drain(..count * self.size).collect(), size: self.size }
    }

    /// Moves the `count` most promising boards to the top, out of the more in `scores`.
    pub fn promote(&mut self, count: usize, scores: &mut [(u32, usize)]) {
        let rest = scores.len() - count;
        scores.select_nth_unstable(rest);
        let top = self.len() - count;
        let sinking = scores[..rest].iter().filter(|(_, index)| *index >= top);
        let rising = scores[rest..].iter().filter(|(_, index)| *index < top);
        for (&(_, high), &(_, low)) in sinking.zip(rising) {
            self.nodes.swap(low, high);
            let (below, above) = self.blocks.split_at_mut(high * self.size);
            below[low * self.size..][..self.size].swap_with_slice(&mut above[..self.size]);
        }
    }

    /// The score and index of each board from `first` on.
    pub fn scores(&self, first: usize) -> impl Iterator<Item = (u32, usize)> {
        let boards = self.blocks[first * self.size..].chunks(self.size);
        boards.map(score).zip(first..)
    }

    pub fn clear(&mut self) {
        self.nodes.clear();
        self.blocks.clear();
    }
}
