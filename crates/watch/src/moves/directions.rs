//! Which direction a program meant by each step.
//!
//! A wrong result does not tell. But something in the program does: an argument, the turn of a
//! loop, the branch that is taken. Each such *clue* sorts the steps into groups, and the clue whose
//! groups each agree best on one move is the direction.

use std::collections::BTreeMap;
use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};
use slide2048_engine::Direction;

use crate::code::{Kind, SiteId};
use crate::grid::Symmetry;
use crate::steps::{Legal, Step, Way};
use crate::trace::Event;
use crate::{Code, Grid};

/// Four directions, and as many again if the first move is made by other code.
const MOST_GROUPS: usize = 9;
/// So many different steps must be a group's move before it is held to that move alone.
const LEAST_FITTING: usize = 10;

/// The steps in which a program meant the same move.
pub(super) struct Group<'a> {
    pub steps: Vec<&'a Step<'a>>,
    /// That move, if it is sure.
    pub way: Option<Way>,
    /// Whether hardly any of its steps is a right move in another direction.
    pub is_pure: bool,
    /// Whether it is pure, in a program that never leaves the board rotated.
    is_upright: bool,
    /// Whether some step is surely not that move.
    pub is_faulty: bool,
    /// Whether every step is that move.
    pub is_right: bool,
}

impl Group<'_> {
    pub fn is_wrong(&self, step: &Step<'_>, legal: &Legal) -> bool {
        let is_stuck = self.is_pure && self.way.is_some_and(|way| is_stuck(step, way, legal));
        let allowed = if self.is_upright { Symmetry::NONE.ways() } else { u32::MAX };
        self.is_faulty
            && (is_stuck
                || legal.ways(&step.before, &step.after).is_some_and(|ways| ways & allowed == 0))
    }
}

/// Whether a step left its board as it was, though its move changes it. That is a right result for
/// some other direction, so only the group can tell that it is wrong.
fn is_stuck(step: &Step<'_>, way: Way, legal: &Legal) -> bool {
    step.before.turns_into(&step.after, way.symmetry)
        && legal.ways(&step.before, &step.after).is_some_and(|ways| ways & way.bit() == 0)
}

/// In the order in which they are trusted.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Clue {
    /// The first value of a function's argument.
    Argument(SiteId, usize),
    Tag(usize),
    /// The set of functions that are called.
    Callees,
    /// The first branch that is taken of the choices in this block.
    Branch(SiteId),
}

fn clues(code: &Code, step: &Step<'_>) -> FxHashMap<Clue, u64> {
    let mut clues = FxHashMap::from_iter(
        (0..2).map(|index| (Clue::Tag(index), FxBuildHasher.hash_one(step.tags[index]))),
    );
    let mut callees = FxHashSet::default();
    for &event in &step.trace.events[step.start..step.end] {
        match event {
            Event::Enter(call) => {
                let call = &step.trace.calls[call];
                if callees.insert(call.function) {
                    clues.extend(
                        call.arguments
                            .iter()
                            .enumerate()
                            .map(|(index, &value)| (Clue::Argument(call.function, index), value)),
                    );
                }
            }
            Event::At(site) if code.sites[site].kind == Kind::Arm => {
                clues
                    .entry(Clue::Branch(code.sites[code.sites[site].parent].parent))
                    .or_insert(site as u64);
            }
            _ => {}
        }
    }
    callees.retain(|&function| !step.is_search(code, function));
    clues.insert(
        Clue::Callees,
        callees.iter().fold(0, |sum, callee| sum.wrapping_add(FxBuildHasher.hash_one(callee))),
    );
    clues
}

/// How much a step speaks for each way. A right one gives 1 to those that fit.
type Votes = [f64; Way::COUNT];

fn votes(before: &Grid, after: &Grid, legal: &Legal) -> Votes {
    let (Some(ways), Some(board)) = (legal.ways(before, after), before.to_board()) else {
        return [0.0; Way::COUNT];
    };
    if ways != 0 {
        return std::array::from_fn(|index| f64::from(ways >> index & 1));
    }
    // A wrong one speaks for the move that has most of its tiles in the same cells.
    let moved = Direction::ALL.map(|direction| Grid::from(&board.slide(direction)));
    std::array::from_fn(|index| {
        let way = Way::nth(index);
        let right = moved[way.direction as usize].turned(way.symmetry);
        let cells = right
            .cells()
            .iter()
            .zip(after.cells())
            .filter(|(right, made)| **right != 0 && **made != 0);
        let same = cells.map(|(right, made)| if right == made { 1.0 } else { 0.3 }).sum::<f64>();
        0.7 * same / right.tiles().max(after.tiles()).max(1) as f64
    })
}

/// The ways from best to worst. One that does not turn the board is given a small start.
fn ranking(total: &Votes) -> Vec<(Way, f64)> {
    let mut ranking = Vec::from_iter(
        (0..Way::COUNT)
            .map(|index| (Way::nth(index), total[index] * if index < 4 { 1.05 } else { 1.0 })),
    );
    ranking.sort_by(|a, b| b.1.total_cmp(&a.1));
    ranking
}

pub(super) fn groups<'a>(code: &Code, steps: &'a [Step<'a>], legal: &Legal) -> Vec<Group<'a>> {
    let steps = Vec::from_iter(
        steps
            .iter()
            .filter(|step| !step.is_leftover && legal.ways(&step.before, &step.after).is_some()),
    );
    let clues = Vec::from_iter(steps.iter().map(|step| clues(code, step)));
    let mut known = FxHashMap::default();
    for step in &steps {
        known
            .entry((&step.before, &step.after))
            .or_insert_with(|| votes(&step.before, &step.after, legal));
    }
    // Each different step votes once in its group, or the few boards at the end would decide.
    let total = |members: &[&Step<'_>]| {
        let pairs = FxHashSet::from_iter(members.iter().map(|step| (&step.before, &step.after)));
        let sum: Votes =
            std::array::from_fn(|index| pairs.iter().map(|pair| known[pair][index]).sum());
        (sum, pairs.len() as f64)
    };
    let sorted_by = |clue: Clue| {
        let mut sorted = BTreeMap::<_, Vec<_>>::new();
        for (&step, clues) in steps.iter().zip(&clues) {
            sorted.entry(clues.get(&clue)).or_default().push(step);
            if sorted.len() > MOST_GROUPS {
                return None;
            }
        }
        let totals = sorted.values().map(|members| total(members));
        let (agreed, all) = totals
            .fold((0.0, 0.0), |sum, (votes, count)| (sum.0 + ranking(&votes)[0].1, sum.1 + count));
        Some((agreed / all - 0.002 * sorted.len() as f64, Vec::from_iter(sorted.into_values())))
    };
    let mut all =
        Vec::from_iter(FxHashSet::from_iter(clues.iter().flat_map(|clues| clues.keys().copied())));
    all.sort_unstable();
    let best = all.into_iter().rev().filter_map(sorted_by).max_by(|a, b| a.0.total_cmp(&b.0));
    let sorted = best.map_or_else(|| vec![steps.clone()], |(_, sorted)| sorted);
    // A board that stays as it is says only which wall its tiles were at already.
    let votes_of = |members: &[&Step<'_>]| {
        total(&Vec::from_iter(
            members.iter().copied().filter(|step| !step.before.is_like(&step.after)),
        ))
    };
    let groups = Vec::from_iter(
        sorted.into_iter().map(|members| group(sure_way(&votes_of(&members)), members, legal)),
    );

    // If some directions are made rightly with no rotating, a faulty group is one of the others.
    let plain = |direction| Way { direction, symmetry: Symmetry::NONE };
    let mut others = Vec::from(Direction::ALL.map(plain));
    others.retain(|&way| !groups.iter().any(|group| group.is_right && group.way == Some(way)));
    let among_others = |faulty: &Group<'_>| {
        let (total, count) = votes_of(&faulty.steps);
        let lead = |a: Way, b: Way| {
            total[a.direction as usize] - total[b.direction as usize] > 0.05 * count
        };
        match others[..] {
            [only] => Some(only),
            [a, b] if lead(a, b) => Some(a),
            [a, b] if lead(b, a) => Some(b),
            _ => faulty.way,
        }
    };
    let mut groups: Vec<_> = groups
        .into_iter()
        .map(|one| if one.is_faulty { group(among_others(&one), one.steps, legal) } else { one })
        .collect();
    let is_upright = !steps.iter().any(|step| step.is_turned)
        && groups.iter().all(|one| one.way.is_some_and(|way| way.symmetry == Symmetry::NONE));
    groups.iter_mut().for_each(|one| one.is_upright = is_upright && one.is_pure);
    groups
}

fn sure_way((total, count): &(Votes, f64)) -> Option<Way> {
    let ranking = ranking(total);
    let (best, votes) = ranking[0];
    let rival = ranking
        .iter()
        .find(|(way, _)| way.direction != best.direction)
        .map_or(0.0, |rival| rival.1);
    (*count >= 4.0 && votes >= 0.3 * count && votes - rival >= 0.1 * count).then_some(best)
}

fn group<'a>(way: Option<Way>, steps: Vec<&'a Step<'a>>, legal: &Legal) -> Group<'a> {
    let pairs = FxHashSet::from_iter(steps.iter().map(|step| (&step.before, &step.after)));
    let judged =
        Vec::from_iter(pairs.into_iter().filter_map(|(before, after)| {
            Some((legal.ways(before, after)?, !before.is_like(after)))
        }));
    let bit = way.map_or(0, Way::bit);
    let strays =
        judged.iter().filter(|&&(ways, changes)| changes && ways != 0 && ways & bit == 0).count();
    let is_pure = way.is_some() && 10 * strays <= judged.len();
    let fitting = judged.iter().filter(|&&(ways, changes)| changes && ways & bit != 0).count();
    let is_stuck = is_pure
        && fitting >= LEAST_FITTING
        && way.is_some_and(|way| steps.iter().any(|step| is_stuck(step, way, legal)));
    Group {
        steps,
        way,
        is_pure,
        is_upright: false,
        is_faulty: is_stuck || judged.iter().any(|&(ways, _)| ways == 0),
        is_right: judged.iter().all(|&(ways, _)| ways & bit != 0),
    }
}
