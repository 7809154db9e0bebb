//! Values, and the one kind of container that holds them. Nothing is freed before a run ends, but
//! the variables of a call and the local arrays of C.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use crate::library::Native;
use crate::machine::{Done, Machine, Stop};

/// In values of 16 bytes.
const MOST_CELLS: usize = 4 << 20;
/// What a container costs besides its cells, in the same unit.
const OVERHEAD: usize = 4;
/// A value that is nested more deeply probably holds itself.
const DEEPEST: usize = 12;
/// What C finds in memory that was never set.
pub const GARBAGE: Value = Value::Int(1_234_567);

/// A truth value or a character is an `Int`.
#[derive(Clone, Copy, Debug)]
pub enum Value {
    Unset,
    None,
    Int(i64),
    Float(f64),
    Text(u32),
    Store(u32),
    /// A store, a cell in it, and how many indices of a C array have been applied.
    Pointer(u32, i32, u8),
    /// Its index, and the variables round it.
    Function(u32, u32),
    Native(Native),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Kind {
    List,
    /// It gives its oldest item first.
    Queue,
    /// An array of Java.
    Fixed,
    /// An array of C, with its rows end to end: the cells in an item at each level, and the bytes of a cell.
    Array(Box<[usize]>, usize),
    Object(usize),
    /// A map or a set. Keys and values take turns, and this gives the place of each value.
    Map(BTreeMap<Vec<i64>, usize>),
    /// The variables of a call of this function, and the store of those round it.
    Frame(usize, u32),
}

#[derive(Clone)]
pub struct Store {
    pub kind: Kind,
    pub cells: Vec<Value>,
    /// What a container of C++ or a `defaultdict` fills itself with.
    pub blank: Value,
}

impl Machine<'_> {
    pub fn reserve(&mut self, cells: usize) -> Done<()> {
        self.cells = self.cells.saturating_add(cells);
        (self.cells <= MOST_CELLS).then_some(()).ok_or(Stop::OutOfFuel)?;
        self.spend(cells / 8)
    }

    pub fn allocate(&mut self, kind: Kind, cells: Vec<Value>) -> Done<u32> {
        self.reserve(cells.len() + OVERHEAD)?;
        let store = Store { kind, cells, blank: Value::Unset };
        let Some(free) = self.free.pop() else {
            self.stores.push(store);
            return Ok(self.stores.len() as u32 - 1);
        };
        self.stores[free as usize] = store;
        Ok(free)
    }

    pub fn release(&mut self, store: u32) {
        let cells = std::mem::take(&mut self.stores[store as usize].cells);
        self.cells = self.cells.saturating_sub(cells.len() + OVERHEAD);
        self.free.push(store);
    }

    pub fn list(&mut self, cells: Vec<Value>) -> Done {
        self.allocate(Kind::List, cells).map(Value::Store)
    }

    /// So many cells, each with a copy of a value if `is_copied`.
    pub fn filled(&mut self, count: usize, value: Value, is_copied: bool) -> Done<Vec<Value>> {
        (count <= MOST_CELLS).then_some(()).ok_or(Stop::OutOfFuel)?;
        match value {
            Value::Store(_) if is_copied => (0..count).map(|_| self.deep_copy(value)).collect(),
            _ => Ok(vec![value; count]),
        }
    }

    pub fn text(&mut self, text: impl Into<String>) -> Done {
        let text = text.into();
        self.reserve(text.len() / 8 + OVERHEAD)?;
        self.texts.push(text);
        Ok(Value::Text(self.texts.len() as u32 - 1))
    }

    pub fn str(&self, value: Value) -> Done<&str> {
        let Value::Text(text) = value else { return Err(Stop::Crash) };
        Ok(&self.texts[text as usize])
    }

    pub fn store(&mut self, value: Value) -> Done<&mut Store> {
        let Value::Store(store) = value else { return Err(Stop::Crash) };
        Ok(&mut self.stores[store as usize])
    }

    /// What a loop over a value would get.
    pub fn items(&mut self, value: Value) -> Done<Vec<Value>> {
        let items = match value {
            Value::Text(_) => {
                let letters = Vec::from_iter(self.str(value)?.chars());
                return letters.into_iter().map(|letter| self.text(letter)).collect();
            }
            Value::Store(store) | Value::Pointer(store, ..) if self.is_c_array(store) => {
                let (_, at, level) = self.pointer(value)?;
                let step = self.stride(store, level);
                let whole = self.stores[store as usize].cells.len();
                let length = level.checked_sub(1).map_or(whole, |outer| self.stride(store, outer));
                let item = |index| self.load((store, at + (index * step) as i32, level));
                (0..length / step).map(item).collect::<Done<_>>()?
            }
            _ => match self.store(value)? {
                Store { kind: Kind::Map(_), cells, .. } => {
                    cells.iter().step_by(2).copied().collect()
                }
                store => store.cells.clone(),
            },
        };
        self.spend(items.len() / 2).map(|()| items)
    }

    pub fn is_c_array(&self, store: u32) -> bool {
        matches!(self.stores[store as usize].kind, Kind::Array(..))
    }

    /// The cells that a pointer of this level moves by.
    pub fn stride(&self, store: u32, level: u8) -> usize {
        match &self.stores[store as usize].kind {
            Kind::Array(strides, _) => strides.get(usize::from(level)).copied().unwrap_or(1),
            _ => 1,
        }
    }

    pub fn pointer(&self, value: Value) -> Done<(u32, i32, u8)> {
        match value {
            Value::Store(store) => Ok((store, 0, 0)),
            Value::Pointer(store, at, level) => Ok((store, at, level)),
            _ => Err(Stop::Crash),
        }
    }

    /// What a pointer points at: a row, or the value of a cell.
    #[inline]
    pub fn load(&self, (store, at, level): (u32, i32, u8)) -> Done {
        match self.stores[store as usize].cells.get(at as usize) {
            _ if self.is_row(store, level) => Ok(Value::Pointer(store, at, level + 1)),
            Some(&cell) => Ok(cell),
            // Many right programs look one cell too far before they test the index.
            None if self.is_c => Ok(Value::Int(0)),
            None if self.is_javascript => Ok(Value::None),
            None => Err(Stop::Crash),
        }
    }

    #[inline]
    pub fn save(&mut self, (store, at, _): (u32, i32, u8), value: Value) -> Done<()> {
        if let Some(cell) = self.stores[store as usize].cells.get_mut(at as usize) {
            *cell = value;
            return Ok(());
        }
        let at = usize::try_from(at).ok().filter(|_| self.is_javascript).ok_or(Stop::Crash)?;
        self.reserve(at + 1 - self.stores[store as usize].cells.len())?;
        let cells = &mut self.stores[store as usize].cells;
        cells.resize(at, Value::None);
        cells.push(value);
        Ok(())
    }

    /// The cell of a map that holds the value of a key. With a `new` value, a missing key is added.
    pub fn entry(&mut self, map: Value, key: Value, new: Option<Value>) -> Done<Option<usize>> {
        let mut spelling = Vec::new();
        self.spell(key, &mut spelling, 0)?;
        self.reserve(new.map_or(0, |_| spelling.len() / 2 + OVERHEAD))?;
        let Store { kind: Kind::Map(places), cells, .. } = self.store(map)? else {
            return Err(Stop::Crash);
        };
        if let (false, Some(new)) = (places.contains_key(&spelling), new) {
            cells.extend([key, new]);
            return Ok(Some(*places.entry(spelling).or_insert(cells.len() - 1)));
        }
        Ok(places.get(&spelling).copied())
    }

    /// Numbers that are the same only for equal values.
    pub fn spell(&mut self, value: Value, into: &mut Vec<i64>, depth: usize) -> Done<()> {
        (depth < DEEPEST).then_some(()).ok_or(Stop::Crash)?;
        match value {
            Value::Store(store) => {
                let cells = || self.stores[store as usize].cells.clone();
                for item in if self.is_c_array(store) { cells() } else { self.items(value)? } {
                    self.spell(item, into, depth + 1)?;
                }
                into.push(i64::MIN);
            }
            Value::Text(_) => {
                into.extend(self.str(value)?.bytes().map(i64::from).chain([i64::MAX]))
            }
            _ => into.push(self.int(value).unwrap_or(i64::MIN + 1)),
        }
        self.spend(1)
    }

    pub fn deep_copy(&mut self, value: Value) -> Done {
        self.copy_from(value, 0)
    }

    fn copy_from(&mut self, value: Value, depth: usize) -> Done {
        let Value::Store(store) = value else { return Ok(value) };
        (depth < DEEPEST).then_some(()).ok_or(Stop::Crash)?;
        let Store { kind, mut cells, blank } = self.stores[store as usize].clone();
        for cell in cells.iter_mut().filter(|cell| matches!(cell, Value::Store(_))) {
            *cell = self.copy_from(*cell, depth + 1)?;
        }
        let copy = self.allocate(kind, cells)?;
        self.stores[copy as usize].blank = blank;
        Ok(Value::Store(copy))
    }

    /// Lists are compared item by item.
    pub fn compare(&mut self, left: Value, right: Value) -> Done<Option<Ordering>> {
        Ok(match (left, right) {
            (Value::Int(left), Value::Int(right)) => Some(left.cmp(&right)),
            (Value::None, Value::None) => Some(Ordering::Equal),
            (Value::Text(_), Value::Text(_)) => Some(self.str(left)?.cmp(self.str(right)?)),
            (Value::Store(_), Value::Store(_)) => {
                let (mut one, mut other) = (Vec::new(), Vec::new());
                self.spell(left, &mut one, 0)?;
                self.spell(right, &mut other, 0)?;
                Some(one.cmp(&other))
            }
            (Value::Pointer(..), _) | (_, Value::Pointer(..)) => {
                let place = |value| self.pointer(value).ok().map(|(store, at, _)| (store, at));
                Some(place(left).cmp(&place(right)))
            }
            _ => self
                .float(left)
                .ok()
                .zip(self.float(right).ok())
                .and_then(|(a, b)| a.partial_cmp(&b)),
        })
    }

    pub fn is_equal(&mut self, left: Value, right: Value) -> Done<bool> {
        Ok(self.compare(left, right)? == Some(Ordering::Equal))
    }

    #[inline]
    pub fn int(&self, value: Value) -> Done<i64> {
        match value {
            Value::Int(number) => Ok(number),
            _ => self.float(value).map(|number| number as i64),
        }
    }

    /// A number of items.
    pub fn count(&self, value: Value) -> Done<usize> {
        usize::try_from(self.int(value)?).or(Err(Stop::Crash))
    }

    pub fn float(&self, value: Value) -> Done<f64> {
        match value {
            Value::Int(number) => Ok(number as f64),
            Value::Float(number) => Ok(number),
            Value::Text(_) if self.is_javascript => Ok(match self.str(value)?.trim() {
                "" => 0.0,
                digits => digits.parse().unwrap_or(f64::NAN),
            }),
            _ if self.is_javascript => Ok(f64::NAN),
            _ => Err(Stop::Crash),
        }
    }

    #[inline]
    pub fn is_true(&self, value: Value) -> bool {
        match value {
            Value::Int(number) => number != 0,
            Value::Unset | Value::None => false,
            Value::Float(number) => number != 0.0 && !number.is_nan(),
            Value::Text(text) => !self.texts[text as usize].is_empty(),
            Value::Store(store) => !self.is_python || !self.stores[store as usize].cells.is_empty(),
            _ => true,
        }
    }

    /// A value as it is printed, near enough.
    pub fn shown(&mut self, value: Value) -> Done<String> {
        Ok(match value {
            Value::Int(number) => number.to_string(),
            Value::Float(number) => format!("{number:?}"),
            Value::Text(_) => self.str(value)?.to_owned(),
            Value::Store(_) => {
                let mut spelling = Vec::new();
                self.spell(value, &mut spelling, 0)?;
                let words = spelling.iter().filter(|&&one| one != i64::MIN).map(i64::to_string);
                let words = Vec::from_iter(words).join(if self.is_javascript { "," } else { ", " });
                if self.is_javascript { words } else { format!("[{words}]") }
            }
            _ => "None".to_owned(),
        })
    }
}
