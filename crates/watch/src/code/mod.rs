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
    /// Whether a counting copy can report it.
    pub is_counted: bool,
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
    /// The variables among them, and fields such as `node.depth`.
    pub reads: Vec<String>,
    /// Whether it changes an item of an array or a list.
    pub stores: bool,
    /// Whether it sets an item of an item, as `board[i][j] = 0` does.
    pub sets_cell: bool,
    /// Whether it may be what merges two tiles.
    pub doubles: bool,
    /// Whether all that it does is like `i += 1`.
    pub only_counts: bool,
    /// Whether it has a condition of its own, as in `a ? b : c` or the head of a `while`.
    pub chooses: bool,
    /// Whether it is a branch or a loop with a condition.
    pub has_test: bool,
    pub prints: bool,
    /// Whether it may end the program with no clean-up.
    pub exits: bool,
    pub jump: Option<Jump>,
}

impl Effects {
    pub fn returns(&self) -> bool {
        self.jump == Some(Jump::Return)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Jump {
    Return,
    Break,
    Continue,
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

    /// The place round the site of the first mark: `usual` if that holds it, or else its function.
    pub(crate) fn place_round(
        &self,
        site: SiteId,
        usual: Option<Place>,
        marks: Vec<Mark>,
    ) -> Place {
        let outer = self.outwards(site).filter(|&outer| outer != 0).last().unwrap_or(site);
        let usual = usual.filter(|place| place.has_line(self.sites[site].first_line));
        Place { marks, ..usual.unwrap_or_else(|| self.place(outer, outer)) }
    }

    /// Whether a site calls a function that may come back to its own, as far as names tell.
    pub(crate) fn calls_itself(&self, site: SiteId) -> bool {
        let Some(own) = &self.sites[self.sites[site].function].name else { return false };
        let calls_back = |name: &String| {
            let is_it = |&other: &SiteId| self.sites[other].name.as_ref() == Some(name);
            (0..self.sites.len())
                .filter(is_it)
                .any(|other| self.has_inside(other, |one| one.effects.calls.contains(own)))
        };
        self.sites[site].effects.calls.iter().any(|name| name == own || calls_back(name))
    }

    /// The one line that gives a name a fixed number, as `#define LIMIT 5` and `LIMIT = 5` do.
    pub(crate) fn constant(&self, name: &str) -> Option<Mark> {
        let sets = |(_, line): &(usize, &str)| {
            let words = line
                .split(|one: char| one.is_whitespace() || "=;,".contains(one))
                .filter(|word| !word.is_empty());
            let is_global = line.starts_with(name)
                || ["#define", "const", "final"].iter().any(|word| line.contains(word));
            is_global
                && Vec::from_iter(words)
                    .windows(2)
                    .any(|pair| pair[0] == name && pair[1].parse::<u32>().is_ok())
        };
        let (index, line) = self.source.lines().enumerate().find(sets)?;
        let is_set_elsewhere = self.sites.iter().any(|site| {
            site.first_line != index + 1 && site.effects.assigns.iter().any(|one| one == name)
        });
        let bytes = line.len() - line.trim_start().len()..line.trim_end().len();
        (!is_set_elsewhere).then(|| Mark {
            line: index + 1,
            bytes,
            note: Note::Sets(name.to_owned()),
            values: Vec::new(),
        })
    }

    /// The first line of a site's head, to be underlined.
    pub(crate) fn mark(&self, site: SiteId, note: Note) -> Mark {
        let head = &self.sites[site].head;
        let line_start = self.source[..head.start].rfind('\n').map_or(0, |newline| newline + 1);
        let marked = self.source[head.clone()].lines().next().unwrap_or_default().trim_end();
        // Java's `else` has no head of its own.
        let marked = if marked.is_empty() {
            self.source[head.start..].lines().next().unwrap_or_default()
        } else {
            marked
        };
        let start = head.start - line_start;
        let line = 1 + self.source[..head.start].matches('\n').count();
        Mark { line, bytes: start..start + marked.len(), note, values: Vec::new() }
    }
}
