//! What the name of a file or a folder says about whose it is.

use std::ffi::OsStr;
use std::path::{Component, Path};

/// Any member might call a file or a folder by these words.
const COMMON: &str = "main solution solutions sol solve answer code source src app program project \
    boj baekjoon bj acmicpc algorithm easy hard game dfs bfs java python cpp submission submissions \
    12100 12094 2048 풀이 코드 소스 정답 백준 번 알고리즘 제출 과제";
/// With one of these, a short number counts weeks. Alone it may count members.
const OF_TIME: &str = "week weeks wk w day 주 주차 회차 일차";
/// What a leader keeps beside the solutions, and tools put there.
const OF_THE_GROUP: &str = "problem problems statement notes note memo rules notice schedule \
    members template results result report reports doc docs image images img assets screenshot \
    screenshots test tests testcase testcases case cases data run check scripts bin obj out x 64 \
    debug release gradle 문제 설명 메모 공지 규칙 일정 명단 결과 자료 이미지 테스트 케이스";
const OF_DATA: &str =
    "input inputs output outputs in out sample samples expected 입력 출력 예제 반례";
const OF_A_README: &str = "readme ko kr en";

/// Whether a path could be anyone's, as `week1/12100/main.py` could.
pub fn names_nobody(path: &Path) -> bool {
    path.components().all(|part| {
        let words = words(Path::new(&part));
        let counts_time = words.iter().any(|word| is_in(OF_TIME, word));
        let is_count = |word: &str| counts_time && word.len() <= 2 && is_number(word);
        let is_common =
            |word: &String| is_in(COMMON, word) || is_in(OF_TIME, word) || is_count(word);
        matches!(part, Component::Normal(_)) && !words.is_empty() && words.iter().all(is_common)
    })
}

/// As `problem.pdf` and `docs` are.
pub fn is_the_groups(path: &Path) -> bool {
    is_made_of(path, &[OF_THE_GROUP, OF_DATA])
}

/// As `sample_input2.txt` is.
pub fn is_data(path: &Path) -> bool {
    is_made_of(path, &[OF_DATA])
}

pub fn is_readme(path: &Path) -> bool {
    is_made_of(path, &[OF_A_README]) && words(path).contains(&"readme".into())
}

/// Whether the name has a word of the lists, and else only numbers and common words.
fn is_made_of(path: &Path, lists: &[&str]) -> bool {
    let is_listed = |word: &String| lists.iter().any(|list| is_in(list, word));
    // A longer number may be a student's.
    let adds_nothing = |word: &String| is_in(COMMON, word) || word.len() <= 3 && is_number(word);
    let words = words(path);
    words.iter().any(is_listed) && words.iter().all(|word| is_listed(word) || adds_nothing(word))
}

/// The name without its ending, in the form in which names are compared.
pub fn stem(path: &Path) -> String {
    let stem = comparable(path.file_stem().unwrap_or_default());
    stem.strip_suffix(".tar").unwrap_or(&stem).to_owned()
}

pub fn comparable(name: &OsStr) -> String {
    composed(&name.to_string_lossy()).to_lowercase()
}

/// The runs of letters and of digits in the stem.
fn words(path: &Path) -> Vec<String> {
    let characters = Vec::from_iter(stem(path).chars());
    let class = |one: &char| (one.is_alphabetic(), one.is_numeric());
    let runs = characters.chunk_by(|one, next| class(one) == class(next));
    runs.filter(|run| run[0].is_alphanumeric()).map(String::from_iter).collect()
}

fn is_in(list: &str, word: &str) -> bool {
    list.split(' ').any(|one| one == word)
}

fn is_number(word: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_digit())
}

/// macOS spells 한 in a name as ㅎ, ㅏ and ㄴ, and Windows then shows three letters. This joins them,
/// by the formula of Unicode.
pub fn composed(name: &str) -> String {
    let mut text = String::new();
    for letter in name.chars() {
        let joined = match (text.chars().next_back().map_or(0, u32::from), u32::from(letter)) {
            (first @ 0x1100..=0x1112, vowel @ 0x1161..=0x1175) => {
                char::from_u32(0xAC00 + ((first - 0x1100) * 21 + vowel - 0x1161) * 28)
            }
            (open @ 0xAC00..=0xD7A3, last @ 0x11A8..=0x11C2) if (open - 0xAC00) % 28 == 0 => {
                char::from_u32(open + last - 0x11A7)
            }
            _ => None,
        };
        if joined.is_some() {
            text.pop();
        }
        text.push(joined.unwrap_or(letter));
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_that_may_tell_members_apart_is_somebodys() {
        let nobodys = ["main.py", "week01/BOJ_12100.cpp", "3주차/2048 (Easy).py", "src/Main.java"];
        assert!(nobodys.iter().all(|name| names_nobody(name.as_ref())));
        for name in ["kim/main.py", "12100_kim.py", "20231234.py", "1.py", "main (2).py", "_.py"] {
            assert!(!names_nobody(name.as_ref()), "{name}");
        }
    }

    #[test]
    fn one_word_of_a_member_outweighs_those_of_the_group() {
        assert!(is_the_groups("problem_12100.pdf".as_ref()) && is_readme("README.ko.md".as_ref()));
        assert!(!is_the_groups("kim_report.pdf".as_ref()) && !is_readme("README_kim.md".as_ref()));
        assert!(!is_the_groups("report_20231234.pdf".as_ref()) && !is_readme("ko.md".as_ref()));
    }

    #[test]
    fn the_letters_of_a_syllable_are_joined() {
        assert_eq!(composed("\u{1112}\u{1161}\u{11AB}\u{1109}\u{116E}/김.py"), "한수/김.py");
    }
}
