//! Every `console` block of the manual runs, and prints what it shows.

use super::*;

/// Runs `[printf TEXT | | echo WORDS |] slide2048 ARGS`, and returns both outputs.
fn transcript(line: &str) -> String {
    let words = shlex::split(line).unwrap();
    let words: Vec<_> = words.iter().map(String::as_str).collect();
    let (input, command) = match words.iter().position(|&word| word == "|") {
        Some(pipe) => (words[1..pipe].join(" ").replace("\\n", "\n"), &words[pipe + 1..]),
        None => (String::new(), &words[..]),
    };
    assert_eq!(command[0], "slide2048");
    let desk = Desk::new();
    desk.write("examples/wrong.py", include_str!("../../examples/wrong.py"));
    desk.write("examples/typo.py", include_str!("../../examples/typo.py"));
    let output = desk.run(&command[1..], input);
    // The pages show what Linux and macOS print.
    let notes = output.stderr.split_inclusive('\n');
    let notes = notes
        .filter(|note| !cfg!(windows) || !note.contains("sandbox") && !note.contains("샌드박스"));
    (output.stdout + &String::from_iter(notes)).replace("test\\", "test/")
}

fn run_examples(with_python: bool) {
    let docs = Path::new(&project("docs")).read_dir().unwrap().map(|file| file.unwrap().path());
    let pages = docs
        .filter(|path| path.extension() == Some("md".as_ref()))
        .chain(["README.md", "README.ko.md"].map(|name| project(name).into()));
    let mut count = 0;
    for page in pages {
        let text = std::fs::read_to_string(&page).unwrap().replace("\r\n", "\n");
        for block in
            text.split("```console").skip(1).map(|rest| rest.split("\n```").next().unwrap())
        {
            for example in
                block.split("\n$ ").skip(1).filter(|example| example.contains(".py") == with_python)
            {
                let (line, shown) = example.split_once('\n').unwrap_or((example, ""));
                assert_eq!(
                    transcript(line).trim_end(),
                    shown.trim_end(),
                    "{}: {line}",
                    page.display()
                );
                count += 1;
            }
        }
    }
    assert!(count >= 2);
}

/// `.ci/machines` has the shells that run on Linux. These two do not.
#[test]
fn the_readmes_boards_survive_the_shells_of_windows() {
    let pages = [include_str!("../../README.md"), include_str!("../../README.ko.md")];
    let lines = pages.iter().flat_map(|page| page.lines());
    let echoes = Vec::from_iter(
        lines.filter_map(|line| line.trim_start_matches("$ ").strip_prefix("echo ")),
    );
    assert!(echoes.len() >= 2);
    for echo in echoes {
        let (typed, command) = echo.split_once('|').unwrap();
        let words = shlex::split(command).unwrap();
        let own = words.iter().map(String::as_str).skip_while(|&word| word != "slide2048").skip(1);
        let args = Vec::from_iter(own);
        let outcome = |input: String| format!("{:?}", run(&args, input));
        let board = typed.trim().strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).unwrap();
        let expected = outcome(format!("{board}\n"));
        // cmd.exe sends the quotes, and the space before the bar.
        assert_eq!(outcome(format!("{typed}\r\n")), expected, "{echo}");
        // Windows PowerShell 5.1 sends only ASCII, unless it is set to UTF-8 with its mark.
        assert_eq!(
            outcome(board.replace(|c: char| !c.is_ascii(), "?") + "\r\n"),
            expected,
            "{echo}"
        );
        assert_eq!(outcome(format!("\u{FEFF}{board}\r\n")), expected, "{echo}");
    }
}

#[test]
fn examples_that_solve() {
    run_examples(false);
}

#[test]
#[ignore = "needs Python"]
fn examples_that_check() {
    run_examples(true);
}
