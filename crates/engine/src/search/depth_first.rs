//! One step of the search: from a batch of boards to the children that are worth a visit.
//!
//! The search wants the *target*: the rank above the best one found. The target only rises, and
//! a board that cannot reach one target cannot reach a higher one, so earlier cuts stay sound.
//!
//! **Why skipping known boards is sound.** The table and the spent axis skip a board only when
//! the search holds that same board, with at least as many moves left, somewhere else. Suppose
//! that the target is within reach, and among the boards held with enough moves left take the one
//! nearest to it. Its best child is nearer still, and no bound cuts that child, so it is held too,
//! here or elsewhere. That is a contradiction unless the child has the target. ∎

use super::pruning::mass_bound::{self, Mass};
use super::pruning::{Cuts, LastMove, OpenAxes, Rules};
use super::question::Search;
use super::storage::Table;
use super::{Rule, Stats};
use crate::Board;
use crate::board::Rank;
use crate::kernel::{Axis, Batch, Block, Kernel, LANES, Lanes};
use crate::search::storage::Fingerprint;
use crate::search::storage::Path;
use crate::search::storage::{Node, Stack};

/// Stands for "count nothing" in a lane: no tile has this rank.
const NO_RANK: Rank = Rank::MAX;

/// Batches that a thread expands between looks at the clock and at the other threads.
const POLL_BATCHES: usize = 2;
/// A stack this large advances one board at a time, which bounds its growth with depth.
const STACK_BYTES: usize = 4 << 20;
/// The first nodes are taken most promising first, so the first dive is a beam at no extra cost.
const ORDERED_NODES: u64 = 300;

/// The search itself: replace the newest boards by their children, a few times over.
pub fn descend(
    search: &Search<'_>,
    table: Option<&Table>,
    stack: &mut Stack,
    visitor: &mut Visitor,
    nodes: u64,
) {
    let ordered = nodes < ORDERED_NODES && search.solver.rules.has(Rule::Beam);
    if let Some(table) = table {
        table.grow_for(nodes);
    }
    for _ in 0..POLL_BATCHES {
        if stack.is_empty() || search.is_over() {
            return;
        }
        let count = if stack.bytes() < STACK_BYTES { LANES } else { 1 };
        visitor.load(stack, count, search.target());
        let first_child = stack.len();
        let claim = |board, moves| table.is_none_or(|table| table.claim(board, moves));
        search.record(visitor.expand(stack, claim));
        if ordered && stack.len() - first_child > LANES {
            stack.promote(LANES, &mut stack.scores(first_child).collect::<Vec<_>>());
        }
    }
}

/// One thread's buffers and counts.
pub struct Visitor {
    kernel: Kernel,
    cuts: Cuts,
    mass: Mass,
    target: Rank,
    parents: Vec<Node>,
    parent_boards: Batch,
    child_boards: Batch,
    /// What will be each child's [`Node::children`].
    open: [OpenAxes; LANES],
    stored: Vec<Block>,
    survivors: Vec<(usize, Fingerprint)>,
}

impl Visitor {
    pub fn new(board: &Board, kernel: Kernel, rules: Rules) -> Self {
        let parent_boards = Batch::for_size_of(board);
        Self {
            kernel,
            cuts: Cuts { rules, stats: Stats::default() },
            mass: Mass::of(board),
            target: 0,
            parents: Vec::with_capacity(LANES),
            child_boards: Batch::for_size_of(board),
            open: [OpenAxes::NONE; LANES],
            stored: vec![Block::default(); LANES * parent_boards.blocks()],
            survivors: Vec::with_capacity(LANES),
            parent_boards,
        }
    }

    /// The counts since the last call.
    pub fn take_stats(&mut self) -> Stats {
        std::mem::take(&mut self.cuts.stats)
    }

    /// Takes the newest `count` boards, at most [`LANES`], from a stack that is not empty.
    pub fn load(&mut self, stack: &mut Stack, count: usize, target: Rank) {
        self.target = target;
        self.parents.clear();
        stack.pop(count, |nodes, boards| {
            self.parents.extend(nodes);
            self.kernel.gather(boards, &mut self.parent_boards);
        });
        if self.parents.iter().any(|node| node.target != target) {
            self.recount();
        }
        self.cuts.stats.nodes += self.parents.len() as u64;
    }

    /// Works the parents out from their cells, since the target is new to some of them.
    #[cold]
    fn recount(&mut self) {
        let strays = self.strays(&self.parent_boards, 0);
        let fewest_moves = self.parents.iter().map(|node| node.moves_left).min().unwrap_or(0);
        let ranks = self.mass.smallest..mass_bound::lowest_useful(self.target, fewest_moves);
        let counts: Vec<_> =
            ranks.map(|rank| self.kernel.count(&self.parent_boards, rank)).collect();
        for (lane, node) in self.parents.iter_mut().enumerate() {
            let lowest = mass_bound::lowest_useful(self.target, node.moves_left);
            let count = |rank| counts[usize::from(rank - self.mass.smallest)][lane];
            let slack = self.mass.slack(self.target, lowest, count);
            node.target = self.target;
            node.children =
                self.cuts.children(slack, lowest, strays.map(|axis| axis[lane]), node.last_move);
        }
    }

    /// Pushes the children of the loaded boards on `out`. `claim` takes on a board with some moves
    /// left, and says whether it is new. Returns the best child that reaches the target, if any.
    pub fn expand(
        &mut self,
        out: &mut Stack,
        mut claim: impl FnMut(Fingerprint, u32) -> bool,
    ) -> Option<(Rank, Path)> {
        let mut found = None;
        for axis in Axis::BOTH {
            if self.parents.iter().all(|parent| parent.children[axis].is_none()) {
                continue;
            }
            for to_end in [false, true] {
                // 1. Make the move on every board.
                let made =
                    self.kernel.slide(&self.parent_boards, axis, to_end, &mut self.child_boards);

                // 2. Keep the children that have a move worth making.
                self.bound_children(axis, to_end, &made, &mut found);
                if self.cuts.rules.has(Rule::GrandchildBound) {
                    self.bound_grandchildren();
                }
                let mut alive =
                    (0..LANES).filter(|&lane| self.open[lane] != OpenAxes::NONE).peekable();
                if alive.peek().is_none() {
                    continue;
                }

                // 3. Of those, keep the ones that are new.
                self.kernel.scatter(&self.child_boards, &mut self.stored);
                let size = self.child_boards.blocks();
                let board = |lane: usize| &self.stored[lane * size..][..size];
                // Three short loops let the table's cache misses overlap.
                self.survivors.clear();
                self.survivors.extend(alive.map(|lane| (lane, Fingerprint::of(board(lane)))));
                let before = self.survivors.len();
                self.survivors
                    .retain(|&(lane, print)| claim(print, self.parents[lane].moves_left - 1));
                self.cuts.stats.count_cuts(Rule::Table, (before - self.survivors.len()) as u64);
                for &(lane, _) in &self.survivors {
                    let child = self.parents[lane].child(axis, to_end, made[lane] != 0);
                    out.push(Node { children: self.open[lane], ..child }, board(lane));
                }
            }
        }
        found
    }

    /// Notes any child that reaches the target, and decides along which axes each may move.
    fn bound_children(
        &mut self,
        axis: Axis,
        to_end: bool,
        made: &Lanes,
        found: &mut Option<(Rank, Path)>,
    ) {
        let strays = self.strays(&self.child_boards, 1);
        self.open = [OpenAxes::NONE; LANES];
        for (lane, (parent, &made)) in self.parents.iter().zip(made).enumerate() {
            let Some(slack) = parent.children[axis] else { continue };
            self.cuts.stats.moves_made += 1;
            if made >= self.target && found.as_ref().is_none_or(|&(best, _)| made > best) {
                *found = Some((made, parent.path.then(parent.wall(axis, to_end))));
            }
            // Repeating the last move changes nothing unless it merges.
            let idle =
                (made == 0) & !to_end & parent.last_move.is_some_and(|last| last.axis == axis);
            if parent.moves_left == 1 || self.cuts.apply(Rule::SpentAxis, idle, 1) {
                continue;
            }
            let lowest = mass_bound::lowest_useful(self.target, parent.moves_left - 1);
            let strays = [strays[0][lane], strays[1][lane]];
            self.open[lane] = self.cuts.children(
                slack,
                lowest,
                strays,
                Some(LastMove { axis, merged: made != 0 }),
            );
        }
    }

    /// Closes a child's axis when both moves along it lead to boards that the child bound would
    /// leave without a move. Most boards end that way, and this is far cheaper than making them.
    ///
    /// It is sound because it applies [`mass_bound::slack_after`] to counts that are never too high.
    fn bound_grandchildren(&mut self) {
        for axis in Axis::BOTH {
            let (mut ranks, mut fatal, mut doomed) = ([NO_RANK; LANES], [0; LANES], 0u32);
            for (lane, parent) in self.parents.iter().enumerate() {
                let moves_left = parent.moves_left.saturating_sub(2);
                let lowest = mass_bound::lowest_useful(self.target, moves_left);
                if let Some(slack) = self.open[lane][axis]
                    && moves_left > 0
                    && lowest >= self.mass.smallest
                    && let Some(strays) = mass_bound::fatal_strays(slack, lowest)
                {
                    (ranks[lane], fatal[lane]) = (lowest, strays);
                    doomed |= 1 << lane;
                }
            }
            if doomed == 0 {
                continue;
            }
            for to_end in [false, true] {
                doomed &= self.kernel.dead_ends(&self.child_boards, axis, to_end, &ranks, &fatal);
                if doomed == 0 {
                    // These boards are far from the bound, so more looks would be wasted.
                    return;
                }
            }
            self.cuts.stats.count_cuts(Rule::GrandchildBound, 2 * u64::from(doomed.count_ones()));
            for (lane, open) in self.open.iter_mut().enumerate() {
                if doomed >> lane & 1 == 1 {
                    open[axis] = None;
                }
            }
        }
    }

    /// The strays of the boards that are `depth` moves below the parents.
    fn strays(&self, boards: &Batch, depth: u32) -> [Lanes; 2] {
        let mut ranks = [NO_RANK; LANES];
        for (rank, parent) in ranks.iter_mut().zip(&self.parents) {
            let lowest = mass_bound::lowest_useful(self.target, parent.moves_left - depth);
            if lowest >= self.mass.smallest && parent.moves_left > depth {
                *rank = lowest;
            }
        }
        if ranks == [NO_RANK; LANES] { [[0; LANES]; 2] } else { self.kernel.strays(boards, &ranks) }
    }
}
