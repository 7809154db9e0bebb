//! Every sentence of a report, in English and Korean side by side.
//!
//! Each is a method of [`Locale`](crate::Locale).

/// The one way to write a message in Rust. After `for Speaker;`, each line
/// `name(values) = "English", "한국어";` defines `speaker.name(values) -> String`, in the
/// [`Locale`](crate::Locale) that the speaker turns into.
///
/// A missing translation, or one that drops a value, does not compile.
#[macro_export]
macro_rules! messages {
    (for $speaker:ty; $($name:ident($($value:ident),*) = $english:literal, $korean:literal;)*) => {
        impl $speaker {
            $(pub(crate) fn $name(self, $($value: impl std::fmt::Display),*) -> String {
                match $crate::Locale::from(self) {
                    $crate::Locale::English => format!($english, $($value = $value),*),
                    $crate::Locale::Korean => format!($korean, $($value = $value),*),
                }
            })*
        }

        #[test]
        fn the_two_languages_are_in_step() {
            let has_hangul = |text: &str| text.contains(|c| ('가'..='힣').contains(&c));
            // Flags and the lines of examples are the same in both.
            let fixed = |text: &'static str| {
                let flag = |rest: &'static str| rest.split(|c: char| !c.is_ascii_lowercase()).next();
                let lines = text.lines().filter(|line| line.starts_with("  "));
                let examples = lines.filter_map(|line| line.trim().split("  ").next());
                let flags = text.split("--").skip(1).filter_map(flag);
                std::collections::BTreeSet::from_iter(flags.chain(examples))
            };
            for (english, korean) in [$(($english, $korean)),*] {
                assert!(has_hangul(korean), "not translated: {english}");
                assert!(!has_hangul(&english.replace("상하좌우", "")), "not English: {english}");
                assert_eq!(fixed(english), fixed(korean), "{english}");
            }
        }
    };
}

mod accepted;
mod boards;
mod causes;
mod fixes;
mod formats;
mod hints;
mod marks;
mod mistakes;
mod names;
mod observations;
mod one_run;
mod pasted;
mod recheck;
mod sandbox;
mod slowness;
mod summaries;
mod toolchains;
mod verdicts;
