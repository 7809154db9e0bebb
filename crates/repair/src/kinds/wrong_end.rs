//! A list or a queue that is used at the wrong end.

use super::tools::*;

pub const NAME: &str = "wrong-end";

const OPPOSITES: [[&str; 2]; 13] = [
    ["pop", "popleft"],
    ["append", "appendleft"],
    ["pop", "shift"],
    ["push", "unshift"],
    ["front", "back"],
    ["pop_front", "pop_back"],
    ["push_front", "push_back"],
    ["peekFirst", "peekLast"],
    ["peek", "peekLast"],
    ["pollFirst", "pollLast"],
    ["poll", "pollLast"],
    ["addFirst", "addLast"],
    ["offerFirst", "offerLast"],
];

pub fn offer(code: Code<'_>, changes: &mut Vec<Change>) {
    let pairs = &OPPOSITES[code.by_language([0..2, 2..4, 7..13, 4..7])];
    for (call, (list, name)) in code.all(Form::Call).filter_map(|call| Some((call, call.callee()?)))
    {
        let others = pairs
            .iter()
            .filter_map(|pair| Some(pair[1 - pair.iter().position(|&one| one == name.text())?]));
        for (other, list) in others.zip(list.map(Part::text).into_iter().cycle()) {
            let lesson = lesson!(
                "this works at the wrong end", "반대쪽 끝을 다루고 있습니다";
                "Write down the items of `{list}` in order, and see at which end the one that you mean is.",
                "`{list}`에 든 값을 순서대로 적어 보고, 의도한 값이 어느 쪽 끝에 있는지 확인해 보세요.",
            );
            changes.push(Change::new(call, vec![Edit::replace(name, other)], 3, lesson));
        }
    }
}

super::examples! {
    Python: "tile = q.«pop→popleft»()",
    Java: "class A { void f() { tile = q.«peekFirst→peekLast»(); } }",
    Cpp: "void f() { q.size(); }",
}
