//! A table of many programs, whose rows open their reports.

use serde::Serialize;
use slide2048_report::{Locale, Report, Summary, printable};

use crate::Sheet;
use crate::words::Words;

#[derive(Clone, Debug, Serialize)]
pub struct Group {
    headings: [String; 5],
    rows: Vec<Row>,
    back: String,
}

#[derive(Clone, Debug, Serialize)]
struct Row {
    file: String,
    tone: &'static str,
    verdict: String,
    time: String,
    memory: String,
    trouble: String,
    sheet: Option<Sheet>,
}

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
            let ([verdict, time, memory, trouble], accepted) =
                (summary.texts(), summary.accepted());
            let tone = accepted.map_or("faint", |accepted| if accepted { "good" } else { "bad" });
            let sheet = report.map(|report| Self::of_report(name, report, locale));
            rows.push(Row { file: printable(name), tone, verdict, time, memory, trouble, sheet });
            summaries.push(summary.clone());
        }
        let (headings, back) = (Summary::headings(locale), Words(locale).to_the_table());
        Self {
            title: Summary::tally(&summaries, locale),
            subtitle: Words(locale).group(moves),
            group: Some(Group { headings, rows, back }),
            ..Self::new(locale)
        }
    }
}
