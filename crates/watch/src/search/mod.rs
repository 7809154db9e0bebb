//! When every move is right: which boards did the program get to, and which should it have?

mod answer_lines;
mod idle;
mod lines;
mod reach;
mod same_way;
mod stops;

use std::ops::Range;

use rustc_hash::FxHashSet;
use slide2048_engine::{Board, Direction, Solver};

use crate::code::{Kind, SiteId};
use crate::decisions::{self, Decision};
use crate::steps::{Shape, Step};
use crate::trace::{Time, Trace};
use crate::{Code, Fault, Grid, Mark, Note, Observation, Place, moves};
use answer_lines::Answer;
pub(crate) use idle::{no_moves, only_first_moves};
pub(crate) use lines::place;
use reach::{Played, Reached, one_too_many, reached};
use same_way::SameWay;

/// A program whose moves leave the board rotated shows that within so many steps.
const FIRST_STEPS: usize = 200;

/// All that was watched.
#[derive(Clone, Copy)]
pub(crate) struct Search<'a> {
    pub code: &'a Code,
    pub shape: &'a Shape,
    pub traces: &'a [Trace],
    pub steps: &'a [Step<'a>],
    pub allowed: u16,
}

/// One run that printed a wrong answer.
struct Run<'a> {
    all: Search<'a>,
    code: &'a Code,
    shape: &'a Shape,
    trace: &'a Trace,
    steps: Vec<&'a Step<'a>>,
    held: FxHashSet<Grid>,
    allowed: u16,
}

impl<'a> Search<'a> {
    fn run(self, trace: &'a Trace) -> Run<'a> {
        let Self { code, shape, allowed, .. } = self;
        let steps = self.steps.iter().filter(|step| std::ptr::eq(step.trace, trace)).collect();
        Run { all: self, code, shape, trace, steps, held: trace.held(), allowed }
    }

    /// Why a run whose steps are all right printed a wrong answer.
    #[inline(never)]
    pub fn wrong_answer(self, trace: &'a Trace) -> Option<Observation> {
        let right = Solver::new(self.allowed).solve(&trace.input).largest as i64;
        if trace.printed == Some(right) {
            return None;
        }
        let run = self.run(trace);
        // Memory that was never set can look like any board, so those of steps count, not all held.
        let played = &Played::new(&run.steps, &run.held);
        let boards = reached(&trace.input, |before, moves, after| {
            played.has(before, moves, after) || played.has_ever(before, after)
        });
        let with = |tile: i64| boards.iter().find(|one| one.board.largest() as i64 == tile);
        let best = with(right).filter(|best| best.path.len() <= self.allowed.into());

        match trace.printed.filter(|&printed| printed > right) {
            Some(_) if !trace.is_whole => run.too_many(one_too_many(&run.steps, self.allowed)?),
            Some(printed) if run.has_made(printed) => run.too_many(with(printed)?.path.clone()),
            Some(_) => Some(run.lost_answer(best?)),
            None if !trace.is_whole => None,
            None => best.map(|best| run.lost_answer(best)).or_else(|| run.never_played(played)),
        }
    }

    /// Whether a run with wrong steps would have printed a wrong answer with right ones too: it plays
    /// too few moves for the right tile, or printed a number that none of its moves made.
    pub fn has_other_fault(self, trace: &'a Trace) -> bool {
        let (run, best) = (self.run(trace), |moves| Solver::new(moves).solve(&trace.input).largest);
        let depths = || self.steps.iter().filter_map(|step| step.depth);
        let is_short = depths().max().is_some_and(|most| {
            most < self.allowed.into()
                && !run.moves_after_last_step()
                && best(most as u16) < best(self.allowed)
                && trace.printed == Some(best(most as u16) as i64)
        });
        let has = |printed: i64| {
            let is_there = |grid: &Grid| {
                if printed == 0 { grid.tiles() == 0 } else { grid.cells().contains(&printed) }
            };
            run.steps.iter().any(|step| is_there(&step.after))
                || (printed != 0 && run.held.iter().any(is_there))
        };
        trace.is_whole && (is_short || trace.printed.is_some_and(|printed| !has(printed)))
    }

    /// The moves of the longest line of play, if enough runs were watched to their end.
    fn deepest(self) -> Option<usize> {
        let depth = |trace: &Trace| {
            let run = self.run(trace);
            let results = FxHashSet::from_iter(run.steps.iter().map(|step| step.after.canonical()));
            let by_results = || reached(&trace.input, |_, _, after| results.contains(after)).pop();
            let by_depth = run.steps.iter().filter_map(|step| step.depth).max();
            by_depth.or_else(|| Some(by_results()?.path.len()))
        };
        let whole = self.traces.iter().filter(|trace| trace.is_whole).count();
        self.traces.iter().filter_map(depth).max().filter(|_| whole > 1)
    }
}

/// The first move that leads to the right answer, and that `is_made` does not know.
fn left_out(
    boards: &[Reached],
    allowed: u16,
    is_made: impl Fn(&Grid, usize, &Grid) -> bool,
) -> Option<(&Reached, Direction)> {
    let right = Solver::new(allowed).solve(&boards.first()?.board).largest;
    boards.iter().filter(|from| from.board.largest() < right).find_map(|from| {
        let (before, left) =
            (Grid::from(&from.board).canonical(), allowed.checked_sub(from.path.len() as u16 + 1)?);
        let is_missed = |&direction: &Direction| {
            let board = from.board.slide(direction);
            !is_made(&before, from.path.len(), &Grid::from(&board).canonical())
                && Solver::new(left).solve(&board).largest == right
        };
        Some((from, Direction::ALL.into_iter().find(is_missed)?))
    })
}

impl Run<'_> {
    /// Whether a number was a tile on a board that had lost and gained nothing.
    fn has_made(&self, tile: i64) -> bool {
        self.held
            .iter()
            .any(|grid| grid.cells().contains(&tile) && grid.sum() == self.trace.input.sum().into())
    }

    /// The finding, with the search shown and these decisions marked.
    fn seen(&self, fault: Fault, path: &[Direction], decisions: &[Decision]) -> Observation {
        let mut marks = Vec::from_iter(decisions.iter().map(|one| one.mark(self.code, self.trace)));
        let reads = decisions
            .first()
            .into_iter()
            .flat_map(|first| &self.code.sites[first.site].effects.reads);
        marks.extend(reads.filter_map(|name| self.code.constant(name)).take(1));
        let search = place(self.code, self.shape, self.trace);
        let place = match (decisions.first(), search) {
            (Some(first), search) => Some(self.code.place_round(first.site, search, marks)),
            (None, search) => search,
        };
        let mut seen = Observation::new(&self.trace.input, fault, place);
        seen.context.is_turned = !self.trace.has_held(&Grid::from(&self.trace.input.play(path)));
        let ends_turned = |step: &&Step<'_>| {
            let moved =
                |board: Board| Direction::ALL.map(|direction| Grid::from(&board.slide(direction)));
            step.is_turned
                || step.before.to_board().is_some_and(|board| !moved(board).contains(&step.after))
        };
        seen.context.moves_turn = self.steps.iter().take(FIRST_STEPS).any(ends_turned);
        seen.close_looks.extend(decisions::close_look(self.trace, decisions));
        seen
    }

    /// The step by which the search first got to a board with so few moves.
    fn step_to(&self, reached: &Reached) -> Option<&Step<'_>> {
        let grid = Grid::from(&reached.board);
        let leads_there =
            |step: &&&Step<'_>| step.depth <= Some(reached.path.len()) && step.after.is_like(&grid);
        self.steps.iter().find(leads_there).filter(|_| !reached.path.is_empty()).copied()
    }

    fn too_many(&self, path: Vec<Direction>) -> Option<Observation> {
        let by_depth = self.steps.iter().rev().max_by_key(|step| step.depth);
        let deepest = by_depth.filter(|step| step.depth.is_some()).or(self.steps.last())?;
        let stop = self.stop(Some(deepest), None);
        let deepest = self
            .all
            .deepest()
            .filter(|_| deepest.depth.is_some() || path.len() == usize::from(self.allowed) + 1)
            .map(|moves| moves + usize::from(self.moves_after_last_step()))
            .filter(|&moves| moves >= path.len());
        let fault = Fault::TooManyMoves { path: path.clone(), allowed: self.allowed, deepest };
        let mut seen = self.seen(fault, &path, &stop.decisions);
        self.mark_start(&mut seen, deepest);
        Some(seen)
    }

    fn lost_answer(&self, best: &Reached) -> Observation {
        let (right, answer) = (best.board.largest() as i64, Answer::find(self.code, self.trace));
        let mut place = answer.as_ref().map(|answer| answer.place(right));
        // If the search turned away from the update at that very board, that is part of the story.
        let is_open = |place: &Place| {
            place.marks.iter().any(|mark| {
                matches!(mark.note, Note::SetsAnswer | Note::MaySetAnswer | Note::NeverSetsAnswer)
            })
        };
        let open = answer.as_ref().filter(|_| place.as_ref().is_some_and(is_open));
        let skipped = open.and_then(|answer| {
            self.update_skipped(right, &answer.setters).or_else(|| self.end_of_queue())
        });
        // A cut compares with the answer so far. A test of the depth does not.
        let names = answer.as_ref().map(Answer::names).unwrap_or_default();
        let is_cut = skipped.as_ref().is_some_and(|one| {
            self.end_of_queue().is_some()
                || self.code.sites[one.site]
                    .effects
                    .reads
                    .iter()
                    .any(|name| names.contains(&&name[..]))
                    && self.code.has_inside(one.site, |inner| inner.effects.returns())
        });
        let fault =
            Fault::LostAnswer { path: best.path.clone(), printed: self.trace.printed, is_cut };
        // It may also have stopped there, since no move changes that board.
        let is_early = open.is_some() && !is_cut && best.path.len() < self.allowed.into();
        let stop = is_early
            .then(|| self.stop(self.step_to(best), Some(&Grid::from(&best.board))))
            .filter(|stop| stop.is_test);
        let stopped = stop.and_then(|stop| stop.decisions.into_iter().next());
        let mut skipped = Vec::from_iter(skipped.into_iter().chain(stopped));
        skipped.dedup_by_key(|one| one.site);
        let mut seen = self.seen(fault, &best.path, &skipped);
        if !is_cut {
            place.iter_mut().for_each(|place| {
                place.marks.extend(skipped.iter().map(|one| one.mark(self.code, self.trace)))
            });
            seen.place = place;
        }
        seen.close_looks.extend(names.into_iter().map(Trace::following));
        seen
    }

    /// The test that kept every call with the right tile from the lines that set the answer. That of
    /// the deepest call tells most.
    fn update_skipped(&self, right: i64, setters: &[SiteId]) -> Option<Decision> {
        let (code, trace) = (self.code, self.trace);
        let Shape::Recursion { functions, .. } = self.shape else { return None };
        let sets = |name: &String| {
            setters
                .iter()
                .any(|&site| code.sites[code.sites[site].function].name.as_ref() == Some(name))
        };
        let updates = |&site: &SiteId| {
            (setters.contains(&site) || code.sites[site].effects.calls.iter().any(sets))
                && !code.calls_itself(site)
        };
        let targets = Vec::from_iter(
            functions.iter().flat_map(|&function| code.inside(function)).filter(updates),
        );
        // A statement in a quiet loop is in no trace, but that loop is.
        let reported =
            Vec::from_iter(targets.iter().filter_map(|&site| {
                code.outwards(site).find(|&outer| !code.sites[outer].is_quiet)
            }));
        let first = self
            .first_call()
            .filter(|_| trace.input.largest() as i64 == right)
            .map(|call| (Some(0), call));
        let with_right = self.steps.iter().filter(|step| step.after.cells().contains(&right));
        let calls = Vec::from_iter(
            first
                .into_iter()
                .chain(with_right.filter_map(|step| Some((step.depth, step.next_call?)))),
        );
        let is_updated = calls
            .iter()
            .flat_map(|&(_, call)| trace.own(Some(call)))
            .any(|one| reported.contains(&one.1));
        let &(_, deepest) =
            calls.iter().rev().max_by_key(|(depth, _)| depth).filter(|_| !is_updated)?;
        decisions::skips(code, &trace.own(Some(deepest)), &targets).into_iter().next()
    }

    /// Marks the first call too, if the number of moves is not written in the test that stops the search.
    fn mark_start(&self, seen: &mut Observation, moves: Option<usize>) {
        let Some(place) = &mut seen.place else { return };
        let counts_moves = |mark: &Mark| {
            moves.is_none_or(|moves| {
                mark.values.iter().any(|(_, value)| *value == moves.to_string())
            })
        };
        let is_off = |mark: &&Mark| {
            let is_given = mark.values.len() > 1 && place.marks.len() == 1;
            matches!(mark.note, Note::Was(_))
                && !mark.values.is_empty()
                && (is_given || !counts_moves(mark))
        };
        let first = self.first_call().filter(|_| place.marks.iter().any(|mark| is_off(&mark)));
        place.marks.extend(
            first.map(|call| self.code.mark(self.trace.calls[call].from.site, Note::StartsSearch)),
        );
    }

    /// Whether it makes a last move with no step, as when it reads the result and makes no call.
    fn moves_after_last_step(&self) -> bool {
        let deepest =
            self.steps.iter().max_by_key(|step| step.depth).and_then(|step| step.next_call);
        let times = deepest
            .map(|call| &self.trace.calls[call])
            .map_or(0..0, |call| call.start..call.end.min(self.trace.events.len()));
        let mut sites = times.filter_map(|time| self.trace.site(time));
        sites.any(|site| {
            self.code.sites[site].kind == Kind::Loop
                && self.code.merges_tiles(site)
                && self.code.has_inside(site, |one| one.effects.stores)
        })
    }

    fn never_played(&self, played: &Played<'_>) -> Option<Observation> {
        let is_made = |before: &Grid, moves, after: &Grid| played.has(before, moves, after);
        let boards = reached(&self.trace.input, is_made);
        let (from, direction) = left_out(&boards, self.allowed, is_made)?;
        let (path, missing) = (from.path.clone(), Grid::from(&from.board.slide(direction)));
        let is_dead_end = !played.has_any(&Grid::from(&from.board).canonical(), path.len());
        let stop = self.stop(self.step_to(from), Some(&missing));
        let is_made_elsewhere = self.held.contains(&missing.canonical());
        let is_limit = is_dead_end
            && !path.is_empty()
            && self.all.deepest() == Some(path.len())
            && !self.moves_after_last_step();
        let skipped = match is_limit {
            true => Fault::TooFewMoves { path: path.clone(), direction, allowed: self.allowed },
            false => {
                Fault::NeverPlayed { path: path.clone(), direction, is_dead_end, is_made_elsewhere }
            }
        };
        let mut seen = self.seen(skipped, &path, &stop.decisions);
        if is_limit {
            self.mark_start(&mut seen, Some(path.len()));
        }
        seen.is_sure_of_search = is_limit || stop.is_test;
        if is_limit {
            return Some(seen);
        }

        // Where the moves are not the four that were meant, a test that stops the search is innocent.
        let last = self.steps.iter().rfind(|step| !step.is_later());
        let shared = last
            .filter(|_| !stop.is_test && !is_dead_end)
            .and_then(|step| moves::shared(self.code, step));
        let with = |marks| seen.place.clone().map(|place| Place { marks, ..place });
        match (shared, same_way::find(self.code, self.shape, self.all.traces, self.all.steps)) {
            (Some(marks), _) => seen.place = with(marks),
            (_, Some(SameWay::InSearch(calls))) => {
                seen.place = with(calls.map(|site| self.code.mark(site, Note::SameWay)).into())
            }
            (_, Some(SameWay::InMove(place))) => {
                let is_marked = |_: &Place| !stop.is_test;
                seen.place = place.or(seen.place.clone().filter(is_marked));
                (seen.fault, seen.is_sure_of_search) = (Fault::SameWay { path, direction }, false);
            }
            (_, None) if self.drops_a_stuck_move(&from.board, &stop.dropped) => return None,
            (_, None) => {}
        }
        Some(seen)
    }

    /// Whether more of these tries left a board as it was than the rules do. Then a move was not
    /// skipped. It was wrong, and no step shows that, since its result was dropped.
    fn drops_a_stuck_move(&self, board: &Board, tries: &[Range<Time>]) -> bool {
        let given = Grid::from(board);
        let is_stuck = |times: &&Range<Time>| {
            let changed = self
                .trace
                .variables
                .iter()
                .filter(|one| !one.changed(times.start, times.end).is_empty());
            let mut results = changed.flat_map(|one| one.grids_at(times.end));
            results.all(|grid| grid.sum() != given.sum() || grid.is_like(&given))
        };
        let idle =
            Direction::ALL.into_iter().filter(|&way| Grid::from(&board.slide(way)).is_like(&given));
        tries.iter().filter(is_stuck).count() > idle.count()
    }
}
