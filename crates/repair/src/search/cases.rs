//! Whole runs of a text on a few boards.

use std::rc::Rc;

use slide2048_engine::Board;
use slide2048_simulator::{Ending, Program, Run, Simulator};

use super::Search;
use super::bench::Bench;
use crate::{Change, changed};

/// For each cell of a board, the most fuel for a run of a text that is not yet known to need less.
const FUEL_PER_CELL: u64 = 100_000;
const LEAST_FUEL: u64 = 4_000_000;
/// A search of more moves than this ends in the simulator only on some boards, and gets less fuel.
const SHORT: u16 = 5;
const FUEL_IF_LONG: u64 = 1_500_000;

pub struct Case {
    pub board: Board,
    input: String,
    answer: String,
    /// Whether a right search may need more fuel than it gets.
    may_be_long: bool,
}

/// What a text did on a case.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Outcome {
    Right,
    /// The answer is right, but other output comes before it.
    Noisy,
    Wrong,
    Broken,
    /// The simulator lacks something.
    Unknown,
}

impl Case {
    pub fn new(board: &Board, answer: u64, moves: u16) -> Self {
        Self {
            board: board.clone(),
            input: format!("{board:#}"),
            answer: answer.to_string(),
            may_be_long: moves > SHORT,
        }
    }

    pub fn side(&self) -> usize {
        self.board.width()
    }

    pub fn most_fuel(&self) -> u64 {
        if self.may_be_long {
            FUEL_IF_LONG
        } else {
            LEAST_FUEL.max(FUEL_PER_CELL * self.side().pow(2) as u64)
        }
    }

    pub fn run(&self, bench: &Bench<'_>, program: &Program, fuel: u64) -> (Outcome, Run) {
        let run = bench.run(program, &self.input, fuel, &mut ());
        let mut words = run.output.split_whitespace();
        let outcome = match run.ending {
            Ending::Finished if words.next_back() != Some(&self.answer) => Outcome::Wrong,
            Ending::Finished if words.next().is_some() => Outcome::Noisy,
            Ending::Finished => Outcome::Right,
            Ending::Unknown(_) => Outcome::Unknown,
            // Only a real run can tell.
            Ending::OutOfFuel if self.may_be_long && 2 * fuel >= FUEL_IF_LONG => Outcome::Right,
            _ => Outcome::Broken,
        };
        (outcome, run)
    }
}

/// What a text did on each case.
pub struct Results(pub Vec<(Outcome, Run)>);

impl Results {
    pub fn count(&self, outcome: Outcome) -> usize {
        self.0.iter().filter(|one| one.0 == outcome).count()
    }

    pub fn is_unknown(&self) -> bool {
        self.count(Outcome::Unknown) > 0
    }

    pub fn crashes(&self) -> bool {
        self.count(Outcome::Broken) > 0
    }

    pub fn passes(&self) -> bool {
        self.count(Outcome::Right) == self.0.len()
    }

    pub fn first_failure(&self) -> Option<usize> {
        self.0.iter().position(|one| one.0 != Outcome::Right)
    }

    pub fn fuel(&self) -> u64 {
        self.0.iter().map(|one| one.1.fuel).sum()
    }

    pub fn is_like(&self, other: &Self) -> bool {
        self.0
            .iter()
            .zip(&other.0)
            .all(|(one, other)| one.0 == other.0 && one.1.output == other.1.output)
    }

    pub fn is_noisy(&self) -> bool {
        self.0.iter().any(|one| one.1.output.split_whitespace().nth(1).is_some())
    }

    /// The line of each statement that no run reached.
    pub fn dead(&self, program: &Program) -> Vec<usize> {
        let is_dead = |&(at, _): &(usize, _)| self.0.iter().all(|one| one.1.reached[at] == 0);
        program
            .statements()
            .iter()
            .copied()
            .enumerate()
            .filter(is_dead)
            .map(|(_, line)| line)
            .collect()
    }
}

impl Search<'_> {
    pub(super) fn results(&self, made: &[Change]) -> Option<Rc<Results>> {
        let key = (changed(self.bench.text, made), self.cases.len());
        self.known
            .borrow_mut()
            .entry(key)
            .or_insert_with(|| self.run_all(made).map(Rc::new))
            .clone()
    }

    /// The same as asking the results, but it stops at the first failure.
    pub(super) fn passes(&self, made: &[Change]) -> bool {
        let Some(program) = self.bench.read_alone(made) else { return false };
        let bench = &self.bench;
        let are_right = |cases: &[Case]| {
            bench
                .each(cases, |case| case.run(bench, &program, case.most_fuel()).0 == Outcome::Right)
                .into_iter()
                .all(|is| is)
        };
        are_right(&self.cases[..1]) && self.results(made).is_some_and(|results| results.passes())
    }

    fn run_all(&self, made: &[Change]) -> Option<Results> {
        let (bench, program) = (&self.bench, self.bench.read_alone(made)?);
        // A program that never ends would use all the fuel of each.
        let (first, rest) = self.cases.split_at(2.min(self.cases.len()));
        let mut all = bench.each(first, |case| case.run(bench, &program, case.most_fuel()));
        let is_endless =
            |one: &(Outcome, Run)| (one.0, one.1.ending) == (Outcome::Broken, Ending::OutOfFuel);
        let share = if all.iter().all(is_endless) { 20 } else { 1 };
        all.extend(bench.each(rest, |case| case.run(bench, &program, case.most_fuel() / share)));
        Some(Results(all))
    }

    /// A board on which a long search does not end tells nothing, and costs the most.
    pub(super) fn drop_long_cases(&mut self) {
        let Some(results) = self.results(&[]) else { return };
        let mut runs = results.0.iter().enumerate();
        let is_long =
            |run: &(Outcome, Run)| (run.0, run.1.ending) == (Outcome::Right, Ending::OutOfFuel);
        let known = self.cases.len();
        self.cases.retain(|_| runs.next().is_some_and(|(at, run)| at == 0 || !is_long(run)));
        if self.cases.len() < known {
            self.known.borrow_mut().clear();
        }
    }

    /// Many programs copy all 20×20 cells for each move, and run far quicker with smaller arrays.
    pub(super) fn shrink_arrays(&mut self) {
        let is_small = self.cases.iter().all(|case| case.side() <= Simulator::SMALL_SIDE);
        let Some(old) = self.results(&[]).filter(|_| is_small) else { return };
        self.bench.simulator.has_small_arrays = true;
        self.bench.simulator.has_small_arrays =
            self.run_all(&[]).is_some_and(|new| new.is_like(&old));
        self.known.borrow_mut().clear();
    }
}
