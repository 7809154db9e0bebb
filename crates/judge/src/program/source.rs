//! A source file, and the input files that it names.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use encoding_rs::{EUC_KR, UTF_8};
use slide2048_watch::Facts;

use super::language::Language;
use crate::Error;
use crate::sources::{MAX_BYTES, Purpose};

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

impl Source {
    pub fn read(path: &Path, language: &Language) -> Result<Self, Error> {
        let read = || {
            let mut bytes = Vec::new();
            File::open(path)?.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
            if bytes.len() > MAX_BYTES {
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
}
