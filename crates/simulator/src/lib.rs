//! A small interpreter for as much of Python, C, C++, Java and JavaScript as learners use for 2048.
//!
//! The search for a fix tries thousands of changed texts. A real build of each would take an hour,
//! so they are tried here first. The simulator is not exact, and nothing that it says is reported:
//! it only picks the texts that get a real run.
//!
//! ```
//! use slide2048_simulator::{Ending, Simulator};
//! use slide2048_source::{Language, Outline};
//!
//! let outline = Outline::new(Language::Python, "print(2 * int(input()))".into()).unwrap();
//! let program = Simulator::new(&outline).read(outline.text()).unwrap();
//! let run = program.run("8\n", 1000, &mut ());
//! assert_eq!((run.ending, run.output.trim()), (Ending::Finished, "16"));
//! ```
//!
//! A simulated program reaches nothing outside its own memory, which is limited. So is its time,
//! which is counted in *fuel*, and so is the same on every computer.

mod code;
mod library;
mod lower;
mod machine;
mod memory;
mod observer;
mod operators;
mod shortcuts;
#[cfg(test)]
mod tests;

pub use code::Program;
pub use lower::Simulator;
pub use machine::{Ending, Run};
pub use observer::{Call, Cells, Observer, Variable};
