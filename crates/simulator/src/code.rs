//! A program as the simulator runs it: one tree of expressions, whatever its language.

use slide2048_source::Language;

use crate::library::Native;
use crate::memory::Value;
use crate::operators::Operator;

/// A program that is ready to be simulated.
pub struct Program {
    pub(crate) language: Language,
    /// The first is the top of the file, and its variables are the global ones.
    pub(crate) functions: Vec<Function>,
    pub(crate) classes: Vec<Class>,
    pub(crate) texts: Vec<String>,
    pub(crate) statements: Vec<usize>,
    /// The name of each region, and its first and its last statement.
    pub(crate) regions: Vec<(String, [usize; 2])>,
    /// For each statement, whether it is at an end of a region.
    pub(crate) is_observed: Vec<bool>,
}

/// The index of a text, which names a field or a method.
pub(crate) type Symbol = u32;

#[derive(Default)]
pub(crate) struct Function {
    pub name: String,
    /// The name of each variable. The parameters come first, and before them a method's object.
    pub slots: Vec<String>,
    /// For each parameter, whether it is a reference of C++, and its default value.
    pub parameters: Vec<(bool, Option<Code>)>,
    /// Whether a function inside it may still need its variables when it has returned.
    pub is_captured: bool,
    /// How deeply its code is nested, and so how much of our stack a call may need.
    pub nesting: usize,
    pub body: Code,
}

#[derive(Default)]
pub(crate) struct Class {
    pub name: String,
    pub fields: Vec<Symbol>,
    /// Each with its index among the functions.
    pub methods: Vec<(Symbol, usize)>,
}

#[derive(Clone, Default)]
pub(crate) enum Code {
    #[default]
    Nothing,
    /// Syntax or a library that the simulator does not have. It ends a run that reaches it.
    Unknown(&'static str),
    Value(Value),
    Local(usize),
    Global(usize),
    /// A variable of the function so many levels out.
    Outer(usize, usize),
    Index(Box<[Code; 2]>),
    Field(Box<Code>, Symbol),
    /// What a pointer points at.
    Target(Box<Code>),
    Address(Box<Code>),
    /// A copy, as C and C++ make of all but arrays.
    Copy(Box<Code>),

    Not(Box<Code>),
    Binary(Operator, Box<[Code; 2]>),
    And(Box<[Code; 2]>),
    Or(Box<[Code; 2]>),
    Assign(Box<[Code; 2]>),
    /// `+=` and the like. With `true`, its value is the old one.
    Update(Operator, Box<[Code; 2]>, bool),
    List(Vec<Code>),
    /// All the items of a list, among the items of another or the arguments of a call.
    Spread(Box<Code>),
    Closure(usize),
    /// An object of a class, with no fields set.
    Object(usize),
    Call(Box<Code>, Vec<Code>),
    Native(Native, Vec<Code>),
    /// The first argument is the object. The library has the method if its class does not.
    Method(Symbol, Option<Native>, Vec<Code>),

    /// It has its index among all statements.
    Statement(usize, Box<Code>),
    /// Its value is that of the last.
    Block(Vec<Code>),
    If(Box<[Code; 3]>),
    /// The test, the body, what follows each turn, and what follows if no `break` ends it.
    Loop(Box<[Code; 4]>),
    /// What gets each item, the items, the body, and the same ending. With `true`, it gets addresses.
    Each(Box<[Code; 4]>, bool),
    /// The value, and each case with its body. A default has no value.
    Switch(Box<Code>, Vec<(Option<Code>, Code)>),
    Return(Box<Code>),
    Break,
    Continue,
}

impl Code {
    pub fn int(number: i64) -> Self {
        Self::Value(Value::Int(number))
    }

    pub fn assign(target: Self, value: Self) -> Self {
        Self::Assign(Box::new([target, value]))
    }

    pub fn binary(operator: Operator, left: Self, right: Self) -> Self {
        Self::Binary(operator, Box::new([left, right]))
    }

    pub fn when(test: Self, then: Self, otherwise: Self) -> Self {
        Self::If(Box::new([test, then, otherwise]))
    }

    /// Whether it names something that can be changed.
    pub fn is_place(&self) -> bool {
        matches!(self, Self::Local(_) | Self::Global(_) | Self::Outer(..))
            || matches!(self, Self::Index(_) | Self::Field(..) | Self::Target(_))
    }
}
