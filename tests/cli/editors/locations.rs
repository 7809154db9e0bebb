//! Each location is `path:line:column`, in the file as the user has it.

use super::*;

/// What is printed about the first of these files, which are in the folder `내 풀이`.
fn report(files: &[(&str, &str)], show: &str) -> String {
    let desk = Desk::new();
    files.iter().for_each(|(name, text)| desk.write(&format!("내 풀이/{name}"), text));
    desk.run(&["check", &format!("내 풀이/{}", files[0].0), "--show", show], "").stdout
}

#[test]
fn a_long_path_leaves_room_for_the_error() {
    let name = format!("{}/a.rs", "long".repeat(38));
    let shown = report(&[(&name, "fn main() {\n\t/* 한😀 */ nothing;\n}")], "line");
    assert_has(&shown, &[&format!("--> 내 풀이/{name}:2:12\n")]);
}

#[test]
#[ignore = "needs Python"]
fn slow_a_fix_and_its_diff_count_a_tab_and_hangul_as_one() {
    let text = TYPO.replace("    ", "\t").replace("moved", "결과");
    let shown = report(&[("a.py", &text)], "fix");
    let at = |column| format!("--> 내 풀이/a.py:33:{column}\n");
    let (fix, diff) = (format!("in down()\n    {}", at(23)), format!("The change\n    {}", at(23)));
    assert_has(&shown, &[&fix, &diff, &at(4)]);
}

#[test]
#[ignore = "needs Python"]
fn python_errors_and_what_was_pasted() {
    let shown = report(&[("a.py", "if 1:\n\t한 =\u{A0}1\n")], "line");
    assert_has(&shown, &["File 내 풀이/a.py:2:2\n", "--> 내 풀이/a.py:2:5\n"]);
    // It runs under another name, since `copy` is a module of Python's.
    let files = [("copy.py", "import own\nown.f()\n"), ("own.py", "def f():\n\traise KeyError\n")];
    let frames = ["File 내 풀이/copy.py:2:1, in <module>", "File 내 풀이/own.py:2:2, in f"];
    assert_has(&report(&files, "board"), &frames);
}

#[test]
#[ignore = "needs a C++ compiler"]
fn c_errors_and_warnings() {
    let main = "#include \"own.h\"\nint main() {\n\t/* 한글 */ return b;\n}\n";
    let shown = report(&[("a.cpp", main), ("own.h", "\tint a = c;\n")], "line");
    assert_has(&shown, &["| 내 풀이/a.cpp:3:18: error", "| 내 풀이/own.h:1:10: error"]);
    let main = "int f(int a) {\n\tif (a) return 0;\n\t/* 한글 */ }\nint main() { return 1; }\n";
    assert_has(&report(&[("a.cpp", main)], "cause"), &["| 내 풀이/a.cpp:3:11: warning"]);
}

#[test]
#[ignore = "needs a JDK"]
fn java_names_the_users_file_and_not_that_of_its_class() {
    let with = |line| {
        format!("public class Main {{ public static void main(String[] a) {{\n{line}\n}} }}")
    };
    let shown = report(&[("b.java", &with("\t/* 한글 */ int x = y;"))], "line");
    assert_has(&shown, &["| 내 풀이/b.java:2:19: error: cannot find symbol"]);
    let shown = report(&[("b.java", &with("\t\tnew java.util.Stack<String>().pop();"))], "board");
    assert_has(&shown, &["at Main.main(내 풀이/b.java:2:3)", "pop(Stack.java:"]);
}

#[test]
#[ignore = "needs Node.js"]
fn javascript_errors() {
    let shown = report(&[("a.js", "\n\tconsole.log('한글', null.a)\n")], "board");
    assert_has(&shown, &["| 내 풀이/a.js:2:25\n", "(내 풀이/a.js:2:25)"]);
}
