//! Programs that only read the input, for a learner to go on from.

use slide2048_watch::Language;

use super::words::Words;
use crate::Locale;

/// A program that reads the board and prints nothing.
#[derive(Clone, Debug)]
pub struct Starter {
    /// A name to save it under, which `check` and a judge accept.
    pub file: &'static str,
    /// Its source. In English it is all ASCII.
    pub text: String,
}

impl Starter {
    /// The languages, by their names on the command line and on the site.
    pub const LANGUAGES: [(&str, Language); 6] = [
        ("python", Language::Python),
        ("c", Language::C),
        ("cpp", Language::Cpp),
        ("java", Language::Java),
        ("javascript", Language::JavaScript),
        ("rust", Language::Rust),
    ];
}

/// The starter for a language, with its comments in the learner's own.
pub fn starter(language: Language, locale: Locale) -> Starter {
    let (file, in_english) = match language {
        Language::C => ("main.c", include_str!("starters/main.c")),
        Language::Cpp => ("main.cpp", include_str!("starters/main.cpp")),
        Language::Java => ("Main.java", include_str!("starters/Main.java")),
        Language::JavaScript => ("main.js", include_str!("starters/main.js")),
        Language::Python => ("main.py", include_str!("starters/main.py")),
        Language::Rust => ("main.rs", include_str!("starters/main.rs")),
    };
    let translate = |text: String, comment: fn(Words) -> String| {
        text.replace(&comment(Words(Locale::English)), &comment(Words(locale)))
    };
    let comments = [Words::what_was_read, Words::your_code_here];
    Starter { file, text: comments.into_iter().fold(in_english.to_owned(), translate) }
}
