//! A source file, and the files that it names.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use slide2048_engine::decode;
use slide2048_watch::Facts;

use super::language::Language;
use super::modules::{self, Module};
use crate::Error;
use crate::sources::input_files::InputFiles;
use crate::sources::{MAX_BYTES, Purpose};

#[derive(Clone)]
pub struct Source {
    pub name: String,
    pub folder: PathBuf,
    pub bytes: Vec<u8>,
    pub text: String,
    pub facts: Facts,
    pub modules: Vec<Module>,
    /// Why it is being built.
    pub purpose: Purpose,
    /// For a probed copy, whether the source itself needed C++20.
    pub needs_cpp20: bool,
}

impl Source {
    pub fn read(path: &Path, language: &Language) -> Result<Self, Error> {
        let read = || Ok((read_bytes(path)?, std::path::absolute(path)?));
        let (bytes, mut folder) =
            read().map_err(|error| Error::Unreadable(path.to_owned(), error))?;
        let name = folder.file_name().unwrap_or_default().to_string_lossy().into_owned();
        folder.pop();
        let text = decode(&bytes).into_owned();
        let source = Self { name, folder, bytes, ..Self::of_text(text, language) };
        Ok(Self { modules: modules::named_in(&source, language), ..source })
    }

    pub fn of_text(text: String, language: &Language) -> Self {
        Self {
            name: format!("main.{}", language.endings[0]),
            folder: PathBuf::new(),
            bytes: text.clone().into(),
            facts: facts(&text, language),
            text,
            modules: Vec::new(),
            purpose: Purpose::Judging,
            needs_cpp20: false,
        }
    }

    pub fn input_files(&self, language: &Language) -> InputFiles {
        let mut files = InputFiles::named_in(&self.name, &self.text, &self.facts);
        for Module { text, .. } in &self.modules {
            files.add(&self.name, text, &facts(text, language));
        }
        files
    }
}

fn facts(text: &str, language: &Language) -> Facts {
    language.syntax.map(|syntax| Facts::of(syntax, text)).unwrap_or_else(|| {
        // Rust has no grammar here, so whatever lies between quotes may be a string.
        let mut facts = Facts::default();
        facts.strings.extend(text.split('"').map(str::to_owned));
        facts
    })
}

fn read_bytes(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > MAX_BYTES { Err(io::ErrorKind::FileTooLarge.into()) } else { Ok(bytes) }
}

/// The text of a module. If it cannot be read, the compiler or the program says that it is missing.
pub fn read_text(path: &Path) -> Option<String> {
    Some(decode(&read_bytes(path).ok()?).into_owned())
}
