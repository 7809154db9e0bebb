//! Why the program fails, as far as the evidence goes and no further.

use slide2048_judge::{Counterexample, Findings, Pattern, Symptoms};

use crate::{Block, Locale, Section, failure, mistakes};

pub(crate) fn sections(findings: &Findings, locale: Locale) -> Vec<Section> {
    let judged = &findings.report;
    let Some(found) = &judged.counterexample else { return Vec::new() };
    if let Some(section) = findings.pattern.as_ref().and_then(|one| pattern(one, found, locale)) {
        vec![section]
    } else if let Some(diagnosis) = &judged.diagnosis {
        mistakes::sections(diagnosis, findings.problem.moves(), locale)
    } else {
        let unknown = |seen| unknown_cause(seen, findings.unanswered, found, locale);
        Vec::from_iter(judged.symptoms.as_ref().map(unknown))
    }
}

/// What was seen, and then its usual causes.
fn pattern(pattern: &Pattern, found: &Counterexample, locale: Locale) -> Option<Section> {
    let (heading, paragraphs) = match *pattern {
        Pattern::Unsteady { .. } => {
            (locale.unsteady(), vec![locale.unsteady_seen(), locale.unsteady_causes()])
        }
        Pattern::SameOutput { same, boards, .. } => same_output(same, boards, found, locale),
        Pattern::SameCrash { boards, .. } => {
            (locale.same_crash(), vec![locale.same_crash_seen(boards)])
        }
        Pattern::LargeBoards { smaller, .. } => {
            let seen = locale.large_boards_seen(found.board.width(), smaller);
            (locale.large_boards(), vec![seen, locale.large_boards_causes()])
        }
        _ => return None,
    };
    Some(Section::finding(heading, paragraphs.into_iter().map(Block::Paragraph).collect()))
}

fn same_output(
    same: usize,
    boards: usize,
    found: &Counterexample,
    locale: Locale,
) -> (String, Vec<String>) {
    let (heading, boards) = match same == boards {
        true => (locale.constant(), locale.all_boards(boards)),
        false => (locale.nearly_constant(), locale.most_boards(same, boards)),
    };
    if found.run.stdout.trim().is_empty() {
        (locale.no_answer(), vec![locale.no_answer_seen(boards), locale.no_answer_causes()])
    } else if found.answer.is_none() && !failure::is_shown(found) {
        (locale.no_answer(), vec![locale.same_text_seen(boards), locale.no_number_causes()])
    } else {
        let answer = failure::result(&found.run, found.answer, locale);
        (heading, vec![locale.constant_seen(answer, boards), locale.constant_causes()])
    }
}

fn unknown_cause(
    seen: &Symptoms,
    unanswered: usize,
    found: &Counterexample,
    locale: Locale,
) -> Section {
    let mut paragraphs = vec![locale.no_mistake_confirmed()];
    paragraphs.extend(impossible(found, locale));
    if seen.boards > 1 {
        let mut tally = Vec::new();
        if seen.too_high + seen.too_low > 0 {
            tally.push(locale.seen(seen.boards, seen.too_high, seen.too_low));
        }
        let not_tiles = seen.not_a_tile.saturating_sub(unanswered);
        tally.extend((not_tiles > 0).then(|| locale.seen_not_a_tile(not_tiles)));
        tally.extend((unanswered > 0).then(|| locale.seen_unanswered(unanswered, seen.boards)));
        paragraphs.push(tally.join(" "));
    }
    Section::finding(locale.unknown_cause(), paragraphs.into_iter().map(Block::Paragraph).collect())
}

/// Says so if no number of right moves could give the program's answer.
fn impossible(found: &Counterexample, locale: Locale) -> Option<String> {
    let answer = found.answer.filter(|_| !found.noisy)?;
    let (largest, sum) = (found.board.largest(), found.board.sum());
    if answer > sum as i64 {
        Some(locale.above_the_sum(sum))
    } else {
        (answer < largest as i64).then(|| locale.below_the_input(largest))
    }
}
