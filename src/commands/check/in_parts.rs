//! Printing a report in parts, each as soon as it is sure.

use slide2048_report::Report;

use crate::render::report;
use crate::terminal::{self, NotPrinted};

/// What has been printed.
#[derive(Default)]
pub struct InParts {
    notes: Vec<String>,
    text: String,
    /// Whether that is more than the verdict.
    pub has_sections: bool,
}

impl InParts {
    /// Prints what a report, under its `opening`, adds to those before it.
    pub fn print(&mut self, opening: &str, report: &Report) -> Result<(), NotPrinted> {
        self.print_notes(report);
        let text = opening.to_owned() + &report::text(report);
        terminal::print(text.strip_prefix(&self.text).unwrap_or(&text))?;
        (self.text, self.has_sections) = (text, !report.sections.is_empty());
        Ok(())
    }

    pub fn print_notes(&mut self, report: &Report) {
        let new = report.notes.iter().filter(|note| !self.notes.contains(note));
        new.for_each(|note| terminal::note(note));
        self.notes.clone_from(&report.notes);
    }
}
