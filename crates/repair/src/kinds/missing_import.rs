//! A name from Python's library that is not imported.

use super::tools::*;

pub const NAME: &str = "missing-import";

const IMPORTS: [(&str, &str); 7] = [
    ("sys", "import sys"),
    ("copy", "import copy"),
    ("itertools", "import itertools"),
    ("math", "import math"),
    ("deepcopy", "from copy import deepcopy"),
    ("deque", "from collections import deque"),
    ("product", "from itertools import product"),
];

pub fn offer(code: Code<'_>, changes: &mut Vec<Change>) {
    for (name, import) in IMPORTS.into_iter().filter(|_| code.is_python()) {
        let is_imported = |one: Part<'_>| {
            one.role() == "name"
                && one.text() == name
                && one.parent().is_some_and(|it| it.grammar().contains("import"))
        };
        let is_used =
            |one: &Part<'_>| one.text() == name && matches!(one.role(), "object" | "function");
        let used = code
            .all(Form::Name)
            .find(is_used)
            .filter(|&used| code.declaration(name, used).is_none());
        let (Some(used), Some(first)) = (used, code.root.child(0)) else { continue };
        let lesson = lesson!(
            "Python does not know this name", "Python이 모르는 이름입니다";
            "`{name}` comes from the library, and the file never imports it.",
            "`{name}` 이름은 라이브러리에 들어 있는데, 이 파일에서 가져온 적이 없습니다.",
        );
        let edits = code
            .insert_before(first, import)
            .filter(|_| !code.root.all().any(is_imported) && code.function_named(name).is_none());
        changes.extend(edits.map(|edits| Change::new(used, edits, 1, lesson).in_family("")));
    }
}

super::examples! {
    Python: "«→import sys\n»read = sys.stdin.readline\n",
    Python: "import copy\nb = copy.deepcopy(a)\n",
}
