//! The depth-first search: take the newest boards, make their moves, and keep the children that
//! are worth a visit. It is the plain search with a stack in place of recursion, and with cuts.
//!
//! It works on a *pile* of up to 512 boards at a time. So where the plain search would say
//! `if hopeless { continue }`, it takes the hopeless boards out of a set of [`Lanes`].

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
            if self.cuts.rules.has(Rule::Table) {
                table.grow_for(nodes);
            }
            self.visit_next(stack, table);
        }
    }

    /// Replaces the newest pile on the stack by its children.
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

        // Step 1. If a move makes the target, that is the new best tile.
        self.look_for_target(pile, target);
        if pile.moves_left == 1 || self.search.is_over() {
            return Vec::new();
        }

        // Step 2. The mass bound: the tiles that are large enough to help must sum to the target.
        let risk = Risk::of(kernel, &self.parents, alive, target, pile.moves_left);
        if let Some(risk) = &risk {
            self.cuts.apply(Rule::MassBound, &mut alive, risk.mass.too_small(), 1);
        }

        let mut piles = Vec::new();
        for axis in Axis::BOTH {
            // Step 3. The spent axis: after a move that merged nothing, try only the other axis.
            let mut open = alive;
            self.cuts.apply(Rule::SpentAxis, &mut open, spent_axis::spent(&pile.nodes, axis), 2);

            // Step 4. The child bound: the mass after a move is known before it is made.
            let bound = risk
                .as_ref()
                .map(|risk| (risk, risk.mass.after_moving(kernel, &self.parents, axis)));
            if let Some((_, mass)) = &bound {
                self.cuts.apply(Rule::ChildBound, &mut open, mass.too_small(), 2);
            }
            if open.is_empty() {
                continue;
            }

            for step in Move::along(axis) {
                // Step 5. Make the move. A repeat that changes nothing gives no new board.
                let merged = kernel.slide(&self.parents, step, &mut self.children);
                self.cuts.stats.moves_made += open.len() as u64;
                let mut kept = open;
                self.cuts.apply(
                    Rule::SpentAxis,
                    &mut kept,
                    spent_axis::idle(&pile.nodes, step, merged),
                    1,
                );

                // Step 6. Look ahead: cut the children that are dead ends.
                if let Some((risk, mass)) = &bound {
                    self.cut_dead_ends(&mut kept, risk, mass, axis, merged);
                }
                if kept.is_empty() {
                    continue;
                }

                // Step 7. The table: skip the children that the search has already.
                let mut children = self.store_children(pile, kept, step, merged);
                let prints: Vec<_> =
                    children.iter().map(|(_, board)| Fingerprint::of(board)).collect();
                children.retain(&are_new(&prints));
                self.cuts.stats.count_cuts(Rule::Table, (prints.len() - children.len()) as u64);
                if children.len() > 0 {
                    piles.push(children);
                }
            }
        }
        piles
    }

    /// A move makes the target exactly when a board with one move left has enough mass after it.
    fn look_for_target(&self, pile: &Pile, target: Rank) {
        let mass = Mass::none(target).with_one_more_move(self.kernel, &self.parents);
        let able = Lanes::first(pile.len()) & !mass.too_small();
        for axis in Axis::BOTH.into_iter().filter(|_| !able.is_empty()) {
            let makes = able & !mass.after_moving(self.kernel, &self.parents, axis).too_small();
            if let Some(&lane) = makes.to_vec().first() {
                let child = pile.nodes[lane].child(Move { axis, to_end: false }, true);
                return self.search.record(target, child.path.to_vec());
            }
        }
    }

    /// Tries each bound on the children, the cheapest first. `risk` is that of their parents, so it
    /// counts one move more.
    fn cut_dead_ends(
        &mut self,
        kept: &mut Lanes,
        risk: &Risk,
        mass: &Mass,
        axis: Axis,
        merged: Lanes,
    ) {
        let Self { kernel, cuts, children, grandchildren, .. } = self;
        cuts.apply(Rule::MassBound, kept, mass.too_small(), 1);

        let (rules, effort) = (cuts.rules, Effort::USUAL);
        let suspects = |rule, moves, fewest, kept: Lanes| {
            let suspects = kept & risk.within(moves + 1);
            (rules.has(rule) && mass.moves_left >= moves && suspects.len() >= fewest)
                .then_some(suspects)
        };
        let spent = if rules.has(Rule::SpentAxis) { !merged } else { Lanes::NONE };
        let ahead =
            std::cell::LazyCell::new(|| LookAhead::new(*kernel, children, mass, axis, spent));
        if suspects(Rule::ChildBound, 1, 1, *kept).is_some() {
            cuts.apply(Rule::ChildBound, kept, ahead.dead_in_one_move(), 1);
        }
        if let Some(suspects) =
            suspects(Rule::GrandchildBound, 2, effort.fewest_for_two_moves, *kept)
        {
            cuts.apply(Rule::GrandchildBound, kept, ahead.dead_in_two_moves(suspects, effort), 1);
        }
        if let Some(suspects) =
            suspects(Rule::ThreeMoveBound, 3, effort.fewest_for_three_moves, *kept)
        {
            let dead = ahead.dead_in_three_moves(
                suspects,
                effort,
                grandchildren,
                &mut cuts.stats.moves_made,
            );
            cuts.apply(Rule::ThreeMoveBound, kept, dead, 1);
        }
    }

    fn store_children(&mut self, parents: &Pile, kept: Lanes, step: Move, merged: Lanes) -> Pile {
        let (format, lanes) = (self.search.format, kept.to_vec());
        // The children of the other three moves may join it.
        let room = self.search.budget.pile_size.min(4 * lanes.len());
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
