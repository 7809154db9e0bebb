//! Code that a change has left with no use.

use slide2048_source::{Form, Part};

use crate::change::Edit;
use crate::code::{
    Code, base, call_name, function_name, function_of, is_statement, is_use, setting, statement_of,
};

/// Methods that only add to a list or a set, or empty it.
const FILLING: [&str; 9] =
    ["add", "append", "push", "push_back", "insert", "put", "clear", "offer", "fill"];

/// The variables and the functions that nothing reads or calls, each with its function.
pub fn unused<'a>(code: Code<'a>) -> Vec<(&'a str, Part<'a>)> {
    let variables = code
        .all(Form::Name)
        .filter(|&name| code.declares(name) && code.declaration(name.text(), name) == Some(name));
    let variables =
        variables.filter(|&name| uses_of(code, name).all(|one| only_sets(one).is_some()));
    let is_called = |function: Part<'a>| {
        code.root.all().any(|one| {
            one.text() == function_name(function)
                && !function
                    .parent()
                    .filter(|it| it.is(Form::Declarator))
                    .unwrap_or(function)
                    .contains(one)
                && one.role() != "declarator"
        })
    };
    let functions = code
        .all(Form::Function)
        .filter(|&one| function_name(one) != "main" && !is_called(one))
        .filter_map(Part::declared);
    variables
        .chain(functions)
        .map(|name| (function_of(name).map_or("", function_name), name))
        .collect()
}

fn uses_of<'a>(code: Code<'a>, declared: Part<'a>) -> impl Iterator<Item = Part<'a>> {
    let name = declared.text();
    code.all(Form::Name).filter(move |&one| {
        one.text() == name && is_use(one) && code.declaration(name, one) == Some(declared)
    })
}

/// The statement, if all that it does is to set this variable.
fn only_sets(name: Part<'_>) -> Option<Part<'_>> {
    let statement = statement_of(name).filter(|one| one.is(Form::Statement))?;
    let whole = statement.child(0)?;
    let target = match call_name(whole) {
        "memset" => *whole.arguments().first()?,
        called if FILLING.contains(&called) => whole.callee()?.0?,
        _ => setting(whole)?.0,
    };
    (base(target).0 == name).then_some(statement)
}

/// The edits that take one of those away. A run must show that nothing else went with it.
pub fn removal<'a>(code: Code<'a>, name: Part<'a>) -> Option<Vec<Edit>> {
    if let Some(function) = code.all(Form::Function).find(|one| one.declared() == Some(name)) {
        return Some(vec![with_its_surroundings(code, code.delete(function)?)]);
    }
    let setters = Vec::from_iter(uses_of(code, name).filter_map(only_sets));
    let mut edits = code.delete_with_shell(&setters)?;
    let function = function_of(name)
        .filter(|function| function.parameters().iter().any(|one| one.contains(name)));
    if let Some(function) = function {
        let position = function.parameters().iter().position(|one| one.contains(name))?;
        let calls = code
            .all(Form::Call)
            .filter(|&call| code.called(call) == Some(function))
            .map(Part::arguments);
        edits.extend(
            calls
                .chain([function.parameters()])
                .map(|list| without(&list, position))
                .collect::<Option<Vec<_>>>()?,
        );
    } else if !code.is_python() {
        edits.push(undeclared(code, name)?);
    }
    Some(edits).filter(|edits| !edits.is_empty())
}

/// Takes away the declaration of one variable.
pub fn undeclared<'a>(code: Code<'a>, name: Part<'a>) -> Option<Edit> {
    let declaration =
        name.outwards().find(|&one| one.is(Form::Declaration) || is_statement(one))?;
    let all = Vec::from_iter(
        declaration.children().filter(|one| one.is(Form::Declarator) || one.role() == "declarator"),
    );
    match all.iter().position(|one| one.contains(name)) {
        Some(position) if all.len() > 1 => without(&all, position),
        _ => code
            .delete(declaration)
            .filter(|_| matches!(declaration.form(), Form::Declaration | Form::Statement)),
    }
}

/// Takes one item, and its comma, from a list.
fn without(list: &[Part<'_>], position: usize) -> Option<Edit> {
    let own = list.get(position)?.bytes();
    let bytes = match (position.checked_sub(1), list.get(1)) {
        (Some(before), _) => list[before].bytes().end..own.end,
        (None, next) => own.start..next.map_or(own.end, |next| next.bytes().start),
    };
    Some(Edit { bytes, text: String::new() })
}

/// The comment above a function, and the blank lines below it, go with it.
fn with_its_surroundings(code: Code<'_>, mut deletion: Edit) -> Edit {
    let sign = if code.is_python() { "#" } else { "//" };
    let above = code.text()[..deletion.bytes.start].split_inclusive('\n').rev();
    let comment = above.take_while(|line| line.trim_start().starts_with(sign));
    deletion.bytes.start -= comment.map(str::len).sum::<usize>();
    let blank = code.text()[deletion.bytes.end..]
        .split_inclusive('\n')
        .take_while(|line| line.trim().is_empty());
    deletion.bytes.end += blank.map(str::len).sum::<usize>();
    deletion
}

#[cfg(test)]
mod tests {
    use slide2048_source::{Language, Outline};

    use super::*;
    use crate::{Change, changed};

    fn tidied(language: Language, text: &str) -> String {
        let outline = Outline::new(language, text.into()).unwrap();
        let code = Code::new(&outline, 5);
        let [(_, name)] = unused(code)[..] else { panic!("not one unused name in {text}") };
        changed(
            text,
            [&Change::new(
                name,
                removal(code, name).unwrap(),
                1,
                crate::lesson::lesson!("", ""; "", ""),
            )],
        )
    }

    #[test]
    fn what_nothing_reads_goes_with_all_that_sets_it() {
        for (language, before, after) in [
            (Language::Python, "seen = set()\nf(1)\nseen.add(2)\n", "f(1)\n"),
            (
                Language::Python,
                "def f(d, last):\n    f(d, 1)\nf(0, -1)\n",
                "def f(d):\n    f(d)\nf(0)\n",
            ),
            (
                Language::C,
                "int a, v[9];\nint main() { v[0] = 1; return a; }",
                "int a;\nint main() { return a; }",
            ),
            (Language::C, "void g() {}\n\nint main() {}", "int main() {}"),
            (
                Language::C,
                "#include <a.h>\n// g\nvoid g() {}\nint main() {}",
                "#include <a.h>\nint main() {}",
            ),
            (Language::Python, "# all\n\n# g\ndef g():\n    pass\nf()\n", "# all\n\nf()\n"),
        ] {
            assert_eq!(tidied(language, before), after);
        }
    }
}
