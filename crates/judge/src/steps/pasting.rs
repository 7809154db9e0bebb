//! Whether a source fails for something that was pasted in with it. The compiler has the last word.

use slide2048_source::{Language, Source};

use super::building::Program;
use crate::complaint::error_lines;
use crate::pasted::Suspects;
use crate::{Build, Findings, NotBuilt, Pasted, StrayKind, Toolchain, Unfinished};

/// JavaScript reads a fence as an empty template string, and calls it with the code.
const CALLS_A_FENCE: &str = "TypeError: \"\" is not a function";

/// Adds it to the findings of a check. If a tool fails here, that costs only this explanation.
pub(crate) fn explain(
    toolchain: &dyn Toolchain,
    source: &Source,
    mut findings: Findings,
) -> Result<Findings, Unfinished> {
    findings.pasted = match find(toolchain, source, &findings) {
        Err(Unfinished::Cancelled) if findings.complaint.is_some() => {
            return Err(Unfinished::Cancelled);
        }
        found => found.ok().flatten(),
    };
    Ok(findings)
}

/// A kind is blamed if a copy with only that kind is refused, and taking it out ends that error.
fn find(
    toolchain: &dyn Toolchain,
    source: &Source,
    findings: &Findings,
) -> Result<Option<Pasted>, Unfinished> {
    let calls_a_fence = source.language == Language::JavaScript
        && findings.counterexample.as_ref().is_some_and(|it| it.run.stderr.contains(CALLS_A_FENCE));
    if findings.complaint.is_none() && !calls_a_fence {
        return Ok(None);
    }
    let suspects = Suspects::find(source.language, &source.text);
    let kinds = suspects.kinds();
    if kinds.is_empty() || (calls_a_fence && !kinds.contains(&StrayKind::Fence)) {
        return Ok(None);
    }
    let errors_of = |text: String| errors(toolchain, source, &text, findings);
    let when_clean = errors_of(suspects.cleaned(None))?;
    let mut strays = Vec::new();
    for kind in kinds {
        if calls_a_fence && kind == StrayKind::Fence {
            strays.extend(suspects.stray(kind, None));
        } else if let Some(lines) = errors_of(suspects.cleaned(Some(kind)))? {
            let first = lines.first().copied();
            strays.extend(suspects.stray(kind, first).filter(|stray| match &when_clean {
                None => true,
                Some(left) => first == Some(stray.line) && !left.contains(&stray.line),
            }));
        }
    }
    strays.sort_by_key(|stray| stray.line);
    let (file, builds_without) = (source.name.clone(), when_clean.is_none());
    Ok((!strays.is_empty()).then_some(Pasted { file, strays, builds_without }))
}

/// The lines of the errors in a copy, or `None` if it builds.
fn errors(
    toolchain: &dyn Toolchain,
    source: &Source,
    text: &str,
    findings: &Findings,
) -> Result<Option<Vec<usize>>, Unfinished> {
    if text == source.text {
        return Ok(findings.complaint.as_ref().map(|own| error_lines(&own.message, source)));
    }
    // A Java file is named after its class, which may have been past finding in the source itself.
    let java = (source.language == Language::Java)
        .then(|| Source::new(Language::Java, &source.name, text));
    let source = java.as_ref().unwrap_or(source);
    let build = Build { text, ..Build::of(source, findings.report.limits) };
    match Program::build_somehow(toolchain, build) {
        Ok(_) => Ok(None),
        Err(NotBuilt::Refused(refusal)) => Ok(Some(error_lines(&refusal.text(), source))),
        Err(NotBuilt::Unfinished(unfinished)) => Err(unfinished),
    }
}
