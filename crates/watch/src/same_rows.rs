//! A board whose rows are one and the same list, as `[[0] * n] * n` makes.

use rustc_hash::FxHashMap;
use slide2048_engine::Board;

use crate::crash::around;
use crate::{Code, Fault, Note, Observation};

/// Reads a trace for a write to such a board. It needs no steps, and not even the input.
pub(crate) fn find(code: &Code, input: &Board, trace: &str) -> Option<Observation> {
    let (mut site, mut made, mut has_same_rows) = (0, None, FxHashMap::default());
    for line in trace.lines() {
        site = line.parse().ok().filter(|&site| site < code.sites.len()).unwrap_or(site);
        let Some((key, rest)) = line.strip_prefix("= ").and_then(|rest| rest.split_once(' '))
        else {
            continue;
        };
        let is_same = rest.starts_with("shared");
        let was_same = has_same_rows.insert(key, is_same) == Some(true);
        let name = key.split_once('.')?.1;
        // To put a new row in its place does no harm, and ends the sharing.
        let sets_cell = code.has_inside(site, |one| {
            one.effects.sets_cell && one.effects.assigns.iter().any(|one| one == name)
        });
        if is_same && was_same && sets_cell && rest.contains(|digit| ('1'..='9').contains(&digit)) {
            let made = made?;
            let write = code.inside(site).find(|&one| code.sites[one].effects.sets_cell)?;
            let shares = Note::Shares(format!("{name}[0]"), format!("{name}[1]"));
            let place = around(
                code,
                made,
                vec![code.mark(made, shares), code.mark(write, Note::ChangesBoth)],
            );
            return Some(Observation::new(input, Fault::SharedRows, Some(place)));
        }
        made = made.or(is_same.then_some(site));
    }
    None
}
