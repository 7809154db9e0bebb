//! Which mistakes predict everything that a program printed?
//!
//! Tens of thousands of explanations are tried, so one could fit a few boards by chance. Those
//! that fit are therefore put to new boards: some on which they disagree, and some on which the
//! best of them says that the program must go wrong.

mod agreement;
mod conclusion;
mod prediction;
mod probes;

use rustc_hash::FxHashMap;
use slide2048_engine::Board;

use crate::Mistake;
use crate::examination::{Examination, Spent, Trial};
use crate::mistakes::Model;
use prediction::{disagree, retain_fitting};

/// Boards run at a time to tell explanations apart.
const BATCH: usize = 4;
/// The most explanations that are compared on each probe.
const COMPARED: usize = 40;

/// One mistake, or two together.
type Explanation = Vec<Mistake>;

/// The shortest explanations that fit every answer so far, the most specific first.
pub(crate) struct Suspects {
    moves: u16,
    explanations: Vec<Explanation>,
}

impl Suspects {
    /// Experiments until one explanation has stood its test. Gives `None` if none does, or if the
    /// budget ends first.
    pub fn find(exam: &mut Examination<'_>) -> Option<Self> {
        let (moves, probes) = (exam.problem().moves(), probes::for_problem(exam.problem()));
        for candidates in [singles, pairs] {
            if exam.is_spent() {
                return None;
            }
            let mut suspects = Self { moves, explanations: candidates(moves) };
            retain_fitting(&mut suspects.explanations, exam.log(), moves);
            if suspects.put_to_the_test(exam, &probes).ok()? {
                return Some(suspects);
            }
        }
        None
    }

    /// Drops the explanations that these trials refute. Says whether the best one is still there.
    pub fn best_survives(&mut self, trials: &[Trial]) -> bool {
        let best = self.explanations.first().cloned();
        retain_fitting(&mut self.explanations, trials, self.moves);
        self.explanations.first() == best.as_ref()
    }

    /// Runs boards until no probe divides the suspects and the best has passed its challenge, or
    /// until none is left. Says whether one is left.
    fn put_to_the_test(
        &mut self,
        exam: &mut Examination<'_>,
        probes: &[Board],
    ) -> Result<bool, Spent> {
        let mut unused = probes.iter();
        while let Some(best) = self.explanations.first() {
            let rivals = self.rivals();
            let dividing = unused.by_ref().filter(|board| disagree(&rivals, board));
            let mut boards = Vec::from_iter(dividing.take(BATCH).cloned());
            let is_challenge = boards.is_empty();
            if is_challenge {
                boards = probes::challenge(best, self.moves, probes, exam.log());
            }
            let known = exam.log().len();
            exam.sample(&boards)?;
            if self.best_survives(&exam.log()[known..]) && is_challenge {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// The models to tell apart. Every kind of explanation gets a place before any gets a second.
    fn rivals(&self) -> Vec<Model> {
        let mut seen = FxHashMap::default();
        let mut ranked = Vec::from_iter(self.explanations.iter().map(|explanation| {
            let count = seen.entry(ids(explanation)).and_modify(|count| *count += 1).or_insert(0);
            (*count, explanation)
        }));
        ranked.sort_by_key(|&(count, _)| count);
        ranked.iter().take(COMPARED).map(|(_, rival)| Model::with(rival, self.moves)).collect()
    }
}

fn singles(moves: u16) -> Vec<Explanation> {
    Mistake::all(moves).into_iter().map(|mistake| vec![mistake]).collect()
}

fn pairs(moves: u16) -> Vec<Explanation> {
    Mistake::pairs(moves).into_iter().map(Vec::from).collect()
}

/// The kind of an explanation: its ids, in a fixed order.
fn ids(explanation: &[Mistake]) -> Vec<&'static str> {
    let mut ids = Vec::from_iter(explanation.iter().map(|mistake| mistake.id()));
    ids.sort_unstable();
    ids
}
