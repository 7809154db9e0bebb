//! Small programs, each with what its real language prints.

use slide2048_source::Language::{self, C, Cpp, Java, JavaScript, Python};
use slide2048_source::Outline;

use crate::{Call, Ending, Observer, Run, Simulator, Variable};

const INPUT: &str = "2\n2 4\n0 8\n";

fn run_with(language: Language, text: &str, observer: &mut (dyn Observer + Send)) -> Run {
    let text = match language {
        Java if !text.contains("class ") => {
            format!("class Main {{ public static void main(String[] words) {{ {text} }} }}")
        }
        C | Cpp if !text.contains("main(") => format!("int main() {{ {text} }}"),
        _ => text.to_owned(),
    };
    let program =
        Simulator::new(&Outline::new(language, text.clone()).unwrap()).read(&text).expect(&text);
    let large = std::thread::Builder::new().stack_size(32 << 20);
    std::thread::scope(|scope| {
        large.spawn_scoped(scope, || program.run(INPUT, 100_000, observer)).unwrap().join().unwrap()
    })
}

fn assert_prints(programs: &[(Language, &str, &str)]) {
    for &(language, text, printed) in programs {
        let run = run_with(language, text, &mut ());
        let words = Vec::from_iter(run.output.split_whitespace()).join(" ");
        assert_eq!((run.ending, &words[..]), (Ending::Finished, printed), "{text}");
    }
}

#[test]
fn the_usual_ways_to_read_a_board_work() {
    assert_prints(&[
        (
            Python,
            "import os, sys\nif os.path.exists('in') or len(sys.argv) > 1:\n    exit()\nprint(input())",
            "2",
        ),
        (
            Python,
            "n = int(input())\nb = [list(map(int, input().split())) for _ in range(n)]\nprint(b[-1][1])",
            "8",
        ),
        (
            Python,
            "import sys\nread = sys.stdin.readline\nread()\na, b = map(int, read().split())\nprint(f'{a + b}')",
            "6",
        ),
        (C, "int n, b[2][2]; scanf(\"%d %d\", &n, &b[1][0]); printf(\"%d\\n\", n * b[1][0]);", "4"),
        (
            Cpp,
            "int n; std::cin >> n; vector<vector<int>> b(n, vector<int>(n)); for (auto& r : b) for (int& x : r) cin >> x; cout << b[1][1] << '\\n';",
            "8",
        ),
        (
            Java,
            "Scanner in = new Scanner(System.in); System.out.println(in.nextInt() + in.nextInt());",
            "4",
        ),
        (
            Java,
            "BufferedReader r = new BufferedReader(null); r.readLine(); StringTokenizer t = new StringTokenizer(r.readLine()); t.nextToken(); System.out.print(Integer.parseInt(t.nextToken()));",
            "4",
        ),
        (
            JavaScript,
            "const [n, ...b] = require('fs').readFileSync(0).toString().trim().split('\\n').map((l) => l.split(' ').map(Number)); console.log(Math.max(...b.flat()));",
            "8",
        ),
        (
            JavaScript,
            "const all = []; require('readline').createInterface({}).on('line', (l) => { all.push(l); }); process.stdout.write('0');",
            "0",
        ),
    ]);
}

#[test]
fn what_is_shared_and_what_is_copied_is_as_in_each_language() {
    assert_prints(&[
        (Python, "a = [[0] * 2] * 2\nb = a[:]\nb[0][0] = 1\nprint(a[1][0])", "1"),
        (
            Python,
            "import copy\na = [[0]]\nb = copy.deepcopy(a)\nb[0][0] = 1\nprint(a[0][0], int(a == [[0]]))",
            "0 1",
        ),
        (
            Java,
            "int[][] a = new int[2][2], b = a.clone(); b[0][0] = 1; System.out.println(a[0][0] + a[1][0]);",
            "1",
        ),
        (
            Java,
            "int[] a = {1}, b = a.clone(); System.out.println(a == b || !Arrays.equals(a, b) ? 1 : 2);",
            "2",
        ),
        (
            JavaScript,
            "const a = Array(2).fill([0]); a[0][0] = 3; console.log(a[1][0], '2' + 2, '2' * 2);",
            "3 22 4",
        ),
        (
            Cpp,
            "struct B { int a[2][2]; }; void f(B b, B& c) { b.a[0][0] = 1; c.a[0][1] = 2; } int main() { B b = {}; f(b, b); cout << b.a[0][0] + b.a[0][1]; }",
            "2",
        ),
        (
            C,
            "void f(int b[2][2]) { int c[2][2] = {0}; memcpy(c, b, sizeof(b)); printf(\"%d %d\", c[0][1], c[1][0]); } int main() { int b[2][2] = {{1, 2}, {3, 4}}; f(b); }",
            "2 0",
        ),
        (
            Cpp,
            "struct B { int a[2][2]; }; int main() { B b, c; memset(&b, 0, sizeof(B)); memcpy(&c, &b, sizeof(B)); cout << !memcmp(&b, &c, sizeof(B)) << ' '; c.a[1][1] = 2; cout << !memcmp(&b, &c, sizeof(B)); }",
            "1 0",
        ),
        (Cpp, "int **b = new int *[2]; b[1] = new int[2]; b[1][1] = 3; cout << b[1][1];", "3"),
        (
            Cpp,
            "int a[2][2] = {1, 2, 3, 4}, b[2][2]; copy(&a[0][0], &a[0][0] + 4, &b[0][0]); cout << b[1][1];",
            "4",
        ),
    ]);
}

#[test]
fn control_and_scope_are_as_in_each_language() {
    assert_prints(&[
        (
            Python,
            "best = 1\ndef f():\n    best = 2\ndef g():\n    global best\n    best += 4\nf()\ng()\nprint(best)",
            "5",
        ),
        (
            Python,
            "for i in range(3, 0, -1):\n    if 0 < i < 2: break\nelse:\n    i = 9\nprint(i, 7 // 2, -1 % 4, [1, 2, 3][::-1][0])",
            "1 3 3 3",
        ),
        (
            Python,
            "from itertools import product\nprint(len(list(product(range(4), repeat=3))), max(max([[2, 4], [0, 8]])))",
            "64 4",
        ),
        (
            C,
            "int s = 0; switch (1) { case 0: s += 1; case 1: s += 2; case 2: s += 4; break; default: s += 8; } printf(\"%d\", s);",
            "6",
        ),
        (
            Cpp,
            "#define REP(i, n) for (int i = 0; i < (n); i++)\n#ifndef ONLINE_JUDGE\n#define N 1\n#else\n#define N 3\n#endif\nint main() { int s = 0; REP(k, N) s += k; cout << s; }",
            "3",
        ),
        (
            Cpp,
            "int b[2]; int& at(int k) { return b[k]; } int main() { int k = 1; at(k) = 5; at(k) *= 2; queue<int> q; q.push(b[1]); q.push(1); q.pop(); cout << b[1] + q.front(); }",
            "11",
        ),
        (
            Java,
            "class Main { static class P { int x; P(int x) { this.x = x; } int twice() { return 2 * x; } } public static void main(String[] w) { Deque<P> d = new ArrayDeque<>(); d.add(new P(1)); d.push(new P(4)); System.out.println(d.poll().twice()); } }",
            "8",
        ),
        (
            JavaScript,
            "function f() { let n = 0; const g = () => n++; g(); g(); return n; } console.log(f());",
            "2",
        ),
    ]);
}

#[test]
fn no_program_can_hang_or_harm_the_simulator() {
    for (language, text, ending) in [
        (Python, "while True: pass", Ending::OutOfFuel),
        (Python, "a = [0] * 10 ** 12", Ending::OutOfFuel),
        (Python, "a = 'ab'\nwhile True: a += a", Ending::OutOfFuel),
        (Python, "import copy\na = []\na.append(a)\ncopy.deepcopy(a)", Ending::Crashed),
        (Python, "def f(): f()\nf()", Ending::Crashed),
        (Python, "print([1][1])", Ending::Crashed),
        (Python, "import os\nos.remove('a')", Ending::Unknown("call")),
        (C, "int a[100000][100000];", Ending::OutOfFuel),
        (C, "int a[2]; a[-1] = 1;", Ending::Crashed),
        (C, "int a[2]; memset(a, 0, 1000);", Ending::Crashed),
        (Java, "int a = 1 / 0;", Ending::Crashed),
        (JavaScript, "const a = []; a[2000000000] = 1;", Ending::OutOfFuel),
    ] {
        assert_eq!(run_with(language, text, &mut ()).ending, ending, "{text}");
    }
}

#[test]
fn an_observer_can_give_a_call_another_board() {
    struct Swapping(Vec<i64>);
    impl Observer for Swapping {
        fn enter(&mut self, call: &mut Call<'_, '_>) -> bool {
            if let Some(cells) = call.cells(&Variable::Parameter("b".into()), 2, 0) {
                self.0 = call.tiles(&cells);
                call.set_tiles(&cells, &[5, 6, 7, 8]);
            }
            true
        }
    }
    for (language, text) in [
        (Python, "def f(b): print(b[1][0])\nf([[1, 2], [3, 4]])"),
        (JavaScript, "const f = (b) => console.log(b[2]); f([1, 2, 3, 4]);"),
        (
            C,
            "void f(int b[][3]) { printf(\"%d\", b[1][0]); } int main() { int a[3][3] = {{1, 2}, {3, 4}}; f(a); }",
        ),
        (
            Cpp,
            "struct B { int a[2][2]; }; void f(B& b) { cout << b.a[1][0]; } int main() { B b; for (int i = 0; i < 4; i++) b.a[i / 2][i % 2] = i + 1; f(b); }",
        ),
    ] {
        let observer = &mut Swapping(Vec::new());
        let printed = run_with(language, text, observer).output;
        assert_eq!((&observer.0[..], printed.trim()), (&[1, 2, 3, 4][..], "7"), "{text}");
    }
}
