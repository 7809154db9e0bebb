//! What was seen inside the program, or why nothing was.

use slide2048_engine::Direction;
use slide2048_judge::{Counterexample, Ending, Findings, Watched};
use slide2048_watch::{Fault, Grid, Mark, Note, Observation, Origin, Tie, Unseen};

use crate::hints::Hints;
use crate::text::{and_maybe, letters, move_count};
use crate::{
    Block, Locale, Picture, Section, crash, leftovers, marks, mistakes, printable, wrong_move,
};

/// Larger boards are not worked by hand.
const LARGEST_DRAWN: usize = 8;

/// The section on what the program was seen to do.
pub(crate) fn section(findings: &Findings, hints: Hints, locale: Locale) -> Option<Section> {
    let (watched, seen) = (findings.watched.as_ref()?, findings.observation()?);
    let (found, allowed) = (findings.counterexample.as_ref()?, findings.problem.moves());
    let mut section = match &seen.fault {
        Fault::Move(wrong) => {
            let blocks = wrong_move::blocks(watched, seen, wrong, hints, locale);
            Section::finding(placed(locale.wrong_move(), seen, locale), blocks)
        }
        Fault::ExtraOutput => extra_output(watched, seen, locale)?,
        Fault::Crash { .. } | Fault::Runaway(_) => {
            let mut section = crash::section(watched, seen, allowed, hints, locale)?;
            let went_on =
                found.run.ending == Ending::Exited(0) && matches!(seen.fault, Fault::Crash { .. });
            let undefined = and_maybe(locale.undefined(), hints.guess(locale.fix_it_first()));
            section.blocks.extend(
                (went_on && seen.input == found.board).then_some(Block::Paragraph(undefined)),
            );
            section.blocks.extend(other_input(seen, hints, locale));
            section
        }
        _ => {
            let (heading, mut blocks) = with_right_moves(seen, allowed, hints, locale)?;
            blocks.extend(other_input(seen, hints, locale));
            blocks.extend(lines(watched, seen, hints, locale));
            Section::finding(placed(heading, seen, locale), blocks)
        }
    };
    // Answers cannot tell a bound from a depth, or a wrong rotation from a loop that is too short.
    let first_mark = seen.place.as_ref().and_then(|place| place.marks.first());
    let is_better_known = match seen.fault {
        Fault::TooFewMoves { .. } => first_mark.is_some_and(|mark| mark.values.len() > 1),
        _ => matches!(seen.fault, Fault::SameWay { .. }),
    };
    let mistake =
        findings.diagnosis.as_ref().filter(|_| !is_better_known).and_then(|diagnosis| {
            mistakes::matching(diagnosis, &seen.fault, allowed, hints, locale)
        });
    let remarks = [
        seen.context.only_if_optimised.map(|is| match is {
            true => and_maybe(locale.only_optimised(), hints.guess(locale.optimised_causes())),
            false => locale.only_unoptimised(),
        }),
        seen.context.is_encoded.then(|| locale.encoded()),
        mistake,
        hints.doubt(locale.other_wrong_move()).filter(|_| seen.context.has_wrong_move),
        hints.doubt(locale.other_fault()).filter(|_| seen.context.has_other_fault),
    ];
    section.blocks.extend(remarks.into_iter().flatten().map(Block::Paragraph));
    Some(section)
}

/// The sections on other faults that were seen.
pub(crate) fn also(findings: &Findings, hints: Hints, locale: Locale) -> Vec<Section> {
    let Some(watched) = &findings.watched else { return Vec::new() };
    let one = |seen: &Observation| {
        let hazard = crash::section(watched, seen, findings.problem.moves(), hints, locale);
        let Some(mut section) = hazard else { return extra_output(watched, seen, locale) };
        section.blocks.push(Block::Paragraph(locale.undefined_too()));
        Some(section)
    };
    watched.also.iter().filter_map(one).collect()
}

fn extra_output(watched: &Watched, seen: &Observation, locale: Locale) -> Option<Section> {
    let source = marks::source(watched, seen.place.as_ref()?, locale);
    Some(Section::finding(
        locale.extra_heading(),
        vec![Block::Paragraph(locale.extra_lines()), source],
    ))
}

/// What a fault that was seen on another input has to do with the failing board.
pub(crate) fn tie(seen: &Observation, hints: Hints, locale: Locale) -> Option<String> {
    match seen.context.tie {
        Tie::Same => None,
        Tie::Plainer => Some(locale.tie_plainer()),
        Tie::Unknown => hints.doubt(locale.tie_unknown()).or(Some(locale.seen_elsewhere())),
    }
}

fn other_input(seen: &Observation, hints: Hints, locale: Locale) -> Vec<Block> {
    let Some(tie) = tie(seen, hints, locale) else { return Vec::new() };
    vec![
        Block::Paragraph(format!("{tie} {}", locale.seen_on_input())),
        Block::Input(seen.input.clone()),
    ]
}

/// The function that a fault is surely in.
pub(crate) fn function(seen: &Observation) -> Option<String> {
    let place = seen.place.as_ref().filter(|place| place.is_one_function)?;
    let is_sure = match &seen.fault {
        Fault::Move(wrong) => wrong.other_places.is_empty(),
        // Code that never ran is not where the fault is, and lines that set the answer need not be.
        Fault::NoMoves { .. } | Fault::ExtraOutput => false,
        Fault::LostAnswer { is_cut: false, .. } => {
            let is_sure = |only: &Mark| {
                matches!(only.note, Note::ChangesAnswer { .. }) || !only.values.is_empty()
            };
            matches!(&place.marks[..], [only] if is_sure(only))
        }
        Fault::NeverPlayed { .. } | Fault::TooFewMoves { .. } | Fault::TooManyMoves { .. } => {
            !place.marks.is_empty()
        }
        _ => true,
    };
    let holds_first_mark = place.marks.first().is_none_or(|mark| place.has_line(mark.line));
    place.function.as_deref().filter(|_| is_sure && holds_first_mark).map(printable)
}

pub(crate) fn placed(heading: String, seen: &Observation, locale: Locale) -> String {
    match function(seen) {
        Some(name) => locale.in_function(heading, name),
        None => heading,
    }
}

/// The two variables that were seen to share their rows.
pub(crate) fn sharing(seen: &Observation) -> Option<[String; 2]> {
    seen.place.as_ref()?.marks.iter().find_map(|mark| match &mark.note {
        Note::Shares(one, other) => Some([one, other].map(|name| printable(name))),
        _ => None,
    })
}

/// A fault that is not in how tiles slide and merge.
fn with_right_moves(
    seen: &Observation,
    allowed: u16,
    hints: Hints,
    locale: Locale,
) -> Option<(String, Vec<Block>)> {
    let after = |path: &[Direction]| {
        let label =
            if path.is_empty() { locale.the_input() } else { locale.after_moves(letters(path)) };
        Picture::of(label, &seen.input.play(path))
    };
    let skipped = |path: &[Direction], direction: Direction| {
        let label = locale.never_held(locale.direction(direction));
        vec![after(path), Picture::of(label, &seen.input.play(path).slide(direction))]
    };
    let were_right = || {
        let right = if seen.context.has_wrong_move {
            locale.moves_were_right_here()
        } else {
            locale.moves_were_right()
        };
        if seen.context.moves_turn {
            format!("{right} {}", locale.turns_count_as_same())
        } else {
            right
        }
    };
    let (heading, mut sentences, pictures) = match &seen.fault {
        Fault::Spoilt { before, after, is_copy } => {
            let (heading, what) = match is_copy {
                true => (locale.spoilt_copy_heading(), locale.spoilt_copy()),
                false => (locale.spoilt_rotation_heading(), locale.spoilt_rotation()),
            };
            (
                heading,
                vec![what],
                vec![
                    Picture::of(locale.before(), before),
                    Picture::of_grid(locale.your_program(), after),
                ],
            )
        }
        Fault::SameWay { path, direction } => (
            locale.same_way_heading(),
            vec![locale.same_way(locale.direction(*direction))],
            skipped(path, *direction),
        ),
        Fault::SharedRows => return Some((locale.same_rows_heading(), Vec::new())),
        Fault::TilesAsText => {
            return Some((locale.text_heading(), vec![Block::Paragraph(locale.text_seen())]));
        }
        Fault::TooFewMoves { path, direction, .. } => {
            let heading = locale.move_count_heading(move_count(path.len(), allowed, locale));
            let what = locale.too_few(path.len(), locale.direction(*direction));
            (heading, vec![were_right(), what], skipped(path, *direction))
        }
        Fault::OtherBoard { reached, used, origin, .. } => {
            let what = match origin {
                Origin::Input => locale.starts_again(),
                Origin::ExtraMove => locale.extra_move(),
                Origin::OtherMoves => locale.not_restored(),
                Origin::NoMoves => {
                    and_maybe(locale.changed_on_the_way(), hints.guess(locale.look_at_copying()))
                }
            };
            let left_over = (*origin == Origin::OtherMoves)
                .then(|| leftovers::moves(reached, |board| Grid::from(board) == *used))
                .flatten();
            let how = left_over.map(|moves| locale.second_from_first(letters(&moves)));
            (
                locale.other_board_heading(),
                [what].into_iter().chain(how).collect(),
                vec![
                    Picture::of(locale.should_use(), reached),
                    Picture::of_grid(locale.did_use(), used),
                ],
            )
        }
        Fault::UnusedMove { before, direction, .. } => {
            let name = locale.direction(*direction);
            let pictures = vec![
                Picture::of(locale.before(), before),
                Picture::of(locale.rules_moving(&name), &before.slide(*direction)),
                Picture::of(locale.did_use(), before),
            ];
            (locale.unused_heading(), vec![locale.unused(name)], pictures)
        }
        Fault::NeverPlayed { path, direction, is_dead_end, is_made_elsewhere, .. } => {
            let name = locale.direction(*direction);
            let mut sentences = vec![were_right()];
            sentences.push(locale.skipped(&name));
            sentences.extend(
                (*is_dead_end && !path.is_empty()).then(|| locale.dead_end(path.len(), allowed)),
            );
            sentences.extend(is_made_elsewhere.then(|| locale.made_elsewhere()));
            (locale.never_played_heading(), sentences, skipped(path, *direction))
        }
        Fault::NoMoves { direction, .. } => {
            (locale.no_moves_heading(), vec![locale.no_moves_seen()], skipped(&[], *direction))
        }
        Fault::TooManyMoves { path, deepest, .. } => {
            let what = locale.too_many(path.len(), letters(path), allowed);
            (
                deepest.map_or(locale.too_many_heading(), |made| {
                    locale.move_count_heading(move_count(made, allowed, locale))
                }),
                vec![were_right(), what],
                vec![after(path.get(..allowed.into())?), after(path)],
            )
        }
        Fault::LostAnswer { path, printed, is_cut } => {
            let heading = if *is_cut {
                locale.cut_heading()
            } else if printed.is_some() {
                locale.lost_heading()
            } else {
                locale.unprinted_heading()
            };
            let printed =
                printed.map_or(locale.but_not_printed(), |answer| locale.but_printed(answer));
            (
                heading,
                vec![were_right(), locale.held(seen.input.play(path).largest()), printed],
                vec![after(path)],
            )
        }
        Fault::Move(_) | Fault::ExtraOutput | Fault::Crash { .. } | Fault::Runaway(_) => {
            return None;
        }
    };
    sentences.extend(seen.context.is_turned.then(|| locale.held_turned()));
    Some((heading, vec![Block::Paragraph(sentences.join(" ")), Block::Boards(pictures)]))
}

fn lines(watched: &Watched, seen: &Observation, hints: Hints, locale: Locale) -> Vec<Block> {
    let Some(place) = &seen.place else { return Vec::new() };
    let lead = match seen.fault {
        Fault::NoMoves { .. } if !hints.has_fix => locale.no_moves_advice(),
        Fault::LostAnswer { is_cut: false, .. } if place.marks.len() > 1 => locale.answer_lines(),
        _ => locale.search_lines(),
    };
    let mut blocks = vec![Block::Paragraph(lead), marks::source(watched, place, locale)];
    blocks.extend(sharing(seen).map(|[one, other]| {
        let (what, advice) = match seen.fault {
            Fault::SharedRows => (locale.same_rows(one, other), locale.fix_same_rows()),
            _ => (locale.shares_rows(one, other), locale.fix_shared_rows()),
        };
        Block::Paragraph(and_maybe(what, hints.advice(advice)))
    }));
    blocks
}

/// Why we could not look inside the program, or saw nothing there.
pub(crate) fn why_unseen(findings: &Findings, locale: Locale) -> Option<String> {
    let has_crashed = findings.counterexample.as_ref()?.run.ending != Ending::Exited(0);
    Some(match *findings.watched.as_ref()?.seen.as_ref().err()? {
        unseen @ (Unseen::NoProbe | Unseen::TooLarge | Unseen::NotBuilt) => reason(unseen, locale),
        _ if has_crashed => locale.no_line(),
        unseen => reason(unseen, locale),
    })
}

pub(crate) fn reason(unseen: Unseen, locale: Locale) -> String {
    match unseen {
        Unseen::NoProbe => locale.no_probe(),
        Unseen::TooLarge => locale.not_watched(),
        Unseen::NotBuilt => locale.not_built(),
        Unseen::Disturbed => locale.disturbed(),
        Unseen::TooLong => locale.too_long(),
        Unseen::NoBoard => locale.no_board(),
        Unseen::NoSteps => locale.no_steps(),
        Unseen::Unconfirmed => locale.unconfirmed(),
        Unseen::NothingWrong => locale.nothing_wrong(),
        Unseen::NoDirection => locale.no_direction(),
        Unseen::NotMade => locale.move_not_made(),
    }
}

/// What each move gives, where the right answer needs none and so shows nothing to compare with.
pub(crate) fn first_moves(found: &Counterexample, locale: Locale) -> Vec<Block> {
    let is_still =
        Direction::ALL.iter().all(|&direction| found.board.slide(direction) == found.board);
    if !found.moves.is_empty()
        || found.answer.is_none()
        || is_still
        || found.board.width() > LARGEST_DRAWN
    {
        return Vec::new();
    }
    let after = |direction| Picture::of(locale.direction(direction), &found.board.slide(direction));
    vec![Block::Paragraph(locale.compare_moves()), Block::Boards(Direction::ALL.map(after).into())]
}
