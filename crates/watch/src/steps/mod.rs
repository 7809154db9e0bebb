//! Finding a program's *steps*: each time that it got from one finished board to the next.
//!
//! A board in the middle of a move looks wrong, so a board counts as finished only where the syntax
//! vouches for it. A [`Shape`] is one such way to read a program. Every shape that the program may
//! have is tried, and the one whose steps follow the rules best is taken.

mod choose;
mod legal;
mod orient;
mod recursion;
mod shapes;

use crate::code::SiteId;
use crate::trace::{Point, Time, Trace, Variable};
use crate::{Code, Grid};
pub(crate) use choose::{choose, choose_calls, is_right_mover, searches};
pub(crate) use legal::{Legal, Way};
pub(crate) use orient::as_the_move_has_them;

#[derive(Clone, Debug)]
pub(crate) enum Shape {
    /// Each call of these functions gets a board that is one move from its caller's.
    Recursion { functions: Vec<SiteId>, board: Holder },
    /// Each turn of this loop makes the next move of a sequence that starts at the input.
    Sequence { site: SiteId, board: Holder },
    /// Each turn of this loop makes another move from the same board.
    Fan(Mover),
    /// Each call of these functions makes one move.
    Calls(Vec<Mover>),
}

/// A loop or a function that makes moves, and the boards that each starts from and ends in.
#[derive(Clone, Debug)]
pub(crate) struct Mover {
    pub site: SiteId,
    from: Holder,
    to: Holder,
}

/// Where a program keeps a board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Holder {
    name: String,
    part: Part,
}

/// Which of a variable's grids is meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Part {
    Nth(usize),
    /// As in `boards[depth + this]`.
    ByDepth(usize),
    Last,
}

impl Holder {
    /// All that functions may have in scope, or only those that they start with.
    fn all(traces: &[Trace], functions: &[SiteId], at_start: bool) -> Vec<Self> {
        let mut holders = Vec::new();
        for variable in traces.iter().flat_map(|trace| &trace.variables).filter(|one| {
            one.owner == 0 || (functions.contains(&one.owner) && (!at_start || one.is_given()))
        }) {
            let most = variable.changes.iter().map(|change| change.grids.len()).max().unwrap_or(0);
            let parts =
                [Part::Nth(0), Part::Nth(1), Part::Last, Part::ByDepth(0), Part::ByDepth(1)];
            // Only with three grids or more may it be a stack of boards.
            for &part in if most < 3 { &parts[..most] } else { &parts } {
                let holder = Self { name: variable.name.clone(), part };
                if !holders.contains(&holder) {
                    holders.push(holder);
                }
            }
        }
        holders
    }

    fn grid<'a>(
        &self,
        trace: &'a Trace,
        function: SiteId,
        time: Time,
        depth: usize,
    ) -> Option<&'a Grid> {
        let grids = trace.variable(&self.name, function)?.grids_at(time);
        match self.part {
            Part::Nth(index) => grids.get(index),
            Part::ByDepth(more) => grids.get(depth + more),
            Part::Last => grids.last(),
        }
    }
}

/// From one finished board to the next.
#[derive(Clone)]
pub(crate) struct Step<'a> {
    pub trace: &'a Trace,
    pub before: Grid,
    pub after: Grid,
    /// The events in which it was made.
    pub start: Time,
    pub end: Time,
    /// In a recursion, the call that goes on from `after`.
    pub next_call: Option<usize>,
    /// The sites under way when it ended, the innermost first. Code round them is the search.
    pub anchors: Vec<SiteId>,
    /// Values that may tell which direction the program meant.
    pub tags: [Point; 2],
    /// How many moves from the input `after` is, where the shape tells.
    pub depth: Option<usize>,
    /// Whether no other move can have come between `before` and the step.
    pub is_direct: bool,
    /// Whether `after` was not made by a move at all, but left over from other moves.
    pub is_leftover: bool,
    /// Whether `before` is as the program had rotated it for this move.
    pub is_turned: bool,
}

impl<'a> Step<'a> {
    /// The sites reached, each with its time.
    pub fn sites(&self) -> impl Iterator<Item = (Time, SiteId)> + '_ {
        (self.start..self.end).filter_map(|time| Some((time, self.trace.site(time)?)))
    }

    /// What tells it from a different step.
    pub fn boards(&self) -> (&Grid, &Grid) {
        (&self.before, &self.after)
    }

    /// Whether it did more to the board than to turn it.
    pub fn changes_board(&self) -> bool {
        !self.before.is_like(&self.after)
    }

    /// Whether a variable held a grid in this very orientation during the step.
    pub fn has_held(&self, grid: &Grid) -> bool {
        self.has_made(grid)
            || self.trace.variables.iter().any(|one| one.grids_at(self.start).contains(grid))
    }

    /// The same, for a grid that a variable was given during the step.
    pub fn has_made(&self, grid: &Grid) -> bool {
        let mut changes = self
            .trace
            .variables
            .iter()
            .flat_map(|one| &one.changes[one.changed(self.start, self.end)]);
        changes.any(|change| change.grids.contains(grid))
    }

    pub fn is_later(&self) -> bool {
        self.depth > Some(1) || !self.trace.is_input(&self.before)
    }

    pub fn is_search(&self, code: &Code, site: SiteId) -> bool {
        self.anchors.iter().any(|&anchor| code.contains(site, anchor))
    }

    /// The variables that the first code to move tiles names, and their grids at that time.
    pub fn given(&self, code: &Code) -> Vec<(&'a Variable, &'a Grid)> {
        let Some((start, site)) = self.first_work(code) else { return Vec::new() };
        let is_named = |variable: &&Variable| {
            let name = variable.name.split(['.', '-']).next().unwrap_or_default();
            let meant = self.trace.variable(&variable.name, code.sites[site].function);
            let is_in_scope = meant.is_some_and(|meant| std::ptr::eq(meant, *variable));
            is_in_scope
                && (name == "this"
                    || code.has_inside(site, |one| one.effects.names.iter().any(|one| one == name)))
        };
        let named = self.trace.variables.iter().filter(is_named);
        named
            .flat_map(|variable| {
                variable.grids_at(start + 1).iter().map(move |grid| (variable, grid))
            })
            .collect()
    }

    /// When and where it began to move tiles.
    pub fn first_work(&self, code: &Code) -> Option<(Time, SiteId)> {
        self.sites().find(|&(_, site)| code.moves_tiles(site) && !self.is_search(code, site))
    }
}
