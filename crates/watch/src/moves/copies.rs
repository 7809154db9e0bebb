//! How the board that a search had reached came to be changed before its next move.

use crate::code::{Kind, Site, SiteId};
use crate::steps::Step;
use crate::trace::{Time, Trace, Variable};
use crate::{Code, Grid, Mark, Note};

/// How many of a call's statements before a move are looked through. The copy is made among them.
const LOOK_BACK: usize = 3000;

/// Rows that are shared show within the first few moves.
const EARLIER_STEPS: usize = 8;

/// One statement of the search, from its start to the start of the next.
#[derive(Clone, Copy)]
struct Span {
    site: SiteId,
    start: Time,
    end: Time,
}

struct History<'a> {
    code: &'a Code,
    trace: &'a Trace,
    spans: Vec<Span>,
    variables: Vec<&'a Variable>,
}

/// The lines that made two variables share their rows, that overwrote a saved board, or that changed
/// the board for good, before `time` in a step.
pub(crate) fn marks(code: &Code, step: &Step<'_>, time: Time, steps: &[Step<'_>]) -> Vec<Mark> {
    let history = History::before(code, step, time);
    let given = Vec::from_iter(step.given(code).into_iter().map(|(_, grid)| grid));
    // The board may have been spoilt in an earlier call, as when each sequence has its own.
    let earlier =
        steps.iter().filter(|one| std::ptr::eq(one.trace, step.trace) && one.end <= step.start);
    let shared_earlier = || earlier.take(EARLIER_STEPS).find_map(|one| shared(code, one));
    let found =
        history.shared().or_else(|| history.overwritten(&step.before)).or_else(shared_earlier);
    found.or_else(|| history.changed(&step.before, &given)).unwrap_or_default()
}

/// The first of those alone.
pub(crate) fn shared(code: &Code, step: &Step<'_>) -> Option<Vec<Mark>> {
    History::before(code, step, step.end).shared()
}

impl<'a> History<'a> {
    fn before(code: &'a Code, step: &Step<'a>, time: Time) -> Self {
        let trace = step.trace;
        let own = trace.own(trace.call_at(step.start));
        let own = &own[..own.len().min(own.partition_point(|one| one.0 <= time) + 1)];
        let spans =
            own.windows(2).map(|pair| Span { site: pair[0].1, start: pair[0].0, end: pair[1].0 });
        let function = own.first().map_or(0, |one| code.sites[one.1].function);
        let is_in_scope = |one: &&Variable| {
            !one.is_returned()
                && trace
                    .variable(&one.name, function)
                    .is_some_and(|meant| std::ptr::eq(meant, *one))
        };
        let spans = spans.skip(own.len().saturating_sub(LOOK_BACK)).collect();
        Self { code, trace, spans, variables: trace.variables.iter().filter(is_in_scope).collect() }
    }

    fn names(&self, site: SiteId, variable: &Variable) -> bool {
        let is_named = |one: &Site| one.effects.names.contains(&variable.name);
        match self.code.sites[site].kind {
            Kind::Loop => self.code.has_inside(site, is_named),
            _ => is_named(&self.code.sites[site]),
        }
    }

    /// Until the probe looks again, a local variable shows its value in a deeper call.
    fn is_seen_after(&self, span: Span, variable: &Variable) -> bool {
        let site = &self.code.sites[span.site];
        let has_look = site.kind == Kind::Statement && site.effects.jump.is_none();
        variable.owner == 0 || has_look || !self.code.calls_itself(span.site)
    }

    /// A statement changed two variables alike, and named only one.
    fn shared(&self) -> Option<Vec<Mark>> {
        let are_equal = |[a, b]: [&Variable; 2], time| {
            a.grids_at(time).len() == 1 && a.grids_at(time) == b.grids_at(time)
        };
        let pairs = Vec::from_iter(
            self.variables.iter().flat_map(|&a| self.variables.iter().map(move |&b| [a, b])),
        );
        self.spans.iter().enumerate().find_map(|(index, span)| {
            let is_changed = |one: &Variable| one.grids_at(span.start) != one.grids_at(span.end);
            let first_change =
                |one: &'a Variable| one.changes[one.changed(span.start, span.end)].first();
            pairs.iter().find_map(|&[changed, other]| {
                let are_alike = changed.name != other.name
                    && is_changed(other)
                    && [span.start, span.end].iter().all(|&time| are_equal([changed, other], time));
                // A function that is called may name a global or a static variable by itself.
                let change = first_change(other).filter(|_| are_alike)?;
                let is_unnamed = !self.names(span.site, other)
                    && !self.code.calls_itself(span.site)
                    && (other.owner != 0 || !self.names(change.site, other));
                let made = self.spans[..index]
                    .iter()
                    .rfind(|made| is_unnamed && self.joins(made.site, changed, other))
                    .filter(|made| are_equal([changed, other], made.end))?;
                let note = Note::Shares(changed.name.clone(), other.name.clone());
                Some(vec![
                    self.code.mark(self.innermost(*made), note),
                    self.code.mark(span.site, Note::ChangesBoth),
                ])
            })
        })
    }

    /// Whether a statement may give one variable the rows of the other.
    fn joins(&self, site: SiteId, a: &Variable, b: &Variable) -> bool {
        let effects = &self.code.sites[site].effects;
        let sets = |one: &Variable| effects.assigns.contains(&one.name);
        let (names_both, calls) =
            (self.names(site, a) && self.names(site, b), !effects.calls.is_empty());
        let gives = if sets(a) || sets(b) {
            names_both || calls
        } else {
            names_both && calls && effects.assigns.is_empty()
        };
        self.code.sites[site].kind == Kind::Statement && !self.code.is_work[site] && gives
    }

    /// Where a statement only calls a function to copy a board, the line in that which copies it.
    fn innermost(&self, span: Span) -> SiteId {
        let mut inner = (span.start + 1..span.end).filter_map(|time| self.trace.site(time));
        let copies = |&site: &SiteId| {
            let one = &self.code.sites[site];
            let takes_rows = one.effects.stores
                && self.code.outwards(site).any(|outer| self.code.sites[outer].kind == Kind::Loop);
            one.kind == Kind::Statement
                && (takes_rows || (one.effects.returns() && one.effects.names.len() > 1))
        };
        inner.rfind(copies).unwrap_or(span.site)
    }

    /// A variable was given the board, and a deeper call gave it another.
    fn overwritten(&self, reached: &Grid) -> Option<Vec<Mark>> {
        let code = self.code;
        let mut calls = self.spans.iter().filter(|span| code.calls_itself(span.site));
        calls.find_map(|&call| {
            // The board that is moved changes too, but by code that moves tiles.
            let is_move = |site: SiteId| {
                let is_in_move = |outer: SiteId| {
                    code.is_work[outer]
                        && !code.contains(outer, call.site)
                        && !code.calls_itself(outer)
                };
                code.outwards(site).any(is_in_move)
            };
            let saved = self.variables.iter().find(|one| {
                let changes = &one.changes[one.changed(call.start, call.end)];
                holds(one, call.start, reached)
                    && !holds(one, call.end, reached)
                    && self.is_seen_after(call, one)
                    && !changes.iter().any(|change| is_move(change.site))
            })?;
            let saves = |&site: &SiteId| {
                let Site { kind, effects, .. } = &code.sites[site];
                let is_target = if effects.assigns.is_empty() {
                    &effects.reads[..effects.reads.len().min(1)]
                } else {
                    &effects.assigns
                };
                *kind == Kind::Statement
                    && !code.is_work[site]
                    && effects.reads.iter().any(|name| {
                        *name != saved.name
                            && self.trace.variables.iter().any(|one| one.name == *name)
                    })
                    && is_target.contains(&saved.name)
            };
            let ran = (self.spans[0].start..call.start).filter_map(|time| self.trace.site(time));
            let with_quiet = |site| {
                code.inside(site).filter(move |&inner| inner == site || code.sites[inner].is_quiet)
            };
            let site = ran.flat_map(with_quiet).find(saves)?;
            Some(vec![code.mark(site, Note::Overwritten(saved.name.clone()))])
        })
    }

    /// The statement that took the board from a variable, or that gave the move its wrong board.
    fn changed(&self, reached: &Grid, given: &[&Grid]) -> Option<Vec<Mark>> {
        let (code, now) = (self.code, *self.spans.last()?);
        let lost = self.variables.iter().filter(|one| !holds(one, now.start, reached));
        let changes = lost.filter_map(|variable| {
            let is_used = variable
                .grids_at(now.start)
                .iter()
                .any(|grid| given.iter().any(|one| one.is_like(grid)));
            let is_changed = |span: &&Span| match variable.grids_at(span.start) {
                [old] => !holds(variable, span.end, old),
                old => old != variable.grids_at(span.end),
            };
            let is_copy = |span: &&Span| {
                !code.is_work[span.site]
                    && is_used
                    && span.start < now.start
                    && (variable.owner == 0 || self.names(span.site, variable))
            };
            let copy = self.spans.iter().rev().skip(1).find(is_changed).filter(is_copy);
            let (span, note) = match copy {
                Some(span) => (span, Note::Gives(variable.name.clone())),
                None => (
                    self.spans.iter().rfind(|span| holds(variable, span.start, reached))?,
                    Note::Changes(variable.name.clone()),
                ),
            };
            let is_read = self.names(now.site, variable)
                && !code.sites[now.site].effects.assigns.contains(&variable.name);
            let rank = (
                is_used,
                is_read,
                // A spare copy may hold the same board, but the move does not change that one.
                !variable.changed(now.start, now.end).is_empty(),
                self.names(span.site, variable),
                variable.is_given(),
                span.start,
            );

            (self.is_seen_after(*span, variable) && (is_used || variable.is_given()))
                .then(|| (rank, code.mark(span.site, note)))
        });
        changes.max_by_key(|(rank, _)| *rank).map(|(_, mark)| vec![mark])
    }
}

fn holds(variable: &Variable, time: Time, board: &Grid) -> bool {
    matches!(variable.grids_at(time), [only] if only.is_like(board))
}
