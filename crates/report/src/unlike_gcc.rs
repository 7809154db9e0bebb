//! Errors that clang gives for C++, and the judge's GCC did not.

use crate::{Block, Locale, Section};

/// Names and headers of GCC's library that solutions use.
const ONLY_IN_GCC: [&str; 5] = ["__gcd", "__lg", "__gnu_pbds", "__gnu_cxx", "ext/pb_ds"];

pub(crate) fn section(message: &str, locale: Locale) -> Option<Section> {
    let lines = Vec::from_iter(message.lines());
    // Only clang ends with a count. In C, GCC has the same words and the same rule for arrays.
    lines.iter().find(|line| line.ends_with(" generated."))?;
    let mut hints = Vec::new();
    for (index, line) in lines.iter().enumerate() {
        let Some((place, error)) = line.split_once("error: ") else { continue };
        let quoted = lines.get(index + 1).copied().unwrap_or_default();
        let hint = if place.to_lowercase().contains(".c:") {
            None
        } else if error.starts_with("variable-sized object may not be initialized") {
            Some(locale.sized_at_run_time())
        } else if error.contains("type specifier") && quoted.contains("main") {
            Some(locale.untyped_main())
        } else {
            let is_missing =
                ["undeclared", "no member", "not found"].iter().any(|words| error.contains(words));
            let name =
                ONLY_IN_GCC.iter().find(|name| is_missing && error.contains(&format!("'{name}")));
            name.map(|name| locale.only_in_gcc(name))
        };
        hints.extend(hint.filter(|hint| !hints.contains(hint)));
    }
    let blocks = |hints| vec![Block::Paragraph(locale.clang_is_not_gcc()), Block::List(hints)];
    (!hints.is_empty()).then(|| Section::finding(locale.only_clang(), blocks(hints)))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn hints(message: &str) -> usize {
        match section(message, Locale::English).and_then(|mut found| found.blocks.pop()) {
            Some(Block::List(hints)) => hints.len(),
            _ => 0,
        }
    }

    #[test]
    fn gcc_is_said_to_differ_only_where_it_does() {
        let array = "./a.cpp:3:9: error: variable-sized object may not be initialized\n";
        let count = "2 errors generated.\n";
        assert_eq!(hints(&[array, array, count].concat()), 1);
        assert_eq!(hints(array), 0, "this is GCC");
        assert_eq!(hints(&[&array.replace(".cpp", ".c"), count].concat()), 0);
        let unknown =
            |name| format!("a.cc:1:1: error: use of undeclared identifier '{name}'\n{count}");
        assert_eq!([hints(&unknown("__lg")), hints(&unknown("best"))], [1, 0]);
    }
}
