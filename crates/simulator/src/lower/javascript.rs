//! What only JavaScript has.

use slide2048_source::{Form, Part};

use super::Lowering;
use crate::code::Code;
use crate::library;

impl<'a> Lowering<'a> {
    /// The names of a block are known in all of it, and its functions can be called from its start.
    pub(super) fn javascript_block(&mut self, block: Part<'a>) -> Code {
        let is_whole =
            block.parent().is_none_or(|one| matches!(one.form(), Form::Function | Form::Lambda));
        let old_style =
            block.all().filter(|one| is_whole && one.grammar() == "variable_declaration");
        let owner = |one: Part<'a>| {
            one.outwards().find(|it| matches!(it.form(), Form::Function | Form::Lambda))
        };
        let undeclared = block
            .all()
            .filter(|one| block.is(Form::File) && one.is(Form::Assign))
            .filter_map(|one| one.child(0));
        for name in undeclared.filter(|one| one.is(Form::Name)).map(Part::text) {
            if self.variable(name).is_none()
                && !block.all().any(|one| one.is(Form::Declarator) && one.text().starts_with(name))
            {
                self.declare(name, false);
            }
        }
        old_style
            .filter(|&one| owner(one) == block.parent())
            .for_each(|one| self.declare_names(one));
        for part in block.children() {
            match (part.form(), part.declared()) {
                (Form::Declaration, _) => self.declare_all(part),
                (Form::Function, Some(name)) => _ = self.declare(name.text(), false),
                (_, Some(name)) if part.grammar() == "class_declaration" => {
                    _ = self.add_class(name.text(), part)
                }
                _ => {}
            }
        }
        let is_early =
            |one: &Part<'_>| one.is(Form::Function) || one.grammar() == "class_declaration";
        self.statements(
            block.children().filter(is_early).chain(block.children().filter(|one| !is_early(one))),
        )
    }

    /// `var` has been declared at the start of its function.
    pub(super) fn declare_all(&mut self, declaration: Part<'a>) {
        if declaration.grammar() == "lexical_declaration" {
            self.declare_names(declaration);
        }
    }

    fn declare_names(&mut self, declaration: Part<'a>) {
        // What is taken from a module keeps the meaning that the library gives it.
        let is_own =
            |one: &Part<'_>| !(one.text().starts_with('{') && one.text().contains("require("));
        declaration
            .children()
            .filter(is_own)
            .filter_map(|one| one.field("name"))
            .for_each(|name| self.declare_pattern(name));
    }

    pub(super) fn declare_pattern(&mut self, pattern: Part<'a>) {
        let is_name = |one: &Part<'_>| one.is(Form::Name) || one.grammar().starts_with("shorthand");
        pattern.all().filter(is_name).for_each(|name| _ = self.declare(name.text(), false));
    }

    pub(super) fn javascript_statement(&mut self, part: Part<'a>) -> Option<Code> {
        Some(match part.grammar() {
            "lexical_declaration" | "variable_declaration" => {
                if part.parent()?.is(Form::Case) {
                    self.declare_all(part);
                }
                Code::Block(part.children().map(|one| self.declarator(one)).collect::<Option<_>>()?)
            }
            "function_declaration" => {
                Code::assign(self.variable(part.declared()?.text())?, self.closure(part))
            }
            "class_declaration" => {
                let class = self.class_named(part.declared()?.text())?;
                for method in part.field("body")?.children() {
                    let index = self.announce_method(class, method.declared()?.text(), method);
                    self.define(index, method, true);
                }
                Code::Nothing
            }
            "import_statement" | "hash_bang_line" => Code::Nothing,
            _ => return None,
        })
    }

    fn declarator(&mut self, part: Part<'a>) -> Option<Code> {
        let (name, value) = (
            part.field("name")?,
            part.field("value").map_or(Code::Nothing, |it| self.expression(it)),
        );
        if name.grammar() != "object_pattern" {
            return Some(Code::assign(self.expression(name), value));
        }
        let object = self.temporary();
        let mut steps = vec![Code::assign(object.clone(), value)];
        for field in name.children().map(Part::text) {
            let value = Code::Field(object.clone().into(), self.symbol(field));
            steps.extend(self.variable(field).map(|variable| Code::assign(variable, value)));
        }
        Some(Code::Block(steps))
    }

    pub(super) fn javascript_expression(&mut self, part: Part<'a>) -> Option<Code> {
        Some(match part.grammar() {
            "identifier" if matches!(part.text(), "__dirname" | "__filename") => self.text(""),
            "regex" => self.text(part.field("pattern")?.text()),
            "new_expression" => {
                let (name, arguments) =
                    (part.field("constructor")?.text(), self.expressions(part.arguments()));
                match self.class_named(name) {
                    Some(class) => self.construct(class, arguments),
                    None => Code::Native(self.native(name)?, arguments),
                }
            }
            "object" => {
                let mut all = Vec::new();
                for entry in part.children() {
                    let (key, value) = entry.sides().unwrap_or((entry, entry));
                    all.push(if key.grammar().ends_with("identifier") {
                        self.text(key.text())
                    } else {
                        self.expression(key)
                    });
                    all.push(if value == entry {
                        self.name(value.text())
                    } else {
                        self.expression(value)
                    });
                }
                Code::Native(library::new_map, all)
            }
            "computed_property_name" => self.expression(part.child(0)?),
            _ => return None,
        })
    }
}
