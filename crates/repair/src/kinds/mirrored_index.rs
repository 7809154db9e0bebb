//! An index that counts from the wrong side.

use super::tools::*;

pub const NAME: &str = "mirrored-index";

pub fn offer(code: Code<'_>, changes: &mut Vec<Change>) {
    for (cell, (_, index)) in code.all(Form::Index).filter_map(|cell| Some((cell, cell.indexed()?)))
    {
        let is_written = statement_of(cell)
            .is_some_and(|one| one.is(Form::Statement) && one.outwards().any(is_loop));
        let Some(side) = is_written.then(|| code.side_at(cell)).flatten() else { continue };
        let mut names = index.all().filter(|one| one.is(Form::Name) && one.text() != side);
        let text = match (names.next(), names.next()) {
            (Some(name), None) if name == index => {
                code.joined(&code.joined(side, "-", 1), "-", name.text())
            }
            (Some(name), None) if mentions(index, side) => name.text().to_owned(),
            _ => continue,
        };
        let lesson = lesson!(
            "this index counts from the wrong side", "인덱스를 반대쪽에서부터 셉니다";
            "Follow one tile in a corner by hand, and see which cell this line takes it from and puts it into.",
            "모서리의 타일 하나를 직접 따라가면서, 이 줄이 그 타일을 어느 칸에서 가져와 어느 칸에 놓는지 확인해 보세요.",
        );
        changes.push(Change::replacing(
            index,
            text,
            if has_doubling(code.unit_of(cell)) { 5 } else { 3 },
            lesson,
        ));
    }
}

super::examples! {
    Python: "n = 3\nfor i in range(n):\n    a[i][j] = b[«j→n - 1 - j»][i]",
    C: "int n; void f() { for (int i = 0; i < n; i++) a[«n - i - 1→i»] = b[i]; }",
}
