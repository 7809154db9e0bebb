//! A line that is merged with its gaps still in it, or that keeps the gaps which merging leaves.

use super::tools::*;

pub const NAME: &str = "close-gaps";

pub fn offer(code: Code<'_>, changes: &mut Vec<Change>) {
    code.loops().for_each(|part| _ = at(code, part, changes));
}

fn at<'a>(code: Code<'a>, part: Part<'a>, changes: &mut Vec<Change>) -> Offered {
    let is_own = |one: &Part<'a>| one.outwards().find(|&it| is_loop(it)) == Some(part);
    let merge = part.all().filter(is_own).find(|&one| one.is(Form::Assign) && has_doubling(one))?;
    let (line, 1) = base(merge.child(0)?) else { return None };
    let (line, tile) = (line.text(), code.new_local(&["tile", "value"], part));
    let closing = code.ended(code.by_language([
        Some(format!("{line} = [{tile} for {tile} in {line} if {tile} != 0]")),
        Some(format!("{line} = {line}.filter(({tile}) => {tile} !== 0)")),
        None,
        None,
    ])?);
    let after = lesson!(
        "the gaps of this loop stay in the line", "이 반복문이 만든 빈칸이 줄에 그대로 남습니다";
        "A merge leaves a 0 in `{line}`, where its second tile was. The tiles behind that gap must move up too.",
        "타일을 합치면 `{line}`에서 두 번째 타일이 있던 자리가 0이 됩니다. 그 빈칸 뒤의 타일도 앞으로 당겨야 합니다.",
    );
    let edits = code.insert_after(part, &closing)?;
    changes.push(Change::new(part, edits, 3, after).below().in_family("after"));
    let before = lesson!(
        "the line still has its gaps here", "여기서는 줄에 아직 빈칸이 있습니다";
        "The loop below merges only neighbours in `{line}`. Equal tiles with a gap between them must merge too.",
        "아래 반복문은 `{line}`에서 서로 붙어 있는 타일만 합칩니다. 사이에 빈칸이 있는 같은 타일도 합쳐져야 합니다.",
    );
    let edits = code.insert_before(part, &closing)?;
    changes.push(Change::new(part, edits, 3, before).above(code.text()).in_family("before"));
    Some(())
}

super::examples! {
    Python: "for j in a:\n    row[j] *= 2«→\nrow = [tile for tile in row if tile != 0]»\n",
    JavaScript: "let row = [];\n«→row = row.filter((tile) => tile !== 0);\n»for (;;) row[j] *= 2;",
    Python: "for j in a:\n    b[i][j] *= 2\n",
}
