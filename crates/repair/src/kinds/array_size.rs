//! An array that is too small.

use super::tools::*;

pub const NAME: &str = "array-size";

const LARGEST_SIDE: i64 = 20;

pub fn offer(code: Code<'_>, changes: &mut Vec<Change>) {
    let is_size = |part: &Part<'_>| {
        part.role() == "size"
            || part.grammar() == "preproc_arg"
            || part.parent().is_some_and(|one| one.grammar() == "dimensions_expr")
    };
    // A table of the four directions is full already.
    let is_size = |part: &Part<'_>| {
        is_size(part)
            && !(number(*part) == Some(4)
                && part
                    .outwards()
                    .take(3)
                    .any(|one| one.field("value").is_some_and(|list| list.child(1).is_some())))
    };
    for (size, old) in
        code.root.all().filter(is_size).filter_map(|size| Some((size, number(size)?)))
    {
        let moves = i64::from(code.moves);
        for new in [moves, moves + 1, LARGEST_SIDE, LARGEST_SIDE + 1]
            .into_iter()
            .filter(|&new| new > old && (new >= LARGEST_SIDE) == (old > moves))
            .take(2)
        {
            let lesson = lesson!(
                "this array is too small", "배열이 너무 작습니다";
                "It has room for {old} items, with indices from 0. The program uses more.",
                "0번부터 시작해 {old}개만 담을 수 있는데, 프로그램은 그보다 많이 씁니다.",
            );
            changes.push(Change::replacing(
                size,
                size.text().replace(&old.to_string(), &new.to_string()),
                2,
                lesson,
            ));
        }
    }
}

super::examples! {
    C: "int moves[«4→5»];",
    Java: "class A { int[] line = new int[«10→20»]; }",
    C: "int b[21][21];",
}
