//! What was run to prove a step of a fix, and what that leaves open.

use slide2048_judge::{Fix, Proof};

use super::Change;
use super::diff::rows;
use crate::Locale;

pub(super) fn sentences(fix: &Fix, index: usize, locale: Locale) -> String {
    let Some(proof) = &fix.steps[index].proof else {
        let unproved = fix.steps[index..].iter().take_while(|step| step.proof.is_none()).count();
        return match unproved {
            1 => locale.only_with_step(index + 2),
            _ => locale.only_with_steps(index + 2, index + 1 + unproved),
        };
    };
    let shown = shown(made(fix, index, locale), proof, locale);
    let rest = match &fix.steps[..] {
        steps if index + 1 < steps.len() => return shown,
        [only] if only.is_rewrite && fix.is_complete() => locale.rest_passed(),
        _ if fix.is_complete() => return shown,
        _ if fix.still_fails => locale.still_wrong(),
        _ => locale.rest_untested(),
    };
    format!("{shown} {rest}")
}

/// The copy that was run. It has the steps before this one too.
fn made(fix: &Fix, index: usize, locale: Locale) -> String {
    let step = &fix.steps[index];
    let insertions = step.sites.iter().filter(|site| site.is_insertion).count();
    let is_one_line =
        step.sites.iter().all(|site| [site.line, site.last_line] == [step.sites[0].line; 2]);
    match index {
        2.. => locale.made_steps(index + 1),
        1 => locale.made_two_steps(),
        0 if step.is_rewrite => locale.put_right_move(),
        0 if !stays_in_its_places(fix) && fix.steps.len() == 1 => locale.changed_more(),
        0 if !stays_in_its_places(fix) => locale.changed_this(),
        0 if insertions == step.sites.len() => locale.added_code(),
        0 if insertions > 0 => locale.changed_this(),
        0 if is_one_line => locale.changed_line(),
        0 => locale.changed_lines(),
    }
}

/// Whether the quoted lines are all that a fix changes. It may also declare a variable elsewhere.
fn stays_in_its_places(fix: &Fix) -> bool {
    let sites = || fix.steps.iter().flat_map(|step| &step.sites);
    let is_quoted = |line: usize| sites().any(|site| (site.line..=site.last_line).contains(&line));
    rows(&fix.source, &fix.changed).iter().all(|row| match row.change {
        Change::Kept => true,
        Change::Removed => is_quoted(row.before[0] + 1),
        Change::Added => is_quoted(row.before[0]),
    })
}

fn shown(made: String, proof: &Proof, locale: Locale) -> String {
    match *proof {
        Proof::Accepted { tests, random: 0 } => locale.then_passed(made, tests),
        Proof::Accepted { tests, random } => locale.then_passed_with(made, tests, random),
        Proof::Move { ref directions, boards } => {
            let boards = if boards == 1 { locale.one_board() } else { locale.many_boards(boards) };
            let names = Vec::from_iter(directions.iter().map(|&one| locale.direction(one)));
            match names.is_empty() {
                true => locale.then_all_moves_right(made, boards),
                false => locale.then_moves_right(made, locale.all_of(&names), boards),
            }
        }
        Proof::NoCrash { boards: 1 } => locale.then_ended_once(made),
        Proof::NoCrash { boards } => locale.then_ended(made, boards),
    }
}
