//! A source as the analysis knows it: a tree of numbered sites, the same for every language.

mod roles;

use std::ops::Range;

use crate::{Language, Mark, Note, Place};
pub(crate) use roles::work;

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
    /// Whether it is inside a loop that is reported as one statement, and so is in no trace.
    pub is_quiet: bool,
}

impl Site {
    pub fn has_line(&self, line: usize) -> bool {
        (self.first_line..=self.last_line).contains(&line)
    }
}

/// What a statement does, as far as its syntax tells.
#[derive(Debug, Default)]
pub(crate) struct Effects {
    /// The functions that it calls.
    pub calls: Vec<String>,
    /// The variables that it sets, or sets a part of.
    pub assigns: Vec<String>,
    /// Every name in it.
    pub names: Vec<String>,
    /// Whether it changes an item of an array or a list.
    pub stores: bool,
    /// Whether it may be what merges two tiles.
    pub doubles: bool,
    /// Whether all that it does is like `i += 1`.
    pub only_counts: bool,
    /// Whether it has a condition of its own, as in `a ? b : c` or the head of a `while`.
    pub chooses: bool,
    pub prints: bool,
    pub returns: bool,
}

/// A program's source, with a copy of it that reports to the probe.
#[derive(Debug)]
pub struct Code {
    pub(crate) language: Language,
    pub(crate) source: String,
    pub(crate) sites: Vec<Site>,
    /// For each site, whether it may slide or merge tiles.
    pub(crate) is_work: Vec<bool>,
    pub(crate) probed: String,
}

impl Code {
    /// The copy to run. [`probe_files`](crate::probe_files) gives the files that it needs.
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
            is_one_function: true,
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
