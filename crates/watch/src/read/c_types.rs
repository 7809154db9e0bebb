//! The types in C declarations. C has no overloads, so only these tell where its grids are.

use rustc_hash::FxHashMap;
use slide2048_source::syntax::{Node, children, field, fields, text};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Layer {
    Array,
    Pointer,
}

#[derive(Clone, Default)]
pub(super) enum Base {
    Integer,
    /// A `bool`, a `char` or a floating-point number.
    OtherNumber,
    Struct(Vec<(String, Type)>),
    #[default]
    Unknown,
}

#[derive(Clone, Default)]
pub(super) struct Type {
    /// What is passed, from the variable inwards, to get to the base.
    pub layers: Vec<Layer>,
    pub base: Base,
}

impl Type {
    pub fn is_number(&self) -> bool {
        self.layers.is_empty() && matches!(self.base, Base::Integer | Base::OtherNumber)
    }
}

/// The `typedef`s and `struct`s met so far.
pub(super) struct Types<'a> {
    source: &'a str,
    named: FxHashMap<String, Type>,
}

impl<'a> Types<'a> {
    pub fn new(source: &'a str) -> Self {
        Self { source, named: FxHashMap::default() }
    }

    /// The names that a declaration declares, with their types. It learns any type defined in it.
    pub fn declared(&mut self, declaration: Node<'_>) -> Vec<(String, Type)> {
        self.read(declaration, 0)
    }

    fn read(&mut self, declaration: Node<'_>, depth: usize) -> Vec<(String, Type)> {
        let specified = self.specified(field(declaration, "type").unwrap_or(declaration), depth);
        let declarators = fields(declaration, "declarator").into_iter();
        let declared = Vec::from_iter(declarators.flat_map(|one| self.apply(one, &specified)));
        if declaration.kind() != "type_definition" {
            return declared;
        }
        self.named.extend(declared);
        Vec::new()
    }

    fn specified(&mut self, specifier: Node<'_>, depth: usize) -> Type {
        let written = text(specifier, self.source);
        let base = match (specifier.kind(), field(specifier, "body")) {
            ("primitive_type" | "sized_type_specifier", _) if written == "void" => Base::Unknown,
            ("primitive_type" | "sized_type_specifier", _) => {
                let is_other =
                    ["bool", "char", "float", "double"].iter().any(|name| written.contains(name));
                if is_other { Base::OtherNumber } else { Base::Integer }
            }
            ("struct_specifier" | "class_specifier", Some(body)) if depth < 3 => {
                let mut members = children(body);
                members.retain(|one| {
                    one.kind() == "field_declaration"
                        && !children(*one).iter().any(|part| part.kind() == "bitfield_clause")
                });
                Base::Struct(
                    members.into_iter().flat_map(|one| self.read(one, depth + 1)).collect(),
                )
            }
            _ => {
                let name =
                    field(specifier, "name").filter(|_| specifier.kind() == "struct_specifier");
                return self
                    .named
                    .get(name.map_or(written, |name| text(name, self.source)))
                    .cloned()
                    .unwrap_or_default();
            }
        };
        let specified = Type { layers: Vec::new(), base };
        if let Some(name) = field(specifier, "name") {
            self.named.insert(text(name, self.source).to_owned(), specified.clone());
        }
        specified
    }

    fn apply(&self, mut declarator: Node<'_>, specified: &Type) -> Vec<(String, Type)> {
        let mut applied = specified.clone();
        loop {
            match declarator.kind() {
                "identifier" | "field_identifier" | "type_identifier" => {
                    return vec![(text(declarator, self.source).to_owned(), applied)];
                }
                "structured_binding_declarator" => {
                    return children(declarator)
                        .into_iter()
                        .map(|name| (text(name, self.source).to_owned(), Type::default()))
                        .collect();
                }
                "array_declarator" => applied.layers.insert(0, Layer::Array),
                "pointer_declarator" => applied.layers.insert(0, Layer::Pointer),
                // Inside a function, `Board next(board);` declares a variable.
                "function_declarator"
                    if is_local(declarator)
                        && matches!(applied.base, Base::Unknown | Base::Struct(_))
                        && field(declarator, "parameters")
                            .is_some_and(|list| list.named_child_count() > 0) => {}
                "init_declarator" | "reference_declarator" | "parenthesized_declarator" => {}
                _ => return Vec::new(),
            }
            let Some(inner) = field(declarator, "declarator").or(declarator.named_child(0)) else {
                return Vec::new();
            };
            declarator = inner;
        }
    }
}

fn is_local(declarator: Node<'_>) -> bool {
    let block = declarator
        .parent()
        .filter(|parent| parent.kind() == "declaration")
        .and_then(|parent| parent.parent());
    block.is_some_and(|block| matches!(block.kind(), "compound_statement" | "case_statement"))
}

/// The arguments of `slide2048_array` after the first two, for each grid that `value` holds.
pub(super) fn arrays(value: &str, of: &Type) -> Vec<(String, String)> {
    use Layer::{Array, Pointer};
    let tile = match (&of.base, &of.layers[..]) {
        (Base::Integer, _) => String::new(),
        (Base::Struct(members), [] | [Pointer]) => {
            let access = if of.layers.is_empty() { "." } else { "->" };
            // To follow a pointer in a struct, the struct would have to be read with no guard.
            let is_safe = |member: &Type| of.layers.is_empty() || !member.layers.contains(&Pointer);
            let safe = members.iter().filter(|(_, member)| is_safe(member));
            return safe
                .flat_map(|(name, member)| arrays(&format!("{value}{access}{name}"), member))
                .collect();
        }
        (Base::Struct(members), [_, _]) => match members.first() {
            Some((name, first)) if first.is_number() => format!(".{name}"),
            _ => return Vec::new(),
        },
        _ => return Vec::new(),
    };
    let cell = format!("{value}{}", "[0]".repeat(of.layers.len()));
    let count = |array: &str| format!("sizeof {array}/sizeof {array}[0]");
    let shape = match of.layers[..] {
        [Array] => format!("1,{}<400?0:slide2048_size,-1", count(value)),
        [Pointer] => "1,slide2048_size,-1".to_owned(),
        [Array, Array] => format!("1,{},sizeof {value}[0]", count(value)),
        [Pointer, Array] => format!("1,slide2048_size+1,sizeof {value}[0]"),
        [_, Pointer] => "1,slide2048_size,0".to_owned(),
        [Array, Array, Array] => {
            format!("{},{},sizeof {value}[0][0]", count(value), count(&format!("{value}[0]")))
        }
        _ => return Vec::new(),
    };
    vec![(value.to_owned(), format!("{value},{shape},sizeof {cell},sizeof {cell}{tile}"))]
}
