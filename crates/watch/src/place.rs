//! The lines that are shown, and the marks on them.

use std::ops::Range;

use rustc_hash::FxHashSet;

use crate::code::MOST_LINES;

/// Lines of the source, counted from 1.
#[derive(Clone, Debug)]
pub struct Place {
    /// The function that they are in, or that matters most of those that they cover.
    pub function: Option<String>,
    /// Whether they all lie in that function.
    pub is_one_function: bool,
    /// The first.
    pub first_line: usize,
    /// The last.
    pub last_line: usize,
    /// Lines to point at, the most telling first. They may lie outside these.
    pub marks: Vec<Mark>,
}

impl Place {
    /// Whether a line is among these.
    pub fn has_line(&self, line: usize) -> bool {
        (self.first_line..=self.last_line).contains(&line)
    }

    /// No more lines than a learner can be asked to read, with all the marks. Those round the first
    /// marks stay.
    pub(crate) fn shortened(mut self) -> Self {
        let mut seen = FxHashSet::default();
        self.marks.retain(|mark| seen.insert((mark.line, mark.bytes.clone(), mark.note.clone())));
        let outside =
            |place: &Self| place.marks.iter().filter(|mark| !place.has_line(mark.line)).count();
        if self.last_line + 1 - self.first_line + outside(&self) <= MOST_LINES {
            return self;
        }
        let room = MOST_LINES
            - self.marks.len().saturating_sub(1).min(MOST_LINES / 2).max(outside(&self).min(1));
        let mut lines = self.marks.iter().map(|mark| mark.line).filter(|&line| self.has_line(line));
        let first = lines.next().unwrap_or(self.first_line);
        let (low, high) = lines.fold((first, first), |(low, high), line| {
            let wider = (low.min(line), high.max(line));
            if wider.1 - wider.0 < room { wider } else { (low, high) }
        });
        let above = (room - 1 - (high - low)).div_ceil(2);
        let start = low.saturating_sub(above).min((self.last_line + 1).saturating_sub(room));
        self.first_line = self.first_line.max(start);
        self.last_line = self.last_line.min(self.first_line + room - 1);
        self
    }
}

/// A part of one line, and what it did.
#[derive(Clone, Debug)]
pub struct Mark {
    /// The line.
    pub line: usize,
    /// The bytes of that line.
    pub bytes: Range<usize>,
    /// What it did.
    pub note: Note,
    /// The variables that it read then, each with its value or values.
    pub values: Vec<(String, String)>,
}

/// What a marked line did. Rows and columns count from 0.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs, reason = "each variant says what its fields are")]
pub enum Note {
    /// It put a tile into a cell.
    Wrote { row: usize, column: usize, tile: i64 },
    /// It put a new tile over an old one, which never came back.
    Overwrote { row: usize, column: usize, old: i64, new: i64 },
    /// It took a tile from a cell, and that never came back.
    Took { row: usize, column: usize, tile: i64 },
    /// It was the first to make this tile, which the rules do not give.
    Made(i64),
    /// It was the first to be seen with such a tile, but it may only have copied it.
    Stored(i64),
    /// It merges tiles, and ran before this one was stored.
    RanBefore(i64),
    /// It left this list with these tiles, which are those of the wrong result.
    Filled(String, Vec<i64>),
    /// It was the last to set this array anew, and an earlier move wrote to it after that.
    LastReset(String),
    /// It is one of several calls that a move made.
    PartOfMove,
    /// It read the tiles, as text.
    ReadsText,
    /// It rotates, flips or copies the board like this.
    Rearranges(Turning),
    /// It rotates a board, and the next move does not start from that.
    TurnUnused,
    /// It should only do that, but gave another board.
    Spoils,
    /// It is one of two moves that go the same way.
    SameWay,

    /// It is a test, and had this result.
    Was(bool),
    /// It is a test that was false each time in one move.
    NeverTrue,
    /// It may call the search, and did not.
    MadeNoCall,
    /// It is a `switch` that led elsewhere.
    Decides,
    /// It is a `return`, a `break` or a `continue` that skipped the rest.
    Leaves,
    /// It is a loop that took so many turns.
    Turns(usize),
    /// It is a loop whose turns are in no trace.
    Loops,
    /// It set this variable, which a marked test then read.
    Sets(String),
    /// It never ran.
    NeverRan,

    /// It makes moves, none of which follows another.
    MakesMoves,
    /// The search starts here.
    StartsSearch,
    /// It made the only move from some board, with no loop round it.
    FixedMove,
    /// The move starts here.
    StartsMove,
    /// The search goes on from here.
    GoesOn,
    /// It is a `case` that ran after the one above it.
    FallsThrough,
    /// It is the loop that plays the moves.
    PlaysMoves,
    /// After it, these two variables have the same rows.
    Shares(String, String),
    /// It is all of the function that was called there.
    Copies,
    /// It wrote to a row that they share.
    ChangesBoth,
    /// It saved the board in this variable, and a deeper call ran it again.
    Overwritten(String),
    /// It left this variable with the board that the move then started from.
    Gives(String),
    /// It changed this variable, which did not get its board back.
    Changes(String),

    /// It sets the value that is printed.
    SetsAnswer,
    /// The same, but no trace shows whether it ran.
    MaySetAnswer,
    /// It would set the value that is printed, but it never ran.
    NeverSetsAnswer,
    /// It changed a variable from the right answer to something else.
    ChangesAnswer { name: String, from: i64, to: String },
    /// It prints the answer.
    Prints,
    /// It printed, so many times.
    PrintsTimes(usize),
    /// It printed.
    PrintsHere,

    /// The crash is here.
    Crashes,
    /// It is the loop that went on and on.
    Repeats,
    /// It is a `continue` that ran in each turn of that loop.
    GoesBack,
    /// It is the call that went on and on.
    CallsAgain,
}

/// What a rotation or a flip does to a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Turning {
    /// Every tile stays in its cell.
    Nothing,
    /// The top row and the bottom row change places.
    UpsideDown,
    /// The left column and the right column change places.
    LeftToRight,
    /// Rows become columns, as in a mirror along a diagonal.
    Diagonal,
    /// It is rotated by 90 degrees.
    QuarterTurn,
    /// It is rotated by 180 degrees.
    HalfTurn,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_place_keeps_30_lines_round_its_first_mark_and_counts_the_others() {
        let shown = |last_line, lines: &[usize]| {
            let mark = |&line| Mark { line, bytes: 0..1, note: Note::Crashes, values: Vec::new() };
            let marks = lines.iter().map(mark).collect();
            let place =
                Place { function: None, is_one_function: true, first_line: 1, last_line, marks }
                    .shortened();
            place.first_line..=place.last_line
        };
        assert_eq!(shown(30, &[30]), 1..=30);
        assert_eq!([2, 50, 100].map(|line| shown(100, &[line])), [1..=30, 35..=64, 71..=100]);
        assert_eq!([shown(100, &[50, 70]), shown(100, &[50, 99])], [46..=74, 36..=64]);
    }
}
