//! Asking models what they would print.

use slide2048_engine::Board;

use super::Explanation;
use crate::Mistake;
use crate::examination::Trial;
use crate::mistakes::{Graph, Guess, Model};

/// Predicts answers on one board. Models in a row with the same line rules share their moves.
pub(super) struct Predictor<'a> {
    board: &'a Board,
    graph: Option<Graph>,
}

impl<'a> Predictor<'a> {
    pub fn new(board: &'a Board) -> Self {
        Self { board, graph: None }
    }

    /// What the model prints, unless the board is too large to tell.
    pub fn predict(&mut self, model: &Model) -> Option<Guess> {
        self.graph.take_if(|graph| graph.rules != model.rules);
        model.predict(self.graph.get_or_insert_with(|| Graph::new(self.board, model.rules)))
    }
}

/// Whether the models do not all print the same on this board.
pub(super) fn disagree(models: &[Model], board: &Board) -> bool {
    let mut predictor = Predictor::new(board);
    let mut guesses = models.iter().filter_map(|model| predictor.predict(model));
    models.len() > 1 && guesses.next().is_some_and(|first| guesses.any(|guess| guess != first))
}

/// An explanation with and without one of its mistakes. Where the two [`disagree`], that mistake
/// shows in the answer.
pub(super) fn with_and_without(mistakes: &[Mistake], index: usize, moves: u16) -> [Model; 2] {
    let others = [&mistakes[..index], &mistakes[index + 1..]].concat();
    [Model::with(mistakes, moves), Model::with(&others, moves)]
}

/// The runs that a model must predict: those that came to their end. A right answer at N = 1 is
/// left out, since many programs print that one without a search.
pub(super) fn evidence(trials: &[Trial]) -> impl Iterator<Item = &Trial> {
    let is_special = |trial: &Trial| trial.board.width() == 1 && trial.is_right();
    trials.iter().filter(move |trial| trial.has_finished() && !is_special(trial))
}

/// Keeps the explanations that predict all the [`evidence`].
pub(super) fn retain_fitting(explanations: &mut Vec<Explanation>, trials: &[Trial], moves: u16) {
    let mut evidence = Vec::from_iter(evidence(trials));
    evidence.sort_by_key(|trial| (trial.board.width().max(4), trial.is_right()));
    let mut evidence =
        Vec::from_iter(evidence.iter().map(|trial| (Predictor::new(&trial.board), trial.answer)));
    explanations.retain(|explanation| {
        let model = Model::with(explanation, moves);
        let refutes = |(predictor, answer): &mut (Predictor<'_>, Option<i64>)| {
            answer.is_none_or(|answer| {
                predictor.predict(&model).is_some_and(|guess| !guess.fits(answer))
            })
        };
        let Some(index) = evidence.iter_mut().position(refutes) else { return true };
        // A small board that refutes one explanation tends to refute the next.
        if evidence[index].0.board.width() <= 6 {
            evidence[..=index].rotate_right(1);
        }
        false
    });
    // Fewer directions named is a bolder claim, and needs the boards to call for it.
    let ranking = Mistake::all(moves);
    let rank = |mistake: &Mistake| ranking.iter().position(|ranked| ranked == mistake);
    explanations.sort_by_cached_key(|mistakes| mistakes.iter().filter_map(rank).sum::<usize>());
}
