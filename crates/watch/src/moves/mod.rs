//! Steps that the rules do not give: is it the move that is wrong, or the board that it got?

mod copies;
mod directions;
mod kept;
mod left_out;
mod lines;
mod marks;
mod other_board;
pub(crate) mod sharing;
mod smaller;
mod start;
mod symptom;
mod writes;

use rustc_hash::FxHashSet;
use slide2048_engine::{Board, Direction};

use crate::code::{Kind, SiteId};
use crate::grid::Symmetry;
use crate::steps::{Legal, Shape, Step};
use crate::{Code, Fault, Grid, Mark, Note, Observation, Symptom, Tally, Tie, WrongMove};
pub(crate) use copies::shared;
pub(crate) use directions::{Group, groups};
use marks::Marker;
pub(crate) use smaller::{checking_boards, smaller_boards};

/// How many other wrong results go with the one that is shown. Each can rule out a guessed cause.
const MORE: usize = 50;
/// No type is too small for this tile, and no language compares it wrongly.
const LARGEST_SMALL: u64 = 32;

/// The inputs on which a step is not what the rules give.
#[inline(never)]
pub(crate) fn wrong_inputs(code: &Code, steps: &[Step<'_>], legal: &Legal) -> Vec<Board> {
    let groups = groups(code, steps, legal);
    let in_groups = groups
        .iter()
        .flat_map(|group| group.steps.iter().copied().filter(|step| group.is_wrong(step, legal)));
    let plainly = steps.iter().filter(|step| step.is_leftover || legal.is_no_move(step));
    inputs(plainly.chain(in_groups))
}

/// Only a program that leaves the board upright has directions that its author would name.
pub(crate) fn tally(code: &Code, steps: &[Step<'_>], legal: &Legal) -> Tally {
    let groups = groups(code, steps, legal);
    let boards = |steps: &mut dyn Iterator<Item = &Step<'_>>| {
        FxHashSet::from_iter(steps.map(|step| &step.before)).len()
    };
    let of = |direction| {
        groups.iter().filter(move |group| group.way.is_some_and(|way| way.direction == direction))
    };
    let is_upright =
        groups.iter().all(|group| group.way.is_some_and(|way| way.symmetry == Symmetry::NONE));
    let named = Direction::ALL
        .into_iter()
        .filter(|&direction| is_upright && of(direction).next().is_some());
    let (right, wrong): (Vec<_>, Vec<_>) =
        named.partition(|&direction| of(direction).all(|group| group.is_right));
    let with_boards = |direction| {
        (direction, boards(&mut of(direction).flat_map(|group| group.steps.iter().copied())))
    };
    Tally {
        has_wrong_move: !wrong_inputs(code, steps, legal).is_empty(),
        wrong: wrong
            .into_iter()
            .filter(|&direction| of(direction).any(|group| group.is_faulty))
            .collect(),
        right: right.into_iter().map(with_boards).collect(),
        boards: boards(&mut steps.iter()),
    }
}

fn inputs<'a>(steps: impl Iterator<Item = &'a Step<'a>>) -> Vec<Board> {
    let mut inputs = Vec::new();
    for step in steps {
        if !inputs.contains(&step.trace.input) {
            inputs.push(step.trace.input.clone());
        }
    }
    inputs
}

/// A wrong step, and all the inputs on which the same code made one.
pub(crate) struct Found {
    pub seen: Observation,
    pub inputs: Vec<Board>,
    /// If it is a wrong move, the functions with a merge that it called more than once.
    pub repeated: Vec<SiteId>,
}

/// The plainest wrong step, if it is sure what is wrong with it. Code that goes wrong on the failing
/// board comes first.
#[inline(never)]
pub(crate) fn wrong_step(
    code: &Code,
    shape: &Shape,
    steps: &[Step<'_>],
    failing: &Board,
    legal: &Legal,
) -> Option<Found> {
    let tied = |mut seen: Observation, inputs: Vec<Board>| {
        seen.context.tie = match inputs.contains(failing) {
            _ if seen.input == *failing => Tie::Same,
            true => Tie::Plainer,
            false => Tie::Unknown,
        };
        Found { seen, inputs, repeated: Vec::new() }
    };
    if let Some(seen) = other_board::leftover(code, shape, steps) {
        return Some(tied(seen, inputs(steps.iter().filter(|step| step.is_leftover))));
    }
    let groups = groups(code, steps, legal);
    let wrong_on = |group: &Group<'_>| {
        inputs(group.steps.iter().copied().filter(|step| group.is_wrong(step, legal)))
    };
    let mut faulty = Vec::from_iter(
        groups.iter().filter(|group| group.is_faulty).map(|group| (group, wrong_on(group))),
    );
    faulty.sort_by_key(|(_, inputs)| !inputs.contains(failing));
    let explained =
        |(group, _): &(&Group<'_>, _)| other_board::explain(code, shape, group, steps, legal);
    if let Some(seen) = faulty.iter().find_map(explained) {
        let all = faulty.iter().flat_map(|(group, _)| {
            group.steps.iter().copied().filter(|step| legal.is_no_move(step))
        });
        // On a small board, a move from the wrong board often looks like a right one.
        let starts_whole = start::starts_whole(code, steps);
        let is_given_another = |step: &&Step<'_>| {
            starts_whole
                && step.trace.input == *failing
                && !start::starts_from_before(code, step)
                && !step.given(code).is_empty()
        };
        return Some(tied(seen, inputs(all.chain(steps.iter().find(is_given_another)))));
    }
    let starts_whole = start::starts_whole(code, steps);
    let examples = faulty.iter().flat_map(|(group, inputs)| {
        wrong_steps(code, group, starts_whole, legal)
            .into_iter()
            .map(move |step| (*group, inputs, step))
    });
    let (group, inputs, step) = examples.min_by_key(|&(group, inputs, step)| {
        (
            !inputs.contains(failing),
            group.way.is_none(),
            smaller::plainness(step, group.way),
            step.trace.input != *failing,
        )
    })?;
    let mut wrong = describe(code, step, group, &groups, legal)?;
    let written = writes::find(code, step, &wrong);
    let marker = Marker { code, step, wrong: &wrong, written: written.as_ref() };
    let deed = marker.deed();
    let places = lines::places(
        code,
        step,
        group,
        &groups,
        &wrong,
        written.as_ref(),
        deed.as_ref().map(|one| one.0),
    );
    let place = places.map(|(mut place, piece, others)| {
        // Where no write is to blame, the turns of the loop show what it left out.
        let is_plain = deed.as_ref().is_some_and(|(site, mark)| {
            let is_of_order = matches!(
                wrong.symptom,
                Symptom::WrongPair | Symptom::LeftBehind | Symptom::NoChange
            );
            let is_cut_short =
                wrong.symptom == Symptom::Lost && matches!(mark.note, Note::Filled(..));
            code.sites[*site].kind == Kind::Loop
                || (place.has_line(mark.line) && !is_of_order && !is_cut_short)
        });
        let calls = std::mem::take(&mut place.marks);
        let reset = kept::last_reset(code, step, &wrong);
        let cause = reset.or_else(|| marker.merge());
        let is_plain = is_plain || cause.is_some();
        place.marks.extend(deed.map(|(_, mark)| mark).into_iter().chain(cause));
        let is_new = |mark: &Mark| {
            !is_plain
                && place.marks.iter().all(|one| (one.line, &one.bytes) != (mark.line, &mark.bytes))
        };
        place.marks.extend(Vec::from_iter(marker.scan(piece).into_iter().filter(is_new)));
        place.marks.extend(marker.branch(piece).filter(|mark| !place.has_line(mark.line)));
        place.marks.extend(calls);
        (place, others)
    });
    let (place, others) = place.unzip();
    wrong.other_places = others.unwrap_or_default();
    let mut seen = Observation::new(&step.trace.input, Fault::Move(wrong), place);
    seen.close_looks.extend(step.trace.close_look(step.start..step.end));
    Some(Found { repeated: repeated(code, step), ..tied(seen, inputs.clone()) })
}

fn repeated(code: &Code, step: &Step<'_>) -> Vec<SiteId> {
    let merges = |&site: &SiteId| {
        code.sites[site].kind == Kind::Function && code.has_inside(site, |one| one.effects.doubles)
    };
    let mut calls = Vec::from_iter(step.sites().map(|(_, site)| site).filter(merges));
    calls.sort_unstable();
    calls.chunk_by(PartialEq::eq).filter(|same| same.len() > 1).map(|same| same[0]).collect()
}

/// The steps of a group that are surely wrong moves.
fn wrong_steps<'a>(
    code: &Code,
    group: &Group<'a>,
    starts_whole: bool,
    legal: &Legal,
) -> Vec<&'a Step<'a>> {
    let mut wrong = group.steps.clone();
    wrong.retain(|step| {
        group.is_wrong(step, legal)
            && step.first_work(code).is_some()
            && !start::moves_another(code, step)
    });
    let sure =
        Vec::from_iter(wrong.iter().copied().filter(|step| start::starts_from_before(code, step)));
    match sure.is_empty() && !starts_whole && !other_board::may_explain(code, group, legal) {
        true => wrong.into_iter().filter(|step| !start::is_passed_another(code, step)).collect(),
        false => sure,
    }
}

/// The two boards of a step as the program held them, with the move between them if it is sure.
fn as_held(
    code: &Code,
    step: &Step<'_>,
    group: &Group<'_>,
    legal: &Legal,
) -> (Grid, Option<Direction>, Grid) {
    let (before, after) = (step.before.clone(), step.after.clone());
    let Some(way) = group.way else {
        return directions::of_the_function(code, step, legal).unwrap_or((before, None, after));
    };
    // It may rotate the board before the move, or after it.
    let turned = before.turned(way.symmetry);
    let back = Symmetry::all()
        .map(|one| after.turned(one))
        .find(|one| one.turns_into(&after, way.symmetry));
    match back.filter(|back| step.has_held(back)) {
        _ if turned == before || step.has_held(&turned) => {
            (turned, Some(way.symmetry.direction(way.direction)), after)
        }
        Some(back) => (before, Some(way.direction), back),
        None => (before, None, after),
    }
}

fn describe(
    code: &Code,
    step: &Step<'_>,
    group: &Group<'_>,
    groups: &[Group<'_>],
    legal: &Legal,
) -> Option<WrongMove> {
    let (before, direction, after) = as_held(code, step, group, legal);
    let symmetry = group.way.map_or(Symmetry::NONE, |way| way.symmetry);
    let (is_as_read, before) = (after == step.after && group.way.is_some(), before.to_board()?);
    let rotates = step.is_turned
        || step.boards() != (&Grid::from(&before), &after)
        || groups.iter().filter_map(|other| other.way).any(|way| way.symmetry != Symmetry::NONE);
    let others = Direction::ALL
        .into_iter()
        .filter(|&other| !rotates && is_as_read && direction.is_some_and(|own| own != other));
    let moving = |wanted: Direction| {
        groups.iter().filter(move |other| other.way.is_some_and(|way| way.direction == wanted))
    };
    let has_moved_the_same = |wanted: Direction| {
        let turns = Vec::from_iter(
            Symmetry::all().filter(|turn| direction.map(|own| turn.direction(own)) == Some(wanted)),
        );
        moving(wanted)
            .flat_map(|other| &other.steps)
            .any(|other| turns.iter().any(|&turn| step.before.turns_into(&other.before, turn)))
    };
    let is_right_on = |group: &Group<'_>, board: &Grid| {
        let Some(way) = group.way.filter(|way| {
            group.is_pure && direction == Some(way.symmetry.direction(way.direction))
        }) else {
            return false;
        };
        let mut steps =
            group.steps.iter().filter(|other| other.before.turns_into(board, way.symmetry));
        steps.any(|other| {
            legal.ways(&other.before, &other.after).is_some_and(|ways| ways & way.bit() != 0)
        })
    };
    let grid = Grid::from(&before);
    let (is_right_elsewhere, low) = (is_right_on(group, &grid), smaller::with_low_tiles(&grid));
    let needs_large_tiles = before.largest() > LARGEST_SMALL
        && !is_right_elsewhere
        && groups.iter().any(|other| is_right_on(other, &low));
    let mut seen = FxHashSet::default();
    let more = group
        .steps
        .iter()
        .filter(|other| is_as_read && group.is_wrong(other, legal) && seen.insert(&other.before));
    let more = more
        .filter_map(|other| Some((other.before.turned(symmetry).to_board()?, other.after.clone())));
    let symptom = match direction {
        Some(direction) => symptom::of(&before, direction, &after),
        None => symptom::in_any_direction(&grid, &after).unwrap_or(Symptom::Other),
    };
    Some(WrongMove {
        symptom,
        before,
        direction,
        after,
        right: others
            .clone()
            .filter(|&other| moving(other).all(|one| one.is_right) && has_moved_the_same(other))
            .collect(),
        also_wrong: others.filter(|&other| moving(other).any(|one| one.is_faulty)).collect(),
        rotates,
        is_later: step.is_later() && (is_right_elsewhere || !step.trace.is_input(&step.before)),
        is_right_elsewhere,
        kept: is_right_elsewhere.then(|| kept::arrays(code, step).first().cloned()).flatten(),
        needs_large_tiles,
        other_places: Vec::new(),
        more: more.take(MORE).collect(),
    })
}
