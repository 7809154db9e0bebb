//! Reading sources, with tree-sitter. Nothing outside this folder knows a language's syntax.

mod c;
mod c_types;
mod conditions;
mod dialect;
mod effects;
mod facts;
mod java;
mod javascript;
mod kinds;
mod python;
mod syntax;
#[cfg(test)]
mod tests;
mod walk;

use crate::code::work;
use crate::{Code, Language};
pub use facts::Facts;

impl Code {
    /// Reads a source. What cannot be made out is copied as it is, and so is not seen.
    pub fn new(language: Language, source: &str) -> Self {
        let (sites, probed) = match language {
            Language::C | Language::Cpp => {
                let tree = language.parse(&c::without_loop_macros(language, source));
                walk::instrument(&tree, source, &mut c::C::new(language, source))
            }
            Language::Java => {
                walk::instrument(&language.parse(source), source, &mut java::Java(source))
            }
            Language::JavaScript => walk::instrument(
                &language.parse(source),
                source,
                &mut javascript::JavaScript(source),
            ),
            Language::Python => {
                walk::instrument(&language.parse(source), source, &mut python::Python(source))
            }
        };
        Self { language, source: source.to_owned(), is_work: work(&sites), sites, probed }
    }
}
