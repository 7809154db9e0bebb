//! Locations that an editor can open: `path:line:column`.
//!
//! A column counts UTF-16 units from 1, as VS Code and IntelliJ do. So a tab is one, and so is a
//! Hangul syllable.

use std::path::Path;

use slide2048_judge::Findings;
use slide2048_source::Source;

use crate::quoted::UserFiles;
use crate::report::printable_lines;
use crate::{Block, Diff, Listing, Report, failure, printable};

impl Report {
    /// The report with each location in the user's own files, given the `path` that `source` was
    /// read from. Without this, a report has the names of the copies that were built.
    #[must_use]
    pub fn located(mut self, findings: &Findings, path: &Path, source: &Source) -> Self {
        let files = UserFiles::new(path, source);
        // Standard output is not among these: it is judged as text, so it is shown as it was.
        let runs = findings.counterexample.iter().chain(&findings.other_failures);
        let runs = runs.chain(findings.one_run.iter().map(|run| &run.result));
        let said = (runs.map(|found| failure::error_output(&found.run)))
            .chain(findings.complaint.iter().map(|complaint| complaint.message.clone()))
            .chain([findings.warnings.clone()]);
        let quotations = Vec::from_iter(said.map(|text| (printable_lines(&text), text)));
        for block in self.sections.iter_mut().flat_map(|section| &mut section.blocks) {
            if let Block::Source(Listing { file, .. }) | Block::Diff(Diff { file, .. }) = block {
                *file = printable(&path.to_string_lossy());
            } else if let Block::Quotation(shown) | Block::Output(shown) = block
                && let Some((_, text)) = quotations.iter().find(|(quoted, _)| quoted == shown)
            {
                *shown = printable_lines(&files.relocate(text));
            }
        }
        self
    }
}

/// The column of the character that holds this byte, or else the one after the line.
pub(crate) fn column(line: &str, byte: usize) -> usize {
    let before = line.char_indices().take_while(|(at, one)| at + one.len_utf8() <= byte);
    1 + before.map(|(_, one)| one.len_utf16()).sum::<usize>()
}

/// The byte at which the code of a line starts.
pub(crate) fn indentation(line: &str) -> usize {
    line.find(|one| one != ' ' && one != '\t').unwrap_or(0)
}
