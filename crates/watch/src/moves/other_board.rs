//! Wrong steps that are the fault of the search: the move was right, but not its board.

use rustc_hash::{FxHashMap, FxHashSet};
use slide2048_engine::Direction;

use super::directions::Group;
use super::start::{has_before, starts_whole};
use super::{copies, sharing};
use crate::code::{Kind, SiteId};
use crate::crash::around;
use crate::steps::{Legal, Shape, Step};
use crate::trace::{Event, Time, Variable};
use crate::{Code, Fault, Grid, Note, Observation, Origin, Place, search};

/// A suspect is tried on this many different steps, evenly spread. More only cost time.
const TRIED: usize = 400;
/// Fewer wrong results may each be two moves by chance.
const LEAST_TWO_MOVES: usize = 10;
/// If another board explains this share of the wrong steps, a move is blamed only where it was seen
/// to get the right board. Less would blame fewer moves, and more would blame some wrongly.
const DOUBTFUL_SHARE: f64 = 0.3;

/// A variable at a site, where it may hold the board that a move really starts from.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Suspect<'a> {
    site: Option<SiteId>,
    owner: SiteId,
    name: &'a str,
    index: usize,
}

/// What the board of a suspect explains.
struct Explained<'a> {
    is_every_step: bool,
    share_of_wrong: f64,
    /// Those wrong steps, each with the board from which it is a right move.
    cases: Vec<(&'a Step<'a>, &'a Grid)>,
}

/// The start of a step, and the sites that it reaches once, up to the code that merges. Any other
/// is in the middle of the move.
fn moments(code: &Code, step: &Step<'_>) -> FxHashMap<Option<SiteId>, Time> {
    let mut times = FxHashMap::default();
    for (time, site) in step.sites() {
        times.entry(Some(site)).and_modify(|once| *once = None).or_insert(Some(time + 1));
    }
    let merges = |site: SiteId| code.merges_tiles(site) && !step.is_search(code, site);
    let latest =
        step.sites().find(|&(_, site)| merges(site)).map_or(step.end, |(time, _)| time + 1);
    times
        .into_iter()
        .filter_map(|(site, once)| Some((site, once.filter(|&time| time <= latest)?)))
        .chain([(None, step.start)])
        .collect()
}

/// For each suspect, the board that it holds, if one move leads from there to the step's end.
fn sources<'a>(code: &Code, step: &Step<'a>, legal: &Legal) -> FxHashMap<Suspect<'a>, &'a Grid> {
    let (mut sources, given) = (FxHashMap::default(), step.given(code));
    // A board that the move's code never had can fit only by chance.
    let is_given = |grid: &Grid| given.is_empty() || given.iter().any(|(_, one)| one.is_like(grid));
    for (site, time) in moments(code, step) {
        let is_running = |owner: SiteId| {
            owner == 0
                || site.iter().chain(&step.anchors).any(|&site| code.sites[site].function == owner)
        };
        for variable in step.trace.variables.iter().filter(|variable| is_running(variable.owner)) {
            let grids = variable.grids_at(time).iter().enumerate();
            for (index, grid) in
                grids.filter(|(_, grid)| is_given(grid) && legal.is_move(grid, &step.after))
            {
                let Variable { owner, name, .. } = variable;
                sources.insert(Suspect { site, owner: *owner, name, index }, grid);
            }
        }
    }
    sources
}

/// The suspect that explains the most steps.
fn best_suspect<'a>(
    code: &Code,
    group: &Group<'a>,
    starts_whole: bool,
    legal: &Legal,
) -> Option<Explained<'a>> {
    let mut seen = FxHashSet::default();
    let mut steps = group.steps.clone();
    steps.retain(|step| step.before.to_board().is_some() && seen.insert(step.boards()));
    let steps = Vec::from_iter(steps.iter().copied().step_by(steps.len().div_ceil(TRIED).max(1)));
    let mut explained = FxHashMap::<Suspect<'_>, Vec<_>>::default();
    for &step in &steps {
        sources(code, step, legal)
            .into_iter()
            .for_each(|(suspect, grid)| explained.entry(suspect).or_default().push((step, grid)));
    }
    let wrong = steps.iter().filter(|step| legal.is_no_move(step)).count().max(1) as f64;
    // What is wrong before any code has moved a tile was not done by a move.
    let is_spoilt_before = |suspect: &Suspect<'_>, cases: &[(&Step<'_>, &Grid)]| {
        cases.iter().all(|(step, used)| {
            let is_given = || {
                step.given(code)
                    .iter()
                    .any(|(variable, grid)| variable.name == suspect.name && grid == used)
            };
            !legal.is_no_move(step)
                || ((starts_whole || used.sum() != step.before.sum())
                    && is_given()
                    && !has_before(code, step))
        })
    };
    explained.retain(|suspect, cases| is_whole_move(cases) || is_spoilt_before(suspect, cases));
    let (_, mut cases) =
        explained.into_iter().max_by_key(|(suspect, cases)| (cases.len(), *suspect))?;
    let is_every_step = cases.len() == steps.len();
    cases.retain(|(step, _)| legal.is_no_move(step));
    Some(Explained { is_every_step, share_of_wrong: cases.len() as f64 / wrong, cases })
}

/// Whether the code after a suspect both slides and merges. If not, it is in the middle of a move.
fn is_whole_move(cases: &[(&Step<'_>, &Grid)]) -> bool {
    let slides = |(step, source): &(&Step<'_>, &Grid)| {
        source.tiles() == step.after.tiles() && !source.is_like(&step.after)
    };
    cases.iter().any(slides)
        && cases.iter().any(|(step, source)| source.tiles() > step.after.tiles())
}

/// Whether many of a group's wrong steps are right moves from another board.
pub(super) fn may_explain(code: &Code, group: &Group<'_>, legal: &Legal) -> bool {
    best_suspect(code, group, false, legal)
        .is_some_and(|best| best.share_of_wrong >= DOUBTFUL_SHARE)
}

/// The fault, if every step of a group is a right move from some other board, or an unused one.
pub(super) fn explain(
    code: &Code,
    shape: &Shape,
    group: &Group<'_>,
    steps: &[Step<'_>],
    legal: &Legal,
) -> Option<Observation> {
    if let Some(found) =
        unused(code, shape, group, legal).or_else(|| two_moves(code, shape, group, legal))
    {
        return Some(found);
    }
    let best = best_suspect(code, group, starts_whole(code, steps), legal);
    let cases = best.filter(|best| best.is_every_step)?.cases;
    let results = FxHashSet::from_iter(steps.iter().flat_map(|step| [&step.before, &step.after]));
    let results = FxHashSet::from_iter(results.into_iter().map(Grid::canonical));
    let keeps_tiles = cases.iter().all(|(step, used)| used.sum() == step.before.sum());
    let origin = if cases.iter().all(|(step, used)| step.trace.is_input(used)) {
        Origin::Input
    } else if keeps_tiles && cases.iter().all(|(_, used)| results.contains(&used.canonical())) {
        Origin::OtherMoves
    } else {
        Origin::NoMoves
    };
    let (step, used) = cases
        .into_iter()
        .min_by_key(|(step, used)| (!is_reachable(step), plainness(step, used)))?;
    let fault = Fault::OtherBoard { reached: step.before.to_board()?, used: used.clone(), origin };
    Some(observation(code, shape, step, fault, steps))
}

/// Whether the board before a step still has all the tiles of the input.
fn is_reachable(step: &Step<'_>) -> bool {
    step.before.sum() == i128::from(step.trace.input.sum())
}

fn plainness(step: &Step<'_>, used: &Grid) -> impl Ord + use<> {
    (used.side(), step.before != Grid::from(&step.trace.input), step.before.tiles(), step.start)
}

/// A board that was left over from other moves, and given to a call with no move in between.
pub(super) fn leftover(code: &Code, shape: &Shape, steps: &[Step<'_>]) -> Option<Observation> {
    let step = steps
        .iter()
        .filter(|step| step.is_leftover && is_reachable(step))
        .min_by_key(|step| plainness(step, &step.after))?;
    let fault = Fault::OtherBoard {
        reached: step.before.to_board()?,
        used: step.after.clone(),
        origin: Origin::OtherMoves,
    };
    Some(observation(code, shape, step, fault, steps))
}

/// Steps that are two right moves, as when a `case` has no `break`.
fn two_moves(code: &Code, shape: &Shape, group: &Group<'_>, legal: &Legal) -> Option<Observation> {
    let between = |step: &Step<'_>| {
        let board = step.before.to_board()?;
        Direction::ALL.into_iter().find_map(|first| {
            let (moved, mut others) =
                (board.slide(first), Direction::ALL.into_iter().filter(|&second| second != first));
            let fits = others.any(|second| Grid::from(&moved.slide(second)) == step.after);
            Some(Grid::from(&moved)).filter(|grid| fits && step.has_made(grid))
        })
    };
    let mut seen = FxHashSet::default();
    let wrong = Vec::from_iter(
        group.steps.iter().filter(|step| group.is_wrong(step, legal) && seen.insert(&step.before)),
    );
    let is_sure = (wrong.len() >= LEAST_TWO_MOVES
        || wrong.iter().all(|step| fallen_into(code, step).is_some()))
        && wrong.iter().all(|step| between(step).is_some());
    let step = wrong.iter().min_by_key(|step| plainness(step, &step.after)).filter(|_| is_sure)?;
    let fault = Fault::OtherBoard {
        reached: step.before.to_board()?,
        used: between(step)?,
        origin: Origin::ExtraMove,
    };
    Some(observation(code, shape, step, fault, &[]))
}

fn unused(code: &Code, shape: &Shape, group: &Group<'_>, legal: &Legal) -> Option<Observation> {
    if group.steps.iter().any(|step| step.changes_board()) {
        return None;
    }
    let made = |step: &Step<'_>| {
        let board = step.before.to_board()?;
        let changed = step
            .trace
            .variables
            .iter()
            .filter(|variable| !variable.changed(step.start, step.end).is_empty());
        let held = Vec::from_iter(changed.flat_map(|variable| variable.grids_at(step.end)));
        Direction::ALL
            .into_iter()
            .find(|&direction| held.contains(&&Grid::from(&board.slide(direction))))
    };
    let wrong = Vec::from_iter(group.steps.iter().filter(|step| legal.is_no_move(step)));
    let step = wrong
        .iter()
        .min_by_key(|step| plainness(step, &step.after))
        .filter(|_| wrong.iter().all(|step| made(step).is_some()))?;
    let fault = Fault::UnusedMove { before: step.before.to_board()?, direction: made(step)? };
    Some(observation(code, shape, step, fault, &[]))
}

fn observation(
    code: &Code,
    shape: &Shape,
    step: &Step<'_>,
    fault: Fault,
    steps: &[Step<'_>],
) -> Observation {
    let is_extra = matches!(fault, Fault::OtherBoard { origin: Origin::ExtraMove, .. });
    if let Some(case) = fallen_into(code, step).filter(|_| is_extra) {
        let place = around(code, case, vec![code.mark(case, Note::FallsThrough)]);
        return Observation::new(&step.trace.input, fault, Some(place));
    }
    let start = step.first_work(code).map(|(time, _)| time);
    let is_other_board = matches!(fault, Fault::OtherBoard { .. }) && !is_extra;
    let mark = match start.filter(|_| is_other_board) {
        Some(start) => code.mark(in_the_search(code, step, start), Note::StartsMove),
        None if matches!(shape, Shape::Recursion { .. }) => {
            code.mark(step.anchors[0], Note::GoesOn)
        }
        None => code.mark(code.sites[step.anchors[0]].parent, Note::PlaysMoves),
    };
    let causes = || {
        sharing::marks(code, step.trace)
            .unwrap_or_else(|| copies::marks(code, step, start.unwrap_or(step.end), steps))
    };
    let mut marks = if is_other_board { causes() } else { Vec::new() };
    marks.extend(marks.iter().all(|one| one.line != mark.line).then_some(mark));
    let place = search::place(code, shape, step.trace).map(|place| Place { marks, ..place });
    let mut seen = Observation::new(&step.trace.input, fault, place);
    seen.close_looks.extend(sharing::close_look(step.trace, steps));
    seen
}

/// The second branch of one `switch` that a step ran.
fn fallen_into(code: &Code, step: &Step<'_>) -> Option<SiteId> {
    let is_case = |&site: &SiteId| {
        let one = &code.sites[site];
        one.kind == Kind::Arm && code.is_work[site] && !code.sites[one.parent + 1].effects.has_test
    };
    let mut cases = step.sites().map(|(_, site)| site).filter(is_case);
    let first = cases.next()?;
    cases.find(|&site| site != first && code.sites[site].parent == code.sites[first].parent)
}

/// The statement of the search that was running at a time.
fn in_the_search(code: &Code, step: &Step<'_>, time: Time) -> SiteId {
    let is_in_search = |site: SiteId| {
        step.anchors.iter().any(|&anchor| code.sites[anchor].function == code.sites[site].function)
    };
    let sites = step.trace.events[step.start..=time].iter().rev().find_map(|event| match *event {
        Event::At(site) if is_in_search(site) => Some(site),
        _ => None,
    });
    sites.unwrap_or(step.anchors[0])
}
