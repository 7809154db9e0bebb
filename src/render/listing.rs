//! Lines of a source file, drawn on a terminal.

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use slide2048_report::Listing;

const COLUMNS: usize = 140;

pub fn text(listing: &Listing, indent: usize) -> String {
    let Some(first) = listing.lines.first() else { return String::new() };
    // The lines in a gap stay empty, and are folded away.
    let (mut source, mut annotations, mut number) = (String::new(), Vec::new(), first.number);
    for line in &listing.lines {
        source += &"\n".repeat(line.number - number);
        let start = source.len();
        source += &line.text;
        number = line.number;
        annotations.push(AnnotationKind::Visible.span(start..source.len()));
        annotations.extend(line.marks.iter().map(|(bytes, label)| {
            AnnotationKind::Primary.span(start + bytes.start..start + bytes.end).label(label)
        }));
    }
    let snippet = Snippet::source(&source)
        .line_start(first.number)
        .path(&listing.file)
        .annotations(annotations);
    let drawn = Renderer::styled()
        .term_width(COLUMNS)
        .render(&[Group::with_level(Level::ERROR).element(snippet)]);
    drawn.lines().map(|line| format!("{:indent$}{}\n", "", line.trim_end())).collect()
}
