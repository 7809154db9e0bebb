//! What a mistake is called. Its id is made of English words, so Korean puts a name before it.

use slide2048_judge::Mistake;

use crate::Locale;

const KOREAN: [(&str, &str); 22] = [
    ("double-merge", "한 이동에 두 번 합침"),
    ("wrong-end", "반대쪽 끝부터 합침"),
    ("far-first", "먼 타일부터 옮김"),
    ("merge-before-slide", "밀기 전에 합침"),
    ("no-slide", "빈칸으로 밀지 않음"),
    ("fixed-pairs", "두 개씩 끊어서 비교"),
    ("through-blocker", "타일을 건너뛰어 합침"),
    ("tile-cap", "답의 크기 제한"),
    ("no-chain", "매번 처음 보드에서 시작"),
    ("no-restore", "보드 복구 누락"),
    ("shared-backup", "백업 하나를 같이 씀"),
    ("no-repeat", "같은 방향 연속 누락"),
    ("no-reverse", "반대 방향 누락"),
    ("missing-direction", "빠진 방향"),
    ("too-few-moves", "이동 횟수 부족"),
    ("too-many-moves", "이동 횟수 초과"),
    ("max-at-leaves", "마지막 깊이에서만 답 갱신"),
    ("last-move-max", "마지막 이동만 반영"),
    ("merged-only", "합쳐진 타일만 반영"),
    ("last-leaf", "답 덮어쓰기"),
    ("greedy", "당장 좋은 이동만 선택"),
    ("bad-bound", "잘못된 가지치기"),
];

pub(crate) fn name(mistake: Mistake, locale: Locale) -> String {
    let id = mistake.id();
    match KOREAN.iter().find(|(one, _)| *one == id) {
        Some((_, name)) if locale == Locale::Korean => format!("‘{name}’({id})"),
        _ => id.to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_mistake_has_a_korean_name_before_its_id() {
        for mistake in Mistake::all(10) {
            assert!(name(mistake, Locale::Korean).ends_with(&format!("’({})", mistake.id())));
            assert_eq!(name(mistake, Locale::English), mistake.id());
        }
    }
}
