//! A table of many programs, whose rows open their reports.

use serde_json::{Value, json};
use slide2048_report::{Locale, Report, Summary, printable};

use crate::{Sheet, words};

impl Sheet {
    /// A table of programs: for each its name, its row, and its report if it was judged. `moves`
    /// is the number of moves that they were judged by.
    pub fn of_group<'a>(
        programs: impl IntoIterator<Item = (&'a str, &'a Summary, Option<&'a Report>)>,
        moves: u16,
        locale: Locale,
    ) -> Self {
        let (mut rows, mut summaries) = (Vec::new(), Vec::new());
        for (name, summary, report) in programs {
            let sheet = report.map(|report| Self::of_report(name, report, locale).data);
            rows.push(row(name, summary, sheet));
            summaries.push(summary.clone());
        }
        let mut sheet = Self::new(locale);
        sheet.data["title"] = Summary::tally(&summaries, locale).into();
        sheet.data["subtitle"] = words::GROUP.with(moves, locale).into();
        sheet.data["group"] = json!({
            "headings": Summary::headings(locale),
            "rows": rows,
            "back": words::TO_THE_TABLE.of(locale),
        });
        sheet
    }
}

fn row(name: &str, summary: &Summary, sheet: Option<Value>) -> Value {
    let Summary { accepted, verdict, time, memory, trouble, .. } = summary;
    json!({
        "file": printable(name),
        "tone": accepted.map_or("faint", |accepted| if accepted { "good" } else { "bad" }),
        "verdict": verdict,
        "time": time,
        "memory": memory,
        "trouble": trouble,
        "sheet": sheet,
    })
}
