//! What only Python has.

use slide2048_source::{Form, Part};

use super::Lowering;
use crate::code::Code;
use crate::library;
use crate::memory::Value;

/// The parts of a body that are not in a function or a class inside it.
fn own_parts(body: Part<'_>) -> impl Iterator<Item = Part<'_>> + Clone {
    let is_inner = |one: Part<'_>| {
        matches!(one.form(), Form::Function | Form::Lambda) || one.grammar() == "class_definition"
    };
    body.all().filter(move |part| {
        !part.outwards().take_while(|&one| one != body && body.contains(one)).any(is_inner)
    })
}

/// The names that a target sets.
fn targets(part: Part<'_>) -> Vec<&str> {
    match part.form() {
        Form::Name => vec![part.text()],
        Form::Index | Form::Member => Vec::new(),
        _ => part.children().flat_map(targets).collect(),
    }
}

impl<'a> Lowering<'a> {
    pub(super) fn python_file(&mut self, root: Part<'a>) -> Code {
        for class in root.all().filter(|one| one.grammar() == "class_definition") {
            self.add_class(class.declared().map_or("", Part::text), class);
        }
        let shared = root.all().filter(|one| one.grammar() == "global_statement").flat_map(targets);
        self.declare_assigned(root, shared.collect(), &[]);
        // A name such as `input` means the library's function until the file sets it.
        let names = self.program.functions[0].slots.iter().enumerate();
        let starts = names.filter_map(|(slot, name)| {
            Some(Code::assign(
                Code::Global(slot),
                Code::Value(Value::Native(self.native(name).filter(|_| {
                    matches!(&name[..], "input" | "max" | "map" | "list" | "sum" | "min")
                })?)),
            ))
        });
        Code::Block(vec![Code::Block(starts.collect()), self.statements(root.children())])
    }

    pub(super) fn python_body(&mut self, body: Part<'a>) -> Code {
        let is_shared =
            |one: &Part<'_>| matches!(one.grammar(), "global_statement" | "nonlocal_statement");
        let shared = Vec::from_iter(own_parts(body).filter(is_shared).flat_map(targets));
        self.declare_assigned(body, Vec::new(), &shared);
        if !own_parts(body).any(|one| one.grammar() == "yield") {
            return self.statement(body);
        }
        let list = self.temporary();
        self.innermost().yielded = Some(list.clone());
        let start = Code::assign(list.clone(), Code::List(Vec::new()));
        Code::Block(vec![start, self.statement(body), Code::Return(list.into())])
    }

    /// A name that is set anywhere in a function is a variable of all of it.
    fn declare_assigned(&mut self, body: Part<'a>, mut names: Vec<&'a str>, shared: &[&str]) {
        for part in own_parts(body) {
            match part.form() {
                Form::Assign | Form::ForEach | Form::Function => {
                    names.extend(part.child(0).into_iter().flat_map(targets))
                }
                _ if part.grammar() == "aliased_import" && self.imported(part).is_some() => {
                    names.extend(part.field("alias").map(Part::text));
                }
                _ if part.grammar() == "as_pattern_target" => names.extend(targets(part)),
                _ => {}
            }
        }
        for name in names.into_iter().filter(|name| !shared.contains(name)) {
            if !self.innermost().names.iter().any(|one| one.0 == name) {
                self.declare(name, false);
            }
        }
    }

    /// The function that `from a import b as c` gives another name.
    fn imported(&self, alias: Part<'a>) -> Option<Code> {
        alias.parent()?.field("module_name")?;
        Some(Code::Value(Value::Native(self.native(alias.field("name")?.text())?)))
    }

    pub(super) fn python_statement(&mut self, part: Part<'a>) -> Option<Code> {
        Some(match part.grammar() {
            "pass_statement" | "global_statement" | "nonlocal_statement" | "import_statement"
            | "assert_statement" => Code::Nothing,
            "import_from_statement" | "future_import_statement" => {
                let alias = |one: Part<'a>| {
                    Some(Code::assign(
                        self.variable(one.field("alias")?.text())?,
                        self.imported(one)?,
                    ))
                };
                Code::Block(part.children().filter_map(alias).collect())
            }
            "function_definition" => {
                Code::assign(self.variable(part.declared()?.text())?, self.closure(part))
            }
            "class_definition" => {
                let class = self.class_named(part.declared()?.text())?;
                for method in part
                    .field("body")?
                    .children()
                    .map(|one| one.field("definition").unwrap_or(one))
                    .filter(|one| one.is(Form::Function))
                {
                    let index = self.announce_method(class, method.declared()?.text(), method);
                    self.define(index, method, false);
                }
                Code::Nothing
            }
            "with_statement" => {
                let names = part.child(0)?.all().filter(|one| one.grammar() == "as_pattern_target");
                let opened = names.map(|name| Code::assign(self.name(name.text()), Code::Nothing));
                let opened = Code::Block(opened.collect());
                Code::Block(vec![opened, self.statement(part.field("body")?)])
            }
            "delete_statement" if part.child(0)?.is(Form::Name) => Code::Nothing,
            "decorated_definition" if part.child(0)?.text().contains("cache") => {
                self.python_statement(part.field("definition")?)?
            }
            "delete_statement" => {
                let (list, index) = part.child(0)?.indexed()?;
                let arguments = self.expressions([list, index]);
                self.method("pop", arguments)
            }
            _ => return None,
        })
    }

    pub(super) fn python_expression(&mut self, part: Part<'a>) -> Option<Code> {
        Some(match part.grammar() {
            "call" | "attribute" if self.is_not_imported(part) => {
                Code::Call(Code::Nothing.into(), Vec::new())
            }
            "identifier" if part.text() == "__name__" => self.text("__main__"),
            // It is a type, such as `list[int]`.
            "subscript"
                if self.is_library(part.child(0)?)
                    && part.parent()?.parent()?.parent()?.is(Form::File) =>
            {
                Code::Nothing
            }
            "subscript" => Code::Native(library::slice, self.slice(part)?),
            "assignment" => {
                let (target, value) = (part.field("left")?, part.field("right"));
                let Some(value) =
                    value.filter(|_| !target.is(Form::Member) || !self.is_library(target))
                else {
                    return Some(Code::Nothing);
                };
                let mut arguments = self.slice(target)?;
                arguments.push(self.expression(value));
                Code::Native(library::python::set_slice, arguments)
            }
            "comparison_operator" => {
                let (parts, text) = (Vec::from_iter(part.children()), part.outline().text());
                let mut tests = Vec::new();
                for pair in parts.windows(2) {
                    let symbol = text[pair[0].bytes().end..pair[1].bytes().start]
                        .trim_matches([' ', '\\', '\r', '\n', '\t']);
                    let (left, right) = (self.expression(pair[0]), self.expression(pair[1]));
                    tests.push(self.binary(symbol, left, right)?);
                }
                tests.into_iter().reduce(|one, other| Code::And(Box::new([one, other])))?
            }
            "call" => {
                let (mut keywords, mut arguments) = (String::new(), Vec::new());
                for argument in part.arguments() {
                    match argument.sides().filter(|_| argument.grammar() == "keyword_argument") {
                        Some((name, _)) if name.text() == "file" => return Some(Code::Nothing),
                        Some((name, _)) if matches!(name.text(), "end" | "sep" | "flush") => {}
                        Some((name, value)) => {
                            keywords.extend(["/", name.text()]);
                            arguments.push(self.expression(value));
                        }
                        None => arguments.push(self.expression(argument)),
                    }
                }
                self.call(part, arguments, &keywords)?
            }
            "list_comprehension" | "generator_expression" | "set_comprehension" => {
                self.scoped(|this| {
                    let list = this.temporary();
                    let start = Code::assign(list.clone(), Code::List(Vec::new()));
                    let clauses = Vec::from_iter(part.children().skip(1));
                    let filling =
                        this.comprehension(part, &clauses, &list).unwrap_or(super::unknown(part));
                    Code::Block(vec![start, filling, list])
                })
            }
            "dictionary" => Code::Native(
                library::new_map,
                self.expressions(part.children().flat_map(Part::children)),
            ),
            "set" => Code::Native(
                self.native("set")?,
                vec![Code::List(self.expressions(part.children()))],
            ),
            "yield" => {
                let add = if part.text().starts_with("yield from") {
                    library::extend
                } else {
                    library::push
                };
                Code::Native(
                    add,
                    vec![self.innermost().yielded.clone()?, self.expression(part.child(0)?)],
                )
            }
            _ => return None,
        })
    }

    /// Whether it starts with a name of the library that the file does not import.
    fn is_not_imported(&mut self, part: Part<'a>) -> bool {
        let name = part.all().find(|one| one.child(0).is_none()).map_or("", Part::text);
        let is_import = |one: Part<'_>| {
            one.grammar() == "wildcard_import" || one.role() == "name" && one.text() == name
        };
        matches!(name, "sys" | "copy" | "itertools" | "math" | "deepcopy" | "deque" | "product")
            && self.variable(name).is_none()
            && !part.outline().root().all().any(is_import)
    }

    fn comprehension(
        &mut self,
        whole: Part<'a>,
        clauses: &[Part<'a>],
        list: &Code,
    ) -> Option<Code> {
        let [clause, rest @ ..] = clauses else {
            return Some(Code::Native(
                library::push,
                vec![list.clone(), self.expression(whole.child(0)?)],
            ));
        };
        let Some((left, right)) = clause.sides() else {
            let test = self.expression(clause.child(0)?);
            return Some(Code::when(test, self.comprehension(whole, rest, list)?, Code::Nothing));
        };
        let items = self.expression(right);
        targets(left).into_iter().for_each(|name| _ = self.declare(name, false));
        let (target, body) = (self.expression(left), self.comprehension(whole, rest, list)?);
        Some(Code::Each(Box::new([target, items, body, Code::Nothing]), false))
    }

    /// For `list[start:end:step]`, those four.
    fn slice(&mut self, part: Part<'a>) -> Option<Vec<Code>> {
        let (list, slice) = part.indexed().filter(|(_, index)| index.grammar() == "slice")?;
        let mut all = vec![self.expression(list), Code::Nothing, Code::Nothing, Code::Nothing];
        let (text, mut from, mut at) = (part.outline().text(), slice.bytes().start, 1);
        for end in slice.children() {
            at += text[from..end.bytes().start].matches(':').count();
            (*all.get_mut(at)?, from) = (self.expression(end), end.bytes().end);
        }
        Some(all)
    }
}
