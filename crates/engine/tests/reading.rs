//! The grammar of boards in text.

mod common;

use std::io::{BufReader, ErrorKind, Read, repeat};

use common::Dice;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use slide2048_engine::{Board, Fault, Item, decode, read_boards};

/// Everything read, in short: boards, `=answer@line`, `skip@line`, or `Fault@line:'piece'`.
fn read(text: &str) -> String {
    let describe = |item| match item {
        Ok(Item::Board { board, .. }) => board.to_string().trim_end().replace('\n', "/"),
        Ok(Item::Claim { answer, line }) => format!("={answer}@{line}"),
        Ok(Item::Skipped(place)) => format!("skip@{}", place.line),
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
        ("2\n2 2\n4 4\n8\n\n1\n2", "SizeWithoutRow { next: 6 }@4:'8'"),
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
fn brackets_in_any_nesting_and_language() {
    for text in [
        "[\n [\n  2,\n  0\n ],\n [\n  4,\n  8,\n ],\n]",
        "[\n 2,\n 0\n]\n[\n 4,\n 8\n]",
        "[2 0\n 4 8]",
        "[[2. 0.]\n [4. 8.]]",
        "[[2.000e+00 0.000e+00]\n [4.000e+00 8.000e+00]]",
        "array([[2, 0],\n       [4, 8]], dtype=int32)",
        "tensor([[2., 0.],\n [4., 8.]], device='cuda:0')",
        "[array([2, 0], dtype=int8), array([4, 8], dtype=int8)]",
        "[[np.int64(2), np.int64(0)], [np.int64(4), np.float64(8.0)]]",
        "deque([2, 0])\ndeque([4, 8])",
        "print(solve([[2, 0], [4, 8]]))",
        "let rows = vec![vec![2, 0], vec![4, 8]];",
        "val rows = arrayOf(intArrayOf(2, 0), intArrayOf(4, 8))",
        "int[][] rows = {new int[]{2, 0}, new int[]{4, 8}};",
        "rows := [][]int{{2, 0}, {4, 8}}",
        "std::vector<std::vector<int>> rows{{2, 0}, {4, 8}};",
        "int rows[2][2] =\n{\n  {2, 0}, // top\n  /* bottom */ {4, 8}\n};",
        "Input: n = 2, rows = [[2, 0], [4, 8]]",
        "{ rows: [ [ '2', '0' ], [ '4', '8' ] ], n: 2 }",
        r#"{"name": "a \" [16] // b", "tags": ["x"], "rows": [[2, 0], [4, 8]], "largest": 8}"#,
    ] {
        assert_eq!(read(text), "2 0/4 8", "{text:?}");
    }
    for (text, expected) in [
        ("[[[2, 0], [4, 8]], [[2], [4]]]", "2 0/4 8 | 2/4"),
        ("[2 2\n4 4]\n[8 8\n2 2]", "2 2/4 4 | 8 8/2 2"),
        ("[[2 2 4\n  4]\n [8 8 2\n  2]]", "2 2 4 4/8 8 2 2"),
        ("[[2, 2],\n # [4, 4],\n [8, 8]]", "skip@2 | 2 2/8 8"),
        (r#"{"board": [[2, 2]], "result": 8}"#, "2 2 | =8@1"),
        (r#"{"answer": 4, "board": [[2, 2]]}"#, "2 2 | =4@1"),
        (r#"{"board": [[2, 2]], "expected": 4, "answer": 2, "at": [16]}"#, "2 2 | skip@1 | =4@1"),
    ] {
        assert_eq!(read(text), expected, "{text:?}");
    }
}

#[test]
fn a_remark_never_costs_a_row() {
    for remark in [
        "// a b",
        "# last",
        "#last",
        "/* x */",
        "<- here",
        "← 여기",
        "(last row)",
        "-- note",
        "; note",
        "-> stays",
    ] {
        assert_eq!(read(&format!("2 0 {remark}\n4 8 {remark}")), "2 0/4 8", "{remark}");
    }
    for (text, expected) in [
        ("2 (N)\n2 0 first row\n4 8 둘째 줄", "2 0/4 8"),
        ("2 0\n4 8 // 2nd row", "skip@2 | 2 0/4 8"),
        ("2 0\n4 8 // 답: 16", "2 0/4 8 | =16@2"),
        ("2 0\n4 8 (=> 16)", "2 0/4 8 | =16@2"),
    ] {
        assert_eq!(read(text), expected, "{text:?}");
    }
}

#[test]
fn headings_lists_and_tables() {
    for claim in [
        "예제 출력 1 복사\n16",
        "예제 출력1\n16",
        "Sample Output 2\n16",
        "Output #1\n16",
        "[출력]\n16",
        "\n**Expected output:** 16",
        "\noutput 16",
        "\noutput 1: 16",
        "\n정답은 16입니다.",
        "\nThe answer is 16.",
        "\n기대값: 16",
        "\n맞는 답: 16",
        "\nRight answer  16, by the moves D L",
    ] {
        assert_eq!(read(&format!("2 0\n4 8\n{claim}")), "2 0/4 8 | =16@4", "{claim:?}");
    }
    for (text, expected) in [
        ("입력 1\n2 2\n출력 1\n4\n입력 2\n4 4\n출력 2\n8", "2 2 | =4@4 | 4 4 | =8@8"),
        ("## Input\n```\n2 2\n```\n## Output\n\n```text\n4\n```", "2 2 | =4@8"),
        ("N = 2\n2 0\n4 8\n내 출력: 4\nYour answer 4", "2 0/4 8 | skip@4 | skip@5"),
        ("2 2\nSample Output 4", "2 2 | skip@2"),
        ("1)\n2 0\n4 8\n2.\n2\n2 2\n4 4\n#3\n8 8", "2 0/4 8 | 2 2/4 4 | 8 8"),
        ("1. 2 0\n   4 8\n2. 2 2/4 4", "2 0/4 8 | 2 2/4 4"),
        ("2\n1) 2 0\n2) 4 8", "2 0/4 8"),
        ("| A | B |\n|:-:|:-:|\n| **2** | 0 |\n| 4 | 8 |", "2 0/4 8"),
        ("┌───┬───┐\n│ 2 │ 0 │\n├───┼───┤\n│ 4 │ 8 │\n└───┴───┘", "2 0/4 8"),
        ("128\n\nStart\n  64  64\n\nMove 1: L (left)\n 128*  .", "skip@1 | 64 64 | skip@6 | 128 0"),
        ("2    1024 2    2\n2    1024 16   4", "2 1024 2 2/2 1024 16 4"),
        ("1 2\n2 1", "1 2/2 1"),
        ("[[0, 1, 2], [0, 0, 2]]", "0 1 2/0 0 2"),
    ] {
        assert_eq!(read(text), expected, "{text:?}");
    }
}

#[test]
fn what_could_be_misread_is_refused() {
    for (text, expected) in [
        ("[[2, 2], [4, 8],", "UnpairedBracket@1:'['"),
        ("[2, 2],\n[4, 8]]", "UnpairedBracket@2:']'"),
        ("[2, [4, 4]]", "UnevenBrackets@1:'2'"),
        ("[[[2, 2], [4, 8]], 16]", "UnevenBrackets@1:'16'"),
        ("[[2, 2], []]", "UnevenBrackets@1:']'"),
        (&"[".repeat(99), "UnevenBrackets@1:'['"),
        ("[[2 2\n4 4]]", "WrappedRowOrRows@2:'4 4'"),
        ("[[2] * 2] * 2", "NotANumber@1:'*'"),
        ("[[Some(2)], [Some(4)]]", "NotANumber@1:'Some'"),
        (r#"{"board": [[2, null], [4, 8]]}"#, "NotANumber@1:'null'"),
        ("nan 2\n4 4", "NotANumber@1:'nan'"),
        ("2 2\n4 8 this is the last row", "NotANumber@2:'this'"),
        ("2 2 this is the first row\n4 8", "NotANumber@1:'this'"),
        ("2 2\nand the last is 4 8", "NotANumber@2:'and'"),
        ("2 2 // 4 8", "RowOrRemark@1:'// 4 8'"),
        ("2 2\n4 8\n# 8 8", "RowOrRemark@3:'8 8'"),
        ("2 2 // -> 4\n4 4 // -> 8", "TextInBoard@1:'// -> 4'"),
        ("2 2\n0 0\n=>\n4 0\n0 0", "BoardForAnswer@3:'=>'"),
        ("2 2\n0 0\n=>\n2\n4 0\n0 0", "BoardForAnswer@3:'=>'"),
        ("2 2\n출력\n[[4]]", "BoardForAnswer@2:'출력'"),
        ("0,1,2\n0,0,2", "NumberedCells@1:'0,1,2'"),
        ("1 2 2\n2 4 8", "NumberedCells@1:'1'"),
        ("   0  1\n0  2  2\n1  4  8", "NumberedCells@1:'0  1'"),
        ("1) 2 2\n2) 4 8", "NumberedRowsOrBoards@2:'2)'"),
        ("1. 2 2\n2. 4 8", "NumberedRowsOrBoards@2:'2.'"),
        ("a[0] = [2, 2]\na[1] = [4, 8]", "NumberedRowsOrBoards@2:'a[1] ='"),
        ("[1]\n\n2 2\n4 8", "RowOrBoard { previous: 1 }@3:'2 2'"),
        ("2 2  4 0\n0 0  0 0", "SideBySide@1:'4 0'"),
        ("2 2\t4 0\n0 0\t0 0", "SideBySide@1:'4 0'"),
        ("[2, 2]  [4, 0]\n[0, 0]  [0, 0]", "OneBoardOrSeveral@2:'0, 0'"),
        ("2 2/4 8\n2 0/0 2", "OneBoardOrSeveral@2:'2 0'"),
        ("2 2, 4 8", "CellsOrRows@1:','"),
        ("2 2 | 4 0", "CellsOrRows@1:'|'"),
        ("| 2 | |\n| 4 | |", "EmptyField@1:'|'"),
        ("2\t4\t\n\t2\t4", "EmptyField@1:'\t'"),
        ("\t2\t4\n\t2\t4\n\t8\t8", "EmptyField@1:'\t'"),
        ("2,2,\n4,4,\n8,8,", "EmptyField@1:','"),
        ("int a[2][2] = {2, 4, 2, 8};", "JoinedRows@1:'2, 4, 2, 8'"),
        ("| 2 | 2 |\n|   |   |", "EmptyField@2:'|   |   |'"),
        ("2 2\n\u{FFFD}: 8", "NotText@2:'\u{FFFD}: 8'"),
    ] {
        assert!(read(text).ends_with(expected), "{text:?}: {}", read(text));
    }
}

#[test]
fn titles_and_comments_may_hold_numbers() {
    for title in [
        "백준 12100번 2048 (Easy)",
        "12094 2048 (Hard)",
        "12100. 2048 (Easy)",
        "[12100] 2048 (Easy)",
        "## 12100 2048",
        "2048 (Hard)",
        "6109 (추억의 2048게임)",
        "[BOJ] 12094",
        "예제 입력 2 (반례)",
        "Sample Input 1 - no moves",
        "TC 1",
        "Q2",
        "2024-03-01",
        "# 반례 3",
        "// case 2",
        "// cases 1, 2",
        "// 4 moves",
        "# 4x4",
        "# 31415",
        "# 128",
        "# 7",
        "// 3 5",
        "/* 2025 */",
    ] {
        let (board, other) = ("2\n2 0\n4 8", "4 4 4\n0 0 2");
        assert_eq!(read(&format!("{title}\n{board}")), "skip@1 | 2 0/4 8", "{title}");
        assert_eq!(read(&format!("{board}\n{title}")), "2 0/4 8 | skip@4", "{title}");
        let between = read(&format!("{other}\n\n{title}\n\n{other}"));
        assert_eq!(between, "4 4 4/0 0 2 | skip@4 | 4 4 4/0 0 2", "{title}");
    }
    for (text, expected) in [
        ("2 0\n4 8\n# 31415", "2 0/4 8 | skip@3"),
        ("2 0\n4 8\n// 16", "2 0/4 8 | skip@3"),
        ("// 2 moves\n2 0\n4 8\n// 4 tiles", "skip@1 | 2 0/4 8 | skip@4"),
        ("# 1\n2\n2 0\n4 8\n# 2\n1\n4", "skip@1 | 2 0/4 8 | skip@5 | 4"),
        ("1\n2\n# 7\n=> 2", "2 | skip@3 | =2@4"),
        // Where a size, a cell or an answer fits, the number is one.
        ("# 2\n2 0\n4 8", "2 0/4 8"),
        ("# 1\n2", "2"),
        ("[2]\n2048 (last)", "2/2048"),
        ("1\n2048 (one tile)", "2048"),
        ("2 2\n=>\n2048 (Easy)", "2 2 | =2048@3"),
    ] {
        assert_eq!(read(text), expected, "{text:?}");
    }
}

#[test]
fn a_mistyped_row_is_never_a_title() {
    for row in [
        "12 2048 (top)",
        "1025 2048 (top)",
        "2084 2048 (top)",
        "1638 2048 (top)",
        "12816 2048 (top)",
        "12100 4 (top)",
        "12100 2048 => 4",
        "128 (정답)",
        "# 2 6",
        "# 2 O",
        "# 2 2 oops",
        "#REF!,4",
        "#VALUE!,0,4",
        "# 반례: 2 2 / 4 4",
    ] {
        let text = format!("{row}\n\n2\n2 0\n4 8");
        assert!(read_boards(text.as_bytes()).any(|item| item.is_err()), "{row}");
    }
    for (text, expected) in [
        ("12100 2048 (Easy)\n4 8", "TitleOrRow@1:'12100 2048 (Easy)'"),
        ("4 8 8\n12100 2048", "TitleOrRow@2:'12100 2048'"),
        ("4 8\n2048 (last)", "TitleOrRow@2:'2048 (last)'"),
        ("4 8\nT4", "TitleOrRow@2:'T4'"),
        ("2\n12100 2048 (Easy)\n4 8", "NotATile@2:'12100'"),
        ("# oops 2 2\n# 4 4 4", "TitleOrRow@1:'# oops 2 2'"),
        ("# 4 4\n# 2x2", "TitleOrRow@2:'# 2x2'"),
        ("# 4 4\n# 22", "RowLength { found: 1, expected: 2, set_by: 1 }@2:'22'"),
        ("# 3\n# 2 2\n# 4 4", "RowLength { found: 2, expected: 3, set_by: 1 }@2:'2 2'"),
        ("# 2\n# oops\n# 4 4", "TextInBoard@2:'# oops'"),
        ("# 1\n# 2\n# 16", "MissingRows { found: 0, expected: 16 }@3:'16'"),
        ("2 2\n# 4\n4 4", "TextInBoard@2:'4'"),
        ("2 2\n\n# 2 -> 4", "MissingRows { found: 0, expected: 2 }@3:'2'"),
    ] {
        assert!(read(text).ends_with(expected), "{text:?}: {}", read(text));
    }
}

#[test]
fn a_count_may_come_first() {
    let (flat, square) = (format!("4{}", " 2".repeat(16)), ["2 2 2 2"; 4].join("/"));
    for (text, expected) in [
        ("2\n2\n2 0\n4 8\n1\n4", "2 0/4 8 | 4"),
        ("2 // cases\n\nCase 1\n1\n2\n=> 2\n\n#2\n1\n4\n", "skip@3 | 2 | =2@6 | 4"),
        ("1\n2\n2 0\n4 8", "2 0/4 8"),
        ("1\n\n3\n\n2 0 0\n4 8 0\n0 0 0", "2 0 0/4 8 0/0 0 0"),
        ("1\n1\n8\n\n", "8"),
        ("2 / 1/2 / 1/4", "2 | 4"),
        ("# 2\n# 1\n# 2\n# 1\n# 4", "2 | 4"),
        (&format!("2\n{flat}\n{flat}"), &format!("{square} | {square}")),
        (&format!("100\n{}", "1\n2\n".repeat(100)), &["2"; 100].join(" | ")),
        // These start with a size.
        ("1\n2", "2"),
        ("2\n2 2\n2 2", "2 2/2 2"),
        ("1\n1\n1\n4", "1 | 4"),
        ("1\n1\n2\n2 0\n4 8", "1 | 2 0/4 8"),
        ("1\n2\n\n2 0\n4 8\n\n8 8 8", "2 | 2 0/4 8 | 8 8 8"),
        (&format!("17\n{}", format!("{flat}\n").repeat(17)), &[&flat[..]; 17].join("/")),
    ] {
        assert_eq!(read(text), expected, "{text:?}");
    }
    for (text, expected) in [
        ("3\n1\n2\n1\n4", "MissingBoards { found: 2, expected: 3 }@1:'3'"),
        ("2\n1\n2\n1\n4\n1\n8", "ExtraBoard { count: 2, set_by: 1 }@6:'1'"),
        ("1\n2\n2 0\n4 8\n1\n8", "ExtraBoard { count: 1, set_by: 1 }@5:'1'"),
        ("1\n2\n\n2 0\n4 8", "SizeOrCount@1:'1'"),
        ("1\n2\n[[2, 0], [4, 8]]", "SizeOrCount@1:'1'"),
        ("2\n3\n2 2 O", "NotANumber@3:'O'"),
        // A mistyped row under a size does not make the size a count.
        ("2\n22\n4 8", "RowLength { found: 1, expected: 2, set_by: 1 }@2:'22'"),
        ("2\n2\n4 8", "RowLength { found: 1, expected: 2, set_by: 1 }@2:'2'"),
        ("1\n3", "NotATile@2:'3'"),
        ("1\nO\n2\n2 0\n4 8", "TextInBoard@2:'O'"),
        ("1\n2 0\n4 8", "RowLength { found: 2, expected: 1, set_by: 1 }@2:'0'"),
    ] {
        assert!(read(text).ends_with(expected), "{text:?}: {}", read(text));
    }
}

#[test]
fn a_board_is_given_before_the_next_line_is_asked_for() {
    struct NotTypedYet;
    impl Read for NotTypedYet {
        fn read(&mut self, _: &mut [u8]) -> std::io::Result<usize> {
            Err(ErrorKind::WouldBlock.into())
        }
    }
    for typed in ["2\n2 0\n4 8\n", "3\n2\n2 0\n4 8\n", "1\n2\n2 0\n4 8\n", "1\n128\n", "1\n2\n\n"] {
        let first = read_boards(BufReader::new(typed.as_bytes().chain(NotTypedYet))).next();
        assert!(matches!(first, Some(Ok(Item::Board { .. }))), "{typed:?}");
    }
}

#[test]
fn a_board_after_moves_is_not_taken_for_a_case() {
    for words in [
        "=> after moving left",
        "-> left",
        "→ 왼쪽으로 한 번",
        "=> 2 moves later",
        "left ->",
        "↓",
        "결과:",
        "[결과]",
        "Result 2:",
        "이동 후",
        "왼쪽으로 밀면",
        "// after 2 moves",
        "Expected board",
        "출력 (이동 후)",
    ] {
        for below in ["4 0\n8 0", "\n4 0\n8 0", "2\n4 0\n8 0", "[[4, 0], [8, 0]]", "4 0\n4 0"] {
            let found = read(&format!("2\n2 2\n0 8\n{words}\n{below}"));
            assert!(found.ends_with(&format!("CaseOrOutcome@4:'{words}'")), "{below}: {found}");
        }
    }
    for (text, expected) in [
        ("2 2\n0 8\n\n=>\nlike this\n4 0\n8 0", "CaseOrOutcome@4:'=>'"),
        ("2\n2 2\n0 8\n=> 8\n이동 후\n```\n4 0\n8 0\n```", "CaseOrOutcome@5:'이동 후'"),
        ("2\n2 2\n0 8 -> left\n\n4 0\n8 0", "CaseOrOutcome@3:'-> left'"),
        ("2 2\n0 8 -> left\n4 0\n8 0", "CaseOrOutcome@2:'-> left'"),
        ("board = [[2, 2]]\nresult = [[4, 0]]", "CaseOrOutcome@2:'result ='"),
        ("[[2, 2]]\n결과: [[4, 0]]", "CaseOrOutcome@2:'결과:'"),
    ] {
        assert!(read(text).ends_with(expected), "{text:?}: {}", read(text));
    }
}

#[test]
fn words_about_one_case_do_not_cost_the_next() {
    for (text, expected) in [
        ("결과:\n2 2\n0 8", "2 2/0 8"),
        ("2\n2 2\n0 8\n-> 위로 이동할 때 틀림\n\n2\n4 4\n0 8", "2 2/0 8 | 4 4/0 8"),
        ("2\n2 2\n0 8\n=> largest 8\n2\n0 8\n2 2", "2 2/0 8 | skip@4 | 0 8/2 2"),
        ("2\n2 2\n0 8\n결과: 8\n2\n0 8\n2 2", "2 2/0 8 | skip@4 | 0 8/2 2"),
        ("2\n2 2\n0 8\n-> wrong\n\nmirrored\n2 2\n8 0", "2 2/0 8 | 2 2/8 0"),
        ("2\n2 2\n0 8\n이동 후 합쳐지는 경우\n2 2\n8 0", "2 2/0 8 | 2 2/8 0"),
        ("2\n2 2\n0 8\n=> after one move\n1\n4", "2 2/0 8 | 4"),
        ("2 2 => 4, moves L", "2 2 | =4@1"),
    ] {
        assert_eq!(read(text), expected, "{text:?}");
    }
}

#[test]
fn tiles_of_one_that_happen_to_count_are_a_board() {
    for text in ["0 0/1 0/2 8", "0 1 2/0 0 2/0 0 0/0 0 0", "0 0\n1 0\n2 8", "1 2\n2 4", "0,1\n4,2"]
    {
        assert_eq!(read(text), text.replace('\n', "/").replace(',', " "));
    }
}

#[test]
fn bytes_that_are_not_utf8_are_decoded_or_refused() {
    let last = |bytes: &[u8]| read_boards(bytes).last().unwrap();
    // 답, 정답, → and 출력 in CP949.
    for mark in [&b"\xB4\xE4"[..], b"\xC1\xA4\xB4\xE4:", b"\xA1\xE6", b"\xC3\xE2\xB7\xC2\r\n"] {
        let text = [b"2 2\n", mark, b" 8"].concat();
        let decoded = last(decode(&text).as_bytes());
        assert!(matches!(decoded, Ok(Item::Claim { answer: 8, .. })), "{mark:?}");
    }
    for unread in [&b"2 2\n\xB4\xE4 8"[..], &b"\xFF\xFE2\0 \x002\0"[..], b"\x002\0 \x002"] {
        assert!(matches!(last(unread).unwrap_err().fault, Fault::NotText));
    }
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

/// Each row with its cells written by `cell` and joined by `separator`.
fn lines(board: &Board, separator: &str, cell: impl Fn(u64) -> String) -> Vec<String> {
    let line = |row: Vec<u64>| Vec::from_iter(row.into_iter().map(&cell)).join(separator);
    board.to_rows().into_iter().map(line).collect()
}

/// As the command draws a board, with some tiles marked as merged.
fn drawn(board: &Board, digits: usize) -> Vec<String> {
    lines(board, " ", |tile| match tile {
        0 => format!("{:>digits$} ", "."),
        _ => format!("{tile:>digits$}{}", if tile.ilog2() % 3 == 0 { '*' } else { ' ' }),
    })
}

/// Forms that say where each row ends, and so hold a board of any shape.
fn nested_forms(board: &Board) -> Vec<String> {
    let (rows, plain) = (board.to_rows(), |tile: u64| tile.to_string());
    let wrapped = |row: &Vec<u64>| {
        let line = |cells: &[u64]| String::from_iter(cells.iter().map(|tile| format!("{tile:5}.")));
        Vec::from_iter(row.chunks(11).map(line)).join("\n  ")
    };
    let mut forms = vec![
        format!("{rows:#?}"),
        format!("{rows:#?}").replace(",\n    ]", "\n    ]").replace("    ", "\t"),
        format!("{{\n  \"board\": {rows:#?},\n  \"largest\": 2\n}}"),
        format!("// board = {rows:#?}").replace('\n', "\n// "),
        format!("array([[{}]], dtype=int64)", lines(board, ",\n ", plain).join("],\n [")),
        format!("[[{}]]", lines(board, " ", |tile| format!("{tile}.")).join("]\n [")),
        format!("int a[64][64] = {{\n{{{}}}\n}};", lines(board, ",", plain).join("}, // row\n{")),
        format!("List.of(List.of({}))", lines(board, ", ", plain).join("), List.of(")),
    ];
    forms.extend(
        (!board.width().is_multiple_of(11))
            .then(|| format!("[[{}]]", Vec::from_iter(rows.iter().map(wrapped)).join("]\n ["))),
    );
    forms
}

/// Forms with a row on each line. A single column would start with what looks like a size.
fn line_forms(board: &Board) -> Vec<String> {
    let (plain, border) = (|tile: u64| tile.to_string(), "|---".repeat(board.width()) + "|");
    let table = lines(board, " | ", plain);
    vec![
        board.to_string(),
        drawn(board, 4).join("\n"),
        lines(board, "", |tile| format!("{tile:5}")).join("\n"),
        lines(board, "\t", plain).join("\r\n"),
        lines(board, ",", |tile| format!("\"{tile}.0\"")).join("\n"),
        lines(board, " ", |tile| format!("{tile}.")).join("\n"),
        lines(board, " ", |tile| format!("{:.6e}", tile as f64).replace('e', "e+0")).join("\n"),
        lines(board, " ", plain).join(" # 다음 행\n") + " (the last)",
        lines(board, " ", plain).join(" / "),
        format!("| {} |\n{border}", table.join(&format!(" |\n{border}\n| "))),
        format!("```text\n> {}\n```", lines(board, " ", plain).join("\n> ")),
    ]
}

#[test]
fn every_form_reads_back_alone_and_in_a_list_of_samples() {
    let mut dice = Dice::new(7);
    for round in 0..300 {
        let board = dice.any_board(if round % 10 == 0 { 24 } else { 5 });
        let mut forms = nested_forms(&board);
        forms.extend(if board.width() > 1 { line_forms(&board) } else { Vec::new() });
        let (mut list, mut expected) = (String::new(), Vec::new());
        for (form, number) in forms.iter().zip(1..) {
            assert_eq!(form.parse::<Board>().ok().as_ref(), Some(&board), "{form}: {}", read(form));
            list += &match dice.below(3) {
                0 => format!("예제 입력 {number} 복사\n{form}\n예제 출력 {number} 복사\n"),
                1 => format!("Input {number}\n\n{form}\n\nOutput {number}\n\n"),
                _ => format!("{number})\n{form}\n=> "),
            };
            list += "64\n";
            let short = board.to_string().trim_end().replace('\n', "/");
            expected.push(format!("{short} | =64@{}", list.lines().count()));
        }
        assert_eq!(read(&list), expected.join(" | "), "{list}");
    }
}

#[test]
fn boards_drawn_side_by_side_are_never_one_board() {
    let mut dice = Dice::new(8);
    for _ in 0..2000 {
        let (height, width, ranks) = (1 + dice.below(4), 2 + dice.below(4), 1 + dice.below(10));
        let (count, gaps, padding) = (2 + dice.below(3), dice.below(8), 3 + dice.below(4));
        let digits = (1_u64 << ranks).to_string().len();
        let boards = Vec::from_iter(
            (0..count).map(|_| drawn(&dice.board(height, width, gaps, ranks), digits)),
        );
        let line = |row: usize| {
            Vec::from_iter(boards.iter().map(|rows| &rows[row][..])).join(&" ".repeat(padding))
        };
        let text = Vec::from_iter((0..height).map(line)).join("\n");
        assert!(read(&text).starts_with("SideBySide@1"), "{text}");
    }
}

const PIECES: &[&str] = &[
    "0",
    "1",
    "2",
    "3",
    "4",
    "16",
    " ",
    "\n",
    "\r",
    "\t",
    ",",
    ";",
    "/",
    "[",
    "]",
    "=>",
    "=",
    "답",
    "O",
    "hm",
    ".0",
    "{",
    "}",
    "(",
    ")",
    "|",
    "*",
    "#",
    ":",
    ".",
    "'",
    "\"",
    "<",
    "-",
    "array",
    "출력",
    "input",
    "입니다",
    "Start",
    "```",
    "①",
    "결과",
    "2048",
    "12100",
];

proptest! {
    #![proptest_config(ProptestConfig { cases: 3000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn arbitrary_bytes_never_panic(bytes: Vec<u8>) {
        prop_assert!(read_boards(&bytes[..]).count() > 0);
    }

    #[test]
    fn near_misses_never_panic(pieces in prop::collection::vec(prop::sample::select(PIECES), 0..=40)) {
        prop_assert!(!read(&pieces.concat()).is_empty());
    }

    #[test]
    fn a_right_count_changes_nothing_and_a_wrong_one_is_refused(
        sizes in prop::collection::vec(1..=4_usize, 1..=4),
        count in 1..=5_usize,
    ) {
        let board = |&size: &usize| format!("{size}/{}", format!("{}/", "8 ".repeat(size)).repeat(size));
        let boards = String::from_iter(sizes.iter().map(board));
        for separator in ["/", "\n"] {
            let text = format!("{count}/{boards}").replace('/', separator);
            if count == sizes.len() {
                prop_assert_eq!(read(&text), read(&boards));
            } else {
                prop_assert!(read_boards(text.as_bytes()).any(|item| item.is_err()), "{}", text);
            }
        }
    }
}
