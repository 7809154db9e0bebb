//! A *pile* is boards that wait for a visit together: at most a batch of them, all with the same
//! number of moves left.

use super::fingerprint::Fingerprint;
use super::node::Node;
use super::path::Path;
use crate::Board;
use crate::kernel::Format;

pub struct Pile {
    pub moves_left: u32,
    pub nodes: Vec<Node>,
    /// The stored boards, one after another. It is empty while they are forgotten.
    pub boards: Vec<u64>,
}

impl Pile {
    pub fn root(input: &Board, format: Format, moves_left: u32) -> Self {
        Self { moves_left, nodes: vec![Node::at(Path::default())], boards: format.store(input) }
    }

    pub fn empty(moves_left: u32) -> Self {
        Self { moves_left, nodes: Vec::new(), boards: Vec::new() }
    }

    /// Makes room for `count` boards in all.
    pub fn make_room(&mut self, count: usize, format: Format) {
        self.boards.reserve_exact((count - self.len()) * format.size());
        self.nodes.reserve_exact(count - self.len());
    }

    pub fn len(&self) -> usize {
        self.nodes.len()
    }

    pub fn bytes(&self) -> usize {
        size_of::<Self>()
            + self.nodes.capacity() * size_of::<Node>()
            + self.boards.capacity() * size_of::<u64>()
    }

    pub fn iter(&self) -> impl Iterator<Item = (&Node, &[u64])> {
        self.nodes.iter().zip(self.boards.chunks(self.boards.len() / self.len()))
    }

    pub fn fingerprints(&self) -> Vec<Fingerprint> {
        self.iter().map(|(_, board)| Fingerprint::of(board)).collect()
    }

    pub fn push(&mut self, node: &Node, board: &[u64]) {
        self.nodes.push(node.clone());
        self.boards.extend_from_slice(board);
    }

    /// Keeps the boards that `kept` says yes to. The last ones fill the holes, so few are copied.
    pub fn retain(&mut self, kept: impl Fn(usize) -> bool) {
        let size = self.boards.len() / self.len();
        for hole in (0..self.len()).rev().filter(|&index| !kept(index)) {
            self.nodes.swap_remove(hole);
            self.boards.copy_within(self.nodes.len() * size.., hole * size);
            self.boards.truncate(self.nodes.len() * size);
        }
    }

    /// Moves the last `count` boards of `other` to this pile.
    pub fn take_from(&mut self, other: &mut Self, count: usize) {
        let (kept, size) = (other.len() - count, other.boards.len() / other.len());
        self.nodes.reserve_exact(count);
        self.nodes.extend(other.nodes.drain(kept..));
        self.boards.reserve_exact(count * size);
        self.boards.extend_from_slice(&other.boards[kept * size..]);
        other.boards.truncate(kept * size);
    }

    /// Frees the boards' memory. Their paths are enough to [`recall`](Self::recall) them.
    pub fn forget(&mut self) {
        self.boards = Vec::new();
    }

    /// Makes forgotten boards again, by playing their moves.
    pub fn recall(&mut self, input: &Board, format: Format) {
        if self.boards.is_empty() {
            for node in &mut self.nodes {
                *node = Node::at(node.path.clone());
                self.boards.extend(format.store(&input.play(&node.path.to_vec())));
            }
        }
    }
}
