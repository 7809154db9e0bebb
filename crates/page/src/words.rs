//! The words of a page, apart from those of a report.

use std::collections::BTreeMap;

use slide2048_engine::Direction;
use slide2048_report::{Locale, messages};

#[derive(Clone, Copy)]
pub struct Words(pub Locale);

impl From<Words> for Locale {
    fn from(words: Words) -> Self {
        words.0
    }
}

messages! {
    for Words;
    title() = "Replay", "다시 보기";
    board_on_line(line) = "The board on line {line}", "{line}번째 줄의 보드";
    left_out(count) = "This page shows only the first {count} boards of the input.",
        "이 페이지에는 입력의 처음 {count}개 보드만 담았습니다.";
    largest_tile() = "Largest tile", "가장 큰 타일";
    allowed() = "Moves allowed (K)", "허용된 이동 (K)";
    moves() = "Moves used", "사용한 이동";
    no_move() = "No move is needed: the largest tile is there from the start.",
        "가장 큰 타일이 처음부터 있어서 이동할 필요가 없습니다.";
    claim_right(answer) = "The claimed answer {answer} is right.", "적힌 답({answer})이 맞습니다.";
    group(moves) = "Judged at {moves} moves. Choose a file to open its report.",
        "최대 {moves}번 이동 기준으로 채점했습니다. 파일을 누르면 자세한 결과가 나옵니다.";
    to_the_table() = "All results", "전체 결과";

    start() = "Start", "시작";
    first() = "To the start", "처음으로";
    back() = "Back", "이전";
    next() = "Next", "다음";
    play() = "Play", "재생";
    pause() = "Pause", "일시 정지";
    copy() = "Copy the board", "보드 복사";
    copied() = "Copied", "복사했습니다";
    parts() = "They differ here", "여기서 달라집니다";
    before_move(number) = "before move {number}", "{number}번째 이동 전";
    merged() = "just merged", "방금 합쳐진 타일";
    differs() = "differs", "서로 다른 칸";
    largest() = "largest tile", "가장 큰 타일";
    columns(first, last, all) = "Columns {first}–{last} of {all}. Scroll sideways.",
        "{first}–{last}열 (전체 {all}열). 옆으로 스크롤하세요.";
    board() = "Board", "보드";
    keys() = "Keys: ← → to step, Space to play, Home and End.", "키보드: ← → 한 단계씩, 스페이스 재생, Home·End 처음·끝";
}

impl Words {
    /// Those that the scripts put on a page themselves, with `{}` for a value. Each move is under
    /// its letter.
    pub fn of_the_player(self) -> BTreeMap<String, String> {
        let words = [
            ("start", self.start()),
            ("first", self.first()),
            ("back", self.back()),
            ("next", self.next()),
            ("play", self.play()),
            ("pause", self.pause()),
            ("copy", self.copy()),
            ("copied", self.copied()),
            ("parts", self.parts()),
            ("beforeMove", self.before_move("{}")),
            ("merged", self.merged()),
            ("differs", self.differs()),
            ("largest", self.largest()),
            ("columns", self.columns("{}", "{}", "{}")),
            ("board", self.board()),
            ("keys", self.keys()),
        ];
        let moves = Direction::ALL.map(|one| (one.to_string(), self.0.step("{}", one)));
        words.into_iter().map(|(key, word)| (key.to_owned(), word)).chain(moves).collect()
    }
}
