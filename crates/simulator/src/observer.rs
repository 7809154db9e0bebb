//! Looking at the boards of a program while it runs, and giving it others.

use crate::machine::{Machine, Place};
use crate::memory::{Kind, Value};

/// Hears of each call of the program's own functions. It ends the run by giving `false`.
pub trait Observer {
    /// A call begins.
    fn enter(&mut self, _call: &mut Call<'_, '_>) -> bool {
        true
    }

    /// A call returns.
    fn leave(&mut self, _call: &mut Call<'_, '_>) -> bool {
        true
    }
}

impl Observer for () {}

/// Where a call may have a board.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Variable {
    /// A parameter, by its name. The object of a method is `this`.
    Parameter(String),
    /// A global variable, or one of a function round it.
    Outer(String),
    /// What the call returns.
    Returned,
}

/// A call at its start or at its end.
pub struct Call<'a, 'm> {
    machine: &'a mut Machine<'m>,
    function: usize,
    result: Option<Value>,
}

/// Where the cells of one board are, row by row.
pub struct Cells(Vec<Place>);

impl<'a, 'm> Call<'a, 'm> {
    pub(crate) fn new(
        machine: &'a mut Machine<'m>,
        function: usize,
        result: Option<Value>,
    ) -> Self {
        Self { machine, function, result }
    }

    /// The name of its function. A function that is written as a value has that of its variable.
    pub fn name(&self) -> &'m str {
        &self.machine.program.functions[self.function].name
    }

    /// How often the run has reached each statement so far.
    pub fn reached(&self) -> &[u32] {
        &self.machine.reached
    }

    /// All that it has in scope, the parameters first, and what it returns.
    pub fn variables(&self) -> Vec<Variable> {
        let functions = &self.machine.program.functions;
        let own = &functions[self.function];
        let parameters = own.slots[..own.parameters.len()].iter().cloned().map(Variable::Parameter);
        let outer = self.machine.frames().skip(1).flat_map(|(_, outer)| &functions[outer].slots);
        let outer = outer.filter(|name| !name.is_empty()).cloned().map(Variable::Outer);
        parameters.chain(outer).chain(self.result.map(|_| Variable::Returned)).collect()
    }

    fn value(&self, variable: &Variable) -> Option<Value> {
        let (name, skipped) = match variable {
            Variable::Returned => return self.result,
            Variable::Parameter(name) => (name, 0),
            Variable::Outer(name) => (name, 1),
        };
        self.machine.frames().skip(skipped).find_map(|(frame, function)| {
            let function = &self.machine.program.functions[function];
            let slot = function.slots.iter().position(|slot| slot == name)?;
            let value = *self.machine.stores[frame as usize].cells.get(slot)?;
            match function.parameters.get(slot) {
                Some((true, _)) => self.machine.load(self.machine.pointer(value).ok()?).ok(),
                _ => Some(value),
            }
        })
    }

    /// The board in a variable, if it has one. Its rows and columns start at `first`.
    pub fn cells(&self, variable: &Variable, side: usize, first: usize) -> Option<Cells> {
        self.places(self.value(variable)?, side, first, 0).map(Cells)
    }

    /// The tiles of a board, with -1 for anything but a whole number.
    pub fn tiles(&self, cells: &Cells) -> Vec<i64> {
        let tile =
            |&place| if let Ok(Value::Int(tile)) = self.machine.load(place) { tile } else { -1 };
        cells.0.iter().map(tile).collect()
    }

    /// Puts other tiles on a board.
    pub fn set_tiles(&mut self, cells: &Cells, tiles: &[i64]) {
        for (&place, &tile) in cells.0.iter().zip(tiles) {
            // A list may have become shorter.
            _ = self.machine.save(place, Value::Int(tile));
        }
    }

    /// A board has rows, or is one flat list, or is in a field of an object or beside other results.
    fn places(&self, value: Value, side: usize, first: usize, depth: usize) -> Option<Vec<Place>> {
        let (store, ..) = self.machine.pointer(value).ok()?;
        let store = &self.machine.stores[store as usize];
        let is_record = matches!(store.kind, Kind::Object(_) | Kind::Map(_));
        let in_rows = |cell: usize| {
            let row = self.machine.load(self.item(value, first + cell / side)?).ok()?;
            self.tile(self.item(row, first + cell % side)?)
        };
        let is_flat = store.cells.len() == side * side && first == 0 && !is_record;
        let flat = |cell| {
            self.item(value, cell).filter(|&it| matches!(self.machine.load(it), Ok(Value::Int(_))))
        };
        let inside = || {
            let pointee = self.machine.load(self.machine.pointer(value).ok()?).ok();
            let inner = match value {
                Value::Pointer(..) if store.kind != Kind::List || store.cells.len() == 1 => {
                    Vec::from_iter(pointee)
                }
                _ if is_record || store.cells.len() <= 3 => store.cells.clone(),
                _ => return None,
            };
            let mut inner = inner.into_iter().filter(|one| matches!(one, Value::Store(_)));
            inner.find_map(|one| self.places(one, side, first, depth + 1))
        };
        let is_frame = matches!(store.kind, Kind::Frame(..));
        let all = || (0..side * side).map(in_rows).collect::<Option<_>>();
        (!is_record && !is_frame)
            .then(all)
            .flatten()
            .or_else(|| is_flat.then(|| (0..side * side).map(flat).collect()).flatten())
            .or_else(|| (depth < 2).then(inside).flatten())
    }

    fn item(&self, list: Value, index: usize) -> Option<Place> {
        let (store, at, level) = self.machine.pointer(list).ok()?;
        let at = usize::try_from(at).ok()? + index * self.machine.stride(store, level);
        (at < self.machine.stores[store as usize].cells.len()).then_some((store, at as i32, level))
    }

    /// A cell may be a tile and its flag.
    fn tile(&self, place: Place) -> Option<Place> {
        match self.machine.load(place).ok()? {
            Value::Store(store) if self.machine.stores[store as usize].cells.len() == 2 => {
                Some((store, 0, 0))
            }
            Value::Store(_) | Value::Pointer(..) => None,
            _ => Some(place),
        }
    }
}
