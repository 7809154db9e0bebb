//! Repairing the search and the answer, with whole runs on a few boards as the measure.

use std::ops::RangeInclusive;

use slide2048_simulator::{Ending, Run};
use slide2048_source::Part;

use super::cases::{Outcome, Results};
use super::drill::{Drill, Score};
use super::moves::with;
use super::{BATCH, Search};
use crate::Change;
use crate::code::{function_name, has_doubling, is_function};
use crate::kinds::{self, Candidate};

/// Once the moves are right, a change inside them is this much less likely.
const IN_A_MOVE: u8 = 4;
/// Changes up to this cost are followed up though they make no answer right.
pub const SURE: u8 = 2;
/// How many of those that help are followed up.
const FOLLOWED: usize = 3;
/// How many cases decide which those are.
const RANKING: usize = 4;
/// How many statements may fall out of use when a crash is repaired.
const SKIPPED: usize = 2;

/// How many different statements a run reached.
fn reach(run: &Run) -> usize {
    run.reached.iter().filter(|&&count| count > 0).count()
}

/// Smaller is better.
fn rank(outcomes: Vec<Outcome>) -> (usize, usize) {
    let count = |least| outcomes.iter().filter(|&&outcome| outcome >= least).count();
    (count(Outcome::Broken), count(Outcome::Wrong))
}

impl Search<'_> {
    /// Takes away the least output that leaves at most one word.
    pub(super) fn quieted(&self, made: &[Change], results: &Results) -> Option<Vec<Change>> {
        results.is_noisy().then_some(())?;
        let prints = self.candidates(made, |code| {
            kinds::without_prints(code).into_iter().map(Candidate::from).collect()
        });
        let noisiest = (0..self.cases.len())
            .filter(|&at| results.0[at].1.output.split_whitespace().nth(1).is_some());
        let cases = Vec::from_iter(noisiest.take(2).map(|at| &self.cases[at]));
        let runs = |all: &[Change]| {
            let (bench, program) = (&self.bench, self.bench.read_alone(all)?);
            Some(Results(bench.each(&cases, |case| case.run(bench, &program, case.most_fuel()))))
        };
        let is_quiet = |all: &[Change]| runs(all).is_some_and(|results| !results.is_noisy());
        let mut prints = Vec::from_iter(prints.into_iter().flat_map(|one| one.changes));
        // The print that gives the most right answers by itself goes last, and so is the first to stay.
        let all = [made, &prints].concat();
        prints.sort_by_cached_key(|print| {
            let others =
                Vec::from_iter(all.iter().filter(|other| other.edits != print.edits).cloned());
            let is_number = |one: &&(Outcome, Run)| one.1.output.trim().parse::<i64>().is_ok();
            runs(&others).map(|results| {
                (results.count(Outcome::Right), results.0.iter().filter(is_number).count())
            })
        });
        let all = Some([made, &prints].concat()).filter(|all| is_quiet(all))?;
        Some(super::fewest(all, made.len(), is_quiet)).filter(|all| all.len() > made.len())
    }

    /// Tries each change on top of those that were made. Gives the accepted changes, or else some
    /// that help.
    pub(super) fn mend_answers(
        &mut self,
        made: &[Change],
        old: &Results,
        drills: &[(Drill, Score)],
        costs: RangeInclusive<u8>,
    ) -> Result<Vec<Change>, Vec<Vec<Change>>> {
        let crash = old.0.iter().find(|one| one.0 == Outcome::Broken).map(|one| one.1.line);
        let mut candidates = self.candidates(made, |code| {
            let is_mover = |&one: &Part<'_>| {
                drills.iter().any(|(Drill { movers, .. }, _)| {
                    !movers.is_recursion && movers.functions.contains_key(function_name(one))
                })
            };
            let units = code
                .functions()
                .filter(is_mover)
                .chain(code.regions().into_iter().flatten().filter(|_| !drills.is_empty()));
            // A loop over the directions or the sequences is a part of the search.
            let units = units.filter(|&one| is_function(one) || has_doubling(one));
            let moving = Vec::from_iter(
                units
                    .flat_map(|one| [vec![one], code.reached_from(one)].concat())
                    .map(|one| one.bytes()),
            );
            let answers = code.answers();
            let mut all = kinds::all(code);
            for one in &mut all {
                let start = one.changes[0].marks[0].bytes.start;
                let (line, text) = (
                    1 + code.text()[..start].matches('\n').count(),
                    code.text()[code.line_start(start)..].lines().next().unwrap_or_default(),
                );
                let is_in_move = moving.iter().any(|bytes| bytes.contains(&start))
                    && !answers.iter().any(|name| text.contains(name.text()));
                let is_near = crash.is_some_and(|crash| crash.abs_diff(line) <= 1);
                one.cost += if is_in_move && !is_near && one.cost > 1 { IN_A_MOVE } else { 0 };
                one.cost += u8::from(crash.is_some() && !is_near && one.cost > SURE);
            }
            all
        });
        candidates.retain(|one| costs.contains(&one.cost));
        // Those that the unchanged text fails come first, the quickest of them at the front.
        let mut order = Vec::from_iter(0..old.0.len());
        order.sort_by_key(|&at| {
            (
                old.0[at].0 == Outcome::Right,
                old.0[at].0 != Outcome::Broken,
                self.cases[at].side() == 1,
                old.0[at].1.fuel,
            )
        });

        // What a case needs, or else what another of its size does.
        let usual_fuel = Vec::from_iter((0..old.0.len()).map(|at| {
            let alike =
                (0..old.0.len()).filter(|&it| self.cases[it].side() >= self.cases[at].side());
            let mut runs = [at].into_iter().chain(alike).map(|it| &old.0[it].1);
            runs.find(|run| run.ending == Ending::Finished).map(|run| run.fuel)
        }));

        let mut helping = Vec::new();
        for batch in candidates.chunks(BATCH / 2) {
            if self.is_spent() {
                break;
            }
            let (bench, cases) = (&self.bench, &self.cases);
            let trials = bench.each(batch, |one| {
                let program = bench.read(made.iter().chain(&one.changes))?;
                drills
                    .iter()
                    .all(|(drill, score)| drill.still_passes(bench, &program, score))
                    .then_some(())?;
                let mut runs = order.iter().map(|&at| {
                    let (case, before) = (&cases[at], &old.0[at].1);
                    // One more move is four times the work. A sure change may add more than that.
                    let known = usual_fuel[at].map_or(0, |fuel| 5 * fuel + 50_000);
                    let fuel = if known > 0 && one.cost > SURE {
                        known
                    } else {
                        known.max(case.most_fuel() / 2)
                    };
                    let (outcome, run) = case.run(bench, &program, fuel);
                    // A change that keeps the program from playing takes a crash away too.
                    let is_idle =
                        before.ending != Ending::Finished && reach(&run) + SKIPPED < reach(before);
                    let outcome = if is_idle && outcome != Outcome::Right {
                        Outcome::Broken
                    } else {
                        outcome
                    };
                    (at, outcome, run.fuel != before.fuel || run.output != before.output)
                });
                Some(runs.find(|run| run.1 != Outcome::Right))
            });
            let first = order[0];
            for (one, trial) in batch.iter().zip(trials) {
                match trial {
                    None => {}

                    Some(None) => {
                        if let Some(all) = self.proved(with(made, one)) {
                            return Ok(all);
                        }
                        helping.push(one);
                    }
                    Some(Some((at, outcome, differs))) => {
                        // One more move makes up for many a fault.
                        let is_masking = one.changes[0].kind == kinds::DEPTH
                            && !one.changes[0].is_sure()
                            && *costs.end() == SURE;
                        let (is_better, differs) = (
                            (at != first || outcome < old.0[at].0) && !is_masking,
                            differs && !is_masking,
                        );
                        helping.extend(
                            (outcome < Outcome::Broken
                                && ((is_better && one.cost <= 2 * SURE)
                                    || (differs && one.cost <= SURE)))
                                .then_some(one),
                        );
                        // A case that has caught one will catch more.
                        if let Some(place) =
                            order.iter().position(|&other| other == at).filter(|&place| place > 1)
                        {
                            order[1..=place].rotate_right(1);
                        }
                    }
                }
            }
        }
        helping.sort_by_key(|one| one.cost);
        let (mut ranked, first_few) = (Vec::new(), &order[..order.len().min(RANKING)]);
        let old_rank = rank(first_few.iter().map(|&at| old.0[at].0).collect());
        for one in helping.into_iter().take(2 * FOLLOWED) {
            let all = with(made, one);
            let (bench, cases) = (&self.bench, &self.cases);
            let Some(program) = bench.read_alone(&all).filter(|_| !self.prover.is_stopped()) else {
                continue;
            };
            let new =
                Some(rank(bench.each(first_few, |&at| {
                    cases[at].run(bench, &program, cases[at].most_fuel()).0
                })));
            ranked.extend(
                new.filter(|&new| {
                    new < old_rank || (new == old_rank && one.changes.iter().all(Change::is_sure))
                })
                .map(|new| ((new.0, one.cost > SURE, new.1, one.cost), all)),
            );
        }
        ranked.sort_by_key(|one| one.0);
        Err(ranked.into_iter().take(FOLLOWED).map(|one| one.1).collect())
    }
}
