//! A diagnosis in words. It comes from a model that gives the same answers as the program, so
//! nothing here may claim to have seen the program's own boards.

use slide2048_judge::{Departure, Diagnosis, Directions, Mistake, Parting, Slip};

use crate::text::letters;
use crate::{Block, Comparison, Locale, Section, Track};

/// Alternatives past this many are only counted.
const ALTERNATIVES_SHOWN: usize = 3;

pub(crate) fn sections(diagnosis: &Diagnosis, allowed: u16, locale: Locale) -> Vec<Section> {
    let indices = 0..diagnosis.mistakes.len();
    let mut sections =
        Vec::from_iter(indices.map(|index| named(diagnosis, index, allowed, locale)));
    sections.extend(alternatives(&diagnosis.alternatives, allowed, locale));
    let evidence = match diagnosis.mistakes.len() {
        1 => locale.evidence_for_one(diagnosis.boards, diagnosis.failing),
        _ => locale.evidence_for_two(diagnosis.boards, diagnosis.failing),
    };
    sections.push(Section::evidence(None, vec![Block::Paragraph(evidence)]));
    sections
}

fn named(diagnosis: &Diagnosis, index: usize, allowed: u16, locale: Locale) -> Section {
    let (mistake, is_pair) = (diagnosis.mistakes[index], diagnosis.mistakes.len() > 1);
    let (mut what, fix) = describe(mistake, allowed, locale);
    if let Some(detail) = detail(mistake, locale).filter(|_| diagnosis.exact[index]) {
        what = format!("{what} {detail}");
    }
    let mut blocks = vec![Block::Paragraph(what)];

    let example = if mistake == Mistake::TooFewMoves(0) {
        // Whether moves are never made or have no effect is not known, so there is nothing to draw.
        None
    } else if index == diagnosis.culprit {
        diagnosis.departure.as_ref().map(|departure| (parting(departure, locale), departure))
    } else {
        let introduce = |one: &Departure| locale.for_example(locale.direction(one.moves[0]));
        diagnosis.other_example.as_ref().map(|example| (introduce(example), example))
    };
    if let Some((sentence, departure)) = example {
        blocks.push(Block::Paragraph(sentence));
        blocks.push(Block::Comparison(comparison(departure, allowed, locale)));
    }
    blocks.push(Block::Paragraph(locale.fix(fix)));

    let label = match diagnosis.alternatives.is_empty() {
        true => locale.likely_mistake(),
        false => locale.possible_mistake(),
    };
    let label = if is_pair { locale.one_of_two(label, index + 1) } else { label };
    Section::finding(format!("{label}: {}", mistake.id()), blocks)
}

fn alternatives(alternatives: &[Vec<Mistake>], allowed: u16, locale: Locale) -> Option<Section> {
    let in_words = |mistakes: &Vec<Mistake>| {
        let ids = Vec::from_iter(mistakes.iter().map(|mistake| mistake.id())).join(" + ");
        let whats = mistakes.iter().map(|&mistake| describe(mistake, allowed, locale).0);
        Block::Paragraph(format!("{ids}: {}", Vec::from_iter(whats).join(" ")))
    };
    let mut blocks = Vec::from_iter(alternatives.iter().take(ALTERNATIVES_SHOWN).map(in_words));
    let more = alternatives.len() - blocks.len();
    blocks.extend((more > 0).then(|| Block::Paragraph(locale.more_alternatives(more))));
    (!blocks.is_empty()).then(|| Section::finding(locale.alternatives(), blocks))
}

/// The sentence on where the mistake leaves the rules.
fn parting(departure: &Departure, locale: Locale) -> String {
    let Some(&direction) = departure.moves.get(departure.agreed) else {
        return locale.not_counted(departure.before().largest());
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

/// What a program with this mistake does, and the advice.
fn describe(mistake: Mistake, allowed: u16, say: Locale) -> (String, String) {
    match mistake {
        Mistake::InMove(Slip::DoubleMerge | Slip::Cascade, _) => {
            (say.double_merge(), say.fix_double_merge())
        }
        Mistake::InMove(Slip::WrongEnd, _) => (say.wrong_end(), say.fix_wrong_end()),
        Mistake::InMove(Slip::FarFirst, _) => (say.far_first(), say.fix_far_first()),
        Mistake::InMove(Slip::MergeBeforeSlide, _) => (say.merge_before_slide(), say.fix_gaps()),
        Mistake::InMove(Slip::NoSlide, _) => (say.no_slide(), say.fix_gaps()),
        Mistake::InMove(Slip::FixedPairs, _) => (say.fixed_pairs(), say.fix_fixed_pairs()),
        Mistake::InMove(Slip::ThroughBlocker, _) => {
            (say.through_blocker(), say.fix_through_blocker())
        }
        Mistake::TileCap(_) => (say.tile_cap(), say.fix_tile_cap()),
        Mistake::NoChain => (say.no_chain(), say.fix_no_chain()),
        Mistake::NoRestore(..) => (say.no_restore(), say.fix_no_restore()),
        Mistake::SharedBackup(_) => (say.shared_backup(), say.fix_shared_backup()),
        Mistake::NoRepeat => (say.no_repeat(), say.fix_no_repeat()),
        Mistake::NoReverse => (say.no_reverse(), say.fix_no_reverse()),
        Mistake::MissingDirection(_) => (say.missing_direction(), say.fix_missing_direction()),
        Mistake::TooFewMoves(0) => (say.no_moves(), say.fix_no_moves()),
        Mistake::TooFewMoves(_) => (say.too_few_moves(), say.fix_move_count(allowed)),
        Mistake::TooManyMoves(_) => (say.too_many_moves(), say.fix_move_count(allowed)),
        Mistake::MaxAtLeaves => (say.max_at_leaves(), say.fix_counting()),
        Mistake::LastMoveMax => (say.last_move_max(), say.fix_counting()),
        Mistake::MergedOnly => (say.merged_only(), say.fix_counting()),
        Mistake::LastLeaf(_) => (say.last_leaf(), say.fix_last_leaf()),
        Mistake::Greedy(_) => (say.greedy(), say.fix_greedy()),
        Mistake::BadBound(..) => (say.bad_bound(), say.fix_bad_bound(allowed)),
    }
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
