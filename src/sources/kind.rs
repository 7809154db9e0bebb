//! What a file is, by its name and its first bytes.

use std::path::Path;

use slide2048_engine::decode;
use slide2048_source::Language;

use super::names;
use crate::files;
use crate::render::{csv, page};

/// A member who writes in one of these gets a row that says so, and is not passed over in silence.
const NOT_JUDGED: &str = "kt swift go cs rb ts scala dart php ipynb";
const ARCHIVES: &str = "zip 7z rar tar gz tgz bz2 xz zst alz egg";
const DOCUMENTS: &str =
    "md markdown txt text rtf hwp hwpx doc docx odt pages pdf ppt pptx html htm";
const PICTURES: &str = "png jpg jpeg gif bmp webp heic tif tiff svg";
const COMPILED: &str = "exe class jar pyc o obj";
const PARTS: &str = "h hh hpp hxx sln slnx vcxproj filters user dev cbp pdb ilk";
const RECORDS: &str = "csv tsv xls xlsx json jsonl yml yaml toml lock xml iml gradle kts properties \
    cfg ini log";
const CASES: &str = "in inp out ans";
/// Editors, packages and repositories have these, and they are never programs.
const NO_PROGRAMS: &str = "__init__.py module-info.java package-info.java makefile cmakelists.txt \
    requirements.txt dockerfile gradlew gradlew.bat license license.md license.txt contributing.md";
/// How the programs of Linux and macOS start. They have no ending, or `.out`.
const EXECUTABLES: [&[u8]; 3] = [b"\x7FELF", b"\xCF\xFA\xED\xFE", b"\xCA\xFE\xBA\xBE"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    /// In any language that a member may write.
    Source,
    Archive,
    Document,
    Picture,
    Compiled,
    /// A header, or the project file of an editor.
    Part,
    NoEnding,
    Unknown,
    Readme,
    /// A spreadsheet, or the settings of a tool.
    Record,
    /// An input or an answer.
    Case,
    NoProgram,
    /// A page or a table that this command wrote.
    Ours,
}

impl Kind {
    pub fn of(path: &Path) -> Self {
        let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        if NO_PROGRAMS.split(' ').any(|one| one == name) {
            return Self::NoProgram;
        } else if is_source(path) {
            return Self::Source;
        }
        // To read a file may download it from a cloud drive, and these are large.
        let is_large = has_ending(path, ARCHIVES) || has_ending(path, PICTURES);
        let start = if is_large { Vec::new() } else { files::start_of(path) };
        let is_plain = path.extension().is_none() || has_ending(path, "txt");
        let by_ending = [
            (ARCHIVES, Self::Archive),
            (DOCUMENTS, Self::Document),
            (PICTURES, Self::Picture),
            (COMPILED, Self::Compiled),
            (PARTS, Self::Part),
            (RECORDS, Self::Record),
            (CASES, Self::Case),
        ];
        match by_ending.into_iter().find(|(endings, _)| has_ending(path, endings)) {
            _ if page::is_ours(&start) || csv::is_ours(&start) => Self::Ours,
            _ if EXECUTABLES.iter().any(|mark| start.starts_with(mark)) => Self::Compiled,
            _ if is_plain && (names::is_data(path) || has_only_numbers(&start)) => Self::Case,
            Some((_, Self::Document)) | None if names::is_readme(path) => Self::Readme,
            Some((_, kind)) => kind,
            None if is_plain => Self::NoEnding,
            None => Self::Unknown,
        }
    }

    /// Whether a member might hand it in as a solution.
    pub fn may_be_handed_in(self) -> bool {
        !matches!(self, Self::Record | Self::Case | Self::NoProgram | Self::Ours)
    }
}

fn has_only_numbers(bytes: &[u8]) -> bool {
    let text = decode(bytes);
    !text.trim().is_empty() && text.chars().all(|one| one.is_ascii_digit() || one.is_whitespace())
}

/// Whether a name is that of a source, in any language that a member may write.
pub fn is_source(path: &Path) -> bool {
    Language::of_file(path).is_some() || has_ending(path, NOT_JUDGED) || is_saved_as_text(path)
}

/// As in `main.cpp.txt`. Notepad adds that ending, and Windows then hides it.
pub fn is_saved_as_text(path: &Path) -> bool {
    has_ending(path, "txt") && Language::of_file(&path.with_extension("")).is_some()
}

pub fn has_ending(path: &Path, endings: &str) -> bool {
    path.extension().is_some_and(|its| endings.split(' ').any(|one| its.eq_ignore_ascii_case(one)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_language_that_is_said_not_to_be_judged_is_not() {
        let language = |ending: &str| Language::of_file(&Path::new("a").with_extension(ending));
        assert!(NOT_JUDGED.split(' ').all(|ending| language(ending).is_none()));
        let judged = ["py", "c", "cpp", "cc", "cxx", "c++", "java", "js", "cjs", "mjs", "rs"];
        assert!(judged.into_iter().all(|ending| language(ending).is_some()));
    }
}
