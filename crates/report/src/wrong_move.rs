//! A move that was seen to go wrong, in words and boards.

use slide2048_engine::Direction;
use slide2048_judge::Watched;
use slide2048_watch::{Grid, Observation, Symptom, Tie, WrongMove};

use crate::hints::Hints;
use crate::text::{and_maybe, span};
use crate::{Block, Locale, Picture, marks, observation, printable};

pub(crate) fn blocks(
    watched: &Watched,
    seen: &Observation,
    wrong: &WrongMove,
    hints: Hints,
    locale: Locale,
) -> Vec<Block> {
    let symptom = symptom(wrong, locale);
    let mut pictures = vec![Picture::of(locale.before(), &wrong.before)];
    let mut made = Picture::of_grid(locale.your_program(), &wrong.after);
    let what = match wrong.direction {
        Some(direction) => {
            let (name, right) = (locale.direction(direction), wrong.before.slide(direction));
            pictures.push(Picture::of(locale.rules_moving(&name), &right));
            made = made.against(&Grid::from(&right));
            locale.moving(name, symptom)
        }
        None => locale.in_some_move(symptom),
    };
    pictures.push(made);
    let mut blocks = vec![Block::Paragraph(what), Block::Boards(pictures)];

    let remarks = [
        wrong.rotates.then(|| locale.rotates()),
        (!wrong.right.is_empty()).then(|| locale.others_right(locale.directions(&wrong.right))),
        (!wrong.also_wrong.is_empty())
            .then(|| locale.others_wrong(locale.directions(&wrong.also_wrong))),
        wrong
            .needs_large_tiles
            .then(|| and_maybe(locale.large_tiles(), hints.guess(locale.large_tiles_causes()))),
        wrong.is_right_elsewhere.then(|| locale.right_elsewhere()),
        wrong.kept.as_ref().and_then(|name| hints.guess(locale.kept(printable(name)))),
        observation::tie(seen, hints, locale),
        (wrong.is_later && seen.context.tie == Tie::Same).then(|| locale.later_on_failing()),
    ];
    let remarks = Vec::from_iter(remarks.into_iter().flatten());
    blocks.extend((!remarks.is_empty()).then(|| Block::Paragraph(remarks.join(" "))));
    if wrong.is_later && seen.context.tie != Tie::Same {
        blocks
            .extend([Block::Paragraph(locale.later_on_input()), Block::Input(seen.input.clone())]);
    }

    if let Some(place) = &seen.place {
        blocks.push(Block::Paragraph(match place.first_line == place.last_line {
            true if wrong.other_places.is_empty() => locale.made_by_line(place.first_line),
            _ if !wrong.other_places.is_empty() => {
                let lines = match place.first_line == place.last_line {
                    true => locale.brief_line(span(place)),
                    false => locale.brief_lines(span(place)),
                };
                hints.guess(locale.part_lines(&lines)).unwrap_or(locale.part_of_the_move(lines))
            }
            _ => locale.made_by_lines(place.first_line, place.last_line),
        }));
        blocks.push(marks::source(watched, place, locale));
        let others = Vec::from_iter(wrong.other_places.iter().map(span));
        let guesses = [
            (!place.marks.is_empty()).then(|| locale.mark_is_no_blame()),
            (!others.is_empty()).then(|| locale.other_places(others.join(", "))),
        ];
        blocks.extend(guesses.into_iter().filter_map(|one| hints.guess(Block::Paragraph(one?))));
    }
    blocks
}

fn symptom(wrong: &WrongMove, locale: Locale) -> String {
    let sum: i128 = wrong.after.to_rows().concat().into_iter().map(i128::from).sum();
    match wrong.symptom {
        Symptom::NoChange => locale.no_change(),
        Symptom::NotATile => locale.not_a_tile(),
        Symptom::Lost => locale.lost(wrong.before.sum(), sum),
        Symptom::Doubled => locale.doubled(wrong.before.sum(), sum),
        Symptom::LeftItsLine if wrong.direction >= Some(Direction::Left) => locale.left_its_row(),
        Symptom::LeftItsLine => locale.left_its_column(),
        Symptom::LeftBehind => locale.left_behind(),
        Symptom::NotMerged => locale.not_merged(),
        Symptom::MergedTwice => locale.merged_twice(),
        Symptom::WrongPair => locale.wrong_pair(),
        Symptom::Passed => locale.passed(),
        Symptom::Other => locale.other_result(),
    }
}
