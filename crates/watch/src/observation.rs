//! What a program was seen to do.

use std::ops::Range;

use slide2048_engine::{Board, Direction};
use strum::IntoStaticStr;

use crate::Grid;

/// One thing that went wrong, as it was seen.
#[derive(Clone, Debug)]
pub struct Observation {
    /// The input on which it was seen.
    pub input: Board,
    /// What went wrong.
    pub fault: Fault,
    /// The code that did it, if that is known.
    pub place: Option<Place>,
}

/// What went wrong. In each, the boards and the directions share one orientation.
#[derive(Clone, Debug, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Fault {
    /// A move gave a board that the rules do not give.
    Move(WrongMove),
    /// The search had reached one board, and went on from another.
    OtherBoard {
        /// The board that it had reached.
        reached: Board,
        /// The board that it went on from.
        used: Grid,
        /// Where that board came from.
        origin: Origin,
    },
    /// A move was made rightly, and the search went on from the board before it.
    UnusedMove {
        /// The board before the move.
        before: Board,
        /// The move.
        direction: Direction,
    },
    /// A move that leads to the right answer was left out.
    NeverPlayed {
        /// The fewest moves from the input to the board where it was left out.
        path: Vec<Direction>,
        /// The move.
        direction: Direction,
        /// Whether the search went on with no move at all from there.
        is_dead_end: bool,
        /// Whether the board that the move gives was held all the same: unused, or after more moves.
        is_made_elsewhere: bool,
    },
    /// The code that merges tiles never ran.
    NoMoves {
        /// The first of the moves that lead to the right answer.
        direction: Direction,
    },
    /// Its answer is too high, and it makes more moves than are allowed.
    TooManyMoves {
        /// Too many moves from the input, through boards that it held. They lead to the tile that it
        /// printed, unless the trace was cut short.
        path: Vec<Direction>,
        /// How many are allowed.
        allowed: u16,
    },
    /// It held a board with the right tile, and printed something else.
    LostAnswer {
        /// Moves from the input to that board.
        path: Vec<Direction>,
        /// The number that it printed.
        printed: Option<i64>,
    },
    /// It crashed, or did something that its language does not allow.
    Crash {
        /// The kind of crash.
        cause: CrashKind,
        /// The line in which the runtime or the check names it.
        message: String,
        /// Whether it was seen in a build with the checks of a C or C++ toolchain.
        is_from_checks: bool,
    },
}

/// Where a board came from that a search should not have gone on from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// It is the input, every time.
    Input,
    /// It was left over from other moves.
    OtherMoves,
    /// It is the result of one more move, made just before.
    ExtraMove,
    /// No moves gave it, so it went wrong while it was copied or rotated.
    NoMoves,
}

/// A move that the rules do not give.
#[derive(Clone, Debug)]
pub struct WrongMove {
    /// The board that the move started from.
    pub before: Board,
    /// The move that the program meant, if that is sure.
    pub direction: Option<Direction>,
    /// What it made.
    pub after: Grid,
    /// What is wrong with that.
    pub symptom: Symptom,
    /// The other directions that were right whenever they were seen, with these tiles too.
    pub right: Vec<Direction>,
    /// The other directions that were seen to go wrong too.
    pub also_wrong: Vec<Direction>,
    /// Whether the program rotates the board, so that a direction is not the input's.
    pub rotates: bool,
    /// Whether it came after other moves, and not straight from the input.
    pub is_later: bool,
    /// Whether the same move from the same board was right at another time.
    pub is_right_elsewhere: bool,
    /// Whether the move was right with smaller tiles in the same cells.
    pub needs_large_tiles: bool,
    /// Other code that the move runs, and that may hold the fault too.
    pub other_places: Vec<Place>,
    /// Other wrong results in this direction, each with the board before it.
    pub more: Vec<(Board, Grid)>,
}

/// How the result of a move differs from that of the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Symptom {
    /// The board is as it was.
    NoChange,
    /// A cell holds a number that no tile can have.
    #[strum(serialize = "not-a-tile")]
    NotATile,
    /// The tiles add up to less.
    Lost,
    /// The tiles add up to more.
    Doubled,
    /// A tile is in another row or column.
    LeftItsLine,
    /// The tiles are right, but not all as far as they can go.
    LeftBehind,
    /// Two equal tiles are still separate.
    NotMerged,
    /// A tile is made of three or more.
    MergedTwice,
    /// Other tiles merged than those nearest the wall.
    WrongPair,
    /// A tile went past another.
    Passed,
    /// Nothing simple can be said.
    Other,
}

/// The kind of a crash.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum CrashKind {
    /// An index outside an array or a list.
    Index,
    /// Taking from a stack, a queue or a list that is empty.
    Empty,
    /// Calls within calls, with no end.
    EndlessRecursion,
    /// The use of a null pointer, `None` or `undefined`.
    Null,
    /// The use of memory that is not the program's, or is no longer.
    Memory,
    /// The use of a variable that has no value.
    Unset,
    /// A division by zero.
    DivisionByZero,
    /// The end of a function that should have returned a value.
    NoReturn,
    /// Any other.
    Other,
}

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
    /// Lines to point at. They may lie outside these.
    pub marks: Vec<Mark>,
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
}

/// What a marked line did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Note {
    /// It was the last to change a cell that ends up wrong.
    Wrote {
        /// The cell's row, from 0.
        row: usize,
        /// Its column, from 0.
        column: usize,
    },
    /// It is where tiles merge.
    Merges,
    /// The move starts here.
    StartsMove,
    /// The search goes on from here.
    GoesOn,
    /// The search went no deeper because of this.
    Stops,
    /// It is the loop that plays the moves.
    PlaysMoves,
    /// It sets the value that is printed.
    SetsAnswer,
    /// It prints the answer.
    Prints,
    /// The crash is here.
    Crashes,
    /// It would set the value that is printed, but it never ran.
    NeverSetsAnswer,
}

/// Why nothing sure was seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Unseen {
    /// There is no probe for the language, or no source.
    NoProbe,
    /// The probed copy could not be built.
    NotBuilt,
    /// The probed copy did not print what the program did.
    Disturbed,
    /// The run was too long to be watched to its end.
    TooLong,
    /// No variable held the input in a form that the probe reads.
    NoBoard,
    /// It is not clear where one move ends and the next begins.
    NoSteps,
    /// All that was seen follows the rules.
    NothingWrong,
}

impl Fault {
    /// `move`, `search`, `answer` or `crash`, as in JSON.
    pub fn stage(&self) -> &'static str {
        match self {
            Self::Move(_) => "move",
            Self::OtherBoard { .. }
            | Self::UnusedMove { .. }
            | Self::NeverPlayed { .. }
            | Self::NoMoves { .. }
            | Self::TooManyMoves { .. } => "search",
            Self::LostAnswer { .. } => "answer",
            Self::Crash { .. } => "crash",
        }
    }

    /// The name in JSON, which says more than the stage.
    pub fn id(&self) -> &'static str {
        match self {
            Self::Move(wrong) => wrong.symptom.into(),
            Self::Crash { cause, .. } => cause.into(),
            other => other.into(),
        }
    }
}
