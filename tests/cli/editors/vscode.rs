//! The tasks of `examples/vscode/tasks.json`, run and read as VS Code does.
//!
//! The rules are those of its `problemMatcher.ts` and `problemCollectors.ts`.

use std::cmp::Reverse;

use regex::Regex;

use super::*;

const LANGUAGES: [&str; 2] = ["en", "ko"];

fn task(index: usize) -> Value {
    let file: Value =
        serde_json::from_str(include_str!("../../../examples/vscode/tasks.json")).unwrap();
    file["tasks"][index].clone()
}

fn regex(pattern: &Value) -> Regex {
    Regex::new(pattern.as_str().unwrap()).unwrap()
}

/// The task's command, with this file open in the editor.
fn command(desk: &Desk, task: &Value, file: &Path, language: &str) -> Command {
    assert!(task["type"] == "process" && task["command"] == "slide2048");
    let filled = |word: &Value| {
        let word = word.as_str().unwrap().replace("${file}", file.to_str().unwrap());
        word.replace("${fileDirname}", file.parent().unwrap().to_str().unwrap())
    };
    let mut command = desk.command(&["--locale", language]);
    command.args(task["args"].as_array().unwrap().iter().map(filled));
    command.current_dir(filled(&task["options"]["cwd"]));
    command
}

/// What a matcher makes of the last lines. Its patterns must fit lines that follow each other.
fn problem(matcher: &Value, lines: &[&str]) -> Option<String> {
    let patterns = matcher["pattern"].as_array().unwrap();
    let lines = &lines[lines.len().checked_sub(patterns.len())?..];
    let fits = patterns.iter().zip(lines).map(|(one, line)| regex(&one["regexp"]).captures(line));
    let groups = fits.collect::<Option<Vec<_>>>()?;
    let [file, line, column, severity, message] = ["file", "line", "column", "severity", "message"]
        .map(|key| {
            let mut found = patterns.iter().zip(&groups);
            found.find_map(|(one, groups)| Some(groups[one[key].as_u64()? as usize].trim()))
        });
    assert_eq!(matcher["fileLocation"], "absolute");
    let severity = severity.or(matcher["severity"].as_str())?;
    Some(format!("{}|{}|{}|{severity}|{}", file?, line?, column?, message?))
}

/// The matcher with the most patterns is tried first, and no line is used twice.
fn problems(task: &Value, output: &str) -> Vec<String> {
    let mut matchers = task["problemMatcher"].as_array().unwrap().clone();
    matchers.sort_by_key(|matcher| Reverse(matcher["pattern"].as_array().unwrap().len()));
    let (mut found, mut unused) = (Vec::new(), Vec::new());
    for line in output.lines() {
        unused.push(line);
        if let Some(problem) = matchers.iter().find_map(|matcher| problem(matcher, &unused)) {
            found.push(problem);
            unused.clear();
        }
    }
    found
}

/// Asserts how each problem starts after its file, for a path of this system and one of Windows.
#[track_caller]
fn assert_problems(name: &str, text: &str, language: &str, wanted: &[&str]) {
    let (desk, task, name) = (Desk::new(), task(0), format!("내 풀이 (1)/{name}"));
    desk.write(&name, text);
    let file = desk.path(&name);
    let output = desk.finish(command(&desk, &task, &file, language).spawn().unwrap()).stdout;
    let own = file.to_str().unwrap();
    for path in [own, r"c:\Users\홍 길동\바탕 화면\a.py"] {
        let found = problems(&task, &output.replace(own, path));
        let fits = |(one, start): (&String, &&str)| one.starts_with(&format!("{path}|{start}"));
        let is_right = found.len() == wanted.len() && found.iter().zip(wanted).all(fits);
        assert!(is_right, "{found:#?} from:\n{output}");
    }
}

#[test]
fn both_tasks_find_the_same_problems() {
    let mut on_save = task(1)["problemMatcher"].clone();
    on_save[0].as_object_mut().unwrap().remove("background").unwrap();
    assert_eq!(on_save, task(0)["problemMatcher"]);
}

#[test]
#[ignore = "needs Python"]
fn slow_the_line_to_change_is_a_problem() {
    let moved = "33|13|warning|The move is made in lines 28-34";
    assert_problems("a.py", TYPO, "en", &["33|35|error|Change line 33, in down()", moved]);
    let moved = "33|13|warning|이 이동을 하는 코드(28-34번째 줄)";
    assert_problems("a.py", TYPO, "ko", &["33|35|error|down()", moved]);
}

#[test]
#[ignore = "needs Python"]
fn pythons_errors_are_problems() {
    for language in LANGUAGES {
        assert_problems("a.py", "\nprint(1\n", language, &["2|6|error|SyntaxError: "]);
        assert_problems("a.py", "a = 1\n\tb = 2\n", language, &["2|2|error|IndentationError: "]);
    }
}

#[test]
#[ignore = "needs a JDK and a C++ compiler"]
fn compile_errors_are_problems() {
    for language in LANGUAGES {
        assert_problems("a.cpp", "int main() {\n\treturn b;\n}\n", language, &["2|9|error|"]);
        let java = "class Main {\n\tint a = b;\n}\n";
        assert_problems("a.java", java, language, &["2|10|error|cannot find symbol"]);
    }
}

#[test]
#[ignore = "needs Python"]
fn the_background_task_has_the_problems_of_each_check() {
    let task = task(1);
    let background = &task["problemMatcher"][0]["background"];
    let [begins, ends] = ["beginsPattern", "endsPattern"].map(|key| regex(&background[key]));
    assert_eq!(task["isBackground"], true);
    for language in LANGUAGES {
        let desk = Desk::new();
        desk.write("a.py", "while True: pass");
        let mut command = command(&desk, &task, &desk.path("a.py"), language);
        command.args(["-t", "86400"]);
        let mut running = Running::start(command);
        running.until(|line| begins.is_match(line));
        desk.write("a.py", "print(");
        // VS Code takes no notice of a beginning until the check before it has ended.
        let stopped = running.until(|line| ends.is_match(line) || begins.is_match(line));
        assert!(ends.is_match(stopped.lines().last().unwrap()), "{stopped}");
        for place in ["|1|6|error|SyntaxError", "|3|6|error|SyntaxError"] {
            running.until(|line| begins.is_match(line));
            let found = problems(&task, &running.until(|line| ends.is_match(line)));
            assert!(found.len() == 1 && found[0].contains(place), "{found:?}");
            desk.write("a.py", "\n\nprint(");
        }
    }
}
