//! A diagnosis in words. It comes from a model that gives the same answers as the program, so
//! nothing here may claim to have seen the program's own boards.

use slide2048_judge::{Bound, Departure, Diagnosis, Directions, Mistake, MovesLeft, Parting, Slip};
use slide2048_watch::Fault;

use crate::hints::Hints;
use crate::text::{and_maybe, letters};
use crate::{Block, Comparison, Locale, Section, Track, leftovers};

/// Candidates past this many are only counted.
const CANDIDATES_SHOWN: usize = 4;

pub(crate) fn sections(
    diagnosis: &Diagnosis,
    allowed: u16,
    hints: Hints,
    locale: Locale,
) -> Vec<Section> {
    // Only a mistake that is in every explanation is named. The rest get equal standing.
    let (sure, open): (Vec<_>, Vec<_>) = (0..diagnosis.mistakes.len())
        .partition(|&index| diagnosis.is_sure_of(diagnosis.mistakes[index]));
    let mut sections =
        Vec::from_iter(sure.iter().map(|&index| named(diagnosis, index, allowed, hints, locale)));
    if !open.is_empty() {
        let named = Vec::from_iter(sure.iter().map(|&index| diagnosis.mistakes[index].id()));
        let mut blocks = candidates(diagnosis, &named, allowed, hints, locale);
        let example = example(diagnosis, diagnosis.culprit, allowed, locale);
        if open == [diagnosis.culprit] && !example.is_empty() {
            let id = name(diagnosis.mistakes[diagnosis.culprit], locale);
            blocks.push(Block::Paragraph(locale.suppose(id)));
            blocks.extend(example);
        }
        let heading = if sure.is_empty() { locale.one_of() } else { locale.and_one_of() };
        sections.push(Section::finding(heading, blocks));
    }
    let evidence = locale.evidence(diagnosis.boards, diagnosis.failing);
    sections.push(Section::evidence(None, vec![Block::Paragraph(evidence)]));
    sections
}

/// A mistake that is in every explanation and does what was seen, with its advice.
pub(crate) fn matching(
    diagnosis: &Diagnosis,
    fault: &Fault,
    allowed: u16,
    hints: Hints,
    locale: Locale,
) -> Option<String> {
    let mistake = diagnosis
        .mistakes
        .iter()
        .find(|mistake| mistake.accounts_for(fault) && diagnosis.is_sure_of(**mistake))?;
    let advice = hints.advice(locale.if_that_is_it(describe(*mistake, allowed, locale).fix));
    hints.guess(and_maybe(locale.matches_mistake(name(*mistake, locale)), advice))
}

fn named(
    diagnosis: &Diagnosis,
    index: usize,
    allowed: u16,
    hints: Hints,
    locale: Locale,
) -> Section {
    let mistake = diagnosis.mistakes[index];
    let (what, fix) = in_words(mistake, diagnosis.exact[index], allowed, locale);
    let mut blocks = vec![Block::Paragraph(what)];
    blocks.extend(example(diagnosis, index, allowed, locale));
    blocks.extend(hints.advice(Block::Paragraph(locale.fix(fix))));
    let heading = match mistake {
        Mistake::TooFewMoves(0) => locale.moves_have_no_effect(),
        _ => locale.likely_mistake(name(mistake, locale)),
    };
    Section::finding(heading, blocks)
}

/// What each explanation adds to the mistakes that are `named`.
fn candidates(
    diagnosis: &Diagnosis,
    named: &[&str],
    allowed: u16,
    hints: Hints,
    locale: Locale,
) -> Vec<Block> {
    let item = |mistakes: &[Mistake], exact: &[bool]| {
        let (mut ids, mut sentences, mut fixes) = (Vec::new(), Vec::new(), Vec::new());
        for (index, &mistake) in mistakes.iter().enumerate() {
            if !named.contains(&mistake.id()) {
                let (what, fix) =
                    in_words(mistake, exact.get(index) == Some(&true), allowed, locale);
                ids.push(name(mistake, locale));
                sentences.push(what);
                fixes.push(fix);
            }
        }
        if let [fix] = &fixes[..] {
            sentences.extend(hints.advice(locale.if_so(fix)));
        }
        format!("{}: {}", ids.join(" + "), sentences.join(" "))
    };
    let mut items = vec![item(&diagnosis.mistakes, &diagnosis.exact)];
    items
        .extend(diagnosis.alternatives.iter().take(CANDIDATES_SHOWN - 1).map(|one| item(one, &[])));
    let mut blocks = vec![Block::List(items)];
    let more = (1 + diagnosis.alternatives.len()).saturating_sub(CANDIDATES_SHOWN);
    blocks.extend((more > 0).then(|| Block::Paragraph(locale.more_candidates(more))));
    blocks
}

/// A mistake at work, after a sentence that leads into it.
fn example(diagnosis: &Diagnosis, index: usize, allowed: u16, locale: Locale) -> Vec<Block> {
    let (sentence, departure) = match (&diagnosis.departure, &diagnosis.other_example) {
        // Whether moves are never made or have no effect is not known, so there is nothing to draw.
        _ if diagnosis.mistakes[index] == Mistake::TooFewMoves(0) => return Vec::new(),
        (Some(departure), _) if index == diagnosis.culprit => {
            (parting(departure, locale), departure)
        }
        (_, Some(example)) if index != diagnosis.culprit => {
            (locale.for_example(locale.direction(example.moves[0])), example)
        }
        _ => return Vec::new(),
    };
    let mut blocks =
        vec![Block::Paragraph(sentence), Block::Comparison(comparison(departure, allowed, locale))];
    if departure.parting == Parting::OtherBoard
        && matches!(diagnosis.mistakes[..], [Mistake::NoRestore(..) | Mistake::SharedBackup(_)])
    {
        blocks.extend(leftovers::blocks(departure, locale).into_iter().flatten());
    }
    blocks
}

/// The sentence on where the mistake leaves the rules.
fn parting(departure: &Departure, locale: Locale) -> String {
    let Some(&direction) = departure.moves.get(departure.agreed) else {
        let tile = departure.before().largest();
        return match &departure.moves[..] {
            [] => locale.not_counted(tile),
            moves => locale.made_but_not_counted(tile, letters(moves)),
        };
    };
    let (number, moves, name) =
        (departure.agreed + 1, letters(&departure.moves), locale.direction(direction));
    match departure.parting {
        Parting::NeverMade => locale.never_made(number, moves, name),
        Parting::BeyondLimit => locale.beyond_limit(number, moves, name),
        Parting::OtherBoard | Parting::NotCounted => locale.other_board(number, moves, name),
    }
}

fn comparison(departure: &Departure, allowed: u16, locale: Locale) -> Comparison {
    let Departure { start, moves, boards, agreed, parting } = departure;
    let legal = (1..=moves.len().min(allowed.into())).map(|made| start.play(&moves[..made]));
    Comparison {
        start: start.clone(),
        moves: moves.clone(),
        differs_at: (*parting != Parting::NotCounted).then_some(*agreed),
        before: locale.before(),
        right: Track {
            label: locale.by_the_rules(),
            boards: legal.collect(),
            ended: locale.not_allowed(),
        },
        wrong: Track {
            label: locale.by_the_mistake(),
            boards: boards.clone(),
            ended: locale.not_made(),
        },
    }
}

/// What a program with this mistake does, and the advice. Details are stated only if `exact`.
fn in_words(mistake: Mistake, exact: bool, allowed: u16, locale: Locale) -> (String, String) {
    let Description { what, fix, .. } = describe(mistake, allowed, locale);
    let detail = detail(mistake, locale).filter(|_| exact);
    (detail.map_or(what.clone(), |detail| format!("{what} {detail}")), fix)
}

pub(crate) fn name(mistake: Mistake, locale: Locale) -> String {
    // No name depends on the number of moves.
    describe(mistake, 0, locale).name
}

struct Description {
    name: String,
    what: String,
    fix: String,
}

fn describe(mistake: Mistake, allowed: u16, say: Locale) -> Description {
    let id = mistake.id();
    let (name, what, fix) = match mistake {
        Mistake::InMove(Slip::DoubleMerge | Slip::Cascade, _) => {
            (say.name_double_merge(id), say.double_merge(), say.fix_double_merge())
        }
        Mistake::InMove(Slip::WrongEnd, _) => {
            (say.name_wrong_end(id), say.wrong_end(), say.fix_wrong_end())
        }
        Mistake::InMove(Slip::FarFirst, _) => {
            (say.name_far_first(id), say.far_first(), say.fix_far_first())
        }
        Mistake::InMove(Slip::MergeBeforeSlide, _) => {
            (say.name_merge_before_slide(id), say.merge_before_slide(), say.fix_gaps())
        }
        Mistake::InMove(Slip::NoSlide, _) => {
            (say.name_no_slide(id), say.no_slide(), say.fix_gaps())
        }
        Mistake::InMove(Slip::FixedPairs, _) => {
            (say.name_fixed_pairs(id), say.fixed_pairs(), say.fix_fixed_pairs())
        }
        Mistake::InMove(Slip::ThroughBlocker, _) => {
            (say.name_through_blocker(id), say.through_blocker(), say.fix_through_blocker())
        }
        Mistake::TileCap(_) => (say.name_tile_cap(id), say.tile_cap(), say.fix_tile_cap()),
        Mistake::NoChain => (say.name_no_chain(id), say.no_chain(), say.fix_no_chain()),
        Mistake::NoRestore(..) => (say.name_no_restore(id), say.no_restore(), say.fix_no_restore()),
        Mistake::SharedBackup(_) => {
            (say.name_shared_backup(id), say.shared_backup(), say.fix_shared_backup())
        }
        Mistake::NoRepeat => (say.name_no_repeat(id), say.no_repeat(), say.fix_no_repeat()),
        Mistake::NoReverse => (say.name_no_reverse(id), say.no_reverse(), say.fix_no_reverse()),
        Mistake::MissingDirection(_) => {
            (say.name_missing_direction(id), say.missing_direction(), say.fix_missing_direction())
        }
        Mistake::TooFewMoves(0) => (say.name_no_effect(id), say.no_moves(), say.fix_no_moves()),
        Mistake::TooFewMoves(_) => {
            (say.name_too_few_moves(id), say.too_few_moves(), say.fix_move_count(allowed))
        }
        Mistake::TooManyMoves(_) => {
            (say.name_too_many_moves(id), say.too_many_moves(), say.fix_move_count(allowed))
        }
        Mistake::MaxAtLeaves => {
            (say.name_max_at_leaves(id), say.max_at_leaves(), say.fix_counting())
        }
        Mistake::LastMoveMax => {
            (say.name_last_move_max(id), say.last_move_max(), say.fix_counting())
        }
        Mistake::MergedOnly => (say.name_merged_only(id), say.merged_only(), say.fix_counting()),
        Mistake::LastLeaf(_) => (say.name_last_leaf(id), say.last_leaf(), say.fix_last_leaf()),
        Mistake::Greedy(_) => (say.name_greedy(id), say.greedy(), say.fix_greedy()),
        Mistake::BadBound(_, Bound::Doubling { left: MovesLeft::SizeLessDepth, .. }) => {
            (say.name_size_as_moves(id), say.size_for_moves(), say.fix_size_for_moves(allowed))
        }
        Mistake::BadBound(..) => {
            (say.name_bad_bound(id), say.bad_bound(), say.fix_bad_bound(allowed))
        }
    };
    Description { name, what, fix }
}

/// Its directions or its number.
fn detail(mistake: Mistake, locale: Locale) -> Option<String> {
    let names =
        |set: Directions| Vec::from_iter(set.iter().map(|one| locale.direction(one))).join(", ");
    match mistake {
        Mistake::InMove(_, set) if set != Directions::ALL => Some(locale.only_moving(names(set))),
        Mistake::MissingDirection(set) => Some(locale.never_moving(names(set))),
        Mistake::TooFewMoves(moves @ 1..) | Mistake::TooManyMoves(moves) => {
            Some(locale.acts_like(moves))
        }
        Mistake::TileCap(cap) => Some(locale.stops_at(cap)),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_mistake_has_a_korean_name_before_its_id() {
        for mistake in Mistake::all(10) {
            assert!(name(mistake, Locale::Korean).ends_with(&format!("’({})", mistake.id())));
            assert_eq!(name(mistake, Locale::English), mistake.id());
        }
    }
}
