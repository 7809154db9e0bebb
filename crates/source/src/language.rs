//! The languages that are judged, and how their files are named.

use std::path::Path;

use tree_sitter::Parser;

use crate::syntax::Tree;

const ENDINGS: [(Language, &[&str]); 6] = [
    (Language::C, &["c"]),
    (Language::Cpp, &["cpp", "cc", "cxx", "c++"]),
    (Language::Java, &["java"]),
    (Language::JavaScript, &["js", "cjs", "mjs"]),
    (Language::Python, &["py"]),
    (Language::Rust, &["rs"]),
];

/// The language of a source.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    /// C.
    C,
    /// C++.
    Cpp,
    /// Java.
    Java,
    /// JavaScript, in Node.js.
    JavaScript,
    /// Python 3.
    Python,
    /// Rust. It has no grammar here, and so no syntax tree.
    Rust,
}

impl Language {
    /// The language that a file's ending stands for, in any case.
    pub fn of_file(path: &Path) -> Option<Self> {
        let ending = path.extension()?.to_str()?.to_ascii_lowercase();
        ENDINGS.iter().find(|(_, endings)| endings.contains(&&ending[..])).map(|row| row.0)
    }

    /// Whether it is C or C++.
    pub fn is_c_or_cpp(self) -> bool {
        matches!(self, Self::C | Self::Cpp)
    }

    /// The syntax tree of a text. One with errors gives what can still be made out.
    pub fn parse(self, text: &str) -> Option<Tree> {
        self.parse_again(text, None)
    }

    /// `old` has been told where the text differs from its own.
    pub(crate) fn parse_again(self, text: &str, old: Option<&Tree>) -> Option<Tree> {
        let grammar = match self {
            Self::C => tree_sitter_c::LANGUAGE,
            Self::Cpp => tree_sitter_cpp::LANGUAGE,
            Self::Java => tree_sitter_java::LANGUAGE,
            Self::JavaScript => tree_sitter_javascript::LANGUAGE,
            Self::Python => tree_sitter_python::LANGUAGE,
            Self::Rust => return None,
        };
        let mut parser = Parser::new();
        parser.set_language(&grammar.into()).expect("the grammars suit this tree-sitter");
        parser.parse(text, old)
    }
}
