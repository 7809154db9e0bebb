//! Changes to a text.

use std::ops::Range;

use slide2048_source::Part;

use crate::Lesson;

/// New text for some bytes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Edit {
    pub bytes: Range<usize>,
    pub text: String,
}

impl Edit {
    pub fn replace(part: Part<'_>, text: impl Into<String>) -> Self {
        Self { bytes: part.bytes(), text: text.into() }
    }

    pub fn insert(at: usize, text: impl Into<String>) -> Self {
        Self { bytes: at..at, text: text.into() }
    }

    /// Two insertions at one place do not.
    pub fn overlaps(&self, other: &Self) -> bool {
        self.bytes.start < other.bytes.end && other.bytes.start < self.bytes.end
    }
}

/// Code to show to the learner.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mark {
    /// Its bytes in the text.
    pub bytes: Range<usize>,
    /// Whether the code stays, and something is missing below it.
    pub is_insertion: bool,
}

/// One change that may repair a fault.
#[derive(Clone, Debug)]
pub struct Change {
    /// The name of its kind.
    pub kind: &'static str,
    /// What it teaches.
    pub lesson: Lesson,
    /// The code that is wrong.
    pub marks: Vec<Mark>,
    /// Whether it was made to repair a move.
    pub is_for_a_move: bool,
    pub(crate) edits: Vec<Edit>,
    /// How unlikely it is, from 1 to 9. Of two that work, a teacher would make the cheaper.
    pub(crate) cost: u8,
    /// Changes of one kind and family mend the same slip in several places, such as the four moves.
    pub(crate) family: String,
}

impl Change {
    /// Whether it puts a move of ours in the place of the learner's.
    pub fn is_rewrite(&self) -> bool {
        self.kind == crate::kinds::rewrite::NAME
    }

    /// Whether it mends a trap that is nearly always a fault.
    pub fn is_sure(&self) -> bool {
        self.cost == 1 && !self.is_rewrite()
    }

    pub(crate) fn new(marked: Part<'_>, edits: Vec<Edit>, cost: u8, lesson: Lesson) -> Self {
        let family = edits.iter().map(|edit| edit.text.trim()).collect::<String>() + marked.text();
        let marks = vec![Mark { bytes: marked.bytes(), is_insertion: false }];
        Self { kind: "", is_for_a_move: false, lesson, marks, edits, cost, family }
    }

    pub(crate) fn replacing(
        part: Part<'_>,
        text: impl Into<String>,
        cost: u8,
        lesson: Lesson,
    ) -> Self {
        Self::new(part, vec![Edit::replace(part, text)], cost, lesson)
    }

    /// Its new code goes after the marked code. If that takes more than new lines, as in a branch with no
    /// braces, the marked line itself has to change.
    pub(crate) fn below(mut self) -> Self {
        self.marks[0].is_insertion =
            self.edits.iter().all(|edit| edit.text.contains('\n') || edit.text.is_empty());
        self
    }

    /// Its new code goes above the marked code, and so below the line before that.
    pub(crate) fn above(mut self, text: &str) -> Self {
        let before = text[..self.marks[0].bytes.start].trim_end();
        let line = before.rsplit('\n').next().unwrap_or_default().trim_start();
        self.marks[0].bytes = before.len() - line.len()..before.len();
        self.below()
    }

    pub(crate) fn in_family(self, family: impl ToString) -> Self {
        Self { family: family.to_string(), ..self }
    }

    pub(crate) fn overlaps(&self, other: &Self) -> bool {
        self.edits
            .iter()
            .any(|edit| other.edits.iter().any(|one| one.overlaps(edit) || one == edit))
    }

    /// Takes in another change.
    pub(crate) fn join(&mut self, other: Self) {
        self.edits.extend(other.edits);
        self.marks.extend(other.marks);
        self.marks.sort_by_key(|mark| mark.bytes.start);
    }
}

/// Edits in the order of the text. Insertions at one place keep their own order.
fn in_order<'a>(edits: impl IntoIterator<Item = &'a Edit>) -> Vec<&'a Edit> {
    let mut edits = Vec::from_iter(edits);
    edits.sort_by_key(|edit| (edit.bytes.start, edit.bytes.end));
    edits
}

/// A text with some changes made. They must not overlap.
pub fn changed<'a>(text: &str, changes: impl IntoIterator<Item = &'a Change>) -> String {
    let (mut result, mut done) = (String::new(), 0);
    for edit in in_order(changes.into_iter().flat_map(|change| &change.edits)) {
        result.extend([text.get(done..edit.bytes.start).unwrap_or_default(), &edit.text]);
        done = done.max(edit.bytes.end);
    }
    result + &text[done..]
}

/// Where a byte of a text is after some changes. One that was replaced is at the start of the new text.
pub(crate) fn moved<'a>(byte: usize, changes: impl IntoIterator<Item = &'a Change>) -> usize {
    let edits = changes
        .into_iter()
        .flat_map(|change| &change.edits)
        .filter(|edit| edit.bytes.start <= byte);
    let (added, removed) =
        edits.fold((0, 0), |(added, removed), Edit { bytes, text }| match bytes.end <= byte {
            true => (added + text.len(), removed + bytes.len()),
            false => (added, removed + byte - bytes.start),
        });
    (byte + added).saturating_sub(removed)
}

/// A change to a changed text, as a change to the first text. There is none if it would change
/// what was changed.
pub(crate) fn rebased(mut change: Change, made: &[Change]) -> Option<Change> {
    let edits = in_order(made.iter().flat_map(|one| &one.edits));
    // A position inside new text is `Err`, with the start of what that replaced.
    let back = |position: usize, is_end: bool| {
        let mut moved = position;
        for edit in &edits {
            let start = edit.bytes.start;
            if moved < start || (moved == start && is_end) {
                break;
            } else if moved < start + edit.text.len() {
                return Err(start);
            }
            moved = moved - edit.text.len() + edit.bytes.len();
        }
        Ok(moved)
    };
    for Edit { bytes, .. } in &mut change.edits {
        let start = back(bytes.start, bytes.start == bytes.end).ok()?;
        *bytes = start..start + bytes.len();
    }
    let is_clear = |edit: &Edit| !edits.iter().any(|one| one.overlaps(edit));
    for Mark { bytes, .. } in &mut change.marks {
        let [start, end] = [back(bytes.start, false), back(bytes.end, true)]
            .map(|it| it.unwrap_or_else(|start| start));
        *bytes = Some(start..end).filter(|_| start < end || bytes.start == bytes.end)?;
    }
    change.edits.iter().all(is_clear).then_some(change)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lesson::lesson;

    fn change(bytes: Range<usize>, text: &str) -> Change {
        let marks = vec![Mark { bytes: bytes.clone(), is_insertion: false }];
        let (edits, lesson) = (vec![Edit { bytes, text: text.into() }], lesson!("", ""; "", ""));
        Change {
            kind: "",
            is_for_a_move: false,
            lesson,
            marks,
            edits,
            cost: 1,
            family: String::new(),
        }
    }

    #[test]
    fn a_rebased_change_gives_the_same_text_or_none() {
        let (text, made) =
            ("abcdefgh", [change(1..2, "XYZ"), change(3..4, ""), change(6..6, "++")]);
        let first = changed(text, &made);
        let mut kept = 0;
        for start in 0..first.len() {
            for end in start + 1..=first.len() {
                let next = change(start..end, "_");
                let Some(rebased) = rebased(next.clone(), &made) else { continue };
                assert_eq!(changed(text, made.iter().chain([&rebased])), changed(&first, [&next]));
                kept += 1;
            }
        }
        // a, c, e, f, ef, g, h and gh.
        assert_eq!((&first[..], kept), ("aXYZcef++gh", 8));
    }
}
