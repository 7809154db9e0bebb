//! Boards on which one cut decides the time.

use slide2048_engine::{Board, Direction};

use super::{Problem, from_digits, square};

/// Boards for [`twins`], smallest first, written as the suites are. A random search chose each for
/// how much the doubling bound saves on it, in whichever order the directions are tried. On the
/// first, that is much only for a search that also plays moves that change nothing.
pub(crate) const TWINS: [&str; 4] = [
    "4323324123334242",
    "132234443243223242442423342334332324",
    "13202222320022320333223223322322203233223222003230233333222333323023303220322230\
     20223202203220233223",
    "13343324324443232442243433343342434244342243344244224333343442223342244442443323\
     42243434334233423222243343332244442233232223343444333322423224342443422222432222\
     44234223323433244334344242342234223332343224343243424424324232334333333444324322\
     24322324423224332323333423224343333334234234434342223442334234222332323323224332\
     24343432224443234232444422444333344432332332423432344344332233430242432244423242",
];

/// A board with a single 2, and the same board with 1024 in its place.
///
/// Neither tile can ever merge, since no other is a 2 or can grow to 1024. So both boards have the
/// same moves. On the first, the largest tile can grow several times, and the doubling bound cuts
/// the boards that fall behind. On the second it is always 1024, and the bound cuts nothing.
pub(crate) fn twins(digits: &str) -> [Board; 2] {
    [from_digits(digits), from_digits(&digits.replace('1', "a"))]
}

/// Full columns in which nothing merges, and one empty column. Only one direction changes it, so it
/// swings between two boards. Its largest tile stays the same, so the doubling bound cuts nothing.
pub(crate) fn swinging(size: usize) -> Board {
    let tile = |index: usize| match (index / size, index % size) {
        (_, 0) => 0,
        (row, column) => 8 >> ((row + column) % 2),
    };
    square(&Vec::from_iter((0..size * size).map(tile)))
}

/// The board of the ten-move suite that a search needs the most moves for.
#[derive(Clone, Copy)]
pub(crate) enum Hardest {
    WithoutSkipping,
    WithoutTheBound,
    WithBothCuts,
}

impl Hardest {
    /// The first takes no time at all if the search skips moves that change nothing.
    pub const ALL: [Self; 3] = [Self::WithoutSkipping, Self::WithBothCuts, Self::WithoutTheBound];

    pub fn board(self) -> Board {
        let is_stuck = |board: &Board| Direction::ALL.iter().all(|&way| board.slide(way) == *board);
        let is_wanted = |board: &Board| match self {
            Self::WithoutSkipping => is_stuck(board),
            Self::WithoutTheBound => {
                board.cells().all(|tile| (2..=8).contains(&tile)) && !is_stuck(board)
            }
            Self::WithBothCuts => board.cells().all(|tile| tile == 1024),
        };
        let mut largest = Problem::TenMoves
            .chosen()
            .into_iter()
            .filter(|board| board.width() == Problem::MAX_SIZE);
        largest.find(is_wanted).expect("the suite has one of each")
    }
}
