//! The types of C and C++, as far as they decide what a new variable holds.

use slide2048_source::{Form, Part};

use super::Lowering;
use crate::code::Code;
use crate::library::{self, c};
use crate::memory::{GARBAGE, Value};

#[derive(Clone)]
pub enum Type<'a> {
    /// A number or a pointer, and its bytes.
    Plain(i64),
    Text,
    /// Its cells, and the length of each level, where that is given.
    Array(Box<Self>, Vec<Option<Part<'a>>>),
    /// A vector, a stack and the like: its items, whether it is a queue, and a fixed length.
    Container(Box<Self>, bool, Option<Part<'a>>),
    Tuple(Vec<Self>),
    Map(Box<Self>),
    Class(usize),
}

const POINTER: Type<'static> = Type::Plain(8);

impl<'a> Lowering<'a> {
    pub(super) fn type_of(&mut self, part: Part<'a>) -> Type<'a> {
        let name = part.field("name").unwrap_or(part);
        if part.grammar() == "type_descriptor" {
            let base = part.field("type").map_or(POINTER, |one| self.type_of(one));
            return declared_type(base, part.field("declarator"));
        } else if part.grammar() == "qualified_identifier" {
            return self.type_of(name);
        } else if let Some(class) =
            self.bodies.iter().position(|&body| Some(body) == part.field("body"))
        {
            return Type::Class(class);
        }
        let arguments =
            Vec::from_iter(part.field("arguments").into_iter().flat_map(Part::children));
        let alias = self.aliases.get(name.text()).cloned();
        let mut nth = |at: usize| {
            Box::new(arguments.get(at).map_or(Type::Plain(4), |&one| self.type_of(one)))
        };
        match name.text() {
            "vector" | "deque" | "stack" | "list" => Type::Container(nth(0), false, None),
            "queue" => Type::Container(nth(0), true, None),
            "array" if arguments.len() == 2 => Type::Container(nth(0), false, Some(arguments[1])),
            "pair" | "tuple" => Type::Tuple((0..arguments.len()).map(|at| *nth(at)).collect()),
            "set" | "map" | "unordered_set" | "unordered_map" if !arguments.is_empty() => {
                Type::Map(nth(1))
            }
            "string" => Type::Text,
            "bool" | "char" | "_Bool" => Type::Plain(1),
            "short" => Type::Plain(2),
            name if name.contains("long") => Type::Plain(8),
            name => match alias {
                // It is a template of the learner's own.
                Some(Type::Container(_, is_queue, length)) if !arguments.is_empty() => {
                    Type::Container(nth(0), is_queue, length)
                }
                _ => alias.or(self.class_named(name).map(Type::Class)).unwrap_or(Type::Plain(4)),
            },
        }
    }

    pub(super) fn bytes_of(&mut self, kind: &Type<'a>) -> Code {
        match kind {
            Type::Plain(bytes) => Code::int(*bytes),
            _ => Code::Native(c::size_of, vec![self.blank(kind, true)]),
        }
    }

    /// What a variable holds if it is given nothing.
    pub(super) fn blank(&mut self, kind: &Type<'a>, is_zeroed: bool) -> Code {
        match kind {
            Type::Plain(_) => Code::Value(if is_zeroed { Value::Int(0) } else { GARBAGE }),
            Type::Text => self.text(""),
            Type::Array(..) => self.array(kind, is_zeroed, Code::Nothing),
            Type::Tuple(all) => Code::List(all.iter().map(|one| self.blank(one, true)).collect()),
            Type::Map(value) => Code::Native(c::map, vec![self.blank(value, true)]),
            Type::Container(_, _, length) => {
                let length = length
                    .map(|one| one.field("type").map_or_else(|| Err(one), |name| Ok(name.text())));
                let length = length.map(|one| {
                    one.map(|name| self.name(name)).unwrap_or_else(|one| self.expression(one))
                });
                self.constructed(kind, Vec::from_iter(length))
            }
            Type::Class(_) => self.constructed(kind, Vec::new()),
        }
    }

    /// A value from the arguments of a constructor.
    pub(super) fn constructed(&mut self, kind: &Type<'a>, mut arguments: Vec<Code>) -> Code {
        match kind {
            Type::Container(item, is_queue, _) => {
                arguments.splice(0..0, [Code::int((*is_queue).into()), self.blank(item, true)]);
                Code::Native(c::container, arguments)
            }
            Type::Class(class) => self.construct(*class, arguments),
            _ if arguments.is_empty() => self.blank(kind, true),
            Type::Tuple(_) if arguments.len() > 1 => Code::List(arguments),
            _ => Code::Copy(Code::Native(library::itself, arguments).into()),
        }
    }

    /// A value from what follows a variable's name.
    pub(super) fn initialised(&mut self, kind: &Type<'a>, value: Part<'a>) -> Code {
        match (kind, value.form()) {
            (Type::Array(..), Form::List) => {
                let values = self.expression(value);
                self.array(kind, true, values)
            }
            (Type::Container(_, _, Some(_)), Form::List) if value.children().count() < 2 => {
                self.blank(kind, true)
            }
            (Type::Container(..), Form::List) if value.child(0).is_some() => self.owned(value),
            (_, Form::List | Form::Arguments) => {
                let arguments = self.expressions(value.children());
                self.constructed(kind, arguments)
            }
            _ => self.owned(value),
        }
    }

    fn array(&mut self, kind: &Type<'a>, is_zeroed: bool, values: Code) -> Code {
        let Type::Array(cell, lengths) = kind else { return Code::Nothing };
        let mut all = vec![self.bytes_of(cell), self.blank(cell, is_zeroed), values];
        all.extend(
            lengths.iter().map(|length| length.map_or(Code::Nothing, |one| self.expression(one))),
        );
        Code::Native(c::array, all)
    }
}

/// The type that a declarator makes of the type before it.
pub fn declared_type<'a>(base: Type<'a>, declarator: Option<Part<'a>>) -> Type<'a> {
    let Some(part) = declarator else { return base };
    let kind = match (part.grammar().trim_start_matches("abstract_"), base) {
        ("pointer_declarator" | "function_declarator", _) => POINTER,
        ("array_declarator", Type::Array(cell, lengths)) => {
            Type::Array(cell, [vec![part.field("size")], lengths].concat())
        }
        ("array_declarator", cell) => Type::Array(cell.into(), vec![part.field("size")]),
        ("parenthesized_declarator" | "reference_declarator", base) => {
            return declared_type(base, part.child(0));
        }
        (_, base) => base,
    };
    declared_type(kind, part.field("declarator"))
}
