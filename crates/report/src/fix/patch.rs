//! A fix as a unified diff of the file as it was saved.

use slide2048_engine::decode;
use slide2048_judge::Fix;

use super::Change;
use super::diff::{Row, hunks, rows};

/// The lines on each side of a change, where they can be written.
const CONTEXT: usize = 3;
const BYTE_ORDER_MARK: &str = "\u{FEFF}";

/// All steps of a fix, for `patch`. It is not [`printable`](crate::printable).
///
/// Written as UTF-8, it applies to a file in UTF-8, and to one in a code page such as CP949 if all
/// the lines that it changes are ASCII.
pub fn unified_diff(fix: &Fix) -> String {
    let has_mark = fix.saved.starts_with(BYTE_ORDER_MARK.as_bytes());
    let mark = if has_mark { BYTE_ORDER_MARK } else { "" };
    let (old, new) = (format!("{mark}{}", decode(&fix.saved)), format!("{mark}{}", fix.changed));
    let rows = rows(&old, &new);

    // In a code page only ASCII has the same bytes. `patch` wants equal context on both sides.
    let is_utf8 = old.as_bytes() == fix.saved;
    let matches = |hunk: &&[Row<'_>]| is_utf8 || hunk.iter().all(|row| row.text.is_ascii());
    let fits = |&context: &usize| hunks(&rows, context).iter().all(matches);
    let context = (0..=CONTEXT).rev().find(fits).unwrap_or(CONTEXT);

    let header = format!("--- {}\n+++ {}\n", path("a", &fix.file), path("b", &fix.file));
    header + &String::from_iter(hunks(&rows, context).into_iter().map(hunk))
}

/// `patch` ends a name at a space, unless it is quoted as in C.
fn path(folder: &str, file: &str) -> String {
    let is_special = |one: char| one.is_ascii_control() || ['"', '\\'].contains(&one);
    if !file.contains(|one| one == ' ' || is_special(one)) {
        return format!("{folder}/{file}");
    }
    let escaped = |one: char| match is_special(one) {
        true => format!("\\{:03o}", u32::from(one)),
        false => one.to_string(),
    };
    format!("\"{folder}/{}\"", String::from_iter(file.chars().map(escaped)))
}

fn hunk(rows: &[Row<'_>]) -> String {
    // An empty range is given by the line above it.
    let range = |side: usize, absent: Change| {
        let count = rows.iter().filter(|row| row.change != absent).count();
        format!("{},{count}", rows[0].before[side] + count.min(1))
    };
    let line = |row: &Row<'_>| {
        let end = if row.text.ends_with('\n') { "" } else { "\n\\ No newline at end of file\n" };
        format!("{}{}{end}", row.change.sign(), row.text)
    };
    let header = format!("@@ -{} +{} @@\n", range(0, Change::Added), range(1, Change::Removed));
    header + &String::from_iter(rows.iter().map(line))
}

#[cfg(test)]
mod tests {
    use std::fs;
    use std::process::Command;

    use super::*;

    /// The diff from `saved` to its text with each `old` made `new`.
    fn diff(file: &str, saved: &[u8], old: &str, new: &str) -> String {
        let source = decode(saved).into_owned();
        let (file, saved, changed) = (file.into(), saved.into(), source.replace(old, new));
        assert_ne!(source, changed);
        unified_diff(&Fix { file, saved, source, changed, steps: Vec::new(), still_fails: false })
    }

    /// The file after the real `patch`, which must find each hunk exactly where the diff puts it.
    fn patched(file: &str, saved: &[u8], diff: &str) -> Option<Vec<u8>> {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join(file), saved).unwrap();
        fs::write(folder.path().join("diff"), diff).unwrap();
        let mut patch = Command::new("patch");
        patch.args(["-p1", "--force", "--fuzz=0", "-i", "diff"]).env("LC_ALL", "C");
        let output = patch.current_dir(&folder).output().unwrap();
        let is_exact = !String::from_utf8_lossy(&output.stdout).contains("offset");
        (output.status.success() && is_exact).then(|| fs::read(folder.path().join(file)).unwrap())
    }

    #[test]
    fn it_is_a_unified_diff() {
        let diff = diff("a.py", b"1\n2\n3\n4\n5\n6", "5", "five\nmore");
        let hunk =
            "@@ -2,5 +2,6 @@\n 2\n 3\n 4\n-5\n+five\n+more\n 6\n\\ No newline at end of file\n";
        assert_eq!(diff, format!("--- a/a.py\n+++ b/a.py\n{hunk}"));
    }

    #[test]
    #[ignore = "needs patch"]
    fn patch_applies_it_to_the_file_as_it_was_saved() {
        let cp949: &[u8] = b"# \xC1\xA4\xB4\xE4";
        let [mark, korean] = [BYTE_ORDER_MARK, "# 정답"].map(str::as_bytes);
        let encodings: [(&[u8], &[u8]); 3] = [(b"", korean), (mark, korean), (b"", cp949)];
        for (mark, comment) in encodings {
            for (end, is_ended) in [("\n", true), ("\r\n", true), ("\n", false), ("\r\n", false)] {
                let file = |old: &str, new: &str| {
                    let text = "first$#$a$b$c$same$d$e$f$g$h$i$j$#$same$k$last".to_owned();
                    let text = (text + if is_ended { "$" } else { "" }).replace(old, new);
                    let text = text.replace('$', end);
                    [mark, &Vec::from_iter(text.split('#').map(str::as_bytes)).join(comment)]
                        .concat()
                };
                let changes = [
                    ("first", "1st"),
                    ("first", "top$first"),
                    ("first$", ""),
                    ("b$", "b$below$"),
                    ("j$", "j$below$"),
                    ("same", "one$two"),
                    ("same$", ""),
                    ("last", "end"),
                    ("last", "last$more"),
                ];
                for (old, new) in changes {
                    let saved = file("", "");
                    let diff = diff("a.py", &saved, &old.replace('$', end), &new.replace('$', end));
                    assert_eq!(patched("a.py", &saved, &diff), Some(file(old, new)), "{diff:?}");
                }
            }
        }
    }

    #[test]
    #[ignore = "needs patch"]
    fn patch_finds_a_file_of_any_name() {
        let names = ["내 풀이 (1).py", "풀이.py", "a\"b\\c\t.py"];
        for name in &names[..if cfg!(unix) { 3 } else { 2 }] {
            let diff = diff(name, b"a\n", "a", "b");
            assert_eq!(patched(name, b"a\n", &diff), Some(b"b\n".into()), "{diff}");
        }
    }

    #[test]
    #[ignore = "needs patch"]
    fn a_changed_line_with_korean_in_cp949_needs_the_file_in_utf8() {
        let saved = b"a\nb # \xC1\xA4\xB4\xE4\n";
        let diff = diff("a.py", saved, "b", "c");
        assert_eq!(patched("a.py", saved, &diff), None);
        assert_eq!(patched("a.py", decode(saved).as_bytes(), &diff), Some("a\nc # 정답\n".into()));
    }

    #[test]
    #[ignore = "needs patch"]
    fn a_cr_alone_ends_no_line_for_patch() {
        let (saved, source, changed) = (b"a\rb\r".to_vec(), "a\nb\n".into(), "a\nc\n".into());
        let (file, steps) = ("a.py".into(), Vec::new());
        let fix = Fix { file, saved, source, changed, steps, still_fails: false };
        assert_eq!(patched("a.py", &fix.saved, &unified_diff(&fix)), Some(fix.changed.into()));
    }
}
