//! The line at which a move first went wrong.

use rustc_hash::{FxHashMap, FxHashSet};
use slide2048_engine::Direction;

use super::writes::{Deed, Written};
use crate::code::{Jump, Kind, SiteId};
use crate::decisions::{self, Decision};
use crate::steps::Step;
use crate::values::Value;
use crate::{Code, Grid, Mark, Note, Symptom, WrongMove};

pub(super) struct Marker<'a> {
    pub code: &'a Code,
    pub step: &'a Step<'a>,
    pub wrong: &'a WrongMove,
    pub written: Option<&'a Written<'a>>,
}

impl Marker<'_> {
    /// The site that did it and its mark, if one did. A move may also go wrong by what it leaves out.
    pub fn deed(&self) -> Option<(SiteId, Mark)> {
        let symptom = self.wrong.symptom;
        let is_left_out =
            matches!(symptom, Symptom::NotMerged | Symptom::NoChange | Symptom::LeftBehind);
        let written = || match symptom {
            Symptom::Lost => self.written?.loss(self.wrong).or(self.written?.misplaced(self.wrong)),
            Symptom::Doubled => self.written?.misplaced(self.wrong).or(self.written?.gain()),
            _ if self.is_merge_left_out() => None,
            _ => self.written?.misplaced(self.wrong),
        };
        let marked = |(_, site, note): Deed| (site, self.code.mark(site, note));
        let skipped = || self.skipped().map(|one| (one.site, one.mark(self.code, self.step.trace)));
        let before_writing = self.invented().or_else(|| self.wrong_line()).map(marked);
        let merge_skipped = || skipped().filter(|_| self.is_merge_left_out());
        before_writing
            .or_else(merge_skipped)
            .or_else(|| written().map(marked))
            .or_else(|| skipped().filter(|_| is_left_out))
    }

    /// The loop over the cells of a line, with the turns that it took for the line that went wrong,
    /// and the test that ended it early.
    pub fn scan(&self, piece: SiteId) -> Vec<Mark> {
        let (code, trace) = (self.code, self.step.trace);
        let is_loop =
            |site: SiteId| code.sites[site].kind == Kind::Loop && code.contains(piece, site);
        let depth =
            |site: SiteId| code.outwards(site).filter(|&outer| is_loop(outer)).count().min(2);
        let starts = Vec::from_iter(self.step.sites().filter(|&(_, site)| is_loop(site)));
        let Some(site) = starts.iter().map(|one| one.1).min_by_key(|&site| (2 - depth(site), site))
        else {
            return Vec::new();
        };
        let passes = starts.iter().filter(|one| one.1 == site).map(|&(time, _)| {
            let mut own = trace.own_from(time, self.step.end);
            own.truncate(
                1 + own[1..]
                    .iter()
                    .take_while(|one| one.1 != site && code.contains(site, one.1))
                    .count(),
            );
            own
        });
        // The line that has tiles takes the most work.
        let Some(own) = passes.max_by_key(Vec::len) else { return Vec::new() };
        let (pass, last) = (decisions::pass(code, &own, 0), own[own.len() - 1].1);
        let is_cut = matches!(code.sites[last].effects.jump, Some(Jump::Break | Jump::Return))
            && pass.times.len() <= self.step.before.side();
        let cut = decisions::jump(code, &own, &[site + 1]).filter(|_| is_cut);
        cut.into_iter().chain([pass]).map(|one| one.mark(code, trace)).collect()
    }

    /// The test that led to a piece which is an `else`, since that does not say which move it is for.
    pub fn branch(&self, piece: SiteId) -> Option<Mark> {
        let code = self.code;
        let is_else =
            |site: SiteId| code.sites[site].kind == Kind::Arm && !code.sites[site].effects.has_test;
        let arms = self.step.sites().filter(|&(_, site)| {
            is_else(site) && code.inside(site).any(|one| code.sites[one].kind == Kind::Loop)
        });
        let (time, arm) = arms
            .min_by_key(|&(_, arm)| !code.contains(arm, piece))
            .filter(|&(_, arm)| code.contains(arm, piece) || !code.contains(piece, arm))?;
        let test = decisions::test(code, arm, true, time.checked_sub(1)?);
        (test.note != Note::Decides && self.wrong.also_wrong.len() == 1)
            .then(|| test.mark(code, self.step.trace))
    }

    /// Each value that a statement of the move changed, with the one before.
    fn changes(&self) -> impl Iterator<Item = (&Value, Option<&Value>)> {
        let (values, times) = (&self.step.trace.values, self.step.start..self.step.end);
        let mut before = FxHashMap::default();
        values.iter().filter(move |one| times.contains(&one.time)).filter_map(move |value| {
            if !value.is_after {
                before.insert((value.site, &value.name), value);
                return None;
            }
            let (old, site) =
                (before.get(&(value.site, &value.name)).copied(), &self.code.sites[value.site]);
            let is_set = site.effects.assigns.contains(&value.name)
                && !self.step.is_search(self.code, value.site);
            (is_set && old.is_none_or(|old| old.text != value.text)).then_some((value, old))
        })
    }

    fn tiles(&self, value: &Value) -> Option<Vec<i64>> {
        let tiles =
            value.line()?.into_iter().map(|number| self.step.trace.layout.encoding.tile(number));
        Some(tiles.filter(|&tile| tile != 0).collect())
    }

    /// The statement that made a tile which was not there before, and which the rules do not make.
    fn invented(&self) -> Option<Deed> {
        let directions = self.wrong.direction.map_or(Direction::ALL.to_vec(), |one| vec![one]);
        let boards = directions
            .into_iter()
            .map(|one| self.wrong.before.slide(one))
            .chain([self.wrong.before.clone()]);
        let known =
            FxHashSet::from_iter(boards.flat_map(|board| Grid::from(&board).cells().to_vec()));
        let tile =
            *self.wrong.after.cells().iter().find(|tile| **tile != 0 && !known.contains(tile))?;
        let has = |value: &Value| match value.number() {
            Some(number) => number == tile && self.code.sites[value.site].effects.doubles,
            None => self.tiles(value).is_some_and(|tiles| tiles.contains(&tile)),
        };
        // A new array may start with what was left in memory.
        let is_made = |(new, old): &(&Value, Option<&Value>)| {
            has(new) && old.map_or(new.number().is_some(), |old| !has(old))
        };
        let in_a_variable = self
            .changes()
            .find(is_made)
            .map(|(value, _)| (value.time, value.site, Note::Made(tile)));
        let in_a_grid = self.step.trace.variables.iter().filter_map(|variable| {
            let has = |at: usize| {
                variable.changes[at].grids.iter().any(|grid| grid.cells().contains(&tile))
            };
            let writes = |at: usize| self.code.sites[variable.changes[at].site].effects.stores;
            let at = variable
                .changed(self.step.start, self.step.end)
                .find(|&at| at > 0 && has(at) && !has(at - 1) && writes(at))?;
            // A grid's change is timed after its statement, and a value's at the start.
            Some((variable.changes[at].time - 1, variable.changes[at].site, Note::Made(tile)))
        });
        in_a_grid.chain(in_a_variable).min_by_key(|deed| deed.0)
    }

    /// The statement that gave a separate list the wrong tiles of a line, before they were copied back.
    fn wrong_line(&self) -> Option<Deed> {
        let (direction, before) = (self.wrong.direction?, Grid::from(&self.wrong.before));
        let right = Grid::from(&self.wrong.before.slide(direction));
        let tiles = |line: &Vec<usize>| {
            [&before, &right, &self.wrong.after].map(|grid| grid.tiles_in(line))
        };
        let lines = before.lines(direction);
        let [_, _, made] = lines.iter().map(tiles).find(|[_, right, made]| right != made)?;
        let is_made = |tiles: &[i64]| tiles == made || tiles.iter().rev().eq(&made);
        let changes = Vec::from_iter(
            self.changes().filter_map(|(value, _)| Some((value, self.tiles(value)?))),
        );
        let is_final = |index: usize| {
            let function = |value: &Value| self.code.sites[value.site].function;
            let (value, _) = changes[index];
            let mut later = changes[index + 1..]
                .iter()
                .filter(|(one, _)| one.name == value.name && function(one) == function(value));
            // It may be emptied again, but it is not finished if it grows or merges.
            later
                .find(|(_, tiles)| !is_made(tiles))
                .is_none_or(|(_, tiles)| tiles.iter().sum::<i64>() < made.iter().sum())
        };
        // A list may rightly hold the tiles of any line, before the move or after it.
        let may_be_right =
            lines.iter().map(tiles).any(|[given, right, _]| is_made(&given) || is_made(&right));
        let index = (0..changes.len()).find(|&index| {
            !may_be_right && !made.is_empty() && is_made(&changes[index].1) && is_final(index)
        })?;
        let (value, tiles) = changes[index].clone();
        Some((value.time, value.site, Note::Filled(value.name.clone(), tiles)))
    }

    fn is_merge_left_out(&self) -> bool {
        let tiles = |direction| Grid::from(&self.wrong.before.slide(direction)).tiles();
        let before = Grid::from(&self.wrong.before).tiles();
        self.wrong.after.tiles() == before
            && self.wrong.direction.is_some_and(|one| tiles(one) < before)
            && self.wrong.after.sum() == self.wrong.before.sum().into()
    }

    /// The test that came nearest to the merge or the write which this move needed, and never ran.
    fn skipped(&self) -> Option<Decision> {
        let (code, step) = (self.code, self.step);
        let reached = FxHashSet::from_iter(step.sites().map(|(_, site)| site));
        let is_of_merge = |site: SiteId| {
            let parent = code.sites[site].parent;
            code.sites[site].effects.doubles
                || (code.sites[parent].kind == Kind::Arm
                    && code.has_inside(parent, |one| one.parent == parent && one.effects.doubles))
        };
        let is_needed = |site: SiteId| {
            let effects = &code.sites[site].effects;
            code.sites[site].kind == Kind::Statement
                && if self.is_merge_left_out() {
                    effects.doubles
                } else {
                    effects.stores && !is_of_merge(site)
                }
        };
        let is_piece = |site: SiteId| {
            reached.contains(&site) && code.moves_tiles(site) && !step.is_search(code, site)
        };
        let needed = (1..code.sites.len())
            .filter(|&site| is_needed(site) && code.outwards(site).any(is_piece));
        let needed = Vec::from_iter(needed);
        let has_written = self.written.is_some() && !self.is_merge_left_out();
        if has_written
            || (self.is_merge_left_out() && needed.iter().any(|site| reached.contains(site)))
        {
            return None;
        }
        let targets = Vec::from_iter(needed.into_iter().filter(|site| !reached.contains(site)));
        let starts = step
            .sites()
            .filter(|&(_, site)| is_piece(site) && !code.outwards(site).skip(1).any(is_piece));
        let mut skips = Vec::new();
        for (time, piece) in starts {
            let mut own = step
                .trace
                .own_from(time + usize::from(code.sites[piece].kind == Kind::Function), step.end);
            own.truncate(own.iter().take_while(|one| code.contains(piece, one.1)).count());
            skips.extend(decisions::skips(code, &own, &targets));
        }
        // A test that lets others through at another time, or that picks a direction, is not the one.
        let outcomes = |site: SiteId| {
            FxHashSet::from_iter(skips.iter().filter(|one| one.site == site).map(|one| &one.note))
                .len()
        };
        let is_passed = |one: &Decision| match one.note {
            Note::Was(false) => reached.contains(&one.site),
            _ => outcomes(one.site) > 1,
        };
        let picks_direction = |one: &Decision| {
            code.sites[one.site].kind != Kind::Loop
                && code
                    .inside(one.site)
                    .filter(|&site| code.sites[site].kind == Kind::Loop)
                    .any(|site| code.merges_tiles(site))
                && code
                    .outwards(one.site)
                    .filter(|&site| code.sites[site].kind == Kind::Loop)
                    .count()
                    < 2
        };
        let nearest = skips.iter().filter(|one| !is_passed(one) && !picks_direction(one));
        nearest
            .max_by_key(|one| {
                (code.outwards(one.site).count(), one.site, std::cmp::Reverse(one.time()))
            })
            .cloned()
            .map(|one| {
                let always = match one.note {
                    Note::Was(false) => Note::NeverTrue,
                    ref note => note.clone(),
                };
                // Its values differ from cell to cell.
                if always == Note::NeverTrue {
                    Decision { note: always, times: vec![usize::MAX], ..one }
                } else {
                    one
                }
            })
    }
}
