//! A loop or a recursion that does not end.
//!
//! The probe gives up on one that goes on too long, and reports the *tail*: the next few thousand
//! sites, each with the depth of its call and with its values.

use rustc_hash::{FxHashMap, FxHashSet};
use slide2048_engine::Board;

use crate::code::{Kind, SiteId};
use crate::crash::around;
use crate::request::{Mode, Patience};
use crate::values::Value;
use crate::{Code, CrashKind, Fault, Mark, Note, Observation, Request, Runaway};

/// Fewer turns or calls than this in a tail do not show that a value stays the same.
const LEAST_REPEATS: usize = 5;
/// A sentence names no more variables than this.
const MOST_NAMES: usize = 3;

/// Runs the probed copy on a board where the program crashed or did not end. `run` gives the trace,
/// unless the run was stopped or crashed before the probe gave up.
pub fn runaway(
    code: &Code,
    board: &Board,
    run: &mut dyn FnMut(&Request) -> Option<String>,
) -> Option<Observation> {
    let mut trace_with = |patience| run(&Request::new(board, Mode::Silent(patience)));
    let read = |trace: &str, patience| Tail::read(code, trace)?.runaway(board, patience);
    let trace = trace_with(Patience::SHORT).filter(|trace| has_given_up(trace))?;
    let early = read(&trace, Patience::SHORT);
    if early
        .as_ref()
        .is_some_and(|seen| matches!(&seen.fault, Fault::Runaway(one) if one.is_endless))
    {
        return early;
    }
    // What is only long may end, and something after it may not.
    match trace_with(Patience::LONG) {
        Some(trace) => read(&trace, Patience::LONG),
        None => early,
    }
}

/// Whether a probe gave up on a loop or a recursion.
pub fn has_given_up(trace: &str) -> bool {
    trace.lines().any(|line| line.starts_with(['@', '^']))
}

struct Tail<'a> {
    code: &'a Code,
    /// The body of the loop, or `None` for a recursion.
    turn: Option<SiteId>,
    sites: Vec<SiteId>,
    /// The values before each site.
    values: Vec<Value>,
    /// The site at which each call that never came back went deeper.
    going_deeper: Vec<SiteId>,
}

impl<'a> Tail<'a> {
    fn read(code: &'a Code, trace: &str) -> Option<Self> {
        let site =
            |word: &str| word.parse().ok().filter(|site| (1..code.sites.len()).contains(site));
        let mut lines =
            trace[..trace.rfind('\n')?].lines().skip_while(|line| !line.starts_with(['@', '^']));
        let turn = lines.next()?.strip_prefix("@ ").and_then(site);
        let mut reached = Vec::<(SiteId, usize, Vec<Value>)>::new();
        for line in lines {
            match (line.split_once(' '), Value::read(line), reached.last_mut()) {
                (_, Some(value), Some(last)) => last
                    .2
                    .extend((!value.is_after && !value.text.starts_with('@')).then_some(value)),
                (Some((word, depth)), ..) => reached.extend(
                    site(word)
                        .zip(depth.parse().ok())
                        .map(|(site, depth)| (site, depth, Vec::new())),
                ),
                _ => {}
            }
        }
        // Of a recursion, only the calls that never came back count, and the last site of each.
        let (mut lowest, mut sites, mut values, mut going_deeper) =
            (usize::MAX, Vec::new(), Vec::new(), Vec::new());
        for (site, depth, seen) in reached.into_iter().rev() {
            if depth < lowest {
                going_deeper.push(site);
            }
            lowest = lowest.min(depth);
            if turn.is_some()
                || depth == lowest
                    && going_deeper.last().is_some_and(|&call| code.calls_itself(call))
            {
                sites.push(site);
                values.extend(seen);
            }
        }
        Some(Self { code, turn, sites, values, going_deeper })
    }

    fn count(&self, site: SiteId) -> usize {
        self.sites.iter().filter(|&&one| one == site).count()
    }

    /// The value that a name had each time that a site was reached, if that never changed.
    fn steady(&self, site: SiteId, name: &str) -> Option<&str> {
        let mut values = self.values.iter().filter(|one| one.site == site && one.name == name);
        let first = values.next()?;
        (values.clone().count() >= LEAST_REPEATS && values.all(|one| one.text == first.text))
            .then_some(&first.text)
    }

    /// What the tests of a function or a loop read: each name, and its value if that stays the same.
    fn tested(&self, outer: SiteId) -> Vec<(SiteId, &'a String, Option<&str>)> {
        let (code, mut tested) = (self.code, Vec::new());
        for test in code.inside(outer).filter(|&site| code.sites[site].effects.has_test) {
            let at = match code.sites[test].kind {
                Kind::Arm => code.sites[test].parent,
                Kind::Loop => test + 1,
                _ => continue,
            };
            let is_seen =
                |name: &&String| self.values.iter().any(|one| one.site == at && one.name == **name);
            let reads = code.sites[test].effects.reads.iter().filter(is_seen);
            tested.extend(reads.map(|name| (test, name, self.steady(at, name))));
        }
        tested
    }

    fn runaway(&self, board: &Board, patience: Patience) -> Option<Observation> {
        let (runaway, site, marks) = match self.turn {
            Some(turn) => self.looping(turn - 1, patience)?,
            None => self.recursing(patience)?,
        };
        Some(Observation::new(board, Fault::Runaway(runaway), Some(around(self.code, site, marks))))
    }

    fn looping(&self, site: SiteId, patience: Patience) -> Option<(Runaway, SiteId, Vec<Mark>)> {
        let code = self.code;
        let is_elsewhere = |&one: &SiteId| {
            code.sites[one].function == code.sites[site].function
                && (one == site || !code.contains(site, one))
        };
        let has_ended = self.sites.iter().any(is_elsewhere);
        let tested = self.tested(site);
        let head = Vec::from_iter(tested.iter().filter(|one| one.0 == site));
        // A test that reads nothing which we see, as `while True`, leaves it to those inside.
        let deciding = if head.is_empty() { tested.iter().collect() } else { head };
        let is_steady = !deciding.is_empty() && deciding.iter().all(|one| one.2.is_some());
        let reads_only_those =
            code.sites[site].effects.calls.is_empty() || tested.iter().all(|one| one.2.is_some());
        let is_set_inside =
            |name: &String| code.has_inside(site, |one| one.effects.assigns.contains(name));
        let mut steady = Vec::from_iter(
            deciding.iter().filter(|_| is_steady).filter_map(|one| Some((one.1, one.2?))),
        );
        // A limit that is not meant to change says less than a counter that is.
        if steady.iter().any(|one| is_set_inside(one.0)) {
            steady.retain(|one| is_set_inside(one.0));
        }
        let runaway = Runaway {
            cause: CrashKind::EndlessLoop,
            count: patience.turns,
            is_endless: !has_ended && is_steady && reads_only_those,
            steady: named(steady),
        };
        let goes_back = code.inside(site).find(|&one| {
            code.sites[one].effects.jump == Some(crate::code::Jump::Continue)
                && code.outwards(one).find(|&outer| code.sites[outer].kind == Kind::Loop)
                    == Some(site)
                && self.count(one) + 1 >= self.count(site + 1)
        });
        let marks = [
            Some(code.mark(site, Note::Repeats)),
            goes_back.map(|one| code.mark(one, Note::GoesBack)),
        ];
        // One that counts its turns may well be meant to take so many.
        let counts = tested.iter().any(|one| one.0 == site && one.2.is_none())
            && code.sites[site].effects.calls.is_empty();
        let is_long = !has_ended && (!counts || patience == Patience::LONG);
        is_long.then(|| (runaway, site, marks.into_iter().flatten().collect()))
    }

    fn recursing(&self, patience: Patience) -> Option<(Runaway, SiteId, Vec<Mark>)> {
        let code = self.code;
        let mut counts = FxHashMap::<SiteId, usize>::default();
        self.going_deeper.iter().for_each(|&site| *counts.entry(site).or_default() += 1);
        let calls = counts.keys().copied().filter(|&site| code.calls_itself(site));
        let call = calls.max_by_key(|site| (counts[site], *site))?;
        let (function, tested) =
            (code.sites[call].function, self.tested(code.sites[call].function));
        // The tests that may stop it: those that lead to the call, or to a `return`.
        let stops = |test: SiteId| {
            code.sites[test].kind == Kind::Arm
                && (code.contains(test, call) || code.has_inside(test, |one| one.effects.returns()))
        };
        let stopping = Vec::from_iter(tested.into_iter().filter(|one| stops(one.0)));
        let steady = Vec::from_iter(stopping.iter().filter_map(|one| Some((one.1, one.2?))));
        let has_test = code.inside(function).any(stops) || code.sites[call].effects.chooses;
        let is_steady = !stopping.is_empty() && steady.len() == stopping.len();
        let runaway = Runaway {
            cause: CrashKind::EndlessRecursion,
            count: patience.calls,
            is_endless: is_steady || !has_test || patience == Patience::LONG,
            steady: named(if is_steady { steady } else { Vec::new() }),
        };
        let marks = [Some(code.mark(call, Note::CallsAgain)), self.first_false_test(call)];
        Some((runaway, call, marks.into_iter().flatten().collect()))
    }

    /// The first test that each call passed by on its way to the next, with what it saw as the tail began.
    fn first_false_test(&self, call: SiteId) -> Option<Mark> {
        let (code, function) = (self.code, self.code.sites[call].function);
        let arm = (function + 1..call).find(|&arm| {
            let (site, choice) = (&code.sites[arm], code.sites[arm].parent);
            (site.kind, choice + 1) == (Kind::Arm, arm)
                && site.effects.has_test
                && code.sites[choice].parent == function
                && self.count(choice) >= LEAST_REPEATS
                && self.count(arm) == 0
        })?;
        let number = |name: &String| {
            let mut seen = self.values.iter().filter(|one| one.site == arm - 1);
            Some((name.clone(), seen.rfind(|one| one.name == *name)?.number()?.to_string()))
        };
        let reads = code.sites[arm].effects.reads.iter();
        let values = Vec::from_iter(reads.filter_map(number).take(MOST_NAMES));
        (!values.is_empty()).then(|| Mark { values, ..code.mark(arm, Note::Was(false)) })
    }
}

fn named(mut steady: Vec<(&String, &str)>) -> Vec<(String, String)> {
    let mut seen = FxHashSet::default();
    steady.retain(|one| seen.insert(one.0));
    steady
        .into_iter()
        .take(MOST_NAMES)
        .map(|(name, text)| (name.clone(), text.to_owned()))
        .collect()
}
