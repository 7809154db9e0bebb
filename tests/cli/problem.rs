//! `problem`, its starters, and the pages of the manual that hold both.

use slide2048_judge::Problem;
use slide2048_report::{Locale, Passage, Sample, Starter, Statement, starter};
use slide2048_source::Language;
use unicode_width::UnicodeWidthStr;

use super::*;

const LOCALES: [Locale; 2] = [Locale::English, Locale::Korean];

fn words(text: &str) -> String {
    Vec::from_iter(text.split_whitespace()).join(" ")
}

#[test]
fn the_statement_is_printed_whole_and_ends_with_the_next_step() {
    for (problem, moves, flag) in
        [(Problem::FiveMoves, "5", ""), (Problem::TenMoves, "10", " -k 10")]
    {
        for locale in LOCALES {
            let printed = run(&["problem", "-k", moves, "--locale", locale.tag()], "").stdout;
            let Statement { rules, input, output, limits, limit_table, samples, .. } =
                Statement::new(problem, locale);
            let rows = limit_table.iter().map(|row| row.join(" "));
            for text in rules.into_iter().chain([input.text, output.text, limits.text]).chain(rows)
            {
                assert!(words(&printed).contains(&words(&text)), "no {text:?} in {printed}");
            }
            for Sample { headings: [input, output], board, .. } in samples {
                let answer = run(&["-k", moves], format!("{board:#}")).stdout;
                assert!(printed.contains(&format!("{input}\n{board:#}{output}\n{answer}")));
            }
            assert!(
                printed.contains(&format!(" slide2048 problem --starter python --save{flag}\n"))
            );
            assert!(printed.ends_with(&format!(" slide2048 check main.py{flag}\n")), "{printed}");
            assert!(printed.lines().all(|line| line.width() <= 80), "{printed}");
        }
    }
}

#[test]
fn a_starter_has_its_comments_in_the_learners_language() {
    for (name, language) in Starter::LANGUAGES {
        let [english, korean] = ["en", "ko"]
            .map(|locale| run(&["problem", "--starter", name, "--locale", locale], "").stdout);
        assert!(english.is_ascii());
        let changed = Vec::from_iter(korean.lines().filter(|line| !english.contains(line)));
        assert_eq!(changed.len(), 2, "{korean}");
        assert!(
            changed.iter().all(|line| line.trim().starts_with(['#', '/']) && line.ends_with('.'))
        );
        let file = starter(language, Locale::English).file;
        assert_eq!(Language::of_file(Path::new(file)), Some(language));
    }
    run(&["problem", "--starter", "go"], "")
        .is(2, "")
        .says("python, c, cpp, java, javascript, rust");
}

#[test]
fn a_starter_is_saved_but_never_over_a_learners_code() {
    let desk = Desk::new();
    let save = ["problem", "--starter", "java", "--save", "-k", "10", "--locale", "ko"];
    desk.run(&save, "").is(0, "").says("slide2048 check Main.java -k 10");
    assert_eq!(desk.read("Main.java"), starter(Language::Java, Locale::Korean).text);
    desk.write("Main.java", "mine");
    desk.run(&save, "").is(2, "").says("덮어쓰지 않았습니다").says("--save");
    assert_eq!(desk.read("Main.java"), "mine");
    desk.run(&["problem", "--save"], "").is(2, "").says("--starter");
}

/// For each language: what fails on any warning, what runs it, and code that prints what was read.
#[cfg(unix)]
fn recipe(language: Language) -> [&'static str; 3] {
    match language {
        Language::C => [
            "cc -O2 -D_FORTIFY_SOURCE=2 -Wall -Wextra -Werror -c main.c",
            "cc main.c && ./a.out",
            r#"for (int at = 0; at < n * n; at++) printf("%d ", board[at / n][at % n]);"#,
        ],
        Language::Cpp => [
            "c++ -Wall -Wextra -Werror -fsyntax-only main.cpp",
            "c++ main.cpp && ./a.out",
            "for (int at = 0; at < n * n; at++) cout << board[at / n][at % n] << ' ';",
        ],
        Language::Java => [
            "javac -Xlint:all -Werror -encoding UTF-8 Main.java",
            "javac -encoding UTF-8 Main.java && java Main",
            "System.out.println(java.util.Arrays.deepToString(board));",
        ],
        Language::JavaScript => {
            ["node --check main.js", "node main.js", "console.log(JSON.stringify(board));"]
        }
        Language::Python => {
            ["python3 -W error -m py_compile main.py", "python3 main.py", "print(board)"]
        }
        Language::Rust => [
            "rustc -D warnings --emit=metadata main.rs",
            "rustc main.rs && ./main",
            r#"println!("{board:?}");"#,
        ],
    }
}

#[test]
#[cfg(unix)]
#[ignore = "needs every toolchain"]
fn starters_have_no_warning_and_read_the_board() {
    let board = run(&["gen", "--family", "half", "--size", "20"], "").stdout;
    let numbers = |text: &str| {
        Vec::from_iter(text.split(|c: char| !c.is_ascii_digit()).flat_map(str::parse::<u32>))
    };
    for (_, language) in Starter::LANGUAGES {
        let (desk, [lint, start, printing]) = (Desk::new(), recipe(language));
        let shell = |line: &str| {
            let output = Command::new("sh").args(["-c", line]).current_dir(&desk.folder).output();
            let output = output.unwrap();
            assert!(output.status.success(), "{line}: {output:?}");
            String::from_utf8(output.stdout).unwrap()
        };
        let Starter { file, text } = starter(language, Locale::Korean);
        desk.write(file, &text);
        shell(lint);
        let comment = text.lines().find(|line| line.contains("여기에")).unwrap();
        desk.write(file, text.replace(comment, printing));
        desk.write("board.txt", &board);
        assert_eq!(
            numbers(&shell(&format!("{start} < board.txt"))),
            numbers(&board)[1..],
            "{file}"
        );
    }
}

/// By this name, `.ci/run` leaves them to its slower step for whole reports.
mod reports {
    use super::*;

    #[test]
    #[ignore = "needs every toolchain"]
    fn an_untouched_starter_is_told_that_it_prints_nothing() {
        for (name, language) in Starter::LANGUAGES {
            let desk = Desk::new();
            desk.run(&["problem", "--starter", name, "--save", "--locale", "ko"], "").is(0, "");
            let file = starter(language, Locale::Korean).file;
            let report = desk.run(&["check", file, "--no-save", "--show=cause"], "");
            assert!(report.stdout.starts_with("WA "), "{report:#?}");
            assert!(report.stdout.contains("Your program prints no answer"), "{report:#?}");
        }
    }
}

fn markdown_table(rows: impl IntoIterator<Item = [String; 3]>) -> String {
    let mut lines = Vec::from_iter(rows.into_iter().map(|row| format!("| {} |", row.join(" | "))));
    lines.insert(1, "| --- | ---: | ---: |".to_owned());
    lines.join("\n")
}

/// The statement at five moves, the samples' answers at five and ten, and the starters.
fn generated_parts(locale: Locale) -> [String; 3] {
    let [five, ten] =
        [Problem::FiveMoves, Problem::TenMoves].map(|problem| Statement::new(problem, locale));
    let mut statement = vec![format!("## {}", five.title)];
    statement.extend(five.rules.iter().map(|text| words(text)));
    for Passage { heading, text } in [&five.input, &five.output, &five.limits] {
        statement.push(format!("### {heading}\n\n{text}"));
    }
    statement.push(markdown_table(five.limit_table.clone()));
    let mut answers = vec![[String::new(), "`-k 5`".to_owned(), "`-k 10`".to_owned()]];
    for (sample, at_ten) in five.samples.iter().zip(&ten.samples) {
        let Sample { headings: [input, output], board, answer } = sample;
        assert_eq!(board, &at_ten.board, "the pages say that the inputs are the same");
        statement.push(format!("### {input}\n\n```text\n{board:#}```\n\n{output}: `{answer}`"));
        answers.push([output.clone(), answer.to_string(), at_ten.answer.to_string()]);
    }
    let starters = Starter::LANGUAGES.map(|(name, language)| {
        let Starter { file, text } = starter(language, locale);
        format!("### {file}\n\n`--starter {name}`\n\n```{name}\n{text}```")
    });
    [statement.join("\n\n"), markdown_table(answers), starters.join("\n\n")]
}

/// With `SLIDE2048_WRITE_DOCS` set, it first brings them up to date.
#[test]
fn the_pages_say_what_the_one_source_says() {
    const BEGIN: &str = "<!-- Generated from crates/report/src/statement.rs -->\n";
    const END: &str = "<!-- End of the generated part -->\n";
    for (name, locale) in ["docs/problem.md", "docs/problem.ko.md"].into_iter().zip(LOCALES) {
        let read = || std::fs::read_to_string(project(name)).unwrap();
        let (page, parts) = (read(), generated_parts(locale));
        let pieces = Vec::from_iter(page.split(BEGIN));
        assert_eq!(pieces.len(), 1 + parts.len(), "{name}");
        let mut wanted = pieces[0].to_owned();
        for (piece, part) in pieces[1..].iter().zip(parts) {
            wanted += &format!("{BEGIN}\n{part}\n\n{END}{}", piece.split_once(END).unwrap().1);
        }
        if std::env::var_os("SLIDE2048_WRITE_DOCS").is_some() {
            std::fs::write(project(name), &wanted).unwrap();
        }
        assert!(
            read() == wanted,
            "{name} is out of date: run this test with SLIDE2048_WRITE_DOCS=1"
        );
    }
}
