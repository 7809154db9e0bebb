//! The programs of the guide from five moves to ten.

use super::*;

const GUIDES: [&str; 2] = ["docs/ten-moves.md", "docs/ten-moves.ko.md"];
const STEPS: [&str; 6] = [
    "step1_five_moves",
    "step2_ten_moves",
    "step3_skip_unchanged",
    "step4_stop_early",
    "step5_useful_tiles",
    "step6_remember_boards",
];
const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };

/// The guide's boards for the trap of step 3, and for the cut that is wrong.
const STUCK: &str = "2\n2 4\n4 2\n";
const BEHIND_AT_FIRST: &str = "3\n0 0 4\n2 4 0\n2 4 0\n";

fn text(path: &str) -> String {
    std::fs::read_to_string(project(path)).unwrap().replace("\r\n", "\n")
}

fn example(step: &str, ending: &str) -> String {
    format!("examples/ten-moves/{step}.{ending}")
}

#[track_caller]
fn changed(source: &str, old: &str, new: &str) -> String {
    assert_eq!(source.matches(old).count(), 1, "{old:?} in {source}");
    source.replace(old, new)
}

/// A copy of a program that also prints how many moves it made.
struct Counting {
    desk: Desk,
    command: Vec<PathBuf>,
}

#[derive(Debug, PartialEq)]
struct Counted {
    answer: u64,
    moves: u64,
}

impl Counting {
    fn python(source: &str) -> Self {
        let desk = Desk::new();
        let source = changed(source, "push(board)", "push(board); made[0] += 1");
        desk.write("main.py", format!("made = [0]\n{source}print(made[0])\n"));
        Self { command: vec![PYTHON.into(), desk.path("main.py")], desk }
    }

    fn cpp(source: &str) -> Self {
        let desk = Desk::new();
        let source = changed(source, "push(board);", "push(board); made++;");
        let source = changed(&source, r"<< '\n';", r"<< '\n' << made;");
        desk.write("main.cpp", format!("int made;\n{source}"));
        let flags = ["-O2", "-std=c++17", "-Wall", "-Wextra", "-Werror", "main.cpp", "-o", "main"];
        assert!(
            Command::new("g++").args(flags).current_dir(&desk.folder).status().unwrap().success()
        );
        Self { command: vec![desk.path("main")], desk }
    }

    fn java(source: &str) -> Self {
        let desk = Desk::new();
        let source = changed(source, "push(board, direction);", "push(board, direction); made++;");
        let source = changed(&source, "MOVES, 0));", "MOVES, 0)); System.out.println(made);");
        desk.write("Main.java", changed(&source, "class Main {", "class Main { static int made;"));
        // The first flag only makes javac quicker.
        let flags = ["-J-XX:TieredStopAtLevel=1", "Main.java"];
        assert!(
            Command::new("javac").args(flags).current_dir(&desk.folder).status().unwrap().success()
        );
        Self { command: vec!["java".into(), "-cp".into(), desk.path("."), "Main".into()], desk }
    }

    fn run(&self, board: &str) -> Counted {
        self.desk.write("board.txt", board);
        let input = std::fs::File::open(self.desk.path("board.txt")).unwrap();
        let output =
            Command::new(&self.command[0]).args(&self.command[1..]).stdin(input).output().unwrap();
        assert!(output.status.success(), "{output:?}");
        let printed = String::from_utf8(output.stdout).unwrap();
        let mut numbers = printed.lines().map(|line| line.parse().unwrap());
        Counted { answer: numbers.next().unwrap(), moves: numbers.next().unwrap() }
    }
}

fn generated(family: &str, size: &str, moves: &str) -> String {
    run(&["gen", "--family", family, "--size", size, "-k", moves], "").stdout
}

fn moves_allowed(step: &str) -> &'static str {
    if step == STEPS[0] { "5" } else { "10" }
}

fn right_answer(board: &str, moves: &str) -> u64 {
    run(&["-k", moves], board).stdout.trim().parse().unwrap()
}

/// With no note that BOJ would refuse it. The time limit is one that a busy computer meets too.
fn is_accepted(step: &str, ending: &str) {
    let source = project(&example(step, ending));
    let moves = moves_allowed(step);
    let report = run(&["check", &source, "-k", moves, "-t", "120", "--json", "--no-save"], "");
    assert_eq!(report.json()["verdict"], "AC", "{source}: {report:#?}");
    assert_eq!(report.json()["notes"], serde_json::json!([]), "{source}");
}

/// Compares the moves that the programs of one language make with the table of each guide.
fn makes_the_moves_of_the_table(ending: &str, counting: fn(&str) -> Counting) {
    let boards = ["dense", "sparse", "spike"].map(|family| generated(family, "20", "10"));
    for (number, step) in (1..).zip(STEPS) {
        let program = counting(&text(&example(step, ending)));
        let counts = boards.each_ref().map(|board| {
            let counted = program.run(board);
            assert_eq!(counted.answer, right_answer(board, moves_allowed(step)), "{step}");
            counted.moves.to_string()
        });
        for guide in GUIDES {
            let page = text(guide).replace(',', "");
            let row = page.lines().find(|line| line.starts_with(&format!("| {number}. "))).unwrap();
            assert_eq!(Vec::from_iter(row.split(" | ").skip(1).take(3)), counts, "{guide}: {step}");
        }
    }
}

/// The lines without indentation and comments, which the guides leave out.
fn bare(code: &str) -> Vec<&str> {
    code.lines()
        .map(|line| line.split("  # ").next().unwrap().split("  // ").next().unwrap().trim())
        .collect()
}

#[test]
fn quoted_code_is_in_the_program_of_its_step() {
    for guide in GUIDES {
        let page = text(guide);
        let mut quoted_steps = Vec::new();
        for section in page.split("\n## ") {
            for (language, ending) in [("python", "py"), ("cpp", "cpp"), ("java", "java")] {
                for rest in section.split(&format!("```{language}\n")).skip(1) {
                    let quote = bare(rest.split("\n```").next().unwrap());
                    let step = STEPS.iter().find(|step| section.contains(&example(step, ending)));
                    let step = *step.unwrap_or_else(|| panic!("{guide}: no link for {quote:?}"));
                    let source = text(&example(step, ending));
                    let found = bare(&source).windows(quote.len()).any(|lines| lines == quote);
                    assert!(found, "{guide}: {quote:?} is not in {step}.{ending}");
                    quoted_steps.push(step);
                }
            }
        }
        quoted_steps.dedup();
        assert_eq!(quoted_steps, STEPS, "{guide}");
    }
}

#[test]
#[ignore = "needs Python, a C++ compiler and a JDK"]
fn every_step_is_right_and_makes_the_same_moves_in_every_language() {
    for step in STEPS {
        let moves = moves_allowed(step);
        let python = Counting::python(&text(&example(step, "py")));
        let cpp = Counting::cpp(&text(&example(step, "cpp")));
        let java = Counting::java(&text(&example(step, "java")));
        let mut boards = vec![generated("tight", "4", moves)];
        // Step 2 takes Python many seconds on any board, and the count shows that it tries them all.
        if step != STEPS[1] {
            boards.extend([STUCK, "1\n2\n", BEHIND_AT_FIRST, SAMPLE].map(String::from));
            boards
                .extend(["one-move-short", "low", "half"].map(|name| generated(name, "4", moves)));
        }
        for (index, board) in boards.into_iter().enumerate() {
            let counted = cpp.run(&board);
            assert_eq!(counted.answer, right_answer(&board, moves), "{step} on {board}");
            assert_eq!(python.run(&board), counted, "{step}.py on {board}");
            // Java is slow to start, so it gets more boards only in the slow test.
            if index < 2 {
                assert_eq!(java.run(&board), counted, "{step}.java on {board}");
            }
        }
    }
}

#[test]
#[ignore = "needs Python and a C++ compiler"]
fn slow_the_judge_accepts_the_first_step_and_those_that_are_fast_enough() {
    let fast_enough = [
        (STEPS[0], "py"),
        (STEPS[0], "cpp"),
        (STEPS[4], "cpp"),
        (STEPS[5], "py"),
        (STEPS[5], "cpp"),
    ];
    for (step, ending) in fast_enough {
        is_accepted(step, ending);
    }
}

#[test]
#[ignore = "needs a C++ compiler"]
fn the_table_has_the_moves_that_each_step_makes() {
    makes_the_moves_of_the_table("cpp", Counting::cpp);
}

#[test]
#[ignore = "needs a JDK"]
fn slow_java_is_accepted_and_makes_the_moves_of_the_table() {
    for step in [STEPS[0], STEPS[3], STEPS[4], STEPS[5]] {
        is_accepted(step, "java");
    }
    makes_the_moves_of_the_table("java", Counting::java);
}

#[test]
#[ignore = "needs Python"]
fn the_mistakes_that_it_warns_of_give_the_answers_that_it_says() {
    let source = text(&example(STEPS[2], "py"));
    let reading = "best = max(best, largest_tile(board))";

    let only_at_the_end = changed(&source, reading, &format!("if moves_left == 0: {reading}"));
    assert_eq!(Counting::python(&only_at_the_end).run(STUCK).answer, 0);
    assert_eq!(right_answer(STUCK, "10"), 4);

    let cut = "if largest_tile(board) < record[moves_left]: return best
    record[moves_left] = largest_tile(board)";
    let with_records = changed(&source, reading, &format!("{cut}\n    {reading}"));
    let with_records = Counting::python(&format!("record = [0] * 11\n{with_records}"));
    assert_eq!(with_records.run(BEHIND_AT_FIRST).answer, 8);
    assert_eq!(right_answer(BEHIND_AT_FIRST, "10"), 16);
    run(&["play", "U"], BEHIND_AT_FIRST).is(0, "4 8 4\n0 0 0\n0 0 0\n");
    run(&["play", "LUUL"], BEHIND_AT_FIRST).is(0, "16 0 0\n0 0 0\n0 0 0\n");
}

#[test]
#[ignore = "needs a JDK"]
fn javas_arrays_do_what_it_warns_of() {
    let [step1, _, step3, _, step5, step6] = STEPS.map(|step| text(&example(step, "java")));

    let shared_rows = changed(&step1, "transposed = new int[n][n]", "transposed = board.clone()");
    let answer = Counting::java(&shared_rows).run(BEHIND_AT_FIRST).answer;
    assert_ne!(answer, right_answer(BEHIND_AT_FIRST, "5"));

    // No move changes this board, so if any of these ever held, some sequence would be skipped.
    let any_of_them = "moved == board || moved.equals(board) || Arrays.equals(moved, board)";
    let never_skips = changed(&step3, "Arrays.deepEquals(moved, board)", any_of_them);
    let moves = (1..=10).map(|depth| 4_u64.pow(depth)).sum();
    assert_eq!(Counting::java(&never_skips).run(STUCK), Counted { answer: 4, moves });

    let by_array =
        changed(&step6, "String key = Arrays.deepToString(board)", "int[][] key = board");
    let by_array = changed(&by_array, "Map<String,", "Map<int[][],");
    let board = generated("tight", "4", "10");
    let [forgetting, by_array, by_text] =
        [step5, by_array, step6].map(|source| Counting::java(&source).run(&board));
    assert_eq!(by_array, forgetting);
    assert!(by_text.moves < forgetting.moves, "{by_text:?} and {forgetting:?}");
}
