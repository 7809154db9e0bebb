//! Looking at the boards of a program while it runs, and giving it others.

use crate::machine::{Machine, Place};
use crate::memory::{Kind, Value};

/// Hears of each call of the program's own functions, and of each run of a region. It ends the run by giving `false`.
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
    /// A global variable, or one of a function round the call or the region.
    Outer(String),
    /// What the call returns.
    Returned,
}

/// A call at its start or at its end.
pub struct Call<'a, 'm> {
    machine: &'a mut Machine<'m>,
    name: &'a str,
    result: Option<Value>,
}

/// Where the cells of one board are, row by row.
pub struct Cells {
    places: Vec<Place>,
    has_flags: bool,
}

impl<'a, 'm> Call<'a, 'm> {
    pub(crate) fn new(machine: &'a mut Machine<'m>, name: &'a str, result: Option<Value>) -> Self {
        Self { machine, name, result }
    }

    /// The name of its function. A function that is written as a value has that of its variable.
    pub fn name(&self) -> &'a str {
        self.name
    }

    /// How often the run has reached each statement so far.
    pub fn reached(&self) -> &[u32] {
        &self.machine.reached
    }

    /// All that it has in scope, the parameters first, and what it returns.
    pub fn variables(&self) -> Vec<Variable> {
        let mut variables = Vec::new();
        for (level, (_, function)) in self.machine.frames().enumerate() {
            let function = &self.machine.program.functions[function];
            // The other variables of a call are not there at its start, but those round a region are.
            let is_call = level == 0 && function.name == self.name;
            let (kind, count): (fn(_) -> _, _) = match is_call {
                true => (Variable::Parameter, function.parameters.len()),
                false => (Variable::Outer, function.slots.len()),
            };
            variables.extend(
                function.slots[..count].iter().filter(|name| !name.is_empty()).cloned().map(kind),
            );
        }
        variables.extend(self.result.map(|_| Variable::Returned));
        variables
    }

    fn value(&self, variable: &Variable) -> Option<Value> {
        let (Variable::Parameter(name) | Variable::Outer(name)) = variable else {
            return self.result;
        };
        self.machine.frames().enumerate().find_map(|(level, (frame, function))| {
            let (function, cells) = (
                &self.machine.program.functions[function],
                &self.machine.stores[frame as usize].cells,
            );
            let is_own = level == 0 && function.name == self.name;
            (is_own == matches!(variable, Variable::Parameter(_))).then_some(())?;
            let mut slots = (0..cells.len()).filter(|&slot| function.slots.get(slot) == Some(name));
            // Several blocks may each have a variable of this name.
            let slot = if is_own {
                slots.next()
            } else {
                slots.rfind(|&slot| !matches!(cells[slot], Value::Unset))
            }?;
            let value = cells[slot];
            match function.parameters.get(slot) {
                Some((true, _)) => self.machine.load(self.machine.pointer(value).ok()?).ok(),
                _ => Some(value),
            }
        })
    }

    /// The board in a variable, if it has one. Its rows and columns start at `first`.
    pub fn cells(&self, variable: &Variable, side: usize, first: usize) -> Option<Cells> {
        let places = self.places(self.value(variable)?, side, first, 0)?;
        Some(Cells { has_flags: places.iter().all(|place| place.1 == 0), places })
    }

    /// The tiles of a board, with -1 for anything but a whole number.
    pub fn tiles(&self, cells: &Cells) -> Vec<i64> {
        let tile =
            |&place| if let Ok(Value::Int(tile)) = self.machine.load(place) { tile } else { -1 };
        cells.places.iter().map(tile).collect()
    }

    /// Puts other tiles on a board.
    pub fn set_tiles(&mut self, cells: &Cells, tiles: &[i64]) {
        for (&place, &tile) in cells.places.iter().zip(tiles) {
            // A list may have become shorter.
            _ = self.machine.save(place, Value::Int(tile));
            // The flag of the tile that was there must not pass to ours.
            if cells.has_flags {
                _ = self.machine.save((place.0, 1, 0), Value::Int(0));
            }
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
