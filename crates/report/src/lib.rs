//! What the judge and the solver say to a learner, in English or Korean.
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

mod accepted;
mod cause;
mod crash;
mod failure;
mod fix;
mod formats;
mod hints;
mod last_failure;
mod leftovers;
mod listing;
mod locale;
mod location;
mod marks;
mod messages;
mod mistakes;
mod observation;
mod one_run;
mod outline;
mod pasted;
mod quoted;
mod reading;
mod recheck;
mod report;
mod sandbox;
mod slowness;
mod solving;
mod statement;
mod summary;
mod text;
mod wrong_move;

pub use fix::{Change, Diff, DiffLine, unified_diff};
pub use last_failure::LastFailure;
pub use listing::{Line, Listing};
pub use locale::Locale;
pub use reading::Misread;
pub use report::{Block, Comparison, Picture, Play, Report, Role, Section, Track};
pub use sandbox::confinement_note;
pub use solving::Claim;
pub use statement::{Passage, Sample, Starter, Statement, starter};
pub use summary::Summary;
pub use text::{printable, shortened};
