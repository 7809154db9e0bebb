//! A source as the analysis knows it: a tree of numbered sites, the same for every language.

mod c;
mod c_types;
mod dialect;
mod effects;
mod java;
mod javascript;
mod python;
mod roles;
mod walk;

use std::ops::Range;

use crate::{Language, Mark, Note, Place};
pub(crate) use effects::Effects;

/// As many lines as a learner can be asked to look through.
pub(crate) const MOST_LINES: usize = 30;

/// Sites are numbered in source order, so those inside a site follow it. Site 0 is the whole file.
pub(crate) type SiteId = usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Function,
    Loop,
    /// The body of a loop.
    Turn,
    /// An `if` with all its `else if`s, or a `switch`.
    Choice,
    /// One branch of a choice.
    Arm,
    Statement,
}

/// A place in the code that the probe reports whenever it is reached.
#[derive(Debug)]
pub(crate) struct Site {
    pub kind: Kind,
    pub parent: SiteId,
    pub function: SiteId,
    /// The first site that is not inside this one.
    pub end: SiteId,
    pub name: Option<String>,
    pub first_line: usize,
    pub last_line: usize,
    /// The bytes to underline: a whole statement, or what stands before a body.
    pub head: Range<usize>,
    /// What the head does.
    pub effects: Effects,
}

/// A program's source, with a copy of it that reports to the probe.
#[derive(Debug)]
pub struct Code {
    pub(crate) language: Language,
    pub(crate) source: String,
    pub(crate) sites: Vec<Site>,
    /// For each site, whether it may slide or merge tiles.
    pub(crate) is_work: Vec<bool>,
    probed: String,
}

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
        Self { language, source: source.to_owned(), is_work: roles::work(&sites), sites, probed }
    }

    /// The copy to run. [`Language::probe`] gives the files that it needs.
    pub fn probed(&self) -> &str {
        &self.probed
    }

    pub(crate) fn inside(&self, site: SiteId) -> Range<SiteId> {
        site..self.sites[site].end
    }

    pub(crate) fn contains(&self, outer: SiteId, inner: SiteId) -> bool {
        self.inside(outer).contains(&inner)
    }

    /// The site and those round it, up to its function.
    pub(crate) fn outwards(&self, site: SiteId) -> impl Iterator<Item = SiteId> + '_ {
        let next = |&site: &SiteId| {
            (self.sites[site].kind != Kind::Function).then(|| self.sites[site].parent)
        };
        std::iter::successors(Some(site), next)
    }

    pub(crate) fn has_inside(&self, site: SiteId, wanted: impl Fn(&Site) -> bool) -> bool {
        self.sites[self.inside(site)].iter().any(wanted)
    }

    pub(crate) fn is_short(&self, site: SiteId) -> bool {
        self.sites[site].last_line - self.sites[site].first_line < MOST_LINES
    }

    /// The lines from the start of one site to the end of another.
    pub(crate) fn place(&self, first: SiteId, last: SiteId) -> Place {
        Place {
            function: self.sites[self.sites[first].function].name.clone(),
            first_line: self.sites[first].first_line,
            last_line: self.sites[last].last_line,
            marks: Vec::new(),
        }
    }

    /// The first line of a site's head, to be underlined.
    pub(crate) fn mark(&self, site: SiteId, note: Note) -> Mark {
        let head = &self.sites[site].head;
        let line_start = self.source[..head.start].rfind('\n').map_or(0, |newline| newline + 1);
        let marked = self.source[head.clone()].lines().next().unwrap_or_default().trim_end();
        let start = head.start - line_start;
        let line = 1 + self.source[..head.start].matches('\n').count();
        Mark { line, bytes: start..start + marked.len(), note }
    }
}

impl Language {
    /// The files of the probe, each with its name, for the folder where the probed copy is built.
    ///
    /// C and C++ are built with `-include probe.h` and `probe.c`. Node.js is given
    /// `--require probe.cjs`. Python runs `probe.py`, with the copy as its argument. Java's probe is
    /// in the copy.
    pub fn probe(self) -> &'static [(&'static str, &'static str)] {
        match self {
            Self::C | Self::Cpp => &[
                ("probe.h", include_str!("../../probes/probe.h")),
                ("probe.c", include_str!("../../probes/probe.c")),
            ],
            Self::Java => &[],
            Self::JavaScript => &[("probe.cjs", include_str!("../../probes/probe.cjs"))],
            Self::Python => &[("probe.py", include_str!("../../probes/probe.py"))],
        }
    }
}
