//! What copying from a web page leaves in a source. This only finds it, and takes it out of a copy.
//! `steps/pasting.rs` asks the compiler whether it does harm.

mod line_numbers;
mod scan;
#[cfg(test)]
mod tests;

use std::ops::Range;

use slide2048_source::Language;
use strum::IntoStaticStr;

/// Things in a source that are not code, and that were shown to stop it.
#[derive(Debug)]
pub struct Pasted {
    /// The source's name.
    pub file: String,
    /// One for each kind, in the order of their lines.
    pub strays: Vec<Stray>,
    /// Whether a copy without them compiles. If not, it has another error.
    pub builds_without: bool,
}

/// One kind of thing that is not code, and where it is.
#[derive(Debug)]
pub struct Stray {
    /// What it is.
    pub kind: StrayKind,
    /// All the lines on which it was found, outside comments and strings.
    pub lines: Vec<usize>,
    /// The one of them to show: that of the compiler's first error, or else the first.
    pub line: usize,
    /// The text of that line.
    pub text: String,
    /// Where in that text it first stands.
    pub bytes: Range<usize>,
}

/// As a string, it is its name in JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum StrayKind {
    /// A line of backticks, with which Markdown starts or ends a block of code.
    Fence,
    /// A number before each line of code.
    LineNumbers,
    /// Line numbers with no code beside them.
    NumberColumn,
    /// A space that is not ASCII, such as a no-break or a full-width one.
    SpecialSpace,
    /// A character that has no width.
    InvisibleCharacter,
    /// A typographer's quote in the place of a straight one.
    CurlyQuote,
}

/// One place that seems not to be code.
#[derive(Debug)]
struct Suspect {
    kind: StrayKind,
    line: usize,
    /// Of that line.
    bytes: Range<usize>,
    replacement: &'static str,
}

/// All such places in a text, in order.
pub(crate) struct Suspects<'a> {
    text: &'a str,
    all: Vec<Suspect>,
}

impl<'a> Suspects<'a> {
    pub fn find(language: Language, text: &'a str) -> Self {
        let mut all = line_numbers::find(text);
        // Blanks of the same length leave all else where it is.
        let code = edited(text, &all, |one| " ".repeat(one.bytes.len()));
        all.extend(scan::find(language, &code));
        all.sort_by_key(|one| (one.line, one.bytes.start));
        Self { text, all }
    }

    pub fn kinds(&self) -> Vec<StrayKind> {
        std::collections::BTreeSet::from_iter(self.all.iter().map(|one| one.kind))
            .into_iter()
            .collect()
    }

    /// The text without any of them, but for those of one kind. Each line keeps its number.
    pub fn cleaned(&self, kept: Option<StrayKind>) -> String {
        let others = self.all.iter().filter(|one| Some(one.kind) != kept);
        edited(self.text, others, |one| one.replacement.to_owned())
    }

    /// Those of one kind, shown on the `preferred` line if that has one.
    pub fn stray(&self, kind: StrayKind, preferred: Option<usize>) -> Option<Stray> {
        let of_kind = || self.all.iter().filter(|one| one.kind == kind);
        let shown = of_kind().find(|one| Some(one.line) == preferred).or(of_kind().next())?;
        let mut lines = Vec::from_iter(of_kind().map(|one| one.line));
        lines.dedup();
        let text = self.text.lines().nth(shown.line - 1)?.to_owned();
        Some(Stray { kind, lines, line: shown.line, text, bytes: shown.bytes.clone() })
    }
}

/// The suspects must be in order.
fn edited<'a>(
    text: &str,
    suspects: impl IntoIterator<Item = &'a Suspect>,
    replacement: impl Fn(&Suspect) -> String,
) -> String {
    let (mut suspects, mut result) = (suspects.into_iter().peekable(), String::new());
    for (number, line) in (1..).zip(text.split_inclusive('\n')) {
        let mut done = 0;
        while let Some(one) = suspects.next_if(|one| one.line == number) {
            result.extend([&line[done..one.bytes.start], &replacement(one)]);
            done = one.bytes.end;
        }
        result += &line[done..];
    }
    result
}
