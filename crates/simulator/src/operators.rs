//! Arithmetic and comparisons.

use std::cmp::Ordering;

use slide2048_source::Language;

use crate::machine::{Done, Machine, Stop};
use crate::memory::{Kind, Value};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    /// It rounds towards zero, if both sides are whole.
    Divide,
    DivideExactly,
    DivideDown,
    Remainder,
    Power,
    ShiftLeft,
    ShiftRight,
    BitAnd,
    BitOr,
    BitXor,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
    /// It compares what two lists hold.
    Equal,
    /// It asks whether they are one list.
    Same,
}

impl Operator {
    pub fn of(symbol: &str, language: Language) -> Option<Self> {
        let is_script = matches!(language, Language::Python | Language::JavaScript);
        Some(match symbol {
            "+" => Self::Add,
            "-" => Self::Subtract,
            "*" => Self::Multiply,
            "/" if is_script => Self::DivideExactly,
            "/" => Self::Divide,
            "//" => Self::DivideDown,
            "%" => Self::Remainder,
            "**" => Self::Power,
            "<<" => Self::ShiftLeft,
            ">>" | ">>>" => Self::ShiftRight,
            "&" => Self::BitAnd,
            "|" => Self::BitOr,
            "^" => Self::BitXor,
            "<" => Self::Less,
            "<=" => Self::LessOrEqual,
            ">" => Self::Greater,
            ">=" => Self::GreaterOrEqual,
            "==" => Self::Equal,
            "===" | "is" => Self::Same,
            _ => return None,
        })
    }
}

/// Only Python tells 2.0 from 2 in ways that matter here.
pub fn number(machine: &Machine<'_>, value: f64) -> Value {
    let is_whole = !machine.is_python && value.fract() == 0.0 && value.abs() < 1e18;
    if is_whole { Value::Int(value as i64) } else { Value::Float(value) }
}

impl Machine<'_> {
    #[inline]
    pub fn operate(&mut self, operator: Operator, left: Value, right: Value) -> Done {
        match (operator, left, right) {
            (Operator::DivideExactly, ..) | (Operator::Power, _, Value::Int(..0)) => {
                self.operate_on_others(operator, left, right)
            }
            (_, Value::Int(a), Value::Int(b)) => {
                self.operate_on_whole(operator, a, b).map(Value::Int).ok_or(Stop::Crash)
            }
            _ => self.operate_on_others(operator, left, right),
        }
    }

    /// There is no result if it is an error, or may not be whole.
    #[inline(always)]
    pub fn operate_on_whole(&self, operator: Operator, a: i64, b: i64) -> Option<i64> {
        Some(match operator {
            Operator::Add => a.wrapping_add(b),
            Operator::Subtract => a.wrapping_sub(b),
            Operator::Multiply => a.wrapping_mul(b),
            Operator::Divide => a.checked_div(b)?,
            Operator::DivideDown => a.checked_div_euclid(b)?,
            Operator::Remainder if self.is_python => a.checked_rem_euclid(b)?,
            Operator::Remainder => a.checked_rem(b)?,
            Operator::Power if b >= 0 => a.saturating_pow(b.min(64) as u32),
            Operator::ShiftLeft | Operator::ShiftRight if b < 0 && self.is_python => None?,
            Operator::ShiftLeft => a.wrapping_shl(b as u32),
            Operator::ShiftRight => a.wrapping_shr(b as u32),
            Operator::BitAnd => a & b,
            Operator::BitOr => a | b,
            Operator::BitXor => a ^ b,
            Operator::Less => (a < b).into(),
            Operator::LessOrEqual => (a <= b).into(),
            Operator::Greater => (a > b).into(),
            Operator::GreaterOrEqual => (a >= b).into(),
            Operator::Equal | Operator::Same => (a == b).into(),
            Operator::DivideExactly | Operator::Power => None?,
        })
    }

    fn operate_on_others(&mut self, operator: Operator, left: Value, right: Value) -> Done {
        use Operator::*;
        let is_pointer = |value| self.is_c && self.pointer(value).is_ok();
        let truth = |is: bool| Ok(Value::Int(is.into()));
        match (operator, left, right) {
            (Equal | Same, Value::Store(one), Value::Store(other)) => {
                let by_items =
                    operator == Equal && (self.is_python || self.is_c) && !self.is_c_array(one);
                truth(if by_items { self.is_equal(left, right)? } else { one == other })
            }
            (Same, Value::Text(_), Value::Int(_)) | (Same, Value::Int(_), Value::Text(_)) => {
                truth(false)
            }
            (Equal | Same, ..) => truth(self.is_equal(left, right)?),
            (Less | LessOrEqual | Greater | GreaterOrEqual, ..) => match self
                .compare(left, right)?
            {
                Some(Ordering::Less) => truth(matches!(operator, Less | LessOrEqual)),
                Some(Ordering::Equal) => truth(matches!(operator, LessOrEqual | GreaterOrEqual)),
                Some(Ordering::Greater) => truth(matches!(operator, Greater | GreaterOrEqual)),
                None if self.is_python => Err(Stop::Crash),
                None => truth(false),
            },
            (Add | Subtract, _, Value::Int(by)) if is_pointer(left) => {
                let (store, at, level) = self.pointer(left)?;
                let by = (by as i32).wrapping_mul(self.stride(store, level) as i32);
                let at = if operator == Add { at.wrapping_add(by) } else { at.wrapping_sub(by) };
                Ok(Value::Pointer(store, at, level))
            }
            (Subtract, ..) if is_pointer(left) => {
                Ok(Value::Int(i64::from(self.pointer(left)?.1) - i64::from(self.pointer(right)?.1)))
            }
            (Add, Value::Text(_), _) | (Add, _, Value::Text(_)) => {
                let joined = match self.is_python {
                    true => self.str(left)?.to_owned() + self.str(right)?,
                    false => self.shown(left)? + &self.shown(right)?,
                };
                self.text(joined)
            }
            (Add, Value::Store(_), Value::Store(_)) if self.is_python => {
                let joined = [self.items(left)?, self.items(right)?].concat();
                self.list(joined)
            }
            (Multiply, Value::Int(_), Value::Store(_) | Value::Text(_)) if self.is_python => {
                self.operate_on_others(operator, right, left)
            }
            (Multiply, Value::Store(_) | Value::Text(_), Value::Int(times)) if self.is_python => {
                let (items, times) = (self.items(left)?, usize::try_from(times).unwrap_or(0));
                self.reserve(items.len().saturating_mul(times))?;
                match self.str(left) {
                    Ok(text) => self.text(text.repeat(times)),
                    Err(_) => self.allocate(Kind::List, items.repeat(times)).map(Value::Store),
                }
            }
            (Remainder, Value::Text(_), _) if self.is_python => {
                let values =
                    if let Value::Store(_) = right { self.items(right)? } else { vec![right] };
                crate::library::format(self, &[&[left], &values[..]].concat())
            }
            (ShiftLeft | ShiftRight | BitAnd | BitOr | BitXor, ..) => {
                self.operate(operator, Value::Int(self.int(left)?), Value::Int(self.int(right)?))
            }
            _ => {
                let (a, b) = (self.float(left)?, self.float(right)?);
                let result = match operator {
                    Add => a + b,
                    Subtract => a - b,
                    Multiply => a * b,
                    DivideDown => (a / b).floor(),
                    Remainder => a % b,
                    Power => libm::pow(a, b),
                    _ => a / b,
                };
                Ok(number(self, result))
            }
        }
    }
}
