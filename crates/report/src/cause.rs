//! Why the program fails, as far as the evidence goes and no further.

use slide2048_judge::{Counterexample, Findings, Pattern, Symptoms};

use crate::{Block, Locale, Section, failure, formats, mistakes, observation, slowness};

pub(crate) fn sections(findings: &Findings, locale: Locale) -> Vec<Section> {
    let example = || formats::example(findings.problem, locale);
    if let Some(slow) = slowness::of(findings) {
        return slowness::causes(findings, slow, locale);
    } else if let Some(mismatch) = formats::mismatch(findings, locale) {
        return [vec![mismatch], example()].concat();
    } else if let Some(other) = formats::other_problem(findings, locale) {
        return [other].into_iter().chain(observation::section(findings, locale)).collect();
    }
    let mut sections = in_the_code(findings, locale);
    if prints_nothing(findings) {
        // The rest only says that we could not tell where.
        sections.truncate(1);
        sections.push(Section::evidence(None, vec![Block::Paragraph(locale.whole_program())]));
        sections.extend(example());
    }
    sections
}

/// Whether it never prints, and was not seen to find the answer either.
fn prints_nothing(findings: &Findings) -> bool {
    let is_empty = |found: &Counterexample| found.run.stdout.trim().is_empty();
    matches!(findings.pattern, Some(Pattern::SameOutput { .. }))
        && findings.report.counterexample.as_ref().is_some_and(is_empty)
        && findings.observation().is_none()
}

fn in_the_code(findings: &Findings, locale: Locale) -> Vec<Section> {
    let judged = &findings.report;
    let Some(found) = &judged.counterexample else { return Vec::new() };
    let pattern = findings.pattern.as_ref().and_then(|one| pattern(one, found, locale));
    if let Some(seen) = observation::section(findings, locale) {
        // The usual causes of a pattern would be guesses beside what was seen.
        let pattern = pattern.map(|mut section| {
            let fits =
                matches!(findings.observation().map(|seen| seen.fault.stage()), Some("answer"))
                    || matches!(findings.pattern, Some(Pattern::LargeBoards { .. }));
            section.blocks.truncate(if fits { usize::MAX } else { 1 });
            section
        });
        return [pattern, Some(seen), observation::also(findings, locale)]
            .into_iter()
            .flatten()
            .collect();
    }

    let why = observation::why_unseen(findings, locale).map(Block::Paragraph);
    let mut sections = match (pattern, &judged.diagnosis, &judged.symptoms) {
        // It has said already that nothing more can be told.
        (Some(section), ..) if matches!(findings.pattern, Some(Pattern::Unsteady { .. })) => {
            return vec![section];
        }
        (Some(section), ..) => vec![section],
        (None, Some(diagnosis), _) => {
            mistakes::sections(diagnosis, findings.problem.moves(), locale)
        }
        (None, None, Some(seen)) => {
            let mut section = unknown_cause(seen, findings.unanswered, found, locale);
            section.blocks.splice(..0, why);
            section.blocks.extend(observation::first_moves(found, locale));
            return vec![section];
        }
        (None, None, None) => Vec::new(),
    };
    sections.extend(why.map(|why| Section::finding(locale.unknown_place(), vec![why])));
    sections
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
