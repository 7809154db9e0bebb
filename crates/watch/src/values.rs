//! The values of plain variables, which a probe reports only in a *close look* at part of a run.
//!
//! `: 90 12 depth 3` says that `depth` was 3 when site 12 was reached, as the 90th of the run. With
//! `;` for `:`, it is the value after that site did its work.

use std::ops::Range;

use crate::code::SiteId;
use crate::request::Mode;
use crate::trace::{Event, Time, Trace};

/// A close look at more sites than this would be slow.
const MOST_SITES: usize = 6000;

pub(crate) struct Value {
    /// When the last site was reached.
    pub time: Time,
    pub site: SiteId,
    pub is_after: bool,
    pub name: String,
    /// A number, a word, or a list of them in brackets.
    pub text: String,
}

impl Value {
    /// Its time is still the count of sites.
    pub fn read(line: &str) -> Option<Self> {
        let mut words = line.splitn(5, ' ');
        let is_after = words.next().filter(|&kind| kind == ":" || kind == ";")? == ";";
        let (time, site) = (words.next()?.parse().ok()?, words.next()?.parse().ok()?);
        let (name, text) = (words.next()?.to_owned(), words.next()?.to_owned());
        Some(Self { time, site, is_after, name, text })
    }

    pub fn number(&self) -> Option<i64> {
        self.text.parse().ok()
    }

    pub fn line(&self) -> Option<Vec<i64>> {
        let items = self.text.strip_prefix('[')?.strip_suffix(']')?.split(", ");
        items.filter(|item| !item.is_empty()).map(|item| item.parse().ok()).collect()
    }
}

impl Trace {
    /// The close look that gives the values at these times, unless that is too many.
    pub fn close_look(&self, times: Range<Time>) -> Option<Mode> {
        let count =
            |events: &[Event]| events.iter().filter(|one| matches!(one, Event::At(_))).count();
        let (before, within) = (count(&self.events[..times.start]), count(self.events.get(times)?));
        (within <= MOST_SITES).then_some(Mode::Values(before + 1..before + within + 1, None))
    }

    /// The close look that gives all values of one variable.
    pub fn following(name: &str) -> Mode {
        Mode::Values(1..i32::MAX as usize, Some(name.to_owned()))
    }

    /// The values of a close look, or none if that run took another way than this one.
    pub fn read_values(&self, text: &str) -> Vec<Value> {
        let times =
            (0..self.events.len()).filter(|&time| matches!(self.events[time], Event::At(_)));
        let times = Vec::from_iter(times);
        let whole = &text[..text.rfind('\n').unwrap_or(0)];
        let values = whole.lines().filter_map(Value::read).filter(|one| one.time <= times.len());
        let placed = values.map(|value| {
            let time = *times.get(value.time.checked_sub(1)?)?;
            (value.is_after || self.site(time) == Some(value.site))
                .then_some(Value { time, ..value })
        });
        placed.collect::<Option<_>>().unwrap_or_default()
    }

    /// The value that a variable had when a site was reached.
    pub fn value(&self, time: Time, name: &str) -> Option<&Value> {
        let from = self.values.partition_point(|value| value.time < time);
        let then = self.values[from..].iter().take_while(|value| value.time == time);
        then.into_iter().find(|value| !value.is_after && value.name == name)
    }
}
