//! Which direction a program meant by each step.
//!
//! A wrong result does not tell. But something in the program does: an argument, the turn of a
//! loop, the branch that is taken. Each such *clue* sorts the steps into groups, and the clue whose
//! groups each agree best on one move is the direction.

use std::collections::{BTreeMap, BTreeSet};
use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};
use slide2048_engine::Direction;

use crate::code::{Kind, SiteId};
use crate::grid::Symmetry;
use crate::steps::{Legal, Step, Way};
use crate::trace::{Call, Event};
use crate::{Code, Grid};

/// Four directions, and as many again if the first move is made by other code.
const MOST_GROUPS: usize = 9;
/// So many different steps must be a group's move before it is held to that move alone.
const LEAST_FITTING: usize = 10;
/// A pure group may have one step in this many that is another move, as a wrong one can be by chance.
const STEPS_PER_STRAY: usize = 10;
/// The most that a wrong step votes. It is under 1, so that a right step always counts for more.
const WRONG_VOTE: f64 = 0.7;
/// What another tile in a right cell is worth. It shows where tiles went, but less surely.
const OTHER_TILE: f64 = 0.3;
/// The weight of a way that does not turn the board: just enough to win a near tie.
const UNTURNED_WEIGHT: f64 = 1.05;
/// What each group costs a clue. More groups can always agree as well, so they must agree better.
const GROUP_COST: f64 = 0.002;
/// Fewer different steps than this may agree on a move by chance.
const LEAST_VOTERS: f64 = 4.0;
/// The votes per step that a sure move has. It is low, since all of the steps may be wrong.
const LEAST_VOTES: f64 = 0.3;
/// Its lead per step over any other direction. Less would name more directions, and more wrongly.
const LEAST_LEAD: f64 = 0.1;
/// The lead that will do when the right groups leave only two directions.
const LEAST_LEAD_OF_TWO: f64 = 0.05;

/// A move can turn a board of so many tiles into its own mirror image.
const LEAST_TURNED_TILES: usize = 4;

/// The steps in which a program meant the same move.
pub(crate) struct Group<'a> {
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
    /// See [`right_sides`].
    right_sides: Vec<usize>,
}

impl Group<'_> {
    pub fn is_wrong(&self, step: &Step<'_>, legal: &Legal) -> bool {
        let is_stuck = self.is_pure && self.way.is_some_and(|way| is_stuck(step, way, legal));
        let allowed = if self.is_upright { Symmetry::NONE.ways() } else { u32::MAX };
        self.is_faulty
            && !self.right_sides.contains(&step.before.side())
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

/// The sizes of board on which all of these steps are one and the same move. It need not be the same
/// on each size, since how far a program leaves its board rotated may depend on that.
fn right_sides(steps: &[&Step<'_>], legal: &Legal) -> Vec<usize> {
    let mut sides = BTreeMap::new();
    for (before, after) in FxHashSet::from_iter(steps.iter().map(|step| step.boards())) {
        let (ways, voters) = sides.entry(before.side()).or_insert((u32::MAX, 0.0));
        *ways &= legal.ways(before, after).unwrap_or(u32::MAX);
        *voters += f64::from(!before.is_like(after));
    }
    sides.retain(|_, &mut (ways, voters)| ways != 0 && voters >= LEAST_VOTERS);
    sides.into_keys().collect()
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
                    let clue = |(index, &value)| (Clue::Argument(call.function, index), value);
                    clues.extend(call.arguments.iter().enumerate().map(clue));
                }
            }
            Event::At(site) if code.sites[site].kind == Kind::Arm => {
                let block = code.sites[code.sites[site].parent].parent;
                clues.entry(Clue::Branch(block)).or_insert(site as u64);
            }
            _ => {}
        }
    }
    callees.retain(|&function| !step.is_search(code, function));
    let hashes = callees.iter().map(|callee| FxBuildHasher.hash_one(callee));
    clues.insert(Clue::Callees, hashes.fold(0, u64::wrapping_add));
    clues
}

/// How much a step speaks for each way. A right one gives 1 to those that fit.
type Votes = [f64; Way::COUNT];

fn votes(before: &Grid, after: &Grid, may_turn: bool, legal: &Legal) -> Votes {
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
        if way.symmetry != Symmetry::NONE && !may_turn {
            return 0.0;
        }
        let right = moved[way.direction as usize].turned(way.symmetry);
        let cells = right.cells().iter().zip(after.cells());
        let cells = cells.filter(|(right, made)| **right != 0 && **made != 0);
        let same =
            cells.map(|(right, made)| if right == made { 1.0 } else { OTHER_TILE }).sum::<f64>();
        WRONG_VOTE * same / right.tiles().max(after.tiles()).max(1) as f64
    })
}

/// The votes of some different steps, added up.
struct Tally {
    votes: Votes,
    steps: f64,
}

impl Tally {
    /// Of the ways in any direction but one, the first that has the most votes.
    fn best(&self, except: Option<Direction>) -> (Way, f64) {
        let weight = |way: Way| if way.symmetry == Symmetry::NONE { UNTURNED_WEIGHT } else { 1.0 };
        let ways = (0..Way::COUNT).map(Way::nth).zip(self.votes);
        ways.filter(|(way, _)| Some(way.direction) != except)
            .map(|(way, votes)| (way, votes * weight(way)))
            .min_by(|(_, a), (_, b)| b.total_cmp(a))
            .expect("three directions are left")
    }

    fn sure_way(&self) -> Option<Way> {
        let (best, votes) = self.best(None);
        let (_, rival) = self.best(Some(best.direction));
        let leads = votes >= LEAST_VOTES * self.steps && votes - rival >= LEAST_LEAD * self.steps;
        (self.steps >= LEAST_VOTERS && leads).then_some(best)
    }
}

/// Whether the program was seen to rotate a board. If not, a wrong result that looks rotated is chance.
fn holds_input_turned(steps: &[&Step<'_>]) -> bool {
    let mut traces = Vec::from_iter(steps.iter().map(|step| step.trace));
    traces.dedup_by(|a, b| std::ptr::eq(*a, *b));
    traces.iter().any(|trace| {
        let input = Grid::from(&trace.input);
        let mut turned = Symmetry::all().map(|way| input.turned(way)).filter(|grid| *grid != input);
        input.tiles() > LEAST_TURNED_TILES && turned.any(|grid| trace.has_held(&grid))
    })
}

/// The boards of a step as the function that moves tiles had them, and the direction that its other
/// calls show.
pub(super) fn of_the_function(
    code: &Code,
    step: &Step<'_>,
    legal: &Legal,
) -> Option<(Grid, Option<Direction>, Grid)> {
    let (trace, (time, _)) = (step.trace, step.first_work(code)?);
    let own = &trace.calls[trace.call_at(time + 1)?];
    let holder = |time, like: &Grid| {
        let mut variables =
            trace.variables.iter().filter(|one| one.owner == own.function || one.owner == 0);
        variables.find(|one| matches!(one.grids_at(time), [only] if only.is_like(like)))
    };
    let (from, to) = (holder(own.start + 1, &step.before)?, holder(own.end, &step.after)?);
    let boards = |call: &Call| {
        Some((from.grids_at(call.start + 1).first()?, to.grids_at(call.end).first()?))
    };
    let calls = trace
        .calls
        .iter()
        .filter(|call| call.function == own.function && call.arguments == own.arguments);
    let pairs =
        FxHashSet::from_iter(calls.filter_map(boards).filter(|(before, after)| before != after));
    // Right moves alone vote here, and so two of them are enough if no other direction has any.
    let fitting = |direction| {
        let way = Way { direction, symmetry: Symmetry::NONE };
        pairs
            .iter()
            .filter(|(before, after)| {
                legal.ways(before, after).is_some_and(|ways| ways & way.bit() != 0)
            })
            .count()
    };
    let mut counts = Direction::ALL.map(|direction| (fitting(direction), direction));
    counts.sort_unstable();
    let [.., (rival, _), (most, direction)] = counts;
    let (before, after) = boards(own).filter(|_| most >= 2 && rival == 0)?;
    Some((before.clone(), Some(direction), after.clone()))
}

pub(crate) fn groups<'a>(code: &Code, steps: &'a [Step<'a>], legal: &Legal) -> Vec<Group<'a>> {
    let mut steps = Vec::from_iter(steps);
    steps.retain(|step| !step.is_leftover && legal.ways(&step.before, &step.after).is_some());
    let clues = Vec::from_iter(steps.iter().map(|step| clues(code, step)));
    let (mut known, may_turn) = (FxHashMap::default(), holds_input_turned(&steps));
    for step in &steps {
        known
            .entry(step.boards())
            .or_insert_with(|| votes(&step.before, &step.after, may_turn, legal));
    }
    // Each different step votes once in its group, or the few boards at the end would decide.
    let tally = |members: &[&Step<'_>]| {
        let pairs = FxHashSet::from_iter(members.iter().map(|step| step.boards()));
        let votes = std::array::from_fn(|index| pairs.iter().map(|pair| known[pair][index]).sum());
        Tally { votes, steps: pairs.len() as f64 }
    };
    let sorted_by = |clue: Clue| {
        let mut sorted = BTreeMap::<_, Vec<_>>::new();
        for (&step, clues) in steps.iter().zip(&clues) {
            sorted.entry(clues.get(&clue)).or_default().push(step);
            if sorted.len() > MOST_GROUPS {
                return None;
            }
        }
        let (mut agreed, mut all) = (0.0, 0.0);
        for tally in sorted.values().map(|members| tally(members)) {
            let (_, votes) = tally.best(None);
            (agreed, all) = (agreed + votes, all + tally.steps);
        }
        Some((
            agreed / all - GROUP_COST * sorted.len() as f64,
            Vec::from_iter(sorted.into_values()),
        ))
    };
    let all = FxHashSet::from_iter(clues.iter().flat_map(|clues| clues.keys().copied()));
    let tried = BTreeSet::from_iter(all).into_iter().rev().filter_map(sorted_by);
    let best = tried.max_by(|(a, _), (b, _)| a.total_cmp(b));
    let sorted = best.map_or_else(|| vec![steps.clone()], |(_, sorted)| sorted);
    // A board that stays as it is says only which wall its tiles were at already.
    let votes_of = |members: &[&Step<'_>]| {
        tally(&Vec::from_iter(members.iter().copied().filter(|step| step.changes_board())))
    };
    let groups = Vec::from_iter(
        sorted.into_iter().map(|members| group(votes_of(&members).sure_way(), members, legal)),
    );

    // If some directions are made rightly with no rotating, a faulty group is one of the others.
    let plain = |direction| Way { direction, symmetry: Symmetry::NONE };
    let mut others = Vec::from(Direction::ALL.map(plain));
    others.retain(|&way| !groups.iter().any(|group| group.is_right && group.way == Some(way)));
    let among_others = |faulty: &Group<'_>| {
        let Tally { votes, steps } = votes_of(&faulty.steps);
        let lead = |a: Way, b: Way| {
            votes[a.direction as usize] - votes[b.direction as usize] > LEAST_LEAD_OF_TWO * steps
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

fn group<'a>(way: Option<Way>, steps: Vec<&'a Step<'a>>, legal: &Legal) -> Group<'a> {
    let pairs = FxHashSet::from_iter(steps.iter().map(|step| step.boards()));
    let judged =
        Vec::from_iter(pairs.into_iter().filter_map(|(before, after)| {
            Some((legal.ways(before, after)?, !before.is_like(after)))
        }));
    let bit = way.map_or(0, Way::bit);
    let strays =
        judged.iter().filter(|&&(ways, changes)| changes && ways != 0 && ways & bit == 0).count();
    let is_pure = way.is_some() && STEPS_PER_STRAY * strays <= judged.len();
    let fitting = judged.iter().filter(|&&(ways, changes)| changes && ways & bit != 0).count();
    let right_sides = right_sides(&steps, legal);
    let mut doubtful = steps.iter().filter(|step| !right_sides.contains(&step.before.side()));
    let is_stuck = is_pure
        && fitting >= LEAST_FITTING
        && way.is_some_and(|way| doubtful.any(|step| is_stuck(step, way, legal)));
    Group {
        steps,
        right_sides,
        way,
        is_pure,
        is_upright: false,
        is_faulty: is_stuck || judged.iter().any(|&(ways, _)| ways == 0),
        is_right: judged.iter().all(|&(ways, _)| ways & bit != 0),
    }
}

#[cfg(test)]
mod tests {
    use Direction::{Down, Left, Right, Up};

    use super::*;
    use crate::Language;
    use crate::tests::probe::Probe;
    use crate::tests::{grid, numbered, slid, spoilt};
    use crate::trace::{Point, Trace};

    const SOURCE: &str = "\
def up(): pass
def down(): pass
def push(way):
    if way == 0:
        pass
    else:
        pass
go()
";

    fn plain(direction: Direction) -> Way {
        Way { direction, symmetry: Symmetry::NONE }
    }

    fn step(trace: &Trace, before: Grid, after: Grid) -> Step<'_> {
        let (start, end, anchors, tags, depth, is_leftover, is_turned) = Default::default();
        Step {
            trace,
            before,
            after,
            start,
            end,
            next_call: None,
            anchors,
            tags,
            depth,
            is_direct: true,
            is_leftover,
            is_turned,
        }
    }

    /// The code, and a trace in which nothing happens.
    fn still() -> (Code, Trace) {
        let code = Code::new(Language::Python, SOURCE);
        let trace = Probe::new(&code, &numbered(0)).holds("board", &numbered(0)).trace();
        (code, trace)
    }

    #[test]
    fn an_argument_a_callee_or_a_branch_tells_the_direction() {
        let (code, _) = &still();
        let ways = |act: &dyn Fn(&mut Probe<'_>, usize)| {
            let traces = Vec::from_iter((0..8).map(|number| {
                let mut probe = Probe::new(code, &numbered(0));
                act(probe.holds("board", &numbered(0)).at("go"), number % 2);
                probe.leave().trace()
            }));
            let steps = Vec::from_iter(traces.iter().enumerate().map(|(number, trace)| Step {
                end: trace.events.len(),
                ..step(trace, numbered(number), slid(&numbered(number), [Up, Down][number % 2]))
            }));
            let groups = groups(code, &steps, &Legal::default());
            BTreeSet::from_iter(
                groups.iter().map(|group| group.way.map(|way| way.direction as usize)),
            )
        };
        let both = BTreeSet::from([Some(Up as usize), Some(Down as usize)]);
        assert_eq!(ways(&|probe, way| _ = probe.enter("push", way)), both);
        assert_eq!(ways(&|probe, way| _ = probe.enter(["up", "down"][way], 0)), both);
        assert_eq!(ways(&|probe, way| _ = probe.enter("push", 0).body(["if", "else"][way])), both);
        assert_eq!(ways(&|probe, _| _ = probe.enter("push", 0)), BTreeSet::from([None]));
    }

    #[test]
    fn a_clue_may_have_nine_values_and_must_be_worth_them() {
        let (code, trace) = &still();
        let count = |values: usize, directions: &[Direction]| {
            let steps = Vec::from_iter((0..values).map(|turn| Step {
                tags: [Point { site: 0, turn }, Point::default()],
                ..step(
                    trace,
                    numbered(turn),
                    slid(&numbered(turn), directions[turn % directions.len()]),
                )
            }));
            groups(code, &steps, &Legal::default()).len()
        };
        assert_eq!(
            [count(9, &Direction::ALL), count(10, &Direction::ALL), count(9, &[Up])],
            [9, 1, 1]
        );
    }

    #[test]
    fn a_faulty_group_is_the_direction_that_the_right_ones_leave() {
        let (code, trace) = &still();
        let way_of_faulty = |right: &[Direction]| {
            let tagged = |turn, step| Step { tags: [Point { site: 0, turn }; 2], ..step };
            let faulty = step(trace, numbered(0), spoilt(&slid(&numbered(0), Left)));
            let mut steps = vec![tagged(4, faulty)];
            for (&way, before) in
                right.iter().flat_map(|way| (0..4).map(move |n| (way, numbered(n))))
            {
                steps.push(tagged(way as usize, step(trace, before.clone(), slid(&before, way))));
            }
            groups(code, &steps, &Legal::default())
                .iter()
                .find(|group| group.is_faulty)
                .unwrap()
                .way
        };
        assert_eq!(way_of_faulty(&[Up, Down, Left]), Some(plain(Right)));
        assert_eq!(way_of_faulty(&[Up, Down]), Some(plain(Left)));
        assert_eq!(way_of_faulty(&[Up]), None);
    }

    #[test]
    fn a_wrong_step_votes_by_the_tiles_in_their_right_cells() {
        let left =
            |after| votes(&grid("0 2 / 0 4"), &grid(after), true, &Legal::default())[Left as usize];
        let thousandths = ["2 0 / 4 0", "2 0 / 8 0", "2 0 / 0 0", "0 2 / 0 0"]
            .map(|after| (1000.0 * left(after)).round());
        assert_eq!(thousandths, [1000.0, 455.0, 350.0, 0.0]);
    }

    #[test]
    fn a_way_is_sure_with_enough_steps_votes_and_lead() {
        let sure = |steps, cast: &[(Way, f64)]| {
            let mut votes = [0.0; Way::COUNT];
            cast.iter().for_each(|&(way, count)| votes[way.bit().ilog2() as usize] = count);
            Tally { votes, steps }.sure_way()
        };
        let [up, left] = [Up, Left].map(|direction| Way { direction, symmetry: Symmetry(1) });
        assert_eq!([3.0, 4.0].map(|steps| sure(steps, &[(up, steps)])), [None, Some(up)]);
        assert_eq!([29.0, 30.0].map(|votes| sure(100.0, &[(up, votes)])), [None, Some(up)]);
        assert_eq!(
            [41.0, 40.0].map(|votes| sure(100.0, &[(up, 50.0), (left, votes)])),
            [None, Some(up)]
        );
        let turned = [52.0, 53.0].map(|votes| sure(100.0, &[(plain(Up), 50.0), (up, votes)]));
        assert_eq!(turned, [Some(plain(Up)), Some(up)]);
    }

    #[test]
    fn ten_steps_allow_one_stray_and_show_one_to_be_stuck() {
        let (_, trace) = &still();
        let judged = |right: usize, odd: Grid| {
            let left = |number| step(trace, numbered(number), slid(&numbered(number), Left));
            let steps =
                Vec::from_iter((0..right).map(left).chain([step(trace, grid("0 2 / 0 4"), odd)]));
            let group = group(Some(plain(Left)), steps.iter().collect(), &Legal::default());
            (group.is_pure, group.is_faulty, group.is_right)
        };
        assert_eq!(judged(1, grid("2 0 / 4 0")), (true, false, true));
        assert_eq!(judged(1, grid("2 0 / 0 0")), (true, true, false));
        let stuck = [9, 10].map(|right| judged(right, grid("0 2 / 0 4")));
        assert_eq!(stuck, [(true, false, false), (true, true, false)]);

        let is_pure = |right: usize| {
            let moved = |number| slid(&numbered(number), if number == 0 { Up } else { Left });
            let steps = Vec::from_iter((0..=right).map(|n| step(trace, numbered(n), moved(n))));
            group(Some(plain(Left)), steps.iter().collect(), &Legal::default()).is_pure
        };
        assert_eq!([8, 9].map(is_pure), [false, true]);
    }
}
