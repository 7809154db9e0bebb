//! What a program was seen to do.

use slide2048_engine::{Board, Direction};
use strum::IntoStaticStr;

use crate::request::Mode;
use crate::{Grid, Place};

/// One thing that went wrong, as it was seen.
#[derive(Clone, Debug)]
pub struct Observation {
    /// The input on which it was seen.
    pub input: Board,
    /// What went wrong.
    pub fault: Fault,
    /// The code that did it, if that is known.
    pub place: Option<Place>,
    /// What else must be said for it to be understood rightly.
    pub context: Context,
    /// The runs that would give its marks their values.
    pub(crate) close_looks: Vec<Mode>,
    /// Whether a wrong move that was not seen cannot be behind this fault of the search.
    pub(crate) is_sure_of_search: bool,
}

impl Observation {
    pub(crate) fn new(input: &Board, fault: Fault, place: Option<Place>) -> Self {
        let (context, close_looks) = Default::default();
        Self { input: input.clone(), fault, place, context, close_looks, is_sure_of_search: true }
    }
}

/// How an observation stands to the rest of what was seen.
#[derive(Clone, Copy, Debug, Default)]
pub struct Context {
    /// What it has to do with the failing board.
    pub tie: Tie,
    /// Whether the program keeps other numbers than the tiles, such as exponents.
    pub is_encoded: bool,
    /// Whether it held the boards of the fault only rotated or mirrored.
    pub is_turned: bool,
    /// Whether its moves leave the board rotated or mirrored.
    pub moves_turn: bool,
    /// Whether a wrong move was seen too, on another board.
    pub has_wrong_move: bool,
    /// Whether this wrong step is not enough to explain the answer on the failing board.
    pub has_other_fault: bool,
    /// For C and C++, whether it showed only in an optimised copy, or only in one that is not.
    pub only_if_optimised: Option<bool>,
}

/// What a fault has to do with the failing board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tie {
    /// It was seen there.
    #[default]
    Same,
    /// The same code went wrong there too. Another input shows it more plainly.
    Plainer,
    /// It was not seen there, so it may be a separate fault.
    Unknown,
}

/// What went wrong. In each, the boards and the directions share one orientation.
#[derive(Clone, Debug, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Fault {
    /// A move gave a board that the rules do not give.
    Move(WrongMove),
    /// Code that only rotates, flips or copies a board gave another board.
    Spoilt {
        /// The board that it had.
        before: Board,
        /// What it made.
        after: Grid,
        /// Whether it leaves the tiles that it takes in their cells.
        is_copy: bool,
    },
    /// Of the four moves from each board two go the same way, so one is never made.
    SameWay {
        /// The fewest moves from the input to a board where that costs the right answer.
        path: Vec<Direction>,
        /// The move that is never made there.
        direction: Direction,
    },
    /// The tiles are text. When they were turned into numbers, the answer was right.
    TilesAsText,
    /// It wrote to a board whose rows are one and the same list.
    SharedRows,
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
    /// On every board, the search stops short of the moves that are allowed.
    TooFewMoves {
        /// As many moves as it ever plays, from the input to a board where the right answer needs more.
        path: Vec<Direction>,
        /// The next move.
        direction: Direction,
        /// How many are allowed.
        allowed: u16,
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
        /// The most that it plays, if that is known.
        deepest: Option<usize>,
    },
    /// It held a board with the right tile, and printed something else.
    LostAnswer {
        /// Moves from the input to that board.
        path: Vec<Direction>,
        /// The number that it printed.
        printed: Option<i64>,
        /// Whether the search was cut off before it counted that tile.
        is_cut: bool,
    },
    /// It printed something besides the answer.
    ExtraOutput,
    /// A loop or a recursion went on far longer than a search needs.
    Runaway(Runaway),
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

/// A loop or a recursion that was stopped.
#[derive(Clone, Debug)]
pub struct Runaway {
    /// Which of the two it is.
    pub cause: CrashKind,
    /// The turns or the calls within calls that it had made by then.
    pub count: usize,
    /// Whether that is too many to be meant, or its tests see the same values each time.
    pub is_endless: bool,
    /// The variables of its tests that never changed after that, each with its value.
    pub steady: Vec<(String, String)>,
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
    /// For such a move, what it changes besides the board, and keeps until the next move.
    pub kept: Option<String>,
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
    /// More calls within calls than there is room for. They may have an end.
    DeepRecursion,
    /// A loop with no end.
    EndlessLoop,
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

/// Why nothing sure was seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Unseen {
    /// There is no probe for the language, or no source.
    NoProbe,
    /// The source has too many statements or variables.
    TooLarge,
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
    /// A move looked wrong, but not on the boards that were chosen to confirm it.
    Unconfirmed,
    /// All that was seen follows the rules.
    NothingWrong,
    /// When given moves are played: no code surely makes moves in that direction.
    NoDirection,
    /// When given moves are played: the program was not seen to finish that move.
    NotMade,
}

impl Fault {
    /// `move`, `search`, `answer` or `crash`, as in JSON.
    pub fn stage(&self) -> &'static str {
        match self {
            Self::Spoilt { is_copy: true, .. }
            | Self::TooFewMoves { .. }
            | Self::LostAnswer { is_cut: true, .. } => "search",
            Self::Move(_) | Self::Spoilt { .. } | Self::SameWay { .. } | Self::TilesAsText => {
                "move"
            }
            Self::OtherBoard { .. }
            | Self::SharedRows
            | Self::UnusedMove { .. }
            | Self::NeverPlayed { .. }
            | Self::NoMoves { .. }
            | Self::TooManyMoves { .. } => "search",
            Self::LostAnswer { .. } | Self::ExtraOutput => "answer",
            Self::Crash { .. } | Self::Runaway(_) => "crash",
        }
    }

    /// The name in JSON, which says more than the stage.
    pub fn id(&self) -> &'static str {
        match self {
            Self::Move(wrong) => wrong.symptom.into(),
            Self::Spoilt { is_copy: true, .. } => "wrong-copy",
            Self::LostAnswer { is_cut: true, .. } => "cut-short",
            Self::Spoilt { .. } => "wrong-rotation",
            Self::Runaway(Runaway { is_endless: false, cause: CrashKind::EndlessLoop, .. }) => {
                "long-loop"
            }
            Self::Runaway(Runaway { is_endless: false, .. }) => CrashKind::DeepRecursion.into(),
            Self::Crash { cause, .. } | Self::Runaway(Runaway { cause, .. }) => cause.into(),
            other => other.into(),
        }
    }
}
