//! The words of a page, apart from those of a report.

use serde_json::{Value, json};
use slide2048_engine::Direction;
use slide2048_report::Locale;

/// English, and Korean. `{}` stands for a value.
pub struct Word(&'static str, &'static str);

impl Word {
    pub fn of(&self, locale: Locale) -> &'static str {
        if locale == Locale::Korean { self.1 } else { self.0 }
    }

    pub fn with(&self, value: impl ToString, locale: Locale) -> String {
        self.of(locale).replace("{}", &value.to_string())
    }
}

pub const LANGUAGE: Word = Word("en", "ko");
pub const TITLE: Word = Word("Replay", "다시 보기");
pub const BOARD: Word = Word("The board on line {}", "{}번째 줄의 보드");
pub const LEFT_OUT: Word = Word(
    "This page shows only the first {} boards of the input.",
    "이 페이지에는 입력의 처음 {}개 보드만 담았습니다.",
);
pub const LARGEST: Word = Word("Largest tile", "가장 큰 타일");
pub const ALLOWED: Word = Word("Moves allowed (K)", "허용된 이동 (K)");
pub const MOVES: Word = Word("Moves used", "사용한 이동");
pub const NO_MOVE: Word = Word(
    "No move is needed: the largest tile is there from the start.",
    "가장 큰 타일이 처음부터 있어서 이동할 필요가 없습니다.",
);
pub const CLAIM_RIGHT: Word = Word("The claimed answer {} is right.", "적힌 답({})이 맞습니다.");
pub const GROUP: Word = Word(
    "Judged at {} moves. Choose a file to open its report.",
    "최대 {}번 이동 기준으로 채점했습니다. 파일을 누르면 자세한 결과가 나옵니다.",
);
pub const TO_THE_TABLE: Word = Word("All results", "전체 결과");

const PLAYER: [(&str, Word); 16] = [
    ("start", Word("Start", "시작")),
    ("first", Word("To the start", "처음으로")),
    ("back", Word("Back", "이전")),
    ("next", Word("Next", "다음")),
    ("play", Word("Play", "재생")),
    ("pause", Word("Pause", "일시 정지")),
    ("copy", Word("Copy the board", "보드 복사")),
    ("copied", Word("Copied", "복사했습니다")),
    ("parts", Word("They differ here", "여기서 달라집니다")),
    ("beforeMove", Word("before move {}", "{}번째 이동 전")),
    ("merged", Word("just merged", "방금 합쳐진 타일")),
    ("differs", Word("differs", "서로 다른 칸")),
    ("largest", Word("largest tile", "가장 큰 타일")),
    ("wide", Word("Scroll sideways for the rest.", "옆으로 스크롤하면 나머지가 보입니다.")),
    ("board", Word("Board", "보드")),
    (
        "keys",
        Word(
            "Keys: ← → to step, Space to play, Home and End.",
            "키보드: ← → 한 단계씩, 스페이스 재생, Home·End 처음·끝",
        ),
    ),
];

/// The words that the scripts put on a page themselves. Each move is under its letter.
pub fn of_the_player(locale: Locale) -> Value {
    let mut words = json!({});
    for (key, word) in &PLAYER {
        words[key] = word.of(locale).into();
    }
    for direction in Direction::ALL {
        words[direction.to_string()] = locale.step("{}", direction).into();
    }
    words
}
