//! The names that some libraries take from a program, and the judge's left to it.

use slide2048_source::Source;

/// The headers of libc++ bring these names along with each other. Beside them are the headers with
/// which both GCC 11 and GCC 12 take them too.
const HEADERS_OF: [(&str, &str); 19] = [
    ("array", "array functional map memory regex tuple unordered_map unordered_set"),
    ("vector", "functional queue random regex vector"),
    ("deque", "deque queue regex stack"),
    ("queue", "queue"),
    ("stack", "regex stack"),
    ("list", "list"),
    ("map", "map regex"),
    ("set", "set"),
    ("bitset", "bitset regex"),
    ("optional", "optional"),
    ("variant visit", "variant"),
    ("function", "functional regex"),
    ("apply", "functional map memory regex tuple unordered_map unordered_set"),
    ("ref", "functional memory regex"),
    ("ratio", "chrono"),
    (
        "count generate merge partition replace reverse rotate sample search shuffle sort \
         transform unique",
        "algorithm functional regex valarray",
    ),
    (
        "find",
        "algorithm complex fstream functional iomanip ios iostream istream iterator ostream regex \
         sstream valarray",
    ),
    (
        "ceil exp floor gamma j0 j1 jn log remainder round y0 y1 yn",
        "cmath complex math.h random valarray",
    ),
    ("index", "cstring memory.h string.h strings.h"),
];

/// Those of a program's own names that are changed while it is compiled.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Renamed(u64);

impl Renamed {
    /// The names that a compiler's message calls taken, and that are free for the judge's.
    pub(crate) fn clashing_in(message: &str, source: &Source) -> Self {
        let included = headers(source);
        let has_all = included.iter().any(|header| header.starts_with("bits/"));
        let clashes = |(name, with): (&str, &str)| {
            let is_taken = message.contains(&format!("error: reference to '{name}' is ambiguous"))
                || message.contains(&format!("error: redefinition of '{name}' as different"));
            is_taken && !has_all && !with.split(' ').any(|header| included.contains(&header))
        };
        Self(table().enumerate().map(|(bit, row)| u64::from(clashes(row)) << bit).sum())
    }

    pub(crate) fn and(self, more: Self) -> Self {
        Self(self.0 | more.0)
    }

    pub(crate) fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(crate) fn names(self) -> impl Iterator<Item = &'static str> {
        table().enumerate().filter(move |(bit, _)| self.0 >> bit & 1 == 1).map(|(_, row)| row.0)
    }
}

fn table() -> impl Iterator<Item = (&'static str, &'static str)> {
    HEADERS_OF.into_iter().flat_map(|(names, with)| names.split(' ').map(move |name| (name, with)))
}

/// The headers that a source and its modules include, other than those modules.
pub(super) fn headers<'a>(source: &'a Source) -> Vec<&'a str> {
    let included = |line: &'a str| {
        let directive = line.trim_start().strip_prefix('#')?.trim_start();
        let quoted = directive.strip_prefix("include")?.trim_start();
        let header = quoted.strip_prefix(['<', '"'])?.split_once(['>', '"'])?.0;
        let is_own = source.modules.iter().any(|module| module.path.ends_with(header));
        (quoted.starts_with('<') || !is_own).then_some(header)
    };
    let texts = [&source.text].into_iter().chain(source.modules.iter().map(|one| &one.text));
    texts.flat_map(|text| text.lines()).filter_map(included).collect()
}

#[cfg(test)]
mod tests {
    use slide2048_source::Language;

    use super::*;

    #[test]
    fn a_name_is_free_until_a_header_brings_it_for_gcc() {
        let message = "a.cpp:3:1: error: reference to 'array' is ambiguous\n\
            a.cpp:4:1: error: redefinition of 'index' as different kind of symbol\n\
            a.cpp:5:1: error: reference to 'size' is ambiguous\n";
        let free = |text| {
            let source = Source::new(Language::Cpp, "a.cpp", text);
            Vec::from_iter(Renamed::clashing_in(message, &source).names())
        };
        assert_eq!(free("#include <iostream>\n// #include <array>"), ["array", "index"]);
        assert_eq!(free(" # include<map>"), ["index"]);
        assert_eq!(free("#include \"string.h\""), ["array"]);
        assert!(free("#include <bits/stdc++.h>").is_empty());
    }
}
