//! What differs between shells, compilers and systems. `.ci/machines` tries other real ones.

use serde_json::json;

use super::*;

/// The verdict and the notes.
///
/// Several programs here end by running out of memory, to show that they got so far. That verdict
/// takes one run, where any other takes hundreds.
#[track_caller]
fn check(desk: &Desk, source: &str) -> Value {
    let report = desk.run(&["check", source, "--json", "--no-save", "--show=cause"], "").json();
    json!([report["verdict"], report["notes"]])
}

fn report(desk: &Desk, source: &str) -> String {
    desk.run(&["check", source, "--no-save", "--show=cause"], "").stdout
}

/// The text with "정답" in CP949.
fn as_cp949(text: &str) -> Vec<u8> {
    Vec::from_iter(text.split("정답").map(str::as_bytes)).join(&b"\xC1\xA4\xB4\xE4"[..])
}

#[test]
fn completions_for_powershell_are_the_same_in_every_code_page() {
    let script = |shell| run(&["completions", shell, "--locale", "ko"], "").stdout;
    assert!(script("powershell").is_ascii() && script("powershell").contains("--no-save"));
    assert!(script("zsh").contains("반례"));
}

#[test]
fn a_missing_compiler_comes_with_a_next_step() {
    let for_c = if cfg!(windows) { "check -c" } else { "install" };
    for (source, step) in [("a.cpp", for_c), ("a.java", "JDK"), ("a.js", "nodejs.org")] {
        let desk = Desk::new();
        desk.write(source, "");
        let child = desk.command(&["check", source]).env("PATH", desk.path("")).spawn().unwrap();
        let output = desk.finish(child);
        let (_, rest) = output.is(2, "").stderr.split_once("on PATH").unwrap();
        assert!(rest.contains(step), "{rest}");
    }
}

#[test]
fn rust_with_modules_and_a_message_in_cp949() {
    let desk = Desk::new();
    desk.write(
        "kim/main.rs",
        "mod say;\n#[path = \"../common.rs\"] mod common;\nfn main() { say::all() }",
    );
    desk.write("kim/say.rs", "mod bytes;\npub fn all() { crate::common::fail(bytes::TEXT) }");
    desk.write("kim/say/bytes.rs", r#"pub const TEXT: &[u8] = b"\xC1\xA4\xB4\xE4 MemoryError";"#);
    let fail = "pub fn fail(text: &[u8]) { std::io::Write::write_all(&mut std::io::stderr(), text); std::process::exit(1) }";
    desk.write("common.rs", fail);
    let said = report(&desk, "kim/main.rs");
    assert!(said.starts_with("MLE") && said.contains("정답 MemoryError"), "{said}");

    desk.write("kim/say/bytes.rs", "oops");
    let said = report(&desk, "kim/main.rs");
    assert!(
        said.starts_with("CE") && said.contains("bytes.rs:1") && !said.contains("src"),
        "{said}"
    );
}

#[test]
#[ignore = "needs Node.js"]
fn javascript_finds_its_input_and_its_modules() {
    let desk = Desk::new();
    let reading = |path: &str| {
        format!(
            "if (require('fs').readFileSync({path}).length > 3) throw new Error('MemoryError');"
        )
    };
    for (path, notes) in [
        ("'./dev/stdin'", json!([])),
        ("'dev/stdin'", json!([])),
        ("process.platform === 'linux' ? 0 : 'input.txt'", json!([])),
        ("__dirname + '/input.txt'", json!(["reads-file"])),
        ("`${__dirname}/input.txt`", json!(["reads-file"])),
        ("require('path').join(__dirname, '..', 'data', 'in.txt')", json!(["reads-file"])),
    ] {
        desk.write("main.js", reading(path));
        assert_eq!(check(&desk, "main.js"), json!(["MLE", notes]), "{path}");
    }
    desk.write("main.js", "require('fs').createReadStream('/dev/stdin', 'utf8').on('data', (text) => { if (text.trim()) throw new Error('MemoryError'); });");
    assert_eq!(check(&desk, "main.js"), json!(["MLE", []]));

    desk.write("kim/main.js", "require('./lib');");
    desk.write("kim/lib/index.js", "require('../../read.js');");
    desk.write("read.js", reading("'input.txt'"));
    assert_eq!(check(&desk, "kim/main.js"), json!(["MLE", ["reads-file"]]));
    desk.write("lee/main.js", "import { fail } from './fail.js';\nfail();");
    desk.write("lee/fail.js", "export function fail() { throw new Error('MemoryError'); }");
    assert_eq!(check(&desk, "lee/main.js"), json!(["MLE", []]));
}

#[test]
#[ignore = "needs Python"]
fn python_finds_its_input_and_is_not_disturbed_by_its_neighbours() {
    let desk = Desk::new();
    desk.write("copy.py", "raise SystemExit('the solution of someone else')");
    for path in [
        "os.path.dirname(os.path.abspath(__file__)) + '/input.txt'",
        "f'{os.path.dirname(__file__)}/input.txt'",
        "pathlib.Path(__file__).parent / 'data' / 'input.txt'",
        "__file__.replace('.py', '.txt')",
    ] {
        let text = format!(
            "import copy, os, pathlib\nfile = open({path}, encoding='utf-8')\n\
             if file.read() != '정답': raise MemoryError"
        );
        desk.write("main.py", as_cp949(&text));
        assert_eq!(check(&desk, "main.py"), json!(["MLE", ["reads-file"]]), "{path}");
    }
    for coding in ["cp949", "utf-8"] {
        desk.write("main.py", as_cp949(&format!("# coding: {coding}\nraise MemoryError('정답')")));
        assert!(report(&desk, "main.py").contains("MemoryError: 정답"), "{coding}");
    }
}

#[test]
#[ignore = "needs Python"]
fn python_may_have_the_name_of_a_module_and_live_in_an_odd_folder() {
    let desk = Desk::new();
    let folder = if cfg!(windows) { "a;b" } else { "12:00" };
    desk.write(&format!("{folder}/own/__init__.py"), "from .words import WORD");
    desk.write(&format!("{folder}/own/words.py"), "WORD = 'found'");
    let source = &format!("{folder}/copy.py");
    desk.write(source, "import copy, own\nraise MemoryError(copy.deepcopy(own.WORD))");
    let said = report(&desk, source);
    assert!(
        said.contains("MemoryError: found") && said.contains(&format!("File {source}:2:1")),
        "{said}"
    );
}

#[test]
#[cfg(unix)]
#[ignore = "needs Python"]
fn a_venv_in_a_project_gives_its_packages_and_nothing_else() {
    let desk = Desk::new();
    let mut python = Command::new("python3");
    assert!(
        python.args(["-m", "venv", "--without-pip"]).arg(desk.path("")).status().unwrap().success()
    );
    let version = desk.path("lib").read_dir().unwrap().next().unwrap().unwrap().path();
    std::fs::write(version.join("site-packages/boards.py"), "WORD = 'found'").unwrap();
    desk.write("secret", "");
    desk.write(
        "week/main.py",
        "import boards, sys\ntry:\n    open(sys.prefix + '/secret')\n\
        except PermissionError:\n    raise MemoryError(boards.WORD) from None",
    );
    let check = desk.command(&["check", "week/main.py"]).env("PATH", desk.path("bin")).spawn();
    let said = desk.finish(check.unwrap()).stdout;
    assert!(said.contains("MemoryError: found"), "{said}");
}

#[test]
#[cfg(unix)]
#[ignore = "needs Node.js and a JDK"]
fn deep_recursion_and_a_korean_class_name_work_in_any_locale() {
    let desk = Desk::new();
    desk.write(
        "main.js",
        "const go = (n) => n && go(n - 1) + 1;\nthrow new Error('MemoryError' + go(200000));",
    );
    assert_eq!(check(&desk, "main.js"), json!(["MLE", []]));
    let java = "public class 풀이 { static int go(int n) { return n == 0 ? 0 : go(n - 1) + 1; }\n\
        public static void main(String[] words) throws Exception { go(5000000); java.io.File.createTempFile(\"own\", null); throw new OutOfMemoryError(); } }";
    desk.write("풀이.java", java);
    let check = desk.command(&["check", "풀이.java"]).env("LC_ALL", "ko_KR.missing").spawn();
    let said = desk.finish(check.unwrap()).stdout;
    assert!(said.starts_with("MLE") && said.contains("OutOfMemoryError"), "{said}");
}

#[test]
#[ignore = "needs Node.js"]
fn lines_end_for_javascript_as_they_do_in_our_input() {
    let as_on_windows = r#"Object.defineProperty(require("os"), "EOL", { value: "\r\n" })"#;
    let shim = project("crates/judge/src/support/like_linux.cjs");
    let script =
        format!("{as_on_windows}; require({shim:?}); process.stdout.write(require('os').EOL)");
    assert_eq!(Command::new("node").args(["-e", &script]).output().unwrap().stdout, b"\n");
}

#[test]
#[ignore = "needs a JDK"]
fn java_gets_its_own_classes_and_no_others() {
    let desk = Desk::new();
    let class = |name: &str, body: &str| {
        format!("class {name} {{ public static void main(String[] words) {{ {body} }} }}")
    };
    let fail = "throw new OutOfMemoryError();";
    // These are the programs of other people.
    desk.write("Main.java", "public class Main { oops }");
    desk.write("Stack.java", format!("public {}", class("Stack", "")));
    desk.write(
        "kim.java",
        format!(
            "import java.util.*;\n{}",
            class("Main", &format!("new Stack<Long>().empty(); {fail}"))
        ),
    );
    assert_eq!(check(&desk, "kim.java"), json!(["MLE", []]));

    desk.write(
        "src/week3/lee.java",
        format!("package week3;\n{}", class("Solution", "Board.read();")),
    );
    desk.write("src/week3/Main.java", "package week3;\npublic class Main { oops }");
    let board = "package week3;\nimport util.*;\n// 정답\n\
        class Board { static void read() { Input.fail(); } public static void main(String[] words) {} }";
    desk.write("src/week3/Board.java", as_cp949(board));
    desk.write(
        "src/util/Input.java",
        format!("package util;\npublic class Input {{ public static void fail() {{ {fail} }} }}"),
    );
    assert_eq!(check(&desk, "src/week3/lee.java"), json!(["MLE", ["not-main", "package"]]));
}

#[test]
#[ignore = "needs a C++ compiler that knows C++20"]
fn cpp20_is_judged_and_watched_under_its_own_name() {
    let desk = Desk::new();
    let source = include_str!("../programs/compilers/twenty.cpp");
    desk.write("slide.h", include_str!("../programs/slide.h"));
    desk.write("풀이/2048 쉬움.cpp", source);
    let said = report(&desk, "풀이/2048 쉬움.cpp");
    assert!(said.starts_with("RTE") && said.contains("2048 쉬움.cpp:9"), "{said}");

    desk.write("풀이/2048 쉬움.cpp", format!("{source}oops x;\n"));
    let said = report(&desk, "풀이/2048 쉬움.cpp");
    assert!(said.contains("2048 쉬움.cpp:12:") && !said.contains("ranges"), "{said}");
}

#[test]
#[ignore = "needs Python, Node.js and a JDK"]
fn a_probed_copy_has_the_modules_too() {
    let desk = Desk::new();
    desk.write("say.py", "");
    desk.write("say.js", "");
    desk.write("Say.java", "class Say { static void nothing() {} }");
    // Only a probed copy can tell that a program with no memory left was in endless recursion.
    for (name, text) in [
        (
            "main.py",
            "import say\ndef go():\n    go()\ntry:\n    go()\nfinally:\n    raise MemoryError from None\n",
        ),
        (
            "main.js",
            "require('./say');\nfunction go() { go(); }\ntry { go(); } finally { throw new Error('MemoryError'); }",
        ),
        (
            "Main.java",
            "class Main { static void go() { go(); }\npublic static void main(String[] words) { Say.nothing(); try { go(); } finally { throw new OutOfMemoryError(); } } }",
        ),
    ] {
        desk.write(name, text);
        let found = desk.run(&["check", name, "--json", "--no-save", "--show=cause"], "").json();
        assert_eq!(found["observed"]["function"], "go", "{name}: {found}");
    }
}
