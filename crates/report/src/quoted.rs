//! The locations in what a compiler or a runtime printed. Each tool names the copy that it was given,
//! and has its own way to count columns.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};

use slide2048_source::{Language, Module, Source, java_package};

use crate::location::{column, indentation};

/// What a tool may put before the name of a file in its current folder.
const HERE: [&str; 3] = ["./", ".\\", "file://"];
/// Java names a frame's file without its folder, and a user may have a `Stack.java` too.
const LIBRARY_FRAMES: [&str; 3] = ["at java.", "at jdk.", "at sun."];

/// A source and its modules.
pub(crate) struct UserFiles<'a> {
    language: Language,
    /// The longest name first, since one may end in another.
    files: Vec<File<'a>>,
}

struct File<'a> {
    /// What a tool calls it.
    name: String,
    /// What the user calls it.
    path: PathBuf,
    text: &'a str,
}

impl<'a> UserFiles<'a> {
    pub fn new(path: &Path, source: &'a Source) -> Self {
        let is_java = source.language == Language::Java;
        let name = if is_java { source.java_file() } else { source.name.clone() };
        let mut files = vec![File { name, path: path.to_owned(), text: &source.text }];
        for Module { path: own, text } in &source.modules {
            let alone = Path::new(own.file_name().unwrap_or_default());
            let names = match is_java {
                true => [java_package(text).join(alone), alone.to_owned()],
                false => [own.clone(), own.to_string_lossy().replace('\\', "/").into()],
            };
            let path = path.with_file_name(own);
            let file =
                |name: PathBuf| File { name: name.display().to_string(), path: path.clone(), text };
            files.extend(names.map(file));
        }
        files.sort_by_key(|file| Reverse(file.name.len()));
        Self { language: source.language, files }
    }

    /// The same words, with each location in one of these files as `path:line:column`.
    pub fn relocate(&self, said: &str) -> String {
        let lines = Vec::from_iter(said.lines());
        let relocated = lines.iter().enumerate().map(|(index, line)| {
            let mut mentions = self.files.iter().flat_map(|file| {
                line.match_indices(&file.name).map(move |(start, _)| (file, start))
            });
            let below = &lines[index + 1..];
            let new = mentions.find_map(|(file, start)| self.rewritten(line, start, file, below));
            new.unwrap_or_else(|| (*line).to_owned())
        });
        Vec::from_iter(relocated).join("\n")
    }

    /// A line that has the name of `file` at `start`, if that is a location.
    fn rewritten(
        &self,
        line: &str,
        start: usize,
        file: &File<'_>,
        below: &[&str],
    ) -> Option<String> {
        let (before, after) = (&line[..start], &line[start + file.name.len()..]);
        let before = HERE.iter().fold(before, |text, here| text.trim_end_matches(here));
        let is_code = before.contains(" | ") || file.text.contains(line.trim());
        if is_code || LIBRARY_FRAMES.iter().any(|frame| line.trim_start().starts_with(frame)) {
            return None;
        }
        let path = file.path.display();
        let (before, (number, after)) = match after.strip_prefix("\", line ") {
            Some(after) => (before.strip_suffix('"')?, leading_number(after)?),
            None if !before.is_empty() && !before.ends_with([' ', '(']) => return None,
            None => match leading_number(after.strip_prefix(':')?) {
                Some(found) => (before, found),
                None => return Some(format!("{before}{path}{after}")),
            },
        };
        let code = file.text.lines().nth(number.saturating_sub(1)).unwrap_or_default();
        let (column, after) = match after.strip_prefix(':').and_then(leading_number) {
            Some((theirs, after)) => (self.column_of(code, theirs.saturating_sub(1)), after),
            None => {
                let marked = self.marked_column(code, below);
                (marked.unwrap_or_else(|| column(code, indentation(code))), after)
            }
        };
        Some(format!("{before}{path}:{number}:{column}{after}"))
    }

    /// The column that comes after so many of the tool's own units.
    fn column_of(&self, code: &str, units: usize) -> usize {
        match self.language {
            Language::C | Language::Cpp | Language::Python => column(code, units),
            Language::Rust => 1 + code.chars().take(units).map(char::len_utf16).sum::<usize>(),
            Language::Java | Language::JavaScript => units.saturating_add(1),
        }
    }

    /// The column of the mark, where a tool quotes the `code` and underlines a part of it.
    fn marked_column(&self, code: &str, below: &[&str]) -> Option<usize> {
        let [quoted, marks, ..] = below else { return None };
        let is_underline =
            marks.contains('^') && marks.trim().chars().all(|one| "^~".contains(one));
        if quoted.trim() != code.trim() || !is_underline {
            return None;
        }
        let units = (indentation(code) + indentation(marks)).checked_sub(indentation(quoted))?;
        // Python counts Hangul as one, two or three, by its version and the kind of error.
        let is_sure =
            self.language != Language::Python || code.bytes().take(units).all(|one| one.is_ascii());
        is_sure.then(|| self.column_of(code, units))
    }
}

/// The number that a text starts with, and the rest.
fn leading_number(text: &str) -> Option<(usize, &str)> {
    let rest = text.trim_start_matches(|one: char| one.is_ascii_digit());
    Some((text[..text.len() - rest.len()].parse().ok()?, rest))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The first line of what a tool said about a file `name` in the folder `my dir`.
    fn relocated(name: &str, text: &str, said: &str) -> String {
        let mut source = Source::new(Language::of_file(name.as_ref()).unwrap(), name, text);
        let module = |path: &str| Module { path: path.into(), text: "  x\n".into() };
        source.modules = vec![module("own.h"), module("Stack.java")];
        let said = UserFiles::new(&Path::new("my dir").join(name), &source).relocate(said);
        said.lines().next().unwrap().replace("my dir\\", "my dir/")
    }

    #[test]
    fn each_tools_column_becomes_that_of_an_editor() {
        let text = "\tf('한😀', b)\r\n";
        for (name, said, shown) in [
            ("a.cpp", "./a.cpp:1:15: error: b", "my dir/a.cpp:1:11: error: b"),
            ("a.cpp", ".\\a.cpp:1:15: error: b", "my dir/a.cpp:1:11: error: b"),
            ("a.rs", " --> ./a.rs:1:10", " --> my dir/a.rs:1:11"),
            ("a.js", "  at f (a.js:1:11)", "  at f (my dir/a.js:1:11)"),
            ("a.js", "file://a.js:1\n\tf('한😀', b)\n\t         ^", "my dir/a.js:1:11"),
            ("a.java", "./Main.java:1: b\n\tf('한😀', b)\n          ^", "my dir/a.java:1:11: b"),
            ("a.py", "File \"a.py\", line 1\n    f('한😀', b)\n     ~^", "File my dir/a.py:1:3"),
        ] {
            assert_eq!(relocated(name, text, said), shown);
        }
    }

    #[test]
    fn with_no_sure_column_it_is_where_the_code_starts() {
        for (name, said, shown) in [
            ("a.java", "\tat Main.f(Main.java:1)", "\tat Main.f(my dir/a.java:1:2)"),
            ("a.java", "\tat Stack.f(Stack.java:1)", "\tat Stack.f(my dir/Stack.java:1:3)"),
            ("a.c", "In file included from own.h:1,", "In file included from my dir/own.h:1:3,"),
            ("a.py", "File \"a.py\", line 1\n  '한' + b\n         ^", "File my dir/a.py:1:2"),
            ("a.py", "File \"a.py\", line 9, in f", "File my dir/a.py:9:1, in f"),
        ] {
            assert_eq!(relocated(name, "\t'한' + b", said), shown);
        }
    }

    #[test]
    fn other_files_and_quoted_code_stay_as_they_are() {
        for (name, said) in [
            ("a.py", "  File \"/usr/lib/a.py\", line 1, in f"),
            ("a.py", "data.py:1: x"),
            ("a.java", "\tat java.base/java.util.Stack.peek(Stack.java:1)"),
            ("a.c", "    1 | x // see a.c:1"),
            ("a.py", "    x // see a.py:1"),
        ] {
            assert_eq!(relocated(name, "x // see a.py:1", said), said);
        }
    }
}
