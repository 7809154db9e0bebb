//! The label of each marked line.

use slide2048_judge::Watched;
use slide2048_watch::{Mark, Note, Place, Turning};

use crate::{Block, Listing, Locale, printable};

pub(crate) fn source(watched: &Watched, place: &Place, locale: Locale) -> Block {
    Block::Source(Listing::new(watched, place, |mark| label(mark, locale)))
}

/// It may hold names and values of the learner's.
pub(crate) fn label(mark: &Mark, locale: Locale) -> String {
    let what = note(&mark.note, locale);
    let values =
        Vec::from_iter(mark.values.iter().map(|(name, value)| format!("{name} = {value}")));
    // The values of one name have commas between them already.
    let between = if values.iter().any(|one| one.contains(',')) { "; " } else { ", " };
    printable(&if values.is_empty() {
        what
    } else {
        locale.with_values(what, values.join(between))
    })
}

fn note(note: &Note, locale: Locale) -> String {
    match note {
        Note::Wrote { row, column, tile } => locale.put(tile, row + 1, column + 1),
        Note::Overwrote { row, column, old, new } => locale.put_over(new, old, row + 1, column + 1),
        Note::Took { row, column, tile } => locale.took_tile(tile, row + 1, column + 1),
        Note::Made(tile) => locale.made(tile),
        Note::Stored(tile) => locale.stored(tile),
        Note::RanBefore(tile) => locale.ran_before(tile),
        Note::Filled(name, tiles) => {
            locale.filled(name, Vec::from_iter(tiles.iter().map(i64::to_string)).join(" "))
        }
        Note::ReadsText => locale.reads_text(),
        Note::Rearranges(Turning::Nothing) => locale.turns_nothing(),
        Note::Rearranges(Turning::UpsideDown) => locale.turns_upside_down(),
        Note::Rearranges(Turning::LeftToRight) => locale.turns_left_to_right(),
        Note::Rearranges(Turning::Diagonal) => locale.turns_diagonal(),
        Note::Rearranges(Turning::QuarterTurn) => locale.turns_quarter(),
        Note::Rearranges(Turning::HalfTurn) => locale.turns_half(),
        Note::TurnUnused => locale.turn_unused(),
        Note::Spoils => locale.spoils(),
        Note::SameWay => locale.same_way_mark(),
        Note::Was(true) => locale.was_true(),
        Note::Was(false) => locale.was_false(),
        Note::NeverTrue => locale.never_true(),
        Note::MadeNoCall => locale.made_no_call(),
        Note::Decides => locale.decides(),
        Note::Leaves => locale.leaves(),
        Note::Turns(0) => locale.no_turn(),
        Note::Turns(1) => locale.one_turn(),
        Note::Turns(count) => locale.turns(count),
        Note::Loops => locale.loops(),
        Note::Sets(name) => locale.sets(name),
        Note::NeverRan => locale.never_ran(),
        Note::LastReset(name) => locale.last_reset(name),
        Note::PartOfMove => locale.part_of_move(),
        Note::FixedMove => locale.fixed_move(),
        Note::MakesMoves => locale.makes_moves(),
        Note::StartsSearch => locale.starts_search(),
        Note::StartsMove => locale.starts_move(),
        Note::GoesOn => locale.goes_on(),
        Note::FallsThrough => locale.falls_through(),
        Note::PlaysMoves => locale.plays_moves(),
        Note::Shares(one, other) => locale.shares(one, other),
        Note::Copies => locale.copies(),
        Note::ChangesBoth => locale.changes_both(),
        Note::Overwritten(name) => locale.overwritten(name),
        Note::Gives(name) => locale.gives(name),
        Note::Changes(name) => locale.changes(name),
        Note::SetsAnswer => locale.sets_answer(),
        Note::MaySetAnswer => locale.may_set_answer(),
        Note::NeverSetsAnswer => locale.never_sets_answer(),
        Note::ChangesAnswer { name, from, to } => locale.changes_answer(name, from, to),
        Note::Prints => locale.prints(),
        Note::PrintsHere | Note::PrintsTimes(1) => locale.printed_here(),
        Note::PrintsTimes(count) => locale.printed_times(count),
        Note::Crashes => locale.here(),
        Note::Repeats => locale.repeats(),
        Note::GoesBack => locale.goes_back(),
        Note::CallsAgain => locale.calls_again(),
    }
}
