//! Changes as the steps that a learner is told.

use slide2048_repair::{Change, Mark, function_at};
use slide2048_source::Outline;

use crate::{Proof, Site, Step};

/// Changes with the same lesson are one step. The last step gets the proof.
pub(super) fn of(outline: &Outline, changes: &[Change], proof: Option<Proof>) -> Vec<Step> {
    let mut steps = Vec::<Step>::new();
    for change in changes {
        let sites = change.marks.iter().map(|mark| site(outline, mark));
        match steps.iter_mut().find(|step| step.lesson == change.lesson) {
            Some(step) => step.sites.extend(sites),
            None => {
                let (kind, is_rewrite, lesson) =
                    (change.kind, change.is_rewrite(), change.lesson.clone());
                steps.push(Step { kind, is_rewrite, lesson, sites: sites.collect(), proof: None });
            }
        }
    }
    for step in &mut steps {
        step.sites.sort_by_key(|site| (site.line, site.bytes.start));
        step.sites.dedup();
    }
    steps.last_mut().into_iter().zip(proof).for_each(|(last, proof)| last.proof = Some(proof));
    steps
}

fn site(outline: &Outline, &Mark { ref bytes, is_insertion }: &Mark) -> Site {
    let text = outline.text();
    let marked = text[bytes.clone()].trim_end();
    let (end, last) = (bytes.start + marked.len(), marked.rsplit('\n').next().unwrap_or_default());
    // New code goes below the last line of the marked code.
    let start = if is_insertion { end - last.trim_start().len() } else { bytes.start };
    let line = |byte: usize| 1 + text[..byte].matches('\n').count();
    let column = start - text[..start].rfind('\n').map_or(0, |newline| newline + 1);
    let width = text[start..end].lines().next().unwrap_or_default().trim_end().len();
    let function = function_at(outline, bytes.start).map(str::to_owned);
    Site {
        line: line(start),
        last_line: line(end),
        bytes: column..column + width,
        is_insertion,
        function,
    }
}
