//! The depth-first search: take boards from a stack, make their moves, and keep the children that
//! are worth a visit. It is the plain search with a stack in place of recursion, and with cuts.
//! Start at [`Visitor::visit`], whose steps have the numbers of `docs/search.md`.
//!
//! It works on a *pile* of up to 512 boards at a time. So where a search of one board would say
//! `if hopeless { continue }`, this one takes the hopeless boards out of a set, their [`Lanes`].
//! The [`Kernel`](crate::Kernel) moves and counts on all of them at once. You can read on without
//! knowing how.

use super::parents::Parents;
use super::progress::Reporter;
use super::pruning::{Cuts, LastMoves, LookAhead, Outlook, effort};
use super::question::Search;
use super::storage::{Known, Next, Pile, SharedStack, Table};
use super::{Rule, Stats};
use crate::board::Rank;
use crate::kernel::{Axis, Batch, Counts, Lanes, Runs, Turn};

/// One thread's part of a search.
pub struct Visitor<'a> {
    search: &'a Search<'a>,
    parents: Batch,
    children: Children<'a>,
}

/// The children of one turn, and what is needed to cut and to store them.
struct Children<'a> {
    search: &'a Search<'a>,
    cuts: Cuts,
    batch: Batch,
    grandchildren: Batch,
    stored: Pile,
}

impl<'a> Visitor<'a> {
    pub fn new(search: &'a Search<'a>) -> Self {
        let [parents, batch, grandchildren] = [(); 3].map(|()| Batch::new(search.format));
        let cuts = Cuts { rules: search.solver.rules, stats: Stats::default() };
        let children = Children { search, cuts, batch, grandchildren, stored: Pile::empty(0) };
        Self { search, parents, children }
    }

    /// Searches until the search is over, or all threads together have visited `until` boards.
    /// Returns how many they have visited.
    pub fn depth_first(
        &mut self,
        stack: &SharedStack,
        table: &Table,
        until: u64,
        mut reporter: Option<&mut Reporter<'_>>,
    ) -> u64 {
        loop {
            let nodes = self.report(reporter.as_deref_mut());
            if self.search.is_over() || nodes >= until {
                return nodes;
            }
            self.visit_next(stack, table);
        }
    }

    /// Replaces the next pile of the stack by its children.
    pub fn visit_next(&mut self, stack: &SharedStack, mut table: &Table) {
        match stack.take() {
            Next::Pile(mut pile) => {
                pile.recall(self.search.question.board, self.search.format);
                self.visit(&pile, &mut table, |children| stack.push(children));
                stack.done();
            }
            Next::NotYet => {}
            Next::Finished => self.search.end(None),
        }
    }

    /// Makes the moves of a pile, and gives `keep` the children that are worth a visit.
    pub fn visit(&mut self, pile: &Pile, known: &mut impl Known, mut keep: impl FnMut(&Pile)) {
        let (search, kernel) = (self.search, self.search.solver.kernel);
        let parents = Parents::new(pile, search.budget.batch_size);
        kernel.load(&pile.boards, parents.copies, &mut self.parents);
        self.children.cuts.stats.nodes += pile.len() as u64;

        // Step 1. Look only for something better: the target is twice the best tile so far.
        // This sees one move ahead, so the last move of a sequence is never made.
        let (target, halves) = self.look_for_target(&parents);
        if pile.moves_left == 1 || search.is_over() {
            return;
        }

        let (lanes, children) = (parents.lanes(), &mut self.children);
        let outlook = Outlook::of(kernel, &self.parents, lanes, target, halves, pile.moves_left);
        let last_moves = LastMoves::of(parents.nodes());
        for &turn in parents.turns {
            let (mut kept, cuts) = (lanes, &mut children.cuts);

            // Step 2. The mass bound: the tiles that are large enough to help must sum to the
            // target.
            cuts.apply(Rule::MassBound, &mut kept, |_| outlook.too_small());

            // Step 3. The same axis again: a repeat or a reversal often gives no new board.
            cuts.apply(Rule::SpentAxis, &mut kept, |_| last_moves.spent(turn));
            cuts.apply(Rule::Reversal, &mut kept, |_| last_moves.needless_reversal(turn));

            // Step 4. The child bound: the mass after a move is known before it is made.
            cuts.apply(Rule::ChildBound, &mut kept, |kept| {
                let mass = outlook.if_at_risk(turn, 1, kept, effort::for_one_move(kept));
                mass.map_or(Lanes::NONE, |mass| mass.too_small())
            });
            if kept.is_empty() {
                continue;
            }

            // Step 5. Make the move.
            let runs = kernel.slide(&self.parents, turn, &mut children.batch);
            cuts.stats.moves_made += kept.len() as u64;

            // Step 6. Look ahead: cut the children that are dead ends.
            children.look_ahead(&mut kept, &outlook, turn);
            if kept.is_empty() {
                continue;
            }

            // Step 7. The table: skip the children that the search has already.
            children.store(&parents, kept, turn, &runs);
            known.sift(&mut children.stored, outlook.ends_soon);
            let skipped = kept.len() - children.stored.len();
            children.cuts.stats.count_cuts(Rule::Table, skipped as u64);
            if children.stored.len() > 0 {
                keep(&children.stored);
            }
        }
    }

    /// Records a move that makes the target, if there is one. It need not be made: it is enough that
    /// it would merge two *halves*, tiles of half the target. Gives the target from now on, and how
    /// many of its halves each board has.
    fn look_for_target(&self, parents: &Parents<'_>) -> (Rank, Counts) {
        let (kernel, target) = (self.search.solver.kernel, self.search.target());
        let halves = kernel.count(&self.parents, target - 1);
        for axis in Axis::BOTH.into_iter().filter(|_| !halves.reach_power(1).is_empty()) {
            let makes = kernel.pairs(&self.parents, axis, target - 1).reach_power(0);
            if let Some(&lane) = makes.to_vec().first() {
                self.search.record(target, parents.node(lane).moves_then(axis));
                return (target + 1, Counts::default());
            }
        }
        (target, halves)
    }

    /// Hands in this thread's counts and checks the limits. Returns the nodes of all threads.
    pub fn report(&mut self, reporter: Option<&mut Reporter<'_>>) -> u64 {
        self.search.poll(&std::mem::take(&mut self.children.cuts.stats), reporter)
    }
}

impl Children<'_> {
    /// Applies the mass bound one, two and three moves ahead of the children. `outlook` is that of
    /// their parents, so it counts one move more.
    fn look_ahead(&mut self, kept: &mut Lanes, outlook: &Outlook<'_>, turn: Turn) {
        let (kernel, cuts) = (self.search.solver.kernel, &mut self.cuts);
        let look = |moves: usize, kept, fewest| {
            let mass = outlook.if_at_risk(turn, 1 + moves, kept, fewest)?;
            Some(LookAhead::new(kernel, &self.batch, turn.of(0).axis, mass, fewest))
        };
        cuts.apply(Rule::ChildBound, kept, |kept| {
            look(1, kept, effort::for_one_move(kept))
                .map_or(Lanes::NONE, |look| look.one_move(kept))
        });
        cuts.apply(Rule::GrandchildBound, kept, |kept| {
            look(2, kept, effort::FOR_TWO_MOVES).map_or(Lanes::NONE, |look| look.two_moves(kept))
        });
        let (fewest, mut made) = (effort::for_three_moves(turn, &self.batch), 0);
        cuts.apply(Rule::ThreeMoveBound, kept, |kept| {
            let dead = |look: LookAhead| look.three_moves(kept, &mut self.grandchildren, &mut made);
            look(3, kept, fewest).map_or(Lanes::NONE, dead)
        });
        cuts.stats.moves_made += made;
    }

    fn store(&mut self, parents: &Parents<'_>, kept: Lanes, turn: Turn, runs: &Runs) {
        let lanes = kept.to_vec();
        let child = |&lane: &usize| parents.node(lane).child(turn.of(lane), runs.of(lane));
        self.stored.moves_left = parents.pile.moves_left - 1;
        self.stored.nodes.clear();
        self.stored.nodes.extend(lanes.iter().map(child));
        self.search.solver.kernel.store(&self.batch, &lanes, &mut self.stored.boards);
    }
}
