//! Kinds of node, by the names that the five grammars give them.

use slide2048_source::syntax::{Node, all, field, text};

use crate::code::Effects;

pub(super) fn is_function(node: Node<'_>) -> bool {
    matches!(
        node.kind(),
        "function_definition"
            | "lambda_expression"
            | "method_declaration"
            | "constructor_declaration"
            | "function_declaration"
            | "function_expression"
            | "arrow_function"
            | "method_definition"
            | "generator_function_declaration"
            | "generator_function"
    ) || (node.kind() == "lambda"
        && node.is_named()
        && node.parent().is_some_and(|parent| parent.kind() == "assignment"))
}

pub(super) fn is_loop(node: Node<'_>) -> bool {
    matches!(
        node.kind(),
        "for_statement"
            | "while_statement"
            | "do_statement"
            | "for_range_loop"
            | "enhanced_for_statement"
            | "for_in_statement"
    )
}

pub(super) fn is_block(node: Node<'_>) -> bool {
    matches!(node.kind(), "compound_statement" | "block" | "statement_block" | "constructor_body")
}

pub(super) fn is_class_body(node: Node<'_>) -> bool {
    matches!(node.kind(), "field_declaration_list" | "class_body" | "declaration_list")
}

pub(super) fn is_simple(node: Node<'_>) -> bool {
    matches!(
        node.kind(),
        "expression_statement"
            | "return_statement"
            | "break_statement"
            | "continue_statement"
            | "throw_statement"
            | "raise_statement"
            | "assert_statement"
            | "delete_statement"
            | "declaration"
            | "local_variable_declaration"
            | "lexical_declaration"
            | "variable_declaration"
    )
}

/// Whether an expression may make a board. Any other, such as `row * n + column`, is likely to run for
/// each cell.
pub(super) fn may_make_a_board(expression: Node<'_>) -> bool {
    all(expression).iter().any(|part| {
        matches!(part.kind(), "call" | "call_expression" | "list_comprehension" | "slice")
    })
}

/// Whether a loop goes over all cells only to copy, clear or read them. Such loops would be most
/// of a trace, and show nothing that their result does not.
pub(super) fn is_routine(node: Node<'_>, source: &str) -> bool {
    const HARMLESS: [&str; 5] = ["range", "len", "size", "max", "min"];
    let (parts, effects) = (all(node), Effects::of(node, &node.byte_range(), source));
    let chooses = parts
        .iter()
        .any(|part| part.kind().starts_with("if_") || part.kind().starts_with("switch"));
    parts.iter().filter(|&&part| is_loop(part)).count() == 2
        && !parts.iter().any(|&part| is_function(part) || part.kind() == "while_statement")
        && effects.calls.iter().all(|name| HARMLESS.contains(&&name[..]))
        && !(effects.doubles || effects.prints || ((chooses || effects.chooses) && effects.stores))
}

/// A function's own name, or else that of the variable that it is put in.
pub(super) fn function_name(function: Node<'_>, source: &str) -> Option<String> {
    let is_value =
        function.kind() == "lambda_expression" || field(function, "declarator").is_none();
    let named =
        if is_value && field(function, "name").is_none() { function.parent()? } else { function };
    let mut name = field(named, "name")
        .or(field(named, "declarator"))
        .or(field(named, "left").filter(|left| left.child_count() == 0))?;
    while let Some(inner) =
        field(name, "declarator").or(field(name, "name")).or(name.named_child(0))
    {
        name = inner;
    }
    Some(text(name, source).to_owned())
}
