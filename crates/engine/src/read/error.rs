use std::io;
use std::ops::Range;

use crate::Board;

/// The longest text that [`read_boards`](crate::read_boards) accepts.
pub const MAX_INPUT_BYTES: usize = 64 << 20;
pub const MAX_LINE_BYTES: usize = 1 << 20;

/// Why some text is not a list of boards, and where.
#[derive(Debug, thiserror::Error)]
#[error("{}{fault}", place.as_ref().map_or(String::new(), |place| format!("line {}: ", place.line)))]
pub struct ReadError {
    /// The cause.
    pub fault: Fault,
    /// The place, unless the fault is in the input as a whole.
    pub place: Option<Place>,
}

/// A piece of one line.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Place {
    /// The line's number, from 1.
    pub line: usize,
    /// The line as it was written, control characters and all.
    pub text: String,
    /// The piece, as byte offsets into `text`.
    pub span: Range<usize>,
}

/// The cause of a [`ReadError`].
#[derive(Debug, thiserror::Error)]
pub enum Fault {
    /// The input could not be read.
    #[error(transparent)]
    Io(io::Error),
    /// The input holds no board.
    #[error("no board found")]
    NoBoard,
    /// A second board follows where one was wanted.
    #[error("more than one board")]
    SeveralBoards,
    /// The input is longer than 64 MiB.
    #[error("the input is longer than {} MiB", MAX_INPUT_BYTES >> 20)]
    InputTooLong,
    /// A line is longer than 1 MiB.
    #[error("the line is longer than {} MiB", MAX_LINE_BYTES >> 20)]
    LineTooLong,
    /// A size line is 0 or above [`Board::MAX_SIDE`].
    #[error("a board's size is 1 to {}", Board::MAX_SIDE)]
    BadSize,
    /// A board has more than [`Board::MAX_SIDE`] rows or columns.
    #[error("a board has at most {} rows and columns", Board::MAX_SIDE)]
    TooLarge,
    /// The tiles sum to more than [`Board::MAX_SUM`].
    #[error("the tiles sum to more than 2^52")]
    TooHeavy,
    /// A row or a claimed answer has something that is not a whole number.
    #[error("not a whole number")]
    NotANumber,
    /// A cell is neither 0 nor a power of two.
    #[error("neither 0 nor a power of two")]
    NotATile,
    /// A separator has no cell on one side.
    #[error("an empty field; write 0 for an empty cell")]
    EmptyField,
    /// A row has the wrong number of cells.
    #[error("this row's length is {found}, but line {set_by} calls for {expected}")]
    RowLength {
        /// The cells in this row.
        found: usize,
        /// The cells that it should have.
        expected: usize,
        /// The size line, or the line of the first row.
        set_by: usize,
    },
    /// Fewer rows follow a size line than it announces.
    #[error("rows are missing: the size is {expected}, but the board ends after {found}")]
    MissingRows {
        /// The rows that follow.
        found: usize,
        /// The size.
        expected: usize,
    },
    /// After a board, one lone number follows another.
    #[error("this number is read as a size, but line {next} has no row of that length")]
    SizeWithoutRow {
        /// The line of the second number.
        next: usize,
    },
    /// More rows follow a size line than it announces.
    #[error("one row too many for a board of size {size}")]
    ExtraRow {
        /// The size.
        size: usize,
    },
    /// There is text between the rows of a board.
    #[error("text inside a board")]
    TextInBoard,
    /// A claimed answer has no board before it.
    #[error("an answer with no board before it")]
    ClaimWithoutBoard,
    /// A blank line could separate two boards, or two rows of one.
    #[error("two readings: a board of its own, or more rows of the board on line {previous}")]
    RowOrBoard {
        /// Where the board before it starts.
        previous: usize,
    },
    /// A row mixes two separators, so one of them could separate rows.
    #[error("two readings: this mark separates cells, or it separates rows")]
    CellsOrRows,
    /// A line has a zero byte, as UTF-16 has, or a number beside letters that were lost.
    #[error("not readable text")]
    NotText,
    /// A bracket with cells in it is never closed, or was never opened.
    #[error("a bracket without its pair")]
    UnpairedBracket,
    /// A bracket holds more than cells alone, rows alone or boards alone, or lies too deep.
    #[error("these brackets are not rows within a board")]
    UnevenBrackets,
    /// A line end in an inner bracket could wrap a row or start one.
    #[error("two readings: more of the row above, or a row of its own")]
    WrappedRowOrRows,
    /// A board follows an arrow or a heading that announces an answer.
    #[error("a board follows where an answer should")]
    BoardForAnswer,
    /// The first row or column counts up from 0 or 1.
    #[error("two readings: tiles, or the numbers of rows or columns")]
    NumberedCells,
    /// Single rows are numbered as in a list.
    #[error("two readings: the number counts rows, or it counts boards")]
    NumberedRowsOrBoards,
    /// A wide gap runs through every row.
    #[error("two readings: one board, or several side by side")]
    SideBySide,
    /// Each of several lines holds the same number of rows.
    #[error("two readings: more rows of the board above, or another board")]
    OneBoardOrSeveral,
    /// Cells stand in a comment, next to cells that do not.
    #[error("two readings: a row, or a comment")]
    RowOrRemark,
    /// An array of two dimensions is given as one list.
    #[error("two readings: one row, or all the rows joined")]
    JoinedRows,
    /// A title that is mostly numbers touches the rows of a board without a size.
    #[error("two readings: a title, or a row with a typo")]
    TitleOrRow,
    /// Words such as `=> after one move` stand between two boards.
    #[error("two readings: the next board is another case, or the board above after moves")]
    CaseOrOutcome,
    /// The input is valid whether its first number is a size or not.
    #[error("two readings: the size of a board, or the number of boards")]
    SizeOrCount,
    /// Fewer boards follow a count than it announces.
    #[error("boards are missing: the count is {expected}, but the input ends after {found}")]
    MissingBoards {
        /// The boards that follow.
        found: usize,
        /// The count.
        expected: usize,
    },
    /// More boards follow a count than it announces.
    #[error("one board too many: line {set_by} gives the number of boards as {count}")]
    ExtraBoard {
        /// The count.
        count: usize,
        /// Its line.
        set_by: usize,
    },
}
