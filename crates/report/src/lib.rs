//! What the judge says to a learner, in English or Korean.
//!
//! A [`Report`] is built once from the judge's findings, and is plain data. A terminal or a page
//! only draws it, so they all say the same.
//!
//! ```no_run
//! use slide2048_judge::{Problem, Settings, Submission, examine};
//! use slide2048_report::{Locale, Report};
//!
//! let submission = Submission::Source("main.py".into());
//! let findings = examine(&submission, &Settings::new(Problem::FiveMoves), &|_| {})?;
//! println!("{}", Report::new(&findings, Locale::Korean).title);
//! # Ok::<(), slide2048_judge::Unfinished>(())
//! ```

mod cause;
mod failure;
mod listing;
mod locale;
mod messages;
mod mistakes;
mod observation;
mod outline;
mod report;
mod text;
mod wrong_move;

pub use listing::{Line, Listing};
pub use locale::Locale;
pub use report::{Block, Comparison, Picture, Report, Role, Section, Track};
pub use text::printable;
