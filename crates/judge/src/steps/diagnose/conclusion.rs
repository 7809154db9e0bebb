//! From the suspects that are left to a diagnosis, if the evidence has earned one.

use rustc_hash::FxHashSet;
use slide2048_engine::Solver;

use super::prediction::{Predictor, disagree, evidence, retain_fitting, with_and_without};
use super::{Explanation, Suspects, ids};
use crate::examination::Trial;
use crate::mistakes::{Guess, Model};
use crate::{Departure, Diagnosis, Mistake};

/// The answers in which a mistake must have shown before it is named.
const MIN_SHOWN: usize = 4;
/// The different tiles that a model must have predicted. With fewer it hardly depends on the
/// board, and fits programs that have nothing else in common with it.
const MIN_DIFFERENT_TILES: usize = 4;

impl Suspects {
    /// The best explanation, shown on the counterexample.
    pub fn diagnosis(&self, log: &[Trial], counterexample: &Trial) -> Option<Diagnosis> {
        let mistakes = self.explanations.first()?.clone();
        let model = Model::with(&mistakes, self.moves);
        let predict = |trial: &Trial| Predictor::new(&trial.board).predict(&model);
        let predicted =
            Vec::from_iter(evidence(log).filter_map(|trial| Some((trial, predict(trial)?))));
        let failing = predicted.iter().filter(|(trial, _)| !trial.is_right()).count();
        let has_shown = |index| {
            let models = with_and_without(&mistakes, index, self.moves);
            let mut shown = predicted.iter().filter(|(trial, _)| disagree(&models, &trial.board));
            shown.nth(MIN_SHOWN - 1).is_some()
        };
        let earned = failing >= MIN_SHOWN
            && (0..mistakes.len()).all(has_shown)
            && follows_the_board(&predicted)
            && predict(counterexample).is_some();
        if !earned {
            return None;
        }

        let solution = Solver::new(self.moves).shortest(true).solve(&counterexample.board).moves;
        let departure = Departure::find(&mistakes, self.moves, &counterexample.board, &solution);
        let culprit = departure.as_ref().and_then(|departure| departure.culprit(&mistakes));
        let (departure, culprit) = (culprit.and(departure), culprit.unwrap_or(0));
        let other = (0..mistakes.len()).find(|&index| index != culprit);
        Some(Diagnosis {
            exact: (0..mistakes.len()).map(|index| self.is_exact(&mistakes, index, log)).collect(),
            alternatives: self.alternatives(),
            boards: predicted.len(),
            failing,
            departure,
            culprit,
            other_example: other.and_then(|index| Departure::of_one_move(&mistakes, index)),
            mistakes,
        })
    }

    /// One explanation of each other kind.
    fn alternatives(&self) -> Vec<Explanation> {
        let mut kinds = FxHashSet::default();
        let firsts = self.explanations.iter().filter(|explanation| kinds.insert(ids(explanation)));
        firsts.skip(1).cloned().collect()
    }

    /// Whether no other directions or number would fit as well. Not every variant is tried in
    /// pairs, so the suspects alone cannot tell.
    fn is_exact(&self, mistakes: &[Mistake], index: usize, log: &[Trial]) -> bool {
        let mistake = mistakes[index];
        let mut variants = Mistake::all(self.moves);
        variants.retain(|variant| variant.id() == mistake.id());
        let instead = |variant| [&mistakes[..index], &[variant], &mistakes[index + 1..]].concat();
        let mut others = Vec::from_iter(variants.into_iter().map(instead));
        retain_fitting(&mut others, log, self.moves);
        others.extend(self.explanations.iter().filter(|one| ids(one) == ids(mistakes)).cloned());
        others.iter().all(|other| other.iter().any(|&variant| same_details(mistake, variant)))
    }
}

/// Whether the predictions say something about each board. Where a model counts no tile it
/// predicts only "the first value of the answer", so that must always be the same value.
fn follows_the_board(predicted: &[(&Trial, Guess)]) -> bool {
    let (blank, tiles): (Vec<_>, Vec<_>) = predicted.iter().partition(|(_, guess)| guess.0 == 0);
    let different = |runs: Vec<&(&Trial, Guess)>| {
        FxHashSet::from_iter(runs.iter().map(|(trial, _)| trial.answer)).len()
    };
    different(blank) <= 1 && different(tiles) >= MIN_DIFFERENT_TILES
}

/// Whether two mistakes differ at most in what a report does not state.
fn same_details(a: Mistake, b: Mistake) -> bool {
    match (a, b) {
        (Mistake::InMove(_, these), Mistake::InMove(_, those)) => {
            a.id() == b.id() && these == those
        }
        _ => a == b,
    }
}
