//! How much the sandbox held, and what it refused.

use slide2048_judge::{Confinement, Denied, Findings};

use crate::{Block, Locale, Section, printable};

/// What to say of a program that was less than fully confined.
pub fn confinement_note(findings: &Findings, locale: Locale) -> Option<String> {
    match findings.confinement? {
        Confinement::Full => None,
        Confinement::AllButReads => Some(locale.all_but_reads()),
        Confinement::Writes => Some(locale.only_writes()),
        Confinement::None => Some(locale.unconfined()),
    }
}

pub(crate) fn section(findings: &Findings, denied: &Denied, locale: Locale) -> Option<Section> {
    let paragraphs = |texts: [String; 2]| Vec::from(texts.map(Block::Paragraph));
    Some(match denied {
        Denied::Said(line) => {
            let rules = match findings.confinement? {
                Confinement::Full => locale.rules_full(),
                Confinement::AllButReads => locale.rules_of_a_command(),
                Confinement::Writes | Confinement::None => locale.rules_of_writes(),
            };
            let seen = vec![Block::Paragraph(locale.refused_seen()), Block::quoting(line)];
            let why = paragraphs([rules, locale.what_is_needed()]);
            Section::finding(locale.refused(), [seen, why].concat())
        }
        Denied::NotCopied(name) => {
            let seen = locale.not_copied_seen(printable(name));
            Section::finding(locale.not_copied(), paragraphs([seen, locale.one_file()]))
        }
        Denied::Paths(paths) => {
            let seen = locale.paths_seen(printable(paths));
            Section::finding(locale.refused(), paragraphs([seen, locale.paths_fix()]))
        }
    })
}

pub(crate) fn brief(denied: &Denied, locale: Locale) -> String {
    match denied {
        Denied::NotCopied(name) => locale.brief_not_copied(printable(name)),
        Denied::Said(_) | Denied::Paths(_) => locale.brief_refused(),
    }
}
