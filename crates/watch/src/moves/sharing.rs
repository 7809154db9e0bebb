//! Two variables that have the very same rows. In a close look, a probe gives a board's value as
//! `@` and a number that stands for one of its rows.

use crate::code::{Kind, SiteId};
use crate::request::Mode;
use crate::steps::Step;
use crate::trace::Trace;
use crate::values::Value;
use crate::{Code, Mark, Note};

/// How many events from the first step on are looked at. A search copies and restores among them.
const EVENTS: usize = 5000;
/// The copy for the first move is made at most so many events before its step.
const LEAD: usize = 200;

/// The close look that shows whether the boards of a run share their rows.
pub(crate) fn close_look(trace: &Trace, steps: &[Step<'_>]) -> Option<Mode> {
    let start = steps.iter().find(|step| std::ptr::eq(step.trace, trace))?.start;
    trace.close_look(start.saturating_sub(LEAD)..trace.events.len().min(start + EVENTS))
}

/// The statement that gave one variable a row of another, and a move that then wrote to that row.
pub(crate) fn marks(code: &Code, trace: &Trace) -> Option<Vec<Mark>> {
    let rows = Vec::from_iter(
        trace.values.iter().filter(|one| one.text.starts_with('@') && one.site < code.sites.len()),
    );
    let is_read = |value: &Value| code.sites[value.site].effects.reads.contains(&value.name);
    let mut moments =
        rows.chunk_by(|a, b| (a.time, a.site, a.is_after) == (b.time, b.site, b.is_after));
    moments.find_map(|moment| {
        let (site, effects) = (moment[0].site, &code.sites[moment[0].site].effects);
        let is_copy =
            moment[0].is_after && code.sites[site].kind == Kind::Statement && !code.is_work[site];
        let target = moment.iter().find(|one| {
            is_copy
                && effects
                    .assigns
                    .first()
                    .is_some_and(|name| one.name.rsplit('.').next() == Some(name))
        })?;
        let source = moment
            .iter()
            .find(|one| one.name != target.name && one.text == target.text && is_read(one))?;
        let mut later = rows
            .iter()
            .filter(|one| one.time > target.time && one.text == target.text && is_read(one));
        let write = later.find(|one| {
            let effects = &code.sites[one.site].effects;
            one.is_after
                && effects.sets_cell
                && effects.assigns.first().map(|name| &name[..]) == one.name.split('.').next()
        })?;
        // It does harm only if the source is used again with that row.
        let is_kept = |name: &String| {
            let function = code.sites[site].function;
            let mut again = rows.iter().filter(|one| {
                one.time > write.time
                    && one.name == *name
                    && !one.is_after
                    && code.sites[one.site].function == function
                    && is_read(one)
            });
            again.any(|one| one.text == target.text)
        };
        let shares = Note::Shares(target.name.clone(), source.name.clone());
        let marks = [
            Some(code.mark(site, shares)),
            copier(code, site),
            Some(code.mark(write.site, Note::ChangesBoth)),
        ];
        is_kept(&source.name).then(|| marks.into_iter().flatten().collect())
    })
}

/// The one statement of the program's own function that a statement calls to copy a board.
fn copier(code: &Code, site: SiteId) -> Option<Mark> {
    let is_called = |&function: &SiteId| {
        code.sites[function]
            .name
            .as_ref()
            .is_some_and(|name| code.sites[site].effects.calls.contains(name))
    };
    let function = (1..code.sites.len()).find(is_called)?;
    (code.inside(function).len() == 2).then(|| code.mark(function + 1, Note::Copies))
}
