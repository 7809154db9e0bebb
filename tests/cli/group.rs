//! Checking several programs at once.

use serde_json::json;

use super::*;

const RIGHT: &str = include_str!("../../examples/submission.rs");
const BROKEN: &str = "fn main() { missing }";

fn lines(output: &Output) -> Vec<Value> {
    output.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn column(output: &Output, key: &str) -> Value {
    lines(output).iter().map(|line| line[key].clone()).collect()
}

/// Runs with no compiler in reach, so that each file gets its row at once.
fn without_tools(desk: &Desk, args: &[&str]) -> Output {
    desk.finish(desk.command(args).env("PATH", desk.path("nowhere")).spawn().unwrap())
}

/// The files that get a row.
fn listed(desk: &Desk, arguments: &[&str]) -> Vec<String> {
    let output = without_tools(desk, &[&["check", "--json"], arguments].concat());
    lines(&output).iter().map(|line| line["file"].as_str().unwrap().replace('\\', "/")).collect()
}

#[test]
fn every_file_has_its_line_with_the_same_keys() {
    let desk = Desk::new();
    desk.write("right.rs", RIGHT);
    desk.write("broken.rs", BROKEN);
    desk.write("empty/README.md", "");
    let files = ["gone.py", "broken.rs", "main.go", "empty", "right.rs"];
    let output = desk.run(&[&["check", "--json"], &files[..]].concat(), "");
    assert_eq!(output.says("cannot read gone.py").says("1 of 5 accepted, 3 not judged").status, 2);
    assert_eq!(column(&output, "file"), json!(files));
    assert_eq!(column(&output, "verdict"), json!([null, "CE", null, null, "AC"]));
    assert_eq!(
        column(&output, "error"),
        json!(["unreadable", null, "unknown-language", "no-sources", null])
    );
    let lines = lines(&output);
    let keys = |line: &Value| Vec::from_iter(line.as_object().unwrap().keys().cloned());
    assert!(lines.iter().all(|line| keys(line) == keys(&lines[0])));
    let (broken, right) = (&lines[1], &lines[4]);
    assert!(broken["cpu_seconds"].is_null() && right["cpu_seconds"].is_f64());
    assert_eq!(right["tests"], right["tests_run"]);
    if cfg!(target_os = "linux") {
        assert!((1..100).contains(&right["memory_mib"].as_u64().unwrap()));
    }
}

#[test]
fn a_source_that_was_saved_as_text_gets_a_row() {
    let desk = Desk::new();
    desk.write("study/notes.txt", "");
    desk.write("study/kim.cpp.txt", "");
    let table = without_tools(&desk, &["check", "study"]).stdout;
    assert!(table.contains("remove .txt") && !table.contains("notes"), "{table}");
}

#[test]
fn no_member_is_judged_on_another_members_counterexample() {
    let desk = Desk::new();
    // It is wrong only on a board that is not in the suite.
    let odd = RIGHT.replace(
        "let mut best = 0;",
        "let mut best = 4096 * (numbers == [2, 8, 512, 32, 2]) as u32;",
    );
    desk.write("study/a.rs", RIGHT.replace("MOVES: u32 = 5", "MOVES: u32 = 4"));
    desk.write("study/b.rs", odd);
    desk.write("test/counterexample-k5-1.in", "2\n8 512\n32 2\n");
    let output = desk.run(&["check", "study", "--html", "page.html"], "");
    let rows = Vec::from_iter(output.stdout.lines());
    assert!(rows[1].starts_with("a.rs  WA ") && rows[1].contains("four moves, not five"));
    assert!(rows[2].starts_with("b.rs  AC ") && rows.len() == 3, "{output:#?}");
    assert_eq!((output.status, desk.path("test").read_dir().unwrap().count()), (1, 1));
    assert!(desk.read("page.html").contains("WA  Wrong answer"));

    // The leader's own cases are for everyone.
    desk.write("test/tricky.in", desk.read("test/counterexample-k5-1.in"));
    assert_eq!(
        desk.run(&["check", "--json", "study/b.rs", "./study/b.rs"], "").json()["verdict"],
        "WA"
    );
}

#[test]
fn a_folder_is_searched_for_programs_only() {
    let desk = Desk::new();
    let script = "print(input())";
    let programs = [
        ("choi.kt", ""),
        ("han/Main.java", "class Main { Board b; void main() {} class Solution {} }"),
        ("han/Solution.java", "class Solution {}"),
        ("kim/main.py", "import lee\nfrom lib.moves import solve\nprint(solve(input()))"),
        ("kim/other/lee.py", script),
        ("moves.py", "def solution(board): pass"),
        ("park/main.CPP", "#include \"board.h\"\nint main() {}"),
    ];
    let others = [
        ("han/Board.java", "class Board {}"),
        ("han/module-info.java", ""),
        ("kim/lib/__init__.py", ""),
        ("kim/lib/moves.py", "def solve(text): print(text)"),
        ("kim/env/pyvenv.cfg", ""),
        ("kim/env/tool.py", script),
        ("park/board.h", ""),
        ("park/board.cpp", "int slide() {}"),
        ("park/build/probe.c", "int main() {}"),
        (".git/hook.py", script),
        ("._moves.py", ""),
        ("README.md", ""),
    ];
    programs.iter().chain(&others).for_each(|(name, text)| desk.write(name, text));
    assert_eq!(listed(&desk, &["."]), programs.map(|(name, _)| name));
    without_tools(&desk, &["check", "."]).says("Board.java").says("board.cpp").says("build");
    // What is named is judged, and once.
    assert_eq!(
        listed(&desk, &["park/board.cpp", "park", "./park/main.CPP", "park/build"]),
        ["park/board.cpp", "park/main.CPP", "park/build/probe.c"]
    );
}

#[test]
#[cfg(unix)]
fn links_and_pipes_cannot_trap_the_search() {
    let desk = Desk::new();
    desk.write("study/a.py", "");
    desk.write("outside.py", "");
    for (target, name) in [("..", "up"), (".", "here"), ("a.py", "b.py"), ("c.py", "c.py")] {
        std::os::unix::fs::symlink(target, desk.path("study").join(name)).unwrap();
    }
    assert!(Command::new("mkfifo").arg(desk.path("study/d.py")).status().unwrap().success());
    assert_eq!(listed(&desk, &["study"]), ["study/a.py", "study/c.py"]);
}

#[test]
fn wildcards_work_without_a_shell() {
    let desk = Desk::new();
    for name in ["b.py", "a.py", ".c.py", "kim/main.c", "lee/main.c", "lee/old.c"] {
        desk.write(name, "");
    }
    assert_eq!(
        listed(&desk, &["*.py", "*/main.c", "*.java"]),
        ["a.py", "b.py", "kim/main.c", "lee/main.c", "*.java"]
    );
    desk.run(&["check", "*.java"], "").is(2, "").says("*.java");
}

#[test]
fn the_table_lines_up_with_korean_names() {
    let desk = Desk::new();
    // The last is how macOS spells 한.
    for name in ["a.go", "김철수.go", "\u{1112}\u{1161}\u{11AB}.go"] {
        desk.write(&format!("study/{name}"), "");
    }
    let output = desk.run(&["check", "study", "--locale", "ko"], "");
    let starts =
        output.stdout.lines().map(|line| line.split_inclusive(['-', '과']).next().unwrap());
    assert_eq!(
        Vec::from_iter(starts),
        ["파일       결과", "a.go       -", "\u{1112}\u{1161}\u{11AB}.go      -", "김철수.go  -"]
    );
}

#[test]
fn an_empty_folder_is_an_error() {
    run(&["check", ".", "--json"], "").is(2, "").says("no source file");
}

#[test]
fn the_page_never_takes_the_place_of_a_source() {
    let desk = Desk::new();
    for (name, text) in [("a.py", "mine"), ("empty.py", ""), ("notes.html", "mine")] {
        desk.write(name, text);
        desk.run(&["check", "--html", name, ".", "notes.html"], "").is(2, "").says(name);
        assert_eq!(desk.read(name), text);
    }
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink("a.py", desk.path("link.html")).unwrap();
        desk.run(&["check", "x.py", "y.py", "--html", "link.html"], "").is(2, "");
        assert_eq!(desk.read("a.py"), "mine");
    }
}

#[test]
#[ignore = "needs Python and gcc"]
fn the_last_column_says_where_each_goes_wrong() {
    let desk = Desk::new();
    let programs = [
        ("a.c", "int main(void) { for (;;); }", "stays in a loop: main(), line 1"),
        ("b.c", "int main(void) { return x; }", "b.c:1:25: error: "),
        ("c.py", "def f():\n    return [][0]\n\n\nf()", "index out of range: f(), line 2"),
        ("d.py", include_str!("../../examples/typo.py"), "wrong move down: down(), lines 28-34"),
    ];
    programs.iter().for_each(|(name, text, _)| desk.write(name, text));
    let output = desk.run(&["check", ".", "--show=cause"], "");
    assert_eq!((output.status, output.stdout.lines().count()), (1, 5), "{output:#?}");
    for (row, (name, _, trouble)) in output.stdout.lines().skip(1).zip(programs) {
        assert!(row.starts_with(name) && row.contains(trouble), "{row}");
    }
    assert!(output.stdout.contains(" >1 s "));
}
