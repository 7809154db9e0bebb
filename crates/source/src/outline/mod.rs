//! A syntax tree that is quick to walk, and much the same for every language.

mod forms;

use std::ops::Range;
use std::sync::OnceLock;

use tree_sitter::{InputEdit, Point, Tree, TreeCursor};

use crate::Language;
pub use forms::Form;

/// Code that walks an outline may call itself for each level.
const DEEPEST: usize = 100;

/// A text and its parts. Comments and punctuation are left out.
#[derive(Debug)]
pub struct Outline {
    language: Language,
    text: String,
    tree: Tree,
    /// In source order, so the parts inside one follow it.
    entries: Vec<Entry>,
}

#[derive(Debug)]
struct Entry {
    form: Form,
    grammar: &'static str,
    role: &'static str,
    bytes: Range<usize>,
    operator: Range<usize>,
    line: usize,
    parent: usize,
    /// The first entry that is not inside this one.
    end: usize,
}

/// The names that a grammar has for its numbers. Asking it each time would be slow.
struct Names {
    kinds: Vec<(Form, String)>,
    roles: Vec<String>,
}

impl Names {
    fn of(language: Language, tree: &Tree) -> &'static Self {
        static KNOWN: [OnceLock<Names>; 6] = [const { OnceLock::new() }; 6];
        KNOWN[language as usize].get_or_init(|| {
            let grammar = tree.language();
            let kind = |id| match grammar.node_kind_for_id(id).unwrap_or_default() {
                "for_statement" if language == Language::Python => (Form::ForEach, String::new()),
                name => (forms::form(name), name.to_owned()),
            };
            let role = |id| grammar.field_name_for_id(id).unwrap_or_default().to_owned();
            Self {
                kinds: (0..grammar.node_kind_count() as u16).map(kind).collect(),
                roles: (0..=grammar.field_count() as u16).map(role).collect(),
            }
        })
    }
}

impl Outline {
    /// There is none if the language has no grammar, or the text is nested too deeply.
    pub fn new(language: Language, text: String) -> Option<Self> {
        Self::of_tree(language, language.parse(&text)?, text)
    }

    /// The outline of a text that differs little from this one. It is quicker than a new one.
    pub fn changed_to(&self, text: String) -> Option<Self> {
        let (old, new) = (self.text.as_bytes(), text.as_bytes());
        let start = old.iter().zip(new).take_while(|(one, other)| one == other).count();
        let ends = old[start..].iter().rev().zip(new[start..].iter().rev());
        let kept = ends.take_while(|(one, other)| one == other).count();
        let point = |before: &[u8]| Point {
            row: before.iter().filter(|&&byte| byte == b'\n').count(),
            column: before.iter().rev().take_while(|&&byte| byte != b'\n').count(),
        };
        let mut tree = self.tree.clone();
        tree.edit(&InputEdit {
            start_byte: start,
            old_end_byte: old.len() - kept,
            new_end_byte: new.len() - kept,
            start_position: point(&old[..start]),
            old_end_position: point(&old[..old.len() - kept]),
            new_end_position: point(&new[..new.len() - kept]),
        });
        Self::of_tree(self.language, self.language.parse_again(&text, Some(&tree))?, text)
    }

    fn of_tree(language: Language, tree: Tree, text: String) -> Option<Self> {
        let mut entries = Vec::new();
        add(&mut entries, &mut tree.walk(), Names::of(language, &tree), 0, 0)?;
        Some(Self { language, text, tree, entries })
    }

    /// Its language.
    pub fn language(&self) -> Language {
        self.language
    }

    /// All of its text.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Whether the grammar could not make out some of it.
    pub fn has_error(&self) -> bool {
        self.tree.root_node().has_error()
    }

    /// The whole file.
    pub fn root(&self) -> Part<'_> {
        Part { outline: self, index: 0 }
    }
}

fn add(
    entries: &mut Vec<Entry>,
    cursor: &mut TreeCursor<'_>,
    names: &'static Names,
    parent: usize,
    depth: usize,
) -> Option<()> {
    let (node, index) = (cursor.node(), entries.len());
    let role = &names.roles[cursor.field_id().map_or(0, |id| id.get().into())];
    if !node.is_named() || node.is_extra() {
        let Entry { form, operator, .. } = entries.get_mut(parent)?;
        let has_one = matches!(form, Form::Assign | Form::Update | Form::Binary | Form::Unary);
        if has_one && !node.is_extra() && operator.end == 0 {
            *operator = node.byte_range();
        }
        return Some(());
    }
    let kind = names.kinds.get(usize::from(node.kind_id()));
    let (form, grammar) = kind.map_or((Form::Other, "ERROR"), |(form, name)| (*form, &name[..]));
    let (bytes, line) = (node.byte_range(), node.start_position().row + 1);
    entries.push(Entry { form, grammar, role, bytes, operator: 0..0, line, parent, end: 0 });
    if cursor.goto_first_child() {
        (depth < DEEPEST).then_some(())?;
        add(entries, cursor, names, index, depth + 1)?;
        while cursor.goto_next_sibling() {
            add(entries, cursor, names, index, depth + 1)?;
        }
        cursor.goto_parent();
    }
    entries[index].end = entries.len();
    Some(())
}

/// A statement, an expression or another piece of an [`Outline`].
#[derive(Clone, Copy)]
pub struct Part<'a> {
    outline: &'a Outline,
    index: usize,
}

impl PartialEq for Part<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.index == other.index
    }
}

impl<'a> Part<'a> {
    fn entry(self) -> &'a Entry {
        &self.outline.entries[self.index]
    }

    fn at(self, index: usize) -> Self {
        Self { index, ..self }
    }

    /// The outline that it belongs to.
    pub fn outline(self) -> &'a Outline {
        self.outline
    }

    /// What it is.
    pub fn form(self) -> Form {
        self.entry().form
    }

    /// Whether it has this form.
    pub fn is(self, form: Form) -> bool {
        self.form() == form
    }

    /// What its own grammar calls it.
    pub fn grammar(self) -> &'static str {
        self.entry().grammar
    }

    /// What it is to its parent, such as `body`, or an empty text.
    pub fn role(self) -> &'static str {
        self.entry().role
    }

    /// Where it is in the text.
    pub fn bytes(self) -> Range<usize> {
        self.entry().bytes.clone()
    }

    /// Its text.
    pub fn text(self) -> &'a str {
        self.outline.text.get(self.bytes()).unwrap_or_default()
    }

    /// The line where it starts, from 1.
    pub fn line(self) -> usize {
        self.entry().line
    }

    /// Where its first operator is.
    pub fn operator_bytes(self) -> Range<usize> {
        self.entry().operator.clone()
    }

    /// Its first operator, or an empty text.
    pub fn operator(self) -> &'a str {
        self.outline.text.get(self.operator_bytes()).unwrap_or_default()
    }

    /// The part round it.
    pub fn parent(self) -> Option<Self> {
        (self.index > 0).then(|| self.at(self.entry().parent))
    }

    /// The parts round it, the nearest first.
    pub fn outwards(self) -> impl Iterator<Item = Self> {
        std::iter::successors(self.parent(), |part| part.parent())
    }

    /// The parts right inside it.
    pub fn children(self) -> impl Iterator<Item = Self> + Clone {
        let inside = move |index| (index < self.entry().end).then(|| self.at(index));
        std::iter::successors(inside(self.index + 1), move |child| inside(child.entry().end))
    }

    /// The child at this position.
    pub fn child(self, position: usize) -> Option<Self> {
        self.children().nth(position)
    }

    /// The first child that has this role.
    pub fn field(self, role: &str) -> Option<Self> {
        self.children().find(|child| child.role() == role)
    }

    /// The children that have this role.
    pub fn fields(self, role: &'static str) -> impl Iterator<Item = Self> {
        self.children().filter(move |child| child.role() == role)
    }

    /// Itself and all that is inside it, in source order.
    pub fn all(self) -> impl Iterator<Item = Self> + Clone {
        (self.index..self.entry().end).map(move |index| self.at(index))
    }

    /// Whether the other is this part, or inside it.
    pub fn contains(self, other: Self) -> bool {
        (self.index..self.entry().end).contains(&other.index)
    }

    /// What is inside its parentheses, if it has any.
    pub fn bare(self) -> Self {
        let inner = self.children().last().filter(|_| self.is(Form::Parentheses));
        inner.map_or(self, Self::bare)
    }

    /// Its first child and its last, as the two sides of an operator.
    pub fn sides(self) -> Option<(Self, Self)> {
        Some((self.child(0)?, self.children().skip(1).last()?))
    }

    /// For `list[index]`, those two.
    pub fn indexed(self) -> Option<(Self, Self)> {
        let (list, index) = self.sides().filter(|_| self.is(Form::Index))?;
        let is_wrapped = index.grammar() == "subscript_argument_list";
        Some((list, if is_wrapped { index.child(0)? } else { index }))
    }

    /// For a call, what stands before the dot, and the name that is called.
    pub fn callee(self) -> Option<(Option<Self>, Self)> {
        let Some(called) = self.field("function").filter(|_| self.is(Form::Call)) else {
            return Some((
                self.field("object"),
                self.field("name").filter(|_| self.is(Form::Call))?,
            ));
        };
        Some(match called.sides().filter(|_| called.is(Form::Member)) {
            Some((object, name)) => (Some(object), name),
            None => (None, called),
        })
    }

    /// The arguments of a call.
    pub fn arguments(self) -> Vec<Self> {
        match self.field("arguments") {
            Some(list) if list.is(Form::Arguments) => list.children().collect(),
            lone => Vec::from_iter(lone),
        }
    }

    /// The name that a function, a parameter or a declarator declares.
    pub fn declared(self) -> Option<Self> {
        if matches!(self.grammar(), "identifier" | "field_identifier" | "type_identifier")
            || matches!(self.grammar(), "property_identifier" | "operator_name")
        {
            return Some(self);
        }
        let inner = ["declarator", "name", "left"].into_iter().find_map(|role| self.field(role));
        inner.or_else(|| self.children().find(|child| child.role().is_empty()))?.declared()
    }

    /// The parameters of a function.
    pub fn parameters(self) -> Vec<Self> {
        match self.field("parameters").or_else(|| self.field("parameter")) {
            Some(lone) if lone.is(Form::Name) => vec![lone],
            Some(list) => list.children().filter(|one| one.text() != "void").collect(),
            None => {
                let wrapped = self.child(0).filter(|_| {
                    matches!(self.grammar(), "reference_declarator" | "parenthesized_declarator")
                });
                self.field("declarator").or(wrapped).map_or(Vec::new(), Self::parameters)
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_statement_reads_the_same_in_every_language() {
        for (language, text) in [
            (Language::Python, "def f(a, b):\n    a[i] += q.pop(1)  # note\n"),
            (Language::JavaScript, "function f(a, b = 0) {\n a[i] += q.pop(1); }"),
            (Language::Java, "class A { void f(int[] a, int b) {\n a[i] += q.pop(1); } }"),
            (Language::C, "int *f(int a[], int *b) {\n a[i] /* note */ += q.pop(1); }"),
            (Language::Cpp, "int &f(vector<int> &a, int b = 0) {\n a[i] += q.pop(1); }"),
        ] {
            let outline = Outline::new(language, text.into()).unwrap();
            let find = |form| outline.root().all().find(|part| part.is(form)).unwrap();
            let (function, assign) = (find(Form::Function), find(Form::Assign));
            let names = [vec![function], function.parameters()].concat().into_iter();
            let names = Vec::from_iter(names.map(|part| part.declared().unwrap().text()));
            let (left, right) = assign.sides().unwrap();
            let ((list, index), (object, name)) =
                (left.indexed().unwrap(), right.callee().unwrap());
            let texts = [list, index, object.unwrap(), name, right.arguments()[0]].map(Part::text);
            assert_eq!(names, ["f", "a", "b"], "{text}");
            assert_eq!((assign.line(), assign.operator()), (2, "+="), "{text}");
            assert_eq!(texts, ["a", "i", "q", "pop", "1"], "{text}");
        }
    }

    #[test]
    fn a_changed_outline_is_that_of_the_changed_text() {
        let outline = |text: &str| Outline::new(Language::Python, text.into()).unwrap();
        let new = "if a:  # 가\n    b = 1\n    c()\nd = 2\n";
        let changed = outline("if a:  # 각\n    b = 1\nd = 2\n").changed_to(new.into()).unwrap();
        assert_eq!(format!("{:?}", changed.entries), format!("{:?}", outline(new).entries));
    }

    #[test]
    fn a_text_that_is_nested_too_deeply_has_none() {
        let text = format!("a = {}1{}", "(".repeat(5000), ")".repeat(5000));
        assert!(Outline::new(Language::Python, text).is_none());
    }
}
