//! Where the value that a program prints is set.

use rustc_hash::FxHashSet;

use crate::code::{Kind, SiteId};
use crate::trace::Trace;
use crate::{Code, Note, Place};

/// Enough for a line in each of the four directions. More would hide the code.
const MOST_MARKS: usize = 4;

pub(crate) fn place(code: &Code, trace: &Trace) -> Option<Place> {
    let reached = FxHashSet::from_iter(trace.sites());
    let is_print = |&site: &SiteId| {
        code.sites[site].kind == Kind::Statement && code.sites[site].effects.prints
    };
    let print = trace.sites().rfind(is_print)?;

    // A line that never runs matters too, if its function does.
    let statements = (0..code.sites.len()).filter(|&site| {
        let site = &code.sites[site];
        site.kind == Kind::Statement && (site.function == 0 || reached.contains(&site.function))
    });
    let statements = Vec::from_iter(statements);
    let names = &code.sites[print].effects.names;
    let sets = |site: &SiteId| {
        let site = &code.sites[*site];
        let is_returned = site.effects.returns
            && code.sites[site.function].name.as_ref().is_some_and(|name| names.contains(name));
        is_returned
            || site.effects.assigns.iter().any(|name| {
                names.contains(name) && trace.variables.iter().all(|one| one.name != *name)
            })
    };
    let mut setters = Vec::from_iter(statements.iter().copied().filter(sets));
    // What a function returns is often set further up in it.
    let returned = Vec::from_iter(
        setters
            .iter()
            .map(|&site| &code.sites[site])
            .filter(|site| site.effects.returns && site.effects.calls.is_empty()),
    );
    setters.extend(statements.iter().filter(|&&site| {
        let site = &code.sites[site];
        returned.iter().any(|one| {
            one.function == site.function
                && site.effects.assigns.iter().any(|name| one.effects.names.contains(name))
        })
    }));
    // A first value says less than an update.
    let is_update = |site: &SiteId| code.sites[*site].effects.names.len() > 1;
    if setters.iter().any(is_update) {
        setters.retain(is_update);
    }
    setters.sort_by_key(|&site| (code.sites[site].function == code.sites[print].function, site));
    setters.dedup();
    setters.truncate(MOST_MARKS);

    let first = setters.first().copied().unwrap_or(print);
    let is_beside = |&site: &SiteId| code.sites[site].function == code.sites[first].function;
    let last = setters.iter().copied().filter(is_beside).max().unwrap_or(first);
    // The loops and conditions round it decide which values it gets to see.
    let is_near =
        |&outer: &SiteId| code.sites[outer].kind != Kind::Function && code.is_short(outer);
    let outer = code.outwards(first).take_while(is_near).last().unwrap_or(first);
    let mut place = code.place(outer, if code.contains(outer, last) { outer } else { last });
    place.marks.extend(setters.iter().map(|&site| {
        let reported = code.outwards(site).find(|&outer| !code.sites[outer].is_quiet);
        let never_ran = trace.is_whole && reported.is_some_and(|one| !reached.contains(&one));
        code.mark(site, if never_ran { Note::NeverSetsAnswer } else { Note::SetsAnswer })
    }));
    place.marks.extend(trace.printed.map(|_| code.mark(print, Note::Prints)));
    Some(place)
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
            let marks = place(code, &Trace { is_whole, ..probe.trace() }).unwrap().marks;
            Vec::from_iter(marks.iter().map(|mark| (line(code, mark.line), mark.note)))
        };
        let update = "best = max(best, tile)";
        assert_eq!(marks(update, true), [(update, Note::SetsAnswer)]);
        assert_eq!(marks("best = 0", true), [(update, Note::NeverSetsAnswer)]);
        assert_eq!(marks("best = 0", false), [(update, Note::SetsAnswer)]);
    }
}
