//! What only C and C++ have.

use slide2048_source::{Form, Part};

use super::c_types::{Type, declared_type};
use super::{Lowering, unknown};
use crate::code::{Class, Code};
use crate::library::{self, c};
use crate::operators::Operator;

impl<'a> Lowering<'a> {
    pub(super) fn c_file(&mut self, root: Part<'a>) -> Code {
        let fields = vec![self.symbol("first"), self.symbol("second")];
        self.program.classes.push(Class { fields, ..Class::default() });
        self.bodies.push(root);
        let mut functions = Vec::new();
        for part in root.all() {
            let name = part.declared().map_or("", Part::text);
            let class = self
                .bodies
                .iter()
                .rposition(|&body| Some(body) == part.parent())
                .filter(|&it| it > 0);
            match (part.form(), class, part.field("body")) {
                (Form::Function, _, None) => {}
                (Form::Function, None, _) => {
                    functions.push((self.announce_overload(name, part), part, None))
                }
                (Form::Function, Some(_), _) if part.field("type").is_none() => {
                    functions.push((self.announce_constructor(name, part), part, class));
                }
                (Form::Function, Some(own), _) => {
                    functions.push((self.announce_method(own, name, part), part, class))
                }
                (Form::Declaration, Some(own), _) => self.add_fields(own, part),
                (_, _, Some(body)) if body.grammar() == "field_declaration_list" => {
                    let class = self.add_class(part.field("name").map_or("", Part::text), body);
                    functions.push((self.announce_method(class, "", body), body, Some(class)));
                }
                _ => {}
            }
        }
        let start = self.statements(root.children().filter(|one| !one.is(Form::Function)));
        for (index, part, class) in functions {
            self.class = class;
            match part.is(Form::Function) {
                true => self.define(index, part, class.is_some()),
                false => self.define_fields(index, part, |this, member, one| {
                    let kind = declared_type(this.type_of(member.field("type")?), Some(one));
                    let next = member.children().skip_while(|&other| other != one).nth(1);
                    Some(match next.filter(|next| next.role() == "default_value") {
                        Some(value) => this.initialised(&kind, value),
                        None => this.blank(&kind, true),
                    })
                }),
            }
        }
        let main =
            (0..3).find_map(|count| self.overload("main", count)).unwrap_or(Code::Unknown("main"));
        Code::Block(vec![start, Code::Call(main.into(), vec![Code::int(1); 2])])
    }

    /// What stands between the parameters of a constructor and its body.
    pub(super) fn field_initializers(&mut self, function: Part<'a>) -> Code {
        let list = function.children().find(|one| one.grammar() == "field_initializer_list");
        let set = |part: Part<'a>| {
            let (name, values) = part.sides()?;
            let field = Code::Field(self.variable("this")?.into(), self.symbol(name.text()));
            let (values, is_lone) =
                (self.expressions(values.children()), values.children().count() == 1);
            let value = if is_lone {
                Code::Native(library::itself, values)
            } else {
                Code::Native(c::container, [vec![Code::int(0); 2], values].concat())
            };
            Some(Code::assign(field, Code::Copy(value.into())))
        };
        Code::Block(
            list.into_iter()
                .flat_map(Part::children)
                .filter(|one| !one.text().ends_with("{}"))
                .filter_map(set)
                .collect(),
        )
    }

    pub(super) fn c_statement(&mut self, part: Part<'a>) -> Option<Code> {
        let mut steps = Vec::new();
        let mut next = Code::int(0);
        let specifier = part.field("type").unwrap_or(part);
        for constant in specifier.all().filter(|one| one.grammar() == "enumerator") {
            let value = constant.field("value").map_or(next, |value| self.expression(value));
            let place = self.declare(constant.field("name")?.text(), false);
            next = Code::binary(Operator::Add, place.clone(), Code::int(1));
            steps.push(Code::assign(place, value));
        }
        match part.grammar() {
            "declaration" => {
                let base = self.type_of(specifier);
                for declarator in part.fields("declarator") {
                    steps.push(self.c_declarator(part, &base, declarator)?);
                }
            }
            "type_definition" | "alias_declaration" => {
                let base = self.type_of(specifier);
                for declarator in part.fields("declarator").chain(part.field("name")) {
                    self.aliases.insert(
                        declarator.declared()?.text(),
                        declared_type(base.clone(), Some(declarator)),
                    );
                }
            }
            // The grammar takes `cell(r, c) = 0` for a pure virtual function.
            "function_definition" => {
                let arguments = self.misread_arguments(part.field("declarator")?)?;
                let place = self
                    .call_of(self.overload(part.declared()?.text(), arguments.len())?, arguments);
                steps.push(Code::assign(place, Code::int(0)));
            }
            "template_declaration" if part.children().last()?.grammar() == "alias_declaration" => {
                for parameter in part.child(0)?.children() {
                    let Some((name, value)) =
                        parameter.field("declarator").zip(parameter.field("default_value"))
                    else {
                        continue;
                    };
                    steps.push(Code::assign(
                        self.declare(name.text(), false),
                        self.expression(value),
                    ));
                }
                steps.extend(self.c_statement(part.children().last()?));
            }
            "template_declaration"
            | "using_declaration"
            | "enum_specifier"
            | "struct_specifier"
            | "class_specifier" => {}
            _ => return None,
        }
        Some(Code::Block(steps))
    }

    fn c_declarator(
        &mut self,
        declaration: Part<'a>,
        base: &Type<'a>,
        part: Part<'a>,
    ) -> Option<Code> {
        let (is_global, value) = (self.open.len() == 1, part.field("value"));
        let kind = declared_type(base.clone(), Some(part));
        let is_static = !is_global && declaration.child(0)?.text() == "static";
        let inner = part.field("declarator").filter(|_| part.is(Form::Declarator)).unwrap_or(part);
        if inner.all().any(|one| one.grammar() == "structured_binding_declarator") {
            let value = self.owned(value?);
            return Some(Code::assign(self.structured_binding(inner), value));
        }
        let is_reference = inner.grammar() == "reference_declarator";
        let mut code = match value {
            Some(value) if is_reference => Code::Address(self.expression(value).into()),
            Some(value) => self.initialised(&kind, value),
            // The grammar takes `vector<int> v(n)` for the declaration of a function.
            None if part.grammar() == "function_declarator"
                && !self
                    .overloads
                    .iter()
                    .any(|one| Some(one.0) == part.declared().map(Part::text)) =>
            {
                let Some(arguments) = self
                    .misread_arguments(part)
                    .filter(|_| !is_global || !matches!(base, Type::Plain(_)))
                else {
                    return is_global.then_some(Code::Nothing);
                };
                self.constructed(base, arguments)
            }
            None if part.all().any(|one| one.grammar() == "function_declarator")
                && !matches!(kind, Type::Array(..)) =>
            {
                return Some(Code::Nothing);
            }
            None => self.blank(&kind, is_global || is_static),
        };
        if let (Type::Array(..), Code::Native(native, _), false) =
            (&kind, &mut code, is_global || is_static)
        {
            *native = c::local_array;
        }
        if !is_static {
            return Some(Code::assign(self.declare(part.declared()?.text(), is_reference), code));
        }
        // The variable is a reference to a global one, which is set the first time.
        let open = self.open.split_off(1);
        let kept = self.temporary();
        self.open.extend(open);
        let start = Code::Native(c::set_once, vec![Code::Address(kept.into()), code]);
        Some(Code::assign(self.declare(part.declared()?.text(), true), start))
    }

    fn misread_arguments(&mut self, declarator: Part<'a>) -> Option<Vec<Code>> {
        let argument = |parameter: Part<'a>| {
            let (name, rest) = (parameter.field("type")?, parameter.field("declarator"));
            if let Some(call) = rest.filter(|one| one.grammar() == "abstract_function_declarator") {
                let (kind, arguments) = (self.type_of(name), self.misread_arguments(call)?);
                return Some(self.constructed(&kind, arguments));
            }
            let mut indices = Vec::from_iter(
                rest.into_iter().flat_map(Part::all).filter(|one| one.role() == "size"),
            );
            indices.sort_by_key(|index| index.bytes().start);
            let list =
                if name.text() == "false" { Code::int(0) } else { self.variable(name.text())? };
            Some(
                indices.into_iter().fold(list, |list, index| {
                    Code::Index(Box::new([list, self.expression(index)]))
                }),
            )
        };
        declarator.parameters().into_iter().map(argument).collect()
    }

    pub(super) fn structured_binding(&mut self, part: Part<'a>) -> Code {
        Code::List(
            part.all()
                .filter(|one| one.is(Form::Name))
                .map(|name| self.declare(name.text(), false))
                .collect(),
        )
    }

    pub(super) fn c_expression(&mut self, part: Part<'a>) -> Option<Code> {
        Some(match part.grammar() {
            "identifier" if matches!(part.text(), "stdin" | "stdout" | "stderr") => Code::Nothing,
            "qualified_identifier" => self.name(part.field("name")?.text()),
            "pointer_expression" if part.text() == "*this" => self.variable("this")?,
            "binary_expression" => self.stream(part)?,
            "sizeof_expression" => self.size_of(part)?,
            "delete_expression" => Code::Nothing,
            "compound_literal_expression" => {
                let kind = self.type_of(part.field("type")?);
                self.initialised(&kind, part.field("value")?)
            }
            "new_expression" => {
                let (cell, is_zeroed) =
                    (self.type_of(part.field("type")?), part.field("arguments").is_some());
                let lengths =
                    Vec::from_iter(part.all().filter(|one| one.role() == "length").map(Some));
                match part.field("arguments") {
                    _ if !lengths.is_empty() => {
                        Code::Copy(self.blank(&Type::Array(cell.into(), lengths), is_zeroed).into())
                    }
                    Some(arguments) => Code::Address(self.initialised(&cell, arguments).into()),
                    None => Code::Address(self.blank(&cell, false).into()),
                }
            }
            "call_expression" => self.c_call(part)?,
            _ => return None,
        })
    }

    /// The calls that take or give a place, or that name a type.
    fn c_call(&mut self, part: Part<'a>) -> Option<Code> {
        let (object, called) = part.callee()?;
        let called =
            if called.grammar() == "qualified_identifier" { called.field("name")? } else { called };
        let name = called.field("name").unwrap_or(called).text();
        let is_type = called.grammar() == "template_function"
            || called.grammar() == "primitive_type"
            || name == "vector"
            || self.aliases.contains_key(name);
        if !is_type && !matches!(name, "front" | "back" | "top" | "at" | "swap" | "tie") {
            return None;
        }
        let mut arguments = self.expressions(part.arguments());
        let index = |list, index| Code::Index(Box::new([list, index]));
        Some(match (object, name) {
            (Some(object), _) if self.is_library(object) => Code::Nothing,
            (Some(_), _)
                if (0..self.bodies.len()).any(|class| self.method_named(class, name).is_some()) =>
            {
                return None;
            }
            (None, _) if self.overload(name, arguments.len()).is_some() => {
                self.call_of(self.overload(name, arguments.len())?, arguments)
            }
            (Some(list), "front") => index(self.expression(list), Code::int(0)),
            (Some(list), "at") => index(self.expression(list), arguments.pop()?),
            (Some(list), "back" | "top") => {
                let length = Code::Native(library::length, vec![self.expression(list)]);
                index(self.expression(list), Code::binary(Operator::Subtract, length, Code::int(1)))
            }
            (_, "swap") => {
                arguments.extend(object.map(|one| self.expression(one)));
                Code::Native(
                    c::swap,
                    arguments.into_iter().map(|one| Code::Address(one.into())).collect(),
                )
            }
            (None, "tie") => Code::List(arguments),
            (None, "get") => {
                index(arguments.pop()?, self.expression(called.field("arguments")?.child(0)?))
            }
            (None, "max" | "min") => Code::Native(self.native(name)?, arguments),
            _ => {
                let kind = self.type_of(called);
                self.constructed(&kind, arguments)
            }
        })
    }

    /// `cin >> a >> b`, or `cout << a << b`.
    fn stream(&mut self, part: Part<'a>) -> Option<Code> {
        let (left, right) = part.sides().filter(|_| matches!(part.operator(), "<<" | ">>"))?;
        let first =
            left.all().find(|one| !one.is(Form::Binary))?.text().trim_start_matches("std::");
        let own = match first {
            "cin" => {
                Code::assign(self.expression(right), Code::Native(library::read_int, Vec::new()))
            }
            "cout"
                if right.text().ends_with("endl")
                    || right.text().contains("setw")
                    || right.grammar() == "char_literal" =>
            {
                Code::Nothing
            }
            "cout" => Code::Native(library::print, vec![self.expression(right)]),
            "cerr" => Code::Nothing,
            _ => return None,
        };
        Some(Code::Block(vec![self.stream(left).unwrap_or_default(), own]))
    }

    fn size_of(&mut self, part: Part<'a>) -> Option<Code> {
        let inner = part.child(0)?.bare();
        let name = inner.all().find(|one| one.child(0).is_none())?.text();
        let Some(variable) = self.variable(name) else {
            let kind = self.type_of(inner);
            return Some(self.bytes_of(&kind));
        };
        let value = if inner.role() == "type" { variable } else { self.expression(inner) };
        let is_item = inner.is(Form::Index) || inner.is(Form::Unary);
        Some(if inner.role() == "type" && inner.field("declarator").is_some() {
            unknown(part)
        } else {
            Code::Native(
                c::size_of,
                [vec![value], Vec::from_iter(is_item.then_some(Code::Nothing))].concat(),
            )
        })
    }
}
