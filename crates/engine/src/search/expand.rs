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

use super::bounds::{self, Mass};
use super::fingerprint::Fingerprint;
use super::frontier::{Frontier, Node};
use super::path::Path;
use super::stats::{Rule, Rules, Stats};
use crate::Board;
use crate::board::Rank;
use crate::kernel::{Axis, Batch, Block, Kernel, LANES, Lanes};

/// Stands for "count nothing" in a lane: no tile has this rank.
const NO_RANK: Rank = Rank::MAX;

/// One thread's buffers and counts.
pub struct Expander {
    kernel: Kernel,
    cuts: Cuts,
    mass: Mass,
    target: Rank,
    parents: Vec<Node>,
    parent_boards: Batch,
    child_boards: Batch,
    /// What will be each child's [`Node::children`].
    open: [[Option<i64>; 2]; LANES],
    stored: Vec<Block>,
    survivors: Vec<(usize, Fingerprint)>,
}

impl Expander {
    pub fn new(board: &Board, kernel: Kernel, rules: Rules) -> Self {
        let parent_boards = Batch::for_size_of(board);
        Self {
            kernel,
            cuts: Cuts { rules, stats: Stats::default() },
            mass: Mass::of(board),
            target: 0,
            parents: Vec::with_capacity(LANES),
            child_boards: Batch::for_size_of(board),
            open: [[None; 2]; LANES],
            stored: vec![Block::default(); LANES * parent_boards.blocks()],
            survivors: Vec::with_capacity(LANES),
            parent_boards,
        }
    }

    /// The counts since the last call.
    pub fn take_stats(&mut self) -> Stats {
        std::mem::take(&mut self.cuts.stats)
    }

    /// Takes the newest `count` boards, at most [`LANES`], from a frontier that is not empty.
    pub fn load(&mut self, frontier: &mut Frontier, count: usize, target: Rank) {
        self.target = target;
        self.parents.clear();
        frontier.pop(count, |nodes, boards| {
            self.parents.extend(nodes);
            self.kernel.gather(boards, &mut self.parent_boards);
        });
        if self.parents.iter().any(|node| node.target != target) {
            self.aim();
        }
        self.cuts.stats.nodes += self.parents.len() as u64;
    }

    /// Works the parents out from their cells, since the target is new to some of them.
    #[cold]
    fn aim(&mut self) {
        let strays = self.strays(&self.parent_boards, 0);
        let fewest_moves = self.parents.iter().map(|node| node.moves_left).min().unwrap_or(0);
        let ranks = self.mass.smallest..bounds::lowest_useful(self.target, fewest_moves);
        let counts: Vec<_> =
            ranks.map(|rank| self.kernel.count(&self.parent_boards, rank)).collect();
        for (lane, node) in self.parents.iter_mut().enumerate() {
            let lowest = bounds::lowest_useful(self.target, node.moves_left);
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
        out: &mut Frontier,
        mut claim: impl FnMut(Fingerprint, u32) -> bool,
    ) -> Option<(Rank, Path)> {
        let mut found = None;
        for axis in Axis::BOTH {
            if self.parents.iter().all(|parent| parent.children[axis as usize].is_none()) {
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
                    (0..LANES).filter(|&lane| !matches!(self.open[lane], [None, None])).peekable();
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
        self.open = [[None; 2]; LANES];
        for (lane, (parent, &made)) in self.parents.iter().zip(made).enumerate() {
            let Some(slack) = parent.children[axis as usize] else { continue };
            self.cuts.stats.moves_made += 1;
            if made >= self.target && found.as_ref().is_none_or(|&(best, _)| made > best) {
                *found = Some((made, parent.path.then(parent.wall(axis, to_end))));
            }
            // Repeating the last move changes nothing unless it merges.
            let idle = (made == 0) & !to_end & parent.last_move.is_some_and(|last| last.0 == axis);
            if parent.moves_left == 1 || self.cuts.apply(Rule::SpentAxis, idle, 1) {
                continue;
            }
            let lowest = bounds::lowest_useful(self.target, parent.moves_left - 1);
            let strays = [strays[0][lane], strays[1][lane]];
            self.open[lane] = self.cuts.children(slack, lowest, strays, Some((axis, made != 0)));
        }
    }

    /// Closes a child's axis when both moves along it lead to boards that the child bound would
    /// leave without a move. Most boards end that way, and this is far cheaper than making them.
    ///
    /// It is sound because it applies [`bounds::slack_after`] to counts that are never too high.
    fn bound_grandchildren(&mut self) {
        for axis in Axis::BOTH {
            let (mut ranks, mut fatal, mut doomed) = ([NO_RANK; LANES], [0; LANES], 0u32);
            for (lane, parent) in self.parents.iter().enumerate() {
                let moves_left = parent.moves_left.saturating_sub(2);
                let lowest = bounds::lowest_useful(self.target, moves_left);
                if let Some(slack) = self.open[lane][axis as usize]
                    && moves_left > 0
                    && lowest >= self.mass.smallest
                    && let Some(strays) = bounds::fatal_strays(slack, lowest)
                {
                    (ranks[lane], fatal[lane]) = (lowest, strays);
                    doomed |= 1 << lane;
                }
            }
            if doomed == 0 {
                continue;
            }
            for to_end in [false, true] {
                doomed &= self.kernel.peek(&self.child_boards, axis, to_end, &ranks, &fatal);
                if doomed == 0 {
                    // These boards are far from the bound, so more looks would be wasted.
                    return;
                }
            }
            self.cuts.stats.count_cuts(Rule::GrandchildBound, 2 * u64::from(doomed.count_ones()));
            for (lane, open) in self.open.iter_mut().enumerate() {
                if doomed >> lane & 1 == 1 {
                    open[axis as usize] = None;
                }
            }
        }
    }

    /// The strays of the boards that are `depth` moves below the parents.
    fn strays(&self, boards: &Batch, depth: u32) -> [Lanes; 2] {
        let mut ranks = [NO_RANK; LANES];
        for (rank, parent) in ranks.iter_mut().zip(&self.parents) {
            let lowest = bounds::lowest_useful(self.target, parent.moves_left - depth);
            if lowest >= self.mass.smallest && parent.moves_left > depth {
                *rank = lowest;
            }
        }
        if ranks == [NO_RANK; LANES] { [[0; LANES]; 2] } else { self.kernel.strays(boards, &ranks) }
    }
}

/// The pruning rules in use, and how often each has cut.
struct Cuts {
    rules: Rules,
    stats: Stats,
}

impl Cuts {
    /// Decides along which axes a board will move, and with what slack.
    #[inline(always)]
    fn children(
        &mut self,
        slack: i64,
        lowest: Rank,
        strays: [u8; 2],
        last_move: Option<(Axis, bool)>,
    ) -> [Option<i64>; 2] {
        if self.apply(Rule::MassBound, slack < 0, 1) {
            return [None; 2];
        }
        let mut children = [None; 2];
        for axis in Axis::BOTH {
            // A move that merged nothing kept the order of each line, so the lines still have no
            // pairs. The same move again gives this board, and the opposite one gives the board
            // that the parent's opposite move gave, with one more move left.
            let spent = last_move == Some((axis, false));
            let slack = bounds::slack_after(slack, lowest, strays[axis as usize]);
            let cut =
                self.apply(Rule::SpentAxis, spent, 2) || self.apply(Rule::ChildBound, slack < 0, 2);
            children[axis as usize] = (!cut).then_some(slack);
        }
        children
    }

    #[inline]
    fn apply(&mut self, rule: Rule, holds: bool, boards: u64) -> bool {
        let cut = holds & self.rules.has(rule);
        self.stats.count_cuts(rule, boards * u64::from(cut));
        cut
    }
}
