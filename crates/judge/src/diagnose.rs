//! Which mistakes predict everything that a program printed?
//!
//! Tens of thousands of explanations are tried, so one could fit a few boards by chance. Each
//! survivor is therefore put to new boards: some on which the survivors disagree, and some on
//! which it says that the program must fail.

use std::convert::Infallible;

use rustc_hash::FxHashMap;
use slide2048_engine::{Board, Direction};

use crate::boards::{Dice, answer, bulk, square};
use crate::mistakes::{Graph, Guess, Model};
use crate::shrink::shrink;
use crate::trials::{Trial, Trials};
use crate::{Departure, Diagnosis, Error, Family, Mistake, Problem, Verdict};

/// Wrong answers that an explanation must predict before it is named.
const MIN_FAILING: usize = 4;
/// Boards on which the best explanation is asked to predict a wrong answer.
const CONFIRMATIONS: usize = 16;
/// Boards run at a time to tell explanations apart.
const BATCH: usize = 4;
/// The most explanations that are compared on each probe.
const COMPARED: usize = 40;
/// Starts from which a model's own smallest failure is sought.
const MODEL_STARTS: usize = 40;

type Explanation = Vec<Mistake>;

pub(crate) struct Inquiry {
    moves: u16,
    /// Small boards to experiment with, and their answers.
    probes: Vec<(Board, u64)>,
    /// The shortest explanations that fit the log so far, the most specific first.
    suspects: Vec<Explanation>,
    pairs_tried: bool,
    /// How much of the log the suspects have been checked against.
    checked: usize,
    /// How many probes the suspects have been compared on.
    compared: usize,
    /// The suspect whose predicted failures have been tried.
    confirmed: Option<Explanation>,
}

/// A board with its graph under the line rules last asked about.
struct Bench<'a> {
    board: &'a Board,
    graph: Option<Graph>,
}

impl<'a> Bench<'a> {
    fn new(board: &'a Board) -> Self {
        Self { board, graph: None }
    }

    fn predict(&mut self, model: &Model) -> Option<Guess> {
        self.graph.take_if(|graph| graph.rules != model.rules);
        model.predict(self.graph.get_or_insert_with(|| Graph::new(self.board, model.rules)))
    }
}

fn fails(model: &Model, board: &Board, expected: u64) -> bool {
    Bench::new(board).predict(model).is_some_and(|guess| !guess.fits(expected as i64))
}

fn ids(explanation: &[Mistake]) -> Vec<&'static str> {
    let mut ids: Vec<_> = explanation.iter().map(|mistake| mistake.id()).collect();
    ids.sort_unstable();
    ids
}

impl Inquiry {
    pub fn new(problem: Problem) -> Self {
        let moves = problem.moves();
        // The five-move suite is rich in small boards that need many moves, whatever the limit.
        let mut boards = [Problem::FiveMoves.suite(), problem.suite()].concat();
        boards.retain(|board| board.width() <= 5);
        let dice = &mut Dice::new(0, 0);
        for index in 0..300 {
            let mix = dice.mix();
            boards.push(square(&dice.cells(2 + index % 3, &mix)));
        }
        for index in 0..8 {
            let families = [Family::Stuck, Family::AtTheLimits];
            boards.extend(
                families
                    .into_iter()
                    .flat_map(|family| family.board(2 + index % 5, moves, 0, index as u64)),
            );
        }
        boards.sort_by_cached_key(|board| (bulk(board), board.to_rows()));
        boards.dedup();
        let probes = boards
            .into_iter()
            .map(|board| (answer(&board, moves), board))
            .map(|(answer, board)| (board, answer))
            .collect();
        let suspects = Mistake::all(moves).into_iter().map(|mistake| vec![mistake]).collect();
        Self {
            moves,
            probes,
            suspects,
            pairs_tried: false,
            checked: 0,
            compared: 0,
            confirmed: None,
        }
    }

    /// Experiments until one explanation stands, or none.
    pub fn pursue(&mut self, trials: &mut Trials<'_>) -> Result<(), Error> {
        while let Some(best) = self.sift(&trials.log).cloned()
            && self.confirmed.as_ref() != Some(&best)
        {
            let mut boards = self.dividing_boards();
            if boards.is_empty() {
                boards = self.predicted_failures(&Model::with(&best, self.moves));
                boards.extend(turned_failures(&trials.log));
                self.confirmed = Some(best);
            }
            trials.sample(&boards)?;
        }
        Ok(())
    }

    /// Drops the suspects that the log refutes, turning to pairs when no single mistake is left.
    fn sift(&mut self, log: &[Trial]) -> Option<&Explanation> {
        retain_fitting(&mut self.suspects, &log[self.checked..], self.moves);
        self.checked = log.len();
        if self.suspects.is_empty() && !std::mem::replace(&mut self.pairs_tried, true) {
            self.suspects = Mistake::pairs(self.moves).into_iter().map(Vec::from).collect();
            retain_fitting(&mut self.suspects, log, self.moves);
            self.compared = 0;
            // Fewer directions named is a bolder claim, and needs the boards to call for it.
            let singles = Mistake::all(self.moves);
            let place = |mistake: &Mistake| singles.iter().position(|single| single == mistake);
            self.suspects.sort_by_cached_key(|pair| pair.iter().filter_map(place).sum::<usize>());
        }
        self.suspects.first()
    }

    /// The next few probes about which the suspects disagree.
    fn dividing_boards(&mut self) -> Vec<Board> {
        // Every kind of explanation gets a place before any gets a second.
        let mut seen = FxHashMap::default();
        let mut place = |suspect: &Explanation| {
            *seen.entry(ids(suspect)).and_modify(|count| *count += 1).or_insert(0)
        };
        let mut ranked: Vec<_> =
            self.suspects.iter().map(|suspect| (place(suspect), suspect)).collect();
        ranked.sort_by_key(|&(place, _)| place);
        let models: Vec<_> = ranked
            .iter()
            .take(COMPARED)
            .map(|(_, suspect)| Model::with(suspect, self.moves))
            .collect();

        let mut boards = Vec::new();
        while models.len() > 1 && boards.len() < BATCH && self.compared < self.probes.len() {
            let board = &self.probes[self.compared].0;
            self.compared += 1;
            let mut bench = Bench::new(board);
            let mut guesses = models.iter().filter_map(|model| bench.predict(model));
            if guesses.next().is_some_and(|first| guesses.any(|guess| guess != first)) {
                boards.push(board.clone());
            }
        }
        boards
    }

    /// Probes of all sizes that the model gets wrong, and the smallest such board to be found.
    fn predicted_failures(&self, model: &Model) -> Vec<Board> {
        let failing = self.probes.iter().filter(|(board, expected)| fails(model, board, *expected));
        let failing: Vec<_> = failing.map(|(board, _)| board.clone()).collect();
        let mut oracle = |boards: &[Board]| {
            Ok::<_, Infallible>(
                boards.iter().position(|board| fails(model, board, answer(board, self.moves))),
            )
        };
        let mut shrunk: Vec<_> = failing.iter().take(MODEL_STARTS).cloned().collect();
        for board in &mut shrunk {
            let Ok(()) = shrink(board, &mut oracle);
        }
        let spread = failing.iter().step_by(failing.len().div_ceil(CONFIRMATIONS).max(1)).cloned();
        shrunk.into_iter().min_by_key(bulk).into_iter().chain(spread).collect()
    }

    pub fn has_suspect(&mut self, log: &[Trial]) -> bool {
        self.sift(log).is_some()
    }

    /// The explanation, if one has earned it, shown on the counterexample.
    pub fn conclude(
        mut self,
        log: &[Trial],
        board: &Board,
        solution: &[Direction],
    ) -> Option<Diagnosis> {
        let mistakes = self.sift(log)?.clone();
        let model = Model::with(&mistakes, self.moves);
        let predicted = log.iter().filter(|trial| {
            trial.has_finished() && Bench::new(&trial.board).predict(&model).is_some()
        });
        let verdicts: Vec<_> = predicted.map(Trial::verdict).collect();
        let failing = verdicts.iter().filter(|&&verdict| verdict == Verdict::WrongAnswer).count();
        if failing < MIN_FAILING {
            return None;
        }

        let mut alternatives: Vec<Explanation> = Vec::new();
        let mut exact = vec![true; mistakes.len()];
        for suspect in &self.suspects {
            if ids(suspect) == ids(&mistakes) {
                exact.iter_mut().zip(&mistakes).for_each(|(exact, mistake)| {
                    *exact &= suspect.iter().any(|other| same_details(*mistake, *other))
                });
            } else if alternatives.iter().all(|known| ids(known) != ids(suspect)) {
                alternatives.push(suspect.clone());
            }
        }

        let departure = Departure::find(&mistakes, self.moves, board, solution);
        let culprit = departure.as_ref().map_or(0, |departure| departure.culprit(&mistakes));
        let other = mistakes.iter().enumerate().find(|&(index, _)| index != culprit);
        let other_example = other.and_then(|(_, &mistake)| Departure::of_one_move(mistake));
        Some(Diagnosis {
            mistakes,
            exact,
            alternatives,
            boards: verdicts.len(),
            failing,
            departure,
            culprit,
            other_example,
        })
    }
}

/// The smallest failing board, turned. A rare mistake may fail on no probe, and often on these.
fn turned_failures(log: &[Trial]) -> Vec<Board> {
    let failing = log.iter().filter(|trial| trial.verdict() == Verdict::WrongAnswer);
    let smallest = failing.map(|trial| trial.board.clone()).min_by_key(bulk);
    let turn = |board: &Board| {
        let (cells, size) = (Vec::from_iter(board.cells()), board.width());
        let turned = (0..cells.len()).map(|at| cells[(size - 1 - at % size) * size + at / size]);
        Some(square(&Vec::from_iter(turned)))
    };
    std::iter::successors(smallest, turn).take(4).collect()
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

fn retain_fitting(suspects: &mut Vec<Explanation>, trials: &[Trial], moves: u16) {
    let mut evidence: Vec<_> = trials.iter().filter(|trial| trial.has_finished()).collect();
    evidence
        .sort_by_key(|trial| (trial.board.width().max(4), trial.verdict() == Verdict::Accepted));
    let mut evidence: Vec<_> =
        evidence.into_iter().map(|trial| (Bench::new(&trial.board), trial.answer)).collect();
    suspects.retain(|suspect| {
        let model = Model::with(suspect, moves);
        let refutes = |(bench, answer): &mut (Bench<'_>, Option<i64>)| {
            answer
                .is_none_or(|answer| bench.predict(&model).is_some_and(|guess| !guess.fits(answer)))
        };
        let Some(index) = evidence.iter_mut().position(refutes) else { return true };
        // A small board that refutes one suspect tends to refute the next.
        if evidence[index].0.board.width() <= 6 {
            evidence[..=index].rotate_right(1);
        }
        false
    });
}
