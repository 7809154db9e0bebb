//! `check --show`: what each level prints, in a terminal, in JSON, in a table and on a page.

use serde_json::json;

use super::*;

const TYPO: &str = include_str!("../../examples/typo.py");
const FLAGS: &str = include_str!("../programs/right/flags.py");

fn desk_with(source: &str) -> Desk {
    let desk = Desk::new();
    desk.write("study/a.py", source);
    desk
}

/// The report on one line, so that it does not matter where its lines break.
fn report(desk: &Desk, flags: &[&str]) -> String {
    let output = desk.run(&[&["check", "study/a.py", "--no-save"], flags].concat(), "");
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
#[ignore = "needs Python"]
fn a_compile_error_is_told_in_full_at_the_lowest_level() {
    let said = report(&desk_with("print(\u{A0}1)\n"), &["--show", "verdict"]);
    assert!(said.contains("SyntaxError") && said.contains("<U+00A0>"), "{said}");
    assert!(!said.contains("--show"), "{said}");
}

#[test]
#[ignore = "needs Python"]
fn what_was_watched_guesses_no_more_once_a_line_is_proved() {
    let desk = desk_with(TYPO);
    let [cause, line] = ["cause", "line"].map(|level| report(&desk, &["--show", level]));
    assert!(cause.contains("The cause may be") && cause.ends_with("--show line"), "{cause}");
    assert!(!cause.contains("Change line"), "{cause}");
    let order = ["failing board", "Change line 33, in down()", "--show fix", "makes a wrong move"];
    let places = order.map(|words| line.find(words).unwrap_or_else(|| panic!("{words}: {line}")));
    assert!(places.is_sorted() && !line.contains("The cause may be"), "{line}");
    assert!(!line.contains("[column] = tiles"), "{line}");
}

#[test]
#[ignore = "needs Python"]
fn advice_on_shared_rows_waits_for_the_last_level() {
    let desk = desk_with(&FLAGS.replace("row[:] for", "row for"));
    let [cause, fix] = ["cause", "fix"].map(|level| report(&desk, &["--show", level]));
    assert!(cause.contains("share their rows") && !cause.contains("a new copy of each"), "{cause}");
    assert!(fix.contains("a new copy of each row"), "{fix}");
}

#[test]
#[ignore = "needs Python"]
fn the_change_is_drawn_as_text_in_a_terminal_and_on_a_page() {
    let desk = desk_with(&TYPO.replace("= tiles[row]\n", "= tiles[row]  # \x1b[2J</script>\n"));
    let said = report(&desk, &["--show", "fix", "--html", "a.html"]);
    let [old, new] = ["row", "column"].map(|index| {
        format!("moved[size - 1 - row][{index}] = tiles[row] # \\u{{1b}}[2J</script>")
    });
    assert!(said.contains(&format!("33 - {old} + {new}")) && !said.contains('\x1b'), "{said}");
    let page = desk.read("a.html");
    assert!(page.contains(r#""sign":"+""#) && page.matches("</script>").count() == 2);
}

#[test]
#[ignore = "needs Python and patch"]
fn the_diff_of_the_json_patches_a_file_saved_on_korean_windows() {
    let saved = |text: &str| {
        let text = text.trim_end().replace("    return moved", "    return moved  # @");
        let parts = Vec::from_iter(text.split('@').map(|part| part.replace('\n', "\r\n")));
        Vec::from_iter(parts.iter().map(String::as_bytes)).join(&b"\xC1\xA4\xB4\xE4"[..])
    };
    let desk = Desk::new();
    desk.write("a.py", saved(TYPO));
    let fix =
        |level| desk.run(&["check", "a.py", "--json", "--show", level], "").json()["fix"].take();
    let (mut line, whole) = (fix("line"), fix("fix"));
    assert!(line["steps"][0]["kind"].take().is_string(), "{line}");
    let steps = json!([{"kind": null, "lines": [33], "proof": "accepted"}]);
    assert_eq!(line, json!({"complete": true, "diff": null, "steps": steps}));

    desk.write("a.diff", whole["diff"].as_str().unwrap());
    let mut patch = Command::new("patch");
    assert!(patch.args(["a.py", "a.diff"]).current_dir(&desk.folder).status().unwrap().success());
    let right = TYPO.replace("[size - 1 - row][row]", "[size - 1 - row][column]");
    assert_eq!(std::fs::read(desk.path("a.py")).unwrap(), saved(&right));
}

#[test]
#[ignore = "needs Python"]
fn a_table_follows_the_level() {
    let desk = desk_with(TYPO);
    let table = |level| desk.run(&["check", "study", "--show", level], "").stdout;
    let rows = [
        ("board", "instead of 8 on a board of 3×3"),
        ("line", "wrong move down: change line 33, in down()"),
    ];
    for (level, end) in rows {
        let table = table(level);
        assert!(table.trim_end().ends_with(end), "{table}");
    }
    assert!(!table("verdict").contains("instead"));
}
