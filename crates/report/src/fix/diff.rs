//! The lines that a fix takes out and puts in.

use std::ops::Range;

use similar::{Algorithm, capture_diff_slices};
use slide2048_judge::Fix;

use crate::location::{column, indentation};
use crate::{printable, shortened};

/// The lines that are drawn on each side of a change.
const CONTEXT: usize = 2;
/// The rest of a longer line is left out, if the line stays as it is.
const MOST_CHARACTERS: usize = 400;

/// A change to a source file, ready to be drawn.
#[derive(Clone, Debug, PartialEq)]
pub struct Diff {
    /// The file's name, or its path in a [located](crate::Report::located) report.
    pub file: String,
    /// Each run of changed lines, with the lines beside it.
    pub hunks: Vec<Vec<DiffLine>>,
}

/// One line of a [`Diff`].
#[derive(Clone, Debug, PartialEq)]
pub struct DiffLine {
    /// What happens to it.
    pub change: Change,
    /// Its number in the user's file. A new line has none.
    pub number: Option<usize>,
    /// The column in the user's file at which it starts to differ, or else that of its code.
    pub column: usize,
    /// Its text.
    pub text: String,
    /// The bytes in which it differs from the line that takes or gives up its place, if one does.
    pub differs: Range<usize>,
}

/// What happens to a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    /// It stays.
    Kept,
    /// It is taken out.
    Removed,
    /// It is put in.
    Added,
}

impl Change {
    /// What stands before such a line in a diff.
    pub fn sign(self) -> char {
        match self {
            Self::Kept => ' ',
            Self::Removed => '-',
            Self::Added => '+',
        }
    }
}

/// A line of either text.
pub(super) struct Row<'a> {
    pub change: Change,
    /// How many lines of the old text, and of the new one, come before it.
    pub before: [usize; 2],
    /// With its line end.
    pub text: &'a str,
}

/// Every line of both texts. Only LF ends a line, as for `patch`.
pub(super) fn rows<'a>(old: &'a str, new: &'a str) -> Vec<Row<'a>> {
    let [old, new] = [old, new].map(|text| Vec::from_iter(text.split_inclusive('\n')));
    let (mut rows, mut before) = (Vec::new(), [0, 0]);
    let mut push = |change, lines: &[&'a str]| {
        for text in lines {
            rows.push(Row { change, before, text });
            before[0] += usize::from(change != Change::Added);
            before[1] += usize::from(change != Change::Removed);
        }
    };
    for operation in capture_diff_slices(Algorithm::Patience, &old, &new) {
        let (old, new) = (&old[operation.old_range()], &new[operation.new_range()]);
        if old == new {
            push(Change::Kept, old);
        } else {
            push(Change::Removed, old);
            push(Change::Added, new);
        }
    }
    rows
}

/// The runs of rows that are at most `context` rows from a change.
pub(super) fn hunks<'r, 'a>(rows: &'r [Row<'a>], context: usize) -> Vec<&'r [Row<'a>]> {
    let mut ranges: Vec<Range<usize>> = Vec::new();
    for index in (0..rows.len()).filter(|&index| rows[index].change != Change::Kept) {
        let near = index.saturating_sub(context)..rows.len().min(index + context + 1);
        match ranges.last_mut() {
            Some(last) if last.end >= near.start => last.end = near.end,
            _ => ranges.push(near),
        }
    }
    ranges.into_iter().map(|range| &rows[range]).collect()
}

impl Diff {
    pub(super) fn new(fix: &Fix) -> Self {
        // A line whose end alone differs would look the same twice.
        let [old, new] = [&fix.source, &fix.changed]
            .map(|text| String::from_iter(text.lines().flat_map(|line| [line, "\n"])));
        let rows = rows(&old, &new);
        let hunks = hunks(&rows, CONTEXT).into_iter().map(drawn).collect();
        Self { file: printable(&fix.file), hunks }
    }
}

fn drawn(hunk: &[Row<'_>]) -> Vec<DiffLine> {
    let line = |&Row { change, before, text }: &Row<'_>| DiffLine {
        change,
        number: (change != Change::Added).then_some(before[0] + 1),
        column: column(text, indentation(text)),
        text: match change {
            Change::Kept => shortened(text.trim_end(), MOST_CHARACTERS),
            _ => printable(text.trim_end()),
        },
        differs: 0..0,
    };
    let mut lines = Vec::from_iter(hunk.iter().map(line));
    let is_kept = |line: &DiffLine| line.change == Change::Kept;
    let mut rows = hunk;
    for run in lines.chunk_by_mut(|one, next| is_kept(one) == is_kept(next)) {
        if let [old, new] = run
            && (old.change, new.change) == (Change::Removed, Change::Added)
        {
            [old.differs, new.differs] = differing(&old.text, &new.text);
            let [as_written, _] = differing(rows[0].text, rows[1].text);
            old.column = column(rows[0].text, as_written.start);
        }
        rows = &rows[run.len()..];
    }
    lines
}

/// What is left of two lines without their common start and end. No word is cut in two.
fn differing(old: &str, new: &str) -> [Range<usize>; 2] {
    let [old, new] = [old, new].map(words);
    let start = old.iter().zip(&new).take_while(|(old, new)| old == new).count();
    let ends = old[start..].iter().rev().zip(new[start..].iter().rev());
    let end = ends.take_while(|(old, new)| old == new).count();
    [old, new].map(|words| words[..start].concat().len()..words[..words.len() - end].concat().len())
}

/// Each name or number, and each other character.
fn words(text: &str) -> Vec<String> {
    let is_word = |character: &char| character.is_alphanumeric() || *character == '_';
    let characters = Vec::from_iter(text.chars());
    characters.chunk_by(|one, next| is_word(one) && is_word(next)).map(String::from_iter).collect()
}
