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

fn write_all(desk: &Desk, names: &str) {
    names.split_whitespace().for_each(|name| desk.write(name, "print(input())"));
}

/// The first and the last column of each row.
fn rows(output: &Output) -> Vec<(String, &str)> {
    let rows = output.stdout.lines().skip(1);
    rows.map(|row| {
        (row.split("  ").next().unwrap().replace('\\', "/"), row.rsplit("  ").next().unwrap())
    })
    .collect()
}

fn names(output: &Output) -> Vec<String> {
    rows(output).into_iter().map(|(name, _)| name).collect()
}

fn files_in(desk: &Desk, folder: &str) -> Vec<String> {
    let files = desk.path(folder).read_dir().unwrap();
    let mut names =
        Vec::from_iter(files.map(|file| file.unwrap().file_name().into_string().unwrap()));
    names.sort();
    names
}

#[test]
fn whatever_a_member_hands_in_gets_a_row_that_says_what_to_do() {
    let desk = Desk::new();
    write_all(
        &desk,
        "ahn.zip bae/code.md cho/README.md choi.hwp do.png gu han.exe jo.class kim.go",
    );
    write_all(&desk, "ko.sln lee/1.png lee/2.png min.lua na/input.txt week1/oh.go week1/park.pdf");
    std::fs::create_dir(desk.path("moon")).unwrap();
    let expected = [
        ("ahn.zip", "unpack it"),
        ("bae/code.md", "a document; save the code"),
        ("cho/README.md", "a document"),
        ("choi.hwp", "a document"),
        ("do.png", "a picture"),
        ("gu", "no ending"),
        ("han.exe", "a compiled file"),
        ("jo.class", "a compiled file"),
        ("kim.go", "unknown language"),
        ("ko.sln", "project file"),
        ("lee", "no source file found among 1.png, 2.png"),
        ("min.lua", "unknown ending"),
        ("moon", "no source file"),
        ("na", "no source file"),
        ("week1/oh.go", "unknown language"),
        ("week1/park.pdf", "a document"),
    ];
    let output = desk.run(&["check", "."], "");
    assert_eq!(names(&output), expected.map(|(name, _)| name));
    for ((name, row), (_, reason)) in rows(&output).into_iter().zip(expected) {
        assert!(row.starts_with("not judged: ") && row.contains(reason), "{name}: {row}");
    }
    assert_eq!(output.says("0 of 16 accepted, 16 not judged").status, 2);
}

#[test]
fn what_is_plainly_no_members_is_not_mentioned() {
    let desk = Desk::new();
    write_all(&desk, "README.md LICENSE input.txt Thumbs.db __MACOSX/kim.py ~$kim.docx test/1.in");
    write_all(&desk, "kim.cpp kim.exe a.out lee/main.py lee/README.md lee/__pycache__/main.pyc");
    desk.write("tricky.txt", SAMPLE);
    desk.write("park.java", "class Board {}");
    desk.write("Board$1.class", "");
    let output = without_tools(&desk, &["check", ".", "-d", "elsewhere"]);
    assert_eq!(names(&output), ["kim.cpp", "lee/main.py", "park.java"]);
    assert!(!output.stderr.contains("left out"), "{output:#?}");
}

#[test]
fn what_only_seems_to_be_no_members_is_in_a_note() {
    let desk = Desk::new();
    write_all(&desk, "kim/week1/12100/main.py lee.py park/main.py park/other.zip");
    let noted = "docs/a.md kim/week1/12100/shot.png kim/week2/notes.md kim.zip lee.pdf problem.pdf";
    write_all(&desk, noted);
    let output = without_tools(&desk, &["check", "."]);
    assert_eq!(
        names(&output),
        ["kim/week1/12100/main.py", "lee.py", "park/main.py", "park/other.zip"]
    );
    let note =
        "submissions: docs, kim/week1/12100/shot.png, kim/week2, kim.zip, lee.pdf, problem.pdf\n";
    assert!(output.stderr.replace('\\', "/").contains(note), "{output:#?}");
}

#[test]
fn each_archive_has_a_row_until_it_is_unpacked() {
    let desk = Desk::new();
    write_all(&desk, "j.kim.zip j.kim/main.go j.lee.zip oh.tar.gz oh/main.go team/a.zip team/b.7z");
    assert_eq!(
        listed(&desk, &["."]),
        ["j.kim/main.go", "j.lee.zip", "oh/main.go", "team/a.zip", "team/b.7z"]
    );
}

#[test]
fn a_member_who_is_checked_alone_keeps_their_name() {
    let desk = Desk::new();
    write_all(&desk, "study/kim/main.go study/kim/shot.png study/lee/week1/12100/main.go");
    write_all(&desk, "study/oh/fast.go study/oh/slow.go study/park/code.md");
    let folders = [
        ("study/kim", "kim/main.go"),
        ("study/lee/week1", "lee/week1/12100/main.go"),
        ("study/oh/", "oh/fast.go oh/slow.go"),
        ("study/park", "park/code.md"),
    ];
    for (folder, expected) in folders {
        assert_eq!(names(&desk.run(&["check", folder], "")).join(" "), expected);
    }
    let inside = desk.command(&["check", "."]).current_dir(desk.path("study/kim")).spawn();
    assert_eq!(names(&desk.finish(inside.unwrap())), ["kim/main.go"]);
}

#[test]
fn a_clean_folder_passes_again_with_the_results_in_it() {
    let desk = Desk::new();
    desk.write("kim/week1/12100/main.rs", RIGHT);
    write_all(&desk, "README.md kim/README.md kim/week1/12100/shot.png kim/week2/README.md");
    let args =
        ["check", ".", "--html", "all.html", "--csv", "mail/all.csv", "--reports", "mail/each"];
    for args in [&args[..], &args[..], &args[..2]] {
        let output = desk.run(args, "");
        assert!(matches!(&names(&output)[..], [name] if name.ends_with("kim/week1/12100/main.rs")));
        assert!(output.status == 0 && !output.stderr.contains("mail"), "{output:#?}");
    }
}

#[test]
#[ignore = "needs Python"]
fn only_a_program_that_was_seen_to_solve_another_problem_is_said_to() {
    let desk = Desk::new();
    let one_move = "input()
for _ in range(int(input().split()[0])):
    tiles, row = [int(one) for one in input().split() if one != '0'], []
    while tiles:
        row.append(tiles.pop(0))
        if tiles[:1] == row[-1:]:
            row[-1] += tiles.pop(0)
    print(*(row + [0] * 4)[:4])";
    desk.write("study/kim.py", one_move);
    desk.write("study/lee.py", "a, b = map(int, input().split())\nprint(a + b)");
    let exports = ["--html", "all.html", "--csv", "all.csv", "--reports", "each"];
    let output = desk.run(&[&["check", "study", "--show=cause"], &exports[..]].concat(), "");
    assert_eq!(output.says("0 of 2 accepted, 1 for another problem\n").status, 1);
    for table in [output.stdout, desk.read("all.csv")] {
        let [_, kim, lee] = Vec::from_iter(table.lines())[..] else { panic!("{table}") };
        assert!(kim.contains("solves another problem") && !kim.contains("RTE"), "{kim}");
        assert!(lee.contains("RTE") && !lee.contains("another"), "{lee}");
    }
    let page = desk.read("each/kim.py.html");
    assert!(page.contains("Solves another problem") && !page.contains("Traceback"));
    assert_eq!(desk.read("all.html").matches("RTE  Runtime error").count(), 1);
    let json = desk.run(&["check", "study", "--show=cause", "--json"], "");
    assert_eq!(column(&json, "verdict"), json!(["RTE", "RTE"]));
    assert_eq!(column(&json, "input_format"), json!(["one-move", null]));
}

#[test]
fn the_csv_has_numbers_and_text_and_no_formula() {
    let desk = Desk::new();
    desk.write("study/=1+1,2.go", "");
    desk.write("study/\u{1112}\u{1161}\u{11AB}.rs", RIGHT);
    desk.run(&["check", "study", "--csv", "all.csv", "--locale", "ko"], "");
    let text = desk.read("all.csv");
    let [headings, first, second, ""] = Vec::from_iter(text.split("\r\n"))[..] else {
        panic!("{text}")
    };
    assert!(headings.starts_with("\u{FEFF}\"파일\",\"결과\",\"시간 (s)\",\"메모리 (MiB)\","));
    assert!(first.starts_with(r#""'=1+1,2.go","","","","","채점 못 함: "#), "{first}");
    let cells = Vec::from_iter(second.split(','));
    assert!(cells[..2] == ["\"한.rs\"", "\"AC\""] && cells[2].parse::<f64>().is_ok(), "{second}");

    // One file gives a table too, and it replaces one in the other language.
    let output = desk.run(&["check", "study/=1+1,2.go", "--csv", "all.csv"], "");
    assert_eq!(names(&output), ["study/=1+1,2.go"]);
    assert_eq!(desk.read("all.csv").lines().count(), 2);
}

#[test]
fn a_bad_path_for_a_result_is_refused_before_any_row() {
    let desk = Desk::new();
    let kept = ["study/kim.go", "study/lee.html", "marks.csv", "mine/kim.go.html"];
    kept.iter().for_each(|name| desk.write(name, "mine"));
    desk.write("cases.txt", "");
    let refusals: [(&[&str], &str); 11] = [
        (&["--csv", "study/kim.go"], "already holds"),
        (&["--csv", "marks.csv"], "already holds"),
        (&["--csv", "cases.txt", "--cases", "cases.txt"], "already holds"),
        (&["--csv", "new.py"], "name of a source"),
        (&["--csv", "study"], "it is a folder"),
        (&["--csv", "gone/all.csv", "--reports", "new/each"], "no such file or folder"),
        (&["--csv", "all", "--html", "./all"], "two results"),
        (&["--html", "new/kim.go.html", "--reports", "new"], "two results"),
        (&["--html", "study/lee.html"], "already holds"),
        (&["--reports", "mine"], "already holds"),
        (&["--reports", "marks.csv"], "a file is in the way"),
    ];
    for (options, cause) in refusals {
        desk.run(&[&["check", "study"], options].concat(), "").is(2, "").says(cause);
    }
    for option in ["--csv", "--reports"] {
        desk.run(&["check", "-c", "echo 0", option, "new"], "").is(2, "").says("with -c");
    }
    assert!(kept.iter().all(|name| desk.read(name) == "mine"));
    assert_eq!(files_in(&desk, "."), ["cases.txt", "marks.csv", "mine", "study"]);
}

#[test]
fn each_page_is_about_one_member_alone() {
    let desk = Desk::new();
    desk.write("kimchul/main.rs", "fn main() { first_secret }");
    desk.write("leeyoung/main.rs", "fn main() { second_secret }");
    desk.write("parkmin.zip", "");
    desk.run(&["check", "kimchul", "leeyoung", "parkmin.zip", "--reports", "each"], "");
    let pages = files_in(&desk, "each");
    assert_eq!(pages, ["kimchul_main.rs.html", "leeyoung_main.rs.html", "parkmin.zip.html"]);
    let words =
        [["kimchul", "first_secret"], ["leeyoung", "second_secret"], ["parkmin", "unpack it"]];
    for (page, own) in pages.iter().zip(words) {
        let text = desk.read(&format!("each/{page}"));
        assert_eq!(
            Vec::from_iter(words.concat().into_iter().filter(|word| text.contains(word))),
            own
        );
    }
}

#[test]
#[ignore = "needs Python"]
fn a_page_follows_the_level_and_never_quotes_another_row() {
    let desk = Desk::new();
    desk.write("study/kim.py", "import leeyoung");
    desk.write("study/leeyoung.py", "print(input(), their_secret)");
    desk.run(&["check", "study", "--reports", "each", "--show=board"], "").says("only the verdict");
    let page = desk.read("each/kim.py.html");
    assert!(page.contains("RTE") && !page.contains("leeyoung") && !page.contains("their_secret"));
    assert!(desk.read("each/leeyoung.py.html").contains("failing board"));
    desk.run(&["check", "study", "--reports", "each", "--show=verdict"], "");
    assert!(!desk.read("each/leeyoung.py.html").contains("smallest failing board"));
}

#[test]
#[cfg(unix)]
fn ctrl_c_keeps_the_csv_and_the_pages() {
    use std::io::{BufRead, BufReader};

    let desk = Desk::new();
    desk.write("b.rs", "fn main() { loop {} }");
    let args = ["check", "a.go", "b.rs", "-t", "86400", "--csv", "all.csv", "--reports", "each"];
    let mut judge = desk.start(&args, "");
    let mut table = BufReader::new(judge.stdout.take().unwrap()).lines();
    assert!(table.nth(1).unwrap().unwrap().starts_with("a.go") && signal("INT", judge.id()));
    assert_eq!(desk.finish(judge).status, 130);
    let csv = desk.read("all.csv");
    assert!(
        csv.contains("unknown language") && csv.ends_with("not judged: interrupted\"\r\n"),
        "{csv}"
    );
    assert!(desk.read("each/b.rs.html").contains("interrupted"));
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
