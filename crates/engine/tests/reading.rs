//! The grammar of boards in text.

mod common;

use std::io::{BufReader, ErrorKind, Read, repeat};

use common::Dice;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use slide2048_engine::{Board, Fault, Item, read_boards};

/// Everything read, in short: boards, `=answer@line`, `skip@line`, or `Fault@line:'piece'`.
fn read(text: &str) -> String {
    let describe = |item| match item {
        Ok(Item::Board { board, .. }) => board.to_string().trim_end().replace('\n', "/"),
        Ok(Item::Claim { answer, line }) => format!("={answer}@{line}"),
        Ok(Item::Skipped(place)) => format!("skip@{}", place.line),
        Ok(other) => panic!("{other:?}"),
        Err(slide2048_engine::ReadError { fault, place, .. }) => match place {
            Some(place) => format!("{fault:?}@{}:'{}'", place.line, &place.text[place.span]),
            None => format!("{fault:?}"),
        },
    };
    let whole: Vec<_> = read_boards(text.as_bytes()).map(describe).collect();
    let bytewise: Vec<_> =
        read_boards(BufReader::with_capacity(1, text.as_bytes())).map(describe).collect();
    assert_eq!(whole, bytewise);
    whole.join(" | ")
}

#[test]
fn one_board_in_many_forms() {
    for text in [
        "3\n2 0 8\n0 4 4\n16 2 0\n",
        "3\r\n2 0 8\r\n0 4 4\r\n16 2 0",
        "2 0 8\r0 4 4\r16 2 0\r",
        "2 0 8\r\n0 4 4\r\n16 2 0\r\n",
        "\u{FEFF}\n 3 \n\n  2  0  8\n\n  0  4  4\n\n 16  2  0\n\n",
        "2\u{A0}0\u{3000}8\u{200B}\u{2028}0 4 4\u{2028}16 2 0",
        "3 2 0 8 0 4 4 16 2 0",
        "3/2 0 8/0 4 4/16 2 0",
        "2 0 8 / 0 4 4 / 16 2 0",
        "3,,\n2,0,8\n0,4,4\n16,2,0\n,,\n",
        "2;0;8\n0; 4; 4\n16;2;0;",
        "\t\t2\t0\t8\n0,\t4,\t4\n16 \t2\t0\t\t",
        "\"2\",\"0\",\"8\"\n0.0,4.0,4.0\n016,02,00",
        "/*\n * 3\n * 2 0 8\n * 0 4 4\n * 16 2 0\n */",
        "# 2 0 8\n// 0 4 4\n## 16 2 0",
        "'''\n2 0 8\n0 4 4\n16 2 0\n'''",
        "```text\n2 0 8\n0 4 4\n16 2 0\n```",
        "반례\n-----\n2 0 8\n0 4 4\n16 2 0\nthe end",
        "grid = [[2, 0, 8], [0, 4, 4], [16, 2, 0]]",
        "3\ngrid = [\n  [2, 0, 8],\n  [0, 4, 4],\n  [16, 2, 0],\n]",
        "// grid = np.array([[2, 0, 8],\n\n [0, 4, 4], [16, 2, 0]])",
        "int grid[3][3] = {{2,0,8},\n{0,4,4},\n{16,2,0}};",
        "int[][] grid = new int[][] {{2,0,8},{0,4,4},{16,2,0}};",
        "[2, 0, 8]\n[0, 4, 4]\n[16, 2, 0]",
        "answer key\n2 0 8\n0 4 4\n16 2 0",
    ] {
        assert_eq!(read(text), "2 0 8/0 4 4/16 2 0", "{text:?}");
    }
}

#[test]
fn rows_sizes_and_claims() {
    let (row, square) = (["2"; 16].join(" "), ["2 2 2 2"; 4].join("/"));
    for (text, expected) in [
        ("2 2 4 0", "2 2 4 0"),
        (&"2 ".repeat(64), "2 ".repeat(64).trim_end()),
        ("2 2 2 4 8", "2 2 2 4 8"),
        ("1\n64", "64"),
        ("[[2]]", "2"),
        ("[[2], [4]]", "2/4"),
        (&format!("4 {row}"), &square),
        (&format!("1\n2\n4 {row}"), &format!("2 | {square}")),
        (&format!("[4 {row}]"), &format!("4 {row}")),
        (&format!("4 {row}\n4 {row}"), &format!("4 {row}/4 {row}")),
        (&format!("2 {row}"), &format!("2 {row}")),
        ("2 2\n4 4\n\n8 8\n2 2", "2 2/4 4 | 8 8/2 2"),
        ("2 2\n4 4\n\n8 8 8", "2 2/4 4 | 8 8 8"),
        ("1\n2\n1\n4", "2 | 4"),
        ("2 2\n\n2\n2 2\n4 4", "2 2 | 2 2/4 4"),
        ("[[2,2],[4,4]]\n[[8,8],[2,2]]", "2 2/4 4 | 8 8/2 2"),
        ("a = [2, 2]\nb = [4, 4]", "2 2 | 4 4"),
        ("2 2 => 4\n4 4 → 8 (one move)", "2 2 | =4@1 | 4 4 | =8@2"),
        ("2 2\n정답: 4\n\n4 4\nANSWER = 8\n2 2\n답\n\n4", "2 2 | =4@2 | 4 4 | =8@5 | 2 2 | =4@9"),
        (
            "Case 1\n2 2\n4 4\n\n예제 2번\n2\n2 2\n4 4\n오답: 2",
            "skip@1 | 2 2/4 4 | skip@5 | 2 2/4 4 | skip@9",
        ),
        ("Case 1 of 2\n2 2 2", "skip@1 | 2 2 2"),
        ("2048 Easy\n2 2 2", "skip@1 | 2 2 2"),
        ("2048 Easy\n\n2 2", "skip@1 | 2 2"),
        ("2 2\n4 4\nnext\n2\n2 2\n8 8", "2 2/4 4 | 2 2/8 8"),
        ("4503599627370496 0", "4503599627370496 0"),
    ] {
        assert_eq!(read(text), expected, "{text:?}");
    }
}

#[test]
fn errors_name_the_cause_and_point_at_it() {
    for (text, expected) in [
        ("", "NoBoard"),
        ("hello\n\n", "NoBoard"),
        ("2 2 O\n4 4 4", "NotANumber@1:'O'"),
        ("O 2\n4 4", "NotANumber@1:'O'"),
        ("2 2 oops\n4 4 4", "NotANumber@1:'oops'"),
        ("2 oops\n4 4", "NotANumber@1:'oops'"),
        ("4 4\n2 oops", "NotANumber@2:'oops'"),
        ("#DIV/0!,0,4\n2,8,0", "NotANumber@1:'DIV'"),
        ("2,oops,2", "NotANumber@1:'oops'"),
        ("[[2, 2],\nhm", "TextInBoard@2:'hm'"),
        ("O O\n4 4", "NotANumber@1:'O'"),
        ("2 ㅐ\n4 4", "NotANumber@1:'ㅐ'"),
        ("3a\n2 2 2", "NotANumber@1:'3a'"),
        ("2 2 = [4]", "NotANumber@1:'='"),
        ("2\n2 -4\n", "NotANumber@2:'-4'"),
        ("2 2.5", "NotANumber@1:'2.5'"),
        ("2 .0", "NotANumber@1:'.0'"),
        ("2 2\n답: 4O", "NotANumber@2:'4O'"),
        ("2 2 -> 4 0", "NotANumber@1:'4 0'"),
        ("2 6", "NotATile@1:'6'"),
        ("1,024 2", "NotATile@1:'024'"),
        ("4,,4", "EmptyField@1:','"),
        (",4,4", "EmptyField@1:','"),
        ("4\t\t4", "EmptyField@1:'\t'"),
        ("[2 2; 4 4]", "CellsOrRows@1:';'"),
        ("2 2\n4 4 8", "RowLength { found: 3, expected: 2, set_by: 1 }@2:'8'"),
        ("\n3\n2 2", "RowLength { found: 2, expected: 3, set_by: 2 }@3:'2 2'"),
        ("2\n2 2", "MissingRows { found: 1, expected: 2 }@1:'2'"),
        ("2\n2 2\n=> 4", "MissingRows { found: 1, expected: 2 }@1:'2'"),
        ("2\n2 2\n4 4\n8", "MissingRows { found: 0, expected: 8 }@4:'8'"),
        ("2\n2 2\n4 4\n8 8", "ExtraRow { size: 2 }@4:'8 8'"),
        ("2\n2 2\nhm\n4 4", "TextInBoard@3:'hm'"),
        ("2 2\nhm\nwell\n4 4", "TextInBoard@3:'well'"),
        ("[[2, 2],\nhm\n\n[4, 4]]", "TextInBoard@2:'hm'"),
        ("2,2\n,\n4,4", "TextInBoard@2:','"),
        ("=> 4", "ClaimWithoutBoard@1:'4'"),
        ("2 2\n\n4 4", "RowOrBoard { previous: 1 }@3:'4 4'"),
        ("2 2\n\n4 4 4", "RowOrBoard { previous: 1 }@3:'4 4 4'"),
        ("2 2\n\n4 4\n8 8", "RowOrBoard { previous: 1 }@3:'4 4'"),
        ("2\n\n2 2\n\n4 4\n\n8 8", "RowOrBoard { previous: 1 }@7:'8 8'"),
        ("0", "BadSize@1:'0'"),
        ("65", "BadSize@1:'65'"),
        ("1000000000\n2", "BadSize@1:'1000000000'"),
        (&format!("{}4", "2 ".repeat(64)), "TooLarge@1:'4'"),
        (&"2 2\n".repeat(65), "TooLarge@65:'2 2'"),
        ("4503599627370496 1", "TooHeavy@1:'1'"),
        ("2 99999999999999999999999", "TooHeavy@1:'99999999999999999999999'"),
    ] {
        assert_eq!(read(text).rsplit(" | ").next().unwrap(), expected, "{text:?}");
    }
    assert!(matches!("1\n2\n1\n4".parse::<Board>().unwrap_err().fault, Fault::SeveralBoards));
    assert_eq!(
        "2 2\n2 3".parse::<Board>().unwrap_err().to_string(),
        "line 2: neither 0 nor a power of two"
    );
}

#[test]
fn endless_input_is_refused_just_past_the_limits() {
    let fault = |input: &mut dyn Read| {
        read_boards(BufReader::new(input)).find_map(Result::err).map(|error| error.fault)
    };
    assert!(matches!(fault(&mut repeat(b'2')), Some(Fault::LineTooLong)));
    assert!(fault(&mut repeat(b' ').take((1 << 20) - 3).chain(&b"2 2"[..])).is_none());
    let blank = format!("{}\n", " ".repeat(1023)).repeat(1 << 16);
    assert!(fault(&mut b"2 2\n".chain(&blank.as_bytes()[4..])).is_none());
    assert!(matches!(
        fault(&mut b"2 2\n".chain(&blank.as_bytes()[3..])),
        Some(Fault::InputTooLong)
    ));
}

#[test]
fn a_long_line_is_refused_even_if_it_arrives_whole() {
    let error = format!("2 2{}", " ".repeat(1 << 20)).parse::<Board>().unwrap_err();
    assert!(matches!(error.fault, Fault::LineTooLong));
}

#[test]
fn an_interrupted_read_is_retried_and_a_failed_one_is_reported() {
    struct FailsOnce(Option<ErrorKind>);
    impl Read for FailsOnce {
        fn read(&mut self, _: &mut [u8]) -> std::io::Result<usize> {
            self.0.take().map_or(Ok(0), |kind| Err(kind.into()))
        }
    }
    let first = |kind| {
        read_boards(BufReader::new(FailsOnce(Some(kind)).chain(&b"2 2"[..]))).next().unwrap()
    };
    assert!(first(ErrorKind::Interrupted).is_ok());
    assert!(matches!(first(ErrorKind::TimedOut).unwrap_err().fault, Fault::Io(_)));
}

#[test]
fn what_is_written_reads_back() {
    let mut dice = Dice::new(12);
    for round in 0..600 {
        let board = dice.any_board(if round % 10 == 0 { 64 } else { 5 });
        assert_eq!(format!("{board:#}").parse::<Board>().unwrap(), board);
        assert_eq!(format!("{:?}", board.to_rows()).parse::<Board>().unwrap(), board);
    }
    let many = "2\n2 2\n4 8\n".repeat(100_000);
    assert_eq!(read_boards(many.as_bytes()).map(Result::unwrap).count(), 100_000);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 3000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn arbitrary_bytes_never_panic(bytes: Vec<u8>) {
        prop_assert!(read_boards(&bytes[..]).count() > 0);
    }

    #[test]
    fn near_misses_never_panic(text in r"([0-4]|16| |\n|\r|\t|,|;|/|\[|\]|=>|=|답|O|hm|\.0){0,40}") {
        prop_assert!(!read(&text).is_empty());
    }
}
