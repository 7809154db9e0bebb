//! `check`, on sources that need other toolchains.

use serde_json::json;

use super::*;

fn check(desk: &Desk, source: &str, more: &[&str]) -> Value {
    let report = desk
        .run(&[&["check", source, "--json", "--no-save", "--show=cause"], more].concat(), "")
        .json();
    json!([report["verdict"], report["mistakes"], report["notes"]])
}

fn program(name: &str) -> String {
    project(&format!("tests/programs/{name}"))
}

/// The text with "가" for each Hangul syllable, as CP949 bytes with Windows line ends.
fn as_cp949(text: &str) -> Vec<u8> {
    let bytes = |c: char| if c.is_ascii() { vec![c as u8] } else { vec![0xB0, 0xA1] };
    text.replace('\n', "\r\n").chars().flat_map(bytes).collect()
}

#[test]
#[ignore = "needs a C and C++ compiler"]
fn c_and_cpp() {
    let desk = Desk::new();
    // Far less memory than the judge itself uses, which must not be charged to the program.
    let limit = if cfg!(target_os = "linux") { "6" } else { "512" };
    assert_eq!(
        check(&desk, &program("quirks.cpp"), &["--mle", limit]),
        json!(["AC", [], ["calls-system", "reads-file"]])
    );
    assert_eq!(check(&desk, &program("no_repeat.c"), &[]), json!(["WA", ["no-repeat"], []]));
    // It makes over a million moves on each board, which no computer does in so short a time.
    assert_eq!(check(&desk, &program("unpruned.c"), &["-k", "10", "-t", "0.05"])[0], "TLE");
    desk.write("deep.c", "int f(int n) { volatile char a[1000]; a[0] = 0; return n ? f(n - 1) + a[0] : 0; }\nint main(void) { return f(40000); }");
    assert_eq!(check(&desk, "deep.c", &[])[0], "WA", "40 MB of stack must not crash it");
}

#[test]
#[ignore = "needs a C++ compiler"]
fn a_missing_return_is_passed_on_and_an_error_is_not_buried() {
    let desk = Desk::new();
    let source = "#include <cstdio>\nint best;\nint keep(int tile) { if (tile > best) best = tile; }\n\
        int main() { int tile; while (scanf(\"%d\", &tile) == 1) keep(tile); printf(\"%d\", best); }\n";
    desk.write("main.cpp", source);
    let args = ["check", "main.cpp", "-t", "0.3", "--show=cause"];
    let report = desk.run(&args, "").stdout;
    assert!(report.contains("main.cpp:3:") && !report.contains("index"), "{report}");
    desk.write("main.cpp", source.replace("&tile", "tile"));
    assert!(desk.run(&args, "").stdout.contains("[-Wformat"));
    desk.write("main.cpp", format!("{source}oops"));
    let report = desk.run(&["check", "main.cpp"], "").stdout;
    assert!(report.starts_with("CE") && !report.contains("warning"), "{report}");
}

#[test]
#[ignore = "needs Python, a JDK and Node.js"]
fn a_misspelt_name_in_a_command_is_not_judged() {
    let python = if cfg!(windows) { "python mian.py" } else { "python3 mian.py" };
    for command in [python, "java Mian", "node mian.js"] {
        let desk = Desk::new();
        desk.run(&["check", "-c", command], "").is(2, "").says("could not be started").says("ian");
        assert!(!desk.path("test").exists());
    }
}

#[test]
#[ignore = "needs a JDK"]
fn java_in_a_package_under_another_name_saved_as_cp949() {
    let desk = Desk::new();
    desk.write(
        "2048 (쉬움).java",
        as_cp949(&std::fs::read_to_string(program("Boj12100.java")).unwrap()),
    );
    assert_eq!(
        check(&desk, "2048 (쉬움).java", &[]),
        json!(["WA", ["no-effect"], ["not-main", "package"]])
    );
}

#[test]
#[ignore = "needs Node.js"]
fn javascript() {
    assert_eq!(check(&Desk::new(), &program("lazy.js"), &[]), json!(["WA", ["no-effect"], []]));
}

#[test]
#[ignore = "needs Python"]
fn python() {
    let desk = Desk::new();
    desk.write("helper.py", "def tiles(text):\n    return map(int, text.split()[1:])\n");
    desk.write("input.txt", "1\n1024\n");
    desk.write(
        "lazy.py",
        as_cp949("# 주석\nimport helper\nprint(max(helper.tiles(open('input.txt').read())))\n"),
    );
    assert_eq!(check(&desk, "lazy.py", &[]), json!(["WA", ["no-effect"], ["reads-file"]]));
    assert_eq!(
        (desk.read("input.txt"), desk.path("").read_dir().unwrap().count()),
        ("1\n1024\n".to_owned(), 3)
    );

    desk.write("broken.py", "print(\n");
    assert_eq!(check(&desk, "broken.py", &[])[0], "CE");
    desk.write("greedy.py", "while True:\n    input()\n");
    let report = desk.run(&["check", "greedy.py", "--show=cause"], "").stdout;
    assert!(
        report.starts_with("RTE")
            && report.contains("EOFError")
            && report.contains("File greedy.py:2:5"),
        "{report}"
    );
}
