//! What only Java has. Static members are global, whatever their class.

use slide2048_source::{Form, Part};

use super::Lowering;
use super::names::Open;
use crate::code::Code;
use crate::library;
use crate::memory::Value;

fn is_static(member: Part<'_>) -> bool {
    member
        .child(0)
        .is_some_and(|first| first.grammar() == "modifiers" && first.text().contains("static"))
}

/// What a variable of this type starts as.
fn blank(kind: &str) -> Code {
    let is_number =
        matches!(kind, "int" | "long" | "boolean" | "char" | "short" | "byte" | "double");
    if is_number { Code::int(0) } else { Code::Nothing }
}

impl<'a> Lowering<'a> {
    pub(super) fn java_file(&mut self, root: Part<'a>) -> Code {
        let (mut functions, mut statics, mut start) = (Vec::new(), Vec::new(), Vec::new());
        for declaration in root
            .all()
            .filter(|one| matches!(one.grammar(), "class_declaration" | "enum_declaration"))
        {
            let Some((name, body)) = declaration.field("name").zip(declaration.field("body"))
            else {
                continue;
            };
            let class = self.add_class(name.text(), body);
            functions.push((self.announce_method(class, "", body), body, class, true));
            for (position, member) in (0..).zip(body.children()) {
                let name = member.declared().map_or("", Part::text);
                match member.form() {
                    Form::Function if member.grammar() == "constructor_declaration" => {
                        functions.push((
                            self.announce_constructor(name, member),
                            member,
                            class,
                            true,
                        ));
                    }
                    Form::Function if is_static(member) => {
                        functions.push((self.announce_overload(name, member), member, class, false))
                    }
                    Form::Function => functions.push((
                        self.announce_method(class, name, member),
                        member,
                        class,
                        true,
                    )),
                    Form::Declaration if is_static(member) => {
                        let names = member.fields("declarator").filter_map(Part::declared);
                        let places =
                            Vec::from_iter(names.map(|name| self.declare(name.text(), false)));
                        statics.push((member, places));
                    }
                    Form::Declaration => self.add_fields(class, member),
                    _ if member.grammar() == "enum_constant" => {
                        start.push(Code::assign(self.declare(name, false), Code::int(position)))
                    }
                    _ if member.grammar() == "static_initializer" => {
                        statics.push((member, Vec::new()))
                    }
                    _ => {}
                }
            }
        }
        for (member, places) in statics {
            let values =
                Vec::from_iter(member.fields("declarator").map(|one| self.java_value(member, one)));
            let set = Code::Block(
                places
                    .into_iter()
                    .zip(values)
                    .map(|(place, value)| Code::assign(place, value))
                    .collect(),
            );
            start.extend([
                self.counted(member, set),
                self.maybe_statement(member.child(0).filter(|it| it.is(Form::Block))),
            ]);
        }
        for (index, part, class, has_this) in functions {
            self.class = Some(class);
            match part.is(Form::Function) {
                true => self.define(index, part, has_this),
                false => self.define_fields(index, part, |this, member, one| {
                    (!is_static(member)).then(|| this.java_value(member, one))
                }),
            }
        }
        let main = self.overload("main", 1).unwrap_or(Code::Unknown("main"));
        start.push(Code::Call(main.into(), vec![Code::List(Vec::new())]));
        Code::Block(start)
    }

    pub(super) fn announce_constructor(&mut self, name: &'a str, part: Part<'a>) -> usize {
        let index = self.announce_overload(name, part);
        self.overloads
            .last_mut()
            .into_iter()
            .for_each(|last| (last.1, last.2) = (last.1 + 1, last.2 + 1));
        index
    }

    pub(super) fn add_fields(&mut self, class: usize, declaration: Part<'a>) {
        for name in declaration.fields("declarator").filter_map(Part::declared) {
            let symbol = self.symbol(name.text());
            self.program.classes[class].fields.push(symbol);
        }
    }

    /// Reads the method with no name, which gives the fields of a new object their first values.
    pub(super) fn define_fields(
        &mut self,
        index: usize,
        body: Part<'a>,
        value: impl Fn(&mut Self, Part<'a>, Part<'a>) -> Option<Code>,
    ) {
        self.open.push(Open::new(index));
        let (this, mut steps) = (self.declare("this", false), Vec::new());
        for member in body.children().filter(|one| one.is(Form::Declaration)) {
            for declarator in member.fields("declarator") {
                let field = Code::Field(
                    this.clone().into(),
                    self.symbol(declarator.declared().map_or("", Part::text)),
                );
                steps.extend(
                    value(self, member, declarator).map(|value| Code::assign(field, value)),
                );
            }
        }
        let function = &mut self.program.functions[index];
        (function.parameters, function.body, function.nesting) =
            (vec![(false, None)], Code::Block(steps), 8);
        self.open.pop();
    }

    fn java_value(&mut self, declaration: Part<'a>, declarator: Part<'a>) -> Code {
        let kind = declaration.field("type").filter(|_| declarator.field("dimensions").is_none());
        declarator
            .field("value")
            .map_or(blank(kind.map_or("", Part::text)), |value| self.expression(value))
    }

    pub(super) fn java_statement(&mut self, part: Part<'a>) -> Option<Code> {
        Some(match part.grammar() {
            "local_variable_declaration" => {
                let mut steps = Vec::new();
                for declarator in part.fields("declarator") {
                    let value = self.java_value(part, declarator);
                    steps.push(Code::assign(
                        self.declare(declarator.declared()?.text(), false),
                        value,
                    ));
                }
                Code::Block(steps)
            }
            "try_with_resources_statement" => {
                let names = part.field("resources")?.children().filter_map(|one| one.field("name"));
                let opened = Code::Block(
                    names
                        .map(|name| Code::assign(self.declare(name.text(), false), Code::Nothing))
                        .collect(),
                );
                Code::Block(vec![opened, self.statement(part.field("body")?)])
            }
            "explicit_constructor_invocation" if part.text().starts_with("super") => Code::Nothing,
            "throw_statement" => Code::Call(Code::Nothing.into(), Vec::new()),
            _ => return None,
        })
    }

    pub(super) fn java_expression(&mut self, part: Part<'a>) -> Option<Code> {
        Some(match part.grammar() {
            "object_creation_expression" => {
                let name = part.field("type")?.text().split('<').next()?.rsplit('.').next()?.trim();
                let arguments = self.expressions(part.arguments());
                match self.class_named(name) {
                    Some(class) => self.construct(class, arguments),
                    None => Code::Native(self.native(&format!("new {name}"))?, arguments),
                }
            }
            "array_creation_expression" if part.field("value").is_some() => {
                self.expression(part.field("value")?)
            }
            "array_creation_expression" => {
                let is_whole = part.fields("dimensions").all(|one| one.child(0).is_some());
                let mut all = vec![blank(if is_whole { part.field("type")?.text() } else { "" })];
                all.extend(
                    self.expressions(part.fields("dimensions").filter_map(|one| one.child(0))),
                );
                Code::Native(library::new_array, all)
            }
            "method_reference" => {
                let name = part.text().rsplit("::").next()?.trim();
                if name == "new" { Code::Value(Value::None) } else { self.name(name) }
            }
            _ => return None,
        })
    }
}
