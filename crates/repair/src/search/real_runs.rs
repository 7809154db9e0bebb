//! Which texts get a run in the real language.

use slide2048_simulator::Simulator;

use super::answers::SURE;
use super::cases::Case;
use super::moves::with;
use super::{Rejection, Search, fewest};
use crate::kinds::{self, Candidate};
use crate::{Change, changed};

/// The most texts that get one.
pub const REAL_RUNS: usize = 8;

impl Search<'_> {
    /// A trap may keep a cut from ever firing.
    pub(super) fn quicker(&mut self) -> Option<Vec<Change>> {
        let sure = self.candidates(&[], kinds::all).into_iter().take_while(|one| one.cost == 1);
        let fuel = |search: &Self, all: &[Change]| {
            search.results(all).filter(|results| results.passes()).map(|results| results.fuel())
        };
        let old = self.results(&[])?.fuel();
        sure.map(|one| one.changes).find(|all| {
            !self.is_spent() && fuel(self, all).is_some_and(|new| new < old) && self.accept(all)
        })
    }

    /// Where the simulator cannot see the fault, the surest changes get a real run.
    pub(super) fn guess(&mut self, made: &[Change]) -> Option<Vec<Change>> {
        let is_blind =
            self.results(made).is_none_or(|results| results.is_unknown() || results.passes());
        is_blind.then_some(())?;
        let is_sure =
            |one: &Candidate| one.cost == 1 || (one.cost == SURE && one.changes.len() == 1);
        let sure = self.candidates(made, kinds::all).into_iter().filter(is_sure);
        let seems_right = |search: &Self, all: &[Change]| {
            search.results(all).is_none_or(|new| new.is_unknown() || new.passes())
        };
        sure.map(|one| with(made, &one))
            .find(|all| !self.is_spent() && seems_right(self, all) && self.accept(all))
    }

    /// Has changes that pass in the simulator checked, without those that they do not need.
    pub(super) fn proved(&mut self, mut all: Vec<Change>) -> Option<Vec<Change>> {
        // These stay, though few boards may show the need for each.
        let stays = |change: &Change| change.is_for_a_move || change.kind == kinds::CUT;
        all.sort_by_key(|change| (!change.is_for_a_move, !stays(change)));
        let kept = all.iter().filter(|change| stays(change)).count();
        // A drill may have been mistaken. If so, watching will find no wrong move either.
        let others = Vec::from_iter(all.iter().filter(|change| !change.is_for_a_move).cloned());
        if (1..all.len()).contains(&others.len())
            && let Some(accepted) = self.proved(others)
        {
            return Some(accepted);
        }
        // A real run that fails adds a case, which may show that a dropped change was needed.
        let mut known = 0;
        while std::mem::replace(&mut known, self.cases.len()) < self.cases.len()
            && self.passes(&all)
        {
            let fewest = fewest(all.clone(), kept, |all| !all.is_empty() && self.passes(all));
            if let Some(accepted) = self.tidied(fewest).filter(|all| self.accept(all)) {
                return Some(accepted);
            }
        }
        None
    }

    /// The simulator may be mistaken, and a step that is not needed would blame a right line. So the
    /// accepted text must really fail without each step. There is no result if that cannot be shown.
    pub(super) fn only_needed(&mut self, mut all: Vec<Change>) -> Option<Vec<Change>> {
        let mut lessons = Vec::new();
        for change in &all {
            lessons.extend((!lessons.contains(&change.lesson)).then(|| change.lesson.clone()));
        }
        for lesson in lessons {
            let without = Vec::from_iter(all.iter().filter(|one| one.lesson != lesson).cloned());
            if without.is_empty() {
                break;
            }
            let failed = self.results(&without).and_then(|results| results.first_failure());
            match self.prover.accept(&without, failed.map(|at| &self.cases[at].board)) {
                Ok(()) => all = without,
                Err(Rejection::Untested) => return None,
                Err(_) => {}
            }
        }
        Some(all)
    }

    fn accept(&mut self, all: &[Change]) -> bool {
        if self.refused.len() == REAL_RUNS
            || self.prover.is_stopped()
            || !self.refused.insert(changed(self.bench.text, all))
        {
            return false;
        }
        let result = self.prover.accept(all, None);
        if let Err(Rejection::Fails(board, answer)) = &result {
            self.cases.push(Case::new(board, *answer, self.moves));
            self.bench.simulator.has_small_arrays &= board.width() <= Simulator::SMALL_SIDE;
        }
        result.is_ok()
    }
}
