//! What was seen inside the program, or why nothing was.

use slide2048_engine::Direction;
use slide2048_judge::{Counterexample, Ending, Findings, Watched};
use slide2048_watch::{CrashKind, Fault, Grid, Note, Observation, Origin, Unseen};

use crate::text::letters;
use crate::{Block, Listing, Locale, Picture, Section, leftovers, mistakes, wrong_move};

/// Larger boards are not worked by hand.
const LARGEST_DRAWN: usize = 8;
/// As many characters as fit beside a mark.
const LONGEST_LABEL: usize = 120;

/// The section on what the program was seen to do.
pub(crate) fn section(findings: &Findings, locale: Locale) -> Option<Section> {
    let (watched, seen) = (findings.watched.as_ref()?, findings.observation()?);
    let (found, allowed) = (findings.counterexample.as_ref()?, findings.problem.moves());
    let (heading, mut blocks) = match &seen.fault {
        Fault::Move(wrong) => {
            (locale.wrong_move(), wrong_move::blocks(watched, seen, wrong, locale))
        }
        Fault::Crash { .. } => {
            let mut section = crash(watched, seen, allowed, locale)?;
            section.blocks.extend(
                (found.run.ending == Ending::Exited(0))
                    .then(|| Block::Paragraph(locale.undefined())),
            );
            return Some(section);
        }
        _ => {
            let (heading, mut blocks) = with_right_moves(seen, allowed, locale)?;
            if seen.input != found.board {
                blocks.extend([
                    Block::Paragraph(locale.on_input()),
                    Block::Input(seen.input.clone()),
                ]);
            }
            blocks.extend(lines(watched, seen, locale));
            (heading, blocks)
        }
    };
    let advice = findings
        .diagnosis
        .as_ref()
        .and_then(|diagnosis| mistakes::advice(diagnosis, &seen.fault, allowed, locale));
    blocks.extend(advice.map(Block::Paragraph));
    Some(Section::finding(placed(heading, seen, locale), blocks))
}

/// The section on what a C or C++ check found besides.
pub(crate) fn also(findings: &Findings, locale: Locale) -> Option<Section> {
    let watched = findings.watched.as_ref()?;
    let mut section = crash(watched, watched.also.as_ref()?, findings.problem.moves(), locale)?;
    section.blocks.push(Block::Paragraph(locale.undefined_too()));
    Some(section)
}

fn placed(heading: String, seen: &Observation, locale: Locale) -> String {
    let is_sure = match &seen.fault {
        Fault::Move(wrong) => wrong.other_places.is_empty(),
        // Code that never ran is not where the fault is.
        other => !matches!(other, Fault::NoMoves { .. }),
    };
    let place = seen.place.as_ref().filter(|place| is_sure && place.is_one_function);
    match place.and_then(|place| place.function.as_ref()) {
        Some(name) => locale.in_function(heading, crate::printable(name)),
        None => heading,
    }
}

/// A fault in the search or in the answer.
fn with_right_moves(
    seen: &Observation,
    allowed: u16,
    locale: Locale,
) -> Option<(String, Vec<Block>)> {
    let after = |path: &[Direction]| {
        let label =
            if path.is_empty() { locale.the_input() } else { locale.after_moves(letters(path)) };
        Picture::of(label, &seen.input.play(path))
    };
    let (heading, sentences, pictures) = match &seen.fault {
        Fault::OtherBoard { reached, used, origin, .. } => {
            let what = match origin {
                Origin::Input => locale.starts_again(),
                Origin::ExtraMove => locale.extra_move(),
                Origin::OtherMoves => locale.not_restored(),
                Origin::NoMoves => locale.changed_on_the_way(),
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
            let mut sentences = vec![locale.moves_were_right()];
            sentences.push(locale.skipped(&name));
            sentences.extend(
                (*is_dead_end && !path.is_empty()).then(|| locale.dead_end(path.len(), allowed)),
            );
            sentences.extend(is_made_elsewhere.then(|| locale.made_elsewhere()));
            sentences.extend((!is_dead_end).then(|| locale.where_to_look()));
            let missing =
                Picture::of(locale.never_held(name), &seen.input.play(path).slide(*direction));
            (locale.never_played_heading(), sentences, vec![after(path), missing])
        }
        Fault::NoMoves { direction, .. } => {
            let name = locale.direction(*direction);
            let missing = Picture::of(locale.never_held(name), &seen.input.slide(*direction));
            (locale.no_moves_heading(), vec![locale.no_moves_seen()], vec![after(&[]), missing])
        }
        Fault::TooManyMoves { path, .. } => {
            let what = locale.too_many(path.len(), letters(path), allowed);
            (
                locale.too_many_heading(),
                vec![locale.moves_were_right(), what],
                vec![after(path.get(..allowed.into())?), after(path)],
            )
        }
        Fault::LostAnswer { path, printed, .. } => {
            let heading =
                if printed.is_some() { locale.lost_heading() } else { locale.unprinted_heading() };
            let printed =
                printed.map_or(locale.but_not_printed(), |answer| locale.but_printed(answer));
            (
                heading,
                vec![
                    locale.moves_were_right(),
                    locale.held(seen.input.play(path).largest()),
                    printed,
                ],
                vec![after(path)],
            )
        }
        Fault::Move(_) | Fault::Crash { .. } => return None,
    };
    Some((heading, vec![Block::Paragraph(sentences.join(" ")), Block::Boards(pictures)]))
}

fn lines(watched: &Watched, seen: &Observation, locale: Locale) -> Vec<Block> {
    let Some(place) = &seen.place else { return Vec::new() };
    if matches!(seen.fault, Fault::NoMoves { .. }) {
        return vec![Block::Paragraph(locale.never_ran(place.first_line, place.last_line))];
    }
    let is_answer = matches!(seen.fault, Fault::LostAnswer { .. });
    let listing = Listing::new(watched, place, |mark| match mark.note {
        Note::StartsMove => locale.starts_move(),
        Note::GoesOn => locale.goes_on(),
        Note::Stops => locale.stops(),
        Note::PlaysMoves => locale.plays_moves(),
        Note::SetsAnswer => locale.sets_answer(),
        Note::NeverSetsAnswer => locale.never_sets_answer(),
        Note::Prints => locale.prints(),
        Note::Wrote { .. } | Note::Merges | Note::Crashes => locale.here(),
    });
    let lead = if is_answer {
        locale.answer_lines()
    } else {
        locale.search_lines(place.first_line, place.last_line)
    };
    vec![Block::Paragraph(lead), Block::Source(listing)]
}

pub(crate) fn crash(
    watched: &Watched,
    seen: &Observation,
    allowed: u16,
    locale: Locale,
) -> Option<Section> {
    let Fault::Crash { cause, message, is_from_checks, .. } = &seen.fault else { return None };
    let heading = match cause {
        CrashKind::Index => locale.crash_index(),
        CrashKind::Empty => locale.crash_empty(),
        CrashKind::EndlessRecursion => locale.crash_recursion(),
        CrashKind::Null => locale.crash_null(),
        CrashKind::Unset => locale.crash_unset(),
        CrashKind::Memory => locale.crash_memory(),
        CrashKind::DivisionByZero => locale.crash_division(),
        CrashKind::NoReturn => locale.crash_no_return(),
        CrashKind::Other => locale.crash_other(),
    };
    let mut blocks =
        Vec::from_iter(is_from_checks.then(|| Block::Paragraph(locale.found_by_checks())));
    let label =
        if message.is_empty() { locale.here() } else { crate::shortened(message, LONGEST_LABEL) };
    blocks.extend(
        seen.place
            .iter()
            .map(|place| Block::Source(Listing::new(watched, place, |_| label.clone()))),
    );
    blocks.extend(
        (*cause == CrashKind::EndlessRecursion)
            .then(|| Block::Paragraph(locale.recursion_seen(allowed))),
    );
    Some(Section::finding(placed(heading, seen, locale), blocks))
}

/// Why we could not look inside the program, or saw nothing there.
pub(crate) fn why_unseen(findings: &Findings, locale: Locale) -> Option<String> {
    let has_crashed = findings.counterexample.as_ref()?.run.ending != Ending::Exited(0);
    Some(match findings.watched.as_ref()?.seen.as_ref().err()? {
        Unseen::NoProbe => locale.no_probe(),
        Unseen::NotBuilt => locale.not_built(),
        _ if has_crashed => locale.no_line(),
        Unseen::Disturbed => locale.disturbed(),
        Unseen::TooLong => locale.too_long(),
        Unseen::NoBoard => locale.no_board(),
        Unseen::NoSteps => locale.no_steps(),
        Unseen::NothingWrong => locale.nothing_wrong(),
    })
}

/// What each move gives, where the right answer needs none and so shows nothing to compare with.
pub(crate) fn first_moves(found: &Counterexample, locale: Locale) -> Vec<Block> {
    if !found.moves.is_empty() || found.answer.is_none() || found.board.width() > LARGEST_DRAWN {
        return Vec::new();
    }
    let after = |direction| Picture::of(locale.direction(direction), &found.board.slide(direction));
    vec![Block::Paragraph(locale.compare_moves()), Block::Boards(Direction::ALL.map(after).into())]
}
