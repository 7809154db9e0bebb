//! A source file, and the input files that it names.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Component, Path, PathBuf};

use encoding_rs::{EUC_KR, UTF_8};
use slide2048_watch::Facts;

use super::language::Language;
use crate::Error;

const MAX_BYTES: u64 = 1 << 20;
/// How many folders above its own a program may look for its input file.
pub const MAX_PARENTS: usize = 3;

#[derive(Clone)]
pub struct Source {
    pub name: String,
    pub folder: PathBuf,
    pub bytes: Vec<u8>,
    pub text: String,
    pub facts: Facts,
    /// Why it is being built.
    pub purpose: Purpose,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    /// It is the user's own text.
    Judging,
    /// It is the probed copy.
    Watching,
    /// It is the probed copy of a C or C++ source, to be built with the toolchain's checks.
    Checking,
}

impl Source {
    pub fn read(path: &Path, language: &Language) -> Result<Self, Error> {
        let read = || {
            let mut bytes = Vec::new();
            File::open(path)?.take(MAX_BYTES + 1).read_to_end(&mut bytes)?;
            if bytes.len() as u64 > MAX_BYTES {
                return Err(io::ErrorKind::FileTooLarge.into());
            }
            Ok((bytes, std::path::absolute(path)?))
        };
        let (bytes, mut folder) =
            read().map_err(|error| Error::Unreadable(path.to_owned(), error))?;
        let name = folder.file_name().unwrap_or_default().to_string_lossy().into_owned();
        folder.pop();
        // Korean Windows editors save as CP949, which javac and Python refuse.
        let encoding = if str::from_utf8(&bytes).is_ok() { UTF_8 } else { EUC_KR };
        let text = encoding.decode(&bytes).0.into_owned();
        Ok(Self { name, folder, bytes, ..Self::of_text(text, language) })
    }

    pub fn of_text(text: String, language: &Language) -> Self {
        let facts = match language.syntax {
            Some(syntax) => Facts::of(syntax, &text),
            None => {
                // Rust has no grammar here, so whatever lies between quotes may be a string.
                let mut facts = Facts::default();
                facts.strings.extend(text.split('"').map(str::to_owned));
                facts
            }
        };
        let (name, folder) = (format!("main.{}", language.endings[0]), PathBuf::new());
        Self { name, folder, bytes: text.clone().into(), text, facts, purpose: Purpose::Judging }
    }

    /// Quoted names that look like an input file and stay inside the scratch folder.
    pub fn input_files(&self) -> Vec<String> {
        let mut names: Vec<_> = self
            .facts
            .strings
            .iter()
            .filter(|piece| is_input_file(piece))
            .map(|name| name.replace("\\\\", "\\"))
            .collect();
        names.sort();
        names.dedup();
        names
    }
}

fn is_input_file(name: &str) -> bool {
    let path = Path::new(name);
    let file = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let parents = path.components().filter(|&part| part == Component::ParentDir).count();
    (file.ends_with(".txt") || file.ends_with(".in") || file.ends_with(".inp") || file == "input")
        && !file.contains("out")
        && !name.contains('\n')
        && parents <= MAX_PARENTS
        && !path.components().any(|part| matches!(part, Component::RootDir | Component::Prefix(_)))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn source(text: &str) -> Source {
        Source::of_text(text.to_owned(), Language::of_file(Path::new("a.py")).unwrap())
    }

    #[test]
    fn input_files_stay_in_the_scratch_folder() {
        let text = r#"open("res/input.txt"), '../a.in', "output.txt", "/etc/a.txt", "../../../../a.txt", "x/../../../../b.txt""#;
        assert_eq!(source(text).input_files(), ["../a.in", "res/input.txt"]);
    }
}
