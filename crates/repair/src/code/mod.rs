//! What the kinds of change need to know of a text.

mod regions;
mod roles;
mod writing;

use slide2048_source::{Form, Language, Outline, Part};

pub use roles::has_doubling;

/// A text to change.
#[derive(Clone, Copy)]
pub struct Code<'a> {
    pub root: Part<'a>,
    pub language: Language,
    /// The moves that the problem allows.
    pub moves: u16,
}

impl<'a> Code<'a> {
    pub fn new(outline: &'a Outline, moves: u16) -> Self {
        Self { root: outline.root(), language: outline.language(), moves }
    }

    pub fn text(self) -> &'a str {
        self.root.outline().text()
    }

    pub fn is_python(self) -> bool {
        self.language == Language::Python
    }

    pub fn all(self, form: Form) -> impl Iterator<Item = Part<'a>> + Clone {
        self.root.all().filter(move |part| part.is(form))
    }

    pub fn loops(self) -> impl Iterator<Item = Part<'a>> {
        self.root.all().filter(|&part| is_loop(part))
    }

    pub fn statements(self) -> impl Iterator<Item = Part<'a>> + Clone {
        self.root.all().filter(|&part| is_statement(part))
    }

    pub fn functions(self) -> impl Iterator<Item = Part<'a>> + Clone {
        self.root.all().filter(|&part| is_function(part) && !function_name(part).is_empty())
    }

    pub fn function_named(self, name: &str) -> Option<Part<'a>> {
        self.functions().find(|&function| function_name(function) == name)
    }

    /// The program's own function that a call calls.
    pub fn called(self, call: Part<'a>) -> Option<Part<'a>> {
        let (_, name) = call.callee()?;
        self.function_named(name.text()).filter(|&function| may_mean(name, function))
    }

    /// The uses of variables, without the places where they are declared.
    pub fn uses(self) -> impl Iterator<Item = Part<'a>> + Clone {
        self.all(Form::Name).filter(|&name| is_use(name))
    }

    /// Where a variable that is used here is declared. In Python, that is where it is first set.
    pub fn declaration(self, name: &str, from: Part<'a>) -> Option<Part<'a>> {
        let declares = |one: &Part<'a>| one.text() == name && self.declares(*one);
        let visible =
            self.root.all().filter(declares).filter(|&one| self.scope(one).contains(from));
        let is_ahead = |one: Part<'_>| one.bytes().start > from.bytes().start;
        // Of equals, the first is wanted.
        visible.min_by_key(|&one| {
            (is_ahead(one) && function_of(one).is_some(), self.scope(one).bytes().len())
        })
    }

    /// Whether a name is being declared.
    pub fn declares(self, name: Part<'a>) -> bool {
        let is_target = |one: Part<'_>| {
            one.role() == "left" && matches!(one.parent().map(Part::form), Some(Form::ForEach))
                || (self.is_python()
                    && one.role() == "left"
                    && one.parent().is_some_and(|it| {
                        !it.is(Form::Binary) && matches!(it.operator(), "" | "=")
                    }))
        };
        let whole = name.parent().filter(|one| one.is(Form::List)).unwrap_or(name);
        let is_shared = || {
            function_of(name)
                .is_some_and(|function| shared_names(function).any(|one| one == name.text()))
        };
        let is_variable = name.is(Form::Name)
            || name.grammar() == "field_identifier" && name.role() == "declarator";
        is_variable && ((is_target(whole) && !is_shared()) || is_declared(name))
    }

    /// The code in which a declared name is known.
    fn scope(self, name: Part<'a>) -> Part<'a> {
        let limits = |one: &Part<'_>| match one.form() {
            Form::Function | Form::Lambda => true,
            Form::Block | Form::For | Form::ForEach => !self.is_python(),
            _ => {
                one.grammar().ends_with("comprehension") || one.grammar() == "generator_expression"
            }
        };
        name.outwards().find(limits).unwrap_or(self.root)
    }

    /// The variables that can be used at a place, the nearest first.
    pub fn variables_at(self, place: Part<'a>) -> Vec<Part<'a>> {
        let is_known = |&one: &Part<'a>| {
            let scope = self.scope(one);
            let is_early =
                one.bytes().start < place.bytes().start || function_of(one) != function_of(place);
            scope.contains(place) && (is_early || scope.grammar().ends_with("comprehension"))
        };
        let mut known =
            Vec::from_iter(self.all(Form::Name).filter(|&one| self.declares(one)).filter(is_known));
        known.sort_by_key(|one| one.bytes().start.abs_diff(place.bytes().start));
        unique(known)
    }

    /// A name that the text does not have yet.
    pub fn new_name(self, wanted: &[&str]) -> String {
        let numbered = (2..).map(|number| format!("{}{number}", wanted[0]));
        let mut names = wanted.iter().map(|&name| name.to_owned()).chain(numbered);
        names.find(|name| !self.root.all().any(|part| part.text() == name)).unwrap_or_default()
    }

    /// The same, for a variable that only has to differ from those in scope at a place.
    pub fn new_local(self, wanted: &[&str], place: Part<'a>) -> String {
        let known = self.variables_at(place);
        let is_free = |name: &&&str| {
            let is_used = place.all().any(|part| part.text() == **name)
                || known.iter().any(|one| one.text() == **name);
            !is_used && self.function_named(name).is_none()
        };
        wanted.iter().find(is_free).map_or_else(|| self.new_name(wanted), |&name| name.to_owned())
    }
}

/// Whether a name may stand for a function of that name. The `push` of `queue.push(x)` seldom does.
fn may_mean(name: Part<'_>, function: Part<'_>) -> bool {
    let object = name.parent().and_then(|one| {
        if one.is(Form::Call) {
            one.field("object")
        } else {
            one.child(0).filter(|_| one.is(Form::Member))
        }
    });
    let class = function.outwards().find(|one| {
        one.grammar().starts_with("class_") && one.field("name").is_some()
            || one.grammar() == "struct_specifier"
    });
    let is_static = function.child(0).is_some_and(|first| first.text().contains("static"));
    object.filter(|&object| object != name).is_none_or(|object| {
        class.is_some_and(|class| {
            !is_static || class.field("name").is_some_and(|it| it.text() == object.text())
        })
    })
}

/// Only the first part with each text.
pub fn unique<'a>(parts: impl IntoIterator<Item = Part<'a>>) -> Vec<Part<'a>> {
    let mut seen = std::collections::BTreeSet::new();
    parts.into_iter().filter(|part| seen.insert(squeezed(*part))).collect()
}

/// Its text without spaces, to compare it.
pub fn squeezed(part: Part<'_>) -> String {
    part.text().split_whitespace().collect()
}

pub fn number(part: Part<'_>) -> Option<i64> {
    squeezed(part.bare()).parse().ok()
}

pub fn is_loop(part: Part<'_>) -> bool {
    matches!(part.form(), Form::For | Form::ForEach | Form::While | Form::DoWhile)
}

pub fn is_function(part: Part<'_>) -> bool {
    matches!(part.form(), Form::Function | Form::Lambda) && part.field("body").is_some()
}

pub fn is_statement(part: Part<'_>) -> bool {
    let Some(parent) = part.parent() else { return false };
    let is_listed =
        matches!(parent.form(), Form::Block | Form::File | Form::Case) && part.role() != "value";
    let is_body = matches!(part.role(), "body" | "consequence" | "alternative")
        || parent.grammar() == "else_clause";
    let has_form = matches!(
        part.form(),
        Form::Statement | Form::Declaration | Form::Return | Form::Break | Form::Continue
    ) || matches!(part.form(), Form::If | Form::Switch)
        && part.grammar() != "elif_clause"
        || is_loop(part);
    has_form && (is_listed || is_body)
}

pub fn statement_of(part: Part<'_>) -> Option<Part<'_>> {
    [part].into_iter().chain(part.outwards()).find(|&one| is_statement(one))
}

pub fn function_of(part: Part<'_>) -> Option<Part<'_>> {
    part.outwards().find(|&one| is_function(one) && !function_name(one).is_empty())
}

/// The name of the function that a byte of a text is in.
pub fn function_at(outline: &Outline, byte: usize) -> Option<&str> {
    let inside = outline.root().all().filter(|part| part.bytes().contains(&byte)).last()?;
    Some(inside).filter(|one| one.is(Form::Function)).or(function_of(inside)).map(function_name)
}

/// A function that is written as a value has the name of its variable.
pub fn function_name(function: Part<'_>) -> &str {
    let named = if function.is(Form::Function) {
        Some(function)
    } else {
        function.parent().filter(|it| it.is(Form::Declarator))
    };
    named.and_then(Part::declared).map_or("", Part::text)
}

/// The names of Python's `global` and `nonlocal`.
pub fn shared_names(function: Part<'_>) -> impl Iterator<Item = &str> {
    let lists = function
        .all()
        .filter(|one| matches!(one.grammar(), "global_statement" | "nonlocal_statement"));
    lists.flat_map(Part::children).map(Part::text)
}

fn is_declared(name: Part<'_>) -> bool {
    let Some(parent) = name.parent() else { return false };
    let is_parameter = parent.role() == "parameters"
        || name.role().starts_with("parameter")
        || parent.grammar() == "typed_parameter";
    let is_named = matches!(name.role(), "declarator" | "name")
        || matches!(parent.grammar(), "reference_declarator" | "structured_binding_declarator");
    let is_other = matches!(parent.form(), Form::Function | Form::Call)
        || matches!(
            parent.grammar(),
            "function_declarator"
                | "qualified_identifier"
                | "keyword_argument"
                | "template_function"
                | "class_declaration"
                | "class_definition"
                | "scoped_identifier"
        );
    let is_unpacked = parent.is(Form::List) && parent.role() == "name";
    is_parameter || is_unpacked || (is_named && !is_other)
}

/// Whether a name stands for a variable that is read or set here.
pub fn is_use(name: Part<'_>) -> bool {
    let is_other =
        matches!(name.role(), "function" | "name" | "attribute" | "field" | "declarator");
    let is_listed = |one: Part<'_>| {
        one.grammar().contains("import")
            || one.grammar().starts_with("preproc_") && !one.grammar().starts_with("preproc_if")
            || matches!(
                one.grammar(),
                "global_statement" | "nonlocal_statement" | "package_declaration" | "type"
            )
    };
    name.is(Form::Name)
        && !is_other
        && !is_declared(name)
        && !name.outwards().take(3).any(is_listed)
}

/// The statements of a block, or the one that stands in its place.
pub fn statements_in(body: Part<'_>) -> Vec<Part<'_>> {
    match body.form() {
        Form::Block | Form::File | Form::Case => {
            body.children().filter(|&one| is_statement(one)).collect()
        }
        _ if body.grammar() == "else_clause" => body.child(0).map_or(Vec::new(), statements_in),
        _ => vec![body],
    }
}

/// The statements before and after one, in the same block.
pub fn neighbours(statement: Part<'_>) -> (Vec<Part<'_>>, Vec<Part<'_>>) {
    let all = statement.parent().map_or(Vec::new(), statements_in);
    let Some(at) = all.iter().position(|&one| one == statement) else { return Default::default() };
    (all[..at].to_vec(), all[at + 1..].to_vec())
}

/// The bodies of an `if`, without those of an `else if`.
pub fn branches(choice: Part<'_>) -> impl Iterator<Item = Part<'_>> {
    let last = choice
        .fields("alternative")
        .map(|one| if one.grammar() == "else_clause" { one.child(0).unwrap_or(one) } else { one });
    choice.field("consequence").into_iter().chain(last.filter(|one| !one.is(Form::If)))
}

/// The variable at the start of `a[i].b[j]`, and how many indices follow it.
pub fn base(mut part: Part<'_>) -> (Part<'_>, usize) {
    let mut indices = 0;
    while let Some((list, _)) = part.indexed() {
        (part, indices) = (list, indices + 1);
    }
    (part, indices)
}

pub fn mentions(part: Part<'_>, name: &str) -> bool {
    part.all().any(|one| one.is(Form::Name) && one.text() == name)
}

/// The name that a call calls, without what stands before it.
pub fn call_name(call: Part<'_>) -> &str {
    call.callee().map_or("", |(_, name)| name.text().rsplit(':').next().unwrap_or_default())
}

/// What an assignment, a declarator or `++` sets, and the value if it is a plain `=`.
pub fn setting(part: Part<'_>) -> Option<(Part<'_>, Option<Part<'_>>)> {
    match part.form() {
        Form::Assign => {
            part.sides().map(|(target, value)| (target, (part.operator() == "=").then_some(value)))
        }
        Form::Declarator => Some((part.declared()?, Some(part.field("value")?))),
        Form::Update => Some((part.child(0)?, None)),
        _ => None,
    }
}
