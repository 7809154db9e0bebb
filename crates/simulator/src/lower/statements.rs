//! Statements.

use slide2048_source::{Form, Language, Part};

use super::{Lowering, unknown};
use crate::code::Code;

impl<'a> Lowering<'a> {
    pub(super) fn statement(&mut self, part: Part<'a>) -> Code {
        match part.form() {
            Form::Block if self.language == Language::Python => self.statements(part.children()),
            Form::Block if self.language == Language::JavaScript => {
                self.scoped(|it| it.javascript_block(part))
            }
            Form::Block => self.scoped(|it| it.statements(part.children())),
            _ if part.grammar() == "else_clause" => self.maybe_statement(part.child(0)),
            _ => {
                let code = self.bare_statement(part).unwrap_or(unknown(part));
                self.counted(part, code)
            }
        }
    }

    pub(super) fn statements(&mut self, parts: impl Iterator<Item = Part<'a>>) -> Code {
        Code::Block(parts.map(|part| self.statement(part)).collect())
    }

    pub(super) fn maybe_statement(&mut self, part: Option<Part<'a>>) -> Code {
        part.map_or(Code::Nothing, |part| self.statement(part))
    }

    fn bare_statement(&mut self, part: Part<'a>) -> Option<Code> {
        Some(match part.form() {
            Form::Statement => {
                Code::Block(part.children().map(|one| self.expression(one)).collect())
            }
            Form::If => self.choice(part, &Vec::from_iter(part.fields("alternative")))?,
            Form::While => {
                let (test, body) = (
                    self.expression(part.field("condition")?),
                    self.statement(part.field("body")?),
                );
                Code::Loop(Box::new([
                    test,
                    body,
                    Code::Nothing,
                    self.maybe_statement(part.field("alternative")),
                ]))
            }
            Form::DoWhile => {
                let (body, test) = (
                    self.statement(part.field("body")?),
                    self.expression(part.field("condition")?),
                );
                let goes_on = self.temporary();
                let step = Code::assign(goes_on.clone(), test);
                let repeated = Code::Loop(Box::new([goes_on.clone(), body, step, Code::Nothing]));
                Code::Block(vec![Code::assign(goes_on, Code::int(1)), repeated])
            }
            Form::For => self.scoped(|it| it.counting_loop(part)),
            Form::ForEach => self.scoped(|it| it.loop_over_items(part).unwrap_or(unknown(part))),
            Form::Switch => self.scoped(|it| it.switch(part).unwrap_or(unknown(part))),
            Form::Return => {
                let function = self.innermost().function;
                let value = match part.child(0) {
                    Some(place) if self.giving_places.contains(&function) => {
                        Code::Address(self.expression(place).into())
                    }
                    value => value.map_or(Code::Nothing, |value| self.owned(value)),
                };
                Code::Return(self.innermost().yielded.clone().unwrap_or(value).into())
            }
            Form::Break if part.child(0).is_none() => Code::Break,
            Form::Continue if part.child(0).is_none() => Code::Continue,
            Form::Break | Form::Continue => self.labelled_jump(part)?,
            _ if part.grammar() == "labeled_statement" => self.statement(part.children().last()?),
            _ if part.grammar() == "try_statement" => self.statement(part.field("body")?),
            _ if part.grammar() == "empty_statement" => Code::Nothing,
            _ => match self.language {
                Language::Python => self.python_statement(part)?,
                Language::JavaScript => self.javascript_statement(part)?,
                Language::Java => self.java_statement(part)?,
                _ => self.c_statement(part)?,
            },
        })
    }

    /// Python lists all its `elif`s under the first `if`.
    fn choice(&mut self, part: Part<'a>, others: &[Part<'a>]) -> Option<Code> {
        let (test, then) =
            (self.expression(part.field("condition")?), self.statement(part.field("consequence")?));
        let otherwise = match others {
            [next, rest @ ..] if next.grammar() == "elif_clause" => {
                let code = self.choice(*next, rest)?;
                self.counted(*next, code)
            }
            _ => self.maybe_statement(others.first().copied()),
        };
        Some(Code::when(test, then, otherwise))
    }

    fn counting_loop(&mut self, part: Part<'a>) -> Code {
        let clause = |this: &mut Self, roles: &[&str]| {
            let lower = |one: Part<'a>| match one.form() {
                Form::Declaration if this.language == Language::JavaScript => {
                    this.declare_all(one);
                    this.statement(one)
                }
                Form::Declaration | Form::Statement => this.statement(one),
                _ => this.expression(one),
            };
            let parts =
                part.children().filter(|one| roles.contains(&one.role()) && one.text() != ";");
            Vec::from_iter(parts.map(lower))
        };
        let start = Code::Block(clause(self, &["initializer", "init"]));
        let test = clause(self, &["condition"]).pop().unwrap_or(Code::int(1));
        let step = Code::Block(clause(self, &["update", "increment"]));
        let body = self.maybe_statement(part.field("body"));
        Code::Block(vec![start, Code::Loop(Box::new([test, body, step, Code::Nothing]))])
    }

    fn loop_over_items(&mut self, part: Part<'a>) -> Option<Code> {
        let right = part.field("right").or(part.field("value"))?;
        let mut items = self.expression(right);
        let left = ["left", "declarator", "name"].into_iter().find_map(|role| part.field(role))?;
        let is_pattern = left.all().any(|one| one.grammar() == "structured_binding_declarator");
        let by_address = left.grammar() == "reference_declarator" && !is_pattern;
        let target = match self.language {
            Language::Python => self.expression(left),
            Language::JavaScript => {
                if part.outline().text()[left.bytes().end..right.bytes().start].trim() == "in" {
                    let length = Code::Native(crate::library::length, vec![items]);
                    items = Code::Native(crate::library::range, vec![length]);
                }
                self.declare_pattern(left);
                self.expression(left)
            }
            _ if is_pattern => self.structured_binding(left),
            _ => self.declare(left.declared()?.text(), by_address),
        };
        let (body, otherwise) =
            (self.statement(part.field("body")?), self.maybe_statement(part.field("alternative")));
        Some(Code::Each(Box::new([target, items, body, otherwise]), by_address))
    }

    pub(super) fn switch(&mut self, part: Part<'a>) -> Option<Code> {
        let value = self.expression(part.field("condition").or(part.field("value"))?);
        let mut cases = Vec::new();
        for case in part.field("body")?.children() {
            let is_label =
                |one: &Part<'_>| one.role() == "value" || one.grammar() == "switch_label";
            for label in case.children().filter(is_label) {
                let values =
                    if label.role() == "value" { vec![label] } else { label.children().collect() };
                cases.extend(
                    values.into_iter().map(|one| (Some(self.expression(one)), Code::Nothing)),
                );
            }
            if case.text().starts_with("default") {
                cases.push((None, Code::Nothing));
            }
            let body = match case.grammar() {
                "switch_rule" => {
                    Code::Block(vec![self.statement(case.children().last()?), Code::Break])
                }
                _ if case.is(Form::Case) => {
                    self.statements(case.children().filter(|one| !is_label(one)))
                }
                _ => self.statement(case),
            };
            let last = &mut cases.last_mut()?.1;
            *last = Code::Block(vec![std::mem::take(last), body]);
        }
        Some(Code::Switch(value.into(), cases))
    }

    /// Only a label of the nearest loop is known.
    fn labelled_jump(&mut self, part: Part<'a>) -> Option<Code> {
        let is_loop = |one: &Part<'_>| {
            matches!(one.form(), Form::For | Form::ForEach | Form::While | Form::Switch)
        };
        let label = part.outwards().find(is_loop)?.parent()?.child(0)?;
        (label.text() == part.child(0)?.text())
            .then(|| if part.is(Form::Break) { Code::Break } else { Code::Continue })
    }
}
