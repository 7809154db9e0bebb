//! The search for a fix. [`Search::explore`] is the whole flow.

mod answers;
mod bench;
mod drill;
mod fit;
mod movers;
mod moves;
mod tidy;

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use slide2048_engine::Board;
use slide2048_source::Outline;

use crate::change::rebased;
use crate::code::Code;
use crate::kinds::{self, Candidate};
use crate::{Change, changed};
use answers::{Case, Results, SURE};
use bench::Bench;
use drill::Drill;

/// For the whole search. One core of a laptop uses about 15 million in a second.
const FUEL: u64 = 220_000_000;
/// The search can be stopped after so many candidates.
const BATCH: usize = 32;
/// The most texts that get a real run.
const REAL_RUNS: usize = 8;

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

    /// Checks the text with these changes.
    ///
    /// # Errors
    /// When it is not accepted.
    fn accept(&mut self, changes: &[Change]) -> Result<(), Rejection>;
}

/// Why a text was not accepted.
pub enum Rejection {
    /// It fails this board, which has this answer.
    Fails(Board, u64),
    /// Any other reason.
    Other,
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
    /// The results of each text, with the number of cases at the time.
    known: RefCell<BTreeMap<(String, usize), Option<Rc<Results>>>>,
    found: Found,
}

/// Seeks changes that repair a program.
pub fn seek(task: &Task<'_>, prover: &mut dyn Prover) -> Found {
    let Task { outline, moves, jobs, .. } = *task;
    let bench = Bench::new(Code::new(outline, moves), jobs);
    let cases = task.cases.iter().map(|(board, answer)| Case::new(board, *answer)).collect();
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
    let whole = match task.is_only_slow {
        true => search.quicker(),
        false => search
            .explore(Vec::new(), 0, Reach { faults: 3, dearest: 9 })
            .or_else(|| search.guess(&[])),
    };
    trace(|| format!("SPENT {}M", search.bench.spent() / 1_000_000));
    Found { whole, ..search.found }
}

impl Search<'_> {
    /// Goes on from some changes. So many drills are known to pass, or to be of no use.
    fn explore(&mut self, made: Vec<Change>, drilled: usize, reach: Reach) -> Option<Vec<Change>> {
        let program = self.bench.read_alone(&made)?;
        let all_movers = movers::find(&self.bench, Code::new(self.outline, self.moves), &program);
        let (mut passed, mut has_wrong_move) = (Vec::new(), false);

        // 1. The moves, and then the way from one call of the search to the next.
        for (index, movers) in all_movers.iter().enumerate() {
            let mut drill = Drill::new(movers.clone());
            let Some(score) = self.score(&drill, &made) else { continue };
            trace(|| {
                format!(
                    "drill {:?} {} wrong {} last {:?} after {}",
                    movers.functions,
                    movers.is_recursion,
                    score.wrong(),
                    score.last_line,
                    made.len()
                )
            });
            if score.wrong() == 0 {
                passed.push((drill, score));
                continue;
            } else if index < drilled || has_wrong_move || score.has_crashed_elsewhere() {
                continue;
            }
            drill.focus(&score);
            let (drill, is_first) = (&drill, index == 0);
            let Some(score) = self.score(drill, &made) else { continue };
            let mut mended =
                self.within(35, |search| search.mend_moves(drill, &made, &score, false));
            if mended.all.is_empty() && is_first {
                self.found.has_tried_the_move |= score.last_line.is_none() && !movers.is_recursion;
                let mut rewrite = |start: &Vec<Change>| {
                    let old = self.score(drill, start)?;
                    self.within(40, |search| search.mend_moves(drill, start, &old, true))
                        .all
                        .into_iter()
                        .next()
                };
                mended.all.extend(mended.some.iter().chain([&made]).find_map(&mut rewrite));
            }
            trace(|| format!("mended {} ways, spent {}", mended.all.len(), self.bench.spent()));
            for all in mended.all.iter_mut().chain(&mut mended.some).filter(|_| is_first) {
                all[made.len()..].iter_mut().for_each(|change| change.is_for_a_move = true);
            }
            self.found.partial.extend(mended.some.filter(|_| is_first));
            has_wrong_move = mended.all.is_empty() && is_first;
            if let Some(best) = mended.all.first().filter(|_| is_first) {
                self.found.partial.insert(0, self.tidied(best.clone()).unwrap_or(best.clone()));
            }
            mended.all.sort_by_cached_key(|all| !self.passes(all));
            for (all, share) in mended.all.into_iter().zip([80, 50, 50]) {
                if let Some(whole) =
                    self.within(share, |search| search.explore(all, index + 1, reach))
                {
                    return Some(whole);
                }
            }
        }

        // 2. Output that is not the answer.
        let results = self.results(&made).filter(|results| !results.is_unknown())?;
        if let Some(quiet) = self.quieted(&made, &results) {
            return self.explore(quiet, all_movers.len(), reach);
        }

        // 3. The simulator may see nothing wrong by now. If a real run does, that adds a case.
        if results.passes() && !made.is_empty() {
            let known = self.cases.len();
            if let Some(whole) = self.proved(made.clone()) {
                return Some(whole);
            } else if self.cases.len() > known {
                return self.explore(made, all_movers.len(), reach);
            }
        }
        if results.passes() {
            let is_refused =
                made.is_empty() || self.refused.contains(&changed(self.bench.text, &made));
            return is_refused.then(|| self.guess(&made))?;
        }

        // 4. The search and the answer: first the surest changes, alone and together, and then the
        //    rest. A drill may be mistaken, so the surest are tried even with a wrong move.
        let dearest = if has_wrong_move { SURE } else { reach.dearest };
        let mut helping = Vec::new();
        for (costs, share) in
            [(1..=SURE, 30), (SURE + 1..=dearest, 65)].into_iter().filter(|one| !one.0.is_empty())
        {
            let next = Reach {
                faults: reach.faults - 1,
                dearest: if *costs.end() == SURE { SURE } else { dearest.min(5) },
            };
            match self.within(share, |search| search.mend_answers(&made, &results, &passed, costs))
            {
                Ok(whole) => return Some(whole),
                Err(more) => helping.extend(more),
            }
            trace(|| {
                format!(
                    "helping {:?} spent {}",
                    Vec::from_iter(helping.iter().map(|it| it.last().map(|it| it.kind))),
                    self.bench.spent()
                )
            });
            let is_sure = |all: &[Change]| all[made.len()..].iter().all(Change::is_sure);
            helping.retain(|all| {
                next.faults > 0 && (!has_wrong_move || (is_sure(all) && results.crashes()))
            });
            for all in &helping {
                if results.crashes()
                    && is_sure(all)
                    && self.results(all).is_some_and(|new| !new.crashes())
                {
                    self.found.partial.push(all.clone());
                }
                // What crashed could not be drilled.
                let drilled =
                    if results.crashes() || all_movers.is_empty() { 0 } else { all_movers.len() };
                if let Some(whole) =
                    self.within(share, |search| search.explore(all.clone(), drilled, next))
                {
                    return Some(whole);
                }
            }
        }
        None
    }

    /// A trap may keep a cut from ever firing.
    fn quicker(&mut self) -> Option<Vec<Change>> {
        let sure = self.candidates(&[], kinds::all).into_iter().take_while(|one| one.cost == 1);
        let mut sure = sure.map(|one| one.changes);
        sure.find(|all| {
            !self.is_spent() && self.passes(all) && !self.passes(&[]) && self.accept(all)
        })
    }

    /// Where the simulator cannot see the fault, the surest changes get a real run.
    fn guess(&mut self, made: &[Change]) -> Option<Vec<Change>> {
        let is_blind =
            self.results(made).is_none_or(|results| results.is_unknown() || results.passes());
        let candidates = if is_blind { self.candidates(made, kinds::all) } else { Vec::new() };
        let mut sure = candidates
            .iter()
            .filter(|one| one.cost <= 2 && one.changes.len() == 1)
            .chain(candidates.iter().filter(|one| one.cost == 1 && one.changes.len() > 1))
            .collect::<Vec<_>>();
        sure.sort_by_key(|one| one.cost);
        let seems_right = |search: &Self, all: &[Change]| {
            search.results(all).is_none_or(|new| new.is_unknown() || new.passes())
        };
        sure.into_iter()
            .map(|one| moves::with(made, one))
            .find(|all| !self.is_spent() && seems_right(self, all) && self.accept(all))
    }

    /// Makes the most of changes that pass in the simulator, and has them checked.
    fn proved(&mut self, all: Vec<Change>) -> Option<Vec<Change>> {
        self.passes(&all).then_some(())?;
        // A change to a move stays, though few boards may show the need for it.
        let mut all = all;
        all.sort_by_key(|change| !change.is_for_a_move);
        let kept = all.iter().filter(|change| change.is_for_a_move).count();
        let all = fewest(all, kept, |all| !all.is_empty() && self.passes(all));
        let all = self.tidied(all);
        trace(|| {
            format!(
                "proving {:?} spent {}",
                all.as_ref().map(|all| Vec::from_iter(all.iter().map(|it| it.kind))),
                self.bench.spent()
            )
        });
        all.filter(|all| self.accept(all))
    }

    fn accept(&mut self, all: &[Change]) -> bool {
        if self.refused.len() == REAL_RUNS
            || self.prover.is_stopped()
            || !self.refused.insert(changed(self.bench.text, all))
        {
            return false;
        }
        let result = self.prover.accept(all);
        if let Err(Rejection::Fails(board, answer)) = &result {
            self.cases.push(Case::new(board, *answer));
        }
        result.is_ok()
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

fn trace(text: impl Fn() -> String) {
    if std::env::var("TRACE").is_ok() {
        eprintln!("   {}", text());
    }
}
