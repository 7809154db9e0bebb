//! Expressions.

use slide2048_source::{Form, Language, Part};

use super::{Lowering, unknown};
use crate::code::Code;
use crate::library;
use crate::memory::Value;
use crate::operators::Operator;

impl<'a> Lowering<'a> {
    pub(super) fn expression(&mut self, part: Part<'a>) -> Code {
        let own = match self.language {
            Language::Python => self.python_expression(part),
            Language::JavaScript => self.javascript_expression(part),
            Language::Java => self.java_expression(part),
            _ => self.c_expression(part),
        };
        own.or_else(|| self.common_expression(part)).unwrap_or(unknown(part))
    }

    pub(super) fn expressions(&mut self, parts: impl IntoIterator<Item = Part<'a>>) -> Vec<Code> {
        parts.into_iter().map(|part| self.expression(part)).collect()
    }

    /// A value that is to be kept. C and C++ copy it.
    pub(super) fn owned(&mut self, part: Part<'a>) -> Code {
        let code = self.expression(part);
        let may_be_shared = code.is_place() || matches!(code, Code::List(_) | Code::If(_));
        if self.is_c() && may_be_shared { Code::Copy(code.into()) } else { code }
    }

    fn common_expression(&mut self, part: Part<'a>) -> Option<Code> {
        Some(match part.form() {
            Form::Name => self.name(part.text()),
            Form::Number => match number(part.text())? {
                Code::Value(Value::Int(size)) if self.has_small_arrays => Code::int(smaller(size)),
                number => number,
            },
            Form::True => Code::int(1),
            Form::False => Code::int(0),
            Form::Text => self.quoted(part),
            Form::Parentheses => self.expression(part.children().last()?),
            Form::List => Code::List(self.expressions(part.children())),
            Form::Lambda => self.closure(part),
            Form::Index => {
                let (list, index) = part.indexed()?;
                Code::Index(Box::new([self.expression(list), self.expression(index)]))
            }
            Form::Member => {
                let (object, name) = part.sides()?;
                match self.is_library(object) {
                    true if matches!(
                        name.text(),
                        "in" | "out" | "stdin" | "stdout" | "platform"
                    ) =>
                    {
                        Code::Nothing
                    }
                    true if name.text() == "argv" => Code::List(vec![self.text("main")]),
                    true => self.name(name.text()),
                    false => Code::Field(self.expression(object).into(), self.symbol(name.text())),
                }
            }
            Form::Ternary => {
                let [test, then, otherwise] =
                    <[Code; 3]>::try_from(self.expressions(part.children())).ok()?;
                let is_swapped = self.language == Language::Python;
                if is_swapped {
                    Code::when(then, test, otherwise)
                } else {
                    Code::when(test, then, otherwise)
                }
            }
            Form::Binary => {
                let (left, right) = part.sides()?;
                let (left, right) = (self.expression(left), self.expression(right));
                self.binary(part.operator(), left, right)?
            }
            Form::Unary => match (part.operator(), self.expression(part.child(0)?)) {
                ("!" | "not", inner) => Code::Not(inner.into()),
                ("-", Code::Value(Value::Int(number))) => Code::int(-number),
                ("-", inner) => Code::binary(Operator::Subtract, Code::int(0), inner),
                ("+", inner) => Code::binary(Operator::Subtract, inner, Code::int(0)),
                ("~", inner) => Code::binary(Operator::BitXor, inner, Code::int(-1)),
                ("*", inner) => Code::Target(inner.into()),
                ("&", inner) => Code::Address(inner.into()),
                _ => return None,
            },
            Form::Update => {
                let (operator, target) =
                    (Operator::of(part.operator().get(..1)?, self.language)?, part.child(0)?);
                let is_after = target.bytes().start == part.bytes().start;
                Code::Update(operator, Box::new([self.expression(target), Code::int(1)]), is_after)
            }
            Form::Assign => {
                let (target, value) = part.sides()?;
                let (target, value) = (self.expression(target), self.owned(value));
                match part.operator().strip_suffix('=') {
                    None | Some("" | ":") => Code::assign(target, value),
                    Some(symbol) => Code::Update(
                        Operator::of(symbol, self.language)?,
                        Box::new([target, value]),
                        false,
                    ),
                }
            }
            Form::Call => {
                let arguments = self.expressions(part.arguments());
                self.call(part, arguments, "")?
            }
            _ => match part.grammar() {
                "none" | "null" | "null_literal" | "undefined" => Code::Nothing,
                "this" => self.variable("this")?,
                "char_literal" | "character_literal" => {
                    Code::int(u32::from(unescaped(part.text()).chars().nth(1)?).into())
                }
                "list_splat" | "list_splat_pattern" | "spread_element" | "rest_pattern" => {
                    Code::Spread(self.expression(part.child(0)?).into())
                }
                "comma_expression" | "sequence_expression" => {
                    Code::Block(self.expressions(part.children()))
                }
                "cast_expression" => {
                    let value = self.expression(part.field("value")?);
                    let is_whole =
                        matches!(part.field("type")?.text(), "int" | "long" | "long long");
                    if is_whole { Code::Native(library::to_int, vec![value]) } else { value }
                }
                _ => return None,
            },
        })
    }

    pub(super) fn binary(&mut self, symbol: &str, left: Code, right: Code) -> Option<Code> {
        let opposite = match symbol {
            "&&" | "and" => return Some(Code::And(Box::new([left, right]))),
            "||" | "or" | "??" => return Some(Code::Or(Box::new([left, right]))),
            "in" => {
                return Some(Code::Native(
                    library::method(Language::Python, "__contains__")?,
                    vec![right, left],
                ));
            }
            "!=" => "==",
            "!==" | "is not" => "is",
            "not in" => "in",
            _ => return Some(Code::binary(Operator::of(symbol, self.language)?, left, right)),
        };
        Some(Code::Not(self.binary(opposite, left, right)?.into()))
    }

    /// `keywords` are those of Python, each after a `/`.
    pub(super) fn call(
        &mut self,
        part: Part<'a>,
        mut arguments: Vec<Code>,
        keywords: &str,
    ) -> Option<Code> {
        let (object, name) = part.callee()?;
        if let Some(object) = object.filter(|&object| !self.is_library(object)) {
            arguments.insert(0, self.expression(object));
            return Some(self.method(&(name.text().to_owned() + keywords), arguments));
        }
        let is_ours = object.is_none_or(|class| self.class_named(class.text()).is_some());
        let is_method = |class| self.method_named(class, name.text()).is_some();
        if object.is_none()
            && self.class.is_some_and(is_method)
            && self.has_this()
            && self.language != Language::JavaScript
        {
            arguments.insert(0, self.variable("this")?);
            return Some(self.method(name.text(), arguments));
        }
        if let Some(class) = object.and_then(|class| self.class_named(class.text()))
            && let Some(index) = self.method_named(class, name.text())
        {
            return Some(Code::Call(
                Code::Value(Value::Function(index as u32, 0)).into(),
                arguments,
            ));
        }
        let is_plain = name.is(Form::Name) || name.grammar().ends_with("identifier");
        let own = match self.overload(name.text(), arguments.len()) {
            _ if !is_ours => None,
            None if !is_plain => Some(self.expression(name)),
            None if self.language != Language::Java => self.variable(name.text()),
            found => found,
        };
        if let Some(function) = own {
            return Some(self.call_of(function, arguments));
        } else if let Some(class) = self.class_named(name.text()) {
            return Some(self.construct(class, arguments));
        }
        let whole = &part.outline().text()[part.bytes().start..name.bytes().end];
        Some(Code::Native(self.native(&(whole.to_owned() + keywords))?, arguments))
    }

    /// Whether it names a module or a class, as in `Math.max` and `sys.stdin.readline`.
    pub(super) fn is_library(&mut self, part: Part<'a>) -> bool {
        match part.form() {
            Form::Name => self.variable(part.text()).is_none(),
            Form::Member => {
                let is_ours =
                    part.children().last().is_some_and(|name| self.variable(name.text()).is_some());
                !is_ours && part.child(0).is_some_and(|object| self.is_library(object))
            }
            _ => false,
        }
    }

    /// A new object, with its fields set and its constructor run.
    pub(super) fn construct(&mut self, class: usize, mut arguments: Vec<Code>) -> Code {
        let object = self.temporary();
        let mut steps = vec![Code::assign(object.clone(), Code::Object(class))];
        if let Some(index) = self.method_named(class, "") {
            steps.push(Code::Call(
                Code::Value(Value::Function(index as u32, 0)).into(),
                vec![object.clone()],
            ));
        }
        let own = self.overload(&self.program.classes[class].name, arguments.len() + 1);
        arguments.insert(0, object.clone());
        let is_named = |name: &&str| self.method_named(class, name).is_some();
        steps.push(match (own, ["__init__", "constructor"].into_iter().find(is_named)) {
            (Some(constructor), _) => Code::Call(constructor.into(), arguments),
            (_, Some(name)) => self.method(name, arguments),
            _ => Code::Native(library::c::fill_fields, arguments),
        });
        steps.push(object);
        Code::Block(steps)
    }

    /// A text, with any values that are put into it.
    fn quoted(&mut self, part: Part<'a>) -> Code {
        let mut whole = self.text("");
        for piece in part.children() {
            let piece = match piece.grammar() {
                "string_start" | "string_end" => continue,
                "interpolation" | "template_substitution" => {
                    Code::Native(library::to_text, self.expressions(piece.child(0)))
                }
                _ => self.text(&unescaped(piece.text())),
            };
            whole = match (&whole, &piece) {
                (Code::Value(Value::Text(start)), Code::Value(Value::Text(end))) => {
                    let texts = &self.program.texts;
                    self.text(&(texts[*start as usize].clone() + &texts[*end as usize]))
                }
                _ => Code::binary(Operator::Add, whole, piece),
            };
        }
        whole
    }
}

/// For a side of about 20, or its square, that of a side that is 14 less.
fn smaller(size: i64) -> i64 {
    let side = |side| if (20..=31).contains(&side) { side - 14 } else { side };
    if matches!(size, 400 | 441 | 484) { side(size.isqrt()).pow(2) } else { side(size) }
}

fn unescaped(text: &str) -> String {
    text.replace("\\n", "\n").replace("\\t", "\t").replace("\\\\", "\\")
}

fn number(text: &str) -> Option<Code> {
    let digits = text.trim_end_matches(['l', 'L', 'u', 'U']).replace(['_', '\''], "");
    let whole =
        digits.strip_prefix("0x").map_or(digits.parse(), |hex| i64::from_str_radix(hex, 16));
    Some(Code::Value(whole.map(Value::Int).or(digits.parse().map(Value::Float)).ok()?))
}
