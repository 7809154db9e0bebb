//! The table of many programs, drawn on a terminal a row at a time.

use slide2048_report::Summary;

use crate::messages::locale;
use crate::terminal::{BAD, BOLD, DIM, GOOD, pad, paint, width};

/// The widest usual texts after the file's name. Later rows are not known when the first is drawn.
const WIDEST: [&str; 3] = ["TLE", "10.00 s", ">1024 MiB"];

pub struct Table {
    columns: [usize; 4],
}

impl Table {
    pub fn new(names: &[String]) -> Self {
        let headings = Summary::headings(locale());
        let longest = names.iter().map(|name| width(name)).max().unwrap_or(0);
        let widths = [longest, width(WIDEST[0]), width(WIDEST[1]), width(WIDEST[2])];
        Self { columns: std::array::from_fn(|at| widths[at].max(width(&headings[at]))) }
    }

    pub fn headings(&self) -> String {
        self.line(Summary::headings(locale()).map(|heading| paint(BOLD, heading)))
    }

    pub fn row(&self, name: &str, summary: &Summary) -> String {
        let [verdict, time, memory, trouble] = summary.texts();
        let style = summary.accepted().map_or(DIM, |accepted| if accepted { GOOD } else { BAD });
        self.line([name.to_owned(), paint(style, verdict), time, memory, trouble])
    }

    fn line(&self, [file, verdict, time, memory, trouble]: [String; 5]) -> String {
        let left = |text: &str, at: usize| pad(text, self.columns[at]);
        let right =
            |text: &str, at: usize| pad("", self.columns[at].saturating_sub(width(text))) + text;
        let cells =
            [left(&file, 0), left(&verdict, 1), right(&time, 2), right(&memory, 3), trouble];
        format!("{}\n", cells.join("  ").trim_end())
    }
}
