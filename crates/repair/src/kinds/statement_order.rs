//! Two statements in the wrong order.

use super::tools::*;

pub const NAME: &str = "statement-order";

pub fn offer(code: Code<'_>, changes: &mut Vec<Change>) {
    for first in code.statements().filter(|one| !one.is(Form::Declaration)) {
        let Some(&second) = neighbours(first).1.first() else { continue };
        let shares_a_name = first.all().any(|one| is_use(one) && mentions(second, one.text()));
        let has_call = [first, second].iter().any(|one| !code.reached_from(*one).is_empty());
        if (shares_a_name || has_call)
            && !matches!(second.form(), Form::Return | Form::Break | Form::Continue)
        {
            let lesson = lesson!(
                "this runs too early", "너무 일찍 실행됩니다";
                "This statement and the next depend on each other, so their order matters.",
                "이 문장과 바로 다음 문장은 서로 영향을 주기 때문에 순서가 중요합니다.",
            );
            let edit = code.replace_all(
                first,
                second,
                &format!("{}\n{}", code.lifted(second), code.lifted(first)),
            );
            let forms =
                [first, second].map(|one| one.child(0).and_then(setting).map(|it| base(it.0).1));
            changes.push(Change::new(first, vec![edit], 4, lesson).in_family(format!("{forms:?}")));
        }
    }
}

super::examples! {
    Python: "if a:\n    «b[p] = v  # 놓기\n    p += 1→p += 1\n    b[p] = v  # 놓기»\n",
    Python: "a = 1\nb = 2\n",
}
