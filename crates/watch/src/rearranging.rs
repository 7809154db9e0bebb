//! Code that rotates, flips or copies a board.
//!
//! It is known by what it does: each cell of its result comes from one fixed cell, whatever the
//! tiles are. If those cells do not make one of the eight orientations, the code is wrong, and no
//! shape is needed to tell.

use std::collections::BTreeMap;
use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;
use slide2048_engine::Board;

use crate::code::{Kind, Site, SiteId};
use crate::grid::Symmetry;
use crate::trace::{Time, Trace, Variable};
use crate::{Code, Fault, Grid, Mark, Note, Observation, Place, Tie, Turning};

/// The side of the boards that show a pattern. On a narrower one, too much fits by chance.
const SIDE: usize = 3;
/// How many runs of one piece of code are looked at in a trace, evenly spread.
const SAMPLE: usize = 40;
/// Fewer different boards may fit a pattern by chance.
const LEAST_BOARDS: usize = 4;

/// One run of a function, a loop or a statement.
#[derive(Clone, Copy)]
struct Run<'a> {
    trace: &'a Trace,
    site: SiteId,
    start: Time,
    end: Time,
}

/// A board that a run had, and the one that it then left in a variable.
#[derive(Clone, Copy)]
struct Sample<'a> {
    run: Run<'a>,
    from: &'a Grid,
    /// What that variable held until then.
    old: Option<&'a Grid>,
    to: &'a Grid,
}

pub(crate) struct Rearrangement<'a> {
    pub site: SiteId,
    /// `None` if the result is not the same board in any orientation.
    pub symmetry: Option<Symmetry>,
    /// Whether every tile that it takes stays in its cell.
    is_copy: bool,
    samples: Vec<Sample<'a>>,
}

/// The runs that may do no more than to move cells, by their site and their arguments.
fn runs<'a>(code: &Code, trace: &'a Trace) -> BTreeMap<(SiteId, &'a [u64]), Vec<Run<'a>>> {
    let is_plain = |site: SiteId| {
        !code.inside(site).any(|inner| {
            let Site { kind, effects, .. } = &code.sites[inner];
            let calls_work = code.is_work[inner] && !effects.calls.is_empty();
            effects.doubles || (*kind == Kind::Statement && (effects.chooses || calls_work))
        })
    };
    let mut runs = BTreeMap::<_, Vec<_>>::new();
    for call in trace.calls.iter().filter(|call| call.end != Time::MAX) {
        let run = Run { trace, site: call.function, start: call.start + 1, end: call.end };
        runs.entry((call.function, &call.arguments[..])).or_default().push(run);
    }
    for change in trace.variables.iter().flat_map(|variable| &variable.changes) {
        let (site, end) = (change.site, change.time);
        let is_whole = match code.sites[site].kind {
            Kind::Loop => true,
            Kind::Statement => !code.sites[site].effects.stores,
            _ => false,
        };
        if is_whole && end > 0 && trace.site(end - 1) == Some(site) {
            runs.entry((site, &[])).or_default().push(Run { trace, site, start: end - 1, end });
        }
    }
    runs.retain(|&(site, _), _| is_plain(site));
    runs
}

impl<'a> Run<'a> {
    /// The samples, each with its two variables.
    fn samples(self, code: &Code) -> Vec<([(SiteId, &'a str); 2], Sample<'a>)> {
        let (function, is_call) =
            (code.sites[self.site].function, code.sites[self.site].kind == Kind::Function);
        let only = |variable: &'a Variable, time| {
            Some(variable.grids_at(time)).filter(|grids| grids.len() == 1)?.first()
        };
        let in_scope =
            || self.trace.variables.iter().filter(|one| one.owner == 0 || one.owner == function);
        let mut samples = Vec::new();
        for result in in_scope().filter(|one| !one.changed(self.start, self.end).is_empty()) {
            for given in in_scope().filter(|one| !one.is_returned() && (!is_call || one.is_given()))
            {
                if let (Some(from), Some(to)) = (only(given, self.start), only(result, self.end)) {
                    let sample = Sample { run: self, from, old: only(result, self.start), to };
                    samples.push(([result, given].map(|one| (one.owner, &one.name[..])), sample));
                }
            }
        }
        samples
    }

    /// The same for runs that reach the same sites.
    fn course(self) -> u64 {
        let sites = Vec::from_iter((self.start..self.end).map(|time| self.trace.site(time)));
        FxBuildHasher.hash_one(sites)
    }
}

/// For each cell of the result, the cells that it may come from. One that is never written has none.
fn pattern(samples: &[Sample<'_>]) -> Option<Vec<Vec<usize>>> {
    let sources = |cell: usize| {
        let made = |sample: &Sample<'_>| sample.to.cells()[cell];
        let from =
            |&source: &usize| samples.iter().all(|one| made(one) == one.from.cells()[source]);
        let is_kept = |one: &Sample<'_>| one.old.is_some_and(|old| old.cells()[cell] == made(one));
        let is_empty = samples.iter().all(|one| made(one) == 0);
        let sources = Vec::from_iter((0..SIDE * SIDE).filter(|source| !is_empty && from(source)));
        (is_empty || !sources.is_empty() || samples.iter().all(is_kept)).then_some(sources)
    };
    (0..SIDE * SIDE).map(sources).collect()
}

impl<'a> Rearrangement<'a> {
    fn of(site: SiteId, samples: Vec<Sample<'a>>) -> Option<Self> {
        let mut wide =
            Vec::from_iter(samples.iter().copied().filter(|one| one.from.side() == SIDE));
        wide.sort_by_key(|one| one.from);
        wide.dedup_by_key(|one| (one.from, one.to));
        let symmetry =
            Symmetry::all().find(|&way| wide.iter().all(|one| one.from.turns_into(one.to, way)));
        let course = wide.first()?.run.course();
        if wide.len() < LEAST_BOARDS || wide.iter().any(|one| one.run.course() != course) {
            return None;
        }
        let pattern = pattern(&wide)?;
        let is_copy =
            pattern.iter().enumerate().all(|(cell, from)| from.is_empty() || from.contains(&cell));
        // Code that changes one row, one column or two cells is a part of something larger.
        let is_changed = |&cell: &usize| {
            wide.iter()
                .any(|one| one.old.is_none_or(|old| old.cells()[cell] != one.to.cells()[cell]))
        };
        let written = Vec::from_iter(
            (0..SIDE * SIDE).filter(is_changed).filter(|&cell| !pattern[cell].is_empty()),
        );
        let spans =
            |line: fn(usize) -> usize| written.iter().any(|&cell| line(cell) != line(written[0]));
        let is_whole =
            written.len() >= SIDE && spans(|cell| cell / SIDE) && spans(|cell| cell % SIDE);
        (symmetry.is_some() || is_whole).then_some(Self { site, symmetry, is_copy, samples })
    }

    /// The statement that does it, if one stands out.
    pub fn mark(&self, code: &Code) -> Mark {
        let writes = |&site: &SiteId| {
            let reported = code.outwards(site).find(|&outer| !code.sites[outer].is_quiet);
            let Run { trace, start, end, .. } = self.samples[0].run;
            let has_run = (start..end).any(|time| trace.site(time) == reported);
            code.sites[site].kind == Kind::Statement && code.sites[site].effects.stores && has_run
        };
        let note = self.symmetry.map_or(Note::Spoils, |symmetry| Note::Rearranges(symmetry.into()));
        code.mark(code.inside(self.site).find(writes).unwrap_or(self.site), note)
    }

    /// Its function if that is short, since a rotation is read as a whole.
    pub fn place(&self, code: &Code) -> Place {
        crate::crash::around(code, self.site, vec![self.mark(code)])
    }
}

/// The innermost come first.
#[inline(never)]
pub(crate) fn all<'a>(code: &Code, traces: &'a [Trace]) -> Vec<Rearrangement<'a>> {
    let mut samples = BTreeMap::<_, BTreeMap<_, Vec<_>>>::new();
    for (key, runs) in traces.iter().flat_map(|trace| runs(code, trace)) {
        for run in runs.iter().step_by(runs.len().div_ceil(SAMPLE) | 1) {
            for ([result, given], sample) in run.samples(code) {
                samples.entry((key, result)).or_default().entry(given).or_default().push(sample);
            }
        }
    }
    let mut found = Vec::from_iter(samples.into_iter().filter_map(|(((site, _), _), by_given)| {
        let each = by_given.into_values().filter_map(|samples| Rearrangement::of(site, samples));
        each.min_by_key(|one| one.symmetry.is_none())
    }));
    found.sort_by_key(|one| {
        (one.samples[0].run.end, one.samples[0].run.end - one.samples[0].run.start)
    });
    found
}

/// The first code that spoils a board which it should only have rotated, flipped or copied.
pub(crate) fn broken(code: &Code, traces: &[Trace], failing: &Board) -> Option<Observation> {
    all(code, traces).iter().filter(|one| one.symmetry.is_none()).find_map(|found| {
        let spoilt = || {
            let is_board = |one: &&Sample<'_>| one.from.sum() == one.run.trace.input.sum().into();
            found.samples.iter().filter(is_board).filter(|one| !one.from.is_like(one.to))
        };
        let is_failing = |one: &Sample<'_>| one.run.trace.input == *failing;
        let sample =
            spoilt().min_by_key(|one| (!is_failing(one), one.from.side(), one.run.start))?;
        let fault = Fault::Spoilt {
            before: sample.from.to_board()?,
            after: sample.to.clone(),
            is_copy: found.is_copy,
        };
        let mut seen = Observation::new(&sample.run.trace.input, fault, Some(found.place(code)));
        seen.context.tie = if is_failing(sample) { Tie::Same } else { Tie::Unknown };
        Some(seen)
    })
}

impl From<Symmetry> for Turning {
    fn from(symmetry: Symmetry) -> Self {
        match symmetry.0 {
            0 => Self::Nothing,
            1 => Self::UpsideDown,
            2 => Self::LeftToRight,
            3 => Self::HalfTurn,
            5 | 6 => Self::QuarterTurn,
            _ => Self::Diagonal,
        }
    }
}
