//! What the command says apart from a report, in English and Korean side by side.
//!
//! Each message is a function. A missing translation, or one that drops a value, does not compile.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use slide2048_engine::Direction;
use slide2048_report::{Locale, printable};

/// Defines `name(values) -> String` for each `name(values) = "English", "한국어";`.
macro_rules! messages {
    ($($name:ident($($value:ident),*) = $english:literal, $korean:literal;)*) => {
        $(pub fn $name($($value: impl std::fmt::Display),*) -> String {
            if $crate::messages::is_korean() {
                format!($korean, $($value = $value),*)
            } else {
                format!($english, $($value = $value),*)
            }
        })*

        #[cfg(test)]
        pub(super) const PAIRS: &[(&str, &str)] = &[$(($english, $korean)),*];
    };
}

mod general;
pub mod help;
pub mod judge;

pub use general::*;

static IS_KOREAN: AtomicBool = AtomicBool::new(false);

pub fn choose_language(tag: Option<&str>) {
    let tag = tag.map(str::to_owned).or_else(sys_locale::get_locale).unwrap_or_default();
    IS_KOREAN.store(Locale::from_tag(&tag) == Locale::Korean, Relaxed);
}

pub fn locale() -> Locale {
    if is_korean() { Locale::Korean } else { Locale::English }
}

pub fn is_korean() -> bool {
    IS_KOREAN.load(Relaxed)
}

pub fn io_error(error: &io::Error) -> String {
    match error.kind() {
        io::ErrorKind::NotFound => not_found(),
        io::ErrorKind::PermissionDenied => denied(),
        io::ErrorKind::IsADirectory => is_a_folder(),
        io::ErrorKind::NotADirectory | io::ErrorKind::AlreadyExists => not_a_folder(),
        _ => printable(&error.to_string()),
    }
}

/// `L U`, or a word for no moves at all.
pub fn move_letters(moves: &[Direction]) -> String {
    let letters: Vec<_> = moves.iter().map(Direction::to_string).collect();
    if moves.is_empty() { no_moves() } else { letters.join(" ") }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_two_languages_are_in_step() {
        let has_hangul = |text: &str| text.contains(|c| ('가'..='힣').contains(&c));
        // Values, flags and the lines of examples are the same in both.
        let fixed = |text: &'static str| {
            let values = text.split('{').skip(1).filter_map(|rest| rest.split('}').next());
            let flags = text
                .split("--")
                .skip(1)
                .filter_map(|rest| rest.split(|c: char| !c.is_ascii_lowercase()).next());
            let examples = text
                .lines()
                .filter(|line| line.starts_with("  "))
                .filter_map(|line| line.trim().split("  ").next());
            let mut all: Vec<_> = values.chain(flags).chain(examples).collect();
            all.sort_unstable();
            all.dedup();
            all
        };
        for (english, korean) in [general::PAIRS, help::PAIRS, judge::PAIRS].concat() {
            assert!(has_hangul(korean), "not translated: {english}");
            assert!(!has_hangul(&english.replace("상하좌우", "")), "not English: {english}");
            assert_eq!(fixed(english), fixed(korean), "{english}");
        }
    }
}
