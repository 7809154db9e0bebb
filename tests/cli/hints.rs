//! `check --show`: what each level prints, in a terminal, in JSON, in a table and on a page.

use serde_json::json;

use super::*;

const RIGHT: &str = include_str!("../programs/right/restore.c");

/// The right program, with a text changed to another.
fn desk_with(old: &str, new: &str) -> Desk {
    let desk = Desk::new();
    assert!(RIGHT.contains(old), "no {old:?}");
    desk.write("study/a.c", RIGHT.replace(old, new));
    desk
}

/// The report on one line, so that it does not matter where its lines break.
fn report(desk: &Desk, flags: &[&str]) -> String {
    let output = desk.run(&[&["check", "study/a.c", "--no-save"], flags].concat(), "");
    assert_eq!(output.status, 1, "{output:#?}");
    Vec::from_iter(output.stdout.split_whitespace()).join(" ")
}

#[test]
fn the_verdict_alone_gives_no_board_away() {
    let desk = Desk::new();
    let check = |flags: &[&str]| desk.run(&[&["check", "-c", "echo 2"], flags].concat(), "");
    let text = check(&["--show", "verdict"]).stdout;
    let [verdict, "", offer] = Vec::from_iter(text.lines())[..] else { panic!("{text}") };
    assert!(verdict.starts_with("WA") && offer.ends_with("--show board"), "{text}");
    assert_eq!(check(&["--show", "verdict", "--json"]).json()["counterexample"], json!(null));
    assert!(!desk.path("test").exists());

    let found = check(&["--show", "board", "--json"]).json();
    assert_eq!(json!([found["counterexample"]["minimal"], found["pattern"]]), json!([true, null]));
    assert!(desk.path("test").exists());
}

#[test]
#[ignore = "needs a C compiler"]
fn a_compile_error_is_told_in_full_at_the_lowest_level() {
    let said = report(&desk_with("\"%d\"", "“%d”"), &["--show", "verdict"]);
    assert!(said.contains("error:") && said.contains("has a curly quote"), "{said}");
    assert!(!said.contains("--show"), "{said}");
}

#[test]
#[ignore = "needs a C compiler"]
fn what_was_watched_guesses_no_more_once_a_line_is_proved() {
    let desk = desk_with("*= 2", "*= 4");
    let [cause, line] = ["cause", "line"].map(|level| report(&desk, &["--show", level]));
    assert!(cause.contains("The cause may be") && cause.ends_with("--show line"), "{cause}");
    assert!(!cause.contains("Change line"), "{cause}");
    let order = ["failing board", "Change line 14, in push()", "--show fix", "makes a wrong move"];
    let places = order.map(|words| line.find(words).unwrap_or_else(|| panic!("{words}: {line}")));
    assert!(places.is_sorted() && !line.contains("The cause may be"), "{line}");
    assert!(!line.contains("*= 2"), "{line}");
}

#[test]
#[ignore = "needs Python"]
fn advice_on_shared_rows_waits_for_the_last_level() {
    let (desk, source) = (Desk::new(), include_str!("../programs/right/flags.py"));
    desk.write("a.py", source.replace("row[:] for", "row for"));
    let [cause, fix] = ["cause", "fix"].map(|level| {
        let said = desk.run(&["check", "a.py", "--no-save", "--show", level], "").stdout;
        Vec::from_iter(said.split_whitespace()).join(" ")
    });
    assert!(cause.contains("share their rows") && !cause.contains("a new copy of each"), "{cause}");
    assert!(fix.contains("a new copy of each row"), "{fix}");
}

#[test]
#[ignore = "needs a C compiler"]
fn the_change_is_drawn_as_text_in_a_terminal_and_on_a_page() {
    let desk = desk_with("depth == 5) {", "depth == 4) { // \x1b[2J</script>");
    let said = report(&desk, &["--show", "fix", "--html", "a.html"]);
    let [old, new] =
        [4, 5].map(|depth| format!("if (depth == {depth}) {{ // \\u{{1b}}[2J</script>"));
    assert!(said.contains(&format!("21 - {old} + {new}")) && !said.contains('\x1b'), "{said}");
    let page = desk.read("a.html");
    assert!(page.contains(r#""sign":"+""#) && page.matches("</script>").count() == 2);
}

#[test]
#[ignore = "needs a C compiler and patch"]
fn the_diff_of_the_json_patches_a_file_saved_on_korean_windows() {
    let saved = |depth: &str| {
        let text = RIGHT.trim_end().replace("depth == 5", depth).replace('\n', "\r\n");
        let (above, below) = text.split_once("saved[22][22];").unwrap();
        [above.as_bytes(), b"saved[22][22]; // \xC1\xA4\xB4\xE4", below.as_bytes()].concat()
    };
    let desk = Desk::new();
    desk.write("a.c", saved("depth == 4"));
    let fix =
        |level| desk.run(&["check", "a.c", "--json", "--show", level], "").json()["fix"].take();
    let steps = json!([{"kind": "depth", "lines": [21], "proof": "accepted"}]);
    assert_eq!(fix("line"), json!({"complete": true, "diff": null, "steps": steps}));

    desk.write("a.diff", fix("fix")["diff"].as_str().unwrap());
    let mut patch = Command::new("patch");
    let output = patch.args(["a.c", "a.diff"]).current_dir(&desk.folder).output().unwrap();
    assert_eq!(std::fs::read(desk.path("a.c")).unwrap(), saved("depth == 5"), "{output:?}");
}

#[test]
#[ignore = "needs a C compiler"]
fn a_table_follows_the_level() {
    let desk = desk_with("depth == 5", "depth == 4");
    let table = |level| desk.run(&["check", "study", "--show", level], "").stdout;
    let rows = [
        ("board", "prints 8 instead of 16 on a board of 3×3"),
        ("line", "four moves, not five: change line 21, in search()"),
    ];
    for (level, end) in rows {
        let table = table(level);
        assert!(table.trim_end().ends_with(end), "{table}");
    }
    assert!(!table("verdict").contains("instead"));
}
