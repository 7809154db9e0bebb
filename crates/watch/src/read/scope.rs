//! The variables that a statement can name.

use std::cmp::Reverse;

use rustc_hash::{FxHashMap, FxHashSet};
use slide2048_source::syntax::{Node, all, text};

use super::dialect::{Reach, Variable};
use crate::code::SiteId;

/// Only the variables with this many of the commonest names are searched for grids. With all of them,
/// the copy would grow with the square of the source. A solution seldom has more names at all.
const MOST_NAMES: usize = 100;

#[derive(Default)]
pub(super) struct Scope {
    common: FxHashSet<String>,
    /// Each variable with the function that it belongs to, the innermost last.
    variables: Vec<(SiteId, Variable)>,
    by_name: FxHashMap<String, Vec<usize>>,
    /// The indices of those that may hold grids.
    holders: Vec<usize>,
    declared: usize,
    /// So many variables are outside the function that is open, and it has this reach.
    pub limit: Option<(usize, Reach)>,
}

impl Scope {
    pub fn new(root: Node<'_>, source: &str) -> Self {
        let mut uses = FxHashMap::<_, (Reverse<usize>, usize)>::default();
        for name in all(root).into_iter().filter(|node| node.kind().ends_with("identifier")) {
            uses.entry(text(name, source)).or_insert((Reverse(0), name.start_byte())).0.0 += 1;
        }
        let mut names = Vec::from_iter(uses);
        names.sort_unstable_by_key(|&(_, rank)| rank);
        let common = names.into_iter().take(MOST_NAMES).map(|(name, _)| name).chain(["this"]);
        Self { common: common.map(String::from).collect(), ..Self::default() }
    }

    pub fn len(&self) -> usize {
        self.variables.len()
    }

    /// How many were ever pushed.
    pub fn declared(&self) -> usize {
        self.declared
    }

    pub fn push(&mut self, owner: SiteId, variable: Variable) {
        let index = self.len();
        self.by_name.entry(variable.name.clone()).or_default().push(index);
        self.holders.extend(
            (!variable.see.is_empty() && self.common.contains(&variable.name)).then_some(index),
        );
        self.variables.push((owner, variable));
        self.declared += 1;
    }

    pub fn truncate(&mut self, length: usize) {
        for (_, variable) in self.variables.drain(length..) {
            self.by_name.get_mut(&variable.name).and_then(Vec::pop);
        }
        self.holders.truncate(self.holders.partition_point(|&index| index < length));
    }

    fn index(&self, name: &str) -> Option<usize> {
        self.by_name.get(name)?.last().copied()
    }

    pub fn get(&self, name: &str) -> Option<&Variable> {
        Some(&self.variables[self.index(name)?].1)
    }

    /// The same, unless it is a local variable that the open function may not be able to name.
    pub fn within_reach(&self, name: &str) -> Option<&Variable> {
        let index = self.index(name)?;
        let (owner, variable) = &self.variables[index];
        let is_outside = matches!(self.limit, Some((outside, Reach::Globals)) if index < outside);
        (*owner == 0 || !is_outside).then_some(variable)
    }

    /// The code that shows grids to the probe, in a statement with these names.
    pub fn sees(&self, names: &[String]) -> String {
        let may_be_seen = |&&index: &&usize| {
            let (owner, variable) = &self.variables[index];
            let is_in_reach = match self.limit {
                Some((outside, Reach::Globals)) if index < outside => *owner == 0,
                Some((outside, Reach::Named)) if index < outside => names.contains(&variable.name),
                _ => true,
            };
            is_in_reach && self.index(&variable.name) == Some(index)
        };
        self.holders
            .iter()
            .filter(may_be_seen)
            .map(|&index| &self.variables[index].1.see[..])
            .collect()
    }
}
