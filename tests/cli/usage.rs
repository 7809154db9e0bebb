//! Help, usage errors and completions.

use super::*;

#[test]
fn help_has_examples_in_both_languages() {
    for subcommand in [
        &[][..],
        &["solve"],
        &["play"],
        &["gen"],
        &["check"],
        &["run"],
        &["problem"],
        &["completions"],
    ] {
        let help = |locale| run(&[subcommand, &["--help", "--locale", locale]].concat(), "").stdout;
        assert!(help("en").contains("Example") && help("ko").contains("예시"));
        for english in ["Usage", "Options", "default", "possible", "Print"] {
            assert!(!help("ko").contains(english), "{english} in {}", help("ko"));
        }
    }
}

#[test]
fn usage_errors_name_the_cause() {
    for (args, english, korean) in [
        (&["-k", "1001"][..], "0 to 1000", "1000 이하"),
        (&["-k", "-1"], "0 to 1000", "1000 이하"),
        (&["-k"], "needs a value", "값이 필요"),
        (&["--step"], "--steps", "비슷한"),
        (&["--time-limit", "nan"], "seconds", "초 단위"),
        (&["--json", "--json"], "more than once", "한 번만"),
        (&["-k", "10", "check", "a.py"], "after `check`", "`check` 뒤에"),
        (&["check"], "SOURCE", "필요한 인자"),
        (&["check", "a.py", "-c", "b"], "cannot be used with", "함께"),
        (&["check", "a.py", "--show", "all"], "verdict, board, cause, line, fix", "중 하나"),
        (&["check", "a.py", "-k", "7"], "5 or 10", "5 또는 10"),
        (&["gen", "--family", "odd"], "one-move-short", "중 하나"),
        (&["gen", "--suite"], "--out", "--out"),
    ] {
        run(args, "").is(2, "").says(english);
        run(&[&["--locale", "ko"], args].concat(), "").is(2, "").says(korean).says("오류");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn the_system_locale_chooses_the_language() {
    for (locale, word) in [("ko_KR.UTF-8", "사용법"), ("kok_IN", "Usage"), ("C", "Usage")] {
        let output = Command::new(env!("CARGO_BIN_EXE_slide2048"))
            .arg("-h")
            .env_clear()
            .env("LANG", locale)
            .output();
        assert!(String::from_utf8(output.unwrap().stdout).unwrap().contains(word));
    }
}

#[test]
fn completions_know_the_options() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        assert!(run(&["completions", shell], "").stdout.contains("cpu-limit"));
    }
}

#[test]
fn examples_in_help_need_no_particular_shell() {
    for subcommand in [&[][..], &["solve"], &["play"], &["gen"], &["check"], &["run"], &["problem"]]
    {
        let help = run(&[subcommand, &["--help"]].concat(), "").stdout;
        for line in help.split_once("Examples:\n").unwrap().1.lines() {
            let example = line.trim().split("  ").next().unwrap();
            let mut unquoted = example.split('"').step_by(2).flat_map(str::chars);
            assert!(unquoted.all(|c| c.is_ascii_alphanumeric() || " .-|".contains(c)), "{example}");
            // PowerShell prints each word on a line of its own, and cmd.exe prints the quotes too.
            if let Some((echoed, command)) = example.split_once("| slide2048 ") {
                let echoed = echoed.strip_prefix("echo ").unwrap();
                let args = Vec::from_iter(command.split(' '));
                let elsewhere = run(&args, echoed.split('"').nth(1).unwrap());
                run(&args, format!("{echoed}\r\n")).is(0, &elsewhere.stdout);
            }
        }
    }
}
