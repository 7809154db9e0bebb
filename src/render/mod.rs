//! Results as text, JSON and HTML.

pub mod grid;
pub mod json;
pub mod page;
pub mod read_error;
pub mod report;
