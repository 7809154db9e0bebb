//! Turning an outline into code. What all languages share is here, and each has a file for the rest.

mod c;
mod c_types;
mod expressions;
mod java;
mod javascript;
mod macros;
mod names;
mod python;
mod statements;

use std::collections::BTreeMap;

use slide2048_source::{Language, Outline, Part};

use crate::code::{Class, Code, Function, Program, Symbol};
use crate::library::{self, Native};
use crate::memory::Value;

/// Reads one source, and changed texts of it.
pub struct Simulator {
    /// That of the source, with its macros expanded.
    outline: Option<Outline>,
    /// Whether numbers like 20, which are likely the sizes of arrays, are read as smaller ones.
    pub has_small_arrays: bool,
}

impl Simulator {
    /// The largest board that small arrays hold.
    pub const SMALL_SIDE: usize = 5;

    /// For this source.
    pub fn new(outline: &Outline) -> Self {
        let text = macros::expanded(outline.language(), outline.text());
        Self { outline: text.and_then(|text| outline.changed_to(text)), has_small_arrays: false }
    }

    /// The program of a text that is much like the source. There is none if the change broke its syntax.
    pub fn read(&self, text: &str) -> Option<Program> {
        let base = self.outline.as_ref()?;
        let outline = base.changed_to(macros::expanded(base.language(), text)?)?;
        (!outline.has_error() || base.has_error())
            .then(|| Lowering::program(&outline, self.has_small_arrays))
    }
}

struct Lowering<'a> {
    language: Language,
    has_small_arrays: bool,
    program: Program,
    /// The functions that are being read, the innermost last.
    open: Vec<names::Open<'a>>,
    symbols: BTreeMap<String, Symbol>,
    /// The functions of C, C++ and Java, by name, each with the fewest and the most arguments.
    overloads: Vec<(&'a str, usize, usize, usize)>,
    /// Those of them that return a reference, and so an address.
    giving_places: Vec<usize>,
    /// The class whose methods are being read.
    class: Option<usize>,
    /// What each `typedef` or `using` stands for.
    aliases: BTreeMap<&'a str, c_types::Type<'a>>,
    /// The body of each class, for those of C and Java, which give each object its fields.
    bodies: Vec<Part<'a>>,
}

impl<'a> Lowering<'a> {
    fn program(outline: &'a Outline, has_small_arrays: bool) -> Program {
        let (language, root) = (outline.language(), outline.root());
        let (functions, classes, texts) = (vec![Function::default()], Vec::new(), Vec::new());

        let mut lowering = Self {
            language,
            has_small_arrays,
            program: Program {
                language,
                functions,
                classes,
                texts,
                statements: Vec::new(),
                regions: Vec::new(),
                is_observed: Vec::new(),
            },
            open: vec![names::Open::new(0)],
            symbols: BTreeMap::new(),
            overloads: Vec::new(),
            giving_places: Vec::new(),
            class: None,
            aliases: BTreeMap::new(),
            bodies: Vec::new(),
        };
        lowering.program.functions[0].body = match language {
            Language::Python => lowering.python_file(root),
            Language::JavaScript => lowering.javascript_block(root),
            Language::Java => lowering.java_file(root),
            _ => lowering.c_file(root),
        };
        lowering.program
    }

    fn is_c(&self) -> bool {
        self.language.is_c_or_cpp()
    }

    fn symbol(&mut self, text: &str) -> Symbol {
        if let Some(&symbol) = self.symbols.get(text) {
            return symbol;
        }
        self.program.texts.push(text.to_owned());
        *self.symbols.entry(text.to_owned()).or_insert(self.program.texts.len() as Symbol - 1)
    }

    fn text(&mut self, text: &str) -> Code {
        Code::Value(Value::Text(self.symbol(text)))
    }

    /// Code whose runs are counted.
    fn counted(&mut self, part: Part<'_>, code: Code) -> Code {
        self.program.statements.push(part.line());
        self.program.is_observed.push(false);
        Code::Statement(self.program.statements.len() - 1, code.into())
    }

    fn native(&self, name: &str) -> Option<Native> {
        library::function(self.language, name)
    }

    fn method(&mut self, name: &str, arguments: Vec<Code>) -> Code {
        Code::Method(self.symbol(name), library::method(self.language, name), arguments)
    }

    fn class_named(&self, name: &str) -> Option<usize> {
        self.program.classes.iter().position(|class| class.name == name)
    }

    fn method_named(&self, class: usize, name: &str) -> Option<usize> {
        let mut methods = self.program.classes[class].methods.iter();
        methods.find(|one| self.program.texts[one.0 as usize] == name).map(|one| one.1)
    }

    fn add_class(&mut self, name: &str, body: Part<'a>) -> usize {
        self.program.classes.push(Class { name: name.to_owned(), ..Class::default() });
        self.bodies.push(body);
        self.program.classes.len() - 1
    }
}

/// For a piece that is missing, or of a form that we do not know.
fn unknown(part: Part<'_>) -> Code {
    Code::Unknown(part.grammar())
}
