//! Every sentence of a report, in English and Korean side by side.
//!
//! Each is a method of [`Locale`](crate::Locale). A missing translation, or one that drops a
//! value, does not compile.

/// Defines `locale.name(values) -> String` for each `name(values) = "English", "한국어";`.
macro_rules! messages {
    ($($name:ident($($value:ident),*) = $english:literal, $korean:literal;)*) => {
        impl $crate::Locale {
            $(pub(crate) fn $name(self, $($value: impl std::fmt::Display),*) -> String {
                match self {
                    Self::English => format!($english, $($value = $value),*),
                    Self::Korean => format!($korean, $($value = $value),*),
                }
            })*
        }

        #[test]
        fn each_language_is_in_its_place() {
            for (english, korean) in [$(($english, $korean)),*] {
                let has_hangul = |text: &str| text.contains(|c| ('가'..='힣').contains(&c));
                assert!(has_hangul(korean) && !has_hangul(english), "{english}");
            }
        }
    };
}

mod boards;
mod causes;
mod formats;
mod mistakes;
mod names;
mod observations;
mod slowness;
mod summaries;
mod toolchains;
mod verdicts;

pub(crate) use names::name;
