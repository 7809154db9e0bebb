//! Code that was copied from a web page, and the real compilers' word on it.

use serde_json::json;

use super::*;

/// In each text, `~` stands for a no-break space.
fn desk(files: &[(&str, &str)]) -> Desk {
    let desk = Desk::new();
    files.iter().for_each(|(name, text)| desk.write(name, text.replace('~', "\u{A0}")));
    desk
}

#[test]
#[ignore = "needs gcc, g++, Java, Node.js and Python"]
fn each_language_blames_only_what_it_refuses() {
    let found = |kind: &str, lines: &[usize]| json!({ "kind": kind, "lines": lines });
    for (name, text, verdict, pasted) in [
        ("a.c", "1\n2\n3\nint main() {}\n", "CE", vec![found("number-column", &[1, 2, 3])]),
        ("a.c", "int main() { return \"~\"[0] + typo; } // “~”\n", "CE", vec![]),
        ("a.c", "#if 0\n“~”\n#endif\nint main() { typo; }\n", "CE", vec![]),
        ("a.cpp", "int main() {\n‘a’;\ntypo;\n}\n", "CE", vec![found("curly-quote", &[2])]),
        ("a.java", "1 public class A {\n2\n3 }\n", "CE", vec![found("line-numbers", &[1, 2, 3])]),
        ("a.rs", "fn main() {\n\u{200B}\n1 +\n}", "CE", vec![found("invisible-character", &[2])]),
        // Numbers alone are Python, and a no-break space is JavaScript.
        ("a.py", "1\n2\n3\nif 1:\n~~pass\n", "CE", vec![found("special-space", &[5])]),
        ("a.js", "let~a = “”;\n", "CE", vec![found("curly-quote", &[1])]),
        ("a.js", "```js\nlet~a;\n```\n", "RTE", vec![found("fence", &[1, 3])]),
    ] {
        let report = desk(&[(name, text)]).run(&["check", name, "--json", "--no-save"], "").json();
        assert_eq!(
            json!([report["verdict"], report["pasted"]]),
            json!([verdict, pasted]),
            "{text}"
        );
    }
}

#[test]
#[ignore = "needs Python"]
fn a_report_and_a_row_name_each_kind_and_its_line() {
    let text = "```python\nif input():\n~~print(“2”)\n```\n";
    let desk = desk(&[("a.py", text), ("b.py", text)]);
    for (args, wanted) in [
        (&["a.py"][..], &["Line 1 is a Markdown fence", "3 | <U+00A0>", "copy compiles"][..]),
        (&["a.py", "--locale", "ko"], &["3번째 줄에 둥근 따옴표가 있습니다"]),
        (&["a.py", "b.py"], &["Markdown fence: line 1; special space U+00A0: line 3"]),
    ] {
        let said = desk.run(&[&["check"], args].concat(), "").stdout;
        let said = Vec::from_iter(said.split_whitespace()).join(" ");
        assert!(wanted.iter().all(|words| said.contains(words)), "{said}");
    }
}
