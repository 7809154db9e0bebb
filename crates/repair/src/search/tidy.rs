//! A fix must leave no dead code.

use slide2048_source::Outline;

use super::Search;
use crate::change::rebased;
use crate::code::{Code, function_name};
use crate::{Change, Mark, changed, kinds, leftovers};

/// To take one thing away may leave another unused.
const MOST_REMOVALS: usize = 12;
/// These few boards need not reach every line of a repaired move, but they do reach its loops.
const UNREACHED_IN_A_MOVE: usize = 3;

impl Search<'_> {
    /// Takes away what the changes have left with no use. There is no result if they switch code off
    /// that they were not meant to, as a change that makes a cut never fire does.
    pub(super) fn tidied(&self, mut all: Vec<Change>) -> Option<Vec<Change>> {
        let key = |(function, name): &(&str, slide2048_source::Part<'_>)| {
            (function.to_string(), name.text().to_owned())
        };
        let mut known =
            Vec::from_iter(leftovers::unused(Code::new(self.outline, self.moves)).iter().map(key));
        let remover = all.iter().rposition(|change| kinds::removes_code(change.kind));
        let before = self.results(&all)?;
        for _ in 0..MOST_REMOVALS {
            let outline: Outline = self.outline.changed_to(changed(self.bench.text, &all))?;
            let code = Code::new(&outline, self.moves);
            let is_counter = |name: slide2048_source::Part<'_>| name.text() == "_";
            let Some(unused) = leftovers::unused(code)
                .into_iter()
                .find(|one| !known.contains(&key(one)) && !is_counter(one.1))
            else {
                break;
            };
            let remover = remover?;
            let removal = leftovers::removal(code, unused.1).map(|edits| Change {
                edits,
                marks: Vec::new(),
                ..all[remover].clone()
            });
            let mut next = all.clone();
            next[remover].edits.extend(
                removal.and_then(|one| rebased(one, &all)).into_iter().flat_map(|one| one.edits),
            );
            // A helper of a move that is rewritten may have had the fault.
            let helper = code
                .function_named(unused.1.text())
                .filter(|&one| all[remover].is_rewrite() && code.merges(one));
            let own = helper.and_then(|one| {
                Code::new(self.outline, self.moves).function_named(function_name(one))
            });
            next[remover]
                .marks
                .extend(own.map(|one| Mark { bytes: one.bytes(), is_insertion: false }));
            if next[remover].edits.len() > all[remover].edits.len()
                && self.results(&next).is_some_and(|new| new.is_like(&before))
            {
                all = next;
            } else {
                known.push(key(&unused));
            }
        }
        let dead = self.dead_lines(&all)?;
        // How many more lines no board reaches than with the excused changes alone.
        let switched_off = |is_excused: fn(&Change) -> bool| {
            let excused = Vec::from_iter(all.iter().filter(|one| is_excused(one)).cloned());
            let mut new = dead.clone();
            for line in self.dead_lines(&excused)? {
                if let Some(at) = new.iter().position(|other| *other == line) {
                    new.swap_remove(at);
                }
            }
            Some(new.len())
        };
        let is_alive = switched_off(|one| one.is_for_a_move || kinds::removes_code(one.kind))? == 0
            && switched_off(|one| kinds::removes_code(one.kind))? <= UNREACHED_IN_A_MOVE;
        is_alive.then_some(all)
    }

    fn dead_lines(&self, made: &[Change]) -> Option<Vec<String>> {
        let (text, dead) = (
            changed(self.bench.text, made),
            self.results(made)?.dead(&self.bench.read_alone(made)?),
        );
        Some(
            dead.into_iter()
                .filter_map(|line| text.lines().nth(line - 1))
                .map(|line| line.trim().to_owned())
                .collect(),
        )
    }
}
