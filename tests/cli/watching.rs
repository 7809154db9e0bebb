//! `check`, on right programs of different shapes that have one line changed.

use serde_json::json;
use slide2048_engine::{Board, Direction};

use super::*;

/// A text, what it is changed to, and the `stage/kind` that is then seen. A kind may be left out.
type Slip<'a> = (&'a str, &'a str, &'a str);

fn changed(file: &str, old: &str, new: &str) -> (Desk, u64) {
    let source = std::fs::read_to_string(project(&format!("tests/programs/right/{file}"))).unwrap();
    let (above, _) = source.rsplit_once(old).unwrap_or_else(|| panic!("no {old:?} in {file}"));
    let desk = Desk::new();
    desk.write(file, format!("{above}{new}{}", &source[above.len() + old.len()..]));
    (desk, 1 + above.matches('\n').count() as u64)
}

fn finds(file: &str, slips: &[Slip<'_>]) {
    for &(old, new, wanted) in slips {
        let (desk, line) = changed(file, old, new);
        let report = desk.run(&["check", file, "--json", "--no-save"], "").json();
        let (seen, context) = (&report["observed"], format!("{file}, {new:?}: {report}"));
        let text = |key: &str| seen[key].as_str().unwrap_or_default();
        assert!(format!("{}/{}", text("stage"), text("kind")).starts_with(wanted), "{context}");

        let [first, last] = ["first_line", "last_line"].map(|key| seen[key].as_u64().unwrap());
        let is_marked = seen["marked_lines"].as_array().unwrap().contains(&json!(line));
        let is_near = (first..=last).contains(&line) && last - first < 30;
        assert!(is_marked || is_near || text("stage") == "search", "line {line} of {context}");
        if text("stage") == "move" {
            let rows =
                |key: &str| serde_json::from_value::<Vec<Vec<u64>>>(seen[key].clone()).unwrap();
            let direction = text("direction").chars().next().and_then(Direction::from_letter);
            let right = Board::from_rows(rows("before")).unwrap().slide(direction.expect(&context));
            assert_ne!(right.to_rows(), rows("after"), "{context}");
        }
    }
}

#[test]
#[ignore = "needs Python"]
fn python() {
    finds(
        "flags.py",
        &[
            (" and (nr, nc) not in merged", "", "move/merged-twice"),
            ("merged.clear()", "pass", "move/"),
            ("[:: -across or 1]", "", "move/"),
            ("row[:] for", "row for", "search/"),
            ("depth == 5", "depth == 6", "search/too-many-moves"),
            ("in STEPS", "in STEPS[1:]", "search/never-played"),
            ("best = max(best, *", "best = max(0, *", "answer/"),
            ("c + across < size", "c + across <= size", "crash/index"),
        ],
    );
}

#[test]
#[ignore = "needs a C++ compiler"]
fn cpp() {
    finds(
        "sequences.cpp",
        &[
            ("!(may_merge &&", "!(!line.empty() &&", "move/merged-twice"),
            ("[c][n - 1 - r]", "[c][r]", "search/never-played"),
            ("game = start;", "", "search/other-board"),
            ("std::max(best,", "std::max(0,", "answer/"),
            ("may_merge && line", "line", "crash/"),
        ],
    );
}

#[test]
#[ignore = "needs a C compiler"]
fn c() {
    finds(
        "restore.c",
        &[
            ("*= 2", "+= 2", "move/not-a-tile"),
            ("memcpy(board, saved, sizeof board);", "", "search/other-board"),
            ("int saved", "static int saved", "search/other-board"),
            ("depth == 5", "depth == 4", "search/never-played"),
            ("c <= n", "c < n", "answer/"),
            ("search(depth + 1)", "search(depth)", "crash/endless-recursion"),
        ],
    );
}

#[test]
#[ignore = "needs a JDK"]
fn java() {
    finds(
        "Breadth.java",
        &[
            ("else to.cells[line][at]", "else to.cells[at][at]", "move/"),
            ("moves < 5", "moves < 3", "search/never-played"),
            ("Math.max(best, tile)", "tile", "answer/"),
            ("line < n", "line <= n", "crash/index"),
        ],
    );
}

#[test]
#[ignore = "needs Node.js"]
fn javascript() {
    finds(
        "flat.js",
        &[
            ("filled++)] *=", "filled)] *=", "move/merged-twice"),
            ("move(board, way)", "move(way ? board : move(board, 2), way)", "search/other-board"),
            ("way < 4", "way < 3", "search/never-played"),
            ("Math.max(best, search", "Math.min(best, search", "answer/"),
            ("left - 1", "left", "crash/endless-recursion"),
        ],
    );
}

#[test]
#[ignore = "needs Python"]
fn a_model_that_the_trace_contradicts_is_dropped() {
    let desk = Desk::new();
    let source = std::fs::read_to_string(project("examples/wrong.py")).unwrap();
    desk.write("main.py", &source);
    let mistakes =
        || desk.run(&["check", "main.py", "--json", "--no-save"], "").json()["mistakes"].take();
    assert_eq!(mistakes(), json!(["double-merge"]));
    let (desk, _) = changed("flags.py", "row[:] for", "row for");
    let report = desk.run(&["check", "flags.py", "--json", "--no-save"], "").json();
    assert!(!report["mistakes"].to_string().contains("merge"), "{report}");
}

#[test]
#[ignore = "needs Python"]
fn a_copy_that_prints_something_else_costs_only_the_observation() {
    let (desk, _) = changed(
        "flags.py",
        "print(best)",
        "print(best * 2 if 'probe' in repr(search.__code__) else best // 2)",
    );
    let report = desk.run(&["check", "flags.py", "--json", "--no-save"], "").json();
    assert_eq!(
        json!([report["verdict"], report["observed"], report["unobserved"]]),
        json!(["WA", null, "disturbed"])
    );
}

#[test]
#[ignore = "needs Python"]
fn a_quoted_line_stays_text() {
    let (desk, _) = changed("flags.py", "*= 2", "*= 4  # \x1b[2J\t</script>\u{202E}가");
    let report = desk.run(&["check", "flags.py", "--no-save", "--html", "a.html"], "").stdout;
    assert!(report.contains("\\u{1b}[2J") && !report.contains(['\x1b', '\u{202E}']), "{report}");
    assert_eq!(desk.read("a.html").matches("</script>").count(), 2);
}

#[test]
#[ignore = "needs a C++ compiler"]
fn int_may_be_redefined() {
    let (desk, _) = changed("sequences.cpp", "int n;", "#define int long long\nint n;");
    let source =
        desk.read("sequences.cpp").replace("int main", "signed main").replace("*= 2", "*= 4");
    desk.write("sequences.cpp", source);
    let report = desk.run(&["check", "sequences.cpp", "--json", "--no-save"], "").json();
    assert_eq!(report["observed"]["kind"], "doubled", "{report}");
}

#[test]
#[ignore = "needs a JDK"]
fn a_merge_that_fails_only_for_large_tiles_is_a_wrong_move() {
    let (desk, _) = changed(
        "Breadth.java",
        "if (tile == last) filled",
        "if ((Integer) tile == (Integer) last) filled",
    );
    let report = desk.run(&["check", "Breadth.java", "--no-save"], "").stdout;
    assert!(report.contains("wrong move") && report.contains("`Integer`"), "{report}");
}

#[test]
#[ignore = "needs a C compiler"]
fn a_line_is_said_to_have_never_run_only_if_it_did_not() {
    let report = |old, new| {
        changed("restore.c", old, new).0.run(&["check", "restore.c", "--no-save"], "").stdout
    };
    let skipped =
        report("search(depth + 1);", "if (memcmp(board, saved, sizeof board)) search(depth + 1);");
    assert!(skipped.contains("never ran") && !skipped.contains("sets the value"), "{skipped}");
    // The statements of this loop are in no trace.
    let ran = report("c <= n", "c < n");
    assert!(ran.contains("sets the value") && !ran.contains("never ran"), "{ran}");
}
