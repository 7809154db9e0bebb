//! Variables and functions: declaring them, and finding what a name means.

use slide2048_source::{Form, Language, Part};

use super::{Lowering, unknown};
use crate::code::{Code, Function};
use crate::memory::Value;

/// A function that is being read.
pub struct Open<'a> {
    pub function: usize,
    /// The names in scope, the latest last. Each has its slot, and whether it is a reference.
    pub names: Vec<(&'a str, usize, bool)>,
    /// For a generator, the list of what it has yielded.
    pub yielded: Option<Code>,
}

impl Open<'_> {
    pub fn new(function: usize) -> Self {
        Self { function, names: Vec::new(), yielded: None }
    }
}

fn height(part: Part<'_>) -> usize {
    1 + part.children().map(height).max().unwrap_or(0)
}

impl<'a> Lowering<'a> {
    pub(super) fn innermost(&mut self) -> &mut Open<'a> {
        self.open.last_mut().expect("the top of the file stays open")
    }

    /// A new variable. A reference holds an address, and its name stands for what is there.
    pub(super) fn declare(&mut self, name: &'a str, is_reference: bool) -> Code {
        let function = self.innermost().function;
        let slots = &mut self.program.functions[function].slots;
        slots.push(name.to_owned());
        let slot = slots.len() - 1;
        self.innermost().names.push((name, slot, is_reference));
        if function == 0 { Code::Global(slot) } else { Code::Local(slot) }
    }

    /// A variable of ours.
    pub(super) fn temporary(&mut self) -> Code {
        self.declare("", false)
    }

    /// The names that are declared meanwhile are then forgotten.
    pub(super) fn scoped(&mut self, read: impl FnOnce(&mut Self) -> Code) -> Code {
        let known = self.innermost().names.len();
        let code = read(self);
        self.innermost().names.truncate(known);
        code
    }

    /// A variable, or else a field of the object whose method is being read.
    pub(super) fn variable(&mut self, name: &str) -> Option<Code> {
        let found = self.open.iter().rev().enumerate().find_map(|(levels, open)| {
            let &(_, slot, is_reference) = open.names.iter().rfind(|one| one.0 == name)?;
            let place = match levels {
                _ if open.function == 0 => Code::Global(slot),
                0 => Code::Local(slot),
                _ => Code::Outer(levels, slot),
            };
            Some((open.function, if is_reference { Code::Target(place.into()) } else { place }))
        });
        let has_field = |class: usize, symbol| self.program.classes[class].fields.contains(symbol);
        let field = self
            .symbols
            .get(name)
            .filter(|symbol| self.class.is_some_and(|it| has_field(it, symbol)));
        match (found, field.copied()) {
            (None | Some((0, _)), Some(field)) if name != "this" && self.has_this() => {
                Some(Code::Field(self.variable("this")?.into(), field))
            }
            (found, _) => found.map(|(_, code)| code),
        }
    }

    pub(super) fn has_this(&self) -> bool {
        self.open.iter().any(|open| open.names.first().is_some_and(|first| first.0 == "this"))
    }

    pub(super) fn name(&mut self, name: &str) -> Code {
        let large = match name {
            "CLOCKS_PER_SEC" | "INT_MAX" | "INT32_MAX" | "MAX_VALUE" | "maxsize" | "inf"
            | "Infinity" | "MAX_SAFE_INTEGER" => 1,
            "INT_MIN" | "INT32_MIN" | "MIN_VALUE" | "MIN_SAFE_INTEGER" => -1,
            _ => 0,
        };
        let own = self.overloads.iter().find(|one| one.0 == name).map(|one| one.3 as u32);
        self.variable(name)
            .or(own.map(|index| Code::Value(Value::Function(index, 0))))
            .or((large != 0).then(|| Code::int(large * i64::from(i32::MAX))))
            .or_else(|| self.native(name).map(|native| Code::Value(Value::Native(native))))
            // Reading it is a crash, as in Python. Old JavaScript makes such a variable by setting it.
            .unwrap_or_else(|| {
                self.program.functions[0].slots.push(String::new());
                Code::Global(self.program.functions[0].slots.len() - 1)
            })
    }

    /// The function of C, C++ or Java that a call with so many arguments means.
    pub(super) fn overload(&self, name: &str, count: usize) -> Option<Code> {
        let fits = |one: &&(&str, _, _, _)| one.0 == name && (one.1..=one.2).contains(&count);
        self.overloads.iter().find(fits).map(|one| Code::Value(Value::Function(one.3 as u32, 0)))
    }

    pub(super) fn call_of(&self, function: Code, arguments: Vec<Code>) -> Code {
        let gives_place = matches!(function, Code::Value(Value::Function(index, _)) if self.giving_places.contains(&(index as usize)));
        let call = Code::Call(function.into(), arguments);
        if gives_place { Code::Target(call.into()) } else { call }
    }

    /// Makes room for a function, so that it can be called before it is read.
    pub(super) fn announce(&mut self, name: &str, part: Part<'a>) -> usize {
        let outer = self.innermost().function;
        self.program.functions[outer].is_captured = true;
        self.program.functions.push(Function { name: name.to_owned(), ..Function::default() });
        let index = self.program.functions.len() - 1;
        let declarator = part.field("declarator").map(Part::grammar);
        self.giving_places.extend((declarator == Some("reference_declarator")).then_some(index));
        index
    }

    /// The same, for one that is found by its name and the number of its arguments.
    pub(super) fn announce_overload(&mut self, name: &'a str, part: Part<'a>) -> usize {
        let (index, parameters) = (self.announce(name, part), part.parameters());
        let needed = parameters.iter().filter(|one| one.field("default_value").is_none()).count();
        self.overloads.push((name, needed, parameters.len(), index));
        index
    }

    pub(super) fn announce_method(&mut self, class: usize, name: &str, part: Part<'a>) -> usize {
        let (symbol, index) = (self.symbol(name), self.announce(name, part));
        self.program.classes[class].methods.push((symbol, index));
        index
    }

    /// Reads the parameters and the body of a function.
    pub(super) fn define(&mut self, index: usize, part: Part<'a>, has_this: bool) {
        self.open.push(Open::new(index));
        let (mut parameters, mut body, mut patterns) = (Vec::new(), Vec::new(), Vec::new());
        if has_this {
            self.declare("this", false);
            parameters.push((false, None));
        }
        for parameter in part.parameters() {
            let default =
                ["default_value", "value", "right"].into_iter().find_map(|it| parameter.field(it));
            let is_reference = parameter.all().any(|one| one.grammar() == "reference_declarator");
            let is_pattern = parameter.is(Form::List)
                || parameter.grammar().ends_with("t_pattern") && default.is_none();
            parameters.push((is_reference, default.map(|default| self.expression(default))));
            let name = parameter.declared().filter(|_| !is_pattern).map_or("", Part::text);
            let slot = self.declare(name, is_reference);
            patterns.extend(is_pattern.then_some((parameter, slot)));
        }
        for (pattern, slot) in patterns {
            self.declare_pattern(pattern);
            body.push(Code::assign(self.expression(pattern), slot));
        }
        let lone = |this: &mut Self, inner| Code::Return(this.expression(inner).into());
        body.push(match part.field("body") {
            Some(inner) if !inner.is(Form::Block) => lone(self, inner),
            Some(inner) if self.language == Language::Python => self.python_body(inner),
            Some(inner) => Code::Block(vec![self.field_initializers(part), self.statement(inner)]),
            None => unknown(part),
        });

        let function = &mut self.program.functions[index];
        (function.parameters, function.body, function.nesting) =
            (parameters, Code::Block(body), height(part));
        self.open.pop();
    }

    /// A function as a value.
    pub(super) fn closure(&mut self, part: Part<'a>) -> Code {
        let named = if part.is(Form::Function) { Some(part) } else { part.parent() };
        let is_named =
            |one: &Part<'_>| matches!(one.form(), Form::Function | Form::Declarator | Form::Assign);
        let name = named.filter(is_named).and_then(Part::declared).map_or("", Part::text);
        let index = self.announce(name, part);
        self.define(index, part, false);
        Code::Closure(index)
    }
}
