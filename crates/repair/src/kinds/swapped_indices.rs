//! A row and a column that have changed places.

use super::tools::*;

pub const NAME: &str = "swapped-indices";

pub fn offer(code: Code<'_>, changes: &mut Vec<Change>) {
    let lesson = || {
        lesson!(
            "the row and the column are mixed up", "행과 열이 뒤바뀌었습니다";
            "The first index picks the row, and the second the column. This is another cell than the one that is meant.",
            "첫 번째 인덱스는 행을, 두 번째 인덱스는 열을 고릅니다. 여기서는 의도한 칸과 다른 칸을 가리킵니다.",
        )
    };
    let cells = Vec::from_iter(code.all(Form::Index).filter_map(|cell| {
        let (row, column) = cell.indexed()?;
        let (_, row) = row.indexed().filter(|(_, row)| row.text() != column.text())?;
        let edits = vec![Edit::replace(row, column.text()), Edit::replace(column, row.text())];
        Some((cell, Change::new(cell, edits, 3, lesson())))
    }));
    // One slip often stands several times in a loop.
    for outer in code.loops().filter(|one| !one.outwards().any(is_loop)) {
        let inside = Vec::from_iter(cells.iter().filter(|(cell, _)| outer.contains(*cell)));
        for cell in unique(inside.iter().map(|one| one.0)) {
            let same = inside
                .iter()
                .filter(|one| squeezed(one.0) == squeezed(cell))
                .map(|one| Change { cost: 4, ..one.1.clone() });
            changes.extend(
                same.reduce(|mut all, one| {
                    all.join(one);
                    all
                })
                .filter(|all| all.marks.len() > 1)
                .map(|all| all.in_family(cell.bytes().start)),
            );
        }
    }
    changes.extend(cells.into_iter().map(|(_, change)| change));
}

super::examples! {
    Cpp: "void f() { a = «b[j][i + 1]→b[i + 1][j]»; }",
    Python: "for i in a:\n    if «b[j][i]→b[i][j]»:\n        «b[j][i]→b[i][j]» = b[i][i]",
}
