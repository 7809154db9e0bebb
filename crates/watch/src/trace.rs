//! What a probe wrote during one run. Every probe writes the same events, one on a line:
//!
//! | Line | Event |
//! | --- | --- |
//! | `12` | Site 12 is reached |
//! | `> 7 0 3` | The function that is site 7 is called, with these plain arguments |
//! | `<` | It returns |
//! | `= 7.board \| 2 0 0 4` | A variable of function 7 has changed, and now holds these grids |
//! | `= 7.board text \| 2 0 0 4` | The same, where the cells are text |
//! | `= 7.board shared \| 2 0 2 0` | The same, where the first two rows are one list |
//! | `.` | The program has ended, and nothing was left out |
//! | `! 12` | It crashed at site 12 |
//! | `^ 12`, `@ 12` | Its calls went too deep, or its loop too long: see `runaway.rs` |
//! | `: 90 12 depth 3` | The value of a variable: see `values.rs` |
//!
//! Global variables belong to function 0. A grid has N or N + 1 cells a side, since a program may
//! count from 1.

use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};
use slide2048_engine::Board;

use crate::code::{Kind, SiteId};
use crate::encoding::Encoding;
use crate::values::Value;
use crate::{Code, Grid};

/// Only so many variables are kept, those that change most. The analysis tries them in pairs.
const MOST_VARIABLES: usize = 48;

/// The index of an event. A variable's value at a time is that just before the event.
pub(crate) type Time = usize;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Event {
    At(SiteId),
    /// The index of a [`Call`].
    Enter(usize),
    Leave,
}

/// A site, and the turn that the loop round it was in.
#[derive(Clone, Copy, Default, Hash)]
pub(crate) struct Point {
    pub site: SiteId,
    pub turn: usize,
}

pub(crate) struct Call {
    pub function: SiteId,
    pub arguments: Vec<u64>,
    pub start: Time,
    pub end: Time,
    pub caller: Option<usize>,
    pub from: Point,
}

/// One run of a loop, from its head to its end.
pub(crate) struct Pass {
    pub site: SiteId,
    pub start: Time,
    /// When each turn began, and last when the loop ended.
    pub turns: Vec<Time>,
}

pub(crate) struct Change {
    pub time: Time,
    /// The statement after which it was seen.
    pub site: SiteId,
    pub grids: Vec<Grid>,
}

pub(crate) struct Variable {
    pub owner: SiteId,
    pub name: String,
    pub changes: Vec<Change>,
}

impl Variable {
    /// Whether it stands for what its function returns.
    pub fn is_returned(&self) -> bool {
        self.name == "return"
    }

    /// Whether it has a value as soon as its function is called. Any other still shows the value
    /// that it had in the call before.
    pub fn is_given(&self) -> bool {
        self.owner == 0 || self.changes.iter().any(|change| change.site == self.owner)
    }

    pub fn grids_at(&self, time: Time) -> &[Grid] {
        let known = self.changes.partition_point(|change| change.time <= time);
        self.changes[..known].last().map_or(&[], |change| &change.grids)
    }

    /// The indices of the changes after `from`, up to `to`.
    pub fn changed(&self, from: Time, to: Time) -> std::ops::Range<usize> {
        let until = |time| self.changes.partition_point(|change| change.time <= time);
        until(from)..until(to)
    }
}

pub(crate) struct Trace {
    pub input: Board,
    pub printed: Option<i64>,
    pub events: Vec<Event>,
    pub calls: Vec<Call>,
    /// Only those of loops that may move tiles.
    pub passes: Vec<Pass>,
    pub variables: Vec<Variable>,
    /// Whether it goes on to the end of the run. If not, it shows nothing of what was never done.
    pub is_whole: bool,
    /// The same for the run that was made, even if that was of a shortened search.
    pub has_end: bool,
    pub layout: Layout,
    /// The statement after which a variable first held tiles as text, if they were not numbers before.
    pub text: Option<SiteId>,
    /// What close looks gave: all values in a part of the run, and one variable in all of it.
    pub values: Vec<Value>,
    pub followed: Vec<Value>,
}

/// How a program keeps its boards. It is learnt from one trace, and holds for the others.
#[derive(Clone, Copy, Default)]
pub(crate) struct Layout {
    /// The index of the first row and column, in grids that have room to spare: 0 or 1.
    pub origin: usize,
    pub encoding: Encoding,
}

/// The sites that a trace reaches, with no need for a board.
pub(crate) fn sites_in<'a>(code: &'a Code, text: &'a str) -> impl Iterator<Item = SiteId> + 'a {
    text.lines().filter_map(|line| line.parse().ok()).filter(|&site| site < code.sites.len())
}

/// A function under way.
#[derive(Default)]
struct Frame {
    call: Option<usize>,
    site: SiteId,
    loops: Vec<Pass>,
}

/// A whole number may be written as `2.0`.
fn read_grid(text: &str) -> Option<Grid> {
    let cells = text.split_whitespace().map(|cell| cell.trim_end_matches(".0").parse().ok());
    cells.collect::<Option<Vec<_>>>().map(Grid::of_cells)
}

impl Trace {
    /// `None` if no variable ever holds the input. `known` is the layout of an earlier trace.
    #[inline(never)]
    pub fn read(
        code: &Code,
        input: &Board,
        text: &str,
        printed: Option<i64>,
        known: Option<Layout>,
    ) -> Option<Self> {
        let (events, calls, passes, variables, is_whole, layout, values, followed) =
            Default::default();
        let input = input.clone();
        let mut trace = Self {
            input,
            printed,
            events,
            calls,
            passes,
            variables,
            is_whole,
            has_end: is_whole,
            layout,
            text: None,
            values,
            followed,
        };
        let (mut frames, mut indices) = (vec![Frame::default()], FxHashMap::default());
        let mut first_text = None;
        let site = |word: &str| word.parse().ok().filter(|&site| site < code.sites.len());
        // The last line may have been cut.
        for line in text[..text.rfind('\n')?].lines().skip(1) {
            let (kind, rest) = line.split_once(' ').unwrap_or((line, ""));
            let mut words = rest.split(' ');
            let frame = frames.last_mut()?;
            match kind {
                "=" => {
                    let key = words.next()?;
                    let index = *indices.entry(key).or_insert(trace.variables.len());
                    if index == trace.variables.len() {
                        let (owner, name) = key.split_once('.')?;
                        let (owner, name) = (site(owner)?, name.to_owned());
                        trace.variables.push(Variable { owner, name, changes: Vec::new() });
                    }
                    if first_text.is_none() && words.next() == Some("text") {
                        // A parameter got its text from the statement that made the call.
                        let call = frame
                            .call
                            .map(|call| &trace.calls[call])
                            .filter(|call| call.function == frame.site);
                        let site = call.map_or(frame.site, |call| call.from.site);
                        first_text = Some((trace.events.len(), site));
                    }
                    let grids = rest.split('|').skip(1).filter_map(read_grid).collect();
                    let change = Change { time: trace.events.len(), site: frame.site, grids };
                    trace.variables[index].changes.push(change);
                }
                ">" => {
                    let (function, start) = (site(words.next()?)?, trace.events.len());
                    let arguments = words.map(|word| FxBuildHasher.hash_one(word)).collect();
                    let turn = frame.loops.last().map_or(0, |pass| pass.turns.len());
                    let (from, caller) = (Point { site: frame.site, turn }, frame.call);
                    let (call, end) = (trace.calls.len(), Time::MAX);
                    trace.calls.push(Call { function, arguments, start, end, caller, from });
                    trace.events.push(Event::Enter(call));
                    frames.push(Frame { call: Some(call), site: function, loops: Vec::new() });
                }
                "<" => {
                    trace.end_loops(code, frame, None);
                    trace.calls[frame.call?].end = trace.events.len();
                    trace.events.push(Event::Leave);
                    frames.pop();
                }
                "." => (trace.is_whole, trace.has_end) = (true, true),
                _ => site(kind).into_iter().for_each(|site| trace.reach(code, frame, site)),
            }
        }
        if trace.is_whole {
            frames.iter_mut().for_each(|frame| trace.end_loops(code, frame, None));
        }
        trace.passes.sort_by_key(|pass| pass.start);
        let mut trace = trace.lay_out(known)?;
        // Text that comes later may be meant, as a sign that a tile has merged.
        let is_first = |&(time, _): &(Time, SiteId)| {
            let changes = trace.variables.iter().flat_map(|one| &one.changes);
            let mut earlier = changes.filter(|one| one.time < time).flat_map(|one| &one.grids);
            !earlier.any(|grid| trace.is_input(grid))
        };
        trace.text = first_text.filter(is_first).map(|(_, site)| site);
        Some(trace)
    }

    fn reach(&mut self, code: &Code, frame: &mut Frame, site: SiteId) {
        self.end_loops(code, frame, Some(site));
        let now = self.events.len();
        match (code.sites[site].kind, frame.loops.last_mut()) {
            (Kind::Loop, _) => frame.loops.push(Pass { site, start: now, turns: Vec::new() }),
            (Kind::Turn, Some(pass)) => pass.turns.push(now),
            _ => {}
        }
        frame.site = site;
        self.events.push(Event::At(site));
    }

    /// Ends the loops that `site` is not inside.
    fn end_loops(&mut self, code: &Code, frame: &mut Frame, site: Option<SiteId>) {
        let has_ended = |pass: &mut Pass| {
            site.is_none_or(|site| site == pass.site || !code.contains(pass.site, site))
        };
        while let Some(mut pass) = frame.loops.pop_if(has_ended) {
            pass.turns.push(self.events.len());
            if code.is_work[pass.site]
                || code.has_inside(pass.site, |one| !one.effects.calls.is_empty())
            {
                self.passes.push(pass);
            }
        }
    }

    /// Cuts every grid down to N×N and decodes it. Unless the layout is known, it is learnt from
    /// where the input first shows. A nearly empty board may show from both origins.
    fn lay_out(mut self, known: Option<Layout>) -> Option<Self> {
        let (input, side) = (Grid::from(&self.input), self.input.width());
        if self.variables.len() > MOST_VARIABLES {
            self.variables.sort_by_key(|one| std::cmp::Reverse(one.changes.len()));
            self.variables.truncate(MOST_VARIABLES);
        }
        let crop = |grid: &Grid, offset: usize| match grid.cells().len() {
            cells if cells == side * side => Some(grid.clone()),
            cells if cells == (side + 1).pow(2) => {
                let cell = |index: usize| {
                    grid.cells()[(index / side + offset) * (side + 1) + index % side + offset]
                };
                Some(Grid::of_cells((0..side * side).map(cell)))
            }
            _ => None,
        };
        let decode = |grid: &Grid, Layout { origin, encoding }| {
            crop(grid, origin).map(|grid| {
                if encoding == Encoding::Plain { grid } else { encoding.decoded(&grid) }
            })
        };
        let first_seen = |layout: &Layout| {
            let has_input = |grid: &Grid| {
                grid.side() > side && decode(grid, *layout).is_some_and(|grid| grid.is_like(&input))
            };
            let changes = self.variables.iter().flat_map(|variable| &variable.changes);
            let showing = changes.filter(|change| change.grids.iter().any(has_input));
            (showing.map(|change| change.time).min().unwrap_or(Time::MAX), layout.origin)
        };
        let layout = known.or_else(|| {
            let grids = FxHashSet::from_iter(self.grids());
            let learnt = |origin| Layout {
                origin,
                encoding: Encoding::learn(
                    &input,
                    &grids.iter().filter_map(|grid| crop(grid, origin)).collect(),
                ),
            };
            [0, 1].map(learnt).into_iter().min_by_key(first_seen)
        })?;
        self.layout = layout;
        for change in self.variables.iter_mut().flat_map(|variable| &mut variable.changes) {
            change.grids = change.grids.iter().filter_map(|grid| decode(grid, layout)).collect();
        }
        let has_input = self.grids().any(|grid| grid.is_like(&input));
        (has_input && layout.encoding != Encoding::Unknown).then_some(self)
    }

    fn grids(&self) -> impl Iterator<Item = &Grid> {
        self.variables
            .iter()
            .flat_map(|variable| &variable.changes)
            .flat_map(|change| &change.grids)
    }

    /// Every grid that a variable ever held, in its canonical orientation.
    pub fn held(&self) -> FxHashSet<Grid> {
        FxHashSet::from_iter(self.grids()).into_iter().map(Grid::canonical).collect()
    }

    /// Whether a variable ever held a grid in this very orientation.
    pub fn has_held(&self, grid: &Grid) -> bool {
        self.grids().any(|held| held == grid)
    }

    /// The call that is running at a time, or `None` for the top of a script.
    pub fn call_at(&self, time: Time) -> Option<usize> {
        let last = self.calls.partition_point(|call| call.start < time).checked_sub(1)?;
        self.outwards(last).find(|&call| self.calls[call].end > time)
    }

    /// The sites that a call reached itself, each with its time.
    pub fn own(&self, call: Option<usize>) -> Vec<(Time, SiteId)> {
        self.own_from(call.map_or(0, |call| self.calls[call].start + 1), Time::MAX)
    }

    /// The same for the call that is running at `time`, from then until `end`.
    pub fn own_from(&self, mut time: Time, end: Time) -> Vec<(Time, SiteId)> {
        let mut own = Vec::new();
        while let Some(&event) = self.events.get(time).filter(|_| time < end) {
            match event {
                Event::At(site) => own.push((time, site)),
                Event::Enter(call) => time = self.calls[call].end,
                Event::Leave => break,
            }
            time = time.saturating_add(1);
        }
        own
    }

    /// The variable that `name` means in a function.
    pub fn variable(&self, name: &str, function: SiteId) -> Option<&Variable> {
        let of = |owner| self.variables.iter().find(|one| one.owner == owner && one.name == name);
        of(function).or_else(|| of(0))
    }

    /// The site that an event reaches, which is the function if it is a call.
    pub fn site(&self, time: Time) -> Option<SiteId> {
        match self.events[time] {
            Event::At(site) => Some(site),
            Event::Enter(call) => Some(self.calls[call].function),
            Event::Leave => None,
        }
    }

    /// The sites reached, in order.
    pub fn sites(&self) -> impl DoubleEndedIterator<Item = SiteId> + '_ {
        (0..self.events.len()).filter_map(|time| self.site(time))
    }

    /// Whether a grid is the input, in any orientation.
    pub fn is_input(&self, grid: &Grid) -> bool {
        grid.is_like(&Grid::from(&self.input))
    }

    /// A call and those that it is made in.
    pub fn outwards(&self, call: usize) -> impl Iterator<Item = usize> + '_ {
        std::iter::successors(Some(call), |&call| self.calls[call].caller)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Language;
    use crate::tests::probe::Probe;
    use crate::tests::{board, grid};

    fn read(events: &str) -> Option<Trace> {
        let (code, input) =
            (Code::new(Language::Python, "x = 1\n"), Board::from_rows([[2, 0], [0, 4]]).unwrap());
        Trace::read(&code, &input, &format!("2 0\n{events}"), None, None)
    }

    #[test]
    fn a_board_may_count_from_one() {
        let trace =
            read("1\n= 0.a | 9 9 9 9 2 0 9 0 4\n1\n= 0.a | 9 9 9 9 2 4 9 0 0\n.\n").unwrap();
        assert_eq!(trace.variables[0].grids_at(2), [Grid::of_cells([2, 4, 0, 0])]);
        assert!(trace.is_whole && trace.variables[0].grids_at(0).is_empty());
    }

    #[test]
    fn a_trace_that_is_cut_or_lacks_the_input_proves_less() {
        assert!(!read("= 0.a | 2 0 0 4\n= 0.a | 2 4 0").unwrap().is_whole);
        assert!(read("= 0.a | 2 4 0 0\n.\n").is_none());
        assert!(read("= 0.a | 2 0 0 4\n<\n<\n> 99\n.\n").is_none());
    }

    #[test]
    fn only_whole_numbers_in_a_square_of_the_right_size_are_a_grid() {
        let trace = read("= 0.a | 2.0 0 0 4.0 | 2.5 0 0 4 | 2 0 0 | 0 2 4 0\n").unwrap();
        assert_eq!(trace.variables[0].grids_at(0), ["2 0 / 0 4", "0 2 / 4 0"].map(grid));
    }

    #[test]
    fn the_origin_is_where_the_input_shows_first_unless_it_is_known() {
        let (code, input) = (Code::new(Language::Python, "x = 1\n"), board("2 0 / 0 0"));
        let (from_0, from_1) = ("= 0.a | 2 0 0 0 0 0 0 0 0\n1\n", "= 0.b | 4 0 0 0 0 0 0 0 2\n1\n");
        let origin = |events: [&str; 2], known| {
            let known = Option::map(known, |origin| Layout { origin, ..Layout::default() });
            Trace::read(&code, &input, &format!("2 0\n{}", events.concat()), None, known)
                .unwrap()
                .layout
                .origin
        };
        assert_eq!([origin([from_0, from_1], None), origin([from_1, from_0], None)], [0, 1]);
        assert_eq!(origin([from_0, from_1], Some(1)), 1);
    }

    const LOOPS: &str = "def f(a):\n    b = a\nfor i in x:\n    f(a)\nfor j in x:\n    k = j\n";

    #[test]
    fn a_call_knows_its_turn_and_only_a_loop_that_may_move_is_kept() {
        let (code, input) = (Code::new(Language::Python, LOOPS), grid("2 0 / 0 4"));
        let mut probe = Probe::new(&code, &input);
        probe.holds("a", &input).at("for i");
        for argument in [7, 7, 8] {
            probe.body("for i").at("f(a)").enter("f", argument).leave();
        }
        let trace = probe.at("for j").body("for j").at("k =").trace();
        let calls =
            Vec::from_iter(trace.calls.iter().map(|call| (call.start, call.end, call.from.turn)));
        assert_eq!(calls, [(3, 4, 1), (7, 8, 2), (11, 12, 3)]);
        let is_same = |call: usize| trace.calls[call].arguments == trace.calls[0].arguments;
        assert_eq!([1, 2].map(is_same), [true, false]);
        assert_eq!(
            Vec::from_iter(trace.passes.iter().map(|pass| &pass.turns[..])),
            [[1, 5, 9, 13]]
        );
    }

    #[test]
    fn a_parameter_is_given_and_hides_a_global() {
        let (code, input) = (Code::new(Language::Python, LOOPS), grid("2 0 / 0 4"));
        let mut probe = Probe::new(&code, &input);
        probe.holds("a", &input).at("f(a)").enter("f", 0).holds("a", &input);
        let trace = probe.at("b =").holds("b", &input).leave().trace();
        let function = trace.calls[0].function;
        assert_eq!(
            Vec::from_iter(trace.variables.iter().map(Variable::is_given)),
            [true, true, false]
        );
        let owner = |name, function| trace.variable(name, function).map(|one| one.owner);
        assert_eq!(
            [owner("a", function), owner("a", 0), owner("b", 0)],
            [Some(function), Some(0), None]
        );
    }
}
