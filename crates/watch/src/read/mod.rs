//! From a syntax tree to sites and a probed copy. The rest of the crate knows no language's syntax.

mod c;
mod c_types;
mod dialect;
mod effects;
mod java;
mod javascript;
mod kinds;
mod python;
mod scope;
#[cfg(test)]
mod tests;
mod walk;

use crate::code::work;
use crate::{Code, Language};
use walk::instrument;

impl Code {
    /// Reads a source. What cannot be made out is copied as it is, and so is not seen.
    pub fn new(language: Language, source: &str) -> Self {
        let tree = match language.is_c_or_cpp() {
            true => language.parse(&c::without_loop_macros(language, source)),
            false => language.parse(source),
        };
        let read = match (tree, language) {
            (Some(tree), Language::C | Language::Cpp) => {
                instrument(&tree, source, &mut c::C::new(language, source))
            }
            (Some(tree), Language::Java) => instrument(&tree, source, &mut java::Java(source)),
            (Some(tree), Language::JavaScript) => {
                instrument(&tree, source, &mut javascript::JavaScript(source))
            }
            (Some(tree), Language::Python) => {
                instrument(&tree, source, &mut python::Python(source))
            }
            (None, _) | (_, Language::Rust) => None,
        };
        let (sites, probed) = read.unwrap_or_else(|| (Vec::new(), source.to_owned()));
        Self { language, source: source.to_owned(), is_work: work(&sites), sites, probed }
    }

    /// Whether the copy reports to a probe. It does not if the source is too large.
    pub fn is_probed(&self) -> bool {
        !self.sites.is_empty()
    }
}
