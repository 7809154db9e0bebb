//! What a line is cut into.

use super::outcome::Lead;
use super::prose::Text;
use super::spot::{Cell, Spot};

pub enum Piece {
    Blank,
    Row(Row),
    /// Between two boards beyond doubt, as at the outer bracket of one.
    Boundary,
    /// A heading or a name, which a new board follows.
    Title,
    /// A number before cells, as in `1) 2 4` or `a[1] = {2, 4}`. It may count boards or rows.
    Numbered(Spot),
    Claim(Cell),
    /// An arrow or a heading whose number is on a later line.
    ClaimMark(Spot),
    /// Words that were passed over in a line of data.
    Remark(Spot),
    /// Comes after a claim that stood in a remark, and so may be about one row alone.
    Interruption(Spot),
    /// Words in a line of data that may lead to a board after moves.
    Lead(Lead),
    /// Boxed, since every row would be as large as it.
    Text(Box<Text>),
}

pub struct Row {
    pub cells: Vec<Cell>,
    /// The brackets round it.
    pub depth: usize,
}
