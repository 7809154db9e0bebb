//! A proved fix: for each step, where it is made, why, and what was proved of it.

mod diff;
mod patch;
mod place;
mod proof;

use slide2048_judge::{Cause, Findings, Fix, Repair, Show, Words};

use crate::hints::Hints;
use crate::{Block, Locale, Section, printable};
pub use diff::{Change, Diff, DiffLine};
pub use patch::unified_diff;

/// One for each step, and then the change itself if that was asked for.
pub(crate) fn sections(findings: &Findings, hints: Hints, locale: Locale) -> Vec<Section> {
    let Some(fix) = findings.fix().filter(|_| hints.has_fix) else { return Vec::new() };
    let mut sections = Vec::from_iter((0..fix.steps.len()).map(|index| step(fix, index, locale)));
    if hints.show == Show::Fix {
        sections.push(change(fix, locale));
    } else if let Some(last) = sections.last_mut() {
        last.blocks.push(hints.offer(Show::Fix, findings, locale));
    }
    sections
}

/// Why there is no fix, where one was sought.
pub(crate) fn absence(findings: &Findings, hints: Hints, locale: Locale) -> Option<Section> {
    // These causes say themselves what is to be done.
    let is_settled = matches!(
        findings.cause()?,
        Cause::Pasted(_) | Cause::Denied(_) | Cause::OtherFormat(_) | Cause::NoMain
    );
    let sentence = match findings.repair {
        _ if hints.show < Show::Line => return None,
        None if findings.is_cut_short => locale.fix_stopped(),
        Some(Repair::OutOfTime) if !is_settled => locale.fix_out_of_time(),
        Some(Repair::NotFound { has_tried_the_move: true }) => locale.no_fix_of_move(),
        Some(Repair::NotFound { .. }) if !is_settled => locale.no_fix(),
        _ => return None,
    };
    let is_to_resume = findings.is_cut_short && findings.in_browser;
    let offer = is_to_resume.then(|| hints.offer(Show::Line, findings, locale));
    Some(Section::evidence(None, [Block::Paragraph(sentence)].into_iter().chain(offer).collect()))
}

/// For a row of a table.
pub(crate) fn brief(fix: &Fix, locale: Locale) -> String {
    let steps = Vec::from_iter(fix.steps.iter().map(|step| place::brief(step, locale))).join("; ");
    match (fix.is_complete(), fix.still_fails) {
        (true, _) => steps,
        (false, true) => locale.brief_still_wrong(steps),
        (false, false) => locale.brief_rest_untested(steps),
    }
}

fn step(fix: &Fix, index: usize, locale: Locale) -> Section {
    let step = &fix.steps[index];
    let heading = match (place::heading(step, locale), fix.steps.len()) {
        (what, 1) => capitalised(&what, locale),
        (what, steps) => locale.numbered_step(index + 1, steps, what),
    };
    let paragraphs = [
        step.is_rewrite.then(|| locale.needs_rewriting()),
        Some(said(&step.lesson.why, locale)),
        Some(proof::sentences(fix, index, locale)),
    ];
    let listing = place::listing(fix, step, &said(&step.lesson.label, locale), locale);
    let paragraphs = paragraphs.into_iter().flatten().map(Block::Paragraph);
    Section::finding(heading, [Block::Source(listing)].into_iter().chain(paragraphs).collect())
}

fn change(fix: &Fix, locale: Locale) -> Section {
    let heading = match (fix.steps.len(), fix.steps.iter().any(|step| step.is_rewrite)) {
        (1, false) => locale.the_change(),
        (1, true) => locale.the_rewrite(),
        (_, false) => locale.all_changes(),
        (_, true) => locale.changes_and_rewrite(),
    };
    Section::finding(heading, vec![Block::Diff(Diff::new(fix))])
}

fn said(words: &Words, locale: Locale) -> String {
    printable(if locale == Locale::Korean { &words.korean } else { &words.english })
}

/// A Korean heading may start with the name of a function, which must stay as it is.
fn capitalised(heading: &str, locale: Locale) -> String {
    match heading.split_at_checked(1).filter(|_| locale == Locale::English) {
        Some((first, rest)) => first.to_ascii_uppercase() + rest,
        None => heading.to_owned(),
    }
}
