//! The judge as a wasm module. `src/check/judge-worker.js` is the other side.

mod host;
mod page;

use serde::Deserialize;
use slide2048_engine::{Board, Direction};
use slide2048_judge::{
    Findings, Fix, OneBoard, Problem, Settings, Show, Stage, Submission, Unfinished, Verdict,
    examine,
};
use slide2048_page::Sheet;
use slide2048_report::{Locale, Report};
use slide2048_source::{Language, Source};
use wasm_bindgen::prelude::wasm_bindgen;

use host::{Checked, Message, Sheets};
use page::Page;

#[derive(Deserialize)]
struct Order {
    /// Its ending gives the language.
    name: String,
    text: String,
    moves: u16,
    show: String,
    once: Option<Once>,
}

/// One run, in the place of a check.
#[derive(Deserialize)]
struct Once {
    rows: Vec<Vec<u64>>,
    play: String,
}

/// Judges the source that the page gives, and sends the result.
#[wasm_bindgen]
pub fn check() {
    host::tell(
        &checked().map_or_else(|error| Message::Failure(error.to_string()), Message::Result),
    );
}

fn checked() -> Result<Option<Checked>, Box<dyn std::error::Error>> {
    let Order { name, text, moves, show, once } = host::received()?;
    let language = Language::of_file(name.as_ref()).ok_or("no such language")?;
    let problem = Problem::with_moves(moves).ok_or("no such problem")?;
    let one_board = once.map(|Once { rows, play }| {
        let moves = play.chars().filter_map(Direction::from_letter).collect();
        Board::from_rows(rows).map(|board| OneBoard { board, moves })
    });
    let (show, one_board) = (show.parse()?, one_board.transpose()?);
    let settings = Settings { show, one_board, measures_effort: true, ..Settings::new(problem) };
    let source = &Source::new(language, &name, &text);
    let page = Page { cancel: settings.cancel.clone(), text: &source.text };
    let news = |stage: Stage<'_>| {
        let (stage, tests) = match stage {
            Stage::Found(so_far) => {
                return host::tell(&Message::SoFar(sheets(source, |it| {
                    Report::so_far(so_far, it)
                })));
            }
            Stage::Explained(so_far) => {
                // Only the page knows whether an AC is in doubt.
                if so_far.report.verdict != Verdict::Accepted {
                    let cause = sheets(source, |it| Report::showing(Show::Cause, so_far, it));
                    host::tell(&Message::SoFar(cause));
                }
                return host::tell(&Message::Explained(result(source, so_far)));
            }
            Stage::Building => ("building", None),
            Stage::Testing(tests) => ("testing", Some(tests)),
            Stage::Explaining if settings.show == Show::Verdict => return,
            Stage::Explaining if settings.show == Show::Board => ("shrinking", None),
            Stage::Explaining => ("explaining", None),
            Stage::Repairing => ("repairing", None),
            Stage::Rechecking => ("rechecking", None),
            Stage::Watching => ("watching", None),
            Stage::Ran => ("ran", None),
        };
        host::tell(&Message::News { stage, tests });
    };
    match examine(&Submission::Text(source, &page), &settings, &news) {
        Ok(findings) => Ok(Some(result(source, &findings))),
        Err(Unfinished::Interrupted(so_far)) => {
            let sheets = sheets(source, |locale| Report::interrupted(&so_far, locale));
            Ok(Some(Checked { sheets, ..Checked::default() }))
        }
        Err(Unfinished::Cancelled) => Ok(None),
        Err(other) => Err(other.into()),
    }
}

fn sheets(source: &Source, report: impl Fn(Locale) -> Report) -> Sheets {
    let sheet =
        |locale: Locale| (locale.tag(), Sheet::of_report(&source.name, &report(locale), locale));
    [Locale::English, Locale::Korean].map(sheet).into()
}

fn result(source: &Source, findings: &Findings) -> Checked {
    let showing = |show| sheets(source, |locale| Report::showing(show, findings, locale));
    let is_accepted = findings.report.verdict == Verdict::Accepted;
    let has_cause = findings.show >= Show::Cause;
    // What was pasted is marked by the report's own listings, and nothing else is.
    let is_pasted = findings.pasted.is_some();
    let rechecked = findings.recheck.as_ref().and_then(|it| it.watched.seen.as_ref().ok());
    let place = findings.observation().or(rechecked).and_then(|seen| seen.place.as_ref());
    let place = place.filter(|_| !is_pasted && (has_cause || is_accepted));
    let complaint = findings.complaint.as_ref().filter(|_| !is_pasted);
    Checked {
        sheets: showing(findings.show.min(Show::Line)),
        sheets_with_fix: (findings.show >= Show::Line).then(|| showing(Show::Fix)),
        fix: findings.fix().map(fix),
        place: place.map(|place| [place.first_line, place.last_line]),
        verdict: Some(findings.report.verdict.code()),
        warnings: findings.warnings.clone(),
        has_failed_checks: findings.recheck.is_some(),
        refused_line: complaint.and_then(|complaint| complaint.line),
        caveat: caveat(findings, place.is_some() || findings.fix().is_some())
            .filter(|_| source.language.is_c_or_cpp() && !is_pasted && findings.one_run.is_none()),
    }
}

fn fix(fix: &Fix) -> host::Fix {
    let sites = fix.steps.iter().flat_map(|step| &step.sites);
    let lines = sites.flat_map(|site| site.line..=site.last_line).collect();
    host::Fix { changed: fix.changed.clone(), lines, steps: fix.steps.len() }
}

/// The site's words on why a judge's C or C++ compiler may give another result.
fn caveat(findings: &Findings, has_place: bool) -> Option<&'static str> {
    match &findings.complaint {
        Some(complaint) => {
            (!complaint.is_syntax && complaint.unlike_gcc.is_empty()).then_some("otherCompiler")
        }
        None => (findings.report.verdict == Verdict::WrongAnswer && !has_place)
            .then_some("memoryDiffers"),
    }
}

/// The address of `bytes` bytes that are never freed, where a paused module keeps its calls.
#[wasm_bindgen]
pub fn reserve(bytes: usize) -> usize {
    vec![0u64; bytes.div_ceil(8)].leak().as_mut_ptr().expose_provenance()
}
