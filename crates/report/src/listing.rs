//! Lines of a learner's source, ready to be drawn.

use std::collections::BTreeSet;
use std::ops::Range;

use slide2048_judge::Watched;
use slide2048_watch::{Mark, Place};

use crate::location::{column, indentation};
use crate::printable;

/// A mark outside a place gets the lines beside it too, while there are no more than this.
const MOST_LINES: usize = 30;
/// The rest of a longer line is left out, unless a mark starts there.
const MOST_CHARACTERS: usize = 400;

/// Lines of a source file.
#[derive(Clone, Debug, PartialEq)]
pub struct Listing {
    /// The file's name, or its path in a [located](crate::Report::located) report.
    pub file: String,
    /// The lines, in order. There may be gaps between them.
    pub lines: Vec<Line>,
}

/// One line of a [`Listing`].
#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    /// Its number, from 1.
    pub number: usize,
    /// The column in the user's file of its first mark, or else of its code.
    pub column: usize,
    /// Its text.
    pub text: String,
    /// Bytes of the text to underline, each with its label.
    pub marks: Vec<(Range<usize>, String)>,
}

impl Line {
    /// The marks are bytes of the text as the learner wrote it.
    pub(crate) fn new(number: usize, text: &str, marks: Vec<(Range<usize>, String)>) -> Self {
        let first = marks.iter().map(|(bytes, _)| bytes.start).min();
        let column = column(text, first.unwrap_or_else(|| indentation(text)));
        let last = marks.iter().map(|(bytes, _)| bytes.start).max();
        let from = last.filter(|&start| text.is_char_boundary(start)).unwrap_or(0);
        let cut = text[from..].char_indices().nth(MOST_CHARACTERS);
        let text = cut.map_or(text, |(cut, _)| &text[..from + cut]).trim_end();
        let moved = |byte: usize| printable(text.get(..byte).unwrap_or(text)).len();
        let marks =
            marks.into_iter().map(|(bytes, label)| (moved(bytes.start)..moved(bytes.end), label));
        Self { number, column, text: printable(text), marks: marks.collect() }
    }
}

impl Listing {
    /// The lines of a place, and those of all its marks.
    pub(crate) fn new(watched: &Watched, place: &Place, label: impl Fn(&Mark) -> String) -> Self {
        let mut numbers = BTreeSet::from_iter(place.first_line..=place.last_line);
        numbers.extend(place.marks.iter().map(|mark| mark.line));
        for mark in place.marks.iter().filter(|mark| !place.has_line(mark.line)) {
            if numbers.len() + 2 <= MOST_LINES {
                numbers.extend([mark.line - 1, mark.line + 1]);
            }
        }
        // A mark for a gap would take as much room as one line.
        numbers.extend(Vec::from_iter(
            numbers.iter().map(|number| number + 1).filter(|next| numbers.contains(&(next + 1))),
        ));
        let wanted =
            (1..).zip(watched.source.lines()).filter(|(number, _)| numbers.contains(number));
        let line = |(number, text): (usize, &str)| {
            let marks = place.marks.iter().filter(|mark| mark.line == number);
            Line::new(number, text, marks.map(|mark| (mark.bytes.clone(), label(mark))).collect())
        };
        let mut lines = Vec::from_iter(wanted.map(line));
        while lines.pop_if(|last| last.text.is_empty()).is_some() {}
        let blank = lines.iter().take_while(|line| line.text.is_empty()).count();
        Self { file: printable(&watched.file), lines: lines.split_off(blank) }
    }
}
