//! From a text to a [`Launch`](super::launch::Launch): one module for each language.

pub mod c;
pub mod java;
pub mod javascript;
mod linking;
pub mod python;
pub mod rust;
mod target;
