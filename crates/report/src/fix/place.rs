//! Where a step of a fix is made, in words and as quoted lines.

use std::collections::BTreeSet;

use slide2048_judge::{Fix, Site, Step};

use crate::{Line, Listing, Locale, printable};

/// Of a place with more lines than this, only the ends are quoted.
const MOST_LINES: usize = 8;

/// "change line 35, in dfs()".
pub(super) fn heading(step: &Step, locale: Locale) -> String {
    let what = match places(step, locale) {
        (Some(lines), _) if step.is_rewrite => locale.rewrite_at(lines),
        (Some(lines), None) => locale.change_at(lines),
        (Some(lines), Some(gaps)) => locale.change_and_add(lines, gaps),
        (None, gaps) => locale.missing_at(gaps.unwrap_or_default()),
    };
    in_function(what, step, locale)
}

/// The same, for a reader who need not be the author.
pub(super) fn brief(step: &Step, locale: Locale) -> String {
    let what = match places(step, locale) {
        (Some(lines), _) if step.is_rewrite => locale.brief_rewrite(lines),
        (Some(lines), None) => locale.brief_change(lines),
        (Some(lines), Some(gaps)) => locale.brief_change_and_add(lines, gaps),
        (None, gaps) => locale.brief_add(gaps.unwrap_or_default()),
    };
    in_function(what, step, locale)
}

/// The lines that change, and where new ones go.
fn places(step: &Step, locale: Locale) -> (Option<String>, Option<String>) {
    let (gaps, changed): (Vec<_>, Vec<_>) = step.sites.iter().partition(|site| site.is_insertion);
    let changed = changed.iter().flat_map(|site| site.line..=site.last_line);
    // Each gap is a place of its own, so their lines make no range.
    let above = BTreeSet::from_iter(gaps.iter().map(|site| site.line));
    let below = lines(above.into_iter().map(|line| (line, line)).collect(), locale);
    (lines(ranges(changed.collect()), locale), below.map(|one| locale.after_lines(one)))
}

fn ranges(lines: BTreeSet<usize>) -> Vec<(usize, usize)> {
    let lines = Vec::from_iter(lines);
    let runs = lines.chunk_by(|line, next| line + 1 == *next);
    runs.map(|run| (run[0], run[run.len() - 1])).collect()
}

/// "line 3", or "lines 3, 7-9 and 12".
fn lines(ranges: Vec<(usize, usize)>, locale: Locale) -> Option<String> {
    let range = |&(first, last): &(usize, usize)| match first == last {
        true => first.to_string(),
        false => format!("{first}-{last}"),
    };
    match ranges[..] {
        [] => None,
        [(first, last)] if first == last => Some(locale.brief_line(first)),
        _ => Some(locale.brief_lines(locale.all_of(&Vec::from_iter(ranges.iter().map(range))))),
    }
}

/// A function is named only if it holds every place.
fn in_function(what: String, step: &Step, locale: Locale) -> String {
    let functions = BTreeSet::from_iter(step.sites.iter().map(|site| &site.function));
    match Vec::from_iter(functions)[..] {
        [Some(name)] => locale.fix_in_function(what, printable(name)),
        _ => what,
    }
}

/// The `label` may quote code, so it stands only at the first place that has code to change.
pub(super) fn listing(fix: &Fix, step: &Step, label: &str, locale: Locale) -> Listing {
    let main = step.sites.iter().position(|site| !site.is_insertion).unwrap_or(0);
    let label_of = |index: usize, site: &Site| match site.is_insertion {
        _ if index == main => label.to_owned(),
        true => locale.goes_below(),
        false => locale.changes_too(),
    };
    let mut numbers = BTreeSet::new();
    for &Site { line, last_line, .. } in &step.sites {
        let is_short = last_line < line + MOST_LINES;
        let is_shown = |number: &usize| is_short || *number <= line + 1 || *number == last_line;
        numbers.extend((line..=last_line).filter(is_shown));
    }
    // A mark for a gap would take as much room as one line.
    numbers.extend(Vec::from_iter(
        numbers.iter().map(|number| number + 1).filter(|next| numbers.contains(&(next + 1))),
    ));
    let wanted = (1..).zip(fix.source.lines()).filter(|(number, _)| numbers.contains(number));
    let line = |(number, text): (usize, &str)| {
        let here = step.sites.iter().enumerate().filter(|(_, site)| site.line == number);
        let marks = here.map(|(index, site)| (site.bytes.clone(), label_of(index, site)));
        Line::new(number, text, marks.collect())
    };
    Listing { file: printable(&fix.file), lines: wanted.map(line).collect() }
}
