//! Repairing the moves, with the wrong lines of a drill as the measure.

use std::collections::BTreeSet;

use slide2048_simulator::Variable;

use super::answers::SURE;
use super::drill::{Drill, Score};
use super::movers::{self, Movers};
use super::{BATCH, Search};
use crate::Change;
use crate::code::Code;
use crate::kinds::{self, Candidate};

/// A teacher would rather rewrite a move than make more rounds of changes to it.
const ROUNDS: usize = 4;
/// How many first changes are followed up, if the best leads nowhere.
const STARTS: usize = 3;

/// What came of an attempt on the moves. Each has all the changes, the earlier ones too.
#[derive(Default)]
struct Mended {
    /// Ways to make all moves right, the best first.
    all: Vec<Vec<Change>>,
    /// A way to make some directions right.
    some: Option<Vec<Change>>,
}

type Scored = (Candidate, Score);

impl Search<'_> {
    fn score(&self, drill: &Drill, made: &[Change]) -> Option<Score> {
        let bench = &self.bench;
        bench.one(|| drill.score(bench, &bench.read(made)?, None))
    }

    fn drilled(&self, movers: Movers, made: &[Change]) -> Option<(Drill, Score)> {
        let mut drill = Drill::new(movers);
        let mut score = self.score(&drill, made)?;
        if score.has_mirrored_twins() {
            drill.may_turn = false;
            score = self.score(&drill, made)?;
        }
        Some((drill, score))
    }

    /// A drill for each kind of movers that the program has, with its score.
    pub(super) fn drills(&self, made: &[Change]) -> Vec<(Drill, Score)> {
        let Some(program) = self.bench.read_alone(made) else { return Vec::new() };
        let code = Code::new(self.outline, self.moves);
        let (guesses, chained) = movers::find(&self.bench, code, &program);
        let mut direct = None::<(Drill, Score)>;
        for movers in guesses {
            if direct.as_ref().is_some_and(|(_, score)| score.wrong() == 0) {
                break;
            }
            // Half of a move, or several moves in a row, does far worse than the move itself.
            let is_better = |(_, new): &(Drill, Score)| {
                direct.as_ref().is_none_or(|(_, old)| 3 * new.wrongness() < 2 * old.wrongness())
            };
            direct = self.drilled(movers, made).filter(is_better).or(direct);
        }
        let chained = chained.and_then(|movers| self.drilled(movers, made));
        let mut scored = Vec::from_iter(direct.into_iter().chain(chained));
        // Functions that do far worse than the search that calls them are only halves of a move.
        if let [(drill, direct), (_, chained)] = &scored[..]
            && direct.wrong() > 3 * chained.wrong()
            && direct.last_line.is_none()
            && drill.may_turn
        {
            scored.remove(0);
        }
        scored
    }

    /// Ways to pass a drill. Only the first drill of a program is `about_moves` alone.
    pub(super) fn repair_moves(
        &mut self,
        made: &[Change],
        (mut drill, score): (Drill, Score),
        about_moves: bool,
    ) -> Vec<Vec<Change>> {
        drill.focus(&score);
        let mend = |search: &mut Self, start: &[Change], rewrites| {
            let old = search.score(&drill, start);
            old.map(|old| {
                search.within(35, |search| search.mend_moves(&drill, start, &old, rewrites))
            })
            .unwrap_or_default()
        };
        let Mended { mut all, mut some } = mend(self, made, false);
        if !about_moves {
            return all;
        } else if all.is_empty() {
            self.found.has_tried_the_move |= score.last_line.is_none();
            let mut starts = some.as_deref().into_iter().chain([made]);
            all.extend(starts.find_map(|start| mend(self, start, true).all.into_iter().next()));
        }
        for changes in all.iter_mut().chain(&mut some) {
            changes[made.len()..].iter_mut().for_each(|change| change.is_for_a_move = true);
        }
        self.found.partial.extend(some.and_then(|some| self.tidied(some)));
        // A rewrite that goes only some of the ways follows the rules too, but it is not the learner's move.
        let goes_every_way = |all: &Vec<Change>| {
            !all.iter().any(Change::is_rewrite)
                || self.drills(all).iter().any(|(_, score)| score.directions() == 4)
        };
        let best = all.first().and_then(|best| self.tidied(best.clone())).filter(goes_every_way);
        self.found.partial.splice(0..0, best);
        all
    }

    fn mend_moves(
        &mut self,
        drill: &Drill,
        made: &[Change],
        old: &Score,
        rewrites: bool,
    ) -> Mended {
        let firsts = self.improvements(drill, made, rewrites);
        let is_right =
            |one: &&Scored| one.1.wrong() == 0 && one.1.rank(old)[1] <= firsts[0].1.rank(old)[1];
        let right = firsts.iter().filter(is_right).take(2 * STARTS);
        let mut mended = Mended {
            all: right.map(|one| self.fewest_for_moves(drill, made, with(made, &one.0))).collect(),
            some: None,
        };
        for start in 0..firsts.len().min(STARTS) {
            if !mended.all.is_empty() || self.is_spent() {
                break;
            }
            let (mut all, mut score) =
                self.combined(drill, made.to_vec(), old.clone(), &firsts[start..]);
            for _ in 1..ROUNDS {
                let next = if score.wrong() > 0 {
                    self.improvements(drill, &all, rewrites)
                } else {
                    Vec::new()
                };
                if next.is_empty() {
                    break;
                }
                (all, score) = self.combined(drill, all, score, &next);
            }
            if score.wrong() == 0 {
                let all = self.fewest_for_moves(drill, made, all);
                mended.all.extend(is_likely(&all[made.len()..]).then_some(all));
            } else if let (right @ [_, ..], None) = (&score.right_directions()[..], &mended.some)
                && right.len() > old.right_directions().len()
                && score.last_line.is_none()
            {
                let keeps = |all: &[Change]| {
                    self.score(drill, all).is_some_and(|new| {
                        new.right_directions() == right && new.last_line.is_none()
                    })
                };
                mended.some = Some(super::fewest(all, made.len(), keeps))
                    .filter(|all| is_likely(&all[made.len()..]));
            }
        }
        mended
    }

    fn fewest_for_moves(&self, drill: &Drill, made: &[Change], all: Vec<Change>) -> Vec<Change> {
        let directions = self.score(drill, &all).map(|score| score.right_directions());
        let keeps = |all: &[Change]| {
            self.score(drill, all).is_some_and(|score| {
                score.wrong() == 0 && Some(score.right_directions()) == directions
            })
        };
        super::fewest(all, made.len(), keeps)
    }

    /// The candidates that make fewer lines wrong, the best first.
    fn improvements(&mut self, drill: &Drill, made: &[Change], rewrites: bool) -> Vec<Scored> {
        let Some(old) = &self.score(drill, made) else { return Vec::new() };
        let candidates = self.candidates(made, |code| {
            let line = |byte: usize| 1 + code.text()[..byte].matches('\n').count();
            let functions = Vec::from_iter(drill.movers.functions.keys().map(String::as_str));
            let mut all = kinds::all(code);
            if rewrites {
                // A search with its moves inside may have a wrong copy too.
                all.retain(|one| one.cost <= SURE && drill.movers.is_recursion);
                let rewritten =
                    kinds::rewrite::offer(code, &functions, &boards(drill), drill.movers.first);
                all.extend(rewritten.into_iter().map(Candidate::from));
            }
            // Tables and declarations are not in any move, but a move may use them.
            let starts = BTreeSet::from_iter(
                code.statements()
                    .filter(|one| {
                        crate::code::function_of(*one).is_some()
                            || one.outwards().any(crate::code::is_loop)
                    })
                    .map(|one| one.line()),
            );
            let has_run = |byte: usize| {
                starts
                    .range(..=line(byte))
                    .next_back()
                    .is_some_and(|start| old.lines.contains(start))
            };
            let is_wanted = |change: &Change| {
                let bytes = &change.marks[0].bytes;
                let is_global = crate::function_at(code.root.outline(), bytes.start).is_none()
                    && !starts.contains(&line(bytes.start));
                has_run(bytes.start)
                    || old.lines.range(line(bytes.start)..=line(bytes.end) + 1).next().is_some()
                    || (is_global && !rewrites)
            };
            // The caller may hand a move a board that is not clear, and a loop over the wrong directions looks like a move that does nothing.
            all.retain(|one| {
                one.changes.iter().any(is_wanted)
                    || (one.cost <= SURE && !rewrites)
                    || (one.cost <= 4
                        && one.changes[0].kind == kinds::LOOP_RANGE
                        && old.has_idle_moves)
            });
            // What is far from a crash is less likely to cause it.
            for one in all.iter_mut().filter(|one| one.cost > SURE) {
                one.cost += u8::from(old.last_line.is_some_and(|last| {
                    line(one.changes[0].marks[0].bytes.start).abs_diff(last) > 3
                }));
            }
            all
        });
        let mut found = Vec::<Scored>::new();
        for batch in candidates.chunks(BATCH) {
            let is_beaten = |one: &Scored| {
                // One that swaps two directions works, but the learner's slip is probably elsewhere.
                let is_odd = one.1.rank(old)[3] > 0 && one.0.cost > SURE;
                matches!(one.1.rank(old), [0, 0 | 3, ..])
                    && one.0.cost + 2 * u8::from(is_odd) < batch[0].cost
            };
            if self.is_spent() || found.iter().any(is_beaten) {
                break;
            }
            let bench = &self.bench;
            let scores = bench.each(batch, |one| {
                drill.score(bench, &bench.read(made.iter().chain(&one.changes))?, Some(old))
            });
            let scored =
                batch.iter().zip(scores).filter_map(|(one, score)| Some((one.clone(), score?)));
            // To make one move go the way of another repairs nothing.
            let is_whole = |new: &Score| {
                new.directions() >= old.directions()
                    && (new.directions() != 3 || old.directions() == 3 || new.wrong() > 0)
            };
            found.extend(scored.filter(|one| one.1.wrong() < old.wrong() && is_whole(&one.1)));
        }
        found.sort_by_key(|(one, score)| {
            let [wrong, lacking, others @ ..] = score.rank(old);
            (wrong, lacking, one.cost > SURE, others, one.cost, one.changes.len())
        });
        found
    }

    /// Takes each candidate in turn that still helps.
    fn combined(
        &mut self,
        drill: &Drill,
        mut all: Vec<Change>,
        mut score: Score,
        candidates: &[Scored],
    ) -> (Vec<Change>, Score) {
        let (known, bench) = (all.len(), &self.bench);
        for (candidate, alone) in candidates.iter().take(2 * BATCH) {
            let is_clear =
                !candidate.changes.iter().any(|one| all.iter().any(|other| other.overlaps(one)));
            // Within one direction, the next change is best chosen anew.
            let adds_a_direction = |new: &Score| {
                new.right_directions().len() > score.right_directions().len() || new.wrong() == 0
            };
            if !is_clear || score.wrong() == 0 {
                continue;
            }
            let next = with(&all, candidate);
            let new = if all.len() == known {
                Some(alone.clone())
            } else {
                bench
                    .one(|| drill.score(bench, &bench.read(&next)?, Some(&score)))
                    .filter(adds_a_direction)
            };
            if let Some(new) = new.filter(|new| new.wrong() < score.wrong()) {
                (all, score) = (next, new);
            }
        }
        (all, score)
    }
}

/// Several guesses can add up to a right move by chance, in a way that nobody would write.
fn is_likely(changes: &[Change]) -> bool {
    let guesses = changes.iter().filter(|change| change.cost >= 4 && !change.is_rewrite());
    let guesses =
        std::collections::BTreeMap::from_iter(guesses.map(|change| (change.kind, change.cost)));
    guesses.len() < 2 || guesses.values().sum::<u8>() <= 8
}

pub fn with(made: &[Change], candidate: &Candidate) -> Vec<Change> {
    [made, &candidate.changes].concat()
}

fn boards(drill: &Drill) -> Vec<&str> {
    let variables = drill.movers.functions.values().flat_map(|(from, to)| [from, to]);
    variables
        .filter_map(|one| {
            if let Variable::Parameter(name) | Variable::Outer(name) = one {
                Some(&name[..])
            } else {
                None
            }
        })
        .collect()
}
