//! A quick way through code that only reads whole numbers, as most code in a move does. It changes
//! nothing, so where it gives up, the machine starts again in the usual way.

use crate::code::Code;
use crate::machine::{GLOBALS, Machine, Place};
use crate::memory::{Kind, Value};

impl Machine<'_> {
    /// The value of an expression, if that is a whole number.
    #[inline(always)]
    pub fn whole(&self, code: &Code) -> Option<i64> {
        match *code {
            Code::Value(Value::Int(number)) => Some(number),
            Code::Local(slot) => self.whole_at(self.frame, slot),
            Code::Global(slot) => self.whole_at(GLOBALS, slot),
            _ => self.worked_out(code),
        }
    }

    #[inline(always)]
    fn whole_at(&self, store: u32, at: usize) -> Option<i64> {
        match self.stores[store as usize].cells.get(at) {
            Some(&Value::Int(number)) => Some(number),
            _ => None,
        }
    }

    fn worked_out(&self, code: &Code) -> Option<i64> {
        match code {
            Code::Index(sides) => {
                let (store, at, level) = self.indexed(sides)?;
                self.whole_at(store, at as usize).filter(|_| !self.is_row(store, level))
            }
            Code::Binary(operator, sides) => {
                self.operate_on_whole(*operator, self.whole(&sides[0])?, self.whole(&sides[1])?)
            }
            Code::Not(inner) => Some((self.whole(inner)? == 0).into()),
            Code::And(sides) | Code::Or(sides) => match self.whole(&sides[0])? {
                left if (left != 0) == matches!(code, Code::Or(_)) => Some(left),
                _ => self.whole(&sides[1]),
            },
            Code::Copy(inner) => self.whole(inner),
            _ => None,
        }
    }

    /// Carries out an assignment of a whole number.
    #[inline(always)]
    pub fn set_whole(&mut self, code: &Code) -> Option<()> {
        let (Code::Assign(sides) | Code::Update(_, sides, _)) = code else { return None };
        let (mut value, (store, at, level)) =
            (self.whole(&sides[1])?, self.plain_place(&sides[0])?);
        if let Code::Update(operator, ..) = code {
            let old = self.whole_at(store, at as usize).filter(|_| !self.is_row(store, level))?;
            value = self.operate_on_whole(*operator, old, value)?;
        }
        *self.stores[store as usize].cells.get_mut(at as usize)? = Value::Int(value);
        Some(())
    }

    /// The place of a variable, or of an item of a list.
    #[inline(always)]
    fn plain_place(&self, code: &Code) -> Option<Place> {
        match code {
            Code::Local(slot) => Some((self.frame, *slot as i32, 0)),
            Code::Global(slot) => Some((GLOBALS, *slot as i32, 0)),
            Code::Index(sides) => self.indexed(sides),
            _ => None,
        }
    }

    #[inline(always)]
    fn indexed(&self, [list, index]: &[Code; 2]) -> Option<Place> {
        let list = match list {
            Code::Local(slot) => self.list_at(self.frame, *slot),
            Code::Global(slot) => self.list_at(GLOBALS, *slot),
            Code::Index(sides) => self.row(sides),
            _ => None,
        };
        self.offset(list?, self.whole(index)?)
    }

    fn row(&self, sides: &[Code; 2]) -> Option<Place> {
        let (store, at, level) = self.indexed(sides)?;
        match self.is_row(store, level) {
            true => Some((store, at, level + 1)),
            false => self.list_at(store, at as usize),
        }
    }

    #[inline(always)]
    fn list_at(&self, store: u32, at: usize) -> Option<Place> {
        self.pointer(*self.stores[store as usize].cells.get(at)?).ok()
    }

    /// Whether an item of this level is a row of a C array, and so has no cell of its own.
    #[inline(always)]
    pub fn is_row(&self, store: u32, level: u8) -> bool {
        let kind = &self.stores[store as usize].kind;
        matches!(kind, Kind::Array(strides, _) if usize::from(level) + 1 < strides.len())
    }

    /// The place of an item. A map has none.
    #[inline(always)]
    pub fn offset(&self, (store, at, level): Place, index: i64) -> Option<Place> {
        let list = &self.stores[store as usize];
        let offset = match list.kind {
            Kind::Map(_) => return None,
            Kind::Array(..) => index.wrapping_mul(self.stride(store, level) as i64),
            _ if index < 0 && self.is_python => index + list.cells.len() as i64,
            _ => index,
        };
        Some((store, at.wrapping_add(offset as i32), level))
    }
}
