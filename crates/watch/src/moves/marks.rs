//! The line at which a move first went wrong.

use rustc_hash::{FxHashMap, FxHashSet};
use slide2048_engine::Direction;

use super::left_out::{self, Missing};
use super::writes::{Deed, Written};
use crate::code::{Kind, SiteId};
use crate::decisions;
use crate::steps::Step;
use crate::trace::Time;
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
        let Self { code, step, wrong, written } = *self;
        let marked = |(_, site, note): Deed| (site, code.mark(site, note));
        if let Some(deed) = self.invented().or_else(|| self.wrong_line()) {
            return Some(marked(deed));
        } else if self.is_merge_left_out() {
            return left_out::test(code, step, Missing::Merge);
        }
        let Some(written) = written else {
            let stays = matches!(wrong.symptom, Symptom::NoChange | Symptom::LeftBehind);
            return left_out::test(code, step, Missing::Write).filter(|_| stays);
        };
        let deed = match wrong.symptom {
            Symptom::Lost => written.loss(wrong).or(written.misplaced(wrong)),
            Symptom::Doubled => written.misplaced(wrong).or(written.gain()),
            _ => written.misplaced(wrong),
        };
        deed.map(marked)
    }

    /// The merge, if the wrong tile was first seen in a later copy and the move has no other.
    pub fn merge(&self) -> Option<Mark> {
        let (copied, _, Note::Stored(tile)) = self.invented()? else { return None };
        let earlier = self.step.sites().take_while(|&(time, _)| time < copied);
        let mut merges = earlier.map(|(_, site)| site).filter(|&site| {
            self.code.sites[site].kind == Kind::Statement && self.code.sites[site].effects.doubles
        });
        let first = merges.next()?;
        merges.all(|site| site == first).then(|| self.code.mark(first, Note::RanBefore(tile)))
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
            decisions::within_pass(code, &trace.own_from(time, self.step.end)).to_vec()
        });
        // Empty lines all go the same way. Of the others, one with more tiles takes more work.
        let passes = Vec::from_iter(passes);
        let alike = |own: &[(Time, SiteId)]| {
            passes
                .iter()
                .filter(|other| other.iter().map(|one| one.1).eq(own.iter().map(|one| one.1)))
                .count()
        };
        let Some(own) = passes.iter().max_by_key(|own| (alike(own) == 1, own.len())) else {
            return Vec::new();
        };
        let pass = decisions::pass(code, own, 0);
        let is_early = pass.times.len() <= self.step.before.side();
        let cut =
            decisions::jump(code, own, &[site + 1]).filter(|one| is_early && one.leaves_loop(code));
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
        let in_a_variable = self.changes().find(is_made).map(|(value, _)| (value.time, value.site));
        let in_a_grid = self.step.trace.variables.iter().filter_map(|variable| {
            let has = |at: usize| {
                variable.changes[at].grids.iter().any(|grid| grid.cells().contains(&tile))
            };
            let writes = |at: usize| self.code.sites[variable.changes[at].site].effects.stores;
            let at = variable
                .changed(self.step.start, self.step.end)
                .find(|&at| at > 0 && has(at) && !has(at - 1) && writes(at))?;
            // A grid's change is timed after its statement, and a value's at the start.
            Some((variable.changes[at].time - 1, variable.changes[at].site))
        });
        let (time, site) = in_a_grid.chain(in_a_variable).min_by_key(|deed| deed.0)?;
        let doubles = self.code.sites[site].effects.doubles;
        Some((time, site, if doubles { Note::Made(tile) } else { Note::Stored(tile) }))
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
                .is_none_or(|(_, tiles)| tiles.iter().sum::<i64>() < made.iter().sum::<i64>())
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
}
