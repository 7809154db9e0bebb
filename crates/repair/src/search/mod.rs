//! The search for a fix. [`Search::explore`] is the whole flow.

mod answers;
mod bench;
mod cases;
mod drill;
mod fit;
mod movers;
mod moves;
mod real_runs;
mod tidy;

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;
use std::rc::Rc;

use slide2048_engine::Board;
use slide2048_source::Outline;

use crate::change::rebased;
use crate::code::Code;
use crate::kinds::Candidate;
use crate::{Change, changed};
use answers::SURE;
use bench::Bench;
use cases::{Case, Results};
use drill::{Drill, Score};
use movers::Movers;
use real_runs::REAL_RUNS;

/// For the whole search. Two cores use it up in about 10 s.
const FUEL: u64 = 220_000_000;
/// The search can be stopped after so many candidates.
const BATCH: usize = 32;
/// The highest cost that is tried for a second fault of the search or the answer.
const LIKELY: u8 = 5;

/// In parts of its outline, about 500 lines of code. To list the changes of a longer one takes too long.
const LARGEST: usize = 7000;

/// Whether a source is short enough for a search.
pub fn can_seek(outline: &Outline) -> bool {
    outline.root().all().nth(LARGEST).is_none() && outline.text().len() <= 1 << 16
}

/// A program to repair.
pub struct Task<'a> {
    /// Its source.
    pub outline: &'a Outline,
    /// The moves that the problem allows.
    pub moves: u16,
    /// A few small boards, each with its right answer. Those that it fails come first.
    pub cases: Vec<(Board, u64)>,
    /// The lines that watching has marked.
    pub marked: Vec<usize>,
    /// Whether no wrong answer is known, and it only takes too long.
    pub is_only_slow: bool,
    /// Threads to use. The result is the same with any number.
    pub jobs: usize,
}

/// Has the real compiler or interpreter.
pub trait Prover {
    /// Whether the search must end now.
    fn is_stopped(&mut self) -> bool;

    /// Checks the text with these changes. It is expected to fail a `suspect` board.
    ///
    /// # Errors
    /// When it is not accepted.
    fn accept(&mut self, changes: &[Change], suspect: Option<&Board>) -> Result<(), Rejection>;
}

/// Why a text was not accepted.
pub enum Rejection {
    /// It fails this board, which has this answer.
    Fails(Board, u64),
    /// It does not compile, makes a wrong move, or prints more than the answer.
    Other,
    /// The check could not be finished.
    Untested,
}

/// What a search found.
#[derive(Default)]
pub struct Found {
    /// The changes that the prover accepted.
    pub whole: Option<Vec<Change>>,
    /// Otherwise, changes that seem to repair a move or a crash, the best first. None is proved.
    pub partial: Vec<Vec<Change>>,
    /// Whether a move seemed wrong, and no small change was found for it.
    pub has_tried_the_move: bool,
}

/// How far the search still goes, outside of the moves.
#[derive(Clone, Copy)]
struct Reach {
    /// How many faults it repairs, one after another.
    faults: u8,
    /// The highest cost that it tries.
    dearest: u8,
}

/// The results of each text, with the number of cases at the time.
type Known = BTreeMap<(String, usize), Option<Rc<Results>>>;

struct Search<'a> {
    outline: &'a Outline,
    moves: u16,
    marked: &'a [usize],
    bench: Bench<'a>,
    cases: Vec<Case>,
    prover: &'a mut dyn Prover,
    /// The fuel at which the present step must end.
    limit: u64,
    /// The texts that had a real run.
    refused: BTreeSet<String>,
    known: RefCell<Known>,
    found: Found,
}

/// Seeks changes that repair a program.
pub fn seek(task: &Task<'_>, prover: &mut dyn Prover) -> Found {
    let Task { outline, moves, jobs, .. } = *task;
    let bench = Bench::new(Code::new(outline, moves), jobs);
    let cases = task.cases.iter().map(|(board, answer)| Case::new(board, *answer, moves)).collect();
    let (refused, known, found) = Default::default();
    let mut search = Search {
        outline,
        moves,
        marked: &task.marked,
        bench,
        cases,
        prover,
        limit: FUEL,
        refused,
        known,
        found,
    };
    search.shrink_arrays();
    let whole = if task.is_only_slow {
        search.quicker()
    } else {
        search.drop_long_cases();
        let reach = Reach { faults: 3, dearest: u8::MAX };
        search.explore(Vec::new(), &[], reach).or_else(|| search.guess(&[]))
    };
    let whole = whole.and_then(|all| search.only_needed(all));
    Found { whole, ..search.found }
}

impl Search<'_> {
    /// Goes on from some changes. Those movers are `drilled` that need not be repaired again.
    fn explore(
        &mut self,
        made: Vec<Change>,
        drilled: &[Movers],
        reach: Reach,
    ) -> Option<Vec<Change>> {
        let mut drills = self.drills(&made);
        let movers = &Vec::from_iter(drills.iter().map(|(drill, _)| drill.movers.clone()));

        // 1. The moves, and then the way from one call of the search to the next.
        let is_due = |(drill, score): &(Drill, Score)| {
            let is_done = drilled.iter().any(|one| one.is_recursion == drill.movers.is_recursion);
            score.wrong() > 0 && !is_done && !score.has_crashed_elsewhere()
        };
        let mut has_wrong_move = false;
        if let Some(index) = drills.iter().position(is_due) {
            let mut ways = self.repair_moves(&made, drills[index].clone(), index == 0);
            has_wrong_move = ways.is_empty() && index == 0;
            ways.sort_by_cached_key(|all| !self.passes(all));
            let go_on = |(all, share)| {
                self.within(share, |search| search.explore(all, &movers[..=index], reach))
            };
            if let Some(whole) = ways.into_iter().zip([80, 40, 40]).find_map(go_on) {
                return Some(whole);
            }
        }
        drills.retain(|(_, score)| score.wrong() == 0);

        // 2. Output that is not the answer.
        let results = self.results(&made).filter(|results| !results.is_unknown())?;
        if let Some(quiet) = self.quieted(&made, &results) {
            return self.explore(quiet, movers, reach);
        }

        // 3. The simulator may see nothing wrong by now. If a real run does, that adds a case.
        if results.passes() {
            let known = self.cases.len();
            let whole = (!made.is_empty()).then(|| self.proved(made.clone())).flatten();
            let is_refused =
                made.is_empty() || self.refused.contains(&changed(self.bench.text, &made));
            return whole.or_else(|| match self.cases.len() > known {
                true => self.explore(made, movers, reach),
                false => is_refused.then(|| self.guess(&made))?,
            });
        }

        // 4. The search and the answer: first the surest changes, and then the rest. A drill may be
        //    mistaken, so the surest are tried even beside a wrong move.
        let faults = if has_wrong_move && !results.crashes() { 1 } else { reach.faults };
        let dearest = if has_wrong_move { SURE } else { reach.dearest };
        let mut helping = Vec::new();
        for (costs, share) in [(1..=SURE, 35), (SURE + 1..=dearest, 100)] {
            let next = Reach { faults: faults - 1, dearest: LIKELY.min(*costs.end()) };
            let mut round = |search: &mut Self| {
                search.repair_answers(&made, &drills, costs.clone(), &mut helping, movers, next)
            };
            if let Some(whole) =
                (!costs.is_empty()).then(|| self.within(share, &mut round)).flatten()
            {
                return Some(whole);
            }
        }
        None
    }

    /// Tries the changes of some costs, and then goes on from those that help, and from any that did before.
    fn repair_answers(
        &mut self,
        made: &[Change],
        passed: &[(Drill, Score)],
        costs: RangeInclusive<u8>,
        helping: &mut Vec<Vec<Change>>,
        drilled: &[Movers],
        next: Reach,
    ) -> Option<Vec<Change>> {
        let results = self.results(made)?;
        match self.within(70, |search| search.mend_answers(made, &results, passed, costs)) {
            Ok(whole) => return Some(whole),
            Err(more) => helping.extend(more),
        }
        for all in helping.iter().filter(|_| next.faults > 0) {
            let is_sure = all[made.len()..].iter().all(Change::is_sure);
            if results.crashes() && is_sure && self.results(all).is_some_and(|new| !new.crashes()) {
                self.found.partial.push(all.clone());
            }
            // What crashed could not be drilled.
            let drilled = if results.crashes() { &[] } else { drilled };
            let go_on = |search: &mut Self| {
                (!search.is_spent()).then(|| search.explore(all.clone(), drilled, next))?
            };
            if let Some(whole) = self.within(60, go_on) {
                return Some(whole);
            }
        }
        None
    }

    /// What is offered for the text with some changes, as changes to the learner's own.
    fn candidates(
        &self,
        made: &[Change],
        offer: impl Fn(Code<'_>) -> Vec<Candidate>,
    ) -> Vec<Candidate> {
        let Some(outline) = self.outline.changed_to(changed(self.bench.text, made)) else {
            return Vec::new();
        };
        let rebase = |Candidate { changes, cost }| {
            let changes =
                Vec::from_iter(changes.into_iter().filter_map(|change| rebased(change, made)));
            (!changes.is_empty()).then_some(Candidate { changes, cost })
        };
        let mut all =
            Vec::from_iter(offer(Code::new(&outline, self.moves)).into_iter().filter_map(rebase));
        let lines = Vec::from_iter(self.bench.text.lines().map(str::trim));
        for one in all.iter_mut().filter(|one| one.cost > 2) {
            let line = self.bench.text[..one.changes[0].marks[0].bytes.start].matches('\n').count();
            // A line that the other directions have too is seldom wrong in only one.
            let is_common = lines
                .get(line)
                .is_some_and(|own| lines.iter().filter(|other| *other == own).count() > 2);
            let is_marked = self.marked.contains(&(line + 1));
            one.cost = one.cost + u8::from(is_common && one.changes.len() == 1 && !is_marked)
                - u8::from(is_marked);
        }
        all.sort_by_key(|one| one.cost);
        all
    }

    /// Does some work with so many hundredths of the fuel that is left.
    fn within<T>(&mut self, share: u64, work: impl FnOnce(&mut Self) -> T) -> T {
        let (limit, spent) = (self.limit, self.bench.spent());
        self.limit = spent + limit.saturating_sub(spent) * share / 100;
        let result = work(self);
        self.limit = limit;
        result
    }

    fn is_spent(&mut self) -> bool {
        self.bench.spent() >= self.limit
            || self.refused.len() == REAL_RUNS
            || self.prover.is_stopped()
    }
}

/// Drops each change, after the first `kept`, that is not needed for a test to hold.
fn fewest(mut all: Vec<Change>, kept: usize, holds: impl Fn(&[Change]) -> bool) -> Vec<Change> {
    for at in (kept..all.len()).rev() {
        let without = [&all[..at], &all[at + 1..]].concat();
        if holds(&without) {
            all = without;
        }
    }
    all
}
