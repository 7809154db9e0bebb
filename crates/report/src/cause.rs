//! Why the program fails, as far as the evidence goes and no further.

use slide2048_judge::{Cause, Counterexample, Findings, Pattern, Symptoms};

use crate::hints::Hints;
use crate::text::and_maybe;
use crate::{
    Block, Locale, Section, failure, formats, mistakes, observation, pasted, sandbox, slowness,
};

pub(crate) fn sections(
    findings: &Findings,
    cause: Cause<'_>,
    hints: Hints,
    locale: Locale,
) -> Vec<Section> {
    let found = findings.counterexample.as_ref();
    let of_pattern = |one: &Pattern| found.map(|found| pattern(one, found, hints, locale));
    let with_example =
        |section| [vec![section], formats::example(findings.problem, locale)].concat();
    let seen = || observation::section(findings, hints, locale);
    let why = || observation::why_unseen(findings, locale).map(Block::Paragraph);
    let unplaced = || hints.guess(Section::finding(locale.unknown_place(), vec![why()?]));
    let mut sections = match cause {
        Cause::Pasted(found) => pasted::sections(found, locale),
        Cause::Denied(denied) => {
            sandbox::section(findings, denied, locale).into_iter().chain(seen()).collect()
        }
        Cause::OtherFormat(format) => with_example(formats::other_format(format, locale)),
        Cause::NoMain => with_example(formats::no_main(locale)),
        Cause::Refused(complaint) => Vec::from_iter(formats::unlike_gcc(complaint, locale)),
        Cause::Printing => Vec::from_iter(seen()),
        Cause::OtherProblem(other) => {
            [formats::other_problem(findings, other, locale)].into_iter().chain(seen()).collect()
        }
        Cause::Seen(observation) => {
            let mut pattern = findings.pattern.as_ref().and_then(of_pattern);
            // The usual causes of a pattern would be guesses beside what was seen.
            let is_large = matches!(findings.pattern, Some(Pattern::LargeBoards { .. }));
            if observation.fault.stage() != "answer" && !is_large {
                pattern.iter_mut().for_each(|section| section.blocks.truncate(1));
            }
            pattern.into_iter().chain(seen()).collect()
        }
        // A proof outranks what is only inferred from times or answers.
        Cause::TooSlow(_) if hints.has_whole_fix => Vec::new(),
        Cause::Modelled(_) | Cause::Unknown if hints.has_fix => Vec::new(),
        Cause::NeverPrints(pattern) if hints.has_fix => Vec::from_iter(of_pattern(pattern)),
        Cause::TooSlow(slow) => slowness::causes(findings, slow, hints, locale),
        Cause::NeverPrints(pattern) => {
            let remark = Section::remark(locale.whole_program());
            of_pattern(pattern).into_iter().chain(with_example(remark)).collect()
        }
        // It says itself that nothing more can be told.
        Cause::Pattern(pattern @ Pattern::Unsteady { .. }) => Vec::from_iter(of_pattern(pattern)),
        Cause::Pattern(pattern) => of_pattern(pattern).into_iter().chain(unplaced()).collect(),
        Cause::Modelled(diagnosis) => {
            let sections = mistakes::sections(diagnosis, findings.problem.moves(), hints, locale);
            sections.into_iter().chain(unplaced()).collect()
        }
        Cause::Unknown => match found.zip(findings.symptoms.as_ref()) {
            Some((found, symptoms)) => vec![unknown_cause(why(), symptoms, found, locale)],
            None => Vec::from_iter(unplaced()),
        },
    };
    sections.extend(observation::also(findings, hints, locale));
    sections
}

/// What was seen, and then its usual causes.
fn pattern(pattern: &Pattern, found: &Counterexample, hints: Hints, locale: Locale) -> Section {
    let (heading, mut paragraphs) = match *pattern {
        Pattern::Unsteady { .. } => {
            let seen = and_maybe(locale.unsteady_seen(), hints.guess(locale.unsteady_hides()));
            (locale.unsteady(), vec![seen, locale.unsteady_causes()])
        }
        Pattern::SameOutput { same, boards } => same_output(same, boards, found, locale),
        Pattern::SameCrash { boards } => {
            (locale.same_crash(), vec![locale.same_crash_seen(boards)])
        }
        Pattern::LargeBoards { smaller } => {
            let seen = locale.large_boards_seen(found.board.width(), smaller);
            (locale.large_boards(), vec![seen, locale.large_boards_causes()])
        }
    };
    if hints.has_fix {
        paragraphs.truncate(1);
    }
    Section::finding(heading, paragraphs.into_iter().map(Block::Paragraph).collect())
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
    why_unseen: Option<Block>,
    seen: &Symptoms,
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
        let (not_tiles, unanswered) = (seen.not_a_tile, seen.unanswered);
        tally.extend((not_tiles > 0).then(|| locale.seen_not_a_tile(not_tiles)));
        tally.extend((unanswered > 0).then(|| locale.seen_unanswered(unanswered, seen.boards)));
        paragraphs.push(tally.join(" "));
    }
    let blocks = why_unseen.into_iter().chain(paragraphs.into_iter().map(Block::Paragraph));
    let blocks = blocks.chain(observation::first_moves(found, locale));
    Section::finding(locale.unknown_cause(), blocks.collect())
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
