//! The kinds of change. Each has a file with its pattern, its lesson and its tests.
//!
//! A kind offers every change that might be right, and runs decide. So its lesson must be true
//! whenever its change repairs the program. Its costs go from 1, for a trap that is nearly always
//! a fault, to 9, for a blind guess.

use std::collections::{BTreeMap, BTreeSet};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use crate::change::{Change, changed};
use crate::code::Code;

/// All that the files of this folder use.
mod tools {
    pub(crate) use slide2048_source::{Form, Language, Part};

    pub(crate) use crate::change::{Change, Edit};
    pub(crate) use crate::code::*;
    pub(crate) use crate::lesson::lesson;

    /// A kind gives up a place by giving `None`.
    pub type Offered = Option<()>;
}

macro_rules! kinds {
    ($($file:ident),* $(,)?) => {
        $(mod $file;)*
        const KINDS: &[(&str, fn(Code<'_>, &mut Vec<Change>))] = &[$(($file::NAME, $file::offer)),*];
    };
}

kinds! {
    array_equality, array_size, boxed_equality, clear_cell, close_gaps, comparison, copy_board, copy_rows, copy_size,
    count_every_board, cut,
    cut_bound, depth, depth_in_key, depth_step, extra_statement, fixed_input,
    like_its_sibling, local_backup, loop_direction, loop_range, max_of_rows, merge_once, mirrored_index,
    missing_break,
    missing_direction, missing_flush,
    missing_global, missing_import, missing_print,
    missing_return, missing_step, missing_undo,
    off_by_one, operator, rebound_parameter,
    reset,
    restore, running_maximum, same_rows, scan_order, statement_order, statement_place, swapped_indices,
    tiles_as_text, unset_variable, unused_result, wrong_end,
    wrong_name, wrong_value,
}

// The search asks for these two by themselves.
mod debug_print;
pub(crate) mod rewrite;

pub(crate) use {cut::NAME as CUT, depth::NAME as DEPTH, loop_range::NAME as LOOP_RANGE};

/// A slip is seldom made in more places.
const LARGEST_FAMILY: usize = 8;

/// Changes that are tried together.
#[derive(Clone)]
pub(crate) struct Candidate {
    pub changes: Vec<Change>,
    pub cost: u8,
}

impl From<Change> for Candidate {
    fn from(change: Change) -> Self {
        Self { cost: change.cost, changes: vec![change] }
    }
}

/// Every change of every kind, and those of each family together. The cheapest come first.
pub(crate) fn all(code: Code<'_>) -> Vec<Candidate> {
    let mut changes = Vec::new();
    for &(kind, offer) in KINDS {
        let known = changes.len();
        offer(code, &mut changes);
        changes[known..].iter_mut().for_each(|change| change.kind = kind);
    }
    let mut families = BTreeMap::<_, Vec<Change>>::new();
    for change in &changes {
        let family = families.entry((change.kind, &change.family)).or_default();
        if !family.iter().any(|member| member.overlaps(change)) {
            family.push(change.clone());
        }
    }
    let families = families.into_values().filter(|all| (2..=LARGEST_FAMILY).contains(&all.len()));
    let together =
        Vec::from_iter(families.map(|changes| Candidate { cost: changes[0].cost, changes }));
    let mut candidates = Vec::from_iter(changes.into_iter().map(Candidate::from).chain(together));
    candidates.sort_by_key(|candidate| candidate.cost);
    let hash = |changes: &[Change]| {
        BuildHasherDefault::<DefaultHasher>::new().hash_one(changed(code.text(), changes))
    };
    let mut seen = BTreeSet::from([hash(&[])]);
    candidates.retain(|candidate| seen.insert(hash(&candidate.changes)));
    candidates
}

/// The changes that each take some output away.
pub(crate) fn without_prints(code: Code<'_>) -> Vec<Change> {
    let mut changes = Vec::new();
    debug_print::offer(code, &mut changes);
    changes.into_iter().map(|change| Change { kind: debug_print::NAME, ..change }).collect()
}

/// Whether changes of this kind are meant to take code out of use.
pub(crate) fn removes_code(kind: &str) -> bool {
    [cut::NAME, debug_print::NAME, rewrite::NAME, depth::NAME, fixed_input::NAME].contains(&kind)
}

/// The texts that a kind makes of one, for its tests.
#[cfg(test)]
fn offered(
    offer: fn(Code<'_>, &mut Vec<Change>),
    language: slide2048_source::Language,
    text: &str,
) -> Vec<String> {
    let outline = slide2048_source::Outline::new(language, text.into()).unwrap();
    assert!(!outline.has_error(), "{text}");
    let mut changes = Vec::new();
    offer(Code::new(&outline, 5), &mut changes);
    for lesson in changes.iter().flat_map(|change| [&change.lesson.label, &change.lesson.why]) {
        let has_hangul = |text: &str| text.contains(|c| ('가'..='힣').contains(&c));
        assert!(has_hangul(&lesson.korean) && !has_hangul(&lesson.english), "{lesson:?}");
    }
    // A label is drawn as plain text.
    assert!(changes.iter().all(|change| !change.lesson.label.english.contains('`')));
    changes.iter().map(|change| changed(text, [change])).collect()
}

/// Tests of the kind in this file. In each text, `«old→new»` is a change that it must offer. With
/// none, it must offer nothing.
macro_rules! examples {
    ($($language:ident: $text:literal,)*) => {
        #[test]
        fn examples() {
            for (language, text) in [$((Language::$language, $text)),*] {
                let side = |at: usize| -> String {
                    let pieces = text.split(['«', '»']);
                    pieces.map(|piece| piece.split('→').nth(at).unwrap_or(piece)).collect()
                };
                let (before, after) = (side(0), side(1));
                let offered = super::offered(offer, language, &before);
                let is_as_wanted = if before == after { offered.is_empty() } else { offered.contains(&after) };
                assert!(is_as_wanted, "{after}\n{offered:#?}");
            }
        }
    };
}
use examples;
