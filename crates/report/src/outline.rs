//! Which sections a report has, and in what order.

use slide2048_judge::{Findings, Interruption, Note, Show, Verdict};

use crate::hints::Hints;
use crate::{
    Block, Locale, Report, Section, accepted, cause, failure, fix, one_run, printable, recheck,
    sandbox,
};

impl Report {
    /// The report on a check that came to its end.
    pub fn new(findings: &Findings, locale: Locale) -> Self {
        Self::showing(findings.show, findings, locale)
    }

    /// The same at another level. A check for the line has all that the fix needs too.
    pub fn showing(show: Show, findings: &Findings, locale: Locale) -> Self {
        let (judged, hints) = (&findings.report, Hints::new(findings, show));
        let notes = findings.notes.iter().map(|one| note(one, locale));
        let notes = notes.chain(sandbox::confinement_note(findings, locale)).collect();
        if let Some(run) = &findings.one_run {
            return Self { notes, ..one_run::report(findings, run, locale) };
        }
        let mut sections = sections(findings, hints, locale);
        // A proved fix offers its own change.
        let has_advice = || {
            show >= Show::Cause
                && !hints.has_fix
                && sections != self::sections(findings, Hints::new(findings, Show::Fix), locale)
        };
        if let Some(next) = hints.next_check(findings).or_else(|| has_advice().then_some(Show::Fix))
        {
            sections.push(Section::evidence(None, vec![hints.offer(next, findings, locale)]));
        }
        Self {
            accepted: judged.verdict == Verdict::Accepted,
            title: verdict(judged.verdict, locale),
            subtitle: tests(findings, locale),
            notes,
            sections,
        }
    }

    /// The start of the report on a check that is still under way. Nothing in it will change.
    pub fn so_far(findings: &Findings, locale: Locale) -> Self {
        let judged = &findings.report;
        let (accepted, mut sections) = (judged.verdict == Verdict::Accepted, Vec::new());
        if findings.counterexample.as_ref().is_some_and(failure::is_settled) {
            sections = failure::sections(findings, Hints::new(findings, findings.show), locale);
            sections.extend(warnings(findings, locale));
        }
        Self {
            accepted,
            title: verdict(judged.verdict, locale),
            subtitle: match accepted {
                true => tests(findings, locale),
                false => Some(locale.at_test(judged.tests_run, judged.tests)),
            },
            notes: findings.notes.iter().map(|one| note(one, locale)).collect(),
            sections,
        }
    }

    /// The report on a check that was cancelled. It gives no cause, since the search for one did
    /// not come to its end.
    pub fn interrupted(interruption: &Interruption, locale: Locale) -> Self {
        let sections = match &interruption.found {
            None => vec![Section::remark(locale.nothing_found_yet())],
            Some(found) => {
                let so_far =
                    Section::remark(locale.found_so_far(verdict(found.report.verdict, locale)));
                let hints = Hints::new(found, found.show);
                [vec![so_far], failure::sections(found, hints, locale)].concat()
            }
        };
        Self {
            accepted: false,
            title: locale.interrupted(),
            subtitle: Some(locale.passed_so_far(interruption.passed, interruption.tests)),
            notes: Vec::new(),
            sections,
        }
    }
}

/// Those of [`Report::so_far`] come first, since a terminal has printed them already.
fn sections(findings: &Findings, hints: Hints, locale: Locale) -> Vec<Section> {
    let mut sections = failure::sections(findings, hints, locale);
    if let Some(complaint) = &findings.complaint {
        sections.extend(Section::quoting(locale.compiler_output(), &complaint.message));
    }
    sections.extend(recheck::sections(findings, hints, locale));
    sections.extend(warnings(findings, locale));
    sections.extend(fix::sections(findings, hints, locale));
    if let Some(cause) = findings.cause().filter(|&cause| hints.allow(cause, findings)) {
        sections.extend(cause::sections(findings, cause, hints, locale));
    }
    sections.extend(failure::other_ways(findings, hints, locale));
    sections.extend(fix::absence(findings, hints, locale));
    sections.extend(accepted::sections(findings, hints, locale));
    sections
}

pub(crate) fn verdict(verdict: Verdict, locale: Locale) -> String {
    let name = match verdict {
        Verdict::Accepted => locale.accepted(),
        Verdict::WrongAnswer => locale.wrong_answer(),
        Verdict::TimeLimit => locale.time_limit(),
        Verdict::MemoryLimit => locale.memory_limit(),
        Verdict::RuntimeError => locale.runtime_error(),
        Verdict::OutputLimit => locale.output_limit(),
        Verdict::CompileError => locale.compile_error(),
    };
    format!("{}  {name}", verdict.code())
}

fn tests(findings: &Findings, locale: Locale) -> Option<String> {
    let judged = &findings.report;
    match (judged.verdict, &findings.counterexample) {
        (Verdict::Accepted, _) if findings.in_browser => {
            Some(locale.all_passed_untimed(judged.tests))
        }
        (Verdict::Accepted, _) => Some(locale.all_passed(judged.tests)),
        (_, Some(found)) if !found.has_right_value() => {
            Some(locale.at_test(judged.tests_run, judged.tests))
        }
        _ => None,
    }
}

fn note(note: &Note, locale: Locale) -> String {
    match note {
        Note::ReadsFile(name) => locale.reads_file(printable(name)),
        Note::NotMain(name) => locale.not_main(printable(name)),
        Note::Package(name) => locale.package(printable(name)),
        Note::CallsSystem => locale.calls_system(),
        Note::SpecialSpace(line) => locale.passed_special_space(line),
    }
}

/// They are shown only where the program gave a wrong result, which they might account for, or
/// where it ran in a browser, which hides much of what they warn of.
fn warnings(findings: &Findings, locale: Locale) -> Option<Section> {
    let has_failed = findings.counterexample.as_ref().is_some_and(|found| !found.has_right_value());
    let has_passed_in_browser = findings.in_browser && findings.counterexample.is_none();
    let advice = if has_failed { locale.mend_warnings() } else { locale.warnings_may_matter() };
    let blocks = vec![Block::quoting(&findings.warnings), Block::Paragraph(advice)];
    (!findings.warnings.is_empty() && (has_failed || has_passed_in_browser))
        .then(|| Section::finding(locale.compiler_warns(), blocks))
}
