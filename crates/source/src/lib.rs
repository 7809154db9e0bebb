//! What can be known of a learner's source without running it.
//!
//! A [`Source`] holds the text, its [`Language`], its syntax tree, some [`Facts`], the [`Module`]s
//! that it imports, and its [`InputFiles`].

mod conditions;
mod facts;
mod imports;
mod input_files;
mod language;
mod modules;
mod outline;
mod source;
pub mod syntax;

pub use facts::Facts;
pub use imports::{dotted_names, java_package};
pub use input_files::InputFiles;
pub use language::Language;
pub use modules::Module;
pub use outline::{Form, Outline, Part};
pub use source::Source;

/// How many folders above its own a source may look for a module or an input file.
pub const MAX_PARENTS: usize = 3;
