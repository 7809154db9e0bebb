//! How much a report may say, and how it offers more.

use slide2048_judge::{Cause, Findings, Fix, Show};
use slide2048_watch::Unseen;

use crate::{Block, Locale};

/// What was asked for, and what was proved.
#[derive(Clone, Copy)]
pub(crate) struct Hints {
    pub show: Show,
    /// Whether the report shows a proved fix.
    pub has_fix: bool,
    /// Whether the program is accepted with that fix.
    pub has_whole_fix: bool,
}

impl Hints {
    pub fn new(findings: &Findings, show: Show) -> Self {
        let fix = findings.fix().filter(|_| show >= Show::Line);
        Self { show, has_fix: fix.is_some(), has_whole_fix: fix.is_some_and(Fix::is_complete) }
    }

    /// Advice that gives the change away, if that was asked for.
    pub fn advice<T>(self, advice: T) -> Option<T> {
        (self.show == Show::Fix).then_some(advice)
    }

    /// A guess at the cause or its place, or word that we do not know them. A proof outranks both.
    pub fn guess<T>(self, guess: T) -> Option<T> {
        (self.show >= Show::Cause && !self.has_fix).then_some(guess)
    }

    /// Word that there may be one more fault, unless a whole fix leaves none.
    pub fn doubt<T>(self, doubt: T) -> Option<T> {
        (!self.has_whole_fix).then_some(doubt)
    }

    /// Whether a cause may be told. One that keeps a program from being tried is no hint.
    pub fn allow(self, cause: Cause<'_>, findings: &Findings) -> bool {
        self.show >= Show::Cause
            || findings.complaint.is_some()
            || matches!(cause, Cause::Pasted(_) | Cause::Denied(_) | Cause::OtherFormat(_))
    }

    /// The next level, if it needs a longer check and that may find more.
    pub fn next_check(self, findings: &Findings) -> Option<Show> {
        let is_bad_write = findings.recheck.as_ref().is_some_and(|found| found.is_bad_write);
        let has_failed = findings.counterexample.is_some() && findings.pasted.is_none();
        let is_closed =
            findings.watched.as_ref().is_some_and(|one| matches!(one.seen, Err(Unseen::NoProbe)));
        match self.show {
            Show::Verdict if has_failed || is_bad_write => Some(Show::Board),
            Show::Board if has_failed || is_bad_write => Some(Show::Cause),
            Show::Cause if has_failed && !is_closed => Some(Show::Line),
            _ => None,
        }
    }

    /// The offer of a higher level. The site has no flags, so there it is the label of a button.
    pub fn offer(self, next: Show, findings: &Findings, locale: Locale) -> Block {
        let (pointer, button) = match next {
            Show::Verdict | Show::Board => (locale.to_see_board(), locale.show_board()),
            Show::Cause => (locale.to_seek_cause(), locale.seek_cause()),
            Show::Line => (locale.to_seek_line(), locale.seek_line()),
            Show::Fix if self.has_fix => (locale.to_see_change(), locale.show_change()),
            Show::Fix => (locale.to_see_advice(), locale.show_advice()),
        };
        Block::NextHint(next, if findings.in_browser { button } else { pointer })
    }
}
