//! Syntax trees.

use tree_sitter::{Node, Parser, Tree};

use crate::Language;

impl Language {
    pub(super) fn parse(self, text: &str) -> Tree {
        let grammar = match self {
            Self::C => tree_sitter_c::LANGUAGE,
            Self::Cpp => tree_sitter_cpp::LANGUAGE,
            Self::Java => tree_sitter_java::LANGUAGE,
            Self::JavaScript => tree_sitter_javascript::LANGUAGE,
            Self::Python => tree_sitter_python::LANGUAGE,
        };
        let mut parser = Parser::new();
        parser.set_language(&grammar.into()).expect("the grammars suit this tree-sitter");
        parser.parse(text, None).expect("nothing cancels the parser")
    }
}

/// The named children of a node, without comments.
pub(super) fn children(node: Node<'_>) -> Vec<Node<'_>> {
    node.named_children(&mut node.walk())
        .filter(|child| !child.kind().contains("comment"))
        .collect()
}

pub(super) fn field<'a>(node: Node<'a>, name: &str) -> Option<Node<'a>> {
    node.child_by_field_name(name)
}

pub(super) fn fields<'a>(node: Node<'a>, name: &str) -> Vec<Node<'a>> {
    node.children_by_field_name(name, &mut node.walk()).collect()
}

/// A node and all below it in source order, but nothing below a node for which `is_closed` holds.
pub(super) fn descendants<'a>(
    node: Node<'a>,
    is_closed: impl Fn(Node<'a>) -> bool,
) -> Vec<Node<'a>> {
    let (mut found, mut waiting) = (Vec::new(), vec![node]);
    while let Some(next) = waiting.pop() {
        found.push(next);
        if !is_closed(next) {
            waiting.extend(children(next).into_iter().rev());
        }
    }
    found
}

pub(super) fn all(node: Node<'_>) -> Vec<Node<'_>> {
    descendants(node, |_| false)
}

pub(super) fn text<'a>(node: Node<'_>, source: &'a str) -> &'a str {
    source.get(node.byte_range()).unwrap_or_default()
}
