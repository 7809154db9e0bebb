//! Reports and replays as web pages.
//!
//! A [`Sheet`] is all that a page shows, as data. The scripts in `player/` draw it, both in the
//! file that [`Sheet::write_html`] makes and on the site. They set all text as text, and they know
//! no rule of the game: the data says where every tile goes.
//!
//! ```
//! use slide2048_engine::{Board, Direction};
//! use slide2048_page::Sheet;
//! use slide2048_report::Locale;
//!
//! let mut sheet = Sheet::new(Locale::English);
//! sheet.add_moves(1, &Board::from_rows([[2, 2]])?, &[Direction::Left]);
//! let mut page = Vec::new();
//! sheet.write_html(&mut page)?;
//! assert!(page.starts_with(b"<!doctype html>"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod blocks;
mod group;
mod html;
mod replay;
mod sheet;
mod words;

pub use sheet::Sheet;
