//! Telling a member's own modules from programs.
//!
//! To pass over a solution is worse than to judge a module. So a file is left out only if another
//! one names it, and it also cannot be a solution by itself.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use slide2048_engine::decode;

use super::language;

/// The judge takes no larger source.
const MOST_BYTES: u64 = 1 << 20;

struct Source<'a> {
    path: &'a Path,
    language: &'static str,
    text: String,
}

/// Those of the files that are modules of the others.
pub fn among(paths: &[&Path]) -> Vec<PathBuf> {
    let sources = Vec::from_iter(paths.iter().filter_map(|path| Source::read(path)));
    let is_module =
        |one: &&Source<'_>| !one.may_be_program() && sources.iter().any(|other| other.uses(one));
    sources.iter().filter(is_module).map(|module| module.path.to_owned()).collect()
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty())
}

fn has_word(text: &str, wanted: &[&str]) -> bool {
    words(text).any(|word| wanted.contains(&word))
}

impl<'a> Source<'a> {
    fn read(path: &'a Path) -> Option<Self> {
        let (language, mut bytes) = (language(path)?, Vec::new());
        File::open(path).ok()?.take(MOST_BYTES).read_to_end(&mut bytes).ok()?;
        Some(Self { path, language, text: decode(&bytes).into_owned() })
    }

    /// Whether it has a `main`, or is a script that both reads and prints.
    fn may_be_program(&self) -> bool {
        match self.language {
            "py" | "js" => {
                has_word(&self.text, &["input", "stdin", "open", "readFileSync"])
                    && has_word(&self.text, &["print", "stdout", "console"])
            }
            _ => has_word(&self.text, &["main"]),
        }
    }

    /// Whether it names the other file, which lies in its folder or below, or at a path with `..`.
    fn uses(&self, other: &Self) -> bool {
        if self.language != other.language || self.path == other.path {
            return false;
        }
        let is_near = other.path.starts_with(self.path.parent().unwrap_or(Path::new("")));
        let name = other.name();
        let mut lines = self.text.lines().filter(|line| has_word(line, &[&name]));
        if self.language == "java" {
            // A class beside it needs no import, but two members may each have one of that name.
            let declares = |line: &str| {
                let kinds = ["class", "interface", "enum", "record"];
                words(line).zip(words(line).skip(1)).any(|(a, b)| kinds.contains(&a) && b == name)
            };
            return is_near && lines.clone().next().is_some() && !lines.any(declares);
        }
        let imports = ["import", "from", "include", "require", "mod"];
        lines.any(|line| has_word(line, &imports) && (is_near || line.contains("..")))
    }

    /// What an import calls it.
    fn name(&self) -> String {
        let is_folders_own = ["mod.rs", "index.js"].iter().any(|name| self.path.ends_with(name));
        let named = self.path.parent().filter(|_| is_folders_own).unwrap_or(self.path);
        let stem = named.file_stem().unwrap_or_default().to_string_lossy();
        // A line is searched word by word, so `my-board.js` goes by its last.
        words(&stem).last().unwrap_or_default().to_owned()
    }
}
