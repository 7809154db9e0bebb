//! File names for the pages of `--reports`, which hold on Windows and macOS too.

use std::collections::HashSet;

use crate::sources::composed;

/// In characters. At four bytes each, a name stays within the 255 bytes that file systems allow.
const LONGEST: usize = 60;

/// One for each row's name, and no two that any file system takes for the same.
pub fn page_names(rows: &[String]) -> Vec<String> {
    let mut taken = HashSet::new();
    let unique = |row: &String| {
        let stem = safe(row);
        let mut name = format!("{stem}.html");
        for number in 2.. {
            if taken.insert(folded(&name)) {
                break;
            }
            name = format!("{stem}-{number}.html");
        }
        name
    };
    rows.iter().map(unique).collect()
}

fn safe(row: &str) -> String {
    let plain =
        composed(row).replace(|one: char| !one.is_alphanumeric() && !"-+.".contains(one), "_");
    // A dot would hide the file, and a dash would make it look like an option.
    let mut letters = Vec::from_iter(plain.trim_start_matches(['.', '_', '-']).chars());
    if letters.len() > LONGEST {
        // The member may be named at either end.
        letters.splice(LONGEST / 2..=letters.len() - LONGEST / 2, ['~']);
    }
    let name = String::from_iter(letters);
    if name.is_empty() || is_a_device(&name) { format!("_{name}") } else { name }
}

/// Windows takes `con.py.html` for the console.
fn is_a_device(name: &str) -> bool {
    let first = name.split('.').next().unwrap_or_default().to_ascii_lowercase();
    match first.strip_suffix(char::is_numeric) {
        Some(port) => ["com", "lpt"].contains(&port),
        None => ["con", "prn", "aux", "nul"].contains(&&first[..]),
    }
}

/// Case does not count. macOS also takes some other letters for each other, as the two 李 of Korean
/// keyboards, so all count as one but ASCII and Hangul.
fn folded(name: &str) -> String {
    let is_distinct = |one: char| one.is_ascii() || ('가'..='힣').contains(&one);
    name.to_uppercase().to_lowercase().replace(|one| !is_distinct(one), "?")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn names(rows: &[&str]) -> Vec<String> {
        page_names(&Vec::from_iter(rows.iter().map(|&row| row.to_owned())))
    }

    #[test]
    fn no_two_names_are_the_same_file() {
        assert_eq!(
            names(&["kim/a.py", "lee\\a.py", "Kim/a.py", "kim_a.py", "kim_a.py-2"]),
            ["kim_a.py", "lee_a.py", "Kim_a.py-2", "kim_a.py-3", "kim_a.py-2-2"]
                .map(|stem| format!("{stem}.html"))
        );
        assert_eq!(names(&["한.c", "\u{1112}\u{1161}\u{11AB}.c"]), ["한.c.html", "한.c-2.html"]);
        assert!(names(&["\u{674E}.c", "\u{F9E1}.c"])[1].ends_with("-2.html"));
    }

    #[test]
    fn a_name_is_one_that_windows_allows() {
        assert_eq!(
            names(&["../a:b?<c>.py", "Con.py", "com1", "console.py", ".."]),
            ["a_b__c_.py.html", "_Con.py.html", "_com1.html", "console.py.html", "_.html"]
        );
        let long = &names(&[&format!("kim/{}/lee.py", "가".repeat(300))])[0];
        assert!(long.len() < 255 && long.starts_with("kim_") && long.ends_with("_lee.py.html"));
    }
}
