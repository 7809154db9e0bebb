//! A crash, or code that did not end, with its lines.

use slide2048_judge::Watched;
use slide2048_watch::{CrashKind, Fault, Observation, Runaway};

use crate::hints::Hints;
use crate::observation::placed;
use crate::{Block, Listing, Locale, Section, marks, printable, shortened};

/// As many characters as fit beside a mark.
const LONGEST_LABEL: usize = 120;

pub(crate) fn section(
    watched: &Watched,
    seen: &Observation,
    allowed: u16,
    hints: Hints,
    locale: Locale,
) -> Option<Section> {
    let (heading, blocks) = match &seen.fault {
        Fault::Crash { cause, message, is_from_checks } => {
            let mut blocks =
                Vec::from_iter(is_from_checks.then(|| Block::Paragraph(locale.found_by_checks())));
            let label =
                if message.is_empty() { locale.here() } else { shortened(message, LONGEST_LABEL) };
            blocks.extend(
                seen.place
                    .iter()
                    .map(|place| Block::Source(Listing::new(watched, place, |_| label.clone()))),
            );
            blocks.extend(
                (*cause == CrashKind::DeepRecursion)
                    .then(|| Block::Paragraph(locale.may_have_an_end())),
            );
            (heading(*cause, locale), blocks)
        }
        Fault::Runaway(one) => {
            let (heading, sentences) = runaway(one, allowed, hints, locale);
            let source = seen.place.iter().map(|place| marks::source(watched, place, locale));
            (heading, source.chain([Block::Paragraph(sentences.join(" "))]).collect())
        }
        _ => return None,
    };
    Some(Section::finding(placed(heading, seen, locale), blocks))
}

fn heading(cause: CrashKind, locale: Locale) -> String {
    match cause {
        CrashKind::Index => locale.crash_index(),
        CrashKind::Empty => locale.crash_empty(),
        CrashKind::EndlessRecursion => locale.crash_recursion(),
        CrashKind::DeepRecursion => locale.deep_recursion(),
        CrashKind::EndlessLoop => locale.endless_loop(),
        CrashKind::Null => locale.crash_null(),
        CrashKind::Unset => locale.crash_unset(),
        CrashKind::Memory => locale.crash_memory(),
        CrashKind::DivisionByZero => locale.crash_division(),
        CrashKind::NoReturn => locale.crash_no_return(),
        CrashKind::Other => locale.crash_other(),
    }
}

fn runaway(runaway: &Runaway, allowed: u16, hints: Hints, locale: Locale) -> (String, Vec<String>) {
    let Runaway { cause, count, is_endless, steady } = runaway;
    let is_loop = *cause == CrashKind::EndlessLoop;
    let heading = match (is_loop, is_endless) {
        (true, false) => locale.long_loop(),
        (false, false) => locale.deep_recursion(),
        (false, true) if steady.is_empty() => locale.seems_recursion(),
        _ => heading(*cause, locale),
    };
    let mut sentences =
        vec![if is_loop { locale.loop_seen(count) } else { locale.recursion_seen(count, allowed) }];
    sentences
        .extend(steady.iter().map(|(name, value)| printable(&locale.never_changes(name, value))));
    if !is_loop {
        sentences.extend(match is_endless {
            true => hints.guess(locale.recursion_advice()),
            false => Some(locale.may_have_an_end()),
        });
    }
    (heading, sentences)
}
