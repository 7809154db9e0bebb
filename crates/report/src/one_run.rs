//! The report on one run. It shows what happened, and seeks no cause.

use slide2048_judge::{Cause, Ending, Findings, OneRun, Show, Verdict};
use slide2048_watch::{Grid, Unseen};

use crate::hints::Hints;
use crate::text::letters;
use crate::{Block, Locale, Picture, Play, Report, Section, cause, failure, observation, outline};

pub(crate) fn report(findings: &Findings, run: &OneRun, locale: Locale) -> Report {
    let OneRun { result, moves, played } = run;
    let (verdict, hints) = (findings.report.verdict, Hints::new(findings, Show::Board));
    let title = match played.differs_at(&result.board, moves) {
        _ if verdict != Verdict::Accepted => outline::verdict(verdict, locale),
        Some(index) => locale.right_but_wrong_move(index + 1),
        None if run.has_right_moves() => locale.right_on_this_board(),
        None => locale.right_but_unseen(),
    };

    let mut sections =
        vec![Section::evidence(locale.the_board(), vec![Block::Input(result.board.clone())])];
    // A program that never stops printing has nothing more to show in the middle.
    let is_endless = matches!(result.run.ending, Ending::Flood | Ending::OutOfTime);
    let block = if is_endless { Block::quoting } else { Block::output };
    for (heading, text) in [
        (locale.output(), &result.run.stdout),
        (locale.debug_output(), &failure::error_output(&result.run)),
    ] {
        sections.extend(
            (!text.trim().is_empty()).then(|| Section::evidence(heading, vec![block(text)])),
        );
    }
    // The answers come after the output, which may fill many screens.
    let trouble = failure::trouble(findings, result, hints, locale).map(Block::Paragraph);
    let blocks = [failure::answers(result, locale)].into_iter().chain(trouble);
    let was_ended = !matches!(result.run.ending, Ending::Exited(_) | Ending::Flood);
    let blocks = blocks.chain(was_ended.then(|| Block::Paragraph(locale.unflushed())));
    sections.push(Section::evidence(None, blocks.collect()));
    if let Some(cause @ (Cause::Pasted(_) | Cause::Denied(_))) = findings.cause() {
        sections.extend(cause::sections(findings, cause, hints, locale));
    }
    sections.extend(own_moves(run, locale));
    sections.extend(unseen_move(run, locale));
    Report {
        accepted: verdict == Verdict::Accepted && run.has_right_moves(),
        title,
        subtitle: Some(locale.just_one_board(findings.problem.moves())),
        notes: Vec::new(),
        sections,
    }
}

fn own_moves(run: &OneRun, locale: Locale) -> Option<Section> {
    let (start, played) = (&run.result.board, &run.played);
    let moves = Some(&run.moves[..played.boards.len()]).filter(|seen| !seen.is_empty())?;
    let pair = |(index, own): (usize, &Grid)| {
        let right = &Grid::from(&start.play(&moves[..=index]));
        let own = Picture::of_grid(locale.by_your_code(), own).against(right);
        [Picture::of_grid(locale.by_the_rules(), right), own]
    };
    let differs_at = played.differs_at(start, moves);
    let play = Play {
        start: start.clone(),
        moves: moves.to_vec(),
        boards: played.boards.iter().enumerate().map(pair).collect(),
        differs_at: differs_at.map(|index| (index, locale.first_difference())),
    };
    let name = |index: usize| locale.direction(moves[index]);
    let mut remarks = Vec::from_iter(played.is_turned.then(|| locale.turned_back()));
    remarks.extend(played.skipped.iter().map(|&index| locale.move_skipped(index + 1, name(index))));
    remarks.extend(match differs_at {
        Some(index) => Some(format!(
            "{} {}",
            locale.moves_differ(index + 1, name(index)),
            locale.move_or_search()
        )),
        None => (run.has_right_moves() && played.skipped.is_empty()).then(|| locale.moves_agree()),
    });
    let blocks = [Block::Play(play)].into_iter().chain(remarks.into_iter().map(Block::Paragraph));
    let section = if differs_at.is_some() { Section::finding } else { Section::evidence };
    Some(section(locale.your_moves(letters(moves)), blocks.collect()))
}

fn unseen_move(OneRun { result, moves, played }: &OneRun, locale: Locale) -> Option<Section> {
    let seen = played.boards.len();
    let heading = locale.move_unseen(seen + 1, locale.direction(*moves.get(seen)?));
    let has_failed = result.run.ending != Ending::Exited(0);
    let why = match played.unseen {
        None => locale.no_board_to_move(),
        Some(Unseen::NoSteps | Unseen::NoDirection | Unseen::NotMade) if has_failed => {
            return Some(Section::evidence(heading, vec![Block::Paragraph(locale.failed_first())]));
        }
        Some(Unseen::TooLong) => format!("{} {}", locale.too_long(), locale.try_a_smaller_board()),
        Some(Unseen::NotMade) => format!("{} {}", locale.move_not_made(), locale.may_be_cut()),
        Some(unseen) => observation::reason(unseen, locale),
    };
    Some(Section::finding(heading, vec![Block::Paragraph(why)]))
}
