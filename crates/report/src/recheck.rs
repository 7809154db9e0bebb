//! A program that passed every test in a browser, and then failed with the compiler's checks.

use slide2048_judge::{Findings, Recheck, Show};

use crate::hints::Hints;
use crate::{Block, Locale, Section, crash, failure};

pub(crate) fn sections(findings: &Findings, hints: Hints, locale: Locale) -> Vec<Section> {
    let Some(Recheck { found, watched, is_bad_write }) = &findings.recheck else {
        return Vec::new();
    };
    let board =
        Section::evidence(locale.board_of_checks(), vec![Block::Input(found.board.clone())]);
    // A doubt about a program that is accepted is no hint, so it is told in full.
    if *is_bad_write && hints.show < Show::Cause {
        let meaning = Section::remark(locale.bad_write());
        return [meaning].into_iter().chain((hints.show == Show::Board).then_some(board)).collect();
    }
    let seen = watched.seen.as_ref().ok();
    let placed = seen
        .and_then(|seen| crash::section(watched, seen, findings.problem.moves(), hints, locale));
    let mut section = placed.unwrap_or_else(|| {
        let result = failure::result(&found.run, found.answer, locale);
        let facts = vec![
            (locale.right_answer(), found.expected.to_string()),
            (locale.with_checks(), result),
        ];
        let mut blocks =
            vec![Block::Paragraph(locale.changed_by_checks_seen()), Block::Facts(facts)];
        let errors = &found.run.stderr;
        blocks.extend((!errors.is_empty()).then(|| Block::quoting(errors)));
        Section::finding(locale.changed_by_checks(), blocks)
    });
    let meaning = if *is_bad_write { locale.bad_write() } else { locale.passed_by_luck() };
    section.blocks.push(Block::Paragraph(meaning));
    vec![section, board]
}
