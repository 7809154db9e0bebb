//! Line numbers that were copied along with the code.

use super::{StrayKind, Suspect};

/// Fewer numbers in a row may be chance.
const FEWEST: usize = 3;

/// A line that starts with a number.
struct Numbered<'a> {
    line: usize,
    number: usize,
    /// The number, with the spaces before it and the punctuation after it.
    label: &'a str,
    rest: &'a str,
}

impl<'a> Numbered<'a> {
    fn read((line, text): (usize, &'a str)) -> Option<Self> {
        let start = text.trim_start();
        let after = start.trim_start_matches(|c: char| c.is_ascii_digit());
        let number = start[..start.len() - after.len()].parse().ok()?;
        let rest = after.strip_prefix(['.', ':', ')']).or(after.trim_start().strip_prefix('|'));
        let rest = rest.unwrap_or(after);
        Some(Self { line, number, label: &text[..text.len() - rest.len()], rest })
    }

    fn has_code(&self) -> bool {
        !self.rest.trim().is_empty()
    }

    fn gap(&self) -> usize {
        self.rest.chars().take_while(|c| c.is_whitespace()).count()
    }
}

/// The numbers must start above all code, so that none in a comment or a table is taken for one.
pub(super) fn find(text: &str) -> Vec<Suspect> {
    let is_preamble = |line: &str| {
        line.is_empty() || ["```", "//", "# "].iter().any(|start| line.starts_with(start))
    };
    let mut lines = (1..).zip(text.lines()).skip_while(|(_, line)| is_preamble(line.trim()));
    let Some((line, first)) = lines.next() else { return Vec::new() };
    if is_column_in_one_line(first) {
        let (kind, bytes) = (StrayKind::NumberColumn, 0..first.len());
        return vec![Suspect { kind, line, bytes, replacement: "" }];
    }
    let mut run = Vec::from_iter(Numbered::read((line, first)));
    for next in lines.filter_map(Numbered::read) {
        if run.last().is_some_and(|last| last.number.checked_add(1) == Some(next.number)) {
            run.push(next);
        }
    }
    if run.len() < FEWEST { Vec::new() } else { with_their_gaps(&run) }
}

/// `1 2 3 4 5`, or `12345`.
fn is_column_in_one_line(line: &str) -> bool {
    let (digits, mut counted) = (line.replace(char::is_whitespace, ""), String::new());
    let mut count = 0;
    while counted.len() < digits.len() {
        count += 1;
        counted += &count.to_string();
    }
    count >= FEWEST && counted == digits
}

/// The gap after a number goes with it, but not the indentation, which Python needs.
fn with_their_gaps(run: &[Numbered<'_>]) -> Vec<Suspect> {
    let first = run.iter().find(|one| one.has_code());
    let kind = if first.is_some() { StrayKind::LineNumbers } else { StrayKind::NumberColumn };
    let (width, gap) = first.map_or((0, 0), |one| (one.label.chars().count(), one.gap()));
    // Where the code starts in one column, a longer number has a shorter gap.
    let is_aligned = run.iter().any(|one| one.has_code() && one.gap() < gap);
    let suspect = |one: &Numbered<'_>| {
        let to_column = (width + gap).saturating_sub(one.label.chars().count());
        let gap = if is_aligned { to_column } else { gap };
        let spaces =
            one.rest.chars().take(if one.has_code() { gap.min(one.gap()) } else { one.gap() });
        let bytes = 0..one.label.len() + spaces.map(char::len_utf8).sum::<usize>();
        Suspect { kind, line: one.line, bytes, replacement: "" }
    };
    run.iter().map(suspect).collect()
}
