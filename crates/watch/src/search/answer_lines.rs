//! Where the value that a program prints is set.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::code::{Effects, Kind, Site, SiteId};
use crate::trace::{Change, Trace, Variable};
use crate::values::Value;
use crate::{Code, Mark, Note, Place};

/// Enough for a line in each of the four directions. More would hide the code.
const MOST_MARKS: usize = 4;
/// How many steps the answer is followed back from its print.
const DEEPEST: usize = 4;
/// A board has all its tiles after one change in this many at least. A list of results seldom has.
const BOARD_CHANGES: usize = 20;
/// What these calls give is the size of the board, and not the answer.
const SIZES: [&str; 7] = ["len", "size", "input", "readline", "nextInt", "readLine", "parseInt"];

/// The statements that make the answer.
pub(super) struct Answer<'a> {
    code: &'a Code,
    trace: &'a Trace,
    reached: FxHashSet<SiteId>,
    print: SiteId,
    pub setters: Vec<SiteId>,
}

impl<'a> Answer<'a> {
    pub fn find(code: &'a Code, trace: &'a Trace) -> Option<Self> {
        let reached = FxHashSet::from_iter(trace.sites());
        let print = trace.sites().rfind(|&site| code.prints(site))?;

        // A line that never runs matters too, if its function does.
        let statements = (0..code.sites.len()).filter(|&site| {
            let site = &code.sites[site];
            site.kind == Kind::Statement && (site.function == 0 || reached.contains(&site.function))
        });
        let statements = Vec::from_iter(statements);
        let is_size = |name: &String| {
            let mut setting = code.sites.iter().filter(|site| site.effects.assigns.contains(name));
            setting.all(|site| site.effects.calls.iter().any(|one| SIZES.contains(&&one[..])))
        };
        let is_board = |variable: &Variable| {
            let is_whole = |change: &&Change| {
                change.grids.iter().any(|grid| grid.sum() == trace.input.sum().into())
            };
            let whole = Vec::from_iter(variable.changes.iter().filter(is_whole));
            // A growing list of results is a square once, and may have that sum by chance.
            let is_chance =
                matches!(whole[..], [only] if !only.grids.iter().any(|grid| trace.is_input(grid)));
            !is_chance && whole.len() * BOARD_CHANGES >= variable.changes.len()
        };
        let sets = |site: SiteId, names: &[String]| {
            code.sites[site].effects.assigns.iter().any(|name| {
                // `Best.n` and a plain `n` are one only where no statement sets that field.
                let is_field =
                    |one: &Site| one.effects.stores && one.effects.assigns.contains(name);
                let may_be_field =
                    || is_field(&code.sites[site]) || !code.sites.iter().any(is_field);
                names.iter().any(|read| {
                    read == name || (read.rsplit('.').next() == Some(name) && may_be_field())
                }) && !trace.variable(name, code.sites[site].function).is_some_and(is_board)
                    && !is_size(name)
            })
        };
        // A move's own variables are not part of it, unless it keeps the printed one up to date.
        let is_move = |function: SiteId| {
            code.is_work[function] && !code.inside(function).any(|site| code.calls_itself(site))
        };
        let gives_to = |site: SiteId, taker: SiteId| {
            let (one, taking) = (&code.sites[site], &code.sites[taker].effects);
            let is_called = code.sites[one.function]
                .name
                .as_ref()
                .is_some_and(|name| taking.calls.contains(name));
            let is_returned = is_called && one.effects.returns() && !one.effects.names.is_empty();
            let is_beside = one.function == code.sites[taker].function
                && !one.effects.only_counts
                && !one.effects.stores;
            let passes_on = taking.returns() || !taking.calls.is_empty();
            match taker == print {
                true => is_returned || sets(site, &taking.reads),
                false => {
                    !is_move(one.function)
                        && (is_returned || (is_beside && passes_on && sets(site, &taking.reads)))
                }
            }
        };
        // From the print back through the variables and the functions that give each line its value.
        let (mut setters, mut takers) = (Vec::new(), vec![print]);
        for _ in 0..DEEPEST {
            let is_next = |site: &SiteId| {
                !setters.contains(site) && takers.iter().any(|&taker| gives_to(*site, taker))
            };
            takers = statements.iter().copied().filter(is_next).collect();
            takers.sort_by_key(|&site| code.sites[site].function == code.sites[print].function);
            setters.extend(&takers);
        }
        Some(Self { code, trace, reached, print, setters })
    }

    fn name_set_by(&self, site: SiteId) -> Option<&'a str> {
        let Effects { assigns, reads, .. } = &self.code.sites[site].effects;
        let set = reads
            .iter()
            .find(|read| assigns.iter().any(|name| read.rsplit('.').next() == Some(name)));
        set.map(String::as_str)
    }

    /// The variables that hold the answer: the nearest to its print, and the farthest. Each that is
    /// followed costs a run.
    pub fn names(&self) -> Vec<&'a str> {
        let mut all = self.setters.iter().filter_map(|&site| self.name_set_by(site));
        let mut names = Vec::from_iter([all.next(), all.next_back()].into_iter().flatten());
        names.dedup();
        names
    }

    /// The statement that changed the right answer into another for the last time.
    fn change(&self, right: i64) -> Option<(SiteId, Note)> {
        let (mut before, mut last) = (FxHashMap::<_, Vec<&Value>>::default(), None);
        // A variable further from the print may rightly start again for each board.
        let nearest = self.names().first().copied();
        for value in self.trace.followed.iter().filter(|value| Some(&value.name[..]) == nearest) {
            let earlier = before.entry((value.site, &value.name)).or_default();
            if !value.is_after {
                earlier.push(value);
            } else if earlier.pop().and_then(Value::number) == Some(right)
                && value.number() != Some(right)
            {
                let note = Note::ChangesAnswer {
                    name: value.name.clone(),
                    from: right,
                    to: value.text.clone(),
                };
                last = Some((value.site, note));
            }
        }
        let (site, note) = last?;
        Some((
            self.code.inside(site).find(|inner| self.setters.contains(inner)).unwrap_or(site),
            note,
        ))
    }

    fn never_ran(&self, site: SiteId) -> bool {
        let reported = self.code.outwards(site).find(|&outer| !self.code.sites[outer].is_quiet);
        self.trace.is_whole && reported.is_some_and(|one| !self.reached.contains(&one))
    }

    pub fn place(&self, right: i64) -> Place {
        let (code, trace, print) = (self.code, self.trace, self.print);
        let at_print = trace.followed.iter().rfind(|one| one.site == print && !one.is_after);
        let at_print = at_print.filter(|one| code.sites[print].effects.reads.contains(&one.name));
        let values = Vec::from_iter(at_print.map(|one| (one.name.clone(), one.text.clone())));
        let prints = trace
            .printed
            .map(|_| Mark { values: values.clone(), ..code.mark(print, Note::Prints) });
        let sure = match at_print.and_then(Value::number) == Some(right) {
            true => Some((print, Mark { values, ..code.mark(print, Note::Prints) })),
            false => self.change(right).map(|(site, note)| (site, code.mark(site, note))),
        };
        if let Some((site, mark)) = sure {
            return crate::crash::around(code, site, vec![mark]);
        }

        // A first value says less than an update.
        let mut setters = self.setters.clone();
        let is_update = |site: &SiteId| code.sites[*site].effects.names.len() > 1;
        if setters.iter().any(|site| is_update(site) && !self.never_ran(*site)) {
            setters.retain(is_update);
        }
        // The answer was lost after the last variable that had it, and before the first that did not.
        let names = self.names();
        let had_it = |name: &str| {
            trace.followed.iter().any(|one| one.name == name && one.number() == Some(right))
        };
        if let Some(name) =
            names.iter().copied().rfind(|name| !had_it(name)).filter(|_| !trace.followed.is_empty())
        {
            setters.sort_by_key(|&site| self.name_set_by(site) != Some(name));
        }
        let is_passed_on = |site: &SiteId| {
            let Effects { calls, jump, .. } = &code.sites[*site].effects;
            (jump.is_some() && calls.is_empty())
                || (jump.is_none()
                    && calls.len() == 1
                    && code.calls_itself(*site)
                    && self.name_set_by(*site) != names.first().copied())
        };
        if !setters.iter().all(is_passed_on) {
            setters.retain(|site| !is_passed_on(site));
        }
        setters.sort_by_key(|site| !is_update(site));
        let first_value =
            setters.last().copied().filter(|site| setters.len() > MOST_MARKS && !is_update(site));
        setters.truncate(MOST_MARKS - usize::from(first_value.is_some()));
        setters.extend(first_value);
        let first = setters.first().copied().unwrap_or(print);
        let is_beside = |&site: &SiteId| code.sites[site].function == code.sites[first].function;
        let last = setters.iter().copied().filter(is_beside).max().unwrap_or(first);
        // The loops and conditions round it decide which values it gets to see.
        let is_near = |&outer: &SiteId| outer != 0 && code.is_short(outer);
        let outer = code.outwards(first).take_while(is_near).last().unwrap_or(first);
        let mut place = code.place(outer, if code.contains(outer, last) { outer } else { last });
        let note = |site: SiteId| match code.sites[site].is_quiet {
            _ if self.never_ran(site) => Note::NeverSetsAnswer,
            true => Note::MaySetAnswer,
            false => Note::SetsAnswer,
        };
        place.marks.extend(setters.iter().map(|&site| code.mark(site, note(site))));
        place.marks.extend(prints);
        place
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Language;
    use crate::tests::probe::Probe;
    use crate::tests::{line, numbered};

    #[test]
    fn the_update_of_a_returned_value_is_marked_and_may_never_have_run() {
        let source =
            "def f():\n    best = 0\n    best = max(best, tile)\n    return best\nprint(f())\n";
        let code = &Code::new(Language::Python, source);
        let marks = |statement, is_whole| {
            let mut probe = Probe::new(code, &numbered(0));
            probe.holds("board", &numbered(0)).at("print").enter("f", 0).at(statement).leave();
            let trace = Trace { is_whole, ..probe.trace() };
            let marks = Answer::find(code, &trace).unwrap().place(16).marks;
            Vec::from_iter(marks.into_iter().map(|mark| (line(code, mark.line), mark.note)))
        };
        let update = "best = max(best, tile)";
        assert_eq!(marks(update, true), [(update, Note::SetsAnswer)]);
        assert_eq!(marks("best = 0", true), [(update, Note::NeverSetsAnswer)]);
        assert_eq!(marks("best = 0", false), [(update, Note::SetsAnswer)]);
    }
}
