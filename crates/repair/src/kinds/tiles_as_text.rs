//! Tiles that are read as text, and stay text.

use super::tools::*;

pub const NAME: &str = "tiles-as-text";

pub fn offer(code: Code<'_>, changes: &mut Vec<Change>) {
    for call in code.all(Form::Call).filter(|&call| call_name(call) == "split") {
        let is_listed = |outer: &Part<'_>| call_name(*outer) == "list";
        let whole = call.parent().and_then(Part::parent).filter(is_listed).unwrap_or(call);
        let is_mapped = call.outwards().take(2).any(|outer| call_name(outer) == "map");
        let is_of_lines = call.arguments().iter().any(|one| one.text().contains('n'));
        let [python, javascript] =
            [format!("list(map(int, {}))", call.text()), format!("{}.map(Number)", call.text())];
        let lesson = lesson!(
            "this gives pieces of text, not numbers", "숫자가 아니라 문자열이 나옵니다";
            "The tiles stay text. The text \"0\" is not the number 0, and `+` joins two texts and does not add them.",
            "타일이 문자열인 채로 남습니다. 문자열 \"0\"은 숫자 0과 다르고, 문자열끼리 더하면 이어 붙을 뿐입니다.",
        );
        let text = code
            .by_language([Some(python), Some(javascript), None, None])
            .filter(|_| !is_mapped && !is_of_lines);
        changes.extend(text.map(|text| Change::replacing(whole, text, 1, lesson)));
    }
}

super::examples! {
    Python: "b = [«list(input().split())→list(map(int, input().split()))» for _ in range(n)]",
    JavaScript: "b = lines.map((line) => line.split(' ')«→.map(Number)»);",
    JavaScript: "b = text.split('\\n').map((line) => line.split(' ').map(Number));",
}
