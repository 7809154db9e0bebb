//! What can be learnt from a source file's text.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Component, Path, PathBuf};

use encoding_rs::{EUC_KR, UTF_8};

use crate::Error;

const MAX_BYTES: u64 = 1 << 20;
/// How many folders above its own a program may look for its input file.
pub const MAX_PARENTS: usize = 3;

pub struct Source {
    pub name: String,
    pub folder: PathBuf,
    pub bytes: Vec<u8>,
    pub text: String,
}

impl Source {
    pub fn read(path: &Path) -> Result<Self, Error> {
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
        Ok(Self { name, folder, text: encoding.decode(&bytes).0.into_owned(), bytes })
    }

    /// Quoted names that look like an input file and stay inside the scratch folder.
    pub fn input_files(&self) -> Vec<String> {
        let mut names: Vec<_> = self
            .text
            .split(['"', '\'', '`'])
            .filter(|piece| is_input_file(piece))
            .map(|name| name.replace("\\\\", "\\"))
            .collect();
        names.sort();
        names.dedup();
        names
    }

    /// The name of a Java file's public top-level class, which the file must bear.
    pub fn public_class(&self) -> Option<String> {
        let code = top_level_code(&self.text);
        let words = code.split(|c: char| !c.is_alphanumeric() && c != '_' && c != '$');
        let mut words = words.filter(|word| !word.is_empty()).skip_while(|&word| word != "public");
        words.find(|word| ["class", "interface", "enum", "record"].contains(word))?;
        words.next().map(str::to_owned)
    }

    pub fn calls_system(&self) -> bool {
        let mut lines = self
            .text
            .lines()
            .map(|line| line.split("//").next().unwrap_or(line).replace([' ', '\t'], ""));
        lines.any(|line| line.contains("system(\""))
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

/// Java source without comments, literals or anything inside braces.
fn top_level_code(text: &str) -> String {
    let (mut code, mut depth, mut rest) = (String::new(), 0usize, text);
    while let Some(first) = rest.chars().next() {
        let skipped = [("//", "\n"), ("/*", "*/"), ("\"\"\"", "\"\"\""), ("\"", "\""), ("'", "'")];
        if let Some((open, close)) = skipped.into_iter().find(|(open, _)| rest.starts_with(open)) {
            rest = &rest[open.len()..];
            while !rest.is_empty() && !rest.starts_with(close) {
                let mut chars = rest.chars();
                if chars.next() == Some('\\') && !open.starts_with('/') {
                    chars.next();
                }
                rest = chars.as_str();
            }
            rest = rest.strip_prefix(close).unwrap_or(rest);
            code.push(' ');
            continue;
        }
        if depth == 0 {
            code.push(first);
        }
        depth = (depth + usize::from(first == '{')).saturating_sub(usize::from(first == '}'));
        rest = &rest[first.len_utf8()..];
    }
    code
}

#[cfg(test)]
mod tests {
    use super::*;

    fn source(text: &str) -> Source {
        Source {
            name: String::new(),
            folder: PathBuf::new(),
            bytes: Vec::new(),
            text: text.to_owned(),
        }
    }

    #[test]
    fn the_public_class_is_the_one_at_the_top_level() {
        let text = "// public class A\n/* public class B { */ class C { char c = '}'; String s = \"\\\"}\"; public class D {} }\npublic final class E{}";
        assert_eq!(source(text).public_class().as_deref(), Some("E"));
        assert_eq!(source("class Main { public class Inner {} }").public_class(), None);
    }

    #[test]
    fn input_files_stay_in_the_scratch_folder() {
        let text = r#"open("res/input.txt"); '../a.in' "output.txt" "/etc/a.txt" "../../../../a.txt" "x/../../../../b.txt""#;
        assert_eq!(source(text).input_files(), ["../a.in", "res/input.txt"]);
    }
}
