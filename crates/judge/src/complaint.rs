//! Reading what a compiler has against a source.

use slide2048_source::{Language, Source};

use crate::Renamed;

/// How linkers, rustc and java say that there is no `main`. Java's are the same in any language.
const NO_MAIN: [&str; 11] = [
    "undefined reference to `main'",
    "undefined reference to `WinMain",
    "undefined symbol: main\n",
    "undefined symbol: WinMain",
    "--export not found: main\n",
    "\"_main\", referenced from",
    "entry point (_main) undefined",
    "LNK1561",
    "error[E0601]",
    "ClassNotFoundException: Main\n",
    "\n   public static void main(String[] args)",
];
/// Names and headers of GCC's library that solutions use.
const ONLY_IN_GCC: [&str; 5] = ["__gcd", "__lg", "__gnu_pbds", "__gnu_cxx", "ext/pb_ds"];

/// Why a source does not compile.
#[derive(Debug)]
pub struct Complaint {
    /// All of the compiler's words.
    pub message: String,
    /// The first of their lines that names an error.
    pub first_error: Option<String>,
    /// The first line of the source that has an error.
    pub line: Option<usize>,
    /// Whether it has an error of C or C++ syntax, which every compiler would refuse.
    pub is_syntax: bool,
    /// The errors that the judge's GCC did not give.
    pub unlike_gcc: Vec<UnlikeGcc>,
}

/// C++ that GCC takes, and clang does not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UnlikeGcc {
    /// An array whose size is a variable has first values.
    SizedAtRunTime,
    /// `main` has no return type.
    UntypedMain,
    /// Only GCC's library has this name.
    Name(&'static str),
    /// Only clang's library takes this name of the program's, and it could not be changed.
    Clash(&'static str),
}

impl Complaint {
    /// Reads a compiler's message about a source.
    pub(crate) fn new(message: String, source: &Source) -> Self {
        let clashes = Renamed::clashing_in(&message, source).names().map(UnlikeGcc::Clash);
        let clashes = clashes.filter(|_| is_from_clang(&message));
        let is_error = |line: &&str| {
            ["error:", "error[", "Error:"].iter().any(|word| line.contains(word))
                && !line.starts_with("collect2")
        };
        Self {
            first_error: message.lines().find(is_error).map(str::to_owned),
            line: error_lines(&message, source).first().copied(),
            is_syntax: message.contains("error: expected") || message.contains("error: extraneous"),
            unlike_gcc: unlike_gcc(&message).into_iter().chain(clashes).collect(),
            message,
        }
    }
}

/// The lines of the source that a message has errors on, in its order.
pub(crate) fn error_lines(message: &str, source: &Source) -> Vec<usize> {
    let as_class = (source.language == Language::Java).then(|| source.java_file());
    let line_in = |said: &str| {
        let mut names = [&source.name].into_iter().chain(&as_class);
        names.find_map(|name| line_of_error(said.split_once(name)?))
    };
    message.lines().filter_map(line_in).collect()
}

/// What follows a file's name is `", line 3` in Python, `:3` in Node.js, `:3:9: error` in C,
/// `:3: error` in Java, or `:3:9` in Rust, which has an arrow before it.
fn line_of_error((before_name, after_name): (&str, &str)) -> Option<usize> {
    if let Some(rest) = after_name.strip_prefix("\", line ") {
        return rest.split(',').next()?.parse().ok();
    }
    match Vec::from_iter(after_name.strip_prefix(':')?.split(':'))[..] {
        [line] | [line, " error", ..] | [line, _, " error" | " fatal error", ..] => {
            line.parse().ok()
        }
        [line, _] if before_name.trim_start().starts_with("-->") => line.parse().ok(),
        _ => None,
    }
}

pub(crate) fn says_no_main(message: &str) -> bool {
    let message = message.replace("\r\n", "\n");
    NO_MAIN.iter().any(|words| message.contains(words))
}

/// Only clang ends with a count.
pub(crate) fn is_from_clang(message: &str) -> bool {
    message.lines().any(|line| line.ends_with(" generated."))
}

fn unlike_gcc(message: &str) -> Vec<UnlikeGcc> {
    let (lines, mut found) = (Vec::from_iter(message.lines()), Vec::new());
    // In C, GCC has the same words and the same rule for arrays.
    let is_clang = is_from_clang(message);
    for (index, line) in lines.iter().enumerate().filter(|_| is_clang) {
        let Some((place, error)) = line.split_once("error: ") else { continue };
        let quoted = lines.get(index + 1).copied().unwrap_or_default();
        let unlike = if place.to_lowercase().contains(".c:") {
            None
        } else if error.starts_with("variable-sized object may not be initialized") {
            Some(UnlikeGcc::SizedAtRunTime)
        } else if error.contains("type specifier") && quoted.contains("main") {
            Some(UnlikeGcc::UntypedMain)
        } else {
            let is_missing =
                ["undeclared", "no member", "not found"].iter().any(|words| error.contains(words));
            let is_named = |name: &&str| is_missing && error.contains(&format!("'{name}"));
            ONLY_IN_GCC.into_iter().find(is_named).map(UnlikeGcc::Name)
        };
        found.extend(unlike.filter(|unlike| !found.contains(unlike)));
    }
    found
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn gcc_is_said_to_differ_only_where_it_does() {
        let array = "./a.cpp:3:9: error: variable-sized object may not be initialized\n";
        let count = "2 errors generated.\n";
        assert_eq!(unlike_gcc(&[array, array, count].concat()), [UnlikeGcc::SizedAtRunTime]);
        assert_eq!(unlike_gcc(array), [], "this is GCC");
        assert_eq!(unlike_gcc(&[&array.replace(".cpp", ".c"), count].concat()), []);
        let unknown =
            |name| format!("a.cc:1:1: error: use of undeclared identifier '{name}'\n{count}");
        assert_eq!(unlike_gcc(&unknown("__lg")), [UnlikeGcc::Name("__lg")]);
        assert_eq!(unlike_gcc(&unknown("best")), []);
    }

    #[test]
    fn the_line_is_that_of_the_first_error_in_the_users_file() {
        for (file, message, line) in [
            ("a.py", "  File \"a.py\", line 7\n    print(\nSyntaxError: never closed", Some(7)),
            ("a.js", "a.js:12\nlet 1best\nSyntaxError: Invalid token", Some(12)),
            ("a.c", "a.c:2:1: warning: x\nb.h:3:1: error: y\na.c:9:4: fatal error: z", Some(9)),
            ("a.java", "./Main.java:4: error: illegal character: '`'", Some(4)),
            ("a.rs", "error: unknown start of token\n --> ./a.rs:5:2\n", Some(5)),
            ("a.c", "a.c:(.text+0x1b): undefined reference to `f'", None),
        ] {
            let source = Source::new(Language::of_file(file.as_ref()).unwrap(), file, "");
            assert_eq!(Complaint::new(message.to_owned(), &source).line, line, "{message}");
        }
    }
}
