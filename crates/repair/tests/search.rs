//! Whole searches, with the simulator in the place of the real languages.

use slide2048_engine::{Board, Solver};
use slide2048_repair::{Change, Found, Prover, Rejection, Task, changed, seek};
use slide2048_simulator::Simulator;
use slide2048_source::{Language, Outline};

const PYTHON: &str = "\
n = int(input())
start = [list(map(int, input().split())) for _ in range(n)]
best = 0

def left(board):
    for i in range(n):
        at = 0
        for j in range(1, n):
            tile = board[i][j]
            if tile:
                board[i][j] = 0
                if board[i][at] == tile:
                    board[i][at] *= 2
                    at += 1
                else:
                    at += board[i][at] != 0
                    board[i][at] = tile
    return board

def turned(board):
    new = [[0] * n for _ in range(n)]
    for i in range(n):
        for j in range(n):
            new[j][n - 1 - i] = board[i][j]
    return new

def search(board, depth):
    global best
    best = max(best, max(map(max, board)))
    if depth == 5:
        return
    for way in range(4):
        search(left([row[:] for row in board]), depth + 1)
        board = turned(board)

search(start, 0)
print(best)
";

const C: &str = "\
int n, best, b[20][20];
void slide(int d) {
  for (int i = 0; i < n; i++) {
    for (int j = 0; j < n; j += 2) {
      if (d == 0) b[j][i] += b[j][i];
    }
  }
}
void search(int depth) {
  int saved[20][20];
  for (int i = 0; i < n; i++) for (int j = 0; j < n; j++) if (b[i][j] > best) best = b[i][j];
  if (depth == 5) return;
  memcpy(saved, b, sizeof(b));
  for (int d = 0; d < 4; d++) {
    slide(d);
    search(depth + 1);
    memcpy(b, saved, sizeof(b));
  }
}
int main() {
  scanf(\"%d\", &n);
  for (int i = 0; i < n; i++) for (int j = 0; j < n; j++) scanf(\"%d\", &b[i][j]);
  search(0);
  printf(\"%d\", best);
}
";

/// Its move is two calls.
const JAVASCRIPT: &str = "\
const [[n], ...start] = require('fs').readFileSync(0, 'utf8').trim().split('\\n')
  .map((line) => line.split(' ').map(Number));
let board;
function merge(way) {
  for (let i = 0; i < n; i++) {
    let last = -1;
    for (let j = 0; j < n; j++) {
      const r = way == 0 ? j : way == 1 ? n - 1 - j : i;
      const c = way == 2 ? j : way == 3 ? n - 1 - j : i;
      if (board[r][c] == 0) continue;
      if (last >= 0 && board[r][c] == board[Math.floor(last / n)][last % n]) {
        board[Math.floor(last / n)][last % n] *= 2;
        board[r][c] = 0;
        last = -1;
      } else {
        last = r * n + c;
      }
    }
  }
}
function slide(way) {
  for (let turn = 0; turn < n; turn++) {
    for (let r = 0; r < n; r++) {
      for (let c = 0; c < n; c++) {
        const y = r + [-1, 1, 0, 0][way];
        const x = c + [0, 0, -1, 1][way];
        if (y >= 0 && y < n && x >= 0 && x < n && board[y][x] == 0) {
          board[y][x] = board[r][c];
          board[r][c] = 0;
        }
      }
    }
  }
}
let best = 0;
function search(before, depth) {
  best = Math.max(best, ...before.flat());
  for (let way = 0; way < 4 && depth < 5; way++) {
    board = before.map((row) => [...row]);
    merge(way);
    slide(way);
    search(board, depth + 1);
  }
}
search(start, 0);
console.log(best);
";

/// A function for each direction. Those for down and right fill a line from its end.
fn with_four_moves(down_and_right: &str) -> String {
    let moves = [
        ("up", "range(n)", "0", '+', "[j][i]", "[at][i]"),
        ("down", down_and_right, "n - 1", '-', "[j][i]", "[at][i]"),
        ("left", "range(n)", "0", '+', "[i][j]", "[i][at]"),
        ("right", down_and_right, "n - 1", '-', "[i][j]", "[i][at]"),
    ];
    let functions = moves.map(|(name, cells, wall, sign, from, to)| {
        format!(
            "\
def {name}(board):
    new = [[0] * n for _ in range(n)]
    for i in range(n):
        at = {wall}
        for j in {cells}:
            if board{from} and new{to} == board{from}:
                new{to} *= 2
                at {sign}= 1
            elif board{from}:
                at {sign}= new{to} != 0
                new{to} = board{from}
    return new
"
        )
    });
    functions.concat()
        + "\
def search(board, depth):
    if depth == 5:
        return max(map(max, board))
    return max(search(move(board), depth + 1) for move in (up, down, left, right))
n = int(input())
print(search([list(map(int, input().split())) for _ in range(n)], 0))
"
}

const BOARDS: [&[u64]; 9] = [
    &[2],
    &[4, 2, 4, 2, 8, 2, 4, 2, 4],
    &[0, 4, 0, 0, 2, 8, 2, 0, 0, 0, 0, 8, 4, 0, 4, 0],
    &[2, 4, 0, 8],
    &[0, 2, 2, 4],
    &[0, 2, 4, 2, 0, 16, 8, 0, 0],
    &[0, 2, 0, 0, 8, 4, 0, 0, 2],
    &[2, 4, 0, 4, 0, 0, 0, 2, 0],
    &[8, 2, 4, 16, 16, 2, 8, 8, 8],
];

fn cases() -> Vec<(Board, u64)> {
    let boards = BOARDS.map(|cells| Board::from_rows(cells.chunks(cells.len().isqrt())).unwrap());
    boards.map(|board| (board.clone(), Solver::new(5).solve(&board).largest)).into()
}

struct Simulated<'a> {
    outline: &'a Outline,
    is_stopped: bool,
    /// Code that the real language reads in another way, and as what.
    differs: (&'a str, &'a str),
}

impl Prover for Simulated<'_> {
    fn is_stopped(&mut self) -> bool {
        self.is_stopped
    }

    fn accept(&mut self, changes: &[Change], _: Option<&Board>) -> Result<(), Rejection> {
        let text = changed(self.outline.text(), changes).replace(self.differs.0, self.differs.1);
        let program = Simulator::new(self.outline).read(&text).unwrap();
        let fails = |(board, answer): &(Board, u64)| {
            program.run(&format!("{board:#}"), 9_000_000, &mut ()).output.trim()
                != answer.to_string()
        };
        cases()
            .into_iter()
            .find(fails)
            .map_or(Ok(()), |(board, answer)| Err(Rejection::Fails(board, answer)))
    }
}

fn found(language: Language, text: &str, jobs: usize, is_stopped: bool) -> Found {
    let outline = &Outline::new(language, text.into()).unwrap();
    seek(&task(outline, jobs), &mut Simulated { outline, is_stopped, differs: ("", "") })
}

fn task(outline: &Outline, jobs: usize) -> Task<'_> {
    Task { outline, moves: 5, cases: cases(), marked: Vec::new(), is_only_slow: false, jobs }
}

/// The kinds of the fix of the Python program with these faults, and the text that it gives.
fn fixed(faults: &[(&str, &str)], jobs: usize) -> (Vec<&'static str>, String) {
    let planted = |text: String, &(right, wrong): &(&str, &str)| {
        assert!(text.contains(right), "{right}");
        text.replace(right, wrong)
    };
    let text = faults.iter().fold(PYTHON.to_owned(), planted);
    let changes = found(Language::Python, &text, jobs, false).whole.expect(&text);
    (changes.iter().map(|change| change.kind).collect(), changed(&text, &changes))
}

#[test]
fn the_move_is_repaired_first_and_then_the_search_and_the_answer_with_any_number_of_threads() {
    let faults = [
        ("*= 2\n                    at += 1", "*= 2"),
        ("[[0] * n for _ in range(n)]", "[[0] * n] * n"),
        ("max(map(max, board))", "max(max(board))"),
    ];
    for jobs in [1, 3] {
        assert_eq!(
            fixed(&faults, jobs),
            (vec!["missing-step", "same-rows", "max-of-rows"], PYTHON.into())
        );
    }
}

#[test]
fn a_cut_is_corrected_and_not_switched_off() {
    let cut =
        |moves| format!("    if max(map(max, board)) << ({moves} - depth) <= best or depth == 5:");
    let (kinds, text) = fixed(&[("    if depth == 5:", &cut("n"))], 2);
    assert_eq!((kinds, text), (vec!["cut-bound"], PYTHON.replace("    if depth == 5:", &cut("5"))));
}

#[test]
fn only_the_output_that_is_not_the_answer_goes_with_its_loop() {
    let noisy =
        ("    global best\n", "    global best\n    for row in board:\n        print(row)\n");
    assert_eq!(fixed(&[noisy], 2), (vec!["debug-print"], PYTHON.into()));
}

#[test]
fn a_move_that_no_small_change_repairs_is_rewritten_and_nothing_else_is() {
    let changes = found(Language::C, C, 2, false).whole.unwrap();
    let (text, rest) = (changed(C, &changes), C.find("}\nvoid search").unwrap());
    assert!(matches!(&changes[..], [only] if only.is_rewrite() && only.is_for_a_move), "{text}");
    assert!(
        text.starts_with("int n, best, b[20][20];\nvoid slide(int d) {\n  for")
            && text.ends_with(&C[rest..]),
        "{text}"
    );
}

#[test]
fn a_rewrite_that_goes_only_some_ways_is_not_offered_as_a_step() {
    let text = "\
n = int(input())
b = [list(map(int, input().split())) for _ in range(n)]
def slide(step):
    dy, dx = step
    for i in range(n):
        for j in range(n):
            if 0 <= i + dy < n and dx == 0 and b[i][j] == b[i + dy][j]:
                b[i + dy][j] *= 2
                b[i][j] = 0
for turn in range(9):
    for step in [(1, 0), (0, 1), (-1, 0), (0, -1)]:
        slide(step)
print(max(map(max, b)))
";
    let Found { whole, partial, has_tried_the_move } = found(Language::Python, text, 2, false);
    assert!(has_tried_the_move && whole.is_none());
    assert!(!partial.iter().flatten().any(Change::is_rewrite), "{}", changed(text, &partial[0]));
}

#[test]
fn a_move_of_two_calls_is_tested_as_a_whole() {
    let text = JAVASCRIPT.replace("*= 2;\n        board[r][c] = 0;", "*= 2;");
    let changes = found(Language::JavaScript, &text, 2, false).whole.unwrap();
    assert!(changes.iter().all(|change| change.is_for_a_move));
    assert_eq!(changed(&text, &changes), JAVASCRIPT);
}

#[test]
fn a_move_that_mirrors_the_result_of_another_is_wrong() {
    let text = with_four_moves("range(n)");
    let changes = found(Language::Python, &text, 2, false).whole.unwrap();
    assert_eq!(changed(&text, &changes), with_four_moves("range(n - 1, -1, -1)"));
}

#[test]
fn a_crash_is_not_repaired_by_making_no_moves() {
    let faults = [("board[i][at] *= 2", "rows[i][at] *= 2"), ("== 5", "== 4")];
    assert_eq!(fixed(&faults, 2), (vec!["wrong-name", "depth"], PYTHON.into()));
}

#[test]
fn a_step_that_only_the_simulator_needs_is_dropped() {
    let differs = ("max(max(board))", "max(map(max, board))");
    let text = PYTHON.replace(differs.1, differs.0).replace("== 5", "== 4");
    let outline = &Outline::new(Language::Python, text).unwrap();
    let kinds = |differs| {
        let found = seek(&task(outline, 2), &mut Simulated { outline, is_stopped: false, differs });
        Vec::from_iter(found.whole.unwrap().iter().map(|change| change.kind))
    };
    assert_eq!((kinds(("", "")).len(), kinds(differs)), (2, vec!["depth"]));
}

#[test]
fn a_stopped_search_finds_nothing() {
    let Found { whole, partial, .. } =
        found(Language::Python, &PYTHON.replace("== 5", "== 4"), 2, true);
    assert!(whole.is_none() && partial.is_empty());
}
