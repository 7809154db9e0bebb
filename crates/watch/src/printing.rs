//! The lines that print something besides the answer.

use std::collections::BTreeMap;
use std::mem::replace;

use slide2048_engine::Board;

use crate::code::{Kind, SiteId};
use crate::trace::sites_in;
use crate::{Code, Fault, Note, Observation, Place};

/// More marks than this would not be read.
const MOST_MARKS: usize = 8;

/// Where the plain answer stands in what a program printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AnswerLine {
    /// It is the last line.
    Last,
    /// It is the first line.
    First,
    /// It is neither.
    Unknown,
}

/// Reads the trace of a run that printed more than its answer.
pub fn extra_output(
    code: &Code,
    input: &Board,
    trace: &str,
    answer: AnswerLine,
) -> Option<Observation> {
    let is_whole = trace.ends_with("\n.\n");
    let prints = prints_in(code, trace);
    let mut counts = BTreeMap::<SiteId, usize>::new();
    prints.iter().for_each(|&site| *counts.entry(site).or_default() += 1);
    let of_answer = match answer {
        AnswerLine::Last if is_whole => prints.last(),
        AnswerLine::First => prints.first(),
        _ => None,
    };
    // One statement may print both.
    if let Some(site) = of_answer.filter(|&site| counts.len() > 1 && counts[site] == 1) {
        counts.remove(site);
    }
    let mark = |(&site, &count)| {
        code.mark(site, if is_whole { Note::PrintsTimes(count) } else { Note::PrintsHere })
    };
    let marks = Vec::from_iter(counts.iter().take(MOST_MARKS).map(mark));
    let first = *counts.keys().next()?;
    let place = Place { marks, ..code.place(first, first) };
    Some(Observation::new(input, Fault::ExtraOutput, Some(place)))
}

/// The statements that printed, in that order. `print(search())` is reached first, and prints last.
fn prints_in(code: &Code, trace: &str) -> Vec<SiteId> {
    let (mut done, mut callers, mut under_way) = (Vec::new(), Vec::new(), None);
    for line in trace.lines() {
        if line.starts_with('>') {
            callers.push(under_way.take());
        } else if line == "<" {
            done.extend(replace(&mut under_way, callers.pop().flatten()));
        } else if let Some(site) = sites_in(code, line).next() {
            done.extend(replace(&mut under_way, code.prints(site).then_some(site)));
        }
    }
    done.extend(under_way);
    done
}

impl Code {
    /// Whether a statement prints by itself, and does not call the program's own `print`.
    pub(crate) fn prints(&self, site: SiteId) -> bool {
        let one = &self.sites[site];
        let is_own = |name: &String| {
            ["print", "write", "println"].contains(&&name[..])
                && one.effects.names.first() == Some(name)
                && self.sites.iter().any(|other| other.name.as_ref() == Some(name))
        };
        one.kind == Kind::Statement && one.effects.prints && !one.effects.calls.iter().any(is_own)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Language;
    use crate::tests::board;

    #[test]
    fn every_print_that_a_judge_reads_is_marked_but_that_of_the_answer() {
        let source = "n = input('N? ')\nprint(n, file=sys.stderr)\nprint(n)\nprint(best)\n";
        let code = &Code::new(Language::Python, source);
        let marks = |trace, answer| {
            let marks =
                extra_output(code, &board("2"), trace, answer).unwrap().place.unwrap().marks;
            Vec::from_iter(marks.into_iter().map(|mark| (mark.line, mark.note)))
        };
        let whole = "1\n2\n3\n3\n4\n.\n";
        assert_eq!(
            marks(whole, AnswerLine::Last),
            [(1, Note::PrintsTimes(1)), (3, Note::PrintsTimes(2))]
        );
        assert_eq!(marks(whole, AnswerLine::Unknown).len(), 3);
        // In a trace that is cut, the last print need not be the answer's.
        assert_eq!(marks("1\n3\n", AnswerLine::Last), [1, 3].map(|line| (line, Note::PrintsHere)));
    }

    #[test]
    fn a_print_of_what_a_search_returns_comes_after_those_in_the_search() {
        let code = &Code::new(Language::Python, "def f():\n    print('debug')\nprint(f())\n");
        for trace in ["3\n> 1\n2\n<\n.\n", "3\n> 1\n2\n"] {
            let seen = extra_output(code, &board("2"), trace, AnswerLine::Last).unwrap();
            assert_eq!(Vec::from_iter(seen.place.unwrap().marks.iter().map(|mark| mark.line)), [2]);
        }
    }
}
