//! Telling code that makes a move from code that only copies, rotates or reads a board.

use rustc_hash::FxHashSet;

use super::{Code, Kind, Site, SiteId};

/// How many calls deep work is followed. A learner's functions are seldom nested deeper.
const DEEPEST_CALL: usize = 4;

/// For each site, whether it may slide or merge tiles: it stores under a condition, or doubles, or
/// calls something that does.
pub(crate) fn work(sites: &[Site]) -> Vec<bool> {
    let inside = |site: SiteId| &sites[site..sites[site].end];
    let by_itself = |site: SiteId| {
        let has = |wanted: fn(&Site) -> bool| inside(site).iter().any(wanted);
        let doubles =
            has(|one| one.effects.doubles && one.kind == Kind::Statement && !one.effects.returns());
        doubles
            || (has(|one| one.kind == Kind::Choice || one.effects.chooses)
                && has(|one| one.effects.stores))
    };
    let mut is_work = Vec::from_iter((0..sites.len()).map(by_itself));
    let loops = sites.iter().filter(|site| site.kind == Kind::Loop);
    let loop_variables = FxHashSet::from_iter(loops.flat_map(|site| &site.effects.assigns));
    for _ in 0..DEEPEST_CALL {
        let working = Vec::from_iter(
            (0..sites.len())
                .filter(|&site| is_work[site])
                .filter_map(|site| sites[site].name.as_ref()),
        );
        // If one is kept in a list, `move(board)` or `moves[way](board)` may call it by a variable.
        let is_a_value =
            sites.iter().flat_map(|one| &one.effects.reads).any(|name| working.contains(&name));
        let calls = Vec::from_iter(sites.iter().map(|Site { effects, .. }| {
            // A function may also be passed to a call, as in `rows.map(slide)`.
            let passed =
                effects.reads.iter().filter(|_| effects.calls.iter().any(|name| name == "map"));
            effects.calls.iter().chain(passed).any(|name| working.contains(&name))
                || (is_a_value && effects.calls.iter().any(|name| loop_variables.contains(name)))
        }));
        for site in 0..sites.len() {
            is_work[site] |= calls[site..sites[site].end].contains(&true);
        }
    }
    is_work
}

impl Code {
    /// Whether a statement is in a loop over all cells that treats each alike.
    pub(crate) fn only_copies(&self, site: SiteId) -> bool {
        let mut loops = self.outwards(site).filter(|&outer| self.sites[outer].kind == Kind::Loop);
        loops.nth(1).is_some_and(|outer| !self.is_work[outer])
    }

    /// Whether a site moves tiles, and may merge them too.
    pub(crate) fn merges_tiles(&self, site: SiteId) -> bool {
        self.moves_tiles(site) && self.has_inside(site, |one| one.effects.doubles)
    }

    /// Whether a site is a loop that may move tiles, or a function that does so with no such loop.
    pub(crate) fn moves_tiles(&self, site: SiteId) -> bool {
        let is_working_loop =
            |inner: SiteId| self.sites[inner].kind == Kind::Loop && self.is_work[inner];
        match self.sites[site].kind {
            Kind::Function => {
                self.is_work[site]
                    && self.has_inside(site, |one| one.effects.stores || one.effects.doubles)
                    && !self.inside(site).any(is_working_loop)
            }
            _ => is_working_loop(site),
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::{Code, Language};

    #[test]
    fn work_is_followed_through_four_calls() {
        let callers = (1..=5).map(|depth| format!("def f{depth}():\n    f{}()\n", depth - 1));
        let source = format!("def f0():\n    a[0] *= 2\n{}", String::from_iter(callers));
        let code = Code::new(Language::Python, &source);
        let functions =
            code.sites.iter().zip(&code.is_work).filter(|(site, _)| site.name.is_some());
        let is_work = Vec::from_iter(functions.map(|(_, &is_work)| is_work));
        assert_eq!(is_work, [true, true, true, true, true, false]);
    }

    #[test]
    fn a_move_may_be_called_from_a_list() {
        let loop_works = |moves: &str, call: &str| {
            let source = format!("def up():\n    a[0] *= 2\nfor one in {moves}:\n    {call}\n");
            Code::new(Language::Python, &source).is_work.pop().unwrap()
        };
        assert!(loop_works("[up]", "one()") && loop_works("range(4)", "[up][one]()"));
        assert!(!loop_works("[print]", "one()") && !loop_works("[up]", "print(one)"));
    }
}
