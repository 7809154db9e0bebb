//! C and C++.

use rustc_hash::FxHashSet;
use slide2048_source::syntax::{Node, all, children, field, text};

use super::c_types::{Base, Layer, Type, Types, arrays};
use super::dialect::{Dialect, Form, Insertion, Reach, Variable};
use crate::Language;
use crate::code::SiteId;

/// The source with each use of a macro such as `REP(i, n)` written over by a loop of the same
/// length, since the grammar cannot know what it stands for.
pub(super) fn without_loop_macros(language: Language, source: &str) -> String {
    const LOOP: &str = "for(;;)";
    let Some(tree) = language.parse(source) else { return source.to_owned() };
    let mut masked = source.to_owned();
    let mut macros = Vec::new();
    for node in
        all(tree.root_node()).into_iter().filter(|node| node.kind() == "preproc_function_def")
    {
        let (Some(name), Some(value)) = (field(node, "name"), field(node, "value")) else {
            continue;
        };
        let first_word = text(value, source)
            .split(|c: char| !c.is_alphanumeric() && c != '_')
            .next()
            .unwrap_or_default();
        if first_word != "for" && !macros.contains(&first_word) {
            continue;
        }
        macros.push(text(name, source));
        for (start, name) in source.match_indices(text(name, source)) {
            let before = source[..start].rsplit('\n').next().unwrap_or_default();
            let is_use = !before.contains('#')
                && !before.ends_with(|c: char| c.is_alphanumeric() || c == '_');
            let length =
                arguments_length(&source[start + name.len()..]).map(|length| name.len() + length);
            if let Some(length) = length.filter(|&length| is_use && length >= LOOP.len()) {
                masked.replace_range(start..start + length, &format!("{LOOP:length$}"));
            }
        }
    }
    masked
}

/// The bytes up to the bracket that closes the one that `rest` starts with, on the same line.
fn arguments_length(rest: &str) -> Option<usize> {
    let line = rest.lines().next().filter(|line| line.trim_start().starts_with('('))?;
    let mut depth = 0;
    let closes = |byte| {
        depth += i32::from(byte == b'(') - i32::from(byte == b')');
        byte == b')' && depth == 0
    };
    line.bytes().position(closes).map(|last| last + 1)
}

pub(super) struct C<'a> {
    is_cpp: bool,
    source: &'a str,
    types: Types<'a>,
    /// Numbers that are not constants. An array of such a length cannot be given to a template.
    changeable: FxHashSet<String>,
}

impl<'a> C<'a> {
    pub fn new(language: Language, source: &'a str) -> Self {
        let changeable = FxHashSet::default();
        Self { is_cpp: language == Language::Cpp, source, types: Types::new(source), changeable }
    }

    fn variables(&mut self, declaration: Node<'_>, owner: SiteId) -> Vec<Variable> {
        let is_global =
            declaration.parent().is_some_and(|parent| parent.kind() == "translation_unit");
        let is_constant = text(declaration, self.source).contains("const")
            && !declaration.kind().contains("parameter");
        let sizes =
            all(declaration).into_iter().filter_map(|node| field(node, "size")).flat_map(all);
        let has_variable_length = sizes.into_iter().any(|part| {
            part.kind() == "call_expression" || self.changeable.contains(text(part, self.source))
        });
        let mut variables = Vec::new();
        for (name, mut of) in self.types.declared(declaration) {
            if let (true, Some(first)) =
                (declaration.kind().contains("parameter"), of.layers.first_mut())
            {
                *first = Layer::Pointer;
            }
            if of.is_number() && !is_constant {
                self.changeable.insert(name.clone());
            }
            let value = if self.is_cpp && is_global { format!("::{name}") } else { name.clone() };
            let is_declared_elsewhere = text(declaration, self.source).starts_with("extern");
            let see = if is_declared_elsewhere {
                String::new()
            } else {
                self.see(&value, &of, owner, has_variable_length)
            };
            let form = match (&of.base, &of.layers[..]) {
                _ if self.is_cpp && !has_variable_length => Form::Any,
                (Base::Integer, []) => Form::Number,
                (Base::Integer, [Layer::Array]) => Form::Row,
                (Base::Integer, [Layer::Pointer]) => Form::Pointer,
                _ => Form::Hidden,
            };
            variables.push(Variable { name, see, form });
        }
        variables
    }

    fn see(&self, value: &str, of: &Type, owner: SiteId, has_variable_length: bool) -> String {
        match of.base {
            Base::Struct(_) | Base::Unknown if self.is_cpp && !has_variable_length => {
                format!("slide2048::see({owner},{},{value});", label(value))
            }
            Base::Struct(_) if self.is_cpp => String::new(),
            _ => {
                let see = |(name, arguments): (String, String)| {
                    format!("slide2048_array({owner},{},{arguments});", label(&name))
                };
                arrays(value, of).into_iter().map(see).collect()
            }
        }
    }

    /// Methods by which the probe reads a class, since C++ cannot list its fields.
    fn methods(&mut self, body: Node<'_>) -> Option<Insertion> {
        let class = body.parent().filter(|class| {
            self.is_cpp && class.kind() != "union_specifier" && !class.has_error()
        })?;
        let mut members = Vec::new();
        for member in children(body).into_iter().filter(|one| {
            one.kind() == "field_declaration" && !text(*one, self.source).starts_with("static")
        }) {
            members.extend(self.types.declared(member));
        }
        let (numbers, others): (Vec<_>, Vec<_>) =
            members.iter().partition(|(_, of)| of.is_number());
        let method = match numbers.iter().find(|(_, of)| matches!(of.base, Base::Integer)) {
            Some((name, _)) if others.is_empty() => {
                format!("long long slide2048_tile()const{{return this->{name};}}")
            }
            _ => {
                let finds = others
                    .iter()
                    .map(|(name, _)| format!("slide2048::find(this->{name},slide2048_depth);"));
                format!(
                    "void slide2048_fields(slide2048_int slide2048_depth)const{{{}}}",
                    String::from_iter(finds)
                )
            }
        };
        Some((class.end_byte().min(body.end_byte()) - 1, format!(" public:{method}")))
    }
}

/// The name of a variable in a trace, as a string literal.
fn label(value: &str) -> String {
    format!("\"{}\"", value.trim_start_matches(':'))
}

fn parameters(function: Node<'_>) -> Vec<Node<'_>> {
    let mut declarators = std::iter::successors(field(function, "declarator"), |&outer| {
        field(outer, "declarator").or(outer.named_child(0))
    });
    declarators.find_map(|one| field(one, "parameters")).map(children).unwrap_or_default()
}

fn is_method(function: Node<'_>, source: &str) -> bool {
    let is_in_class =
        function.parent().is_some_and(|parent| parent.kind() == "field_declaration_list");
    let is_named_by_class = field(function, "declarator")
        .and_then(|one| field(one, "declarator"))
        .is_some_and(|name| name.kind() == "qualified_identifier");
    let head = text(function, source).split('(').next().unwrap_or_default();
    (is_in_class || is_named_by_class) && !head.contains("static") && !head.contains("friend")
}

impl Dialect for C<'_> {
    fn at(&self, site: SiteId) -> String {
        format!("slide2048_at({site});")
    }

    fn turn(&self, site: SiteId) -> String {
        format!("slide2048_turn({site});")
    }

    fn show(&self, read: &str, form: Form) -> String {
        let row =
            |length: &str| format!("slide2048_row(\"{read}\",{read},{length},sizeof*{read});");
        match form {
            Form::Any => format!("slide2048::show(\"{read}\",{read});"),
            Form::Number => format!("slide2048_number(\"{read}\",{read},0);"),
            Form::Row => row(&format!("sizeof {read}/sizeof*{read}")),
            Form::Pointer => row("slide2048_size"),
            Form::Hidden => String::new(),
        }
    }

    fn showing(&self, site: SiteId, is_after: bool, shows: &str) -> String {
        match shows {
            "" => String::new(),
            _ => format!("SLIDE2048_SHOW({site},{},{shows})", u8::from(is_after)),
        }
    }

    fn finish(&self) -> &'static str {
        "slide2048_finish();"
    }

    /// A crash must still know its line.
    fn quietly_at(&self, site: SiteId) -> String {
        format!("slide2048_site={site};")
    }

    fn look(&self, _: SiteId, sees: &str) -> String {
        if sees.is_empty() { String::new() } else { format!("SLIDE2048_LOOK({sees})") }
    }

    fn frame(&self, function: Node<'_>, site: SiteId, look: &str) -> Option<[Vec<Insertion>; 2]> {
        let body = field(function, "body")?;
        let is_in_function = function.kind() == "function_definition"
            && function.parent()?.kind() == "compound_statement";
        if is_in_function
            || self.source[function.start_byte()..body.start_byte()].contains("constexpr")
        {
            return None;
        }
        let mut types = Types::new(self.source);
        let numbers = parameters(function)
            .into_iter()
            .flat_map(|one| types.declared(one))
            .filter(|(_, of)| of.is_number());
        let values = Vec::from_iter(numbers.map(|(name, _)| format!("(slide2048_long){name},")));
        let is_plain =
            field(function, "declarator").is_some_and(|one| one.kind() == "function_declarator");
        let shortened = match field(function, "type")
            .filter(|_| is_plain)
            .map(|kind| text(kind, self.source))
        {
            Some("void") => format!("if(slide2048_is_too_deep({site}))return;"),
            Some("int" | "long" | "long long") => {
                format!("if(slide2048_is_too_deep({site}))return 0;")
            }
            _ => String::new(),
        };
        let (count, values) = (values.len(), values.concat());
        let start = format!("{shortened}SLIDE2048_ENTER({site},{count},{values}0){look}");
        Some([vec![(body.start_byte() + 1, start)], Vec::new()])
    }

    fn declared(&mut self, node: Node<'_>, owner: SiteId) -> Vec<Variable> {
        match node.kind() {
            "function_definition" | "lambda_expression" => {
                let mut variables = Vec::from_iter(
                    parameters(node).into_iter().flat_map(|one| self.variables(one, owner)),
                );
                if is_method(node, self.source) {
                    let see = format!("slide2048::see({owner},{},*this);", label("this"));
                    variables.push(Variable { name: "this".to_owned(), see, form: Form::Hidden });
                }
                variables
            }
            "for_statement" => field(node, "initializer")
                .map(|start| self.declared(start, owner))
                .unwrap_or_default(),
            "for_range_loop" | "declaration" | "type_definition" | "struct_specifier"
            | "class_specifier" => self.variables(node, owner),
            _ => Vec::new(),
        }
    }

    fn sees_later_names(&self) -> bool {
        false
    }

    fn reach(&self, function: Node<'_>) -> Reach {
        match field(function, "captures").map(|list| text(list, self.source)) {
            Some("[&]") => Reach::All,
            _ => Reach::Globals,
        }
    }

    /// A condition runs after other statements, and a crash in it must not be put down to them.
    fn adapt(&mut self, node: Node<'_>, site: SiteId, _: SiteId) -> Vec<Insertion> {
        if node.kind() == "field_declaration_list" {
            return Vec::from_iter(self.methods(node));
        }
        let Some(condition) = field(node, "condition") else { return Vec::new() };
        let has_brackets = node.kind() != "for_statement";
        let value = if has_brackets {
            field(condition, "value").or(condition.named_child(0))
        } else {
            Some(condition)
        };
        let is_plain = |value: &Node<'_>| {
            value.kind() != "declaration"
                && !node.children(&mut node.walk()).any(|token| token.kind() == "constexpr")
        };
        // `while (1)` must stay a constant, or the code after it would seem to be reached.
        let value = value.filter(is_plain).filter(|value| value.child_count() > 0);
        Vec::from_iter(value.map(|value| (value.start_byte(), format!("slide2048_site={site},"))))
    }
}
