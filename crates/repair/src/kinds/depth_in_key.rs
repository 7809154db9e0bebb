//! A record of boards that were seen, which forgets after how many moves.

use super::tools::*;

pub const NAME: &str = "depth-in-key";

pub fn offer(code: Code<'_>, changes: &mut Vec<Change>) {
    for search in code.searches() {
        let Some(depth) = code.depth_of(search) else { continue };
        let uses = Vec::from_iter(search.all().filter_map(key_of));
        for record in unique(uses.iter().filter(|one| one.2).map(|one| one.0)) {
            let keys = Vec::from_iter(uses.iter().filter(|one| one.0.text() == record.text()));
            let with_depth = |key: Part<'_>| {
                let (key, depth) = (key.text(), depth.text());
                let joined = format!("{key} + \"/\" + {depth}");
                code.by_language([
                    Some(format!("({key}, {depth})")),
                    Some(joined.clone()),
                    Some(joined),
                    None,
                ])
            };
            let edits = keys
                .iter()
                .map(|one| Some(Edit::replace(one.1, with_depth(one.1)?)))
                .collect::<Option<_>>();
            let (name, test) = (
                record.text(),
                keys.iter()
                    .find(|one| one.2)
                    .and_then(|one| statement_of(one.1)?.field("condition")),
            );
            let lesson = lesson!(
                "this skips a board that was seen at any depth", "어느 깊이에서든 한 번 본 보드는 건너뜁니다";
                "`{name}` does not know after how many moves it saw a board. If that board comes again with more moves left, it can reach a larger tile.",
                "`{name}`에는 그 보드를 몇 번째 이동에서 봤는지가 없습니다. 같은 보드라도 이동이 더 많이 남아 있으면 더 큰 타일을 만들 수 있습니다.",
            );
            changes.extend(
                edits.zip(test).map(|(edits, test)| Change::new(test.bare(), edits, 2, lesson)),
            );
        }
    }
}

/// A record, a key, and whether this asks for the key or adds it.
fn key_of(part: Part<'_>) -> Option<(Part<'_>, Part<'_>, bool)> {
    match (part.operator(), call_name(part), &part.arguments()[..]) {
        ("in" | "not in", ..) => part.sides().map(|(key, record)| (record, key, true)),
        (_, name @ ("has" | "contains" | "includes" | "add" | "append"), [key]) => {
            Some((part.callee()?.0?, *key, !name.starts_with('a')))
        }
        _ => None,
    }
}

super::examples! {
    Python: "def f(b, d):\n    if «b→(b, d)» in seen: return\n    seen.add(«b→(b, d)»)\n    for c in b: f(c, d + 1)",
    JavaScript: "function f(b, d) { if (seen.has(b«→ + \"/\" + d»)) return; seen.add(b«→ + \"/\" + d»); for (;;) f(b, d + 1); }",
}
