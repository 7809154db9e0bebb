//! Steps that the rules do not give: is it the move that is wrong, or the board that it got?

mod directions;
mod lines;
mod other_board;
mod smaller;
mod start;
mod symptom;
mod writes;

use rustc_hash::FxHashSet;
use slide2048_engine::Direction;

use crate::grid::Symmetry;
use crate::steps::{Legal, Shape, Step};
use crate::{Code, Fault, Grid, Mark, Observation, Symptom, WrongMove};
use directions::Group;
pub(crate) use smaller::{checking_boards, smaller_boards};

/// How many other wrong results go with the one that is shown. Each can rule out a guessed cause.
const MORE: usize = 50;
/// No type is too small for this tile, and no language compares it wrongly.
const LARGEST_SMALL: u64 = 32;

#[inline(never)]
pub(crate) fn are_all_right(code: &Code, steps: &[Step<'_>], legal: &Legal) -> bool {
    !steps.iter().any(|step| step.is_leftover || legal.is_no_move(step))
        && !directions::groups(code, steps, legal).iter().any(|group| group.is_faulty)
}

/// The plainest wrong step, if it is sure what is wrong with it.
pub(crate) fn wrong_step(
    code: &Code,
    shape: &Shape,
    steps: &[Step<'_>],
    legal: &Legal,
) -> Option<Observation> {
    if let Some(found) = other_board::leftover(code, shape, steps) {
        return Some(found);
    }
    let groups = directions::groups(code, steps, legal);
    let faulty = Vec::from_iter(groups.iter().filter(|group| group.is_faulty));
    if let Some(found) =
        faulty.iter().find_map(|group| other_board::explain(code, shape, group, steps, legal))
    {
        return Some(found);
    }
    let starts_whole = start::starts_whole(code, steps);
    let examples = faulty.iter().flat_map(|&group| {
        wrong_steps(code, group, starts_whole, legal).into_iter().map(move |step| (group, step))
    });
    let (group, step) = examples
        .min_by_key(|&(group, step)| (group.way.is_none(), smaller::plainness(step, group.way)))?;
    let mut wrong = describe(step, group, &groups, legal)?;
    let written = writes::find(code, step);
    let mut place = None;
    if let Some((mut lines, others)) =
        lines::places(code, step, group, &groups, &wrong, written.as_ref())
    {
        let is_shown = |mark: &Mark| (lines.first_line..=lines.last_line).contains(&mark.line);
        let mut marks = written.map(|written| written.marks(code, &wrong)).unwrap_or_default();
        marks.retain(is_shown);
        marks.extend(
            writes::merge(code, step, &wrong).filter(|mark| marks.is_empty() && is_shown(mark)),
        );
        (lines.marks, wrong.other_places) = (marks, others);
        place = Some(lines);
    }
    Some(Observation { input: step.trace.input.clone(), fault: Fault::Move(wrong), place })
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

fn describe(
    step: &Step<'_>,
    group: &Group<'_>,
    groups: &[Group<'_>],
    legal: &Legal,
) -> Option<WrongMove> {
    // It is shown as the program's own move had it, which is as the board is turned afterwards.
    let symmetry = group.way.map_or(Symmetry::NONE, |way| way.symmetry);
    let before = step.before.turned(symmetry).to_board()?;
    let direction = group.way.map(|way| symmetry.direction(way.direction));
    let rotates = step.is_turned
        || groups.iter().filter_map(|other| other.way).any(|way| way.symmetry != Symmetry::NONE);
    let others = Direction::ALL
        .into_iter()
        .filter(|&other| !rotates && direction.is_some_and(|own| own != other));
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
        .filter(|other| group.is_wrong(other, legal) && seen.insert(&other.before));
    let more = more
        .filter_map(|other| Some((other.before.turned(symmetry).to_board()?, other.after.clone())));
    let symptom = match direction {
        Some(direction) => symptom::of(&before, direction, &step.after),
        None => symptom::in_any_direction(&grid, &step.after).unwrap_or(Symptom::Other),
    };
    Some(WrongMove {
        symptom,
        before,
        direction,
        after: step.after.clone(),
        right: others
            .clone()
            .filter(|&other| moving(other).all(|one| one.is_right) && has_moved_the_same(other))
            .collect(),
        also_wrong: others.filter(|&other| moving(other).any(|one| one.is_faulty)).collect(),
        rotates,
        is_later: step.is_later(),
        is_right_elsewhere,
        needs_large_tiles,
        other_places: Vec::new(),
        more: more.take(MORE).collect(),
    })
}
