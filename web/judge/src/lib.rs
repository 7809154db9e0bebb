//! The judge as a wasm module. `src/check/judge-worker.js` is the other side.

mod host;
mod page;

use serde::Deserialize;
use slide2048_judge::{
    Findings, Problem, Settings, Stage, Submission, Unfinished, Verdict, examine,
};
use slide2048_page::Sheet;
use slide2048_report::{Locale, Report};
use slide2048_source::{Language, Source};
use wasm_bindgen::prelude::wasm_bindgen;

use host::{Checked, Message};
use page::Page;

#[derive(Deserialize)]
struct Order {
    /// Its ending gives the language.
    name: String,
    text: String,
    moves: u16,
}

/// Judges the source that the page gives, and sends the result.
#[wasm_bindgen]
pub fn check() {
    host::tell(
        &checked().map_or_else(|error| Message::Failure(error.to_string()), Message::Result),
    );
}

fn checked() -> Result<Option<Checked>, Box<dyn std::error::Error>> {
    let Order { name, text, moves } = host::received()?;
    let language = Language::of_file(name.as_ref()).ok_or("no such language")?;
    let settings = Settings::new(Problem::with_moves(moves).ok_or("no such problem")?);
    let (source, page) = (Source::new(language, &name, &text), Page(settings.cancel.clone()));
    let sheets = |report: &dyn Fn(Locale) -> Report| {
        let sheet =
            |locale: Locale| (locale.tag(), Sheet::of_report(&name, &report(locale), locale));
        [Locale::English, Locale::Korean].map(sheet).into()
    };
    let news = |stage: Stage<'_>| {
        let (stage, tests) = match stage {
            Stage::Found(so_far) => {
                return host::tell(&Message::SoFar(sheets(&|it| Report::so_far(so_far, it))));
            }
            Stage::Building => ("building", None),
            Stage::Testing(tests) => ("testing", Some(tests)),
            Stage::Explaining => ("explaining", None),
            Stage::Repairing => ("repairing", None),
            Stage::Rechecking => ("rechecking", None),
            Stage::Ran => ("ran", None),
        };
        host::tell(&Message::News { stage, tests });
    };
    match examine(&Submission::Text(&source, &page), &settings, &news) {
        Ok(findings) => {
            // What was pasted is marked by the report's own listings, and nothing else is.
            let is_pasted = findings.pasted.is_some();
            let rechecked = findings.recheck.as_ref().and_then(|it| it.watched.seen.as_ref().ok());
            let place = findings.observation().or(rechecked).and_then(|seen| seen.place.as_ref());
            let place = place.filter(|_| !is_pasted);
            let complaint = findings.complaint.as_ref().filter(|_| !is_pasted);
            Ok(Some(Checked {
                sheets: sheets(&|locale| Report::new(&findings, locale)),
                place: place.map(|place| [place.first_line, place.last_line]),
                verdict: Some(findings.report.verdict.code()),
                warnings: findings.warnings.clone(),
                has_failed_checks: findings.recheck.is_some(),
                refused_line: complaint.and_then(|complaint| complaint.line),
                caveat: caveat(&findings, place.is_some())
                    .filter(|_| language.is_c_or_cpp() && !is_pasted),
            }))
        }
        Err(Unfinished::Interrupted(so_far)) => {
            let sheets = sheets(&|locale| Report::interrupted(&so_far, locale));
            Ok(Some(Checked { sheets, ..Checked::default() }))
        }
        Err(Unfinished::Cancelled) => Ok(None),
        Err(other) => Err(other.into()),
    }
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
