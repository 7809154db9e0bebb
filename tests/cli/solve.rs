//! `solve` and `play`.

use serde_json::json;

use super::*;

fn dense() -> String {
    run(&["gen", "--size", "20"], "").stdout
}

#[test]
fn the_answer_alone_by_default() {
    assert_eq!(run(&[], SAMPLE).is(0, "16\n").stderr, "");
    run(&["solve", "-", "-k", "0"], SAMPLE).is(0, "8\n");
    run(&["--moves", "unlimited"], "4 0 2/0 4 0/0 4 2").is(0, "16\n");
}

/// A long input is read a second time, where a short one is kept.
#[test]
fn each_of_many_boards_gets_its_answer() {
    for pairs in [5000, 5001] {
        let boards = "[[2, 2], [0, 0]]\n\n[[8, 4], [2, 0]]\n\n".repeat(pairs);
        run(&["-k", "1"], &boards).is(0, &"4\n8\n".repeat(pairs));
    }
}

#[test]
fn json_has_the_promised_keys_in_every_language() {
    let line =
        "{\"largest\":16,\"moves\":\"L\",\"proven\":true,\"shortest\":true,\"upper_bound\":16}\n";
    run(&["--json"], SAMPLE).is(0, line);
    run(&["--json", "--locale", "ko"], SAMPLE).is(0, line);
    assert_eq!(
        run(&["play", "L", "--json"], "2 2 4 0").json(),
        json!({"board": [[4, 4, 0, 0]], "largest": 4})
    );
    assert_eq!(
        run(&["--json", "--steps"], "2 2 4").json()["steps"],
        json!([[[4, 4, 0]], [[8, 0, 0]]])
    );
}

#[test]
fn steps_have_colour_only_when_asked_or_on_a_terminal() {
    let (plain, coloured) =
        (run(&["--steps"], SAMPLE).stdout, run(&["--steps", "--color", "always"], SAMPLE).stdout);
    assert!(plain.contains("16*") && !plain.contains('\x1b') && coloured.contains("\x1b[38;5;"));
    assert_eq!(anstream::adapter::strip_str(&coloured).to_string(), plain);
}

#[test]
fn statistics_go_to_standard_error_and_stay_aligned() {
    run(&["--stats"], SAMPLE).is(0, "16\n").says("moves made").says("cut by table").says("kernel");
    let korean = run(&["--stats", "--locale", "ko"], SAMPLE).stderr;
    let column =
        |line: &str| unicode_width::UnicodeWidthStr::width(&line[..line.rfind("  ").unwrap()]);
    assert!(
        korean.lines().count() > 8
            && korean.lines().all(|line| column(line) == column(korean.lines().next().unwrap()))
    );
}

#[test]
fn moves_in_every_spelling() {
    for moves in [
        "LURD",
        "lurd",
        "left up, Right DOWN",
        "←↑→↓",
        "⬅️⬆️➡️⬇️",
        "좌상우하",
        "왼쪽 위 오른쪽 아래",
    ] {
        run(&["play", moves], "2 2 4/4 0 2/0 8 0").is(0, "0 0 0\n0 0 4\n0 16 2\n");
    }
    run(&["play", ""], "2 2\n4 4\n\n8 8\n2 2").is(0, "2 2\n4 4\n\n8 8\n2 2\n");
    run(&["play", "LX"], SAMPLE).is(2, "").says("move 2");
}

#[test]
fn claimed_answers_are_checked() {
    run(&[], "2 2 4 => 8\n4 4\n답: 16\n").is(1, "8\n8\n").says("line 3").says("K = 5");
    run(&["-k", "1"], "2 2 4 => 4").is(0, "4\n");
}

#[test]
fn bad_input_gives_no_answer_and_points_at_the_cell() {
    run(&[], format!("{SAMPLE}=> 2\n2\n2 2\n4 6\n"))
        .is(2, "")
        .says("line 8")
        .says("8 | 4 6\n    |   ^");
    run(&[], "2\t\x1b[2J 2 2").is(2, "").says("\\u{1b}");
    run(&[], format!("{SAMPLE}16\n")).is(2, "").says("=> 16");
    run(&[], format!("{SAMPLE}\n16\n\n{SAMPLE}")).is(2, "").says("=> 16");
    run(&["missing.txt"], "").is(2, "").says("missing.txt");
    run(&["--locale", "ko"], "2 3").is(2, "").says("1번째 줄");
}

#[test]
fn a_list_with_a_title_and_a_count_is_read_or_its_fault_is_named() {
    let list = |count: usize| format!("12094 2048 (Hard)\n{count}\n{SAMPLE}1\n4\n");
    run(&[], list(2)).is(0, "16\n4\n").says("line 1: skipped as text");
    run(&[], list(5)).is(2, "").says("line 2").says("boards, 5, but the input ends after 2");
    run(&["--locale", "ko"], list(1)).is(2, "").says("2번째 줄의 숫자를 보드의 개수(1개)로");
    run(&[], "2\n2 2\n0 8\n이동 후\n4 0\n8 0\n").is(2, "").says("line 4").says("after moves");
}

#[test]
fn long_input_is_read_whole_or_refused() {
    let padding = |mebibytes: usize| format!("{}\n", " ".repeat(1023)).repeat(mebibytes << 10);
    run(&[], format!("{SAMPLE}{}{SAMPLE}", padding(3))).is(0, "16\n16\n");
    run(&[], format!("{SAMPLE}{}", padding(64))).is(2, "").says("64 MiB");
}

#[test]
fn letters_that_two_encodings_have_garbled_are_explained() {
    let mixed = ["2 2\n4 8\n답: 16\n".as_bytes(), b"# caf\xE9\n"].concat();
    run(&[], mixed).is(2, "").says("line 3").says("not all in UTF-8");
    for typo in ["2 2\n4 팔\n".as_bytes(), b"# \xB0\xA1\n2 2\n4 O\n"] {
        assert!(!run(&[], typo).is(2, "").stderr.contains("UTF-8"));
    }
}

#[test]
fn utf16_reads_like_utf8() {
    let units = || "\u{FEFF}2\r\n2 2\r\n4 8\r\n답: 16\r\n".encode_utf16();
    run(&[], Vec::from_iter(units().flat_map(u16::to_le_bytes))).is(0, "16\n");
    run(&[], Vec::from_iter(units().flat_map(u16::to_be_bytes))).is(0, "16\n");
}

#[test]
fn a_wrong_claim_fails_in_korean_windows_text() {
    run(&[], b"2\r\n2 2\r\n4 8\r\n\xC1\xA4\xB4\xE4: 32\r\n")
        .is(1, "16\n")
        .says("claimed answer 32");
    run(&[], b"2 2\n4 8 \xB0\xA1\xB3\xAA").is(2, "").says("'가나'").says("put // before it");
}

#[test]
fn a_fault_is_reported_while_the_pipe_is_still_open() {
    let desk = Desk::new();
    let mut child = desk.command(&[]).spawn().unwrap();
    let mut pipe = child.stdin.take().unwrap();
    pipe.write_all(b"1000000000\n").unwrap();
    desk.finish(child).is(2, "").says("line 1");
}

#[test]
fn the_boards_that_we_print_read_back() {
    let (board, both) = ("64 64\n4 0\n", "64 64\n4 0\n\n128 0\n4 0\n");
    for (args, expected) in [
        (&["--steps"][..], both),
        (&["--steps", "--locale", "ko", "--color", "always"], both),
        (&["play", "L", "--steps"], both),
        (&["play", "", "--json"], board),
        (&["--steps", "--json"], "128 0\n4 0\n"),
    ] {
        run(&["play", ""], run(args, board).stdout).is(0, expected);
    }
}

#[test]
fn a_limit_gives_the_best_so_far_and_status_3() {
    let output = run(&["-k", "26", "--time-limit", "0.05", "--json"], dense());
    let solution = output.says("time limit").json();
    assert_eq!(
        (output.status, &solution["proven"], &solution["shortest"]),
        (3, &json!(false), &json!(false))
    );
    let replayed = run(&["play", solution["moves"].as_str().unwrap(), "--json"], dense()).json();
    assert_eq!(replayed["largest"], solution["largest"]);
    assert_eq!(run(&["-k", "26", "--time-limit", "0.05"], dense() + "=> 2").status, 1);
    let at_once = run(&["-k", "26", "--time-limit", "0.000000001"], dense());
    assert!(output.stderr.contains("Moves: ") && !at_once.stderr.contains("Moves"));
    assert_eq!(at_once.status, 3);
}

#[test]
#[cfg(unix)]
fn ctrl_c_gives_the_best_so_far_and_skips_the_rest() {
    use std::io::Read;
    let (desk, boards) = (Desk::new(), format!("{SAMPLE}{}{SAMPLE}", dense()));
    let interrupted_after = |milliseconds| {
        let mut child = desk.start(&["-k", "26"], &boards);
        child.stdout.as_mut().unwrap().read_exact(&mut [0; 3]).unwrap();
        std::thread::sleep(std::time::Duration::from_millis(milliseconds));
        assert!(signal("INT", child.id()));
        desk.finish(child)
    };
    // Nothing shows when the second search starts. A signal that comes too early just ends the
    // command, with status 130, and then a later one is tried.
    let mut tries = (0..16).map(|doublings| interrupted_after(4 << doublings));
    let output = tries.find(|output| output.status != 130).unwrap();
    assert_eq!((output.says("Interrupted").status, output.stdout.lines().count()), (3, 1));
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let desk = Desk::new();
    let mut child = desk.start(&["gen", "--size", "64", "--count", "1000"], "");
    drop(child.stdout.take());
    assert_eq!(desk.finish(child).is(0, "").stderr, "");
}
