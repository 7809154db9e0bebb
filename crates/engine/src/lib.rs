//! An exact solver for 2048 without new tiles: given a board, what is the largest tile within
//! K moves?
//!
//! ```
//! use slide2048_engine::{Board, Direction, Solver};
//!
//! let board = Board::from_rows([[2, 2, 2], [4, 4, 4], [8, 8, 8]])?;
//! let solution = Solver::new(5).shortest(true).solve(&board);
//! assert_eq!(solution.largest, 16);
//! assert_eq!(solution.moves, [Direction::Left]);
//! assert_eq!(board.play(&solution.moves).largest(), 16);
//! # Ok::<(), slide2048_engine::BoardError>(())
//! ```
//!
//! [`Board`] holds the tiles and knows the rules, [`read_boards`] finds boards in text, and
//! [`Solver`] searches.

mod board;
mod direction;
mod kernel;
mod read;
mod rules;
mod search;
mod text;

pub use board::{Board, BoardError};
pub use direction::Direction;
pub use kernel::Kernel;
#[cfg(feature = "bench")]
#[doc(hidden)]
pub use kernel::bench::Workload;
pub use read::{Fault, Item, MAX_INPUT_BYTES, Place, ReadError, read_boards};
pub use rules::Motion;
pub use search::{Cancel, Moves, Progress, Rule, Solution, Solver, Stats, Stop};
pub use text::decode;
