//! The depth-first search: take boards from a stack, make their moves, and keep the children that
//! are worth a visit. It is the plain search with a stack in place of recursion, and with cuts.
//! Start at [`Visitor::visit`], whose steps have the numbers of `docs/search.md`.
//!
//! It works on a *pile* of up to 512 boards at a time. So where a search of one board would say
//! `if hopeless { continue }`, this one takes the hopeless boards out of a set, their [`Lanes`].
//! The [`Kernel`] moves and counts on all of them at once. You can read on without knowing how.

use super::progress::Reporter;
use super::pruning::{Cuts, Effort, LookAhead, Mass, Risk, spent_axis};
use super::question::Search;
use super::storage::{Fingerprint, Pile, SharedStack, Table};
use super::{Rule, Stats};
use crate::board::Rank;
use crate::kernel::{Axis, Batch, Kernel, Lanes, Move};

/// One thread's part of a search.
pub struct Visitor<'a> {
    search: &'a Search<'a>,
    kernel: Kernel,
    cuts: Cuts,
    parents: Batch,
    children: Batch,
    grandchildren: Batch,
}

impl<'a> Visitor<'a> {
    pub fn new(search: &'a Search<'a>) -> Self {
        let [parents, children, grandchildren] = [(); 3].map(|()| Batch::new(search.format));
        let cuts = Cuts { rules: search.solver.rules, stats: Stats::default() };
        Self { search, kernel: search.solver.kernel, cuts, parents, children, grandchildren }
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
            // Only the calling thread has a reporter. An allocator keeps freed memory for each
            // thread apart, so one thread makes all the large parts.
            if reporter.is_some() && self.cuts.rules.has(Rule::Table) {
                table.grow_for(nodes);
            }
            self.visit_next(stack, table);
        }
    }

    /// Replaces the next pile of the stack by its children.
    pub fn visit_next(&mut self, stack: &SharedStack, table: &Table) {
        let Some(mut pile) = stack.take() else { return };
        pile.recall(self.search.question.board, self.search.format);
        let has_table = self.cuts.rules.has(Rule::Table);
        let children = self.visit(&pile, |boards| {
            if has_table {
                table.claim_all(boards, pile.moves_left - 1)
            } else {
                vec![true; boards.len()]
            }
        });
        if !stack.put_children(children) {
            self.search.end(None);
        }
    }

    /// Makes the moves of a pile, and returns the children that are worth a visit. `are_new` says
    /// which of some children the search does not have yet.
    pub fn visit(
        &mut self,
        pile: &Pile,
        mut are_new: impl FnMut(&[Fingerprint]) -> Vec<bool>,
    ) -> Vec<Pile> {
        let (kernel, target) = (self.kernel, self.search.target());
        kernel.load(&pile.boards, &mut self.parents, &mut self.children);
        self.cuts.stats.nodes += pile.len() as u64;
        let mut alive = Lanes::first(pile.len());

        // Step 1. Look only for something better: the target is twice the best tile so far.
        // This sees one move ahead, so the last move of a sequence is never made.
        self.look_for_target(pile, target);
        if pile.moves_left == 1 || self.search.is_over() {
            return Vec::new();
        }

        // Step 2. The mass bound: the tiles that are large enough to help must sum to the target.
        // With many moves left no bound can cut yet, and there is no `risk` and no `mass`.
        let risk = Risk::of(kernel, &self.parents, alive, target, pile.moves_left);
        let mass = risk.as_ref().map(|risk| &risk.mass);
        self.cuts.boards(Rule::MassBound, &mut alive, || mass.map_or(Lanes::NONE, Mass::too_small));

        let mut piles = Vec::new();
        for axis in Axis::BOTH {
            // Step 3. The spent axis: after a move that merged nothing, try only the other axis.
            let mut open = alive;
            self.cuts.axis(Rule::SpentAxis, &mut open, spent_axis::spent(&pile.nodes, axis));

            // Step 4. The child bound: the mass after a move is known before it is made.
            let mass = mass.map(|mass| mass.after_moving(kernel, &self.parents, axis));
            let too_small = mass.as_ref().map_or(Lanes::NONE, Mass::too_small);
            self.cuts.axis(Rule::ChildBound, &mut open, too_small);
            if open.is_empty() {
                continue;
            }

            for step in Move::along(axis) {
                // Step 5. Make the move. A repeat that changes nothing gives no new board.
                let merged = kernel.slide(&self.parents, step, &mut self.children);
                self.cuts.stats.moves_made += open.len() as u64;
                let (mut kept, idle) = (open, spent_axis::idle(&pile.nodes, step, merged));
                self.cuts.boards(Rule::SpentAxis, &mut kept, || idle);

                // Step 6. Look ahead: cut the children that are dead ends.
                if let (Some(risk), Some(mass)) = (&risk, &mass) {
                    self.look_ahead(&mut kept, risk, mass, axis, merged);
                }
                if kept.is_empty() {
                    continue;
                }

                // Step 7. The table: skip the children that the search has already.
                let mut children = self.store_children(pile, kept, step, merged);
                children.retain(&are_new(&children.fingerprints()));
                self.cuts.stats.count_cuts(Rule::Table, (kept.len() - children.len()) as u64);
                if children.len() > 0 {
                    piles.push(children);
                }
            }
        }
        piles
    }

    /// Records a move that makes the target, if there is one. It need not be made: if it were the
    /// last move, the mass after it would be just the tiles that have reached the target.
    fn look_for_target(&self, pile: &Pile, target: Rank) {
        let mass = Mass::none(target).with_one_more_move(self.kernel, &self.parents);
        let able = Lanes::first(pile.len()) & !mass.too_small();
        for axis in Axis::BOTH.into_iter().filter(|_| !able.is_empty()) {
            let makes = able & !mass.after_moving(self.kernel, &self.parents, axis).too_small();
            if let Some(&lane) = makes.to_vec().first() {
                // Both moves along the axis make it, so either will do.
                let child = pile.nodes[lane].child(Move { axis, to_end: false }, true);
                return self.search.record(target, child.path.to_vec());
            }
        }
    }

    /// Applies the mass bound to the children, and then one, two and three moves ahead of them.
    /// `risk` is that of their parents, so it counts one move more.
    fn look_ahead(
        &mut self,
        kept: &mut Lanes,
        risk: &Risk,
        mass: &Mass,
        axis: Axis,
        merged: Lanes,
    ) {
        let Self { kernel, cuts, children, grandchildren, .. } = self;
        // Step 4 has cut these already, unless the child bound is turned off.
        cuts.boards(Rule::MassBound, kept, || mass.too_small());

        let at_risk = [1, 2, 3].map(|moves| (*kept & risk.within(1 + moves)).len());
        if !Effort::USUAL.allows_any(at_risk) {
            return;
        }
        let spent = if cuts.rules.has(Rule::SpentAxis) { !merged } else { Lanes::NONE };
        let ahead = LookAhead::new(*kernel, children, mass, axis, spent, Effort::USUAL);
        cuts.boards(Rule::ChildBound, kept, || ahead.dead_in_one_move());

        let at_risk = *kept & risk.within(1 + 2);
        cuts.boards(Rule::GrandchildBound, kept, || ahead.dead_in_two_moves(at_risk));

        let (at_risk, mut made) = (*kept & risk.within(1 + 3), 0);
        let dead = || ahead.dead_in_three_moves(at_risk, grandchildren, &mut made);
        cuts.boards(Rule::ThreeMoveBound, kept, dead);
        cuts.stats.moves_made += made;
    }

    fn store_children(&mut self, parents: &Pile, kept: Lanes, step: Move, merged: Lanes) -> Pile {
        let (format, lanes) = (self.search.format, kept.to_vec());
        // The children of the other three moves may join it.
        let room = self.search.budget.pile_size.clamp(lanes.len(), 4 * lanes.len());
        let mut pile = Pile::with_room(room, format, parents.moves_left - 1);
        pile.nodes.extend(
            lanes.iter().map(|&lane| parents.nodes[lane].child(step, merged.contains(lane))),
        );
        self.kernel.store(&self.children, &lanes, &mut pile.boards, &mut self.grandchildren);
        pile
    }

    /// Hands in this thread's counts and checks the limits. Returns the nodes of all threads.
    pub fn report(&mut self, reporter: Option<&mut Reporter<'_>>) -> u64 {
        self.search.poll(&std::mem::take(&mut self.cuts.stats), reporter)
    }
}
