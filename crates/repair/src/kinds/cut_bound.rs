//! A cut whose bound counts the moves that are left wrongly.

use super::tools::*;

pub const NAME: &str = "cut-bound";

use super::off_by_one::moved;

pub fn offer(code: Code<'_>, changes: &mut Vec<Change>) {
    for search in code.searches() {
        let Some(depth) = code.depth_of(search) else { continue };
        let doublings = search.all().filter_map(|one| match one.operator() {
            "<<" | "**" => one.child(1),
            _ => one.arguments().pop().filter(|_| call_name(one) == "pow"),
        });
        for count in doublings.map(Part::bare).filter(|&count| mentions(count, depth.text())) {
            let moves = code.moves;
            let lesson = lesson!(
                "this is not the number of moves that are left", "남은 이동 횟수와 다릅니다";
                "Each move that is left can double the largest tile, and there are {moves} moves in all. With too small a count, the cut skips boards that lead to a larger tile.",
                "남은 이동마다 가장 큰 타일이 두 배가 될 수 있고, 이동은 모두 {moves}번입니다. 횟수를 작게 잡으면 더 큰 타일로 이어지는 보드까지 가지치기합니다.",
            );
            let limit = count
                .child(0)
                .filter(|limit| count.operator() == "-" && limit.text() != depth.text());
            changes.extend(
                limit.map(|limit| Change::replacing(limit, moves.to_string(), 1, lesson.clone())),
            );
            changes.extend(
                moved(code, count, 1).map(|text| Change::replacing(count, text, 2, lesson)),
            );
        }
    }
}

super::examples! {
    Python: "def f(d):\n    if top * 2 ** («4→5» - d) <= best: return\n    for i in a: f(d + 1)",
    C: "void f(int d) { if (top << («n→5» - d) <= best) return; for (;;) f(d + 1); }",
}
