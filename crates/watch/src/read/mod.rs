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

use crate::code::{Site, SiteId, work};
use crate::{Code, Language};
use dialect::Dialect;
use walk::instrument;

impl Code {
    /// Reads a source. What cannot be made out is copied as it is, and so is not seen.
    pub fn new(language: Language, source: &str) -> Self {
        let read = read(language, source, None);
        let (sites, probed) = read.unwrap_or_else(|| (Vec::new(), source.to_owned()));
        Self { language, source: source.to_owned(), is_work: work(&sites), sites, probed }
    }

    /// Whether the copy reports to a probe. It does not if the source is too large.
    pub fn is_probed(&self) -> bool {
        !self.sites.is_empty()
    }

    /// A copy that reports only these sites, and so runs about as fast as the program.
    pub(crate) fn counting(&self, sites: &[SiteId]) -> Option<String> {
        read(self.language, &self.source, Some(sites)).map(|(_, copy)| copy)
    }
}

fn read(
    language: Language,
    source: &str,
    counted: Option<&[SiteId]>,
) -> Option<(Vec<Site>, String)> {
    let tree = match language.is_c_or_cpp() {
        true => language.parse(&c::without_loop_macros(language, source)),
        false => language.parse(source),
    }?;
    let dialect: &mut dyn Dialect = match language {
        Language::C | Language::Cpp => &mut c::C::new(language, source),
        Language::Java => &mut java::Java(source),
        Language::JavaScript => &mut javascript::JavaScript(source),
        Language::Python => &mut python::Python(source),
        Language::Rust => return None,
    };
    instrument(&tree, source, dialect, counted)
}
