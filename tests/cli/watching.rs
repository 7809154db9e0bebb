//! `check`, on right programs of different shapes that have one line changed, and watching
//! on those programs as they are.

use serde_json::json;
use slide2048_engine::{Board, Direction};
use slide2048_watch::{
    Batch, Code, Language, Probed, Request, TRACE_FILE, Unseen, probe_files, watch,
};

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
        let report = desk.run(&["check", file, "--json", "--no-save", "--show=cause"], "").json();
        let (seen, context) = (&report["observed"], format!("{file}, {new:?}: {report}"));
        let text = |key: &str| seen[key].as_str().unwrap_or_default();
        assert!(format!("{}/{}", text("stage"), text("kind")).starts_with(wanted), "{context}");

        let [first, last] = ["first_line", "last_line"].map(|key| seen[key].as_u64().unwrap());
        let is_marked = seen["marked_lines"].as_array().unwrap().contains(&json!(line));
        let is_near = (first..=last).contains(&line) && last - first < 30;
        assert!(is_marked || is_near, "line {line} of {context}");
        if text("stage") == "move" && !["same-way", "wrong-rotation"].contains(&text("kind")) {
            let rows =
                |key: &str| serde_json::from_value::<Vec<Vec<u64>>>(seen[key].clone()).unwrap();
            let direction = text("direction").chars().next().and_then(Direction::from_letter);
            let right = Board::from_rows(rows("before")).unwrap().slide(direction.expect(&context));
            assert_ne!(right.to_rows(), rows("after"), "{context}");
        }
    }
}

/// A text, what it is changed to, the kind that is then seen, and how each marked line starts.
type SearchSlip<'a> = (&'a str, &'a str, &'a str, &'a [&'a str]);

/// A fault of the search shows all of it, from the first of `lines` to the last.
fn finds_in_search(file: &str, lines: [u64; 2], slips: &[SearchSlip<'_>]) {
    for &(old, new, kind, starts) in slips {
        let (desk, _) = changed(file, old, new);
        let report = desk.run(&["check", file, "--json", "--no-save", "--show=cause"], "").json();
        let (seen, context) = (&report["observed"], format!("{file}, {new:?}: {report}"));
        assert_eq!(
            json!([seen["stage"], seen["kind"], [seen["first_line"], seen["last_line"]]]),
            json!(["search", kind, lines]),
            "{context}"
        );
        let (source, marked) = (desk.read(file), seen["marked_lines"].as_array().unwrap());
        assert_eq!(marked.len(), starts.len(), "{context}");
        for (number, start) in marked.iter().zip(starts) {
            let line = source.lines().nth(number.as_u64().unwrap() as usize - 1).unwrap();
            assert!(line.trim().starts_with(start), "{line:?} is marked in {context}");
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
            ("best = max(best, *", "best = max(0, *", "answer/"),
            ("c + across < size", "c + across <= size", "crash/index"),
        ],
    );
    finds_in_search(
        "flags.py",
        [24, 33],
        &[
            ("row[:] for", "row for", "never-played", &["moved = [row for", "move(moved"]),
            ("depth == 5", "depth == 6", "too-many-moves", &["if depth == 6"]),
            ("in STEPS", "in STEPS[1:]", "never-played", &["for down, across in"]),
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
            ("std::max(best,", "std::max(0,", "answer/"),
            ("may_merge && line", "line", "crash/"),
            ("[c][n - 1 - r]", "[c][r]", "move/same-way"),
            ("[c][n - 1 - r]", "[c][n - 1 - c]", "move/wrong-rotation"),
        ],
    );
    finds_in_search(
        "sequences.cpp",
        [32, 47],
        &[("game = start;", "", "other-board", &["game.push()"])],
    );
}

#[test]
#[ignore = "needs a C compiler"]
fn c() {
    finds(
        "restore.c",
        &[
            ("*= 2", "+= 2", "move/not-a-tile"),
            ("c <= n", "c < n", "answer/"),
            ("search(depth + 1)", "search(depth)", "crash/endless-recursion"),
        ],
    );
    let dropping = "int moved[22][22]; memcpy(moved, board, sizeof board); \
        if (way == 3) memcpy(board, saved, sizeof board); search(depth + 1);";
    finds_in_search(
        "restore.c",
        [19, 38],
        &[
            (
                "memcpy(board, saved, sizeof board);",
                "",
                "other-board",
                &["if (way == 1)", "for (int i = 1;"],
            ),
            ("int saved", "static int saved", "other-board", &["memcpy(saved", "for (int i = 1;"]),
            ("depth == 5", "depth == 4", "too-few-moves", &["if (depth == 4)"]),
            ("search(depth + 1);", dropping, "unused-move", &["int moved"]),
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
            ("Math.max(best, tile)", "tile", "answer/"),
            ("line < n", "line <= n", "crash/index"),
        ],
    );
    finds_in_search(
        "Breadth.java",
        [32, 44],
        &[("moves < 5", "moves < 3", "too-few-moves", &["for (int way"])],
    );
}

#[test]
#[ignore = "needs Node.js"]
fn javascript() {
    finds(
        "flat.js",
        &[
            ("filled++)] *=", "filled)] *=", "move/merged-twice"),
            ("Math.max(best, search", "Math.min(best, search", "answer/"),
            ("left - 1", "left", "crash/endless-recursion"),
        ],
    );
    let twice = "move(way ? board : move(board, 2), way)";
    finds_in_search(
        "flat.js",
        [23, 27],
        &[
            ("move(board, way)", twice, "other-board", &["for (let way"]),
            ("way < 4", "way < 3", "never-played", &["for (let way"]),
        ],
    );
}

#[test]
#[ignore = "needs Python"]
fn a_model_that_the_trace_contradicts_is_dropped() {
    let desk = Desk::new();
    let source = std::fs::read_to_string(project("examples/wrong.py")).unwrap();
    desk.write("main.py", &source);
    let mistakes = || {
        desk.run(&["check", "main.py", "--json", "--no-save", "--show=cause"], "").json()["mistakes"].take()
    };
    assert_eq!(mistakes(), json!(["double-merge"]));
    let (desk, _) = changed("flags.py", "row[:] for", "row for");
    let report = desk.run(&["check", "flags.py", "--json", "--no-save", "--show=cause"], "").json();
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
    let report = desk.run(&["check", "flags.py", "--json", "--no-save", "--show=cause"], "").json();
    assert_eq!(
        json!([report["verdict"], report["observed"], report["unobserved"]]),
        json!(["WA", null, "disturbed"])
    );
}

#[test]
#[ignore = "needs Python"]
fn a_quoted_line_stays_text() {
    let (desk, _) = changed("flags.py", "*= 2", "*= 4  # \x1b[2J\t</script>\u{202E}가");
    let report = desk
        .run(&["check", "flags.py", "--no-save", "--show=cause", "--html", "a.html"], "")
        .stdout;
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
    let report =
        desk.run(&["check", "sequences.cpp", "--json", "--no-save", "--show=cause"], "").json();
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
    let report = desk.run(&["check", "Breadth.java", "--no-save", "--show=cause"], "").stdout;
    assert!(report.contains("wrong move") && report.contains("`Integer`"), "{report}");
}

#[test]
#[ignore = "needs a C compiler"]
fn a_line_is_said_to_have_never_run_only_if_it_did_not() {
    let report = |old, new| {
        changed("restore.c", old, new)
            .0
            .run(&["check", "restore.c", "--no-save", "--show=cause"], "")
            .stdout
    };
    let skipped =
        report("search(depth + 1);", "if (memcmp(board, saved, sizeof board)) search(depth + 1);");
    assert!(skipped.contains("never ran") && !skipped.contains("sets the value"), "{skipped}");
    // The statements of this loop are in no trace.
    let ran = report("c <= n", "c < n");
    assert!(ran.contains("can set the value") && !ran.contains("never ran"), "{ran}");
}

fn unobserved(desk: &Desk, program: &[&str]) -> Value {
    let report =
        desk.run(&[&["check", "--json", "--no-save", "--show=cause"], program].concat(), "").json();
    assert_eq!(report["observed"], json!(null));
    report["unobserved"].clone()
}

#[test]
fn a_command_has_no_probe() {
    assert_eq!(unobserved(&Desk::new(), &["-c", "echo 0"]), "no-probe");
}

#[test]
#[ignore = "needs a C compiler"]
fn the_report_says_why_nothing_was_seen() {
    let clashing = "double slide2048_site;\n#define printf(format, best) puts(\"0\")\nint n,";
    // This loop fills the trace, on any computer.
    let long = "search(0); for (int i = 0; n == 1 && i < 2000000; i++) best = 0;";
    for (old, new, reason) in [
        ("int n,", clashing, "not-built"),
        ("search(0);", long, "too-long"),
        ("return 0;", "return 1;", "nothing-wrong"),
    ] {
        assert_eq!(unobserved(&changed("restore.c", old, new).0, &["restore.c"]), reason);
    }
    for (cell, reason) in [("tile", "no-board"), ("board[i / n][i % n]", "no-steps")] {
        let desk = Desk::new();
        let source = r#"#include <stdio.h>
            int n, tile, board[20][20];
            int main(void) {
                scanf("%d", &n);
                for (int i = 0; i < n * n; i++) scanf("%d", &CELL);
                puts("0");
            }"#;
        desk.write("main.c", source.replace("CELL", cell));
        assert_eq!(unobserved(&desk, &["main.c"]), reason);
    }
}

/// Runs a command in the desk's folder, and gives what it printed, and its error output if it failed.
fn output_of(desk: &Desk, line: &str, input: &str) -> (String, Option<String>) {
    let mut words = line.split(' ');
    let program = words.next().unwrap();
    let program = program.strip_prefix("./").map_or(program.into(), |own| desk.path(own));
    desk.write("input", input);
    let input = std::fs::File::open(desk.path("input")).unwrap();
    let mut command = Command::new(program);
    let output = command.args(words).current_dir(&desk.folder).stdin(input).output().unwrap();
    let errors = (!output.status.success()).then(|| String::from_utf8_lossy(&output.stderr).into());
    (String::from_utf8(output.stdout).unwrap(), errors)
}

/// Watches a right program as if it had failed. `check` never does, so the copy is built here.
fn is_never_accused(path: &str, language: Language) {
    let (desk, file) = (Desk::new(), path.rsplit('/').next().unwrap());
    let code = Code::new(language, &std::fs::read_to_string(project(path)).unwrap());
    desk.write(file, code.probed());
    for (name, text) in probe_files(language) {
        // A slow computer must not cut the trace short.
        desk.write(name, text.replace("MOST_SECONDS = 2", "MOST_SECONDS = 2000"));
    }
    let with_probe = format!("-w -include probe/probe.h {file} probe/probe.c -o copy.exe");
    let (build, start) = match language {
        Language::C => (Some(format!("gcc -std=gnu11 {with_probe}")), "./copy.exe".into()),
        Language::Cpp => (Some(format!("g++ -std=gnu++17 {with_probe}")), "./copy.exe".into()),
        Language::Java => {
            (Some(format!("javac {file}")), format!("java -cp . {}", file.replace(".java", "")))
        }
        Language::JavaScript => (None, format!("node --require ./probe/probe.cjs {file}")),
        Language::Python => (None, format!("python3 probe/probe.py {file}")),
        Language::Rust => panic!("Rust has no probe"),
    };
    if let Some(line) = build {
        assert_eq!(output_of(&desk, &line, "").1, None, "{line}");
    }
    let mut traced = 0;
    let mut run = |request: &Request| {
        let board = &request.board;
        desk.write(TRACE_FILE, request.header());
        let rows = board
            .to_rows()
            .into_iter()
            .map(|row| Vec::from_iter(row.iter().map(u64::to_string)).join(" ") + "\n");
        let input = format!("{}\n{}", board.width(), String::from_iter(rows));
        let printed = output_of(&desk, &start, &input).0.trim().parse().ok();
        assert!(printed.is_some() || !request.is_plain(), "{path}: {request:?}");
        traced += 1;
        Ok(Probed { trace: desk.read(TRACE_FILE), printed })
    };
    let board = Board::from_rows([[2, 2], [4, 8]]).unwrap();
    let seen = watch(&code, &board, 5, &mut |requests| Batch {
        runs: requests.iter().map(&mut run).collect(),
        has_time: true,
    });
    assert!(matches!(seen, Err(Unseen::NothingWrong)), "{path}: {seen:?}");
    assert_eq!(
        traced, 5,
        "this board, three that show a program's shape, and one that tests its moves"
    );
}

#[test]
#[ignore = "needs Python"]
fn right_python_is_never_accused() {
    is_never_accused("tests/programs/right/flags.py", Language::Python);
    is_never_accused("examples/ten-moves/step1_five_moves.py", Language::Python);
}

#[test]
#[ignore = "needs a C++ compiler"]
fn right_cpp_is_never_accused() {
    is_never_accused("tests/programs/right/sequences.cpp", Language::Cpp);
    is_never_accused("examples/ten-moves/step1_five_moves.cpp", Language::Cpp);
}

#[test]
#[ignore = "needs a C compiler"]
fn right_c_is_never_accused() {
    is_never_accused("tests/programs/right/restore.c", Language::C);
}

#[test]
#[ignore = "needs a JDK"]
fn right_java_is_never_accused() {
    is_never_accused("tests/programs/right/Breadth.java", Language::Java);
}

#[test]
#[ignore = "needs Node.js"]
fn right_javascript_is_never_accused() {
    is_never_accused("tests/programs/right/flat.js", Language::JavaScript);
}
