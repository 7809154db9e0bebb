//! Finding things in syntax trees.

pub use tree_sitter::{Node, Tree};

/// The named children of a node, without comments.
pub fn children(node: Node<'_>) -> Vec<Node<'_>> {
    node.named_children(&mut node.walk())
        .filter(|child| !child.kind().contains("comment"))
        .collect()
}

/// The child that has this role, such as `body`.
pub fn field<'a>(node: Node<'a>, name: &str) -> Option<Node<'a>> {
    node.child_by_field_name(name)
}

/// All children that have this role.
pub fn fields<'a>(node: Node<'a>, name: &str) -> Vec<Node<'a>> {
    node.children_by_field_name(name, &mut node.walk()).collect()
}

/// A node and all below it in source order, but nothing below a node for which `is_closed` holds.
pub fn descendants<'a>(node: Node<'a>, is_closed: impl Fn(Node<'a>) -> bool) -> Vec<Node<'a>> {
    let (mut found, mut waiting) = (Vec::new(), vec![node]);
    while let Some(next) = waiting.pop() {
        found.push(next);
        if !is_closed(next) {
            waiting.extend(children(next).into_iter().rev());
        }
    }
    found
}

/// A node and all below it, in source order.
pub fn all(node: Node<'_>) -> Vec<Node<'_>> {
    descendants(node, |_| false)
}

/// The part of the source that a node covers.
pub fn text<'a>(node: Node<'_>, source: &'a str) -> &'a str {
    source.get(node.byte_range()).unwrap_or_default()
}
