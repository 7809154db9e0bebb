//! Running a program.

use slide2048_source::Language;

use crate::code::{Code, Program, Symbol};
use crate::library;
use crate::memory::{Kind, Store, Value};
use crate::observer::{Call, Observer};
use crate::operators::Operator;

/// The most levels of code within code, over all calls under way. Our own stack must hold them.
const DEEPEST: usize = 1200;
/// A loop counts as endless after so many turns that each use less than so much fuel. Those of a
/// search are heavier, and those over a board are fewer.
const MOST_LIGHT_TURNS: u64 = 1500;
const LIGHT_TURN: u64 = 25;
/// The store of the global variables.
pub const GLOBALS: u32 = 0;

/// What came of a run.
#[derive(Debug)]
pub struct Run {
    /// How it ended.
    pub ending: Ending,
    /// What it printed. Only the end of a long output is kept.
    pub output: String,
    /// The fuel that it used.
    pub fuel: u64,
    /// The last line that it reached.
    pub line: usize,
    /// How often each of the [`Program::statements`] was reached.
    pub reached: Vec<u32>,
}

/// How a run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// It came to its end.
    Finished,
    /// It did something that its language does not allow, or its calls went too deep.
    Crashed,
    /// It used all its fuel or all its memory, or a loop seemed endless.
    OutOfFuel,
    /// The observer had seen enough.
    Stopped,
    /// It needs this, which the simulator does not have.
    Unknown(&'static str),
}

/// Why some code gave no value.
#[derive(Clone, Copy, Debug)]
pub enum Stop {
    Break,
    Continue,
    Return,
    Exit,
    Crash,
    OutOfFuel,
    Observed,
    Unknown,
}

pub type Done<T = Value> = Result<T, Stop>;
/// A store, a cell in it, and the level of a pointer to that.
pub type Place = (u32, i32, u8);

pub struct Machine<'a> {
    pub program: &'a Program,
    pub is_c: bool,
    pub is_python: bool,
    pub is_javascript: bool,
    pub stores: Vec<Store>,
    pub free: Vec<u32>,
    /// The arrays of C that end with the calls under way.
    pub local_arrays: Vec<u32>,
    pub texts: Vec<String>,
    /// How many cells are in use.
    pub cells: usize,
    /// The fields of each class. A script adds to them as it runs.
    pub fields: Vec<Vec<Symbol>>,
    pub input: &'a str,
    pub output: String,
    /// What Node.js's `readline` is to call for each line, and at the end.
    pub listeners: [Option<Value>; 2],
    pub reached: Vec<u32>,
    pub frame: u32,
    statement: usize,
    fuel: u64,
    nesting: usize,
    returned: Value,
    unknown: &'static str,
    observer: Option<&'a mut dyn Observer>,
}

impl Program {
    /// The line of each statement.
    pub fn statements(&self) -> &[usize] {
        &self.statements
    }

    /// Has an observer hear of the statements from one line to another as of a call with this name.
    /// The lines are where the first and the last of them start.
    pub fn observe_region(&mut self, name: String, lines: [usize; 2]) {
        // Of the statements in one line, the outermost comes last.
        if let [Some(first), Some(last)] =
            lines.map(|line| self.statements.iter().rposition(|&one| one == line))
        {
            (self.is_observed[first], self.is_observed[last]) = (true, true);
            self.regions.push((name, [first, last]));
        }
    }

    /// Runs it once. About one unit of `fuel` is used for each statement.
    pub fn run(&self, input: &str, fuel: u64, observer: &mut dyn Observer) -> Run {
        let cells = vec![Value::Unset; self.functions[0].slots.len()];
        let mut machine = Machine {
            program: self,
            is_c: self.language.is_c_or_cpp(),
            is_python: self.language == Language::Python,
            is_javascript: self.language == Language::JavaScript,
            stores: vec![Store { kind: Kind::Frame(0, GLOBALS), cells, blank: Value::Unset }],
            free: Vec::new(),
            local_arrays: Vec::new(),
            texts: self.texts.clone(),
            cells: 0,
            fields: self.classes.iter().map(|class| class.fields.clone()).collect(),
            input,
            output: String::new(),
            listeners: [None; 2],
            reached: vec![0; self.statements.len()],
            frame: GLOBALS,
            statement: 0,
            fuel,
            nesting: 0,
            returned: Value::None,
            unknown: "",
            observer: Some(observer),
        };
        let done = machine.eval(&self.functions[0].body).and_then(|_| library::feed(&mut machine));
        let ending = match done {
            Ok(()) | Err(Stop::Exit | Stop::Return) => Ending::Finished,
            Err(Stop::Crash | Stop::Break | Stop::Continue) => Ending::Crashed,
            Err(Stop::OutOfFuel) => Ending::OutOfFuel,
            Err(Stop::Observed) => Ending::Stopped,
            Err(Stop::Unknown) => Ending::Unknown(machine.unknown),
        };
        let Machine { output, statement, reached, fuel: left, .. } = machine;
        let line = self.statements.get(statement).copied().unwrap_or(0);
        Run { ending, output, fuel: fuel - left, line, reached }
    }
}

impl Machine<'_> {
    #[inline]
    pub fn spend(&mut self, fuel: usize) -> Done<()> {
        self.fuel = self.fuel.saturating_sub(fuel as u64);
        if self.fuel == 0 { Err(Stop::OutOfFuel) } else { Ok(()) }
    }

    pub fn lacks(&mut self, what: &'static str) -> Stop {
        self.unknown = what;
        Stop::Unknown
    }

    /// Most code is a number or a variable, and needs no call.
    #[inline(always)]
    pub fn eval(&mut self, code: &Code) -> Done {
        match *code {
            Code::Value(value) => Ok(value),
            Code::Local(slot) => self.variable(self.frame, slot),
            Code::Global(slot) => self.variable(GLOBALS, slot),
            Code::Index(_) | Code::Binary(..) => match self.whole(code) {
                Some(number) => Ok(Value::Int(number)),
                None => self.eval_common(code),
            },
            _ => self.eval_common(code),
        }
    }

    #[inline(always)]
    fn variable(&self, frame: u32, slot: usize) -> Done {
        match self.stores[frame as usize].cells.get(slot) {
            None | Some(Value::Unset) => Err(Stop::Crash),
            Some(&value) => Ok(value),
        }
    }

    /// Runs code whose value is not needed.
    fn perform(&mut self, mut code: &Code) -> Done<()> {
        loop {
            code = match code {
                Code::Statement(index, statement) => {
                    self.statement = *index;
                    self.reached[*index] += 1;
                    self.spend(1)?;
                    if self.program.is_observed[*index] {
                        return self.region_end(*index, statement);
                    }
                    statement
                }
                Code::Block(all) => {
                    let Some((last, others)) = all.split_last() else { return Ok(()) };
                    others.iter().try_for_each(|one| self.perform(one))?;
                    last
                }
                Code::If(parts) => &parts[if self.holds(&parts[0])? { 1 } else { 2 }],
                Code::Loop(parts) => {
                    let [test, body, step, otherwise] = &**parts;
                    let (fuel, mut turns) = (self.fuel, 0);
                    while self.holds(test)? {
                        if !self.turn(body)? {
                            return Ok(());
                        }
                        self.perform(step)?;
                        turns += 1;
                        if turns == MOST_LIGHT_TURNS && fuel - self.fuel < turns * LIGHT_TURN {
                            return Err(Stop::OutOfFuel);
                        }
                    }
                    otherwise
                }
                Code::Nothing => return Ok(()),
                Code::Break => return Err(Stop::Break),
                Code::Continue => return Err(Stop::Continue),
                _ if self.set_whole(code).is_some() => return Ok(()),
                _ => return self.eval(code).map(drop),
            }
        }
    }

    #[inline(always)]
    fn holds(&mut self, test: &Code) -> Done<bool> {
        match self.whole(test) {
            Some(number) => Ok(number != 0),
            None => self.eval(test).map(|value| self.is_true(value)),
        }
    }

    fn eval_common(&mut self, code: &Code) -> Done {
        match code {
            Code::Index(sides) => {
                let (list, index) = (self.eval(&sides[0])?, self.eval(&sides[1])?);
                self.item(list, index)
            }
            Code::Binary(operator, sides) => {
                let (left, right) = (self.eval(&sides[0])?, self.eval(&sides[1])?);
                self.operate(*operator, left, right)
            }
            Code::Not(inner) => self.eval(inner).map(|it| Value::Int((!self.is_true(it)).into())),
            Code::And(sides) | Code::Or(sides) => {
                let left = self.eval(&sides[0])?;
                let is_settled = self.is_true(left) == matches!(code, Code::Or(_));
                if is_settled { Ok(left) } else { self.eval(&sides[1]) }
            }
            Code::Assign(sides) => self.assign(&sides[0], &sides[1]),
            Code::Update(operator, sides, gives_old) => {
                let place = self.place(&sides[0])?;
                let (old, by) = (self.load(place)?, self.eval(&sides[1])?);
                let new = match old {
                    Value::Store(_) if self.is_python && *operator == Operator::Add => {
                        library::extend(self, &[old, by]).and(Ok(old))
                    }
                    _ => self.operate(*operator, old, by),
                }?;
                self.save(place, new).and(Ok(if *gives_old { old } else { new }))
            }
            Code::Block(all) => {
                let Some((last, others)) = all.split_last() else { return Ok(Value::None) };
                others.iter().try_for_each(|one| self.perform(one))?;
                self.eval(last)
            }
            Code::If(parts) => {
                let holds = self.holds(&parts[0])?;
                self.eval(&parts[if holds { 1 } else { 2 }])
            }
            Code::Statement(..) | Code::Loop(_) | Code::Nothing | Code::Break | Code::Continue => {
                self.perform(code).and(Ok(Value::None))
            }
            _ => self.eval_rare(code),
        }
    }

    #[inline(never)]
    fn eval_rare(&mut self, code: &Code) -> Done {
        match code {
            Code::Unknown(what) => Err(self.lacks(what)),
            Code::Field(object, name) => {
                let object = self.eval(object)?;
                match &self.texts[*name as usize][..] {
                    "length" | "size" if !self.has_field(object, *name) => {
                        library::length(self, &[object])
                    }
                    _ if self.is_map(object) => self.item(object, Value::Text(*name)),
                    _ => self.field(object, *name).and_then(|place| self.load(place)),
                }
            }
            Code::Outer(..) | Code::Target(_) => {
                self.place(code).and_then(|place| self.load(place))
            }
            Code::Address(inner) => self.address(inner),
            Code::Copy(inner) => self.eval(inner).and_then(|value| self.copy_in_c(value)),
            Code::List(items) => self.eval_all(items).and_then(|items| self.list(items)),
            Code::Closure(function) => Ok(Value::Function(*function as u32, self.frame)),
            Code::Object(class) => {
                self.allocate(Kind::Object(*class), Vec::new()).map(Value::Store)
            }
            Code::Call(function, arguments) => {
                let function = self.eval(function)?;
                let arguments = self.arguments(function, Vec::new(), arguments)?;
                self.call(function, arguments)
            }
            Code::Native(native, arguments) => {
                self.eval_all(arguments).and_then(|all| native(self, &all))
            }
            Code::Method(name, native, arguments) => self.method(*name, *native, arguments),

            Code::Each(parts, by_address) => self.each(parts, *by_address),
            Code::Switch(value, cases) => self.switch(value, cases),
            Code::Return(value) => {
                self.returned = self.eval(value)?;
                Err(Stop::Return)
            }
            _ => Err(self.lacks("spread")),
        }
    }

    /// Says whether the loop goes on.
    #[inline(always)]
    fn turn(&mut self, body: &Code) -> Done<bool> {
        self.spend(1)?;
        match self.perform(body) {
            Ok(()) | Err(Stop::Continue) => Ok(true),
            Err(Stop::Break) => Ok(false),
            Err(stop) => Err(stop),
        }
    }

    fn each(&mut self, [target, items, body, otherwise]: &[Code; 4], by_address: bool) -> Done {
        let mut list = self.eval(items)?;
        let (store, start, level) = self.pointer(list).unwrap_or_default();
        // A loop over a list sees what is done to that list meanwhile.
        if !matches!(list, Value::Store(_)) || self.is_map(list) || self.is_c_array(store) {
            list = self.items(list).and_then(|items| self.list(items))?;
        }
        let mut index = 0;
        while let Some(&item) = self.store(list)?.cells.get(index) {
            let at = start.wrapping_add((index * self.stride(store, level)) as i32);
            let item =
                if by_address { Value::Pointer(store, at, level) } else { self.copy_in_c(item)? };
            self.set(target, item)?;
            if !self.turn(body)? {
                return Ok(Value::None);
            }
            index += 1;
        }
        self.eval(otherwise)
    }

    fn switch(&mut self, value: &Code, cases: &[(Option<Code>, Code)]) -> Done {
        let value = self.eval(value)?;
        let mut first = cases.iter().position(|(label, _)| label.is_none());
        for (index, (label, _)) in cases.iter().enumerate() {
            if let Some(label) = label
                && self.eval(label).and_then(|label| self.is_equal(label, value))?
            {
                first = Some(index);
                break;
            }
        }
        let mut bodies = cases[first.unwrap_or(cases.len())..].iter();
        match bodies.try_fold(Value::None, |_, (_, body)| self.eval(body)) {
            Err(Stop::Break) => Ok(Value::None),
            done => done,
        }
    }

    fn eval_all(&mut self, all: &[Code]) -> Done<Vec<Value>> {
        let mut values = Vec::with_capacity(all.len());
        for code in all {
            match code {
                Code::Spread(list) => values.extend(self.eval(list).and_then(|it| self.items(it))?),
                _ => values.push(self.eval(code)?),
            }
        }
        Ok(values)
    }

    pub fn copy_in_c(&mut self, value: Value) -> Done {
        match value {
            Value::Store(store) if self.is_c && self.is_c_array(store) => {
                Ok(Value::Pointer(store, 0, 0))
            }
            Value::Store(_) if self.is_c => self.deep_copy(value),
            _ => Ok(value),
        }
    }

    pub fn is_map(&self, value: Value) -> bool {
        matches!(value, Value::Store(store) if matches!(self.stores[store as usize].kind, Kind::Map(_)))
    }

    #[inline]
    pub fn item(&mut self, list: Value, index: Value) -> Done {
        if let Some(place) = self.plain_cell(list, index) {
            return self.load(place);
        }
        match list {
            Value::Text(_) => library::letter(self, &[list, index]),
            _ if self.is_map(list)
                && !self.is_c
                && matches!(self.store(list)?.blank, Value::Unset) =>
            {
                let found =
                    self.entry(list, index, None)?.or(self.is_javascript.then_some(usize::MAX));
                self.load((self.pointer(list)?.0, found.ok_or(Stop::Crash)? as i32, 0))
            }
            _ => self.cell(list, index).and_then(|place| self.load(place)),
        }
    }

    #[inline(always)]
    fn plain_cell(&self, list: Value, index: Value) -> Option<Place> {
        let Value::Int(index) = index else { return None };
        self.offset(self.pointer(list).ok()?, index)
    }

    fn cell(&mut self, list: Value, index: Value) -> Done<Place> {
        if self.is_map(list) {
            let blank = match self.store(list)?.blank {
                maker @ (Value::Native(_) | Value::Function(..)) => self.call(maker, Vec::new())?,
                blank => self.deep_copy(blank)?,
            };
            let key = self.copy_in_c(index)?;
            return Ok((
                self.pointer(list)?.0,
                self.entry(list, key, Some(blank))?.unwrap_or(0) as i32,
                0,
            ));
        }
        let index = if self.is_python { index } else { Value::Int(self.int(index)?) };
        self.plain_cell(list, index).ok_or(Stop::Crash)
    }

    fn has_field(&self, object: Value, name: Symbol) -> bool {
        let kind = self.pointer(object).map(|(store, ..)| &self.stores[store as usize].kind);
        matches!(kind, Ok(Kind::Object(class)) if self.fields[*class].contains(&name))
    }

    /// `->` reaches an object as `.` does.
    fn object(&self, value: Value) -> Done {
        let is_pointer = matches!(value, Value::Pointer(..))
            || matches!(value, Value::Store(store) if self.is_c_array(store));
        if is_pointer { self.load(self.pointer(value)?) } else { Ok(value) }
    }

    fn field(&mut self, object: Value, name: Symbol) -> Done<Place> {
        let Value::Store(store) = self.object(object)? else { return Err(Stop::Crash) };
        let position = |fields: &Vec<Symbol>| fields.iter().position(|&field| field == name);
        let at = match self.stores[store as usize].kind {
            Kind::Map(_) => return self.cell(object, Value::Text(name)),
            Kind::Object(class) => position(&self.fields[class]).unwrap_or_else(|| {
                self.fields[class].push(name);
                self.fields[class].len() - 1
            }),
            // In C, values between braces may stand for any struct.
            _ => self.fields.iter().find_map(position).ok_or_else(|| self.lacks("field"))?,
        };
        let cells = &mut self.stores[store as usize].cells;
        cells.resize(cells.len().max(at + 1), Value::None);
        Ok((store, at as i32, 0))
    }

    #[inline]
    fn place(&mut self, code: &Code) -> Done<Place> {
        match code {
            Code::Local(slot) => Ok((self.frame, *slot as i32, 0)),
            Code::Global(slot) => Ok((GLOBALS, *slot as i32, 0)),
            Code::Index(sides) => {
                let (list, index) = (self.eval(&sides[0])?, self.eval(&sides[1])?);
                self.plain_cell(list, index).map_or_else(|| self.cell(list, index), Ok)
            }
            Code::Outer(levels, slot) => {
                let frame = self.frames().nth(*levels).ok_or(Stop::Crash)?;
                Ok((frame.0, *slot as i32, 0))
            }
            Code::Field(object, name) => self.eval(object).and_then(|it| self.field(it, *name)),
            Code::If(parts) => {
                let test = self.eval(&parts[0])?;
                self.place(&parts[if self.is_true(test) { 1 } else { 2 }])
            }
            Code::Target(pointer) => self.eval(pointer).and_then(|it| self.pointer(it)),
            _ => self
                .eval(code)
                .and_then(|value| self.list(vec![value]))
                .and_then(|it| self.pointer(it)),
        }
    }

    /// The stores of the variables in scope, each with its function, the innermost first.
    pub fn frames(&self) -> impl Iterator<Item = (u32, usize)> {
        let mut next = Some(self.frame);
        std::iter::from_fn(move || {
            let frame = next?;
            let Kind::Frame(function, outer) = self.stores[frame as usize].kind else {
                return None;
            };
            next = (frame != GLOBALS).then_some(outer);
            Some((frame, function))
        })
        .take(self.program.functions.len())
    }

    fn address(&mut self, code: &Code) -> Done {
        self.place(code).map(|(store, at, level)| Value::Pointer(store, at, level))
    }

    fn assign(&mut self, target: &Code, value: &Code) -> Done {
        // Java and JavaScript find the place first. Python and C++ find the value first.
        if !self.is_python && !self.is_c && matches!(target, Code::Index(_)) {
            let (place, value) = (self.place(target)?, self.eval(value)?);
            return self.save(place, value).and(Ok(value));
        }
        // A struct or a vector is filled in place, or a board of them would soon use all memory.
        if let (Code::Copy(inner), Code::Index(_)) = (value, target) {
            let (value, place) = (self.eval(inner)?, self.place(target)?);
            if let (Value::Store(from), Ok(Value::Store(to))) = (value, self.load(place))
                && let Ok([from, to]) = self.stores.get_disjoint_mut([from as usize, to as usize])
                && from.cells.len() == to.cells.len()
                && from.cells.iter().all(|cell| matches!(cell, Value::Int(_)))
            {
                to.cells.copy_from_slice(&from.cells);
                return Ok(value);
            }
            let copy = self.copy_in_c(value)?;
            return self.save(place, copy).and(Ok(copy));
        }
        let value = self.eval(value)?;
        self.set(target, value).and(Ok(value))
    }

    fn set(&mut self, target: &Code, value: Value) -> Done<()> {
        if let Code::Field(list, name) = target
            && self.is_javascript
            && self.texts[*name as usize] == "length"
        {
            return self
                .eval(list)
                .and_then(|list| library::c::resize(self, &[list, value, Value::None]))
                .map(drop);
        }
        let Code::List(targets) = target else {
            return self.place(target).and_then(|place| self.save(place, value));
        };
        let mut items = self.items(value)?.into_iter();
        for target in targets {
            match target {
                Code::Spread(rest) => {
                    self.list(items.by_ref().collect()).and_then(|it| self.set(rest, it))
                }
                _ if self.is_python => self.set(target, items.next().ok_or(Stop::Crash)?),
                _ => self.set(target, items.next().unwrap_or(Value::None)),
            }?;
        }
        if self.is_python && items.next().is_some() { Err(Stop::Crash) } else { Ok(()) }
    }

    fn method(
        &mut self,
        name: Symbol,
        native: Option<library::Native>,
        arguments: &[Code],
    ) -> Done {
        let object = self.eval(&arguments[0])?;
        let object = self.object(object)?;
        let program = self.program;
        let own = match self.store(object).map(|store| &store.kind) {
            Ok(&Kind::Object(class)) => {
                program.classes[class].methods.iter().find(|(one, index)| {
                    *one == name && program.functions[*index].parameters.len() >= arguments.len()
                })
            }
            _ => None,
        };
        if let Some(&(_, index)) = own {
            let method = Value::Function(index as u32, GLOBALS);
            return self
                .arguments(method, vec![object], &arguments[1..])
                .and_then(|all| self.call(method, all));
        }
        let mut values = self.eval_all(&arguments[1..])?;
        if self.is_javascript
            && self.is_map(object)
            && self.entry(object, Value::Text(name), None)?.is_some()
        {
            return self
                .item(object, Value::Text(name))
                .and_then(|function| self.call(function, values));
        }
        values.insert(0, object);
        native.ok_or_else(|| self.lacks("method"))?(self, &values)
    }

    /// Adds the values of some arguments, as that function takes them.
    fn arguments(
        &mut self,
        function: Value,
        mut values: Vec<Value>,
        all: &[Code],
    ) -> Done<Vec<Value>> {
        let (Value::Function(index, _), true) = (function, self.is_c) else {
            values.extend(self.eval_all(all)?);
            return Ok(values);
        };
        let called = &self.program.functions[index as usize];
        let parameters = called.parameters.iter().zip(&called.slots).skip(values.len());
        for (code, ((is_reference, _), name)) in all.iter().zip(parameters) {
            values.push(match is_reference {
                true => self.address(code)?,
                false if name == "this" => self.eval(code)?,
                false => self.eval(code).and_then(|value| self.copy_in_c(value))?,
            });
        }
        Ok(values)
    }

    pub fn call(&mut self, function: Value, mut values: Vec<Value>) -> Done {
        let (index, outer) = match function {
            Value::Function(index, outer) => (index as usize, outer),
            Value::Native(native) => return self.nested(4, |machine| native(machine, &values)),
            _ => return Err(Stop::Crash),
        };
        let function = &self.program.functions[index];
        let given = values.len().min(function.parameters.len());
        if self.is_python && given < values.len() {
            return Err(Stop::Crash);
        }
        values.truncate(given);
        values.resize(function.slots.len(), Value::Unset);
        let (frame, caller) = (self.allocate(Kind::Frame(index, outer), values)?, self.frame);
        let (statement, arrays) = (self.statement, self.local_arrays.len());
        self.frame = frame;
        let result = self.nested(function.nesting, |machine| {
            for (slot, (_, default)) in function.parameters.iter().enumerate().skip(given) {
                let lacking = if machine.is_python { Err(Stop::Crash) } else { Ok(Value::None) };
                let value = default.as_ref().map_or(lacking, |default| machine.eval(default))?;
                machine.save((frame, slot as i32, 0), value)?;
            }
            machine.observe(&function.name, None)?;
            let result = match machine.perform(&function.body) {
                Err(Stop::Return) => machine.returned,
                done => done.and(Ok(Value::None))?,
            };
            machine.observe(&function.name, Some(result)).and(Ok(result))
        })?;
        (self.frame, self.statement) = (caller, statement);
        if !function.is_captured {
            self.release(frame);
        }
        self.local_arrays.split_off(arrays).into_iter().for_each(|array| self.release(array));
        Ok(result)
    }

    fn nested(&mut self, levels: usize, work: impl FnOnce(&mut Self) -> Done) -> Done {
        self.nesting += levels;
        let result = if self.nesting > DEEPEST { Err(Stop::Crash) } else { work(self) };
        self.nesting -= levels;
        result
    }

    #[inline(never)]
    fn region_end(&mut self, index: usize, statement: &Code) -> Done<()> {
        let regions = &self.program.regions;
        let name = |end: usize| {
            regions.iter().find(|region| region.1[end] == index).map(|region| &region.0)
        };
        name(0).map_or(Ok(()), |name| self.observe(name, None))?;
        self.perform(statement)?;
        name(1).map_or(Ok(()), |name| self.observe(name, Some(Value::None)))
    }

    fn observe(&mut self, function: &str, result: Option<Value>) -> Done<()> {
        let Some(observer) = self.observer.take() else { return Ok(()) };
        let goes_on = match result {
            None => observer.enter(&mut Call::new(self, function, result)),
            Some(_) => observer.leave(&mut Call::new(self, function, result)),
        };
        self.observer = Some(observer);
        if goes_on { Ok(()) } else { Err(Stop::Observed) }
    }
}
