//! Results as text, JSON and HTML.

pub mod csv;
mod diff;
pub mod grid;
pub mod json;
mod listing;
pub mod page;
pub mod read_error;
pub mod report;
pub mod table;
