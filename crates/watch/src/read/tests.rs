use slide2048_source::syntax::all;

use crate::code::Kind;
use crate::{Code, Language};

const AWKWARD: [(Language, &str); 5] = [
    (
        Language::Python,
        "from __future__ import annotations\r\nclass A:\r\n\t@staticmethod\r\n\tdef f(b): return b  # one line\r\n\
         def g(b):\r\n\t'''doc'''\r\n\tif b: b[0] = 1; b[1] = 2\r\n\telif len(b) \\\r\n\t\t> 1: pass\r\n\telse:\r\n\
         \t\tfor i in b:\r\n\t\t\tfor j in b: b[i][j] = 0  # last\r\n\tmatch b:\r\n\t\tcase []: return 0\r\n\
         def h():\r\n\tyield 1\r\nk = lambda b: b if b else [x for x in b]\r\n",
    ),
    (
        Language::C,
        "typedef struct { int a[20][20]; } B; int n;\nint f(B *b, int **p) { int i; for (i = 0; i < n; i++)\n\
         if (i) p[i][0] = 1; else if (n) do n--; while (n); else goto end;\n\
         switch (n) { case 0: case 1: n++; break; default: ; }\nend: return 0; }",
    ),
    (
        Language::Cpp,
        "struct B { std::vector<int> r[20]; void up() { for (auto &x : r) x.clear(); } };\n\
         int main() { B b; auto f = [&](int d) { if (d) b.up(); }; try { f(1); } catch (...) { return 1; } }",
    ),
    (
        Language::Java,
        "class A { static int[][] g; A() { this(1); } A(int x) {}\n\
         int f(int d) { int[][] b; outer: for (int[] r : g) while (true) continue outer;\n\
         switch (d) { case 0 -> g = null; default -> { b = g; } } return 0; } }",
    ),
    (
        Language::JavaScript,
        "const g = []\nconst f = (b, [x, y = 0]) => { for (const r of b) if (r) r[0] = 1\n else return\n return[b] }\n\
         function* h() { yield 1 }\nswitch (g) { case 0: g.push(1) }\nconst m = [b => ({ b: f(b) }), b => c => b.map(r => r)]",
    ),
];

#[test]
fn a_probed_copy_has_no_syntax_error() {
    for (language, source) in AWKWARD {
        let code = Code::new(language, source);
        assert!(code.sites.len() > 5, "{language:?}");
        // The grammar does not expand macros.
        let probed = match language {
            Language::C | Language::Cpp => without_macros(code.probed()),
            _ => code.probed().to_owned(),
        };
        assert!(
            !all(language.parse(&probed).unwrap().root_node()).iter().any(|node| node.has_error()),
            "{probed}"
        );
    }
}

fn without_macros(mut text: &str) -> String {
    let mut plain = String::new();
    while let Some((before, call)) = text.split_once("SLIDE2048_") {
        let mut depth = 0;
        let closes = |c: char| {
            depth += i32::from(c == '(') - i32::from(c == ')');
            c == ')' && depth == 0
        };
        plain += before;
        text = &call[call.find(closes).unwrap() + 1..];
    }
    plain + text
}

/// A sanitizer names lines of the copy.
#[test]
fn no_line_of_c_moves() {
    for (language, source) in &AWKWARD[1..3] {
        assert_eq!(Code::new(*language, source).probed().lines().count(), source.lines().count());
    }
}

#[test]
fn a_chain_of_ifs_is_one_choice_and_a_macro_is_a_loop() {
    let source = "#define REP(i, n) for (int i = 0; i < n; i++)\nvoid f(int d) {\n  if (d == 0) {\n    g();\n  }\n  \
                  else if (d == 1)\n    REP(i, 4) g();\n  else g();\n}\n";
    let code = Code::new(Language::Cpp, source);
    let lines = |kind| {
        Vec::from_iter(
            code.sites[1..]
                .iter()
                .filter(|site| site.kind == kind)
                .map(|site| (site.first_line, site.last_line)),
        )
    };
    assert_eq!(lines(Kind::Choice), [(3, 8)]);
    assert_eq!(lines(Kind::Arm), [(3, 5), (6, 7), (8, 8)]);
    assert_eq!(lines(Kind::Loop), [(7, 7)]);
    assert_eq!(code.sites[1].name.as_deref(), Some("f"));
}

#[test]
fn a_hidden_grid_is_not_shown_to_the_probe() {
    let code = Code::new(Language::C, "int a[20][20], b[20][20];\nvoid f(int a) { b[0][0] = a; }");
    assert!(code.probed().contains(",\"b\"") && !code.probed().contains(",\"a\""));
}

#[test]
fn only_what_reaches_standard_output_prints() {
    let prints = |language, source| {
        Vec::from_iter(
            Code::new(language, source)
                .sites
                .iter()
                .filter(|site| site.kind == Kind::Statement)
                .map(|site| site.effects.prints),
        )
    };
    assert_eq!(
        prints(Language::Cpp, "void f() { cout.tie(0); cerr << 1; cout << 1; }"),
        [false, false, true]
    );
    assert_eq!(
        prints(Language::JavaScript, "Math.log(2); console.error(1); console.log(1);"),
        [false, false, true]
    );
}

#[test]
fn copying_is_not_work() {
    let source = "def copy(a, b):\n  for i in r:\n    for j in r:\n      b[i][j] = a[i][j]\n\
                  def push(a):\n  for i in r:\n    if a[i]: a[0] = a[i]\ndef both(a):\n  push(a)\n";
    let code = Code::new(Language::Python, source);
    let named = code
        .sites
        .iter()
        .zip(&code.is_work)
        .filter_map(|(site, &works)| Some((site.name.as_deref()?, works)));
    assert_eq!(Vec::from_iter(named), [("copy", false), ("push", true), ("both", true)]);
}

#[test]
fn a_function_that_only_computes_an_index_is_left_as_it_is() {
    for (language, source) in [
        (Language::Python, "at = lambda r, c: r * n + c\nflip = lambda b: b[::-1]\n"),
        (Language::JavaScript, "const at = (r, c) => r * n + c, flip = (b) => b.toReversed();"),
    ] {
        let names = Code::new(language, source).sites.into_iter().filter_map(|site| site.name);
        assert_eq!(Vec::from_iter(names), ["flip"]);
    }
}

#[test]
fn no_source_makes_it_panic() {
    let deep = format!("void f() {{ {} x = 1; {} }}", "if (a) {".repeat(3000), "}".repeat(3000));
    Code::new(Language::Cpp, &deep);
    for (_, source) in AWKWARD {
        let source = source.replace('b', "판");
        for (language, _) in AWKWARD {
            for (cut, _) in source.char_indices().step_by(3) {
                let code = Code::new(language, &source[..cut]);
                assert!(code.probed().len() >= cut);
            }
        }
    }
}

#[test]
fn a_copy_grows_in_step_with_its_source_up_to_a_limit() {
    let copy = |arrays: usize| {
        let declared = String::from_iter((0..arrays).map(|index| format!("int a{index}[2][2];\n")));
        let code = Code::new(
            Language::C,
            &format!("{declared}void f() {{ {} }}", "g();".repeat(arrays / 20)),
        );
        code.is_probed().then_some(code.probed().len())
    };
    assert!(copy(2000).unwrap() < 3 * copy(1000).unwrap());
    assert_eq!(copy(20_000), None);
}

#[test]
fn nothing_stands_before_a_future_import_and_a_captured_local_is_set_once() {
    let python = Code::new(Language::Python, "'doc'\nfrom __future__ import annotations\nx = 1\n");
    assert!(python.probed().starts_with("'doc'\nfrom __future__") && python.sites.len() == 2);
    let java = "void main() { int[] a, b; a = b = f(); g(() -> a[0]); }";
    let probed = Code::new(Language::Java, java).probed().to_owned();
    assert!(probed.contains("int[] a, b=null;"), "{probed}");
}
