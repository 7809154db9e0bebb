//! Lines of a source file, drawn on a terminal.

use annotate_snippets::renderer::DEFAULT_LINE_NUM_STYLE;
use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use slide2048_report::Listing;

use crate::terminal::{paint, width};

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
    let snippet = Snippet::source(&source).line_start(first.number).annotations(annotations);
    let drawn = Renderer::styled()
        .term_width(COLUMNS)
        .render(&[Group::with_level(Level::ERROR).element(snippet)]);
    // The library would count the column in the text as it is shown, where a tab is four spaces.
    let main = listing.lines.iter().find(|line| !line.marks.is_empty()).unwrap_or(first);
    let margin = width(drawn.lines().next().unwrap_or_default()).saturating_sub(" |".len());
    let lines = drawn.lines().map(|line| format!("{:indent$}{}\n", "", line.trim_end()));
    location(&listing.file, main.number, main.column, indent + margin) + &String::from_iter(lines)
}

/// The line above quoted code. `examples/vscode/tasks.json` reads it.
pub fn location(file: &str, line: usize, column: usize, indent: usize) -> String {
    format!("{:indent$}{}{file}:{line}:{column}\n", "", paint(DEFAULT_LINE_NUM_STYLE, "--> "))
}
