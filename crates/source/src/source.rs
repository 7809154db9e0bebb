//! A source file, read once.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use slide2048_engine::decode;

use crate::syntax::Tree;
use crate::{Facts, InputFiles, Language, Module, modules};

/// A program's main file, and all that is known of it before it runs.
#[derive(Debug)]
pub struct Source {
    /// Its language.
    pub language: Language,
    /// Its file name, as reports give it.
    pub name: String,
    /// The folder that it was read from, or an empty path.
    pub folder: PathBuf,
    /// The file as it was saved.
    pub saved: Vec<u8>,
    /// Its text, with LF for each CR that ends a line alone.
    pub text: String,
    /// The syntax tree of `text`, if the language has a grammar.
    pub tree: Option<Tree>,
    /// What the tree says.
    pub facts: Facts,
    /// The user's own files that it imports, those that they import, and so on.
    pub modules: Vec<Module>,
    /// The files that it or its modules may read the board from.
    pub input_files: InputFiles,
}

impl Source {
    /// The size of the largest source file.
    pub const MAX_BYTES: usize = 1 << 20;

    /// A source that is in no folder, and so has no modules.
    pub fn new(language: Language, name: &str, text: &str) -> Self {
        let saved = text.into();
        // Compilers end a line at a CR alone too, and grammars do not.
        let text = &text
            .split("\r\n")
            .map(|part| part.replace('\r', "\n"))
            .collect::<Vec<_>>()
            .join("\r\n");
        let tree = language.parse(text);
        let facts = Facts::of(language, tree.as_ref(), text);
        let mut input_files = InputFiles::default();
        input_files.add(name, text, &facts);
        let (name, text) = (name.to_owned(), text.to_owned());
        let (folder, modules) = Default::default();
        Self { language, name, folder, saved, text, tree, facts, modules, input_files }
    }

    /// Reads a file, and its modules.
    ///
    /// # Errors
    /// When it cannot be read, or is larger than [`MAX_BYTES`](Self::MAX_BYTES).
    pub fn read(language: Language, path: &Path) -> io::Result<Self> {
        let (saved, mut folder) = (read_bytes(path)?, std::path::absolute(path)?);
        let mut source = Self::new(
            language,
            &folder.file_name().unwrap_or_default().to_string_lossy(),
            &decode(&saved),
        );
        folder.pop();
        (source.saved, source.folder) = (saved, folder);
        source.modules = modules::named_in(&source);
        for Module { text, .. } in &source.modules {
            let facts = Facts::of(language, language.parse(text).as_ref(), text);
            source.input_files.add(&source.name, text, &facts);
        }
        Ok(source)
    }

    /// The name that Java's compiler needs the file to have.
    pub fn java_file(&self) -> String {
        format!("{}.java", self.facts.public_class.as_deref().unwrap_or("Main"))
    }

    /// Whether it has a `main`, or is a script that both reads and prints.
    pub fn may_be_program(&self) -> bool {
        let words = || self.text.split(|c: char| !c.is_alphanumeric() && c != '_');
        let has = |wanted: &[&str]| words().any(|word| wanted.contains(&word));
        match self.language {
            Language::Python | Language::JavaScript => {
                has(&["input", "stdin", "open", "readFileSync"])
                    && has(&["print", "stdout", "console"])
            }
            Language::C | Language::Cpp | Language::Java | Language::Rust => has(&["main"]),
        }
    }
}

pub(crate) fn read_bytes(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(Source::MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > Source::MAX_BYTES {
        Err(io::ErrorKind::FileTooLarge.into())
    } else {
        Ok(bytes)
    }
}
